//! A pass's range and work-group, from the ids that its kernel asks for.

use std::collections::HashSet;

use super::names;
use super::{Direction, Guesser, PassKernel, WORK_GROUP};
use crate::lang::usage::Body;
use crate::pipeline::launch_file::{Field, LaunchKey, OUTPUT, Origin, PassKey, ResourceKey, Term};

fn uses_dimension(body: &Body, dimension: usize) -> bool {
    ["get_global_id", "get_group_id"].iter().any(|function| body.has(&format!("{function} ( {dimension} )")))
}

/// Whether dimension 0 is the only one that it can ask for.
fn is_one_dimensional(body: &Body) -> bool {
    let mut calls = body.0.windows(3).filter(|call| matches!(call[0], "get_global_id" | "get_group_id"));
    uses_dimension(body, 0) && calls.all(|call| call[2] == "0")
}

/// The variable that is assigned the id of a dimension as it is.
fn id_variable<'a>(body: &Body<'a>, dimension: &str) -> Option<&'a str> {
    let is_assignment = |tokens: &&[&str]| {
        tokens[1..6] == ["=", "get_global_id", "(", dimension, ")"] && matches!(tokens[6], ";" | ",")
    };
    body.0.windows(7).find(is_assignment).map(|tokens| tokens[0])
}

/// The variable that is the channel's number, in a kernel that has a work-item for each sample.
pub(super) fn channel_id<'a>(body: &Body<'a>) -> Option<&'a str> {
    id_variable(body, "2")
        .filter(|name| names::words(name).iter().any(|word| names::is_one_of(word, "c ch chan channel colour color")))
}

/// The side of the square work-group that a kernel numbers its work-items by, if it never asks for the size.
fn assumed_side(body: &Body) -> Option<usize> {
    let is_assignment = |tokens: &&[&str]| tokens[1..4] == ["=", "get_local_id", "("];
    let ids: Vec<&str> = body.0.windows(4).filter(is_assignment).map(|tokens| tokens[0]).collect();
    let numbers_by = |side: &usize| {
        ids.iter().any(|id| body.has_any(&[&format!("{id} * {side} +"), &format!("mad24 ( {id} , {side} ,")]))
    };
    [16, 8, 32].into_iter().find(|side| ids.len() == 2 && numbers_by(side)).filter(|_| !body.has("get_local_size"))
}

fn is_compared(body: &Body, left: &str, right: &str) -> bool {
    body.has_any(&[&format!("{left} < {right}"), &format!("{left} > = {right}")])
}

/// Whether a one-dimensional kernel checks its id against `name`.
pub(super) fn bounds_flat_index(body: &Body, name: &str) -> bool {
    let is_used_as_side = body.multiplies(name) || body.has(&format!("% {name}"));
    is_one_dimensional(body) && !is_used_as_side && id_variable(body, "0").is_some_and(|id| is_compared(body, id, name))
}

impl Guesser<'_> {
    pub(super) fn guess_range(&mut self, kernel: &PassKernel) {
        if !self.pass(kernel).fields.contains_key(&PassKey::Range) {
            let (sizes, reason) = self.range_of(kernel);
            let field = Field {
                term: Term::List(
                    sizes.into_iter().map(|size| size.parse().map_or(Term::Text(size), Term::count)).collect(),
                ),
                origin: self.guess_at(kernel.signature.line, reason),
            };
            self.plan.launch.passes[kernel.index].fields.insert(PassKey::Range, field);
        }
        let pass = self.pass(kernel);
        if pass.fields.contains_key(&PassKey::Group) || !kernel.body.depends_on_group() || self.fixes_group(kernel) {
            return;
        }
        // Where a program left the work-group to its driver, the kernel suits any, and its range must stay exact.
        if self.text.is_captured {
            return;
        }
        let is_flat = pass.fields[&PassKey::Range].term.items().len() == 1;
        if let Some(size) = self.guess_inputs.work_group {
            let sizes = if is_flat { vec![size.area()] } else { vec![size.width, size.height] };
            let field = Field {
                term: Term::List(sizes.into_iter().map(Term::count).collect()),
                origin: Origin::Key(WORK_GROUP.to_owned()),
            };
            self.plan.launch.passes[kernel.index].fields.insert(PassKey::Group, field);
        } else if let Some(side) = assumed_side(&kernel.body).filter(|_| !is_flat) {
            let origin = self.guess_at(kernel.signature.line, format!("it multiplies a local id by {side}"));
            let field = Field { term: Term::List(vec![Term::count(side); 2]), origin };
            self.plan.launch.passes[kernel.index].fields.insert(PassKey::Group, field);
        } else if kernel.body.has_any(&["local", "__local"])
            || !kernel.body.has_any(&["get_local_size", "get_num_groups"])
        {
            let is_group_size = |name: &str| {
                names::words(name).iter().any(|word| names::is_one_of(word, "block tile group wg local lsize"))
            };
            let used: HashSet<&str> = kernel.body.0.iter().copied().collect();
            let named = self
                .calls
                .integer_macros()
                .filter(|&(name, side)| is_group_size(name) && (2..=1024).contains(&side) && used.contains(name));
            let mut sides: Vec<usize> = named
                .map(|(_, side)| side)
                .filter(|side| is_flat || *side <= 32)
                .take(1)
                .chain(if is_flat { [256, 64] } else { [16, 8] })
                .collect();
            sides.dedup();
            let key = LaunchKey::Pass(self.pass_in_key(kernel), PassKey::Group);
            let fixes =
                sides.iter().map(|side| if is_flat { format!("{key}={side}") } else { format!("{key}={side}:{side}") });
            self.warn(
                format!("`{}` seems to be written for one work-group size, and none was given", kernel.signature.name),
                fixes,
            );
        }
    }

    pub(super) fn fixes_group(&self, kernel: &PassKernel) -> bool {
        let code = &self.calls.code;
        let is_attribute = |at: usize| matches!(code.text(at), "reqd_work_group_size" | "GROUP") && code.is_call(at);
        let is_macro_of_it = |at: usize| self.calls.macro_mentions(code.text(at), "reqd_work_group_size");
        let definitions = code.occurrences(&kernel.signature.name).iter().copied().filter(|&at| code.is_call(at));
        let mut head = definitions.flat_map(|name| {
            (0..name).rev().take_while(|&at| !matches!(code.text(at), ";" | "}") && !code.tokens[at].in_directive)
        });
        head.any(|at| is_attribute(at) || is_macro_of_it(at))
    }

    fn range_of(&self, kernel: &PassKernel) -> (Vec<String>, &'static str) {
        let body = &kernel.body;
        let pass = self.pass(kernel);
        let arguments = &kernel.signature.arguments;
        let picture = |at: usize| {
            let resource = self.plan.launch.resource(pass.arg(&arguments[at].name)?.term.as_text()?)?;
            let is_written = self.plan.directions[kernel.index][at] != Direction::Read && !kernel.usages[at].is_atomic;
            (is_written && resource.get(ResourceKey::Format).is_some()).then_some(resource)
        };
        let covered = (0..arguments.len())
            .filter_map(picture)
            .max_by_key(|resource| resource.name == OUTPUT)
            .or(self.plan.launch.resource(OUTPUT));
        let is_resized = self
            .plan
            .launch
            .resources
            .iter()
            .any(|resource| resource.get(ResourceKey::Size).is_some_and(|size| !size.is_guess()));
        let side = |side: &str| {
            covered.filter(|_| is_resized).map_or(side.to_owned(), |resource| format!("{}.{side}", resource.name))
        };
        let [width, height] = ["width", "height"].map(side);
        let sides = |side: &'static str| {
            let is_it = move |text: &str| text.rsplit('.').next() == Some(side);
            pass.args
                .iter()
                .filter(move |(_, field)| field.term.as_text().is_some_and(is_it))
                .map(|(name, _)| name.as_str())
        };
        let first = id_variable(body, "0");
        let is_row = first.is_some_and(|id| {
            sides("height").any(|name| is_compared(body, id, name))
                && !sides("width").any(|name| {
                    body.has(&format!("{id} < {name}"))
                        || body.multiplies(name) && sides("height").any(|other| body.multiplies(other))
                })
        });
        if is_one_dimensional(body) {
            let loops_over = |side| {
                let is_condition =
                    |tokens: &[&str], name: &str| tokens[0] == ";" && tokens[2] == "<" && tokens[3] == name;
                sides(side).any(|name| body.0.windows(4).any(|tokens| is_condition(tokens, name)))
            };
            let is_flat = body.has("%") && sides("width").any(|name| body.has(&format!("% {name}")));
            return match (loops_over("width"), loops_over("height")) {
                (true, false) if !is_flat => (vec![height], "only id 0 is used, and a loop walks along the row"),
                (false, true) if !is_flat => (vec![width], "only id 0 is used, and a loop walks down the column"),
                _ if arguments.iter().any(|argument| argument.is_image()) && !body.has("%") && body.has("for") => {
                    (vec![width, height], "one work-item for each pixel")
                }
                _ => (vec![format!("{width} * {height}")], "only id 0 is used"),
            };
        }
        let is_deep = covered
            .and_then(|resource| resource.get(ResourceKey::Size))
            .is_some_and(|size| size.term.items().len() == 3);
        let lanes = covered
            .and_then(|resource| self.resolve_format(resource.text_of(ResourceKey::Format)?))
            .map(|format| format.order.lanes());
        let takes_several =
            |count: &usize| body.has(&format!("vstore{count}")) && body.has(&format!("get_global_id ( 0 ) * {count}"));
        if lanes == Some(1)
            && let Some(count) = [2, 4, 8, 16].into_iter().find(takes_several)
        {
            (vec![format!("{width} / {count}"), height], "each work-item stores several pixels")
        } else if !is_deep && channel_id(body).is_some() && lanes == Some(3) {
            (vec![width, height, "3".to_owned()], "id 2 is the channel")
        } else if is_deep && uses_dimension(body, 2) {
            (vec![width, height, side("depth")], "one work-item for each pixel")
        } else if is_row && uses_dimension(body, 1) {
            (vec![height, width], "id 0 is compared with the height")
        } else {
            (vec![width, height], "one work-item for each pixel")
        }
    }
}
