//! The format that a picture must have for an image argument.

use super::formats::{FormatGuess, OF_ITS_SOURCE};
use super::{Direction, Guesser, PassKernel};
use crate::error::{Error, Result};
use crate::lang::Argument;
use crate::lang::Numeric;
use crate::media::{Channels, Sample};
use crate::pipeline::format::{Format, Order};
use crate::pipeline::launch_file::{INPUT, OUTPUT, PREVIOUS, PassKey, ResourceKey};

/// What a picture is to its stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Input,
    FurtherInput,
    /// A picture that passes from one launch to another, and must lose nothing on the way.
    Intermediate,
    /// The output, and any picture that must be stored as the output is, or as a pointer or a `fill` expects.
    Output,
}

/// The value of an integer literal, or of a macro for a type's largest value.
fn integer(token: &str) -> Option<u64> {
    let digits = token.trim_end_matches(['u', 'U']);
    match token {
        "UCHAR_MAX" => Some(u8::MAX.into()),
        "USHRT_MAX" => Some(u16::MAX.into()),
        _ if let Some(hex) = digits.strip_prefix("0x").or(digits.strip_prefix("0X")) => {
            u64::from_str_radix(hex, 16).ok()
        }
        _ => digits.parse().ok(),
    }
}

impl Guesser<'_> {
    pub(super) fn purpose(&self, name: &str, is_written: bool) -> Purpose {
        let launch = &self.plan.launch;
        let resource = launch.resource(name);
        let bindings = self.bindings(name);
        let is_written = is_written || bindings.iter().any(|binding| binding.direction != Direction::Read);
        let mut swaps = launch.passes.iter().filter_map(|pass| pass.fields.get(&PassKey::Swap));
        let is_swapped = swaps.any(|swap| swap.term.items().iter().any(|item| item.as_text() == Some(name)));
        let from = resource.and_then(|resource| resource.text_of(ResourceKey::From));
        let is_passed_on = match from {
            _ if is_swapped => true,
            _ if name == OUTPUT => bindings.iter().any(|binding| binding.direction == Direction::Read),
            _ if is_written => name != INPUT,
            Some(PREVIOUS) => false,
            Some(other) if other != INPUT && launch.resource(other).is_some() => true,
            _ if name == INPUT => return Purpose::Input,
            Some(_) => return Purpose::FurtherInput,
            None => false,
        };
        let takes_floats =
            |argument: &Argument| argument.is_image() || argument.data_type.numeric() == Numeric::named("float4");
        let fill = resource.and_then(|resource| resource.get(ResourceKey::Fill));
        let is_free = bindings.iter().all(|binding| takes_floats(binding.argument))
            && fill.is_none_or(|fill| fill.term.is_null());
        if is_passed_on && is_free { Purpose::Intermediate } else { Purpose::Output }
    }

    /// Whether the passes' code names the white of 8 bits, another 8-bit level, and the white of 16 bits.
    fn named_levels(&self) -> [bool; 3] {
        let mut named = [false; 3];
        for pass in &self.plan.launch.passes {
            for tokens in self.calls.body(&pass.kernel).0.windows(3) {
                let value = integer(tokens[1]).filter(|_| tokens[0] != ".");
                let is_mask = tokens.contains(&"&");
                named[0] |= value == Some(255) || tokens[1].contains("uchar");
                named[1] |= value.is_some_and(|value| (16..=256).contains(&value));
                named[2] |= value == Some(65535) && !is_mask;
            }
        }
        named
    }

    /// The levels that integer images hold. All passes must agree on it.
    pub(super) fn integer_levels(&self) -> Sample {
        let is_deep = self.guess_inputs.input.sample == Sample::U16;
        let has_16_bits = match self.named_levels() {
            [false, _, true] => true,
            [true, _, true] | [false, false, false] => is_deep,
            _ => false,
        };
        if has_16_bits { Sample::U16 } else { Sample::U8 }
    }

    /// Whether the kernel is written for an image of one channel.
    pub(super) fn reads_first_lane(&self, kernel: &str, image: &Argument) -> bool {
        let usage = self.calls.lane_usage(kernel, &image.name);
        // `v.x = ...; write_image(v)` could also be meant to change a colour picture's red.
        let is_grey_in_place = || {
            let is_grey = self.guess_inputs.input.channels == Channels::Gray || self.named_levels()[2];
            usage.stores_first && !usage.is_changed && is_grey
        };
        usage.uses_first && !usage.uses_others && (!usage.is_written || is_grey_in_place())
    }

    /// Whether the kernel reads only grey pictures, and has nothing but their lane to write. Its reads must be bound.
    fn writes_first_lane(&self, kernel: &PassKernel, image: &Argument) -> bool {
        let name = &kernel.signature.name;
        let order = |argument: &Argument| {
            let resource = self.plan.launch.resource(self.pass(kernel).arg(&argument.name)?.term.as_text()?)?;
            Some(self.resolve_format(resource.text_of(ResourceKey::Format)?)?.order)
        };
        let arguments = kernel.signature.arguments.iter().filter(|argument| !argument.may_write());
        let read: Vec<(&Argument, Order)> =
            arguments.filter_map(|argument| Some((argument, order(argument)?))).collect();
        let is_passed_on = |(argument, _): &(&Argument, Order)| self.calls.lane_usage(name, &argument.name).is_written;
        read.iter().all(|(_, order)| *order == Order::Gray)
            && read.iter().any(|(argument, _)| argument.is_image())
            && (read.iter().any(is_passed_on) || self.calls.writes_only_first_lane(name, &image.name))
    }

    fn is_grey(&self, kernel: &PassKernel, image: &Argument, name: &str, purpose: Purpose) -> bool {
        let bindings = self.bindings(name);
        let mut readers = bindings.iter().filter(|binding| !binding.is_guess && binding.direction == Direction::Read);
        let is_grey = match purpose {
            Purpose::Input | Purpose::FurtherInput => self.reads_first_lane(&kernel.signature.name, image),
            Purpose::Intermediate | Purpose::Output => image.may_write() && self.writes_first_lane(kernel, image),
        };
        // An argument that the user has bound gets the memory as it is.
        is_grey && readers.all(|reader| self.reads_first_lane(reader.kernel, reader.argument))
    }

    /// Guesses the format for the resource `name`, or a conversion of it.
    pub(super) fn image_format(
        &self,
        kernel: &PassKernel,
        image: &Argument,
        (name, purpose): (&str, Purpose),
        is_output: bool,
    ) -> Result<FormatGuess> {
        let access = self.calls.image_access(&kernel.signature.name, &image.name, !image.may_write());
        let verb = if image.may_write() { "write" } else { "read" };
        let used = [(access.as_floats, "f"), (access.as_unsigned, "ui"), (access.as_signed, "i")];
        let used: Vec<&str> = used.into_iter().filter_map(|(is_used, suffix)| is_used.then_some(suffix)).collect();
        let has_planes = self.plan.launch.planes.is_some();
        let is_grey = !has_planes && self.is_grey(kernel, image, name, purpose);
        let input = self.guess_inputs.input;
        let used_with = format!("`{}` is used with {verb}_image{}", image.name, used.first().unwrap_or(&"f"));
        let (sample, reason) = match (&used[..], purpose) {
            ([one, other, ..], _) => {
                let message = format!(
                    "`{}` is used with both {verb}_image{one} and {verb}_image{other}, and an image's format suits only one",
                    image.name
                );
                return Err(Error::at(self.text.source.location(image.line), message));
            }
            (["i"], _) => ("32i", used_with),
            (["ui"], Purpose::Intermediate) => ("32u", used_with + ", between passes"),
            (["ui"], _) if self.integer_levels() == Sample::U16 => ("16u", used_with + " on 16-bit levels"),
            (["ui"], _) => ("8u", used_with),
            (_, Purpose::Intermediate) => ("32f", "floats lose nothing between passes".to_owned()),
            _ if has_planes => ("8", "a plane of YUV".to_owned()),
            _ if input.sample == Sample::U32 || (is_output && self.plan.output_style.is_float) => ("32f", used_with),
            (_, Purpose::FurtherInput) if is_grey => ("32f", used_with),
            (_, Purpose::FurtherInput) if self.bindings(name).iter().all(|binding| binding.argument.is_image()) => {
                return Ok(FormatGuess::sure(OF_ITS_SOURCE, "as deep as what it comes from"));
            }
            _ => (Format::of_layout(input).sample_name(), "as deep as the stage's input".to_owned()),
        };
        let order = if is_grey || has_planes { "gray" } else { "rgba" };
        let lanes = if is_grey { ", and only its first lane counts" } else { "" };
        Ok(FormatGuess::sure(format!("{order}{sample}"), reason + lanes))
    }
}
