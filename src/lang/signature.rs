//! Kernels' signatures, and how they are read from the text.
//!
//! The text gives the controls before anything is built, and the line of each argument. What is launched follows the
//! signatures that the driver reports.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Declaration, Rewriter, Type};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ParameterKind {
    /// A scalar, a vector or a struct.
    Value,
    Global {
        is_const: bool,
    },
    Constant,
    Local,
    Image(Access),
    Sampler,
    /// A pipe or a device queue.
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Argument {
    pub name: String,
    pub kind: ParameterKind,
    /// The type of the value, or of a pointer's target. It may be a typedef's name, and `unsigned int` is spelt `uint`.
    pub type_name: String,
    pub data_type: Type,
    pub line: usize,
}

impl Argument {
    /// Whether it takes a resource.
    pub fn is_memory(&self) -> bool {
        matches!(self.kind, ParameterKind::Global { .. } | ParameterKind::Constant | ParameterKind::Image(_))
    }

    pub fn is_image(&self) -> bool {
        matches!(self.kind, ParameterKind::Image(_))
    }

    /// Whether its type lets the kernel change a resource.
    pub fn may_write(&self) -> bool {
        matches!(
            self.kind,
            ParameterKind::Global { is_const: false } | ParameterKind::Image(Access::Write | Access::ReadWrite)
        )
    }
}

/// Writes the argument's type as it is declared.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (before, after) = match self.kind {
            ParameterKind::Global { is_const: true } => ("global const ", " *"),
            ParameterKind::Global { is_const: false } => ("global ", " *"),
            ParameterKind::Constant => ("constant ", " *"),
            ParameterKind::Local => ("local ", " *"),
            ParameterKind::Image(Access::Read) => ("read_only ", ""),
            ParameterKind::Image(Access::Write) => ("write_only ", ""),
            ParameterKind::Image(Access::ReadWrite) => ("read_write ", ""),
            ParameterKind::Value | ParameterKind::Sampler | ParameterKind::Unsupported => ("", ""),
        };
        write!(f, "{before}{}{after}", self.type_name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub line: usize,
}

pub fn signatures(source: &str) -> Vec<Signature> {
    Rewriter::new(source).signatures()
}

impl Rewriter<'_> {
    /// The kernels that the text defines. If two branches of an `#if` define the same one, the first counts.
    pub fn signatures(&self) -> Vec<Signature> {
        let starts = (0..self.tokens.len()).filter(|&at| self.is_kernel_keyword(at) && !self.is_in_directive(at));
        let mut seen = HashSet::new();
        let signature = |name: usize| Signature {
            name: self.text(name).to_owned(),
            arguments: self.parameters(name).iter().filter_map(|parameter| self.argument(parameter)).collect(),
            line: self.tokens[name].line,
        };
        starts
            .filter_map(|at| self.kernel_name(at))
            .filter(|&name| seen.insert(self.text(name)))
            .map(signature)
            .collect()
    }

    pub fn is_kernel_keyword(&self, at: usize) -> bool {
        matches!(self.text(at), "kernel" | "__kernel")
    }

    /// The name in the definition that begins with the `kernel` at `keyword`. `None` for a prototype.
    fn kernel_name(&self, keyword: usize) -> Option<usize> {
        let head = std::iter::successors(Some(keyword + 1), |&at| Some(self.skip_group(at)))
            .filter(|&at| !self.is_in_directive(at))
            .take_while(|&at| !matches!(self.text(at), ";" | "{" | "") && !self.is_kernel_keyword(at));
        // Attributes, and macros that stand for them, may come on either side of `void`.
        let mut after_void = head.skip_while(|&at| self.text(at) != "void").skip(1);
        let name = after_void.find(|&at| self.is_call(at) && self.text(at) != "__attribute__")?;
        (!matches!(self.text(self.skip_group(name + 1)), ";" | "")).then_some(name)
    }

    fn argument(&self, parameter: &Declaration) -> Option<Argument> {
        let (name, first) = (parameter.declarators.first()?.name, *parameter.specifiers.first()?);
        let has = |specifier| parameter.has(self, specifier);
        let type_name = parameter.base_type(self);
        let is_image = type_name.starts_with("image") && type_name.ends_with("_t");
        let kind = match type_name.as_str() {
            _ if is_image && has("write_only") => ParameterKind::Image(Access::Write),
            _ if is_image && has("read_write") => ParameterKind::Image(Access::ReadWrite),
            _ if is_image => ParameterKind::Image(Access::Read),
            "sampler_t" => ParameterKind::Sampler,
            _ if has("global") => ParameterKind::Global { is_const: has("const") },
            _ if has("constant") => ParameterKind::Constant,
            _ if has("local") => ParameterKind::Local,
            _ => ParameterKind::Value,
        };
        let (name, line) = (self.text(name).to_owned(), self.tokens[first].line);
        Some(Argument { name, kind, data_type: Type::named(&type_name), type_name, line })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_through_comments_attributes_and_spellings() {
        let source = "// kernel void no(int a) {}\n#define K \\\n kernel void nor(int b) {}\nkernel void first(int);\n\
            __kernel __attribute__((reqd_work_group_size(8, 8, 1))) void first(\n\
            __global unsigned char *const a /* , int c */, global float4 const *restrict b,\n\
            __write_only image2d_t c, unsigned d, global const uchar (*const t)[6]) { printf(\"kernel void x(int y) {\"); }";
        let [found] = &signatures(source)[..] else { panic!("{:?}", signatures(source)) };
        let arguments: Vec<_> =
            found.arguments.iter().map(|argument| format!("{argument} {} {}", argument.name, argument.line)).collect();
        assert_eq!((&found.name[..], found.line), ("first", 5));
        assert_eq!(
            arguments,
            [
                "global uchar * a 6",
                "global const float4 * b 6",
                "write_only image2d_t c 7",
                "uint d 7",
                "global const uchar * t 7"
            ]
        );
    }
}
