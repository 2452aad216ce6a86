//! Binds scalars, vectors, structs, samplers and local memory.

use super::names::{self, Quantity};
use super::{Direction, Guesser, PassKernel};
use crate::compute::{Access, ParameterKind};
use crate::error::{Error, Result};
use crate::lang::Argument;
use crate::lang::Numeric;
use crate::pipeline::control::Shape;
use crate::pipeline::launch_file::{Field, INPUT, OUTPUT, Origin, ResourceKey, ResourceSpec, Term};

/// A pointer or image argument, and the resource that it is bound to.
#[derive(Clone, Copy)]
struct Bound<'a> {
    at: usize,
    argument: &'a Argument,
    resource: &'a ResourceSpec,
    is_written: bool,
}

impl Bound<'_> {
    fn is_picture(&self) -> bool {
        self.resource.get(ResourceKey::Format).is_some()
    }
}

impl Guesser<'_> {
    pub(super) fn bind_values(&mut self, kernel: &PassKernel) -> Result<()> {
        for argument in &kernel.signature.arguments {
            let name = &argument.name;
            let refuse = |cause: &str| {
                Err(Error::at(self.text.source.location(argument.line), format!("`{name}` is a {argument}, {cause}")))
            };
            match (argument.kind, argument.data_type.numeric()) {
                (ParameterKind::Unsupported, _) => return refuse("which clscope cannot bind"),
                (ParameterKind::Value, Some(numeric)) if self.is_bound_to_namesake(kernel, name) => {
                    self.add_control(name, Shape::from(numeric), kernel)?
                }
                _ if self.pass(kernel).arg(name).is_some() => {}
                (ParameterKind::Sampler, _) => {
                    self.guess_arg(kernel, argument, Term::text("clamp_to_edge nearest"), "the usual sampler")
                }
                (ParameterKind::Local, _) => self.bind_local(kernel, argument)?,
                (_, Some(numeric)) => {
                    let (term, reason) = self.value_for(kernel, name, name, numeric)?;
                    self.guess_arg(kernel, argument, term, reason);
                }
                _ if !argument.data_type.members().is_empty() => {
                    let members = self.guess_members(kernel, argument)?;
                    self.guess_arg(kernel, argument, members, "each member by its name, or a control");
                }
                _ => return refuse("whose members could not be found"),
            }
        }
        Ok(())
    }

    /// Whether an argument is bound to a control of the same name, as in `arg.cols=cols`, which overrides the guess.
    fn is_bound_to_namesake(&self, kernel: &PassKernel, name: &str) -> bool {
        self.pass(kernel).arg(name).is_some_and(|field| field.term.as_text() == Some(name))
            && !matches!(name, "width" | "height" | "frame" | "time" | "mouse" | "iteration")
            && !self.declarations.declares(name)
            && self.plan.launch.params.iter().all(|(declared, _)| declared != name)
    }

    fn bind_local(&mut self, kernel: &PassKernel, argument: &Argument) -> Result<()> {
        match self.declarations.local_count(&argument.name)? {
            Some((count, line)) => {
                let field = Field { term: Term::count(count), origin: Origin::File(self.text.source.location(line)) };
                self.plan.launch.passes[kernel.index].set_arg(&argument.name, field);
            }
            None => self.guess_arg(
                kernel,
                argument,
                Term::text("group.x * group.y * group.z"),
                "one element for each work-item",
            ),
        }
        Ok(())
    }

    pub(super) fn guess_members(&mut self, kernel: &PassKernel, argument: &Argument) -> Result<Term> {
        let mut entries = Vec::new();
        for member in argument.data_type.members() {
            let key = format!("{}_{}", argument.name, member.name.replace('.', "_"));
            let numeric = Numeric { lanes: member.numeric.lanes * member.count, ..member.numeric };
            let name = member.name.rsplit('.').next().unwrap_or_default();
            entries.push((member.name.clone(), self.value_for(kernel, name, &key, numeric)?.0));
        }
        Ok(Term::Table(entries))
    }

    /// What `name` usually means, or else the control `key`.
    fn value_for(&mut self, kernel: &PassKernel, name: &str, key: &str, numeric: Numeric) -> Result<(Term, String)> {
        let is_in_launch_file = self.plan.launch.params.iter().any(|(declared, _)| declared == key);
        let built_in =
            matches!(name, "width" | "height" | "frame" | "time" | "mouse").then(|| self.built_in(name, numeric));
        let guessed = || {
            (!self.declarations.declares(key))
                .then(|| self.ffmpeg_index(kernel, name).or_else(|| self.by_name(kernel, name, numeric)))
                .flatten()
        };
        if let Some(found) =
            built_in.or_else(|| self.table_size(kernel, name)).or_else(guessed).filter(|_| !is_in_launch_file)
        {
            return Ok(found);
        }
        self.add_control(key, Shape::from(numeric), kernel)?;
        Ok((Term::text(key), "a control".to_owned()))
    }

    fn built_in(&self, name: &str, numeric: Numeric) -> (Term, String) {
        let is_resized = self.plan.launch.resource(INPUT).is_some_and(|input| input.get(ResourceKey::Size).is_some());
        let text =
            if is_resized && matches!(name, "width" | "height") { format!("{INPUT}.{name}") } else { name.to_owned() };
        let lanes = if name == "mouse" { vec!["mouse.x".to_owned(), "mouse.y".to_owned()] } else { vec![text] };
        let mut lanes: Vec<Term> = lanes.into_iter().map(Term::Text).collect();
        lanes.resize(numeric.lanes, Term::count(0));
        (if numeric.lanes == 1 { lanes.remove(0) } else { Term::List(lanes) }, "by its name".to_owned())
    }

    /// FFmpeg's `program_opencl` passes the output, the frame's number, and then any inputs.
    fn ffmpeg_index(&self, kernel: &PassKernel, name: &str) -> Option<(Term, String)> {
        let [output, index, rest @ ..] = &kernel.signature.arguments[..] else { return None };
        let has_form = output.kind == ParameterKind::Image(Access::Write)
            && index.type_name == "uint"
            && rest.first().is_none_or(Argument::is_image);
        (has_form && index.name == name && (!rest.is_empty() || names::is_one_of(name, "index idx n frame_index")))
            .then(|| (Term::text("frame"), "FFmpeg's form".to_owned()))
    }

    fn bound<'s>(&'s self, kernel: &'s PassKernel) -> Vec<Bound<'s>> {
        let bound = |(at, argument): (usize, &'s Argument)| {
            let resource = self.plan.launch.resource(self.pass(kernel).arg(&argument.name)?.term.as_text()?)?;
            argument.is_memory().then_some(Bound {
                at,
                argument,
                resource,
                is_written: self.plan.directions[kernel.index][at] != Direction::Read,
            })
        };
        kernel.signature.arguments.iter().enumerate().filter_map(bound).collect()
    }

    /// `NAME_width`, `NAME_height` and `NAME_count` of a table in constant memory.
    fn table_size(&self, kernel: &PassKernel, name: &str) -> Option<(Term, String)> {
        let (table, property) =
            name.rsplit_once('_').filter(|(_, property)| matches!(*property, "width" | "height" | "count"))?;
        let memory = self
            .bound(kernel)
            .into_iter()
            .find(|memory| memory.argument.name == table && memory.argument.kind == ParameterKind::Constant)?;
        Some((Term::Text(format!("{}.{property}", memory.resource.name)), "by its name".to_owned()))
    }

    fn by_name(&self, kernel: &PassKernel, name: &str, numeric: Numeric) -> Option<(Term, String)> {
        let bound = self.bound(kernel);
        let position =
            kernel.signature.arguments.iter().position(|argument| argument.name == name).unwrap_or(usize::MAX);
        let picture =
            |is_written: bool| bound.iter().find(|memory| memory.is_picture() && memory.is_written == is_written);
        let owner = |word: &str| {
            let by_argument_name = bound.iter().find(|memory| {
                let words = names::words(&memory.argument.name);
                words.concat() == word
                    || words.concat().strip_suffix("ptr") == Some(word)
                    || (words.len() > 1 && words[0] == word)
            });
            let tables: Vec<&Bound> =
                bound.iter().filter(|memory| !memory.is_picture() && !memory.is_written).collect();
            by_argument_name.or_else(|| match word {
                "" => bound
                    .iter()
                    .rfind(|memory| memory.is_picture() && memory.at + 1 == position)
                    .or(picture(false))
                    .or(picture(true)),
                _ if names::is_one_of(word, names::INPUT_WORDS) => picture(false),
                _ if names::is_one_of(word, names::OUTPUT_WORDS) => picture(true),
                _ if names::is_one_of(word, names::TABLE_WORDS) && tables.len() == 1 => Some(tables[0]),
                _ => None,
            })
        };
        names::readings(name).into_iter().find_map(|(quantity, word)| {
            let memory = owner(&word)?;
            let is_spelt_out = name.to_lowercase().contains("width") || name.to_lowercase().contains("height");
            let term = self
                .quantity_of(kernel, name, numeric, quantity, memory, word.is_empty())
                .filter(|_| !numeric.float || is_spelt_out || numeric.lanes == 2)?;
            Some((term, "by its name".to_owned()))
        })
    }

    /// The term for a quantity of a resource. `is_bare` if the name does not say whose quantity it is, so that short
    /// and common names need more evidence.
    fn quantity_of(
        &self,
        kernel: &PassKernel,
        name: &str,
        numeric: Numeric,
        quantity: Quantity,
        memory: &Bound,
        is_bare: bool,
    ) -> Option<Term> {
        let body = &kernel.body;
        let resource = &memory.resource.name;
        let is_plain =
            |name: &str| self.plan.launch.resource(name).is_none_or(|memory| memory.get(ResourceKey::Size).is_none());
        let side = |side: &str| {
            if is_bare && is_plain(INPUT) && is_plain(OUTPUT) { side.to_owned() } else { format!("{resource}.{side}") }
        };
        let has_argument = |wanted: Quantity| {
            let is_it = |other: &&Argument| {
                other.name != name && names::readings(&other.name).contains(&(wanted, String::new()))
            };
            kernel.signature.arguments.iter().find(is_it)
        };
        let is_one_word = names::words(name).len() == 1;
        let is_buffer = !memory.argument.is_image() && memory.is_picture();
        Some(match (quantity, numeric.lanes) {
            (Quantity::Width, 1)
                if name.len() == 1
                    && has_argument(Quantity::Height).is_none()
                    && !(is_buffer && body.multiplies(name)) =>
            {
                return None;
            }
            (Quantity::Height, 1) if name.len() == 1 && has_argument(Quantity::Width).is_none() => return None,
            (Quantity::Width, 1) => Term::Text(side("width")),
            (Quantity::Height, 1) => Term::Text(side("height")),
            (Quantity::Size, 2) if !numeric.float || name.to_lowercase().contains("res") => {
                Term::texts([side("width"), side("height")])
            }
            (Quantity::Size, 1) if memory.is_picture() && super::range::bounds_flat_index(body, name) => {
                Term::Text(format!("{} * {}", side("width"), side("height")))
            }
            (Quantity::Size, 1)
                if !memory.is_picture()
                    && names::words(name).iter().any(|word| names::is_one_of(word, "count length len")) =>
            {
                Term::Text(format!("{resource}.count"))
            }
            (Quantity::Pitch, 1) if is_buffer => {
                let has_other_factor = has_argument(Quantity::Width).is_some_and(|width| body.multiplies(&width.name));
                if is_bare && is_one_word && (!body.multiplies(name) || has_other_factor) {
                    return None;
                }
                self.pitch_of(kernel, name, memory)
            }
            (Quantity::Offset, 1)
                if is_buffer
                    && (!is_bare
                        || has_argument(Quantity::Pitch).is_some_and(|pitch| body.multiplies(&pitch.name))) =>
            {
                Term::count(0)
            }
            (Quantity::Channels, 1) if is_buffer => {
                Term::count(self.resolve_format(memory.resource.text_of(ResourceKey::Format)?)?.order.lanes())
            }
            _ => return None,
        })
    }

    /// A row pitch: in bytes where the kernel treats it so, and otherwise in the pointer's elements.
    fn pitch_of(&self, kernel: &PassKernel, name: &str, memory: &Bound) -> Term {
        let resource = &memory.resource.name;
        let divides = kernel.body.has_any(&[&format!("{name} /"), &format!("{name} > >")]);
        let is_cast_to_bytes = kernel.usages[memory.at].casts.iter().any(|cast| cast.ends_with("char"));
        let pixel_bytes = memory
            .resource
            .text_of(ResourceKey::Format)
            .and_then(|name| self.resolve_format(name))
            .map(|format| format.pixel_bytes());
        Term::Text(
            match memory
                .argument
                .data_type
                .bytes()
                .or(pixel_bytes.filter(|_| memory.argument.type_name != "void"))
                .unwrap_or(1)
            {
                bytes if bytes == 1 || divides || is_cast_to_bytes || name.to_lowercase().contains("byte") => {
                    format!("{resource}.pitch")
                }
                bytes if Some(bytes) == pixel_bytes => format!("{resource}.stride"),
                bytes => format!("{resource}.pitch / {bytes}"),
            },
        )
    }
}
