//! Joins units that were compiled separately into one text, since the guards and the debugger work on a whole program.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::program::{Options, Unit, free_name};
use crate::lang::{Declaration, Rewriter, signatures};
use crate::pipeline::BuildOption;

/// A program's folder, and what its launch files say about it.
#[derive(Clone, Default, PartialEq)]
pub struct Sources {
    pub files: BTreeMap<String, String>,
    /// The files that are joined, in order.
    pub main: Vec<String>,
    pub options: Options,
}

impl Sources {
    pub fn link(units: &[&Unit], link_options: &Options) -> Self {
        let mut units = units.to_vec();
        // The viewer opens the last file.
        units.sort_by_key(|unit| !signatures(&unit.source).is_empty());
        let mut sources = Self::default();
        if let [unit] = units[..] {
            sources.files.clone_from(&unit.headers);
            sources.add_main("program.cl".to_owned(), unit.source.clone());
            sources.options = unit.options.clone();
        } else {
            let mut declared_types = HashSet::new();
            for index in 0..units.len() {
                sources.add_unit(&units, index, &mut declared_types);
            }
        }
        sources.add_driver_options(link_options);
        sources
    }

    fn add_main(&mut self, name: String, text: String) {
        self.files.insert(name.clone(), text);
        self.main.push(name);
    }

    fn add_driver_options(&mut self, options: &Options) {
        for option in options.kept.iter().filter(|option| matches!(option, BuildOption::Other(_))) {
            if !self.options.kept.contains(option) {
                self.options.kept.push(option.clone());
            }
        }
        self.options.dropped.extend(options.dropped.iter().cloned());
    }

    fn add_unit(&mut self, units: &[&Unit], index: usize, declared_types: &mut HashSet<String>) {
        let unit = units[index];
        let number = index + 1;
        // A header that says the same as before would declare its types again.
        let is_repeated = |name: &str| {
            units[..index].iter().any(|earlier| {
                let differs = |word: &str| earlier.options.value_of(word) != unit.options.value_of(word);
                let text = &unit.headers[name];
                earlier.headers.get(name) == Some(text)
                    && !Rewriter::new(text).tokens.iter().any(|token| differs(token.text))
            })
        };
        let mut names = BTreeMap::new();
        for name in unit.headers.keys().filter(|name| !is_repeated(name)) {
            let stored = free_name(name, |stored| self.files.contains_key(stored));
            self.files.insert(stored.clone(), String::new());
            names.insert(name.as_str(), stored);
        }
        for (name, stored) in &names {
            self.files.insert(stored.clone(), without_repeats(&unit.headers[*name], &names, declared_types));
        }

        // Each unit starts with its own macros only, and its static names are its own.
        let mut preamble = String::new();
        if let Some(last) = index.checked_sub(1).map(|last| units[last]) {
            let given = last.options.defines().map(|(name, _)| name.split('(').next().unwrap_or(name));
            let macros: BTreeSet<&str> = given.chain(Rewriter::new(&last.source).macros()).collect();
            preamble.extend(
                macros.into_iter().chain(clashing_names(units, index - 1)).map(|name| format!("#undef {name}\n")),
            );
        }
        preamble.extend(unit.options.defines().map(|(name, value)| format!("#define {name} {value}\n")));
        preamble
            .extend(clashing_names(units, index).into_iter().map(|name| format!("#define {name} {name}_{number}\n")));
        if !preamble.is_empty() {
            self.add_main(format!("program{number}-macros.h"), preamble);
        }
        self.add_main(format!("program{number}.cl"), without_repeats(&unit.source, &names, declared_types));
        self.add_driver_options(&unit.options);
    }
}

/// The functions and constants that a text declares, each with whether only that text can see it.
fn declared_names(text: &str) -> Vec<(&str, bool)> {
    let code = Rewriter::new(text);
    let mut names = Vec::new();
    for declaration in code.file_declarations().iter().filter(|declaration| !declaration.has(&code, "typedef")) {
        let is_static = declaration.has(&code, "static") || declaration.has(&code, "inline");
        names.extend(declaration.declarators.iter().map(|declarator| (code.text(declarator.name), is_static)));
    }
    names
}

fn clashing_names<'a>(units: &[&'a Unit], index: usize) -> BTreeSet<&'a str> {
    let others = units.iter().enumerate().filter(|(other, _)| *other != index);
    let elsewhere: HashSet<&str> =
        others.flat_map(|(_, unit)| declared_names(&unit.source)).map(|(name, _)| name).collect();
    let declared = declared_names(&units[index].source).into_iter();
    declared.filter(|(name, is_static)| *is_static && elsewhere.contains(name)).map(|(name, _)| name).collect()
}

/// Without the types that have been declared already, and with includes of the headers in `names` alone.
fn without_repeats(text: &str, names: &BTreeMap<&str, String>, declared_types: &mut HashSet<String>) -> String {
    let mut code = Rewriter::new(text);
    for directive in code.directives() {
        let operand = directive.start + 2;
        match (code.text(directive.start + 1), names.get(code.text(operand).trim_matches('"'))) {
            ("include", Some(name)) => code.replace(operand, format!("\"{name}\"")),
            ("include", None) => code.replace(directive.start, "// Included by an earlier file: #"),
            _ => {}
        }
    }
    let mut new_types = Vec::new();
    for Declaration { tokens, .. } in code.file_declarations() {
        let words: Vec<&str> = tokens.clone().map(|at| code.text(at)).collect();
        if matches!(words[..], ["typedef" | "struct" | "union" | "enum", .., ";"]) && words.contains(&"{") {
            if declared_types.contains(&words.join(" ")) {
                for at in tokens {
                    code.replace(at, "");
                }
            }
            new_types.push(words.join(" "));
        }
    }
    declared_types.extend(new_types);
    code.finish()
}
