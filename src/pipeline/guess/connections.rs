//! How pictures get from one pass to the next: their names, and the conversions between.

use super::formats::OF_ITS_SOURCE;
use super::images::Purpose;
use super::{Direction, Guesser, PassKernel};
use crate::error::Result;
use crate::lang::Argument;
use crate::pipeline::format::{Format, Order};
use crate::pipeline::launch_file::{INPUT, OUTPUT, Origin, ResourceKey, ResourceSpec, Term};

/// An argument that takes a resource.
pub struct Binding<'a> {
    pub pass: usize,
    pub kernel: &'a str,
    pub argument: &'a Argument,
    pub direction: Direction,
    pub is_guess: bool,
}

impl<'a> Guesser<'a> {
    /// A resource's bindings: those that the user has made, and those that have been guessed so far.
    pub(super) fn bindings(&self, name: &str) -> Vec<Binding<'a>> {
        let launch = &self.plan.launch;
        let is_declared = name != INPUT
            && name != OUTPUT
            && launch.resource(name).is_some_and(|resource| matches!(resource.origin, Origin::File(_)));
        let mut bindings = Vec::new();
        for (index, (pass, directions)) in launch.passes.iter().zip(&self.plan.directions).enumerate() {
            let Some(signature) = self.reflection.kernel(&pass.kernel) else { continue };
            for (argument, &direction) in signature.arguments.iter().zip(directions) {
                let field = pass.arg(&argument.name);
                let is_named = is_declared && argument.name == name;
                if argument.is_memory() && field.map_or(is_named, |field| field.term.as_text() == Some(name)) {
                    let is_guess = !is_named && field.is_some_and(|field| field.is_guess());
                    bindings.push(Binding { pass: index, kernel: &signature.name, argument, direction, is_guess });
                }
            }
        }
        bindings
    }

    /// The name for a picture that this pass makes. A resource of the `wanted` name that only describes the picture is
    /// used for it.
    pub(super) fn name_for_picture(&self, kernel: &PassKernel, wanted: &str) -> String {
        let only_describes = |resource: &ResourceSpec| {
            let has = |key| resource.get(key).is_some();
            let bindings = self.bindings(&resource.name);
            let is_further_input = has(ResourceKey::From)
                && (matches!(resource.origin, Origin::File(_))
                    || bindings.iter().any(|binding| binding.argument.name == resource.name));
            let is_read_later = |binding: &Binding| binding.pass > kernel.index && binding.direction == Direction::Read;
            !matches!(resource.origin, Origin::Guess { .. })
                && !is_further_input
                && !has(ResourceKey::Type)
                && !has(ResourceKey::Count)
                && bindings.iter().all(is_read_later)
        };
        let is_free = |name: &String| {
            name != INPUT && name != OUTPUT && self.plan.launch.resource(name).is_none_or(only_describes)
        };
        (1..)
            .map(|number| if number == 1 { wanted.to_owned() } else { format!("{wanted}_{number}") })
            .find(is_free)
            .expect("some name is free")
    }

    /// `name`, or a conversion of it if its format was guessed for another argument and does not suit this one.
    pub(super) fn converted(&mut self, kernel: &PassKernel, at: usize, name: String) -> Result<String> {
        let argument = &kernel.signature.arguments[at];
        let field = self.plan.launch.resource(&name).and_then(|resource| resource.get(ResourceKey::Format));
        let Some(text) = field.filter(|field| field.is_guess()).and_then(|field| field.term.as_text()) else {
            return Ok(self.widened(kernel, at, name));
        };
        let purpose = if name == INPUT { Purpose::Input } else { Purpose::Intermediate };
        let wanted = self.format_for(kernel, at, (&name, purpose), false)?.name;
        let Some((present, wanted)) = self.resolve_format(text).zip(self.resolve_format(&wanted)) else {
            return Ok(name);
        };
        let function = |format: Format| format.is_integer().then(|| format.scalar().signed);
        let suits = if argument.is_image() {
            present.image_format().is_some()
                && function(present) == function(wanted)
                && (name != INPUT || present.scalar().bytes >= wanted.scalar().bytes)
                && (present.order == wanted.order
                    || (present.order == Order::Gray && self.reads_first_lane(&kernel.signature.name, argument)))
        } else {
            present == wanted && text != OF_ITS_SOURCE
        };
        if suits {
            return Ok(name);
        }
        if name != INPUT && present.is_integer() && present.scalar().bytes == 4 {
            let origin = self.guess_at(argument.line, "its integers are levels");
            let white = Term::count(self.integer_levels().white() as usize);
            self.guess_field(&name, ResourceKey::White, white, origin);
        }
        Ok(self.add_conversion(kernel, argument, name, wanted))
    }

    /// `name`, or a copy in four lanes. OpenCL reads a grey image as red, which must not reach a guessed output.
    pub(super) fn widened(&mut self, kernel: &PassKernel, at: usize, name: String) -> String {
        let argument = &kernel.signature.arguments[at];
        let launch = &self.plan.launch;
        let field = |name: &str, key| launch.resource(name)?.get(key);
        let is_grey = |name: &str| {
            let format = field(name, ResourceKey::Format).and_then(|field| Format::named(field.term.as_text()?));
            format.is_some_and(|format| format.order == Order::Gray && !format.is_integer())
        };
        let writes_grey = kernel.signature.arguments.iter().filter(|argument| argument.may_write()).any(|written| {
            self.pass(kernel).arg(&written.name).and_then(|field| field.term.as_text()).is_some_and(is_grey)
        });
        let uses_whole_pixels = || {
            let usage = self.calls.lane_usage(&kernel.signature.name, &argument.name);
            (usage.uses_others || usage.is_written) && !self.reads_first_lane(&kernel.signature.name, argument)
        };
        let is_needed = argument.type_name == "image2d_t"
            && !argument.may_write()
            && name != INPUT
            && is_grey(&name)
            && !writes_grey
            && launch.planes.is_none()
            && !self.text.is_captured
            && field(OUTPUT, ResourceKey::Format).is_none_or(|format| format.is_guess())
            && [ResourceKey::Pad, ResourceKey::White, ResourceKey::ImageFormat]
                .iter()
                .all(|key| field(&name, *key).is_none())
            && self.bindings(&name).iter().any(|binding| binding.direction != Direction::Read)
            && uses_whole_pixels();
        match Format::named("rgba32f").filter(|_| is_needed) {
            Some(format) => self.add_conversion(kernel, argument, name, format),
            None => name,
        }
    }

    fn add_conversion(&mut self, kernel: &PassKernel, argument: &Argument, source: String, format: Format) -> String {
        let copy = self.name_for_picture(kernel, &format!("{source}_{format}"));
        let origin = self.guess_at(argument.line, format!("`{}` needs it in another format", kernel.signature.name));
        self.guess_field(&copy, ResourceKey::From, Term::text(source), origin);
        copy
    }
}
