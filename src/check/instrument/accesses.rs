//! Loads and stores: of memory that pointers lead to, of arrays, and of private variables.

use super::facts::root_variable;
use super::pointers::Checked;
use super::printer::Instrumenter;
use super::sites::{ELEMENT_SITES, MOST_SITES, SiteKind};
use crate::check::events::parts;
use crate::lang::{Kind, Node, Numeric, Space, Type, TypeKind};

/// In one function, the reads of arrays in loops for which the guards keep a register each.
const MOST_HOT_READS: usize = 8;

/// An lvalue as something that has an address, and the lanes or packed members that are then chosen from it.
struct Lvalue<'a> {
    /// The node that has the address, or else the pointer before an arrow.
    base: &'a Node,
    is_pointer: bool,
    text: String,
    selectors: String,
    /// The chosen lanes. `None` if all are.
    lanes: Option<Vec<usize>>,
}

impl Lvalue<'_> {
    fn data_type(&self) -> &Type {
        self.base.data_type.pointee().filter(|_| self.is_pointer).unwrap_or(&self.base.data_type)
    }

    /// The lanes, as `log.h` takes them. The unused fourth lane of a vector of three is left out.
    fn lane_code(&self, is_always_split: bool) -> usize {
        let Some(numeric) = self.data_type().numeric() else { return 0 };
        let all = (is_always_split && numeric.lanes > 1).then(|| (0..numeric.lanes).collect());
        let mask = |lanes: Vec<usize>| {
            lanes.iter().filter(|lane| **lane < numeric.lanes).fold(0, |mask, lane| mask | 1 << lane)
        };
        self.lanes.clone().or(all).map_or(0, |lanes| numeric.bytes << 16 | mask(lanes))
    }

    /// The bytes that `lanes` choose, as `uninitialised.h` takes them. 0 unless the type lies within one word of its bits.
    fn byte_mask(&self, lanes: usize) -> u32 {
        let is_aligned = matches!(self.data_type().kind, TypeKind::Number(_) | TypeKind::Bool | TypeKind::Pointer(_));
        let bytes = self.data_type().bytes().filter(|bytes| is_aligned && *bytes <= 32 && !self.is_in_packed_struct());
        bytes.map_or(0, |bytes| parts(lanes as i32, bytes).flatten().fold(0, |mask, byte| mask | 1 << byte))
    }

    fn is_in_packed_struct(&self) -> bool {
        self.base.walk().any(|node| node.is_packed_member)
    }

    /// How a read of it is described to the device.
    fn read_kind(&self) -> &'static str {
        let is_dense = self.data_type().numeric().is_some_and(|numeric| numeric.lanes != 3);
        if is_dense { "CLSCOPE_READ" } else { "CLSCOPE_READ | CLSCOPE_PADDED" }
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

/// True if an lvalue is reached through a pointer, and is not part of a variable or a literal.
pub(super) fn is_behind_pointer(lvalue: &Node) -> bool {
    let whole = match lvalue.kind {
        Kind::ArraySubscriptExpr => lvalue.subscript()[0],
        Kind::ParenExpr | Kind::MemberExpr | Kind::ExtVectorElementExpr => &lvalue.children[0],
        _ => return lvalue.is(Kind::UnaryOperator, "*"),
    };
    match whole.decayed_array() {
        Some(array) => is_behind_pointer(array),
        None => (lvalue.kind != Kind::ParenExpr && whole.data_type.pointee().is_some()) || is_behind_pointer(whole),
    }
}

impl<'a> Instrumenter<'a> {
    /// The text of an lvalue that is accessed, with each index into an array checked.
    pub(super) fn with_checked_indices(&mut self, node: &'a Node, is_store: bool) -> String {
        let inside = |this: &mut Self, child| this.with_checked_indices(child, is_store);
        match node.kind {
            Kind::ParenExpr => self.with_children(node, inside),
            Kind::MemberExpr if node.children[0].data_type.pointee().is_none() => self.with_children(node, inside),
            Kind::ArraySubscriptExpr => {
                let [pointer, index] = node.subscript();
                let Some(array) = pointer.decayed_array() else {
                    return format!("({})[{}]", self.expression(pointer), self.index_of_pointer(node, pointer, index));
                };
                let base = self.with_checked_indices(array, is_store);
                // The last member of a struct in a buffer may go on beyond its stated length. The pointer is checked.
                let is_in_buffer = is_behind_pointer(array) && array.data_type.space != Space::Private;
                let index = if is_in_buffer { self.expression(index) } else { self.index(array, index, is_store) };
                format!("({base})[{index}]")
            }
            _ => self.expression(node),
        }
    }

    /// The elements of an array or the lanes of a vector.
    fn extent(&self, array: &Node) -> Option<usize> {
        let count = match array.data_type.kind {
            TypeKind::Array(_, count) => count,
            _ => return Some(array.data_type.numeric()?.lanes),
        };
        // `tile[0][i]` is a way to walk through all the rows.
        let is_first_row = array.kind == Kind::ArraySubscriptExpr && self.original(array.subscript()[1]) == "0";
        let rows = is_first_row.then(|| array.subscript()[0].decayed_array()).flatten();
        Some(count * rows.map_or(Some(1), |rows| self.extent(rows))?)
    }

    /// The text of an `index` that is held to an array or a vector.
    fn index(&mut self, array: &Node, index: &'a Node, is_store: bool) -> String {
        let (text, extent) = (self.expression(index), self.extent(array));
        let range = self.trip_counts.ranges.of(&self.facts, index);
        if range.zip(extent).is_some_and(|([least, most], count)| least >= 0 && most < count as i128) {
            return text;
        }
        let name = self.original(array);
        let site = self.site_at(array.range.start, name, SiteKind::Index(extent.unwrap_or(0)));
        let is_narrow = index.data_type.numeric().is_some_and(|numeric| numeric.bytes <= 4);
        let is_hot = self.is_guards() && !is_store && !self.function.loops.is_empty() && !self.function.is_library;
        if let Some(count) = extent.filter(|_| is_hot && is_narrow && self.function.hot_reads < MOST_HOT_READS) {
            let number = self.features.hot_reads.len();
            self.function.hot_reads += 1;
            self.features.hot_reads.push(format!("apply({number}, {site}, {count})"));
            return format!("clscope_hot_index(clscope, {number}, {count}, ({text}))");
        }
        let count = extent.map_or(format!("sizeof({name}) / sizeof(({name})[0])"), |count| count.to_string());
        format!("clscope_index(clscope, {site}, {is_store}, {count}, ({text}))")
    }

    /// A subscript whose address is taken, so that the array does not escape through it, or a lane of a computed vector.
    pub(super) fn unaccessed_subscript(&mut self, node: &'a Node) -> String {
        let [whole, index] = node.subscript();
        let text = self.expression(whole.decayed_array().unwrap_or(whole));
        let is_vector = whole.data_type.pointee().is_none();
        format!("({text})[{}]", if is_vector { self.index(whole, index, false) } else { self.expression(index) })
    }

    fn lvalue(&mut self, node: &'a Node, is_store: bool) -> Lvalue<'a> {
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
            None => return new(node, false, format!("({})", self.with_checked_indices(node, is_store))),
            Some(pointer) if pointer.data_type.pointee().is_some() => {
                new(pointer, true, format!("(*({}))", self.expression(pointer)))
            }
            Some(whole) => self.lvalue(whole, is_store),
        };
        if node.kind == Kind::ArraySubscriptExpr {
            let [vector, index] = node.subscript();
            lvalue.selectors += &format!("[{}]", self.index(vector, index, is_store));
            return lvalue;
        }
        let selector = self.original(node).rsplit(['.', '>']).next().unwrap_or_default().trim();
        lvalue.selectors += &format!(".{selector}");
        if let Some(Numeric { lanes: count, .. }) = lvalue.data_type().numeric() {
            lvalue.lanes = Some(select(&lvalue.lanes.unwrap_or_else(|| (0..count).collect()), selector));
        }
        lvalue
    }

    /// How the address of `node` is checked. `None` for a variable that needs no more than its indices checked.
    fn checked_lvalue(&mut self, node: &Node, lvalue: &Lvalue) -> Option<Checked> {
        let space = lvalue.data_type().space;
        let is_region = root_variable(lvalue.base).is_some_and(|name| self.origins.regions.contains_key(&name.target));
        let is_shared = matches!(space, Space::Local | Space::Global) && !self.is_guards();
        let is_profiled = space == Space::Constant && is_region && self.request.mode == super::Mode::Profile;
        if !lvalue.is_pointer && !is_behind_pointer(lvalue.base) && !is_shared && !is_profiled {
            return None;
        }
        let base = if lvalue.is_pointer {
            self.origins.base(&self.facts, lvalue.base)
        } else {
            self.origins.base_of_lvalue(&self.facts, lvalue.base)
        };
        self.checked(node, space, base)
    }

    /// The guards' cheapest read: `p[i]`, where `p` is the start of a region and `i` has at most 32 bits.
    fn element(&mut self, node: &'a Node) -> Option<String> {
        let node = node.without_parentheses();
        if node.kind == Kind::ExtVectorElementExpr && node.children[0].data_type.pointee().is_none() {
            let vector = self.element(&node.children[0])?;
            return Some(format!("({})", self.spliced(node.range.clone(), [(node.children[0].range.clone(), vector)])));
        }
        let [pointer, index] = Some(node).filter(|node| node.kind == Kind::ArraySubscriptExpr)?.subscript();
        let numeric = index.data_type.numeric().filter(|numeric| numeric.bytes <= 4)?;
        let sites = &self.sites.sites;
        let has_room = sites.all.len() < ELEMENT_SITES && sites.region_count() <= MOST_SITES / ELEMENT_SITES;
        if !has_room || pointer.decayed_array().is_some() || !self.origins.is_region_start(pointer) {
            return None;
        }
        let checked =
            self.checked(node, pointer.data_type.pointee()?.space, self.origins.base(&self.facts, pointer))?;
        let data_type = Type { space: checked.space, ..(*node.data_type).clone() };
        let site = self.site(node, SiteKind::Access { data_type, is_store: false });
        let (pointer, index) = (self.expression(pointer), self.expression(index));
        let macro_name = if checked.space == Space::Global { "CLSCOPE_BUFFER_ELEMENT" } else { "CLSCOPE_ELEMENT" };
        Some(format!("(*{macro_name}({site}, {}, {}, ({pointer}), ({index})))", checked.region, numeric.signed))
    }

    /// A statement that reports if the variable that `clscope_at` points into has not been set there.
    fn require_set(&mut self, node: &'a Node, lvalue: &Lvalue) -> Option<String> {
        let (name, tracked) = self.tracked(node).filter(|(_, tracked)| tracked.words.is_some())?;
        let site = self.site(node, SiteKind::Value(tracked.index));
        let lanes = lvalue.lane_code(true);
        Some(format!(
            "clscope_require_bits(clscope, {site}, {}, {}, CLSCOPE_OFFSET({name}, clscope_at), {:#x}u, {lanes}, sizeof(*clscope_at)); ",
            tracked.index,
            tracked.bits(),
            lvalue.byte_mask(lanes),
        ))
    }

    fn access_site(&mut self, node: &Node, lvalue: &Lvalue, checked: &Checked, is_store: bool) -> String {
        self.site(
            node,
            SiteKind::Access { data_type: Type { space: checked.space, ..lvalue.data_type().clone() }, is_store },
        )
    }

    pub(super) fn load(&mut self, node: &'a Node) -> String {
        if let Some(text) = self.is_guards().then(|| self.element(node)).flatten() {
            return text;
        }
        let lvalue = self.lvalue(node, false);
        let Lvalue { text, selectors, .. } = &lvalue;
        if let Some(checked) = self.checked_lvalue(node, &lvalue) {
            let site = self.access_site(node, &lvalue, &checked, false);
            let pointer = checked.pointer(
                None,
                &site,
                if self.seeds.contains(&node.without_parentheses().id) {
                    "CLSCOPE_ATOMIC | CLSCOPE_READ"
                } else {
                    lvalue.read_kind()
                },
                lvalue.lane_code(false),
                "sizeof(*clscope_p)",
                &format!("&{text}"),
            );
            return format!("((*{pointer}){selectors})");
        }
        match self.require_set(node, &lvalue) {
            Some(check) => format!("((*({{ __auto_type clscope_at = &{text}; {check}clscope_at; }})){selectors})"),
            None if node.kind == Kind::DeclRefExpr => self.expression(node),
            None => format!("({text}{selectors})"),
        }
    }

    /// An assignment, or `+=`, `++` and the like.
    pub(super) fn assignment(&mut self, node: &'a Node) -> String {
        let text = self.store(node);
        match node.assigned().filter(|assigned| assigned.kind == Kind::DeclRefExpr && node.operation == "=") {
            Some(variable) => self.tagged(variable.target, &node.children[1], text),
            None => text,
        }
    }

    fn store(&mut self, node: &'a Node) -> String {
        let mut lvalue = self.lvalue(&node.children[0], true);
        // The debugger repeats the selectors, and the index of a lane may have side effects.
        let Some((swizzles, index)) = lvalue.selectors.split_once('[').filter(|_| self.is_debug()) else {
            return self.store_to(node, &lvalue);
        };
        let name = format!("clscope_lane_{}", self.fresh_number());
        let declaration = format!("long {name} = {};", &index[..index.len() - 1]);
        lvalue.selectors = format!("{swizzles}[{name}]");
        format!("({{ {declaration} {}; }})", self.store_to(node, &lvalue))
    }

    fn store_to(&mut self, node: &'a Node, lvalue: &Lvalue) -> String {
        let assigned = &node.children[0];
        let also_reads = node.operation != "=";
        let Lvalue { text, selectors, .. } = lvalue;
        let lanes = lvalue.lane_code(false);
        // Each assignment has its own names, since its right side may hold another.
        let number = self.fresh_number();
        let [at, target] = [format!("clscope_at_{number}"), format!("clscope_target_{number}")];
        let through_pointer = format!("(*{at}){selectors}");

        if let Some(checked) = self.checked_lvalue(assigned, lvalue) {
            let site = self.access_site(assigned, lvalue, &checked, true);
            let kind = &if also_reads {
                format!("{} | CLSCOPE_WRITE", lvalue.read_kind())
            } else {
                "CLSCOPE_WRITE".to_owned()
            };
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
            if self.is_debug() && also_reads {
                return format!("({{ __auto_type {at} = &{text}; {}; }})", self.operation(node, &through_pointer));
            }
            return format!("({})", self.operation(node, &format!("{text}{selectors}")));
        };
        let check = if also_reads { self.require_set(assigned, lvalue).unwrap_or_default() } else { String::new() };
        let operation = self.operation(node, &through_pointer);
        let mark = tracked.words.map(|_| {
            let mask = lvalue.byte_mask(lanes);
            format!(
                "clscope_set_bits({}, CLSCOPE_OFFSET({name}, {at}), {mask:#x}u, {lanes}, sizeof(*{at})); ",
                tracked.bits()
            )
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
