//! Loads and stores: of memory that pointers lead to, of arrays, and of private variables.

use super::facts::root_variable;
use super::printer::Instrumenter;
use crate::check::instrument::{Mode, SiteKind};
use crate::lang::{Kind, Node, Numeric, Space, Type, TypeKind};

/// An lvalue as something that has an address, and the lanes or packed members that are then chosen from it.
struct Lvalue<'a> {
    /// The node that has the address, or else the pointer before an arrow.
    base: &'a Node,
    is_pointer: bool,
    text: String,
    selectors: String,
    /// Absent for all.
    lanes: Option<Vec<usize>>,
}

impl Lvalue<'_> {
    fn data_type(&self) -> &Type {
        self.base.data_type.pointee().filter(|_| self.is_pointer).unwrap_or(&self.base.data_type)
    }

    /// As `races.h` takes them. The unused fourth lane of a vector of three is left out.
    fn lane_code(&self, is_always_split: bool) -> usize {
        let Some(numeric) = self.data_type().numeric() else { return 0 };
        let all = (is_always_split && numeric.lanes > 1).then(|| (0..numeric.lanes).collect());
        let mask = |lanes: Vec<usize>| {
            lanes.iter().filter(|lane| **lane < numeric.lanes).fold(0, |mask, lane| mask | 1 << lane)
        };
        self.lanes.clone().or(all).map_or(0, |lanes| numeric.bytes << 16 | mask(lanes))
    }
}

/// The lanes that a selector such as `xy`, `s0a` or `hi` takes from these.
fn select(lanes: &[usize], selector: &str) -> Vec<usize> {
    let count = lanes.len().next_power_of_two();
    let indices: Vec<usize> = match selector {
        "lo" => (0..count / 2).collect(),
        "hi" => (count / 2..count).collect(),
        "even" => (0..count).step_by(2).collect(),
        "odd" => (1..count).step_by(2).collect(),
        _ if let Some(digits) = selector.strip_prefix(['s', 'S']) => {
            digits.chars().filter_map(|digit| Some(digit.to_digit(16)? as usize)).collect()
        }
        _ => selector.chars().filter_map(|letter| "xyzw".find(letter).or("rgba".find(letter))).collect(),
    };
    indices.into_iter().filter_map(|index| lanes.get(index).copied()).collect()
}

/// How `guard.h` is to check a pointer.
pub(super) struct Checked {
    /// Negative for the nearest.
    region: i64,
    /// For a generic pointer, to its real address space.
    cast: String,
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
        format!("{opening}{site}, {}, {kind}, {lanes}, {bytes}, {}, ({pointer}))", self.region, self.cast)
    }
}

impl<'a> Instrumenter<'a> {
    /// Absent if accesses through such a pointer are left alone.
    pub(super) fn checked(&mut self, space: Space, origin: Option<(usize, Space)>) -> Option<Checked> {
        let cast = |real: Space| {
            if space == Space::Generic { format!("({} const volatile void *)", real.keyword()) } else { String::new() }
        };
        match (origin, space) {
            (Some((region, real)), _) => Some(Checked { region: region as i64, cast: cast(real), space: real }),
            (None, Space::Global) if self.has_global_variables => None,
            (None, Space::Global | Space::Local) => Some(Checked { region: -1, cast: String::new(), space }),
            (None, Space::Generic) => {
                self.limits.misses_local_stores = true;
                None
            }
            (None, Space::Private | Space::Constant) => None,
        }
    }

    /// The text of an lvalue that is accessed, with each index into an array checked.
    fn with_checked_indices(&mut self, node: &'a Node) -> String {
        match node.kind {
            Kind::ParenExpr => self.with_children(node, Self::with_checked_indices),
            Kind::MemberExpr if node.children[0].data_type.pointee().is_none() => {
                self.with_children(node, Self::with_checked_indices)
            }
            Kind::ArraySubscriptExpr => {
                let [pointer, index] = node.subscript();
                let Some(array) = pointer.decayed_array() else {
                    return format!("({})[{}]", self.expression(pointer), self.index_of_pointer(node, pointer, index));
                };
                let base = self.with_checked_indices(array);
                let index_text = self.expression(index);
                match self.extent(array).filter(|count| !index_text.parse().is_ok_and(|index: usize| index < *count)) {
                    Some(count) => {
                        let site = self.site_at(node.range.start, self.original(array), SiteKind::Check);
                        format!("({base})[clscope_index(clscope, {site}, 0, {count}, ({index_text}))]")
                    }
                    None => format!("({base})[{index_text}]"),
                }
            }
            _ => self.expression(node),
        }
    }

    /// Absent for an array in a buffer, where the last member of a struct may go on beyond its stated length.
    fn extent(&self, array: &Node) -> Option<usize> {
        let TypeKind::Array(_, count) = array.data_type.kind else { return None };
        // `tile[0][i]` is a way to walk through all the rows.
        let rows = Some(array)
            .filter(|row| row.kind == Kind::ArraySubscriptExpr && self.original(row.subscript()[1]) == "0")
            .map(|row| self.extent(row.subscript()[0].decayed_array()?));
        let is_in_buffer = root_variable(array).is_none() && array.data_type.space != Space::Private;
        Some(count * rows.unwrap_or(Some(1))?).filter(|_| !is_in_buffer)
    }

    fn lvalue(&mut self, node: &'a Node) -> Lvalue<'a> {
        let node = node.without_parentheses();
        let whole = match node.kind {
            Kind::ExtVectorElementExpr => Some(&node.children[0]),
            Kind::ArraySubscriptExpr => Some(node.subscript()[0]).filter(|whole| whole.data_type.pointee().is_none()),
            // A pointer to a packed member would claim an alignment that it does not have.
            Kind::MemberExpr if node.is_packed_member => Some(&node.children[0]),
            _ => None,
        };
        let new = |base, is_pointer, text| Lvalue { base, is_pointer, text, selectors: String::new(), lanes: None };
        let mut lvalue = match whole {
            None => return new(node, false, self.with_checked_indices(node)),
            Some(pointer) if pointer.data_type.pointee().is_some() => {
                new(pointer, true, format!("(*({}))", self.expression(pointer)))
            }
            Some(whole) => self.lvalue(whole),
        };
        if node.kind == Kind::ArraySubscriptExpr {
            lvalue.selectors += &format!("[{}]", self.expression(node.subscript()[1]));
            return lvalue;
        }
        let selector = self.original(node).rsplit(['.', '>']).next().unwrap_or_default().trim();
        lvalue.selectors += &format!(".{selector}");
        if let Some(Numeric { lanes: count, .. }) = lvalue.data_type().numeric() {
            lvalue.lanes = Some(select(&lvalue.lanes.unwrap_or_else(|| (0..count).collect()), selector));
        }
        lvalue
    }

    /// Absent for a private variable, and for whatever else needs no more than its indices checked.
    fn checked_lvalue(&mut self, lvalue: &Lvalue) -> Option<Checked> {
        let space = lvalue.data_type().space;
        let is_variable = !lvalue.is_pointer && root_variable(lvalue.base).is_some();
        let is_followed = space == Space::Local && self.request.mode != Mode::Guards;
        if (is_variable && !is_followed) || lvalue.base.kind == Kind::CompoundLiteralExpr {
            return None;
        }
        let origin = if lvalue.is_pointer {
            self.origins.region_of_pointer(lvalue.base)
        } else {
            self.origins.region_of_lvalue(lvalue.base)
        };
        self.checked(space, origin)
    }

    /// A statement that reports if the variable that `clscope_at` points into has not been set there.
    fn require_set(&mut self, node: &'a Node, lvalue: &Lvalue) -> Option<String> {
        let (name, tracked) = self.tracked(node).filter(|(_, tracked)| tracked.words.is_some())?;
        let site = self.site(node, SiteKind::Value(tracked.index));
        Some(format!(
            "clscope_require_bits(clscope, {site}, {}, CLSCOPE_OFFSET({name}, clscope_at), {}, sizeof(*clscope_at), {}); ",
            tracked.bits(),
            lvalue.lane_code(true),
            lvalue.lanes.is_none()
        ))
    }

    fn access_site(&mut self, node: &Node, lvalue: &Lvalue, checked: &Checked, is_store: bool) -> String {
        self.site(
            node,
            SiteKind::Access { data_type: Type { space: checked.space, ..lvalue.data_type().clone() }, is_store },
        )
    }

    pub(super) fn load(&mut self, node: &'a Node) -> String {
        let lvalue = self.lvalue(node);
        let Lvalue { text, selectors, .. } = &lvalue;
        if let Some(checked) = self.checked_lvalue(&lvalue) {
            let site = self.access_site(node, &lvalue, &checked, false);
            let pointer = checked.pointer(
                None,
                &site,
                "CLSCOPE_READ",
                lvalue.lane_code(false),
                "sizeof(*clscope_p)",
                &format!("&{text}"),
            );
            return format!("((*{pointer}){selectors})");
        }
        match self.require_set(node, &lvalue) {
            Some(check) => format!("((*({{ __auto_type clscope_at = &{text}; {check}clscope_at; }})){selectors})"),
            None if selectors.is_empty() && node.kind == Kind::DeclRefExpr => text.clone(),
            None => format!("({text}{selectors})"),
        }
    }

    /// Also for `+=`, `++` and the like.
    pub(super) fn assignment(&mut self, node: &'a Node) -> String {
        let assigned = &node.children[0];
        let also_reads = node.operation != "=";
        let lvalue = self.lvalue(assigned);
        let Lvalue { text, selectors, .. } = &lvalue;
        let lanes = lvalue.lane_code(false);
        // Each assignment has its own names, since its right side may hold another.
        let number = self.fresh_number();
        let [at, target] = [format!("clscope_at_{number}"), format!("clscope_target_{number}")];
        let through_pointer = format!("(*{at}){selectors}");

        if let Some(checked) = self.checked_lvalue(&lvalue) {
            let site = self.access_site(assigned, &lvalue, &checked, true);
            let kind = if also_reads { "CLSCOPE_READ | CLSCOPE_WRITE" } else { "CLSCOPE_WRITE" };
            let pointer = checked.pointer(Some(&target), &site, kind, lanes, "sizeof(*clscope_p)", &format!("&{text}"));
            let operation = self.operation(node, &through_pointer);
            let stored = if node.is_postfix { &through_pointer } else { "clscope_new" };
            let report =
                if self.is_debug() { self.stored(&site, &target, stored, &assigned.data_type) } else { String::new() };
            return format!(
                "({{ clscope_target {target}; __auto_type {at} = {pointer}; __auto_type clscope_new = ({operation}); {report}clscope_new; }})"
            );
        }
        let Some((name, tracked)) = self.tracked(assigned) else {
            return match self.is_debug() && also_reads {
                true => format!("({{ __auto_type {at} = &{text}; {}; }})", self.operation(node, &through_pointer)),
                false => format!("({})", self.operation(node, &format!("{text}{selectors}"))),
            };
        };
        let check = if also_reads { self.require_set(assigned, &lvalue).unwrap_or_default() } else { String::new() };
        let operation = self.operation(node, &through_pointer);
        let mark = tracked.words.map(|_| {
            format!("clscope_set_bits({}, CLSCOPE_OFFSET({name}, {at}), {lanes}, sizeof(*{at})); ", tracked.bits())
        });
        format!(
            "({{ __auto_type {at} = &{text}; {}__auto_type clscope_new = ({operation}); {}CLSCOPE_VALUE({}, {name}, {lanes}, {at}); clscope_new; }})",
            check.replace("clscope_at", &at),
            mark.unwrap_or_default(),
            self.site(assigned, SiteKind::Value(tracked.index))
        )
    }

    /// A statement that reports the `value` that has been stored.
    pub(super) fn stored(&self, site: &str, target: &str, value: &str, data_type: &Type) -> String {
        let magnitude = if super::arithmetic::is_real(data_type) { "clscope_magnitude(clscope_kept)" } else { "0" };
        format!(
            "{{ __auto_type clscope_kept = ((void)0, {value}); CLSCOPE_STORED({site}, {target}, clscope_kept, {magnitude}); }} "
        )
    }
}

#[cfg(test)]
mod tests {
    use super::select;

    #[test]
    fn selectors_choose_their_lanes() {
        let lanes: Vec<usize> = (0..16).collect();
        assert_eq!(select(&lanes, "s0aF"), [0, 10, 15]);
        assert_eq!(select(&select(&select(&lanes, "hi"), "odd"), "wx"), [15, 9]);
        assert_eq!(select(&lanes[..3], "hi"), [2]);
    }
}
