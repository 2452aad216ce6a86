//! Tells which lanes of an image's pixels a kernel uses, which decides whether the image is grey.

use std::collections::HashSet;

use super::CallGraph;
use super::images::ImageCall;
use crate::lang::Numeric;

/// Each lane of their result depends only on the same lane of their arguments.
const LANE_WISE_FUNCTIONS: &str = "abs abs_diff add_sat ceil clamp exp exp2 fabs floor fma fmax fmin log log2 mad max min mix \
    pow powr rint round smoothstep sqrt step sub_sat";

/// What becomes of the pixels that are read from one image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LaneUsage {
    pub uses_first: bool,
    pub stores_first: bool,
    /// It is also true where a pixel cannot be followed.
    pub uses_others: bool,
    /// A whole pixel reaches a write to an image.
    pub is_written: bool,
    /// A whole pixel takes part in arithmetic, or its variable gets another value.
    pub is_changed: bool,
}

fn is_first_lane(swizzle: &str) -> bool {
    matches!(swizzle, "x" | "xx" | "xxx" | "xxxx" | "s0" | "S0" | "r")
}

/// An expression: the index of its definition, and its first and last token.
type Expression = (usize, [usize; 2]);

impl CallGraph<'_> {
    pub fn lane_usage(&self, kernel: &str, image: &str) -> LaneUsage {
        let reads = self.image_calls(kernel, image).into_iter().filter(|call| call.function.starts_with("read_"));
        let mut pending: Vec<Expression> =
            reads.map(|call| (call.definition, [call.at, self.code.closing(call.at + 1)])).collect();
        let mut usage = LaneUsage::default();
        let mut visited = HashSet::new();
        while let Some(pixel) = pending.pop() {
            if visited.insert(pixel) {
                let next = self.follow_pixel(pixel, &mut usage);
                usage.uses_others |= next.is_none();
                pending.extend(next.into_iter().flatten());
            }
        }
        usage
    }

    /// Gives the expressions that hold the pixel next. Absent if it may be used in any way.
    fn follow_pixel(&self, (definition, [first, last]): Expression, usage: &mut LaneUsage) -> Option<Vec<Expression>> {
        let code = &self.code;
        if code.text(last + 1) == "." {
            usage.uses_first = true;
            usage.stores_first |= code.assignment(last + 1).is_some();
            return is_first_lane(code.text(last + 2)).then(Vec::new);
        }
        if code.text(last + 1) == "[" || (code.before(first, 1) == "&" && !code.follows_operand(first - 1)) {
            return None;
        }
        let body = &self.definitions[definition].body;
        // The tokens before it in its statement, nearest first, without what is in closed brackets.
        let earlier = |&at: &usize| if code.text(at) == ")" { code.opening(at) } else { at }.checked_sub(1);
        let context: Vec<usize> = std::iter::successors(first.checked_sub(1), earlier)
            .take_while(|at| body.contains(at) && !matches!(code.text(*at), ";" | "{" | "}"))
            .collect();
        let is_alone = matches!(code.before(first, 1), "(" | "," | "=" | "return") || first == body.start;
        usage.is_changed |=
            !is_alone || (body.contains(&(last + 1)) && !matches!(code.text(last + 1), ")" | "," | ";"));
        if let Some(&opening) = context.iter().find(|&&at| code.text(at) == "(") {
            let callee = Some(code.before(opening, 1))
                .filter(|name| opening > body.start && code.is_word(opening - 1) && *name != "return");
            let is_lane_wise = callee.is_some_and(|name| LANE_WISE_FUNCTIONS.split(' ').any(|known| known == name));
            usage.is_changed |= is_lane_wise;
            return match callee {
                None => Some(vec![(definition, [opening, code.closing(opening)])]),
                Some(name) if self.expand(name).starts_with("write_image") => {
                    usage.is_written = true;
                    Some(Vec::new())
                }
                Some(name) => (is_lane_wise || name.starts_with("convert_"))
                    .then(|| vec![(definition, [opening - 1, code.closing(opening)])]),
            };
        }
        let is_macro = self.definitions[definition].is_macro;
        match context.iter().find(|&&at| matches!(code.text(at), "=" | "return")) {
            Some(&sign) if code.text(sign) == "=" && !is_macro => self.uses_of_target(definition, sign, usage),
            Some(&sign) if code.text(sign) == "=" => None,
            Some(_) => (!is_macro).then(|| self.calls_of(definition)),
            None => is_macro.then(|| self.calls_of(definition)),
        }
    }

    /// Where the variable is read that the `=` at `sign` assigns to. Absent if that is not a plain variable.
    fn uses_of_target(&self, definition: usize, sign: usize, usage: &mut LaneUsage) -> Option<Vec<Expression>> {
        let code = &self.code;
        let is_compound = matches!(code.before(sign, 1), "+" | "-" | "*" | "/");
        let target = sign.checked_sub(1 + usize::from(is_compound))?;
        if !code.is_word(target) || matches!(code.before(target, 1), "." | "*" | ">") {
            return None;
        }
        let (assignments, reads): (Vec<usize>, _) =
            self.occurrences(definition, code.text(target)).partition(|&at| code.assignment(at + 1) == Some(true));
        usage.is_changed |= is_compound || assignments.len() > 1;
        Some(reads.into_iter().map(|at| (definition, [at, at])).collect())
    }

    /// Those of a variable, but for a declaration that gives it no value.
    fn occurrences(&self, definition: usize, name: &str) -> impl Iterator<Item = usize> {
        let code = &self.code;
        let is_bare_declaration =
            |at: usize| Numeric::named(code.before(at, 1)).is_some() && matches!(code.text(at + 1), ";" | ",");
        let body = self.definitions[definition].body.clone();
        body.filter(move |&at| code.text(at) == name && code.before(at, 1) != "." && !is_bare_declaration(at))
    }

    fn calls_of(&self, callee: usize) -> Vec<Expression> {
        let callee = &self.definitions[callee];
        let end = |at: usize| {
            if callee.parameters.is_some() && self.code.is_call(at) { self.code.closing(at + 1) } else { at }
        };
        let callers = (0..self.definitions.len()).filter(|&index| !self.definitions[index].name.is_empty());
        callers.flat_map(|index| self.occurrences(index, callee.name).map(move |at| (index, [at, end(at)]))).collect()
    }

    /// Whether every pixel that the kernel writes to the image is like `(float4)(level, 0, 0, 1)`.
    pub fn writes_only_first_lane(&self, kernel: &str, image: &str) -> bool {
        let code = &self.code;
        let is_first_only = |ImageCall { definition, at, .. }: &ImageCall| {
            let Some(&[first, last]) = code.arguments(*at).last() else { return false };
            if first < last {
                return self.is_first_lane_literal(first);
            }
            let is_harmless = |at: usize| match code.text(at + 1) {
                "." => is_first_lane(code.text(at + 2)) || code.text(at + 2) == "w",
                "=" => code.text(at + 2) == "0" || self.is_first_lane_literal(at + 2),
                _ => at == first,
            };
            let mut occurrences = self.occurrences(*definition, code.text(first));
            self.occurrences(*definition, code.text(first)).count() > 1 && occurrences.all(is_harmless)
        };
        let mut writes = self.image_calls(kernel, image);
        writes.retain(|call| call.function.starts_with("write_"));
        !writes.is_empty() && writes.iter().all(is_first_only)
    }

    fn is_first_lane_literal(&self, at: usize) -> bool {
        let code = &self.code;
        let is_zero = |[first, last]: [usize; 2]| {
            let text: String = (first..=last).map(|at| code.text(at)).collect();
            text.trim_end_matches(['f', 'F', 'u', 'U']).parse() == Ok(0.0)
        };
        let is_literal = [code.text(at), code.text(at + 2), code.text(at + 3)] == ["(", ")", "("]
            && Numeric::named(code.text(at + 1)).is_some_and(|numeric| numeric.lanes == 4)
            && matches!(code.text(code.closing(at + 3) + 1), ")" | ";");
        is_literal
            && match code.arguments(at + 2)[..] {
                [all] => is_zero(all),
                [_, green, blue, _] => is_zero(green) && is_zero(blue),
                _ => false,
            }
    }
}
