//! Tells whether a kernel uses an image argument as floats or as integers, which decides the image's format.

use std::collections::HashSet;

use super::CallGraph;
use crate::lang::Definition;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImageAccess {
    pub as_floats: bool,
    pub as_unsigned: bool,
    pub as_signed: bool,
}

impl ImageAccess {
    fn note(&mut self, function: &str) {
        self.as_floats |= matches!(function, "read_imagef" | "write_imagef");
        self.as_unsigned |= matches!(function, "read_imageui" | "write_imageui");
        self.as_signed |= matches!(function, "read_imagei" | "write_imagei");
    }
}

/// A call of a function such as `read_imagef`.
pub(super) struct ImageCall<'a> {
    pub function: &'a str,
    /// The index of the definition that it is in, and of its first token.
    pub definition: usize,
    pub at: usize,
}

impl CallGraph<'_> {
    /// Follows the argument through helpers and macros.
    pub(super) fn image_calls<'s>(&'s self, kernel: &str, argument: &'s str) -> Vec<ImageCall<'s>> {
        let mut calls = Vec::new();
        let mut pending: Vec<(usize, &str)> = self.named(self.root(kernel)).map(|index| (index, argument)).collect();
        let mut visited = HashSet::new();
        while let Some((definition, image)) = pending.pop() {
            if visited.insert((definition, image)) {
                self.follow(definition, image, &mut calls, &mut pending);
            }
        }
        calls
    }

    pub fn image_access(&self, kernel: &str, argument: &str, is_read: bool) -> ImageAccess {
        let mut access = ImageAccess::default();
        for call in self.image_calls(kernel, argument) {
            access.note(call.function);
        }
        // A macro can hide the call, for example by taking the function's name as a parameter.
        if access == ImageAccess::default() {
            let function = if is_read { "read_imageui" } else { "write_imageui" };
            access.as_unsigned = self.reachable(self.root(kernel), |_| true).contains(function);
        }
        access
    }

    /// Notes the image calls on `image` in one body, and adds the definitions that it is passed to to `pending`.
    fn follow<'s>(
        &'s self,
        definition: usize,
        image: &'s str,
        calls: &mut Vec<ImageCall<'s>>,
        pending: &mut Vec<(usize, &'s str)>,
    ) {
        let code = &self.code;
        let is_alias = |definition: &Definition| definition.parameters.is_none() && definition.body.len() == 1;
        let capturing = self.macros_capturing(definition, image).iter().flat_map(|name| self.capturing(name, image));
        pending.extend(capturing.map(|index| (index, image)));
        for at in self.definitions[definition].body.clone().filter(|&at| code.is_call(at)) {
            let is_image = |[first, last]: [usize; 2]| {
                (first..=last).map(|at| code.text(at)).filter(|text| !matches!(*text, "(" | ")")).eq([image])
            };
            for (position, _) in code.arguments(at).into_iter().enumerate().filter(|(_, argument)| is_image(*argument))
            {
                for callee in self.reachable(code.text(at), is_alias) {
                    if callee.starts_with("read_image") || callee.starts_with("write_image") {
                        calls.push(ImageCall { function: callee, definition, at });
                    }
                    let parameter =
                        |index: usize| Some((index, *self.definitions[index].parameters.as_ref()?.get(position)?));
                    pending.extend(self.named(callee).filter_map(parameter));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Rewriter;

    #[test]
    fn each_image_is_followed_through_helpers_and_macros() {
        let source = "#define READ read_imageui
            #define AT(image, p) READ((image), p)
            #define HERE read_imagef(captured, p)
            #define CALL(f, image) f(image, p)
            uint4 inner(int2 p, image2d_t from) { return AT(from, p); }
            uint4 outer(image2d_t from) { return inner(0, from) + outer(from); }
            kernel void mixed(image2d_t a, image2d_t captured, image2d_t both, write_only image2d_t out) {
                outer(a); HERE; read_imagef(both, p); AT(both, p); write_imagef(out, p, convert_float4(outer(a)));
            }
            kernel void hidden(image2d_t a, write_only image2d_t out) { CALL(read_imageui, a); }
            kernel void floats(image2d_t a) { CALL(read_imagef, a); }";
        let graph = CallGraph::new(Rewriter::new(source));
        for (kernel, argument, as_floats, as_unsigned) in [
            ("mixed", "a", false, true),
            ("mixed", "captured", true, false),
            ("mixed", "both", true, true),
            ("mixed", "out", true, false),
            ("hidden", "a", false, true),
            ("hidden", "out", false, false),
            ("floats", "a", false, false),
        ] {
            let access = graph.image_access(kernel, argument, argument != "out");
            assert_eq!(access, ImageAccess { as_floats, as_unsigned, as_signed: false }, "{kernel}: {argument}");
        }
    }
}
