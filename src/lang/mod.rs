//! OpenCL C: source text, tokens, annotations, types, and Clang's syntax tree. Knows nothing of OpenCL's API.

pub mod annotation;
mod build_log;
pub mod clang;
mod definitions;
mod expressions;
mod numeric;
mod rewriter;
mod source;
mod tokens;
mod types;

pub use annotation::{annotations, replacement};
pub use build_log::parse as parse_build_log;
pub use clang::{Clang, Kind, Node, NodeId, Preprocessed, SEARCH_HOOK};
pub use definitions::Definition;
pub use numeric::Numeric;
pub use rewriter::{Function, Rewriter};
pub use source::{Defines, MOST_SOURCE_BYTES, Source};
pub use tokens::{Class, Token, bracketed, tokens};
pub use types::{Space, Type, TypeKind};

/// For every build but the debugger's.
pub const IDLE_WATCH: &str = "#define WATCH(x) (x)\n";
