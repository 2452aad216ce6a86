//! Decides which declarations of floats can become doubles.
//!
//! Declarations that share memory through pointers form one class. A class stays narrow if anything relies on its
//! layout: the host, a cast, a union, a `sizeof`, or a built-in function that takes only floats.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use crate::lang::{Kind, Node, NodeId, Numeric, Space, Type, TypeKind, tokens};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class<'a> {
    Narrow,
    Declared(NodeId),
    /// All members of one name.
    Member(&'a str),
    /// By the function's symbol.
    Parameter(&'a str, usize),
    Result(&'a str),
}

/// `float` or one of its vectors.
pub fn single(data_type: &Type) -> Option<Numeric> {
    data_type.numeric().filter(|numeric| numeric.float && numeric.bytes == 4)
}

pub fn doubled(numeric: Numeric) -> Numeric {
    Numeric { bytes: 8, ..numeric }
}

/// A type, and all that its pointers and arrays lead to.
fn layers(data_type: &Type) -> impl Iterator<Item = &Type> {
    std::iter::successors(Some(data_type), |outer| match &outer.kind {
        TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => Some(inner),
        _ => None,
    })
}

fn base(data_type: &Type) -> &Type {
    layers(data_type).last().unwrap_or(data_type)
}

fn is_shared_with_host(data_type: &Type) -> bool {
    layers(data_type).any(|layer| matches!(layer.space, Space::Global | Space::Constant))
}

fn is_kernel(function: &Node) -> bool {
    function.children.iter().any(|child| child.kind == Kind::OpenCLKernelAttr)
}

/// True for a built-in function that has a form for pointers to doubles too.
pub fn takes_either_pointer(name: &str) -> bool {
    let is_vector_access = |prefix| name.strip_prefix(prefix).is_some_and(|lanes| lanes.parse::<u8>().is_ok());
    is_vector_access("vload") || is_vector_access("vstore") || matches!(name, "sincos" | "fract" | "modf")
}

pub struct Storage<'a> {
    /// The forest of a union-find.
    parents: HashMap<Class<'a>, Class<'a>>,
    /// Each class that has a declaration, with the word there that names its type.
    declared: Vec<(Class<'a>, Range<usize>, Numeric)>,
    /// The symbol of each declaration of a function that the program defines.
    functions: HashMap<NodeId, &'a str>,
    wide: HashSet<Class<'a>>,
    pub has_global_variables: bool,
}

impl<'a> Storage<'a> {
    /// Local variables are widened only if they have at most `local_room` bytes.
    pub fn new(text: &'a str, declarations: &'a [Node], local_room: usize) -> Self {
        let nodes = || declarations.iter().flat_map(Node::walk);
        let variables = || nodes().filter(|node| node.kind == Kind::VarDecl);
        let in_space = |space| variables().filter(move |variable| variable.data_type.space == space);
        let defined: HashSet<&str> =
            declarations.iter().filter(|node| node.body().is_some()).map(|node| &node.symbol[..]).collect();
        let functions =
            declarations.iter().filter(|node| node.kind == Kind::FunctionDecl && defined.contains(&node.symbol[..]));
        let mut storage = Self {
            parents: HashMap::new(),
            declared: Vec::new(),
            functions: functions.map(|function| (function.id, &function.symbol[..])).collect(),
            wide: HashSet::new(),
            has_global_variables: in_space(Space::Global).next().is_some(),
        };
        let local_bytes: usize = in_space(Space::Local).filter_map(|variable| variable.data_type.bytes()).sum();
        let typedefs = nodes().filter(|node| node.kind == Kind::TypedefDecl);
        let typedefs: HashMap<&str, Numeric> =
            typedefs.filter_map(|node| Some((&node.name[..], single(&node.data_type)?))).collect();
        let sizes = nodes().filter(|node| node.kind == Kind::Constant).map(|node| &text[node.range.clone()]);
        let measured: HashSet<&str> =
            sizes.filter(|text| text.starts_with("sizeof")).flat_map(tokens).map(|token| token.text).collect();
        let mut first_declarators: HashMap<usize, Class> = HashMap::new();
        for node in nodes() {
            let class = match node.kind {
                Kind::VarDecl | Kind::ParmVarDecl => Class::Declared(node.id),
                Kind::FieldDecl => Class::Member(&node.name),
                Kind::FunctionDecl => Class::Result(&node.symbol),
                _ => continue,
            };
            let end = if node.name.is_empty() { node.range.end } else { node.name_at };
            let words = tokens(text.get(node.range.start..end).unwrap_or_default());
            let found = words.iter().find_map(|word| {
                let named = Numeric::named(word.text).filter(|numeric| numeric.float && numeric.bytes == 4);
                Some((
                    node.range.start + word.start..node.range.start + word.end(),
                    named.or(typedefs.get(word.text).copied())?,
                ))
            });
            let has_floats = node.kind == Kind::FunctionDecl || single(base(&node.data_type)).is_some();
            let Some((range, numeric)) = found.filter(|_| has_floats) else { continue };
            // The variables of one declaration share the word.
            let first = *first_declarators.entry(range.start).or_insert(class);
            storage.unite(class, first);
            storage.declared.push((class, range, numeric));
            let lacks_room =
                local_bytes >= local_room && layers(&node.data_type).any(|layer| layer.space == Space::Local);
            let is_static = node.kind == Kind::VarDecl && node.is_static;
            if is_shared_with_host(&node.data_type) || is_static || lacks_room || measured.contains(&node.name[..]) {
                storage.unite(class, Class::Narrow);
            }
        }
        for declaration in declarations {
            storage.follow(declaration);
        }
        storage.conclude();
        storage
    }

    fn root(&self, mut class: Class<'a>) -> Class<'a> {
        while let Some(parent) = self.parents.get(&class) {
            class = *parent;
        }
        class
    }

    fn unite(&mut self, one: Class<'a>, other: Class<'a>) {
        match [self.root(one), self.root(other)] {
            [one, other] if one == other => {}
            [Class::Narrow, child] | [child, Class::Narrow] => drop(self.parents.insert(child, Class::Narrow)),
            [child, parent] => drop(self.parents.insert(child, parent)),
        }
    }

    fn conclude(&mut self) {
        let declared: HashSet<Class> = self.declared.iter().map(|(class, ..)| *class).collect();
        let known: Vec<Class> = self.parents.iter().flat_map(|(child, parent)| [*child, *parent]).collect();
        // A type that is hidden in a typedef of a pointer or an array cannot be changed.
        for class in known.iter().filter(|class| !declared.contains(class) && !matches!(class, Class::Parameter(..))) {
            self.unite(*class, Class::Narrow);
        }
        self.wide = known.into_iter().chain(declared).filter(|class| self.root(*class) != Class::Narrow).collect();
    }

    /// Keeps the layout of a struct, and of those in it.
    fn keep_layout(&mut self, data_type: &'a Type) {
        let TypeKind::Record(record) = &base(data_type).kind else { return };
        for field in &record.fields {
            self.unite(Class::Member(&field.name), Class::Narrow);
            self.keep_layout(&field.data_type);
        }
    }

    /// A `value` that points to floats comes to be known as `class` too.
    fn share(&mut self, class: Class<'a>, value: &'a Node) {
        let is_pointer = value.data_type.pointee().is_some() && single(base(&value.data_type)).is_some();
        if is_pointer && !value.walk().next().is_some_and(|cast| cast.is(Kind::Cast, "NullToPointer")) {
            self.unite(class, self.class_of(value));
        }
    }

    fn follow(&mut self, declaration: &'a Node) {
        for (index, parameter) in declaration.parameters().enumerate() {
            let class = Class::Declared(parameter.id);
            self.unite(class, Class::Parameter(&declaration.symbol, index));
            let is_local = parameter.data_type.pointee().is_some_and(|pointee| pointee.space == Space::Local);
            if is_kernel(declaration) {
                self.keep_layout(&parameter.data_type);
            }
            if is_kernel(declaration) && !is_local {
                self.unite(class, Class::Narrow);
            }
        }
        for node in declaration.walk() {
            let is_union = matches!(&base(&node.data_type).kind, TypeKind::Record(record) if record.fields.iter().skip(1).any(|field| field.offset == 0));
            if is_union || is_shared_with_host(&node.data_type) {
                self.keep_layout(&node.data_type);
            }
            let children = &node.children;
            match node.kind {
                Kind::VarDecl if let Some(value) = node.initializer() => self.share(Class::Declared(node.id), value),
                Kind::ReturnStmt if let Some(value) = children.first() => {
                    self.share(Class::Result(&declaration.symbol), value)
                }
                Kind::BinaryOperator if node.operation != "," && children[0].data_type.pointee().is_some() => {
                    self.share(self.class_of(&children[0]), &children[1]);
                }
                Kind::ConditionalOperator => children[1..].iter().for_each(|arm| self.share(self.class_of(node), arm)),
                Kind::InitListExpr => children.iter().for_each(|element| self.share(Class::Narrow, element)),
                Kind::Cast if is_reinterpretation(node) => {
                    self.share(Class::Narrow, &children[0]);
                    self.keep_layout(&children[0].data_type);
                    self.keep_layout(&node.data_type);
                }
                Kind::CallExpr => {
                    for (index, argument) in children[1..].iter().enumerate() {
                        match self.called_by(node) {
                            Some(symbol) => self.share(Class::Parameter(symbol, index), argument),
                            None if node.callee().is_some_and(|callee| takes_either_pointer(&callee.name)) => {}
                            None => self.share(Class::Narrow, argument),
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// The symbol of the program's own function that a call names.
    pub fn called_by(&self, call: &Node) -> Option<&'a str> {
        self.functions.get(&call.callee()?.target).copied()
    }

    /// The class of an lvalue's memory, or of the memory that a pointer leads to.
    pub fn class_of(&self, node: &'a Node) -> Class<'a> {
        let children = &node.children;
        match node.kind {
            _ if is_shared_with_host(&node.data_type) => Class::Narrow,
            Kind::DeclRefExpr => Class::Declared(node.target),
            Kind::MemberExpr => Class::Member(&node.name),
            Kind::ArraySubscriptExpr => self.class_of(node.subscript()[0]),
            Kind::Cast if is_reinterpretation(node) => Class::Narrow,
            Kind::Cast
            | Kind::ParenExpr
            | Kind::UnaryOperator
            | Kind::ExtVectorElementExpr
            | Kind::CompoundAssignOperator => self.class_of(&children[0]),
            Kind::BinaryOperator => {
                let is_second = node.operation == "," || children[0].data_type.pointee().is_none();
                self.class_of(&children[usize::from(is_second)])
            }
            Kind::ConditionalOperator => self.class_of(&children[1]),
            Kind::CallExpr => self.called_by(node).map_or(Class::Narrow, Class::Result),
            _ => Class::Narrow,
        }
    }

    pub fn is_wide(&self, class: Class<'a>) -> bool {
        self.wide.contains(&class)
    }

    /// By its start, the end of each word that is to name another type, and that type.
    pub fn new_types(&self) -> BTreeMap<usize, (usize, Numeric)> {
        let wide = self.declared.iter().filter(|(class, ..)| self.is_wide(*class));
        wide.map(|(_, range, numeric)| (range.start, (range.end, doubled(*numeric)))).collect()
    }

    pub fn wide_local_parameters(&self, declarations: &'a [Node]) -> Vec<(String, usize)> {
        let of_kernel = |kernel: &'a Node| {
            let wide =
                kernel.parameters().enumerate().filter(|(_, parameter)| self.is_wide(Class::Declared(parameter.id)));
            wide.map(|(index, _)| (kernel.name.clone(), index))
        };
        declarations.iter().filter(|node| is_kernel(node)).flat_map(of_kernel).collect()
    }

    /// The variables whose values are rounded to floats whenever they are set.
    pub fn narrow_variables(&self, declarations: &'a [Node]) -> impl Iterator<Item = &'a Node> {
        declarations.iter().flat_map(Node::walk).filter(|node| {
            let holds_floats = single(node.data_type.element()).is_some() && !is_shared_with_host(&node.data_type);
            node.kind == Kind::VarDecl && holds_floats && !self.is_wide(Class::Declared(node.id))
        })
    }
}

/// True for a cast of a pointer that names a type, or that gives the memory another.
fn is_reinterpretation(cast: &Node) -> bool {
    let has_pointer = cast.data_type.pointee().is_some() || cast.operation == "PointerToIntegral";
    has_pointer && (!cast.is_implicit || cast.operation == "BitCast")
}
