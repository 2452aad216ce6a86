//! OpenCL C as tokens, with no types and no macros expanded.

mod definitions;
mod expressions;
mod rewriter;
mod tokens;

pub use definitions::Definition;
pub use rewriter::{Function, Rewriter};
pub use tokens::{Class, Token, bracketed, tokens};
