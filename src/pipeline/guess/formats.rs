//! The format that a picture must have for an argument.

use std::collections::HashSet;

use super::images::Purpose;
use super::names::{self, Quantity};
use super::{Guesser, PassKernel};
use crate::error::{Error, Result};
use crate::lang::usage::Body;
use crate::lang::{Argument, Numeric, Type};
use crate::media::{Channels, Layout, Sample};
use crate::pipeline::declarations::OutputStyle;
use crate::pipeline::format::{Format, Order};

/// The formats of the `pixel` and the `out_pixel` of `pixel.h`, which follow the stage's input.
pub const NATIVE_INPUT: &str = "pixel";
pub const NATIVE_OUTPUT: &str = "out_pixel";
/// The format with four channels, and the samples of the picture that a resource comes from.
pub const OF_ITS_SOURCE: &str = "rgba";

pub fn native_output(input: Layout, style: OutputStyle) -> Layout {
    let layout = if style.is_float { input.with_sample(Sample::F32) } else { input };
    if style.is_gray && input.channels != Channels::Rgba { layout.with_channels(Channels::Gray) } else { layout }
}

pub struct FormatGuess {
    pub name: String,
    pub reason: String,
    /// What may be wrong with it, and the formats to try instead.
    pub doubt: Option<(String, Vec<String>)>,
}

impl FormatGuess {
    pub fn sure(name: impl ToString, reason: impl Into<String>) -> Self {
        Self { name: name.to_string(), reason: reason.into(), doubt: None }
    }
}

impl Guesser<'_> {
    pub(super) fn format_for(
        &self,
        kernel: &PassKernel,
        at: usize,
        resource: (&str, Purpose),
        is_output: bool,
    ) -> Result<FormatGuess> {
        let argument = &kernel.signature.arguments[at];
        if argument.is_image() {
            return self.image_format(kernel, argument, resource, is_output);
        }
        if self.plan.launch.planes.is_some() {
            return Ok(FormatGuess::sure("gray8", "a plane of YUV"));
        }
        if matches!(&argument.type_name[..], NATIVE_INPUT | NATIVE_OUTPUT)
            && self.text.source.files.iter().any(|file| file == "pixel.h")
        {
            return Ok(FormatGuess::sure(if is_output { NATIVE_OUTPUT } else { NATIVE_INPUT }, "the type of pixel.h"));
        }
        // A pointer to bytes may be cast to the pixels' real type, which is often a macro. With no pitch beside
        // it, it is grey pixels that are taken several at a time.
        let is_pitch =
            |other: &Argument| names::readings(&other.name).iter().any(|(quantity, _)| *quantity == Quantity::Pitch);
        let has_pitch = kernel.signature.arguments.iter().any(is_pitch);
        let is_untyped =
            argument.type_name == "void" || (has_pitch && matches!(&argument.type_name[..], "uchar" | "char"));
        let cast = kernel.usages[at].casts.iter().filter(|_| is_untyped).find_map(|name| {
            let expanded = self.calls.expand(name);
            Numeric::named(expanded)
                .filter(|numeric| expanded != name || numeric.bytes > 1 || argument.type_name == "void")
        });
        let reason = match cast {
            Some(numeric) => format!("`{}` is cast to {numeric} *", argument.name),
            None => format!("`{}` is a {} *", argument.name, argument.type_name),
        };
        let scalars = cast.map_or_else(|| argument.data_type.scalars(), |numeric| Type::from(numeric).scalars());
        let is_uniform = scalars
            .iter()
            .enumerate()
            .all(|(lane, &(numeric, offset))| numeric == scalars[0].0 && offset == lane * numeric.bytes);
        let Some(&(scalar, _)) = scalars.first().filter(|_| is_uniform) else {
            let name = &argument.name;
            let message = format!(
                "`{name}` is a {argument}, which tells no pixel format. Bind it to a resource with a `format` or a `type` in a launch file"
            );
            return Err(Error::at(self.text.source.location(argument.line), message));
        };
        let lanes = cast.map(Numeric::size).or(argument.data_type.bytes()).unwrap_or(0) / scalar.bytes;
        // Bytes are pixels' levels, even where they are declared as signed.
        let scalar = if scalar.bytes == 1 { Numeric { signed: false, ..scalar } } else { scalar };
        let format = |order| Format::of_scalar(order, scalar).or(Format::named("rgba16")).expect("rgba16 is a format");
        let following = kernel.signature.arguments[at + 1..].iter().map(|next| next.name.to_lowercase());
        let is_opencvs = following.zip(["step", "offset"]).filter(|(name, word)| name.ends_with(word)).count() == 2;
        Ok(match (lanes, self.interleaved_lanes(kernel, at, is_output).and_then(Order::with_lanes)) {
            (1, Some(Order::Rgb)) if is_opencvs => FormatGuess {
                name: format(Order::Bgr).to_string(),
                reason: "three samples a pixel, in OpenCV's order".to_owned(),
                doubt: (!is_output && !kernel.body.has("vstore3")).then(|| {
                    (
                        format!("`{}` is taken for BGR, as OpenCV has it", argument.name),
                        vec![format(Order::Rgb).to_string()],
                    )
                }),
            },
            (1, Some(order)) => FormatGuess::sure(
                format(order),
                format!("`{}` is indexed by {} samples a pixel", argument.name, order.lanes()),
            ),
            (1, None) if !scalar.float && scalar.bytes == 4 => {
                let unpacks =
                    kernel.body.has_any(&["> > 8", "> > 16", "< < 8", "< < 16", "as_uchar4", "as_uint", "as_int"]);
                let cause = format!(
                    "`{}` is taken for packed RGBA, but the kernel neither packs nor unpacks bytes",
                    argument.name
                );
                let doubt = (!unpacks).then(|| (cause, vec![format(Order::Gray).to_string()]));
                FormatGuess { name: "rgba8".to_owned(), reason: format!("{reason}, so packed RGBA"), doubt }
            }
            (1, None) if !scalar.float && scalar.bytes == 8 => {
                FormatGuess::sure("rgba16", format!("{reason}, so packed RGBA"))
            }
            (_, _) if let Some(order) = Order::with_lanes(lanes) => FormatGuess::sure(format(order), reason),
            _ => {
                let doubt = Some((
                    format!("`{}` holds {lanes} samples, which are taken for grey pixels", argument.name),
                    vec![format(Order::Rgba).to_string()],
                ));
                FormatGuess { name: format(Order::Gray).to_string(), reason, doubt }
            }
        })
    }

    /// The samples of a pixel, if a pointer to scalars holds several.
    fn interleaved_lanes(&self, kernel: &PassKernel, at: usize, is_output: bool) -> Option<usize> {
        if self.declarations.is_interleaved() {
            return Some(4);
        }
        let usage = &kernel.usages[at];
        let body = &kernel.body;
        if super::range::channel_id(body).is_some() && self.guess_inputs.input.channels != Channels::Gray {
            return Some(3);
        }
        // No one takes grey pixels in threes.
        if usage.vector_width.is_none()
            && usage.subscripts.is_empty()
            && body.has(if is_output { "vstore3" } else { "vload3" })
        {
            return Some(3);
        }
        if let Some(width @ (3 | 4)) = usage.vector_width {
            // A kernel that takes several grey pixels at once has to scale its position or the width.
            let scalings = [
                format!("/ {width}"),
                format!("* {width}"),
                format!("{width} *"),
                "> > 2".to_owned(),
                "< < 2".to_owned(),
            ];
            return (!scalings.iter().any(|scaling| body.has(scaling))).then_some(width);
        }
        let subscripts = Body(usage.subscripts.iter().map(|token| self.calls.expand(token)).collect());
        let in_subscripts: HashSet<&str> = subscripts.0.iter().copied().collect();
        let defines_index = |statement: &&[&str]| {
            let assigned =
                statement.iter().position(|token| *token == "=").and_then(|at| statement.get(at.checked_sub(1)?));
            assigned.is_some_and(|name| in_subscripts.contains(name)) && !statement.contains(&"[")
        };
        let indices = body.statements().filter(defines_index).flatten().map(|token| self.calls.expand(token));
        let indices = Body(subscripts.0.iter().copied().chain(indices).collect());
        let is_channel_count = |name: &&String| names::readings(name).contains(&(Quantity::Channels, String::new()));
        let mut counts = kernel.signature.arguments.iter().map(|argument| &argument.name).filter(is_channel_count);
        if counts.any(|name| indices.multiplies(name)) {
            return Some(if subscripts.has("+ 3 ]") { 4 } else { 3 });
        }
        let has_channel_loop =
            |lanes: &usize| body.has(&format!("< {lanes} ;")) && indices.has(&format!(") * {lanes} +"));
        let has_channels = subscripts.has("+ 1 ]") && subscripts.has("+ 2 ]");
        [3, 4]
            .into_iter()
            .find(|lanes| (has_channels && indices.multiplies(&lanes.to_string())) || has_channel_loop(lanes))
    }
}
