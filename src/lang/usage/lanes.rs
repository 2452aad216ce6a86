//! Tells which lanes of an image's pixels a kernel uses, which decides whether the image is grey.

use std::collections::HashSet;

use super::CallGraph;
use super::images::ImageCall;
use crate::lang::Numeric;

/// The functions where each lane of the result depends only on the same lane of the arguments.
const LANE_WISE_FUNCTIONS: &str = "abs abs_diff add_sat ceil clamp exp exp2 fabs floor fma fmax fmin log log2 mad max min mix \
    pow powr rint round smoothstep sqrt step sub_sat";

const LONGEST_CHAIN: usize = 16;
/// How many macros, defined inside a function, are passed over in looking for that function.
const MOST_INNER_MACROS: usize = 256;

/// What becomes of the pixels that are read from one image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LaneUsage {
    pub uses_first: bool,
    pub stores_first: bool,
    /// Also true where a pixel cannot be followed.
    pub uses_others: bool,
    /// A whole pixel reaches a write to an image.
    pub is_written: bool,
    /// A whole pixel takes part in arithmetic, or its variable gets another value.
    pub is_changed: bool,
}

fn is_first_lane(swizzle: &str) -> bool {
    matches!(swizzle, "x" | "xx" | "xxx" | "xxxx" | "s0" | "S0" | "r")
}

/// What holds a pixel. The first field is the index of a definition.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder<'a> {
    /// An expression, by its first and its last token.
    Expression(usize, [usize; 2]),
    Variable(usize, &'a str),
    /// What a function or a macro gives.
    Result(usize),
}

impl<'a> CallGraph<'a> {
    pub fn lane_usage(&self, kernel: &str, image: &str) -> LaneUsage {
        let reads = self.image_calls(kernel, image).into_iter().filter(|call| call.function.starts_with("read_"));
        let mut pending: Vec<Holder> =
            reads.map(|call| Holder::Expression(call.definition, [call.at, self.code.closing(call.at + 1)])).collect();
        let mut usage = LaneUsage::default();
        let mut visited = HashSet::new();
        while let Some(holder) = pending.pop() {
            match holder {
                _ if !visited.insert(holder) => {}
                Holder::Expression(definition, tokens) => match self.follow_pixel(definition, tokens, &mut usage) {
                    Some(next) => pending.extend(next),
                    None => usage.uses_others = true,
                },
                Holder::Variable(definition, name) => {
                    let (assignments, reads): (Vec<usize>, _) =
                        self.occurrences(definition, name).partition(|&at| self.code.assignment(at + 1) == Some(true));
                    usage.is_changed |= assignments.len() > 1;
                    pending.extend(reads.into_iter().map(|at| Holder::Expression(definition, [at, at])));
                }
                Holder::Result(definition) => pending.extend(self.calls_of(definition)),
            }
        }
        usage
    }

    /// Gives what holds the pixel next, or `None` if it may be used in any way.
    fn follow_pixel(
        &self,
        definition: usize,
        [first, last]: [usize; 2],
        usage: &mut LaneUsage,
    ) -> Option<Vec<Holder<'a>>> {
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
        // A longer chain than this is a list of declarators.
        let outward = |&at: &usize| self.introducer(definition, at);
        let context: Vec<usize> = std::iter::successors(outward(&first), outward).take(LONGEST_CHAIN).collect();
        let is_alone = matches!(code.before(first, 1), "(" | "," | "=" | "return") || first == body.start;
        usage.is_changed |=
            !is_alone || (body.contains(&(last + 1)) && !matches!(code.text(last + 1), ")" | "," | ";"));
        if let Some(&opening) = context.iter().find(|&&at| code.text(at) == "(") {
            let callee = Some(code.before(opening, 1))
                .filter(|name| opening > body.start && code.is_word(opening - 1) && *name != "return");
            let is_lane_wise = callee.is_some_and(|name| LANE_WISE_FUNCTIONS.split(' ').any(|known| known == name));
            usage.is_changed |= is_lane_wise;
            return match callee {
                None => Some(vec![Holder::Expression(definition, [opening, code.closing(opening)])]),
                Some(name) if self.expand(name).starts_with("write_image") => {
                    usage.is_written = true;
                    Some(Vec::new())
                }
                Some(name) => (is_lane_wise || name.starts_with("convert_"))
                    .then(|| vec![Holder::Expression(definition, [opening - 1, code.closing(opening)])]),
            };
        }
        let is_macro = self.definitions[definition].is_macro;
        match context.iter().find(|&&at| matches!(code.text(at), "=" | "return")) {
            Some(&sign) if code.text(sign) == "=" && !is_macro => self.assigned_variable(definition, sign, usage),
            Some(&sign) if code.text(sign) == "=" => None,
            Some(_) => (!is_macro).then(|| vec![Holder::Result(definition)]),
            None => is_macro.then(|| vec![Holder::Result(definition)]),
        }
    }

    /// The variable that the `=` at `sign` assigns to, or `None` if its target is not a plain variable.
    fn assigned_variable(&self, definition: usize, sign: usize, usage: &mut LaneUsage) -> Option<Vec<Holder<'a>>> {
        let code = &self.code;
        let is_compound = matches!(code.before(sign, 1), "+" | "-" | "*" | "/");
        let target = sign.checked_sub(1 + usize::from(is_compound))?;
        if !code.is_word(target) || matches!(code.before(target, 1), "." | "*" | ">") {
            return None;
        }
        usage.is_changed |= is_compound;
        Some(vec![Holder::Variable(definition, code.text(target))])
    }

    /// The tokens that name a variable, except in a declaration that gives it no value.
    fn occurrences(&self, definition: usize, name: &str) -> impl Iterator<Item = usize> {
        let code = &self.code;
        let is_bare_declaration =
            |at: usize| Numeric::named(code.before(at, 1)).is_some() && matches!(code.text(at + 1), ";" | ",");
        let all = code.occurrences_in(name, &self.definitions[definition].body).iter().copied();
        all.filter(move |&at| code.before(at, 1) != "." && !is_bare_declaration(at))
    }

    fn calls_of(&self, callee: usize) -> impl Iterator<Item = Holder<'a>> {
        let (code, callee) = (&self.code, &self.definitions[callee]);
        // The last definition stands for the whole text, and the others are in order.
        let definitions = &self.definitions[..self.definitions.len() - 1];
        let call = move |&at: &usize| {
            let earlier = 0..definitions.partition_point(|definition| definition.body.start <= at);
            let mut callers = earlier.rev().take(MOST_INNER_MACROS);
            let caller =
                callers.find(|&index| definitions[index].body.contains(&at) || !definitions[index].is_macro)?;
            let end = if callee.parameters.is_some() && code.is_call(at) { code.closing(at + 1) } else { at };
            let is_call = definitions[caller].body.contains(&at) && code.before(at, 1) != ".";
            is_call.then_some(Holder::Expression(caller, [at, end]))
        };
        code.occurrences(callee.name).iter().filter_map(call)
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
                ")" => {
                    code.before(at, 1) == ","
                        && self.expand(code.before(code.opening(at + 1), 1)).starts_with("write_image")
                }
                _ => false,
            };
            let mut occurrences = self.occurrences(*definition, code.text(first));
            self.occurrences(*definition, code.text(first)).count() > 1 && occurrences.all(is_harmless)
        };
        let mut writes = self.image_calls(kernel, image);
        // A variable that is written many times is looked at once.
        let mut seen = HashSet::new();
        let mut is_new = |call: &ImageCall| match code.arguments(call.at).last() {
            Some(&[first, last]) if first == last => seen.insert((call.definition, code.text(first))),
            _ => true,
        };
        writes.retain(|call| call.function.starts_with("write_") && is_new(call));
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
