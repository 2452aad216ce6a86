//! Binds pointers and images to resources, and adds the resources that they need.

use super::formats::{NATIVE_INPUT, NATIVE_OUTPUT, OF_ITS_SOURCE, native_output};
use super::images::Purpose;
use super::roles::{Direction, Role};
use super::{Guesser, PassKernel};
use crate::compute::{Access, ParameterKind};
use crate::error::{Error, Result, unknown};
use crate::lang::Argument;
use crate::media::{Channels, Sample};
use crate::pipeline::data;
use crate::pipeline::format::Format;
use crate::pipeline::launch_file::{Field, INPUT, OUTPUT, Origin, PREVIOUS, PassKey, ResourceKey, Term};

/// The size of a buffer that is indexed in atomics, which is nearly always a histogram.
const USUAL_BINS: usize = 256;

impl Guesser<'_> {
    pub(super) fn bind_resources(&mut self, kernels: &[PassKernel]) -> Result<()> {
        let mut shared = Vec::new();
        let mut roles = Vec::new();
        for kernel in kernels {
            let of_kernel = self.roles(kernel, &shared);
            let is_shared = |role: &Option<Role>| matches!(role, Some(Role::Scratch | Role::Counters));
            shared.extend(
                kernel
                    .signature
                    .arguments
                    .iter()
                    .zip(&of_kernel)
                    .filter(|(_, role)| is_shared(role))
                    .map(|(argument, _)| argument.name.as_str()),
            );
            roles.push(of_kernel);
        }
        let is_output_named = self.is_used(OUTPUT);
        let writes_picture = |of_kernel: &Vec<Option<Role>>| {
            of_kernel.iter().any(|role| matches!(role, Some(Role::Output | Role::InPlace)))
        };
        let last = roles.iter().rposition(writes_picture).filter(|_| !is_output_named);
        for (kernel, roles) in kernels.iter().zip(&roles) {
            let mut written = None;
            let mut roles: Vec<_> = roles.iter().enumerate().filter_map(|(at, role)| Some((at, (*role)?))).collect();
            // The format of an image that is written may follow from those that are read.
            roles.sort_by_key(|&(at, _)| kernel.signature.arguments[at].kind == ParameterKind::Image(Access::Write));
            for (at, role) in roles {
                let name = self.bind(kernel, at, role, last == Some(kernel.index))?;
                let is_picture = self
                    .plan
                    .launch
                    .resource(&name)
                    .is_some_and(|resource| resource.get(ResourceKey::Format).is_some());
                if is_picture && role != Role::Scratch && self.plan.directions[kernel.index][at] != Direction::Read {
                    written = written.filter(|_| !matches!(role, Role::Output | Role::InPlace)).or(Some(name));
                }
                // The position of a pointer that cannot be followed has now decided what it is.
                let direction = &mut self.plan.directions[kernel.index][at];
                if *direction == Direction::Unknown && matches!(role, Role::Input | Role::SecondInput | Role::Table) {
                    *direction = Direction::Read;
                }
            }
            let newest = self
                .pass(kernel)
                .fields
                .get(&PassKey::Swap)
                .and_then(|swap| Some(swap.term.items().first()?.as_text()?.to_owned()));
            self.current = newest.or(written).unwrap_or(self.current.clone());
        }
        self.complete_unbound()?;
        // A program's kernel need not make a picture.
        if self.text.is_captured { Ok(()) } else { self.check_output(kernels) }
    }

    /// Whether a pass names it, or another resource comes from it.
    fn is_used(&self, name: &str) -> bool {
        let launch = &self.plan.launch;
        let is_it = |field: &Field| field.term.items().iter().any(|item| item.as_text() == Some(name));
        launch.fields().any(is_it)
    }

    pub(super) fn guess_field(&mut self, name: &str, key: ResourceKey, term: Term, origin: Origin) {
        self.plan.launch.resource_mut(name, &origin).fields.entry(key).or_insert(Field { term, origin });
    }

    /// Binds an argument, and returns the name of its resource.
    fn bind(&mut self, kernel: &PassKernel, at: usize, role: Role, is_last: bool) -> Result<String> {
        let argument = &kernel.signature.arguments[at];
        let is_reserved = argument.name == INPUT || argument.name == OUTPUT;
        let local_name =
            if is_reserved { format!("{}_{}", kernel.signature.name, argument.name) } else { argument.name.clone() };
        let guess = |guesser: &Self, reason: &str| guesser.guess_at(argument.line, reason);
        let (name, reason) = match role {
            Role::Given => return self.complete_given(kernel, at),
            Role::Named => (self.widened(kernel, at, local_name), "the resource of its name"),
            Role::Input => (self.converted(kernel, at, self.current.clone())?, "the kernel only reads it"),
            Role::Original => (self.converted(kernel, at, INPUT.to_owned())?, "by its name"),
            Role::Previous => {
                self.guess_field(&local_name, ResourceKey::From, Term::text(PREVIOUS), guess(self, "by its name"));
                (self.converted(kernel, at, local_name)?, "by its name")
            }
            Role::SecondInput => {
                self.guess_field(
                    &local_name,
                    ResourceKey::From,
                    Term::text(INPUT),
                    guess(self, "no other picture was given"),
                );
                if argument.type_name == "image2d_t" || !argument.is_image() {
                    self.guess_field(
                        &local_name,
                        ResourceKey::Size,
                        Term::texts(["width", "height"]),
                        guess(self, "as large as the first input"),
                    );
                }
                (self.converted(kernel, at, local_name)?, "a further input")
            }
            Role::Output | Role::InPlace => {
                let name =
                    if is_last { OUTPUT.to_owned() } else { self.name_for_picture(kernel, &kernel.signature.name) };
                if role == Role::InPlace {
                    self.guess_field(
                        &name,
                        ResourceKey::From,
                        Term::text(&self.current),
                        guess(self, "the kernel works in place"),
                    );
                }
                let is_seen = self.plan.directions[kernel.index][at] != Direction::Unknown;
                (name, if is_seen { "the kernel writes it" } else { "by its name or its position" })
            }
            Role::Scratch => (local_name, "the kernel writes it too"),
            Role::Table | Role::Counters => {
                self.guess_data(kernel, at, &local_name, role)?;
                (
                    local_name,
                    if role == Role::Table {
                        "numbers that the kernel reads"
                    } else {
                        "numbers that the kernel writes"
                    },
                )
            }
        };
        self.complete_kind(kernel, at, &name)?;
        self.guess_arg(kernel, argument, Term::text(&name), reason);
        Ok(name)
    }

    fn complete_given(&mut self, kernel: &PassKernel, at: usize) -> Result<String> {
        let argument = &kernel.signature.arguments[at];
        let field = self
            .pass(kernel)
            .arg(&argument.name)
            .cloned()
            .ok_or_else(|| Error::internal("a given argument is missing"))?;
        if field.term.is_null() && !argument.is_image() {
            return Ok(String::new());
        }
        let name = field.text(&format!("the name of a resource for `{}`", argument.name))?;
        if name != INPUT && name != OUTPUT && self.plan.launch.resource(name).is_none() {
            let others = self.plan.launch.resource_names().filter(|name| ![INPUT, OUTPUT].contains(name));
            return Err(field.error(unknown("resource", name, [INPUT, OUTPUT].into_iter().chain(others))));
        }
        self.complete_kind(kernel, at, name)?;
        let bound = self.widened(kernel, at, name.to_owned());
        if bound != name {
            self.complete_kind(kernel, at, &bound)?;
            self.guess_arg(
                kernel,
                argument,
                Term::text(&bound),
                format!("`{name}` as grey, where OpenCL would give red"),
            );
        }
        Ok(bound)
    }

    /// Gives a resource that has neither a format nor a type the one that this argument asks for.
    fn complete_kind(&mut self, kernel: &PassKernel, at: usize, name: &str) -> Result<()> {
        let argument = &kernel.signature.arguments[at];
        let origin = self.guess_at(argument.line, format!("`{}` is a {argument}", argument.name));
        let resource = self.plan.launch.resource_mut(name, &origin).clone();
        if resource.get(ResourceKey::Format).or(resource.get(ResourceKey::Type)).is_some() {
            return Ok(());
        }
        let has_numbers = resource.text_of(ResourceKey::From).is_some_and(data::names_numbers)
            || resource.get(ResourceKey::Fill).is_some_and(|fill| matches!(fill.term, Term::List(_) | Term::Table(_)));
        let is_data =
            resource.get(ResourceKey::Count).is_some() || (has_numbers && resource.get(ResourceKey::Size).is_none());
        if is_data && !argument.is_image() && name != INPUT && name != OUTPUT {
            self.guess_field(name, ResourceKey::Type, Term::text(&argument.type_name), origin);
            return Ok(());
        }
        if let Some(format) = self.format_of_swap_partner(name).filter(|_| argument.is_image()) {
            let origin = self.guess_at(argument.line, "as the resource that it is swapped with");
            self.guess_field(name, ResourceKey::Format, format, origin);
        }
        let is_written = self.plan.directions[kernel.index][at] != Direction::Read;
        let is_output = is_written || resource.text_of(ResourceKey::From) == Some(PREVIOUS);
        let is_table = has_numbers || self.guess_inputs.given_tables.iter().any(|key| key == name);
        let purpose = if is_table { Purpose::Output } else { self.purpose(name, is_written) };
        let mut format = self.format_for(kernel, at, (name, purpose), is_output)?;
        if argument.is_image() && is_table && !format.name.ends_with(['u', 'i']) {
            format.name = "rgba32f".to_owned();
        }
        if let Some((cause, others)) = format.doubt.filter(|_| name == INPUT || name == OUTPUT) {
            self.warn(cause, others.iter().map(|other| format!("{name}.format={other}")));
        }
        let has_alpha = Format::named(&format.name).is_some_and(|format| format.order.lanes() == 4);
        let holds_levels = !is_table && (purpose != Purpose::Intermediate || !is_written);
        let has_wide_integers = argument.is_image() && (format.name.ends_with("32u") || format.name.ends_with("32i"));
        if holds_levels && has_wide_integers && self.integer_levels() == Sample::U16 {
            let origin = self.guess_at(argument.line, "its levels have 16 bits");
            self.guess_field(name, ResourceKey::White, Term::count(u16::MAX.into()), origin);
        }
        self.guess_field(
            name,
            ResourceKey::Format,
            Term::text(format.name),
            self.guess_at(argument.line, format.reason),
        );
        if super::range::channel_id(&kernel.body).is_some_and(|id| kernel.body.multiplies(id)) && !argument.is_image() {
            let origin = self.guess_at(argument.line, "the channel is multiplied in the index");
            self.guess_field(name, ResourceKey::Planar, Term::Switch(true), origin);
        }
        if (name == OUTPUT || is_written) && has_alpha && self.guess_inputs.input.channels != Channels::Rgba {
            self.guess_field(
                name,
                ResourceKey::Alpha,
                Term::text("opaque"),
                self.guess_at(argument.line, "the stage's input has no alpha"),
            );
        }
        Ok(())
    }

    fn format_of_swap_partner(&self, name: &str) -> Option<Term> {
        let launch = &self.plan.launch;
        launch.passes.iter().find_map(|pass| {
            let pair = pass.fields.get(&PassKey::Swap)?.texts("").ok().filter(|pair| pair.contains(&name))?;
            let partner = launch.resource(pair.into_iter().find(|other| *other != name)?)?;
            Some(partner.get(ResourceKey::Format)?.term.clone())
        })
    }

    pub(super) fn resolve_format(&self, name: &str) -> Option<Format> {
        let input = self.guess_inputs.input;
        match name {
            NATIVE_INPUT => Some(Format::of_layout(input)),
            NATIVE_OUTPUT => Some(Format::of_layout(native_output(input, self.plan.output_style))),
            OF_ITS_SOURCE => Format::named("rgba32f"),
            _ => Format::named(name),
        }
    }

    fn guess_data(&mut self, kernel: &PassKernel, at: usize, name: &str, role: Role) -> Result<()> {
        let argument = &kernel.signature.arguments[at];
        let usage = &kernel.usages[at];
        let guess = |guesser: &Self, reason: &str| guesser.guess_at(argument.line, reason);
        let is_sized = self.plan.launch.resource(name).is_some_and(|resource| {
            [ResourceKey::Count, ResourceKey::Fill, ResourceKey::Format].iter().any(|key| resource.get(*key).is_some())
        });
        if self.plan.launch.resource(name).is_none_or(|resource| resource.get(ResourceKey::Format).is_none()) {
            self.guess_field(
                name,
                ResourceKey::Type,
                Term::text(&argument.type_name),
                guess(self, &format!("`{name}` is a {argument}")),
            );
        }
        match role {
            _ if is_sized => {}
            Role::Table if argument.data_type.is_record() && usage.has_fixed_indices() => {
                let members = self.guess_members(kernel, argument)?;
                self.guess_field(name, ResourceKey::Fill, members, guess(self, "a control for each member"));
            }
            Role::Table => {
                let default = self.declarations.param(name, name, crate::pipeline::control::Shape::Table)?.default;
                let numbers = match default {
                    crate::params::Value::Path(path) => {
                        std::path::absolute(&path).unwrap_or(path).display().to_string()
                    }
                    numbers => numbers.to_string(),
                };
                self.guess_field(name, ResourceKey::From, Term::text(numbers), guess(self, "the default of its key"));
            }
            _ if usage.has_fixed_indices() => {
                self.guess_field(
                    name,
                    ResourceKey::Count,
                    Term::count(usage.largest_literal_index + 1),
                    guess(self, "the largest index that the kernel uses"),
                );
            }
            _ => {
                self.guess_field(
                    name,
                    ResourceKey::Count,
                    Term::count(USUAL_BINS),
                    guess(self, "it looks like a histogram"),
                );
                self.warn(
                    format!("`{name}` is taken for a histogram of {USUAL_BINS} bins"),
                    [format!("{name}.count={}", 4 * USUAL_BINS)],
                );
            }
        }
        Ok(())
    }

    /// Resources that no argument takes: a swap's partner, a source of a conversion, or a misspelt name.
    fn complete_unbound(&mut self) -> Result<()> {
        let swaps = self
            .plan
            .launch
            .passes
            .iter()
            .filter_map(|pass| pass.fields.get(&PassKey::Swap))
            .cloned()
            .collect::<Vec<_>>();
        for swap in swaps {
            if let [one, other] = swap.texts("two resources")?[..] {
                for (name, partner) in [(one, other), (other, one)] {
                    let partner =
                        self.plan.launch.resource(partner).map(|resource| resource.fields.clone()).unwrap_or_default();
                    if (name == INPUT || name == OUTPUT)
                        && let Some(format) = partner.get(&ResourceKey::Format)
                    {
                        self.guess_field(name, ResourceKey::Format, format.term.clone(), swap.origin.clone());
                    }
                }
            }
        }
        let used: Vec<String> =
            self.plan.launch.resource_names().filter(|name| self.is_used(name)).map(str::to_owned).collect();
        for resource in self
            .plan
            .launch
            .resources
            .iter()
            .filter(|resource| !used.contains(&resource.name) && resource.name != INPUT && resource.name != OUTPUT)
        {
            let is_misspelt =
                used.iter().any(|name| crate::lang::annotation::resembles(&resource.name, name) && name.len() > 3);
            let is_key = matches!(resource.origin, Origin::Key(_));
            if (is_key || (is_misspelt && self.text.keys.is_empty())) && !self.plan.uses(&resource.name) {
                return Err(resource
                    .origin
                    .error(format!("no pass uses this resource: {}", unknown("name", &resource.name, &used))));
            }
        }
        Ok(())
    }

    fn check_output(&mut self, kernels: &[PassKernel]) -> Result<()> {
        let has_source =
            self.plan.launch.resource(OUTPUT).is_some_and(|resource| resource.get(ResourceKey::From).is_some());
        let Some(kernel) = kernels.last().filter(|_| !self.is_used(OUTPUT) && !has_source) else { return Ok(()) };
        let is_written = |(argument, direction): (&Argument, &Direction)| {
            (*direction != Direction::Read).then(|| argument.name.clone())
        };
        let written: Vec<String> =
            kernel.signature.arguments.iter().zip(&self.plan.directions[kernel.index]).filter_map(is_written).collect();
        let name = &kernel.signature.name;
        if written.is_empty() {
            let memory = kernel.signature.arguments.iter().filter(|argument| argument.is_memory());
            let cause = |argument: &Argument| {
                format!(
                    "`{}` is {}",
                    argument.name,
                    if argument.may_write() { "only read".to_owned() } else { format!("a {argument}") }
                )
            };
            let causes: Vec<String> = memory.map(cause).collect();
            let causes = if causes.is_empty() {
                "it takes no global pointer and no image".to_owned()
            } else {
                causes.join(", and ")
            };
            return Err(Error::at(
                self.text.source.location(kernel.signature.line),
                format!("`{name}` has no output: {causes}"),
            ));
        }
        let fixes = written.iter().map(|argument| format!("arg.{argument}={OUTPUT}"));
        self.warn(
            format!(
                "no pass writes `{OUTPUT}`, so the stage hands its input on. `render` and `export` save what `{name}` writes"
            ),
            fixes,
        );
        Ok(())
    }
}
