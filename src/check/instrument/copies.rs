//! Async copies and their waits. The work-items share the copying, with checks, as `copies.h` explains.

use super::calls::pointee;
use super::pointers::Checked;
use super::printer::Instrumenter;
use super::sites::SiteKind;
use crate::lang::{Node, Space, Type};

impl<'a> Instrumenter<'a> {
    fn copied_element(&mut self, call: &Node, checked: &Checked, element: &Type, kind: &str, address: &str) -> String {
        let is_store = kind.contains("WRITE");
        let site =
            self.site(call, SiteKind::Access { data_type: Type { space: checked.space, ..element.clone() }, is_store });
        format!("*{}", checked.pointer(None, &site, kind, 0, "sizeof(*clscope_p)", address))
    }

    /// `arguments` are the call's, with their hooks.
    pub(super) fn group_copy(&mut self, node: &'a Node, arguments: &[String]) -> String {
        let nodes = &node.children[1..];
        let (Some(to), Some(from), Some(element)) =
            (self.checked_argument(node, &nodes[0]), self.checked_argument(node, &nodes[1]), pointee(&nodes[0]))
        else {
            self.refuse(node, "a copy whose pointers are not known");
            return String::new();
        };
        let stride = if arguments.len() == 5 { &arguments[3] } else { "1" };
        let [to_stride, from_stride] =
            if to.space == Space::Local { ["1", "clscope_stride"] } else { ["clscope_stride", "1"] };
        let [writes, reads] =
            ["CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE | CLSCOPE_COPY", "CLSCOPE_READ | CLSCOPE_PADDED | CLSCOPE_COPY"];
        let store = self.copied_element(node, &to, element, writes, &format!("clscope_to + clscope_i * {to_stride}"));
        let load =
            self.copied_element(node, &from, element, reads, &format!("clscope_from + clscope_i * {from_stride}"));
        let site = self.site(node, SiteKind::Copy);
        let [mut begin, mut end] = [String::new(), String::new()];
        if self.is_debug() {
            let [to, from] = [to.space.keyword(), from.space.keyword()];
            begin = format!(
                "clscope_event_given = clscope_begin_copy(clscope, {site}, (long)CLSCOPE_AS_{to}(clscope_to), \
                 (long)CLSCOPE_AS_{from}(clscope_from), clscope_count, clscope_stride, clscope_event_given); "
            );
            end = "barrier(CLSCOPE_ALL_FENCES); ".to_owned();
        }
        format!(
            "({{ __auto_type clscope_to = ({}); __auto_type clscope_from = ({}); \
             size_t clscope_count = ({}), clscope_stride = ({stride}); event_t clscope_event_given = ({}); {begin}\
             for (size_t clscope_i = clscope_local_index(); \
             CLSCOPE_IS_ACTIVE && clscope_i < clscope_count && clscope_may_iterate(clscope, {site}); \
             clscope_i += clscope_local_items()) {store} = {load}; {end}clscope_event_given; }})",
            arguments[0],
            arguments[1],
            arguments[2],
            arguments[arguments.len() - 1]
        )
    }

    /// The debugger's `wait_group_events`.
    pub(super) fn wait(&mut self, node: &'a Node, arguments: &[String]) -> String {
        let address = "clscope_events + clscope_i";
        let event = match self.checked_argument(node, &node.children[2]).zip(pointee(&node.children[2])) {
            Some((checked, element)) => self.copied_element(node, &checked, element, "CLSCOPE_READ", address),
            None => format!("*({address})"),
        };
        let site = self.site(node, SiteKind::Barrier);
        format!(
            "({{ int clscope_count = ({}); __auto_type clscope_events = ({}); ulong clscope_copies = 0; \
             for (int clscope_i = 0; CLSCOPE_IS_ACTIVE && clscope_i < clscope_count && clscope_may_iterate(clscope, {site}); \
             clscope_i++) clscope_copies |= clscope_copies_of(clscope, {site}, {event}); \
             clscope_wait(clscope, {site}, clscope_copies); }})",
            arguments[0], arguments[1]
        )
    }
}
