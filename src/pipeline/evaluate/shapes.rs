//! The format and size of each resource.

use super::Evaluator;
use super::contents::Provider;
use crate::compute::ImageFormat;
use crate::error::{Result, unknown};
use crate::files::MEGABYTE;
use crate::lang::Type;
use crate::media::{Channels, Layout, Sample, Size};
use crate::pipeline::data::DataFile;
use crate::pipeline::format::{Format, Order};
use crate::pipeline::graph::{Data, Picture, Shape};
use crate::pipeline::guess::{NATIVE_INPUT, NATIVE_OUTPUT, OF_ITS_SOURCE, native_output};
use crate::pipeline::launch_file::{Field, INPUT, OUTPUT, Origin, ResourceKey, ResourceSpec, Term, key_name};

/// The most elements of one resource, so that a kernel can index it with an `int`.
pub const MOST_ELEMENTS: usize = i32::MAX as usize;
const MOST_PAD: usize = 4096;
const PICTURE_KEYS: [ResourceKey; 7] = [
    ResourceKey::ImageFormat,
    ResourceKey::Format,
    ResourceKey::Size,
    ResourceKey::White,
    ResourceKey::Pad,
    ResourceKey::Planar,
    ResourceKey::Alpha,
];

impl Evaluator<'_> {
    pub(super) fn shape(&self, spec: &ResourceSpec) -> Result<Shape> {
        let name = &spec.name;
        if let Some(known) = self.shapes.borrow().get(name) {
            return known.clone().ok_or_else(|| spec.origin.error(format!("`{name}` depends on itself")));
        }
        self.shapes.borrow_mut().insert(name.clone(), None);
        let shape = match spec.get(ResourceKey::Type) {
            Some(field) => Shape::Data(self.data(spec, field)?),
            None => Shape::Picture(self.picture(spec)?),
        };
        let most = self.context.device.max_buffer_bytes;
        let bytes = shape.count() as u128 * shape.element_bytes() as u128;
        if shape.count() > MOST_ELEMENTS || bytes > most.into() {
            let origin = spec
                .get(ResourceKey::Size)
                .or(spec.get(ResourceKey::Count))
                .map_or(&spec.origin, |field| &field.origin);
            let limits = format!("the limits are {MOST_ELEMENTS} elements and, on this device, {} MB", most / MEGABYTE);
            return Err(
                origin.error(format!("`{name}` is {shape}, which needs {} MB; {limits}", bytes / u128::from(MEGABYTE)))
            );
        }
        let shape = shape.with_tail(self.tail(spec, &shape)?);
        self.shapes.borrow_mut().insert(name.clone(), Some(shape.clone()));
        Ok(shape)
    }

    /// What `bytes` leaves after the last element.
    fn tail(&self, spec: &ResourceSpec, shape: &Shape) -> Result<usize> {
        let Some(field) = spec.get(ResourceKey::Bytes) else { return Ok(0) };
        let most = usize::try_from(self.context.device.max_buffer_bytes).unwrap_or(usize::MAX).min(MOST_ELEMENTS);
        let bytes = self.counts(field, None, [1, 1], [1, most])?[0];
        bytes.checked_sub(shape.bytes()).ok_or_else(|| {
            field.error(format!("`{}` has {bytes} bytes, and {shape} takes {}", spec.name, shape.bytes()))
        })
    }

    /// For `group.x` in a resource's size: the work-group of the first pass that binds it and has one.
    pub(super) fn group_for(&self, spec: &ResourceSpec, field: &Field) -> Result<Option<Vec<usize>>> {
        if field.term.names().iter().any(|name| name.starts_with("group.")) {
            for pass in &self.context.plan.launch.passes {
                let binds = pass.args.iter().any(|(_, field)| field.term.as_text() == Some(&spec.name));
                if binds && let Some(group) = self.fixed_group(pass)? {
                    return Ok(Some(group));
                }
            }
        }
        Ok(None)
    }

    fn counts_of(
        &self,
        spec: &ResourceSpec,
        key: ResourceKey,
        lengths: [usize; 2],
        bounds: [usize; 2],
    ) -> Result<Option<Vec<usize>>> {
        spec.get(key)
            .map(|field| self.counts(field, self.group_for(spec, field)?.as_deref(), lengths, bounds))
            .transpose()
    }

    fn data(&self, spec: &ResourceSpec, field: &Field) -> Result<Data> {
        let name = &spec.name;
        if let Some((key, other)) = PICTURE_KEYS.iter().find_map(|key| Some((key, spec.get(*key)?))) {
            return Err(other.error(format!(
                "`{name}` has a `type`, so it is plain data, which has a `count` and no `{}`",
                key_name(key)
            )));
        }
        let type_name = field.text("a type")?;
        let element = self.context.plan.reflection.data_type(type_name);
        let Some(bytes) = element.bytes().filter(|bytes| *bytes > 0) else {
            let built_in = "char uchar short ushort int uint long ulong half float float2 float4 double".split(' ');
            return Err(field.error(unknown(
                "type",
                type_name,
                built_in.chain(self.context.plan.reflection.types.keys().map(String::as_str)),
            )));
        };
        let scalars = element.scalars().len().max(1);
        let extent = match (self.provider(spec)?, spec.get(ResourceKey::Fill).map(|fill| &fill.term)) {
            (Some(Provider::Data(DataFile::Bytes(file))), _) => Some([file.len() / bytes, 1, 1]),
            (Some(Provider::Data(DataFile::Array(array))), _) => {
                Some(array_extent(&array.shape, array.is_colour, &element))
            }
            (None, Some(Term::Table(_))) => Some([1; 3]),
            (None, Some(Term::List(rows)))
                if scalars == 1 && rows.len() > 1 && rows.iter().all(|row| matches!(row, Term::List(_))) =>
            {
                Some([rows[0].items().len(), rows.len(), 1])
            }
            (None, Some(list @ Term::List(_))) => Some([list.leaves().len().div_ceil(scalars), 1, 1]),
            _ => None,
        };
        let extent = extent.filter(|extent| !extent.contains(&0));
        let count = self.counts_of(spec, ResourceKey::Count, [1, 1], [1, MOST_ELEMENTS])?.map(|counts| counts[0]);
        let count = count.or(extent.map(|extent| extent.iter().product()));
        let count =
            count.ok_or_else(|| spec.origin.error(format!("`{name}` needs a `count`, or contents that tell it")))?;
        Ok(Data {
            element,
            count,
            extent: extent.filter(|extent| extent.iter().product::<usize>() == count).unwrap_or([count, 1, 1]),
            tail: 0,
        })
    }

    fn picture(&self, spec: &ResourceSpec) -> Result<Picture> {
        let name = &spec.name;
        let input = self.context.layouts.frame;
        if let Some(count) = spec.get(ResourceKey::Count) {
            return Err(count.error(format!("`{name}` needs a `type` beside its `count`; a picture has a `size`")));
        }
        let provider = self.provider(spec)?;
        let (format, native) = match spec.get(ResourceKey::Format) {
            None if self.plane.is_some() => {
                (Format::of_layout(Layout { channels: Channels::Gray, sample: Sample::U8, ..input }), None)
            }
            None => (Format::of_layout(input), None),
            Some(field) => match field.text("a format")? {
                NATIVE_INPUT => (Format::of_layout(input), Some(input)),
                NATIVE_OUTPUT => {
                    let layout = native_output(input, self.context.plan.output_style);
                    (Format::of_layout(layout), Some(layout))
                }
                OF_ITS_SOURCE => {
                    let source = if let Some(Provider::Other(_, layout)) = provider { layout } else { input };
                    let sample = if source.sample == Sample::U32 { Sample::F32 } else { source.sample };
                    (Format::of_layout(source.with_sample(sample)).with_order(Order::Rgba), None)
                }
                text => (
                    Format::named(text).ok_or_else(|| {
                        field.error(unknown("format", text, Format::all().map(|known| known.to_string())))
                    })?,
                    None,
                ),
            },
        };
        let [width, height, depth] = match self.counts_of(spec, ResourceKey::Size, [1, 3], [1, MOST_ELEMENTS])? {
            Some(sides) => [0, 1, 2].map(|axis| sides.get(axis).copied().unwrap_or(1)),
            None => self.default_extent(spec, provider.as_ref(), format)?,
        };
        let origin = spec.get(ResourceKey::Size).map_or(&spec.origin, |field| &field.origin);
        let longest = if height * depth == 1 && name != OUTPUT { MOST_ELEMENTS } else { Size::LONGEST_SIDE };
        if [width, height, depth].iter().any(|side| !(1..=longest).contains(side)) {
            return Err(
                origin.error(format!("`{name}` would be {width}x{height}, and a side must be from 1 to {longest}"))
            );
        }
        let pad = self.counts_of(spec, ResourceKey::Pad, [1, 1], [0, MOST_PAD])?.map_or(0, |pads| pads[0]);
        let is_planar = spec.get(ResourceKey::Planar).map_or(Ok(false), Field::flag)? && format.order != Order::Gray;
        if depth > 1 && (pad > 0 || is_planar) {
            return Err(origin.error(format!("`{name}` has three dimensions, so it can be neither padded nor planar")));
        }
        let is_raw = matches!(provider, Some(Provider::Data(DataFile::Bytes(_))));
        let (white, sample) = self.white(spec, format, provider.is_some(), is_raw)?;
        let channels = match (format.order.lanes(), native) {
            (_, Some(layout)) => layout.channels,
            (1, _) => Channels::Gray,
            (4, _) if !self.is_opaque(spec)? => Channels::Rgba,
            _ => Channels::Rgb,
        };
        let frame = Layout::new(Size::new(width, height * depth), channels, sample);
        let plane = self.plane.filter(|_| format.order == Order::Gray);
        Ok(Picture {
            format,
            size: Size::new(width, height),
            depth,
            pad,
            is_planar,
            white,
            plane,
            frame,
            is_native: native.is_some(),
            tail: 0,
            image_format: spec.get(ResourceKey::ImageFormat).map(|field| image_format(field, format)).transpose()?,
        })
    }

    fn is_opaque(&self, spec: &ResourceSpec) -> Result<bool> {
        match spec.get(ResourceKey::Alpha) {
            Some(field) => match field.text("\"keep\" or \"opaque\"")? {
                "keep" => Ok(false),
                "opaque" => Ok(true),
                other => Err(field.error(unknown("alpha", other, ["keep", "opaque"]))),
            },
            // An `output` that no argument takes has the layout of the input.
            None => Ok(spec.get(ResourceKey::Format).is_none() && self.context.layouts.frame.channels == Channels::Rgb),
        }
    }

    fn default_extent(&self, spec: &ResourceSpec, provider: Option<&Provider>, format: Format) -> Result<[usize; 3]> {
        let launch = &self.context.plan.launch;
        let like = |name: &str| -> Result<[usize; 3]> {
            let other = launch
                .resource(name)
                .filter(|other| other.name != spec.name)
                .map(|other| self.shape(other))
                .transpose()?;
            let picture = other.as_ref().and_then(Shape::picture);
            let Size { width, height } = picture.map_or(self.size(), |picture| picture.size);
            Ok([width, height, picture.filter(|_| name != INPUT).map_or(1, |picture| picture.depth)])
        };
        match provider {
            Some(Provider::Other(_, Layout { size, .. })) if self.plane.is_none() => Ok([size.width, size.height, 1]),
            Some(Provider::Resource(other)) => like(&other.name),
            Some(Provider::Previous) => like(OUTPUT),
            Some(Provider::Data(DataFile::Array(array))) => Ok(self.array_as_picture(spec, array, format).0),
            _ => like(INPUT),
        }
    }

    /// The stored value of white, and the sample of the frame that shows it.
    fn white(&self, spec: &ResourceSpec, format: Format, has_source: bool, is_raw: bool) -> Result<(f64, Sample)> {
        let scalar = format.scalar();
        let is_captured = is_raw && self.context.text.is_captured;
        // In a capture's launch file, `white` is a guess at the scale of live frames. It must not change the program's values.
        let field = spec.get(ResourceKey::White).filter(|field| !is_captured || matches!(field.origin, Origin::Key(_)));
        let declared = field.map(|field| {
            match self.constant(&super::scope::with_length(field, [1, 1])?[0], field, None)?.real() {
                white
                    if white > 0.0
                        && (scalar.float || white <= scalar.range()[1] as f64)
                        && (white as f32).is_normal() =>
                {
                    Ok(white)
                }
                white => Err(field.error(format!("white cannot be {white} in {format}"))),
            }
        });
        let is_like_the_input = self
            .context
            .plan
            .launch
            .resource(INPUT)
            .and_then(|input| Format::named(input.text_of(ResourceKey::Format)?));
        let is_like_the_input = is_like_the_input.is_some_and(|input| input.scalar() == scalar);
        let holds_levels = has_source || (spec.name == OUTPUT && is_like_the_input);
        let levels = |white: f64| match white {
            _ if scalar.float => Sample::F32,
            // Between passes, wide integers may go beyond black and white.
            _ if scalar.bytes == 4 && !has_source && spec.name != OUTPUT => Sample::F32,
            ..=255.0 => Sample::U8,
            ..=65535.0 => Sample::U16,
            _ => Sample::F32,
        };
        Ok(match (declared.transpose()?, format.frame_sample()) {
            (Some(white), _) => (white, levels(white)),
            (None, _) if scalar.float => (1.0, Sample::F32),
            (None, Some(sample @ (Sample::U8 | Sample::U16))) => (sample.white(), sample),
            // A program's wide or signed integers may be anything, also in the launch file that `explain` prints.
            (None, _) if is_captured || (is_raw && spec.name == OUTPUT) => format.unscaled(),
            (None, Some(Sample::U32)) if !holds_levels || self.context.layouts.frame.sample == Sample::U32 => {
                (Sample::U32.white(), Sample::U32)
            }
            // Wide and signed integers have no natural white. In a picture they are 8-bit levels.
            (None, _) if holds_levels || spec.name == OUTPUT => {
                (255f64.min(scalar.range()[1] as f64), if holds_levels { Sample::U8 } else { Sample::F32 })
            }
            (None, _) => (1.0, Sample::F32),
        })
    }
}

fn image_format(field: &Field, format: Format) -> Result<ImageFormat> {
    let given = ImageFormat::parse(field.text("a channel order and type")?).map_err(|error| field.error(error))?;
    match [given.pixel_bytes(), format.pixel_bytes()] {
        [bytes, stored] if bytes == stored => Ok(given),
        [bytes, stored] => {
            Err(field.error(format!("a pixel of {given} has {bytes} bytes, and one of {format} has {stored}")))
        }
    }
}

/// The axes of an array of plain data, fastest first, without one that runs through an element's scalars.
fn array_extent(shape: &[usize], is_colour: bool, element: &Type) -> [usize; 3] {
    let scalars = element.scalars().len().max(1);
    let total: usize = shape.iter().product();
    let axes = match shape.split_last() {
        Some((&last, axes)) if scalars > 1 && (last == scalars || (is_colour && scalars == 4)) => axes,
        _ if scalars > 1 || shape.len() > 3 => return [total / scalars, 1, 1],
        _ => shape,
    };
    let mut sides = axes.iter().rev().copied();
    [sides.next().unwrap_or(1), sides.next().unwrap_or(1), sides.product()]
}
