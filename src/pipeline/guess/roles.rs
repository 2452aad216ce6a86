//! Which of a kernel's pointers and images is its input, which its output, and what the others are.

use super::{Guesser, PassKernel, names};
use crate::compute::{Access, ParameterKind};
use crate::lang::Argument;
use crate::pipeline::launch_file::{INPUT, OUTPUT, Origin, ResourceKey};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Read,
    Write,
    ReadWrite,
    /// The kernel may write the memory, and its tokens do not tell.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The launch file binds the argument.
    Given,
    /// A resource has the argument's name.
    Named,
    /// The output of the pass before, or the stage's input.
    Input,
    /// The stage's input, in any pass.
    Original,
    /// The stage's output for the frame before.
    Previous,
    SecondInput,
    Output,
    /// An output that starts as the input.
    InPlace,
    /// A further picture that the kernel writes.
    Scratch,
    /// Plain data that the kernel reads.
    Table,
    /// Plain data that the kernel writes.
    Counters,
}

impl PassKernel<'_> {
    pub fn directions(&self) -> Vec<Direction> {
        let direction = |(argument, usage): (&Argument, &super::PointerUsage)| match argument.kind {
            _ if !argument.may_write() => Direction::Read,
            ParameterKind::Image(Access::Write) => Direction::Write,
            ParameterKind::Image(_) => Direction::ReadWrite,
            _ if usage.writes && (usage.reads || usage.escapes) => Direction::ReadWrite,
            _ if usage.writes => Direction::Write,
            _ if usage.reads && !usage.escapes => Direction::Read,
            _ => Direction::Unknown,
        };
        self.signature.arguments.iter().zip(&self.usages).map(direction).collect()
    }
}

impl Guesser<'_> {
    /// The role of each argument that takes a resource. `shared` are the names that earlier passes made resources for.
    pub(super) fn roles(&mut self, kernel: &PassKernel, shared: &[&str]) -> Vec<Option<Role>> {
        let arguments = &kernel.signature.arguments;
        let directions = kernel.directions();
        let mut roles: Vec<Option<Role>> =
            (0..arguments.len()).map(|at| self.evident_role(kernel, at, directions[at], shared)).collect();
        let open = |roles: &[Option<Role>], wanted: &[Direction]| -> Vec<usize> {
            (0..roles.len())
                .filter(|&at| arguments[at].is_memory() && roles[at].is_none() && wanted.contains(&directions[at]))
                .collect()
        };
        let has_bound_picture = |is_written: bool| {
            (0..arguments.len()).any(|at| {
                let bound = self.pass(kernel).arg(&arguments[at].name).and_then(|field| field.term.as_text());
                let name = bound.or((roles[at] == Some(Role::Named)).then_some(&arguments[at].name));
                let is_picture = |name| {
                    self.plan.launch.resource(name).is_none_or(|resource| {
                        resource.get(ResourceKey::Type).or(resource.get(ResourceKey::Count)).is_none()
                    })
                };
                let is_main = if is_written { name.is_some_and(is_picture) } else { bound == Some(INPUT) };
                arguments[at].is_memory() && is_main && (directions[at] != Direction::Read) == is_written
            })
        };
        let [has_input, has_output] = [false, true].map(has_bound_picture);

        let written = open(&roles, &[Direction::Write, Direction::ReadWrite]);
        let unknown = open(&roles, &[Direction::Unknown]);
        let by_name =
            |candidates: &[usize]| candidates.iter().copied().find(|&at| names::is_output(&arguments[at].name));
        let has_reader = has_input
            || open(&roles, &[Direction::Read])
                .iter()
                .any(|&at| arguments[at].kind != ParameterKind::Constant && !names::is_table(&arguments[at].name));
        let by_position = || unknown.get(usize::from(!has_reader && unknown.len() > 1)).copied();
        let output = by_name(&written)
            .or(written.last().copied())
            .or(by_name(&unknown))
            .or_else(by_position)
            .filter(|_| !has_output);
        for &at in written.iter() {
            roles[at] = Some(Role::Scratch);
        }
        if let Some(at) = output {
            roles[at] = Some(Role::Output);
        }

        let read = open(&roles, &[Direction::Read, Direction::Unknown]);
        let is_plain = |at: usize| !self.declarations.mentions(&arguments[at].name);
        let is_table = |at: usize| {
            let Argument { name, kind, type_name, .. } = &arguments[at];
            let has_other = has_input || read.iter().any(|&other| other != at && is_plain(other));
            let is_like_a_table =
                kernel.usages[at].has_fixed_indices() || (names::is_table(name) && !arguments[at].is_image());
            (*kind == ParameterKind::Constant && !names::is_input(name))
                || (type_name == "float" && self.declarations.makes_table(name, has_other))
                || (is_like_a_table && (has_input || read.len() > 1))
        };
        let given = self.guess_inputs;
        let is_given = |at: usize| given.given_pictures.contains(&arguments[at].name);
        let pictures: Vec<usize> = read.iter().copied().filter(|&at| !is_table(at)).collect();
        let input = pictures
            .iter()
            .copied()
            .min_by_key(|&at| (!names::is_input(&arguments[at].name), arguments[at].may_write()))
            .filter(|_| !has_input);
        for &at in &read {
            let Argument { name, type_name, .. } = &arguments[at];
            let is_like_the_input =
                input.is_some_and(|input| arguments[input].type_name == *type_name) && !arguments[at].is_image();
            let is_picture = if is_given(at) || given.given_tables.contains(name) {
                is_given(at) || arguments[at].is_image()
            } else {
                pictures.contains(&at) && (type_name != "float" || is_like_the_input)
            };
            roles[at] = Some(match input {
                Some(input) if input == at => Role::Input,
                _ if is_picture => Role::SecondInput,
                _ => Role::Table,
            });
        }

        if let Some(at) = output {
            let name = &arguments[at].name;
            // A kernel that reads only its output works in place, if it is given a picture.
            if input.is_none() && !has_input && directions[at] == Direction::ReadWrite && !kernel.usages[at].is_atomic {
                roles[at] = Some(Role::InPlace);
            }
            let others = if written.is_empty() && by_name(&unknown).is_none() { &unknown } else { &written };
            let fixes: Vec<String> = others
                .iter()
                .filter(|&&other| other != at)
                .map(|&other| format!("arg.{}={OUTPUT}", arguments[other].name))
                .collect();
            if !fixes.is_empty() && kernel.index + 1 == self.plan.launch.passes.len() {
                self.warn(
                    format!(
                        "`{}` may write several pictures, and `{name}` is taken for its output",
                        kernel.signature.name
                    ),
                    fixes,
                );
            }
        }
        roles
    }

    fn evident_role(&self, kernel: &PassKernel, at: usize, direction: Direction, shared: &[&str]) -> Option<Role> {
        let argument = Some(&kernel.signature.arguments[at]).filter(|argument| argument.is_memory())?;
        let usage = &kernel.usages[at];
        let name = argument.name.as_str();
        let is_declared =
            self.plan.launch.resource(name).is_some_and(|resource| matches!(resource.origin, Origin::File(_)));
        let is_histogram = usage.is_atomic && !names::is_output(name);
        match name {
            _ if self.pass(kernel).arg(name).is_some() => Some(Role::Given),
            _ if (is_declared || shared.contains(&name)) && name != INPUT && name != OUTPUT => Some(Role::Named),
            "previous" => Some(Role::Previous),
            "original" => Some(Role::Original),
            _ if direction != Direction::Read && (usage.has_fixed_indices() || is_histogram) => Some(Role::Counters),
            _ => None,
        }
    }
}
