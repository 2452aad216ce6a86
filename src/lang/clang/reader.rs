//! Makes the [tree](super::tree) from the nodes of Clang's [dump], and evens out what differs between versions.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::ops::Range;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

use super::dump::{self, Entry, Location, TypeText};
use super::prelude::is_reinterpretation;
use super::tree::{Kind, Node, NodeId};
use super::type_names::{INT, TypeNames, unnamed};
use crate::error::Result;
use crate::lang::types::FieldDeclaration;
use crate::lang::{Type, TypeKind, tokens};

/// The declarations of `text`. Clang's `input` is a prelude, and then something with the offsets of `text`.
pub fn read(json: impl Read, input: &str, text: &str) -> Result<Vec<Node>> {
    let line_starts = std::iter::once(0).chain(input.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let mut reader = Reader { text, prelude_bytes: input.len() - text.len(), line_starts, ..Reader::default() };
    let mut declarations = dump::read(json, input, |entry| reader.node(entry))?;
    declarations.retain(|node| !node.range.is_empty());
    Ok(declarations)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    prelude_bytes: usize,
    /// In Clang's input.
    line_starts: Vec<usize>,
    /// `None` for the kinds that are left out.
    kinds: HashMap<String, Option<Kind>>,
    names: TypeNames,
    unknown_type: Rc<Type>,
    /// Such as `struct point`.
    tags: HashSet<String>,
    /// The keyword and type of the latest struct, union or enum with no name. A typedef may name it next.
    last_unnamed: Option<(String, Type)>,
    /// Members with their natural alignment. Clang lists no struct that is defined in a cast, as packed ones often are.
    aligned_members: HashSet<NodeId>,
    bit_fields: HashSet<NodeId>,
    enum_constants: HashMap<NodeId, Option<i128>>,
    /// The prelude's functions and constants whose types are guesses.
    guesses: HashSet<NodeId>,
    /// The functions that the text declares.
    functions: HashSet<NodeId>,
}

fn has(node: &Node, attribute: Kind) -> bool {
    node.children.iter().any(|child| child.kind == attribute)
}

/// The largest that its attributes ask for. `None` if one leaves that to the device.
fn alignment(node: &Node) -> Option<usize> {
    let mut attributes = node.children.iter().filter(|child| child.kind == Kind::AlignedAttr);
    attributes.try_fold(1, |most: usize, attribute| Some(most.max(attribute.children.first()?.value?.try_into().ok()?)))
}

impl Reader<'_> {
    fn kind(&mut self, name: &str) -> Option<Kind> {
        if let Some(&kind) = self.kinds.get(name) {
            return kind;
        }
        let kind = match Kind::deserialize(StrDeserializer::<NameError>::new(name)) {
            _ if name.is_empty() => Some(Kind::Absent),
            // These hold no code: types are read from their text, and anonymous members from their records.
            _ if name.ends_with("Type") || name.ends_with("Comment") || name == "IndirectFieldDecl" => None,
            Ok(Kind::Other) if name.ends_with("Attr") => Some(Kind::Attribute),
            known => Some(known.unwrap_or(Kind::Other)),
        };
        *self.kinds.entry(name.to_owned()).or_insert(kind)
    }

    /// `None` unless the token is in the text.
    fn token(&self, location: Location) -> Option<Range<usize>> {
        let start = location.offset.filter(|_| !location.is_in_header)?.checked_sub(self.prelude_bytes)?;
        Some(start..start + location.length).filter(|range| self.text.get(range.clone()).is_some())
    }

    fn data_type(&mut self, text: &TypeText) -> Rc<Type> {
        if text.desugared.is_empty() {
            return self.names.get(&text.written);
        }
        let desugared = self.names.get(&text.desugared);
        // Some versions print `typedef struct {…} a` as `struct a`, which may be another type.
        let written = matches!(desugared.kind, TypeKind::Record(_)).then(|| self.names.get(&text.written));
        written.filter(|written| matches!(written.kind, TypeKind::Record(_))).unwrap_or(desugared)
    }

    fn range(&self, entry: &Entry<Node>) -> Range<usize> {
        let [_, Some(first), Some(last)] = entry.locations.map(|location| self.token(location)) else { return 0..0 };
        // Clang ends `(float4)(x)` before its last bracket, and so also whatever ends with that.
        let is_attribute = |kind| {
            matches!(
                kind,
                Kind::Attribute
                    | Kind::OpenCLKernelAttr
                    | Kind::MaxFieldAlignmentAttr
                    | Kind::PackedAttr
                    | Kind::AlignedAttr
            )
        };
        let code = entry.children.iter().filter(|child| !is_attribute(child.kind));
        let mut end = code.map(|child| child.range.end).fold(last.end, usize::max).max(first.start);
        if entry.operation == "VectorSplat" && entry.kind == "CStyleCastExpr" {
            let inside = tokens(&self.text[first.start..end]);
            let count = |bracket| inside.iter().filter(|token| token.text == bracket).count();
            let closing = self.text[end..].match_indices(')').take(count("(").saturating_sub(count(")"))).last();
            end += closing.map_or(0, |(at, _)| at + 1);
        }
        first.start..end
    }

    fn node(&mut self, mut entry: Entry<Node>) -> Option<Node> {
        let mut kind = self.kind(&entry.kind)?;
        match kind {
            // Clang declares some built-in functions where they are first called.
            Kind::FunctionDecl if entry.is_implicit => return None,
            // The step into an anonymous struct or union is not written.
            Kind::MemberExpr if entry.name.is_empty() => return entry.children.pop(),
            // Newer versions wrap a struct that a call returns, and the statement around it, to mark its lifetime.
            Kind::Other if matches!(entry.kind.as_str(), "MaterializeTemporaryExpr" | "ExprWithCleanups") => {
                return entry.children.pop();
            }
            _ => {}
        }
        let [name, first, last] = entry.locations;
        let is_macro = first.is_macro && self.token(first).is_some_and(|token| Some(token) == self.token(last));
        let is_guess = kind == Kind::DeclRefExpr && self.guesses.contains(&entry.target);
        let is_guessed_constant = is_guess && !entry.types[0].written.contains('(');
        let enum_constant = self.enum_constants.get(&entry.target).copied();
        if is_guessed_constant || enum_constant.is_some() || (is_macro && !entry.types[0].written.is_empty()) {
            kind = Kind::Constant;
        }
        if matches!(kind, Kind::Constant | Kind::Absent) {
            entry.children.clear();
        }
        let range = self.range(&entry);
        let value = match entry.kind.as_str() {
            "IntegerLiteral" if !is_macro => entry.value,
            "ConstantExpr" => entry.value,
            // The dump has the bits of the `int`.
            "CharacterLiteral" => entry.value.map(|bits| (bits as i32).into()),
            _ => enum_constant.flatten(),
        };
        let mut children = entry.children;
        children.shrink_to_fit();
        let mut node = Node {
            id: entry.id,
            kind,
            name_at: self.token(name).map_or(0, |token| token.start),
            data_type: self.data_type(&entry.types[0]),
            computed_type: (!entry.types[1].written.is_empty()).then(|| self.data_type(&entry.types[1])),
            type_name: std::mem::take(&mut entry.types[0].written),
            name: match kind {
                Kind::Other => entry.kind,
                Kind::ExtVectorElementExpr => self.token(last).map_or("", |token| &self.text[token]).to_owned(),
                _ => entry.name,
            },
            symbol: entry.symbol,
            operation: entry.operation,
            target: entry.target,
            value,
            has_guessed_type: is_guess,
            is_static: entry.is_static,
            is_implicit: kind == Kind::Cast && children.first().is_some_and(|operand| operand.range == range),
            is_postfix: entry.is_postfix,
            has_initializer: entry.has_initializer,
            is_packed_member: kind == Kind::MemberExpr
                && (!self.aligned_members.contains(&entry.target)
                    || children.first().is_some_and(|whole| whole.without_parentheses().is_packed_member)),
            range,
            children,
        };
        self.undo_guesses(&mut node);
        if entry.is_bit_field {
            self.bit_fields.insert(node.id);
        }
        if kind != Kind::RecordDecl || entry.is_definition {
            self.declare(&node, name, &entry.types[0].desugared);
        }
        Some(node)
    }

    /// Takes out what Clang has concluded from the prelude's stand-ins, which the driver will not see.
    fn undo_guesses(&self, node: &mut Node) {
        let callee = node.children.first().filter(|_| node.kind == Kind::CallExpr).map(Node::as_written);
        let is_stand_in = callee.is_some_and(|callee| callee.has_guessed_type || is_reinterpretation(&callee.name));
        let passes_guess_on = match node.kind {
            Kind::CallExpr => callee.is_some_and(|callee| {
                let names_its_type = is_reinterpretation(&callee.name) || callee.name.starts_with("convert_");
                callee.has_guessed_type || !(names_its_type || self.functions.contains(&callee.target))
            }),
            Kind::Cast => node.is_implicit,
            Kind::BinaryOperator => node.operation != "=",
            Kind::ArraySubscriptExpr => node.children.iter().all(|child| child.data_type.pointee().is_none()),
            kind => matches!(
                kind,
                Kind::ParenExpr
                    | Kind::UnaryOperator
                    | Kind::ConditionalOperator
                    | Kind::ExtVectorElementExpr
                    | Kind::StmtExpr
                    | Kind::CompoundStmt
            ),
        };
        // A block gives its last statement's value to a statement expression.
        let first_operand = if node.kind == Kind::CompoundStmt { node.children.len().saturating_sub(1) } else { 0 };
        let has_guessed_operand = node.children[first_operand..].iter().any(|child| child.has_guessed_type);
        let is_value = matches!(node.data_type.kind, TypeKind::Number(_) | TypeKind::Bool | TypeKind::Other);
        node.has_guessed_type |= passes_guess_on && has_guessed_operand && is_value;
        if node.has_guessed_type {
            node.data_type = self.unknown_type.clone();
        }
        if has_guessed_operand && node.computed_type.is_some() {
            node.computed_type = Some(self.unknown_type.clone());
        }
        // The arguments of a variadic function are promoted.
        for argument in node.children.iter_mut().skip(1).filter(|_| is_stand_in) {
            while argument.is_implicit && matches!(argument.operation.as_str(), "IntegralCast" | "FloatingCast") {
                *argument = argument.children.remove(0);
            }
        }
    }

    /// `name` is where the name of the declaration is, or would be.
    fn declare(&mut self, node: &Node, name: Location, desugared: &str) {
        let is_in_prelude = !name.is_in_header && name.offset.is_some_and(|offset| offset < self.prelude_bytes);
        match node.kind {
            Kind::CompoundStmt if !node.range.is_empty() => self.names.forget_after(node.range.start),
            Kind::VarDecl if is_in_prelude => drop(self.guesses.insert(node.id)),
            Kind::FunctionDecl if !node.range.is_empty() => drop(self.functions.insert(node.id)),
            Kind::FunctionDecl
                if is_in_prelude && node.type_name.contains("...") && !is_reinterpretation(&node.name) =>
            {
                self.guesses.insert(node.id);
            }
            Kind::EnumConstantDecl => {
                // A constant with no value of its own gets one when its enum ends.
                self.enum_constants.insert(node.id, None);
            }
            Kind::EnumDecl => {
                let mut next = Some(0);
                for constant in node.children.iter().filter(|child| child.kind == Kind::EnumConstantDecl) {
                    let value = constant.children.first().map_or(next, |value| value.as_written().value);
                    self.enum_constants.insert(constant.id, value);
                    next = value.map(|value| value + 1);
                }
                self.declare_tag("enum", node, name, TypeKind::Number(INT).into());
            }
            Kind::RecordDecl => {
                let record = self.record(node).unwrap_or_default();
                self.declare_tag(&node.operation, node, name, record);
            }
            Kind::TypedefDecl => self.declare_typedef(node, desugared),
            _ => {}
        }
    }

    /// `None` if the layout is not known.
    fn record(&mut self, node: &Node) -> Option<Type> {
        let has_pragma = has(node, Kind::MaxFieldAlignmentAttr);
        let is_packed = has_pragma || has(node, Kind::PackedAttr);
        let fields = || node.children.iter().filter(|child| child.kind == Kind::FieldDecl);
        let is_packed_field = |field: &Node| is_packed || has(field, Kind::PackedAttr);
        for field in fields() {
            if !is_packed_field(field) && !self.bit_fields.contains(&field.id) {
                self.aligned_members.insert(field.id);
            }
        }
        // The members of an anonymous struct are reached with no step that could be marked as packed.
        if is_packed {
            for inner in node.walk().filter(|inner| inner.kind == Kind::FieldDecl) {
                self.aligned_members.remove(&inner.id);
            }
        }
        let member = |field: &Node| {
            let (name, data_type) = (field.name.clone(), (*field.data_type).clone());
            let member =
                FieldDeclaration { name, data_type, is_packed: is_packed_field(field), alignment: alignment(field)? };
            (!has_pragma && !self.bit_fields.contains(&field.id)).then_some(member)
        };
        Some(Type::record(fields().map(member).collect::<Option<_>>()?, node.operation == "union", alignment(node)?))
    }

    fn declare_tag(&mut self, keyword: &str, node: &Node, name: Location, data_type: Type) {
        if node.name.is_empty() {
            let offset = name.offset.filter(|_| !name.is_in_header).unwrap_or(0);
            let line = self.line_starts.partition_point(|&start| start <= offset);
            let name = unnamed(&format!("{line}:{}", offset - self.line_starts[line - 1] + 1));
            self.names.define(format!("{keyword} {name}"), data_type.clone(), node.name_at);
            self.last_unnamed = Some((keyword.to_owned(), data_type));
        } else {
            let tag = format!("{keyword} {}", node.name);
            self.names.define(tag.clone(), data_type, node.name_at);
            self.tags.insert(tag);
            self.last_unnamed = None;
        }
    }

    fn declare_typedef(&mut self, node: &Node, desugared: &str) {
        // Clang prints a type with no name by the name of its typedef, with or without the keyword.
        let names_last = |(keyword, _): &mut (String, Type)| node.type_name == format!("{keyword} {}", node.name);
        let is_defined_here = self.text[node.range.clone()].contains('{') || node.range.is_empty();
        match self.last_unnamed.take_if(|last| is_defined_here && names_last(last)) {
            Some((_, data_type)) => {
                if !self.tags.contains(&node.type_name) {
                    self.names.define(node.type_name.clone(), data_type.clone(), node.name_at);
                }
                self.names.define(node.name.clone(), data_type, node.name_at);
            }
            None => {
                let text = if desugared.is_empty() { &node.type_name } else { desugared };
                self.names.define_alias(node.name.clone(), text, node.name_at);
            }
        }
    }
}
