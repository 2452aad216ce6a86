//! The declarations that Clang reads before a kernel, for what the driver knows and Clang does not.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::dialect::PERMISSIONS;
use crate::lang::{Numeric, tokens};

/// A function that kernels may call without declaring it, for a search's condition.
pub const SEARCH_HOOK: &str = "clscope_search";
const SCALARS: [&str; 9] = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float"];
/// Each is followed by a name in quotes.
const UNKNOWN_NAME_ERRORS: [&str; 5] = [
    "use of undeclared identifier '",
    "implicit declaration of function '",
    "no matching function for call to '",
    "use of unknown builtin '",
    "call to '",
];
/// Each amendment costs a run of Clang.
const MOST_AMENDMENTS: usize = 6;

/// The result that an unknown function is given. It only has to let the code around the call parse.
#[derive(Clone, Copy)]
enum Guess {
    Int,
    LikeFirstArgument,
    Float,
}

pub struct Prelude {
    declarations: String,
    guesses: BTreeMap<String, Guess>,
    /// The names that Clang has complained of.
    declared: HashSet<String>,
    amendments: usize,
}

/// Whether a function is one of those that reinterpret bits, such as `as_float4`.
pub fn is_reinterpretation(name: &str) -> bool {
    name.strip_prefix("as_").is_some_and(|result| {
        Numeric::named(result).is_some() || matches!(result, "size_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t")
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// `errors` are locations, such as `<stdin>:3:5`, with their messages.
fn line_numbers(errors: &[(&str, &str)]) -> HashSet<usize> {
    errors
        .iter()
        .filter_map(|(location, _)| location.strip_prefix("<stdin>:")?.split(':').next()?.parse().ok())
        .collect()
}

/// It takes any arguments after the `first`. Clang 13 needs the attribute at the end.
fn variadic(result: &str, name: &str, first: &str) -> String {
    format!("{result} {name}({first}...) __attribute__((overloadable));\n")
}

impl Prelude {
    pub fn new(text: &str) -> Self {
        let extensions = PERMISSIONS.iter().chain(&["cl_khr_fp16"]);
        let mut declarations: String =
            extensions.map(|name| format!("#pragma OPENCL EXTENSION {name} : enable\n")).collect();
        declarations += &format!("#undef NAN\n#define NAN __builtin_nanf(\"\")\nvoid {SEARCH_HOOK}(bool);\n");
        // Clang's header has these as macros, and the tree gives no ranges for what is inside a macro.
        for name in words(text).filter(|word| is_reinterpretation(word)).collect::<BTreeSet<_>>() {
            declarations += &format!("#undef {name}\n{}", variadic(&name["as_".len()..], name, ""));
        }
        Self { declarations, guesses: BTreeMap::new(), declared: HashSet::new(), amendments: 0 }
    }

    pub fn text(&self) -> String {
        let mut text = self.declarations.clone();
        for (name, guess) in &self.guesses {
            text += &variadic(if matches!(guess, Guess::Float) { "float" } else { "int" }, name, "");
            if matches!(guess, Guess::LikeFirstArgument) {
                for scalar in SCALARS {
                    for first in ["", "2", "3", "4", "8", "16"].map(|lanes| format!("{scalar}{lanes}")) {
                        text += &variadic(&first, name, &format!("{first}, "));
                    }
                }
            }
        }
        text
    }

    /// Changes the declarations so that the errors in Clang's `messages` about `input` may go away. False if it cannot.
    pub fn amend(&mut self, messages: &str, input: &str, full_header: impl FnOnce() -> String) -> bool {
        self.amendments += 1;
        let errors: Vec<(&str, &str)> = messages.lines().filter_map(|line| line.split_once(": error: ")).collect();
        self.amendments <= MOST_AMENDMENTS
            && (self.drop_faulty_declarations(&errors)
                || self.declare_unknown_names(&errors, input, full_header)
                || self.guess_again(&errors, input))
    }

    /// An overload from the header may need a type that the device lacks.
    fn drop_faulty_declarations(&mut self, errors: &[(&str, &str)]) -> bool {
        let faulty = line_numbers(errors);
        let lines = self.declarations.split_inclusive('\n').zip(1..);
        let kept: String = lines.filter(|(_, number)| !faulty.contains(number)).map(|(line, _)| line).collect();
        std::mem::replace(&mut self.declarations, kept).len() != self.declarations.len()
    }

    fn declare_unknown_names(
        &mut self,
        errors: &[(&str, &str)],
        input: &str,
        full_header: impl FnOnce() -> String,
    ) -> bool {
        let unknown = errors.iter().filter_map(|(_, message)| {
            UNKNOWN_NAME_ERRORS.iter().find_map(|start| message.strip_prefix(start))?.split('\'').next()
        });
        let unknown: BTreeSet<&str> = unknown.filter(|name| !self.declared.contains(*name)).collect();
        let all = tokens(input);
        let called: HashSet<&str> =
            all.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text).collect();
        let (functions, mut macros): (Vec<&str>, Vec<&str>) =
            unknown.into_iter().partition(|name| called.contains(name));
        macros.retain(|name| !name.contains(char::is_lowercase) || name.starts_with("cl_"));
        for name in &macros {
            // It has no value, so that no array can get a wrong length from it.
            self.declarations += &format!("extern constant int {name};\n");
        }
        let header = if functions.is_empty() { String::new() } else { full_header() };
        let header = header.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join(" ");
        let mut overloads: HashMap<&str, String> = functions.iter().map(|name| (*name, String::new())).collect();
        for statement in header.split(';').filter(|statement| statement.contains("overloadable")) {
            if let Some(name) = words(statement).find(|word| overloads.contains_key(word)) {
                overloads.entry(name).or_default().extend([statement, ";\n"]);
            }
        }
        for name in &functions {
            if overloads[name].is_empty() {
                self.guesses.insert((*name).to_owned(), Guess::Int);
            } else {
                self.declarations += &overloads[name];
                // This is for the device's further overloads, such as atomics on floats. It would tie with `f(void)`.
                if !overloads[name].replace(' ', "").replace("(void)", "()").contains("();") {
                    self.declarations += &variadic("int", name, "");
                }
            }
        }
        self.declared.extend(functions.iter().chain(&macros).map(|name| (*name).to_owned()));
        !functions.is_empty() || !macros.is_empty()
    }

    /// For the functions on the lines of the errors, or for all if a statement's error is on another line than its call.
    fn guess_again(&mut self, errors: &[(&str, &str)], input: &str) -> bool {
        let numbers = line_numbers(errors);
        let lines = input.lines().zip(1..).filter(|(_, number)| numbers.contains(number));
        let suspects: HashSet<&str> =
            lines.flat_map(|(line, _)| words(line)).filter(|word| self.guesses.contains_key(*word)).collect();
        let mut has_changed = false;
        for (_, guess) in
            self.guesses.iter_mut().filter(|(name, _)| suspects.is_empty() || suspects.contains(&name[..]))
        {
            has_changed |= !matches!(guess, Guess::Float);
            *guess = if matches!(guess, Guess::Int) { Guess::LikeFirstArgument } else { Guess::Float };
        }
        has_changed
    }
}
