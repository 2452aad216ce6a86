//! Declarations, and the values of private variables.

use std::fmt::Write;
use std::ops::Range;

use super::accesses::is_behind_pointer;
use super::assembly::uses_only_registers;
use super::facts::{addressed, is_opaque, root_variable};
use super::printer::Instrumenter;
use super::sites::{ALL_CHECKS, SiteKind, Variable};
use crate::lang::{Kind, Node, Space, TypeKind};

/// Larger variables are not checked for being set, since each work-item would need too much memory for that.
const MOST_CHECKED_BYTES: usize = 1 << 16;

/// A private variable whose changes are recorded.
#[derive(Clone, Copy)]
pub(super) struct Tracked {
    /// An index into the sites' variables.
    pub index: usize,
    /// If it was declared with no value: the length of the bits that say which of its bytes have been written.
    pub words: Option<usize>,
    /// If pointers lead to it, its bits are in the work-item's state, from this word.
    first_word: Option<usize>,
}

impl Tracked {
    pub fn bits(self) -> String {
        self.first_word
            .map_or(format!("clscope_bits_{}", self.index), |word| format!("(clscope.own->set_bits + {word})"))
    }
}

impl<'a> Instrumenter<'a> {
    /// True for a sampler that becomes an `int`.
    pub(super) fn is_flags(&self, variable: &Node) -> bool {
        self.is_debug() && variable.data_type.kind == TypeKind::Sampler
    }

    /// A sampler's name and value, without its type.
    pub(super) fn sampler_definition(&mut self, variable: &'a Node) -> String {
        let place = self.sites.place(self.preprocessed.line_at(variable.name_at));
        match variable.initializer() {
            Some(flags) if self.facts.is_constant(flags) && flags.range.start > variable.name_at => {
                format!("{} = ({}) | {place} << 16", variable.name, self.original(flags))
            }
            Some(other) => format!("{} = {}", variable.name, self.expression(other)),
            None => variable.name.clone(),
        }
    }

    fn track(&mut self, variable: &Node) -> Option<Tracked> {
        let data_type = &*variable.data_type;
        if !self.is_debug()
            || self.function.is_library
            || data_type.space != Space::Private
            || is_opaque(data_type)
            || variable.name.is_empty()
        {
            return None;
        }
        let lacks_value = variable.kind == Kind::VarDecl && !variable.has_initializer;
        let bytes = data_type.bytes().filter(|bytes| *bytes <= MOST_CHECKED_BYTES);
        if lacks_value && bytes.is_none() {
            self.skip(
                variable,
                &["uninitialised values"],
                &format!("`{}` is too large, or its layout is not known", variable.name),
            );
        }
        let words = bytes.filter(|_| lacks_value).map(|bytes| bytes.div_ceil(32).max(1));
        let sites = &mut self.sites.sites;
        let mut tracked = Tracked { index: sites.variables.len(), words, first_word: None };
        if let Some((words, region)) = words.zip(self.origins.regions.get(&variable.id)) {
            sites.variable_regions[region - sites.argument_regions].unset =
                Some([tracked.index, self.features.set_words]);
            tracked.first_word = Some(self.features.set_words);
            self.features.set_words += words;
        }
        let place = self.sites.place(self.preprocessed.line_at(variable.name_at));
        self.sites.sites.variables.push(Variable {
            name: variable.name.clone(),
            type_name: variable
                .type_name
                .replace("__private ", "")
                .replace("__private", "")
                .replace("__", "")
                .trim()
                .to_owned(),
            data_type: data_type.clone(),
            place,
            scope: variable.range.start..self.function.scope_end,
        });
        if let Some(words) = words.filter(|_| tracked.first_word.is_none()) {
            let _ = write!(self.function.prologue, "uint {}[{words}] = {{0}}; ", tracked.bits());
        }
        self.function.variables.insert(variable.id, tracked);
        Some(tracked)
    }

    /// An expression that records the whole of a variable.
    fn whole_value(&mut self, offset: usize, name: &str, tracked: Tracked) -> String {
        format!("CLSCOPE_VALUE({}, {name}, 0, &{name})", self.site_at(offset, name, SiteKind::Value(tracked.index)))
    }

    pub(super) fn parameter_value(&mut self, parameter: &Node) -> String {
        let tracked = self.track(parameter);
        tracked.map(|tracked| self.whole_value(parameter.name_at, &parameter.name, tracked) + "; ").unwrap_or_default()
    }

    fn initializer(&mut self, value: &'a Node, is_masked: bool) -> String {
        match value.kind {
            Kind::InitListExpr if is_masked => {
                self.with_children(value, |this, element| this.initializer(element, true))
            }
            _ if is_masked => self.masked_expression(value),
            _ => self.expression(value),
        }
    }

    /// The offset of the comma after the first of a declaration's `variables`, if a later one has an initialiser.
    fn before_later_values(&self, variables: &[&Node]) -> Option<usize> {
        let next = variables.get(1).filter(|_| variables[1..].iter().any(|later| later.has_initializer))?;
        self.text[..next.name_at].rfind(',')
    }

    /// Counts its bytes, or gives it a value if it has none: a compiler may delete the guard of an undefined index.
    fn guard_private(&mut self, variable: &Node) -> Option<(Range<usize>, String)> {
        match variable.data_type.kind {
            TypeKind::Array(..) | TypeKind::Record(_) => {
                let total = &mut self.sites.sites.private_bytes;
                *total = total.saturating_add(variable.data_type.bytes().unwrap_or(0));
                None
            }
            TypeKind::Number(_) | TypeKind::Bool | TypeKind::Pointer(_) if self.is_guards() => {
                let end = variable.range.end;
                let lacks_value = !variable.has_initializer && self.text[end..].trim_start().starts_with([',', ';']);
                lacks_value.then(|| (end..end, " = 0".to_owned()))
            }
            _ => None,
        }
    }

    /// `is_masked` if waiting work-items come to it too. It stays in its scope, so only its values can be skipped.
    pub(super) fn declaration(&mut self, node: &'a Node, is_masked: bool) -> String {
        let variables: Vec<&Node> = node.children.iter().filter(|child| child.kind == Kind::VarDecl).collect();
        if variables.first().is_some_and(|first| self.is_flags(first)) {
            return variables
                .iter()
                .map(|variable| format!("const int {};\n", self.sampler_definition(variable)))
                .collect();
        }
        if variables.first().is_some_and(|first| first.data_type.kind == TypeKind::Sampler) {
            return self.original(node).to_owned();
        }
        let only_active = |text: String| {
            if is_masked && !text.is_empty() { format!("if (CLSCOPE_IS_ACTIVE) {{ {text}}}") } else { text }
        };
        let does_work =
            variables.iter().any(|variable| variable.has_initializer && variable.data_type.space == Space::Private);
        let mut before = if does_work { only_active(self.step_of_statement(node) + "; ") } else { String::new() };
        if is_masked {
            if variables.iter().skip(1).any(|variable| self.facts.has_barrier(variable)) {
                self.refuse(node, "a barrier in the value of a second variable");
            }
            before += &self.hoist(node);
        }
        self.function.unplaced.extend(variables.iter().map(|variable| variable.id));
        let mut regions = String::new();
        let mut values = String::new();
        let mut parts = Vec::new();
        for (index, &variable) in variables.iter().enumerate() {
            let name = &variable.name;
            regions.extend(self.variable_region(variable.id, variable).map(|region| region + "; "));
            if let Some(tag) = self.tag(variable.id) {
                let _ = write!(self.function.prologue, "int {tag} = -1; ");
            }
            if variable.is_static && variable.data_type.space == Space::Global {
                let equals = variable.initializer().and_then(|value| self.text[..value.range.start].rfind('='));
                let end = equals.unwrap_or(variable.range.end);
                parts.push((end..end, format!(" CLSCOPE_SYMBOL(clscope_static_{}) ", self.fresh_number())));
            }
            // Any other variable is initialised before the kernel runs, by a constant.
            if let Some(value) = variable.initializer().filter(|_| variable.data_type.space == Space::Private) {
                let text = self.initializer(value, is_masked);
                let is_list = value.kind == Kind::InitListExpr;
                parts.push((value.range.clone(), if is_list { text } else { self.tagged(variable.id, value, text) }));
            }
            if variable.data_type.space == Space::Private && !variable.is_static {
                parts.extend(self.guard_private(variable));
            }
            let Some(tracked) = self.track(variable) else { continue };
            if let Some(words) = tracked.words {
                let _ = write!(before, "clscope_fill_bits({}, {words}, 0); ", tracked.bits());
            }
            values += &if variable.has_initializer {
                self.whole_value(variable.name_at, name, tracked) + "; "
            } else {
                let site = self.site_at(variable.name_at, name, SiteKind::Value(tracked.index));
                let mut fill = tracked.words.map(|_| format!("CLSCOPE_FILL_UNSET({}, {name})", tracked.index));
                // A later initialiser may read or write the variable, so a declarator between the two fills it.
                if let Some(at) = self.before_later_values(&variables[index..])
                    && let Some(fill) = fill.take()
                {
                    let filler = format!("clscope_filler_{}", self.fresh_number());
                    parts.push((at..at, format!(", *{filler} = ({fill}, (__typeof__({filler}))0)")));
                }
                format!("{}; CLSCOPE_DECLARE({site}, {name}); ", fill.unwrap_or_default())
            };
        }
        self.function.unplaced.retain(|id| node.children.iter().all(|variable| variable.id != *id));
        format!("{before}{} {regions}{}\n", self.spliced(node.range.clone(), parts), only_active(values))
    }

    pub(super) fn tracked(&self, lvalue: &'a Node) -> Option<(&'a str, Tracked)> {
        let variable = root_variable(lvalue)?;
        Some((&variable.name, *self.function.variables.get(&variable.target)?))
    }

    /// An expression after which a variable counts as set, for when it may be written unseen.
    fn assume_set(&self, lvalue: &'a Node) -> Option<String> {
        let (_, tracked) = self.tracked(lvalue)?;
        Some(format!("clscope_fill_bits({}, {}, ~0u)", tracked.bits(), tracked.words?))
    }

    /// `&x`, or an array that becomes a pointer.
    pub(super) fn address(&mut self, node: &'a Node, lvalue: &'a Node) -> String {
        let text = self.with_children(node, Self::expression);
        // A region is placed after its declaration, which may not have ended, or may have been jumped over.
        let may_be_unplaced =
            |name: &&Node| self.function.jumps_into_scopes || self.function.unplaced.contains(&name.target);
        let region =
            root_variable(lvalue).filter(may_be_unplaced).and_then(|name| self.variable_region(name.target, name));
        let assumed = self.assume_set(lvalue).map(|fill| format!("clscope.log->misses_stores ? {fill} : (void)0"));
        region.into_iter().chain(assumed).fold(text, |text, first| format!("({first}, {text})"))
    }

    /// An `asm` statement. Its outputs are lvalues, so they get no hooks.
    pub(super) fn assembly(&mut self, node: &'a Node) -> String {
        let is_pointer = |operand: &Node| operand.data_type.pointee().is_some();
        if !uses_only_registers(self.original(node)) || node.children.iter().any(is_pointer) {
            self.skip(node, ALL_CHECKS, "the checks cannot see into this inline assembly");
        }
        let assumed: String =
            node.children.iter().filter_map(|operand| Some(self.assume_set(operand)? + "; ")).collect();
        let outputs = node.children.iter().filter_map(|operand| self.tracked(operand)).collect::<Vec<_>>();
        let text = self.with_children(node, Self::assembly_operand);
        let values: String = outputs
            .into_iter()
            .map(|(name, tracked)| self.whole_value(node.range.start, name, tracked) + "; ")
            .collect();
        format!("{assumed}{text}; {values}")
    }

    fn assembly_operand(&mut self, operand: &'a Node) -> String {
        if is_behind_pointer(operand) {
            self.skip(operand, ALL_CHECKS, "inline assembly writes through a pointer");
        }
        self.with_checked_indices(operand, true)
    }

    /// The `result` of a call, and then the values of the variables whose addresses it was given.
    pub(super) fn with_changed_arguments(&mut self, call: &'a Node, result: String) -> String {
        let mut values = String::new();
        for argument in call.children[1..].iter().filter(|this| this.data_type.pointee().is_some_and(|to| !to.is_const))
        {
            if let Some((name, tracked)) = argument.walk().find_map(addressed).and_then(|lvalue| self.tracked(lvalue)) {
                values += &(self.whole_value(call.range.start, name, tracked) + "; ");
            }
        }
        match call.data_type.kind {
            _ if values.is_empty() => result,
            TypeKind::Void => format!("({{ {result}; {values}}})"),
            _ => format!("({{ __auto_type clscope_returned = {result}; {values}clscope_returned; }})"),
        }
    }

    /// Hooks what `WATCH(x)` has become: `((void)"x", (x))`.
    pub(super) fn watch(&mut self, node: &'a Node) -> Option<String> {
        let [marker, value] = &node.children[..] else { return None };
        let quoted = self.original(marker).strip_prefix("(void)\"").filter(|_| node.is(Kind::BinaryOperator, ","))?;
        let text = self.expression(value);
        if !self.is_debug() {
            return Some(text);
        }
        let site =
            self.site_at(node.range.start, quoted.trim_end_matches('"'), SiteKind::Watch((*value.data_type).clone()));
        // Only numbers make a picture.
        let is_number = !matches!(value.data_type.kind, TypeKind::Pointer(_) | TypeKind::Record(_));
        Some(format!("CLSCOPE_{}({site}, ({text}))", if is_number { "WATCH" } else { "RESULT" }))
    }
}
