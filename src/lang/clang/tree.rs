//! Clang's syntax tree, from its JSON dump.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::{Error, Result};
use crate::lang::types::{Type, TypeKind, TypeNames};

/// Clang's names for the kinds of node that matter here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Kind {
    FunctionDecl,
    ParmVarDecl,
    VarDecl,
    FieldDecl,
    RecordDecl,
    TypedefDecl,
    EnumDecl,
    EnumConstantDecl,
    OpenCLKernelAttr,
    PackedAttr,
    AlignedAttr,
    CompoundStmt,
    DeclStmt,
    IfStmt,
    ForStmt,
    WhileStmt,
    DoStmt,
    SwitchStmt,
    CaseStmt,
    DefaultStmt,
    LabelStmt,
    GotoStmt,
    BreakStmt,
    ContinueStmt,
    ReturnStmt,
    NullStmt,
    AttributedStmt,
    GCCAsmStmt,
    #[serde(alias = "ImplicitCastExpr", alias = "CStyleCastExpr")]
    Cast,
    ParenExpr,
    DeclRefExpr,
    MemberExpr,
    ExtVectorElementExpr,
    ArraySubscriptExpr,
    CallExpr,
    UnaryOperator,
    BinaryOperator,
    CompoundAssignOperator,
    #[serde(alias = "BinaryConditionalOperator")]
    ConditionalOperator,
    InitListExpr,
    CompoundLiteralExpr,
    StmtExpr,
    /// A literal, a `sizeof`, or one of the driver's macros.
    #[serde(
        alias = "IntegerLiteral",
        alias = "FloatingLiteral",
        alias = "CharacterLiteral",
        alias = "StringLiteral",
        alias = "CXXBoolLiteralExpr",
        alias = "ConstantExpr",
        alias = "ImplicitValueInitExpr",
        alias = "UnaryExprOrTypeTraitExpr"
    )]
    Constant,
    /// A part of a `for` that was left out.
    #[default]
    Absent,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u64);

#[derive(Debug)]
pub struct Node {
    pub id: NodeId,
    pub kind: Kind,
    /// In bytes of the text. Empty for what is not written there.
    pub range: Range<usize>,
    /// Where a declaration's name is.
    pub name_at: usize,
    pub data_type: Rc<Type>,
    /// As it is written, with the names of typedefs.
    pub type_name: String,
    /// Of a declaration, a member or a label, or of what is referred to.
    pub name: String,
    /// The same for all declarations of one function.
    pub symbol: String,
    /// The operator, or the kind of cast.
    pub operation: String,
    /// The declaration or label that it refers to.
    pub target: NodeId,
    /// The type in which a compound assignment is computed.
    pub computed_type: Option<Rc<Type>>,
    pub is_implicit: bool,
    pub is_postfix: bool,
    pub has_initializer: bool,
    /// It names a member that may lie at any address.
    pub is_packed_member: bool,
    pub children: Vec<Node>,
}

impl Node {
    /// Itself and all below it, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|node| pending.extend(node.children.iter().rev())))
    }

    pub fn is(&self, kind: Kind, operation: &str) -> bool {
        self.kind == kind && self.operation == operation
    }

    pub fn without_parentheses(&self) -> &Self {
        if self.kind == Kind::ParenExpr { self.children[0].without_parentheses() } else { self }
    }

    /// Without parentheses, and without the conversions that the compiler has added.
    pub fn as_written(&self) -> &Self {
        if self.kind == Kind::ParenExpr || self.is_implicit { self.children[0].as_written() } else { self }
    }

    /// The array that a pointer has been made from.
    pub fn decayed_array(&self) -> Option<&Self> {
        match self.without_parentheses() {
            cast if cast.is(Kind::Cast, "ArrayToPointerDecay") => Some(cast.children[0].without_parentheses()),
            _ => None,
        }
    }

    pub fn initializer(&self) -> Option<&Self> {
        self.children.first().filter(|_| self.has_initializer)
    }

    pub fn parameters(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(|child| child.kind == Kind::ParmVarDecl)
    }

    pub fn body(&self) -> Option<&Self> {
        self.children.iter().find(|child| child.kind == Kind::CompoundStmt)
    }

    /// The function that a call names.
    pub fn callee(&self) -> Option<&Self> {
        (self.kind == Kind::CallExpr).then(|| self.children[0].as_written())
    }

    /// What an assignment, `++` or `--` changes.
    pub fn assigned(&self) -> Option<&Self> {
        let assigns = self.kind == Kind::CompoundAssignOperator
            || self.is(Kind::BinaryOperator, "=")
            || (self.kind == Kind::UnaryOperator && matches!(self.operation.as_str(), "++" | "--"));
        assigns.then(|| self.children[0].without_parentheses())
    }

    /// The pointer or vector of a subscript, and the index, which C allows in either order.
    pub fn subscript(&self) -> [&Self; 2] {
        let [first, second] = [&self.children[0], &self.children[1]];
        if second.data_type.pointee().is_some() { [second, first] } else { [first, second] }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RawLocation {
    offset: Option<usize>,
    tok_len: usize,
    included_from: Option<IgnoredAny>,
    expansion_loc: Option<Box<RawLocation>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawRange {
    begin: RawLocation,
    end: RawLocation,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RawType {
    qual_type: String,
    desugared_qual_type: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RawNode {
    id: String,
    kind: Kind,
    loc: RawLocation,
    range: RawRange,
    #[serde(rename = "type")]
    data_type: RawType,
    compute_result_type: Option<RawType>,
    name: String,
    mangled_name: String,
    #[serde(alias = "castKind", alias = "tagUsed")]
    opcode: String,
    #[serde(alias = "ownedTagDecl")]
    referenced_decl: Option<Box<RawNode>>,
    #[serde(alias = "declId")]
    target_label_decl_id: String,
    referenced_member_decl: String,
    init: Option<IgnoredAny>,
    is_postfix: bool,
    #[serde(alias = "array_filler")]
    inner: Vec<RawNode>,
}

fn node_id(text: &str) -> NodeId {
    NodeId(u64::from_str_radix(text.trim_start_matches("0x"), 16).unwrap_or(0))
}

struct Reader<'a> {
    text: &'a str,
    /// So many bytes came before the text.
    prelude: usize,
    names: TypeNames,
    records: HashMap<NodeId, Type>,
    /// The members of structs that are not packed. Clang lists no struct that is defined in a cast, as packed ones often are.
    aligned_members: HashSet<NodeId>,
    parsed: HashMap<String, Rc<Type>>,
}

impl Reader<'_> {
    /// Of a token in the text.
    fn token(&self, location: &RawLocation) -> Option<Range<usize>> {
        let location = location.expansion_loc.as_deref().unwrap_or(location);
        let start = location.offset.filter(|_| location.included_from.is_none())?.checked_sub(self.prelude)?;
        Some(start..start + location.tok_len).filter(|range| self.text.get(range.clone()).is_some())
    }

    fn data_type(&mut self, raw: &RawType) -> Rc<Type> {
        let text = raw.desugared_qual_type.as_ref().unwrap_or(&raw.qual_type);
        self.parsed.entry(text.clone()).or_insert_with(|| Rc::new(self.names.parse(text))).clone()
    }

    fn name_type(&mut self, name: String, data_type: Type) {
        self.names.0.insert(name, data_type);
        self.parsed.clear();
    }

    fn declare(&mut self, node: &Node) {
        let has = |kind| node.walk().any(|inner| inner.kind == kind);
        match node.kind {
            Kind::RecordDecl if has(Kind::FieldDecl) => {
                let fields = node.children.iter().filter(|child| child.kind == Kind::FieldDecl);
                if !has(Kind::PackedAttr) {
                    self.aligned_members.extend(fields.clone().map(|field| field.id));
                }
                let members = fields.map(|field| (field.name.clone(), (*field.data_type).clone())).collect();
                let record = match has(Kind::AlignedAttr) {
                    true => Type::default(),
                    false => Type::record(members, node.operation == "union", has(Kind::PackedAttr)),
                };
                self.records.insert(node.id, record.clone());
                self.name_type(format!("{} {}", node.operation, node.name), record);
            }
            Kind::TypedefDecl => {
                let own_record = node.children.first().and_then(|first| self.records.get(&first.target)).cloned();
                let named = Some((*node.data_type).clone()).filter(|named| named.kind != TypeKind::Other);
                let named = own_record.or(named).unwrap_or_else(|| self.names.parse(&node.type_name));
                self.name_type(node.name.clone(), named);
            }
            _ => {}
        }
    }

    fn node(&mut self, raw: RawNode) -> Node {
        let ends = self.token(&raw.range.begin).zip(self.token(&raw.range.end));
        let mut range = ends.clone().map_or(0..0, |(first, last)| first.start..last.end);
        let is_macro = ends.is_some_and(|(first, last)| first == last) && raw.range.begin.expansion_loc.is_some();
        let is_constant =
            raw.kind == Kind::Constant || (is_macro && raw.kind != Kind::Other && !raw.data_type.qual_type.is_empty());
        let children: Vec<Node> =
            raw.inner.into_iter().filter(|_| !is_constant).map(|child| self.node(child)).collect();
        // Clang ends `(float4)(x)` before its last bracket, and so also whatever ends with that.
        let written = children.iter().filter(|child| !child.range.is_empty() && child.kind != Kind::Other);
        range.end = written.map(|child| child.range.end).filter(|_| !range.is_empty()).fold(range.end, usize::max);
        if raw.opcode == "VectorSplat" {
            let count = |bracket| self.text[range.clone()].matches(bracket).count();
            let missing = count('(').saturating_sub(count(')'));
            let closing = self.text[range.end..].match_indices(')').take(missing).last();
            range.end += closing.map_or(0, |(at, _)| at + 1);
        }
        let referenced = raw.referenced_decl.unwrap_or_default();
        let kind = if is_constant || referenced.kind == Kind::EnumConstantDecl { Kind::Constant } else { raw.kind };
        let is_packed_member = kind == Kind::MemberExpr
            && (!self.aligned_members.contains(&node_id(&raw.referenced_member_decl))
                || children[0].without_parentheses().is_packed_member);
        let node = Node {
            id: node_id(&raw.id),
            kind,
            name_at: self.token(&raw.loc).map_or(0, |token| token.start),
            data_type: self.data_type(&raw.data_type),
            computed_type: raw.compute_result_type.map(|computed| self.data_type(&computed)),
            type_name: raw.data_type.qual_type,
            name: if raw.name.is_empty() { referenced.name } else { raw.name },
            symbol: raw.mangled_name,
            operation: raw.opcode,
            target: node_id(if referenced.id.is_empty() { &raw.target_label_decl_id } else { &referenced.id }),
            is_implicit: kind == Kind::Cast && children.first().is_some_and(|operand| operand.range == range),
            is_postfix: raw.is_postfix,
            has_initializer: raw.init.is_some(),
            is_packed_member,
            range,
            children,
        };
        self.declare(&node);
        node
    }
}

/// The declarations of `text`, before which Clang was given so many bytes of `prelude`.
pub(super) fn read(json: &[u8], text: &str, prelude: usize) -> Result<Vec<Node>> {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    deserializer.disable_recursion_limit();
    let unit = RawNode::deserialize(&mut deserializer)
        .map_err(|cause| Error::system(format!("Clang's syntax tree cannot be read: {cause}")))?;
    let mut reader = Reader {
        text,
        prelude,
        names: TypeNames::default(),
        records: HashMap::new(),
        aligned_members: HashSet::new(),
        parsed: HashMap::new(),
    };
    Ok(unit.inner.into_iter().map(|raw| reader.node(raw)).filter(|node| node.name_at > 0).collect())
}
