//! The syntax tree of a kernel, in the same form from every version of Clang.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use serde::Deserialize;

use crate::lang::Type;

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
    #[serde(alias = "DeviceKernelAttr")]
    OpenCLKernelAttr,
    PackedAttr,
    AlignedAttr,
    /// `#pragma pack`.
    MaxFieldAlignmentAttr,
    /// Any other attribute.
    Attribute,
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
    /// One of Clang's pure operations on its children, such as `__builtin_shufflevector`.
    #[serde(alias = "AsTypeExpr", alias = "ConvertVectorExpr", alias = "ShuffleVectorExpr")]
    VectorBuiltin,
    /// A literal, a `sizeof`, or one of the driver's macros.
    #[serde(
        alias = "IntegerLiteral",
        alias = "FloatingLiteral",
        alias = "CharacterLiteral",
        alias = "StringLiteral",
        alias = "CXXBoolLiteralExpr",
        alias = "ConstantExpr",
        alias = "ImplicitValueInitExpr",
        alias = "UnaryExprOrTypeTraitExpr",
        alias = "OffsetOfExpr",
        alias = "PredefinedExpr"
    )]
    Constant,
    /// A part of a `for` that was left out, or one of the two copies of `a` in `a ?: b`.
    #[default]
    #[serde(alias = "OpaqueValueExpr")]
    Absent,
    /// Code of a kind that is not known here. The node's `name` is Clang's name for the kind.
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u64);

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
    /// The name that is declared or referred to, or the selector of a vector's lanes.
    pub name: String,
    /// The same for all declarations of one function.
    pub symbol: String,
    /// The operator, or the kind of cast.
    pub operation: String,
    /// The declaration or label that it refers to.
    pub target: NodeId,
    /// The type in which a compound assignment is computed.
    pub computed_type: Option<Rc<Type>>,
    /// The value of an integer or character literal, a constant of an enum, or the label of a `case`.
    pub value: Option<i128>,
    /// The type follows from a function or macro that only the driver knows, so `data_type` is `Other`.
    pub has_guessed_type: bool,
    pub is_static: bool,
    pub is_implicit: bool,
    pub is_postfix: bool,
    pub has_initializer: bool,
    /// It names a member that may lie at any address.
    pub is_packed_member: bool,
    pub children: Vec<Node>,
}

/// Without recursion, since a tree can be thousands of levels deep.
impl Drop for Node {
    fn drop(&mut self) {
        let mut pending = std::mem::take(&mut self.children);
        while let Some(mut node) = pending.pop() {
            pending.append(&mut node.children);
        }
    }
}

impl Node {
    /// Itself and all below it, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|node| pending.extend(node.children.iter().rev())))
    }

    /// Those that are in the text, in its order and each once.
    pub fn written_children(&self) -> Vec<&Self> {
        // Designated initialisers are not in the order of the text, and `a ?: b` has its first operand three times.
        let mut children: Vec<&Self> = self.children.iter().filter(|child| !child.range.is_empty()).collect();
        children.sort_by_key(|child| child.range.start);
        children.dedup_by(|later, earlier| later.range.start < earlier.range.end);
        children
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

/// The text of `range`, with new text for some of its parts, which are in order. `keep` gives the text between them.
pub fn splice<'a>(
    range: Range<usize>,
    parts: impl IntoIterator<Item = (Range<usize>, String)>,
    keep: impl Fn(Range<usize>) -> Cow<'a, str>,
) -> String {
    let mut text = String::new();
    let mut copied = range.start;
    for (part, new) in parts {
        text.extend([&keep(copied..part.start.max(copied)), &new[..]]);
        copied = part.end.max(copied);
    }
    text + &keep(copied..range.end.max(copied))
}
