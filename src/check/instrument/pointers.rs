//! Tells the device which regions there are, and which one each pointer must stay in.

use super::SiteKind;
use super::functions::with_return_type;
use super::origins::{Base, Origin};
use super::printer::Instrumenter;
use super::sites::MEMORY_CHECKS;
use crate::lang::{Kind, Node, NodeId, Numeric, Space, TypeKind};

/// In place of a region's number, for a pointer that is held to the nearest.
const NEAREST: &str = "-1";
/// The last parameter of a function that returns pointers to several regions.
pub(super) const RETURNED_REGION: &str = "clscope_returned_region";

fn outcome(node: &Node) -> String {
    format!("clscope_outcome_{}_{}", node.range.start, node.range.end)
}

/// How the device is to check a pointer.
pub(super) struct Checked {
    /// An expression for the region's number.
    pub region: String,
    /// The pointer is declared generic.
    is_generic: bool,
    /// The address space that it really leads to. Generic if that is known only at run time.
    pub space: Space,
}

impl Checked {
    /// An expression for the pointer that is safe to use.
    pub fn pointer(
        &self,
        target: Option<&str>,
        site: &str,
        kind: &str,
        lanes: usize,
        bytes: &str,
        pointer: &str,
    ) -> String {
        let opening = target.map_or("CLSCOPE_POINTER(".to_owned(), |target| format!("CLSCOPE_POINTER_TO({target}, "));
        let hook = match self.space {
            Space::Generic => "clscope_generic_access, ".to_owned(),
            space if self.is_generic => format!("clscope_access, ({} const volatile void *)", space.keyword()),
            _ => "clscope_access, ".to_owned(),
        };
        format!("{opening}{site}, {}, {kind}, {lanes}, {bytes}, {hook}, ({pointer}))", self.region)
    }
}

impl<'a> Instrumenter<'a> {
    /// For the `access` through a pointer into `declared` memory. `None` if it cannot be checked, which is recorded.
    pub(super) fn checked(&mut self, access: &Node, declared: Space, base: Base) -> Option<Checked> {
        let origin = self.origins.of(&self.facts, base);
        let space = Some(declared).filter(|space| *space != Space::Generic).or(origin.space()).unwrap_or(declared);
        let reason = match origin {
            Origin::Literal => "the pointer may lead to a literal",
            _ if space != Space::Generic && !self.region_spaces.contains(&space) => {
                "the pointer leads to no known memory"
            }
            _ => {
                self.features.has_generic_pointers |= space == Space::Generic;
                return Some(Checked { region: self.region(base), is_generic: declared == Space::Generic, space });
            }
        };
        self.skip(access, MEMORY_CHECKS, reason);
        None
    }

    /// The variable that holds the region of a pointer variable, if it needs one.
    pub(super) fn tag(&self, variable: NodeId) -> Option<String> {
        let declaration = self.facts.variables.get(&variable)?;
        self.origins.is_tagged(&self.facts, variable).then(|| format!("clscope_region_of_{}", declaration.name_at))
    }

    /// Declares the variable in which a call leaves the region of its result, or `?:` the side that it has taken.
    pub(super) fn declare_outcome(&mut self, node: &Node) -> String {
        let name = outcome(node);
        self.function.prologue += &format!("int {name} = -1; ");
        name
    }

    /// True for a `?:` between pointers to different regions.
    pub(super) fn chooses_region(&self, node: &Node) -> bool {
        node.kind == Kind::ConditionalOperator
            && node.children.len() == 3
            && node.data_type.pointee().is_some()
            && !self.facts.is_constant(node)
            && matches!(self.origins.of(&self.facts, Base::Choice(node)), Origin::AnyRegion(_))
    }

    pub(super) fn region_choice(&mut self, node: &'a Node) -> String {
        let outcome = self.declare_outcome(node);
        let [condition, one, other] = [0, 1, 2].map(|index| self.expression(&node.children[index]));
        format!("(({outcome} = !!({condition})) ? ({one}) : ({other}))")
    }

    /// An expression with no side effects for the number of a pointer's region. It holds once the pointer is evaluated.
    fn region(&self, base: Base) -> String {
        match (self.origins.of(&self.facts, base), base) {
            (Origin::Region(index, _), _) => index.to_string(),
            (_, Base::Pointer(variable)) if let Some(tag) = self.tag(variable) => tag,
            (Origin::AnyRegion(_), Base::Result(call, _)) => outcome(call),
            (_, Base::Choice(choice)) if self.chooses_region(choice) => {
                let [one, other] = [1, 2].map(|index| self.region_of_value(&choice.children[index]));
                format!("({} ? {one} : {other})", outcome(choice))
            }
            _ => NEAREST.to_owned(),
        }
    }

    pub(super) fn region_of_value(&self, pointer: &Node) -> String {
        self.region(self.origins.base(&self.facts, pointer))
    }

    /// The text of a `value` that is returned, which also tells the caller its region if that is needed.
    pub(super) fn returned(&mut self, value: &'a Node) -> String {
        let text = self.expression(value);
        // Clang may not know the type of a value that comes from one of the driver's functions.
        let declared = || Numeric::named(with_return_type(self.facts.functions[self.function.index], "").trim());
        if let Some(numeric) =
            value.data_type.numeric().or_else(declared).filter(|_| self.is_debug() && self.has_steps())
        {
            let site = self.site(value, SiteKind::Result(TypeKind::Number(numeric).into()));
            return format!("CLSCOPE_RESULT({site}, ({numeric})({text}))");
        }
        if !self.origins.returns_region(&self.facts, self.function.index) {
            return text;
        }
        let result = with_return_type(self.facts.functions[self.function.index], "clscope_tagged");
        let region = self.region_of_value(value);
        format!("({{ {result} = ({text}); *{RETURNED_REGION} = {region}; clscope_tagged; }})")
    }

    /// Wraps `text`, which gives `variable` the `value`, so that it also sets the variable's tag.
    pub(super) fn tagged(&self, variable: NodeId, value: &Node, text: String) -> String {
        let Some(tag) = self.tag(variable) else { return text };
        let (name, region) = (&self.facts.variables[&variable].name, self.region_of_value(value));
        format!("({{ __typeof__((void)0, {name}) clscope_tagged = ({text}); {tag} = {region}; clscope_tagged; }})")
    }

    /// An expression that tells the device where a variable is, if it is a region. `node` declares it or names it.
    pub(super) fn variable_region(&self, id: NodeId, node: &Node) -> Option<String> {
        let region = self.origins.regions.get(&id)?;
        Some(format!("CLSCOPE_VARIABLE({}, {region}, {})", node.data_type.space.keyword(), node.name))
    }
}
