//! The functions and macros that a text defines.

use std::ops::Range;

use super::{Declaration, Function, Rewriter};

pub struct Definition<'a> {
    pub name: &'a str,
    pub is_macro: bool,
    /// The parameters' names, or `None` for a macro with no parameter list.
    pub parameters: Option<Vec<&'a str>>,
    /// The indices of its tokens.
    pub body: Range<usize>,
    /// The line of its name.
    pub line: usize,
}

impl Definition<'_> {
    pub fn has_parameter(&self, name: &str) -> bool {
        self.parameters.iter().flatten().any(|parameter| *parameter == name)
    }
}

impl<'a> Rewriter<'a> {
    /// The functions and macros, in the order of the text.
    pub fn definitions(&self) -> Vec<Definition<'a>> {
        let functions = self.functions().into_iter().map(|function| self.function_definition(&function));
        let mut definitions: Vec<Definition> = self.macro_definitions().chain(functions).collect();
        definitions.sort_by_key(|definition| definition.body.start);
        definitions
    }

    pub(super) fn macro_definitions(&self) -> impl Iterator<Item = Definition<'a>> {
        let is_macro_name = |&at: &usize| self.before(at, 1) == "define" && self.before(at, 2) == "#";
        (0..self.tokens.len()).filter(is_macro_name).map(|at| self.macro_definition(at))
    }

    /// The token indices of each preprocessor directive.
    pub fn directives(&self) -> Vec<Range<usize>> {
        (0..self.tokens.len()).filter(|&at| self.begins_directive(at)).map(|at| at..self.directive_end(at)).collect()
    }

    pub(super) fn begins_directive(&self, at: usize) -> bool {
        self.text(at) == "#" && (at == 0 || self.between(at - 1, at).replace("\\\n", "").contains('\n'))
    }

    fn directive_end(&self, inside: usize) -> usize {
        let is_beyond = |&at: &usize| !self.tokens[at].in_directive || self.begins_directive(at);
        (inside + 1..self.tokens.len()).find(is_beyond).unwrap_or(self.tokens.len())
    }

    fn function_definition(&self, function: &Function) -> Definition<'a> {
        let [opening, closing] = function.body;
        Definition {
            name: self.text(function.name),
            is_macro: false,
            parameters: Some(self.parameter_names(function.name)),
            body: opening..closing,
            line: self.tokens[function.name].line,
        }
    }

    fn macro_definition(&self, name: usize) -> Definition<'a> {
        let has_parameters = self.text(name + 1) == "(" && self.between(name, name + 1).is_empty();
        let start = 1 + if has_parameters { self.closing(name + 1) } else { name };
        Definition {
            name: self.text(name),
            is_macro: true,
            parameters: has_parameters.then(|| self.parameter_names(name)),
            body: start..self.directive_end(name).max(start),
            line: self.tokens[name].line,
        }
    }

    fn parameter_names(&self, function_name: usize) -> Vec<&'a str> {
        let name = |parameter: Declaration| parameter.declarators.first().map_or("", |found| self.text(found.name));
        self.parameters(function_name).into_iter().map(name).collect()
    }
}
