//! OpenCL C: source text, tokens, annotations, declarations, types, and Clang's syntax tree. Knows nothing of OpenCL's API.

pub mod annotation;
mod build_log;
pub mod clang;
mod declarations;
mod definitions;
mod expressions;
mod keywords;
mod members;
mod numeric;
mod rewriter;
mod signature;
mod source;
mod symbols;
mod tokens;
mod types;
pub mod usage;
mod variables;

pub use annotation::{annotations, replacement};
pub use build_log::parse as parse_build_log;
pub use clang::{Clang, Kind, Node, NodeId, Preprocessed, SEARCH_HOOK, splice};
pub use declarations::{Declaration, DeclaredMember, DeclaredTypes, base_type};
pub use definitions::Definition;
pub use keywords::{KEYWORDS, OTHER_TYPES, is_keyword, is_type};
pub use members::Member;
pub use numeric::Numeric;
pub use rewriter::{Function, Rewriter};
pub use signature::{Access, Argument, ParameterKind, Signature, signatures};
pub use source::{Defines, MOST_SOURCE_BYTES, Source};
pub use symbols::DeclaredName;
pub use tokens::{Class, Token, tokens};
pub use types::{Space, Type, TypeKind};

/// The definition of `WATCH` in every build but the debugger's.
pub const IDLE_WATCH: &str = "#define WATCH(x) (x)\n";
