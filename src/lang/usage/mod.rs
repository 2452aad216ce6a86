//! What a kernel does with its arguments, as far as its tokens tell. It is evidence for guesses, and never a proof.

mod images;
mod lanes;
mod pointers;

use std::collections::{HashMap, HashSet};

pub use pointers::PointerUsage;

use super::{Definition, Rewriter};

pub struct CallGraph<'a> {
    pub code: Rewriter<'a>,
    definitions: Vec<Definition<'a>>,
    /// The indices of the definitions of each name.
    by_name: HashMap<&'a str, Vec<usize>>,
    functions: HashSet<&'a str>,
    /// The words that some macro uses without being given them.
    free_in_macros: HashSet<&'a str>,
    /// For each definition, the macros that its body names.
    macros_used: Vec<Vec<&'a str>>,
    /// See [`Rewriter::introducers`].
    introducers: Vec<Option<usize>>,
}

impl<'a> CallGraph<'a> {
    pub fn new(code: Rewriter<'a>) -> Self {
        let mut definitions = code.definitions();
        // The whole text stands for a kernel whose definition a macro hides.
        definitions.push(Definition {
            name: "",
            is_macro: false,
            parameters: None,
            body: 0..code.tokens.len(),
            line: 0,
        });
        let macros = code.macros();
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        let (mut functions, mut free_in_macros, mut macros_used) = (HashSet::new(), HashSet::new(), Vec::new());
        for (index, definition) in definitions.iter().enumerate() {
            by_name.entry(definition.name).or_default().push(index);
            let words = || definition.body.clone().filter(|&at| code.is_word(at)).map(|at| code.text(at));
            if definition.is_macro {
                free_in_macros.extend(words().filter(|word| !definition.has_parameter(word)));
            } else {
                functions.insert(definition.name);
            }
            let mut seen = HashSet::new();
            macros_used.push(words().filter(|word| macros.contains(word) && seen.insert(*word)).collect());
        }
        Self { introducers: code.introducers(), code, definitions, by_name, functions, free_in_macros, macros_used }
    }

    fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = usize> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// The bracket, assignment or `return` in a definition that the expression at `first` is an operand of.
    fn introducer(&self, definition: usize, first: usize) -> Option<usize> {
        self.introducers[first].filter(|&at| at >= self.definitions[definition].body.start)
    }

    /// The name under which a kernel's definition is found.
    fn root<'k>(&self, kernel: &'k str) -> &'k str {
        if self.functions.contains(kernel) { kernel } else { "" }
    }

    /// `name`, and every word that it leads to through the definitions that are `followed`.
    fn reachable<'s>(&'s self, name: &'s str, followed: impl Fn(&Definition) -> bool) -> HashSet<&'s str> {
        let mut words = HashSet::from([name]);
        let mut pending = vec![name];
        while let Some(name) = pending.pop() {
            let definitions = self.named(name).map(|index| &self.definitions[index]).filter(|found| followed(found));
            let tokens = definitions.flat_map(|definition| definition.body.clone()).filter(|&at| self.code.is_word(at));
            // A variable may have the name of a function.
            let names_function = |at: usize| self.functions.contains(self.code.text(at));
            let tokens =
                tokens.filter(|&at| !names_function(at) || self.code.is_call(at) || self.code.tokens[at].in_directive);
            pending.extend(tokens.map(|at| self.code.text(at)).filter(|word| words.insert(word)));
        }
        words
    }

    /// The macros in a definition's body that may name `argument` without being given it.
    fn macros_capturing(&self, definition: usize, argument: &str) -> &[&'a str] {
        if self.free_in_macros.contains(argument) { &self.macros_used[definition] } else { &[] }
    }

    /// The definitions of a macro that do not hide `argument` behind a parameter.
    fn capturing(&self, name: &str, argument: &str) -> impl Iterator<Item = usize> {
        let captures =
            move |&index: &usize| self.definitions[index].is_macro && !self.definitions[index].has_parameter(argument);
        self.named(name).filter(captures)
    }

    /// The tokens of a kernel, and then of the helpers and macros that it uses.
    pub fn body(&self, kernel: &str) -> Body<'a> {
        let root = self.root(kernel);
        let used = self.reachable(root, |_| true);
        let mut definitions: Vec<&Definition> =
            used.iter().flat_map(|name| self.named(name)).map(|index| &self.definitions[index]).collect();
        definitions.sort_by_key(|definition| (definition.name != root, definition.body.start));
        Body(
            definitions
                .iter()
                .flat_map(|definition| definition.body.clone().map(|at| self.code.text(at)).chain([";"]))
                .collect(),
        )
    }

    pub fn macro_mentions(&self, name: &str, word: &str) -> bool {
        self.reachable(name, |definition| definition.is_macro).contains(word)
    }

    /// What a macro of one token stands for in the end. Any other name stands for itself.
    pub fn expand<'s>(&'s self, name: &'s str) -> &'s str {
        let once = |name: &&str| {
            let definition = self.named(name).next_back().map(|index| &self.definitions[index])?;
            (definition.is_macro && definition.body.len() == 1).then(|| self.code.text(definition.body.start))
        };
        std::iter::successors(Some(name), once).take(8).last().unwrap_or(name)
    }

    /// The macros that stand for an integer, with their values.
    pub fn integer_macros(&self) -> impl Iterator<Item = (&'a str, usize)> {
        let plain = self.definitions.iter().filter(|definition| definition.is_macro && definition.body.len() == 1);
        plain.filter_map(|definition| Some((definition.name, self.code.text(definition.body.start).parse().ok()?)))
    }
}

pub struct Body<'a>(pub Vec<&'a str>);

impl<'a> Body<'a> {
    /// Whether these tokens, separated by spaces, follow one another somewhere.
    pub fn has(&self, sequence: &str) -> bool {
        let wanted: Vec<&str> = sequence.split(' ').collect();
        self.0.windows(wanted.len()).any(|window| window == wanted)
    }

    pub fn has_any(&self, sequences: &[&str]) -> bool {
        sequences.iter().any(|sequence| self.has(sequence))
    }

    pub fn statements(&self) -> impl Iterator<Item = &[&'a str]> {
        self.0.split(|token| matches!(*token, ";" | "{" | "}"))
    }

    /// Whether `name` is a factor of a product.
    pub fn multiplies(&self, name: &str) -> bool {
        let is_in_call = |statement: &[&str]| {
            statement.contains(&name) && statement.iter().any(|word| matches!(*word, "mad24" | "mul24"))
        };
        self.has_any(&[&format!("* {name}"), &format!("{name} *"), &format!("* ( {name}")])
            || self.statements().any(is_in_call)
    }

    /// Whether its result can depend on the work-group size.
    pub fn depends_on_group(&self) -> bool {
        self.has_any(&["get_local_id", "get_local_size", "get_group_id", "get_num_groups"])
    }
}
