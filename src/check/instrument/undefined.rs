//! The debugger's checks of operands for which the specification leaves a result undefined.

use std::fmt::Write;

use super::SiteKind;
use super::built_ins::undefined_range;
use super::printer::Instrumenter;
use crate::lang::{Node, Numeric};

impl<'a> Instrumenter<'a> {
    /// A statement that warns if `condition` holds in any lane. The message gives the scalars that are `shown`.
    fn warn_if(&mut self, node: &Node, condition: &str, reason: &str, shown: &[(Numeric, &str)]) -> String {
        if self.function.is_speculative {
            return String::new();
        }
        let shown = if shown.iter().all(|(numeric, _)| numeric.lanes == 1) { shown } else { &[] };
        let operands = shown.iter().map(|(numeric, _)| *numeric).collect();
        let site = self.site(node, SiteKind::Undefined { reason: reason.to_owned(), operands });
        let [first, second] = [0, 1].map(|index| match shown.get(index) {
            Some((numeric, name)) if numeric.float => format!("as_uint((float){name})"),
            Some((_, name)) => (*name).to_owned(),
            None => "0".to_owned(),
        });
        format!("CLSCOPE_UNDEFINED_IF({site}, ({condition}), {first}, {second}) ")
    }

    /// A call of a built-in function with these `arguments`, which are checked if it has an undefined range.
    pub(super) fn call_in_range(&mut self, node: &Node, name: &str, arguments: &[String]) -> String {
        let result = node.data_type.numeric().filter(|_| self.is_debug() && !self.function.is_library);
        let types: Option<Vec<Numeric>> =
            node.children[1..].iter().map(|argument| argument.data_type.numeric()).collect();
        let Some(((result, row), types)) =
            result.zip(result.and_then(|result| undefined_range(name, result))).zip(types)
        else {
            return format!("{}({})", self.original(&node.children[0]), arguments.join(", "));
        };
        let number = self.fresh_number();
        let names: Vec<String> = (0..types.len()).map(|index| format!("clscope_argument_{number}_{index}")).collect();
        let [mut values, mut widened] = [String::new(), String::new()];
        for (index, numeric) in types.iter().enumerate() {
            let _ = write!(values, "{numeric} {} = ({}); ", names[index], arguments[index]);
            let _ = write!(
                widened,
                "{} {} = {}; ",
                Numeric { lanes: result.lanes, ..*numeric },
                ["a", "b", "c", "d"][index],
                names[index]
            );
        }
        let shown: Vec<(Numeric, &str)> = row.shown.iter().map(|&index| (types[index], &names[index][..])).collect();
        let check = self.warn_if(node, row.condition, row.reason, &shown);
        format!("({{ {values}{{ {widened}{check}}} {name}({}); }})", names.join(", "))
    }

    /// For `/`, `%`, `/=` or `%=` in integers of this type: a statement that checks the variable `divisor`, and makes it 1
    /// where the division would trap. `None` if it provably cannot.
    pub(super) fn divisor_check(
        &mut self,
        node: &Node,
        numeric: Numeric,
        dividend: &str,
        divisor: &str,
    ) -> Option<String> {
        let is_safe = |[least, most]: [i128; 2]| least > 0 || most < -1;
        let given = node.children[1].as_written();
        if !self.is_debug()
            || self.function.is_library
            || numeric.float
            || self.trip_counts.ranges.of(&self.facts, given).is_some_and(is_safe)
        {
            return None;
        }
        let mut cases = vec![(format!("{divisor} == ({numeric})0"), "its divisor is 0")];
        if numeric.signed && numeric.bytes >= 4 {
            let least = if numeric.bytes == 4 { "INT_MIN" } else { "LONG_MIN" };
            cases.push((format!("({numeric})({dividend}) == {least} & {divisor} == -1"), "its quotient overflows"));
        }
        let check = |(condition, reason): &(String, &str)| {
            let warning = self.warn_if(node, condition, reason, &[]);
            format!("{warning}{divisor} = ({condition}) ? ({numeric})1 : {divisor}; ")
        };
        Some(cases.iter().map(check).collect())
    }
}
