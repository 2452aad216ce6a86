//! A program's top level: kernels get the log, and other functions their caller's state.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

use super::pointers::RETURNED_REGION;
use super::printer::{Function, Instrumenter};
use super::{Mode, SiteKind};
use crate::check::doubles::HELPER_PREFIX;
use crate::lang::{Kind, Node, Source, TypeKind};

type Edit = (Range<usize>, String);

/// Declares `declarator` with a function's return type. NVIDIA's compiler refuses `typeof` there.
pub(super) fn with_return_type(function: &Node, declarator: &str) -> String {
    // Clang spells out the generic address space, which a program may leave implicit.
    let text = function.type_name.replace("__generic", "");
    let mut pieces = text.split('(');
    let before = pieces.next().unwrap_or_default().trim();
    // A function that returns a pointer to an array is printed as `float (__global *(int))[3]`.
    match text.rsplit_once(')') {
        Some((_, lengths)) if lengths.starts_with('[') => {
            let (space, rest) = pieces.next().and_then(|pointer| pointer.split_once('*')).unwrap_or_default();
            format!("{space} {before} (*{rest} {declarator}){lengths}")
        }
        _ => format!("{before} {declarator}"),
    }
}

fn reused_names(function: &Node) -> HashSet<String> {
    let mut seen = HashSet::new();
    let variables = function.walk().filter(|node| matches!(node.kind, Kind::VarDecl | Kind::ParmVarDecl));
    variables.filter(|variable| !seen.insert(&variable.name)).map(|variable| variable.name.clone()).collect()
}

impl<'a> Instrumenter<'a> {
    pub(super) fn program(&mut self, declarations: &'a [Node]) -> String {
        let mut edits: Vec<Edit> = Vec::new();
        for node in declarations {
            match node.kind {
                Kind::FunctionDecl => edits.extend(self.function_declaration(node)),
                Kind::VarDecl if self.is_flags(node) => {
                    // Each variable of one declaration has a range from its start.
                    let follows_another = edits.last().is_some_and(|(last, _)| last.end > node.range.start);
                    let opening = if follows_another { ", " } else { "constant int " };
                    edits.push((
                        self.with_closing_brackets(node),
                        format!("{opening}{}", self.sampler_definition(node)),
                    ));
                }
                _ => {}
            }
        }
        let text = self.spliced(0..self.text.len(), edits);
        // The variables of the program may be declared after its kernels.
        let regions: String = self.program_regions().map(|region| region + "; ").collect();
        let signature = "CLSCOPE_FUNCTION void clscope_add_program_regions(clscope_state clscope)";
        if regions.is_empty() { text } else { format!("{signature};\n{text}\n{signature} {{ {regions}}}\n") }
    }

    /// Clang leaves the parentheses around a sampler's value out of the tree, and the last ones out of its range.
    fn with_closing_brackets(&self, sampler: &Node) -> Range<usize> {
        let declarator = &self.text[sampler.name_at..sampler.range.end];
        let unclosed = declarator.matches('(').count().saturating_sub(declarator.matches(')').count());
        let closing = self.text[sampler.range.end..].match_indices(')').take(unclosed).last();
        sampler.range.start..sampler.range.end + closing.map_or(0, |(at, _)| at + 1)
    }

    fn program_regions(&self) -> impl Iterator<Item = String> {
        let variables = self.facts.program_variables.iter().filter(|_| self.request.mode != Mode::Clock);
        variables.filter_map(|variable| self.variable_region(variable.id, variable))
    }

    /// The range between the brackets after a function's name.
    fn parameter_range(&self, function: &Node) -> Range<usize> {
        let opening = self.text[function.name_at..].find('(').map_or(function.name_at, |at| function.name_at + at);
        let mut depth = 0;
        let closes = |&(_, letter): &(usize, char)| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        };
        opening + 1..opening + self.text[opening..].char_indices().find(closes).map_or(1, |(at, _)| at)
    }

    fn parameters(&self, function: &Node, first: &str, sampler_prefix: &str) -> String {
        let declared = function.parameters().map(|parameter| {
            let as_flags = self.is_flags(parameter).then(|| format!("int {sampler_prefix}{}", parameter.name));
            as_flags.unwrap_or_else(|| self.original(parameter).to_owned())
        });
        std::iter::once(first.to_owned()).chain(declared).collect::<Vec<_>>().join(", ")
    }

    /// A function that is called stays as a prototype, for `sizeof`, and one with hooks follows it. That is not
    /// static, since PoCL loses a local array that the optimiser has put into a static function.
    fn function_declaration(&mut self, node: &'a Node) -> Vec<Edit> {
        let index = self.facts.index_of(node.id);
        let is_launched = index.is_some() && self.request.kernels.contains(&node.name);
        let mut edits = Vec::new();
        let mut ending = String::new();
        if is_launched {
            let launch = if self.is_guards() { ", clscope_launch clscope_given_launch" } else { "" };
            let hidden = format!("global clscope_log *clscope_given{launch}");
            edits.push((self.parameter_range(node), self.parameters(node, &hidden, "clscope_given_")));
        }
        let Some(index) = index else {
            return node.body().map(|body| (body.range.clone(), ";".to_owned())).into_iter().collect();
        };
        if self.request.mode == Mode::Clock {
            edits.extend(node.body().filter(|_| is_launched).into_iter().flat_map(|body| self.timer(body)));
            return edits;
        }
        ending += &match node.body() {
            Some(body) if is_launched => self.definition(node, index, body, true),
            Some(_) => ";".to_owned(),
            None if self.facts.is_called(index) => ";".to_owned(),
            None => String::new(),
        };
        if self.facts.is_called(index) {
            let mut parameters = self.parameters(node, "clscope_state clscope, int clscope_call", "");
            let tags = self.facts.functions[index].parameters().filter_map(|parameter| self.tag(parameter.id));
            parameters.extend(tags.map(|tag| format!(", int {tag}")));
            if self.origins.returns_region(&self.facts, index) {
                let _ = write!(parameters, ", private int *{RETURNED_REGION}");
            }
            let body = node.body().map(|body| self.definition(node, index, body, false)).unwrap_or_default();
            let signature = with_return_type(node, &format!("clscope_function_{index}({parameters})"));
            let _ = write!(ending, "\nCLSCOPE_FUNCTION {signature} {body}");
        }
        edits.push((node.body().map_or(node.range.end..node.range.end, |body| body.range.clone()), ending));
        edits
    }

    /// The edits that count the cycles of a kernel's body.
    fn timer(&self, body: &Node) -> Vec<Edit> {
        let [start, end] = [body.range.start + 1, body.range.end - 1];
        let stop = |statement: &Node| {
            let value = statement.children.first().map_or("", |value| self.original(value));
            (statement.range.clone(), format!("do {{ {value}; CLSCOPE_STOP_TIMER return; }} while (0)"))
        };
        let returns = body.walk().filter(|node| node.kind == Kind::ReturnStmt).map(stop);
        let first = (start..start, " CLSCOPE_START_TIMER".to_owned());
        std::iter::once(first).chain(returns).chain([(end..end, " CLSCOPE_STOP_TIMER ".to_owned())]).collect()
    }

    fn definition(&mut self, node: &'a Node, index: usize, body: &'a Node, is_launched: bool) -> String {
        let file = self.request.source.location(self.preprocessed.line_at(node.name_at)).file;
        let is_bundled_header = Source::built_in_names("include").iter().any(|name| file.as_os_str() == *name)
            || node.name.starts_with(HELPER_PREFIX);
        self.trip_counts.ranges.enter(&self.facts, index);
        self.function = Function {
            index,
            is_launched,
            jumps_into_scopes: self.facts.jumps_into_scopes(index),
            reused_names: reused_names(node),
            is_library: is_bundled_header && !is_launched && self.request.mode != Mode::Profile,
            returns_to: self.masked_functions.contains(&index).then(|| self.fresh_number()),
            scope_end: body.range.end,
            ..Function::default()
        };
        let mut opening = if is_launched { self.kernel_opening(node) } else { String::new() };
        let regions = node.parameters().filter_map(|parameter| self.variable_region(parameter.id, parameter));
        opening.extend(regions.map(|region| region + "; "));
        let closing = match self.request.mode {
            Mode::Guards if is_launched => "clscope_end: clscope_report_faults(clscope); ",
            _ if is_launched && self.features.has_copies => "clscope_end_copies(clscope); ",
            _ => "",
        };
        if self.is_debug() && !self.function.is_library {
            self.lint(body);
        }
        let mut entry = String::new();
        if self.has_steps() {
            let call = is_launched.then(|| self.site_at(node.name_at, &node.name, SiteKind::Call(index)));
            let call = call.as_deref().unwrap_or("clscope_call");
            let _ = write!(entry, "clscope_step(clscope, {call}, 0); ");
        }
        entry.extend(node.parameters().map(|parameter| self.parameter_value(parameter)));

        let Some(returns_to) = self.function.returns_to else {
            let statements: String = body.children.iter().map(|statement| self.statement(statement)).collect();
            return format!(
                "{{{}{opening}{}{entry}\n{statements}{closing}}}",
                self.pragmas(body),
                self.function.prologue
            );
        };
        let result_pointer = with_return_type(node, "*");
        let has_result = result_pointer != "void *";
        if has_result {
            let _ = write!(opening, "CLSCOPE_ZERO(*({result_pointer})0, clscope_result); ");
        }
        self.number_labels(body);
        let statements: String = body.children.iter().map(|statement| self.masked_statement(statement)).collect();
        format!(
            "{{{}{opening}{}if (CLSCOPE_IS_ACTIVE) {{ {entry}}}\n{statements}CLSCOPE_RESUME({returns_to}); {closing}{}}}",
            self.pragmas(body),
            self.function.prologue,
            if has_result { "return clscope_result.value; " } else { "" }
        )
    }

    fn kernel_opening(&self, kernel: &Node) -> String {
        let mut opening = "CLSCOPE_BEGIN ".to_owned();
        if self.is_guards() && self.function.returns_to.is_some() {
            opening += "CLSCOPE_BEGIN_BALLOTS ";
        }
        if self.program_regions().next().is_some() {
            opening += "clscope_add_program_regions(clscope); ";
        }
        for (index, parameter) in kernel.parameters().enumerate() {
            let name = &parameter.name;
            if let Some(pointee) = parameter.data_type.pointee().filter(|_| !name.is_empty()) {
                let space = pointee.space.keyword();
                let _ = write!(opening, "CLSCOPE_ARGUMENT({space}, {index}, {name}, {}); ", !pointee.is_const);
            } else if self.is_guards() && matches!(parameter.data_type.kind, TypeKind::Image(_)) {
                let _ = write!(opening, "CLSCOPE_IMAGE_ARGUMENT({index}); ");
            } else if self.is_flags(parameter) {
                let _ = write!(opening, "int {name} = clscope_sampler(clscope_given_{name}); ");
            }
            opening.extend(self.tag(parameter.id).map(|tag| format!("int {tag} = {index}; ")));
        }
        opening
    }
}
