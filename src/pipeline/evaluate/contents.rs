//! What each resource holds when a frame begins.

use std::sync::Arc;

use super::Evaluator;
use crate::error::{Error, Result};
use crate::lang::Numeric;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::params::{InputSource, Value};
use crate::pipeline::data::{self, Array, DataFile};
use crate::pipeline::expression::Number;
use crate::pipeline::format::{Format, Order};
use crate::pipeline::graph::{Contents, Data, FrameSource, Picture, Shape};
use crate::pipeline::launch_file::{Field, INPUT, PREVIOUS, ResourceKey, ResourceSpec, Term};

/// What a `from` names.
pub enum Provider<'a> {
    Input,
    Previous,
    Other(String, Layout),
    Resource(&'a ResourceSpec),
    Data(DataFile),
}

impl<'a> Evaluator<'a> {
    pub(super) fn provider(&self, spec: &ResourceSpec) -> Result<Option<Provider<'a>>> {
        let name = &spec.name;
        let Some(field) = spec.get(ResourceKey::From) else {
            return Ok((name == INPUT && spec.get(ResourceKey::Fill).is_none()).then_some(Provider::Input));
        };
        if let Some(fill) = spec.get(ResourceKey::Fill) {
            return Err(fill.error(format!("`{name}` has both a `from` and a `fill`")));
        }
        let values = self.context.values;
        let Some(value) = values.params.iter().find(|param| param.key == *name).map(|param| values.of(param)) else {
            return Ok(match field.text("a source")? {
                INPUT => Some(Provider::Input),
                PREVIOUS => Some(Provider::Previous),
                other => self.context.plan.launch.resource(other).map(Provider::Resource),
            });
        };
        Ok(Some(match (value, self.context.layouts.others.get(name)) {
            (_, Some(layout)) => Provider::Other(name.clone(), *layout),
            (value, None) if InputSource::of(value).is_some_and(|source| source.is_media()) => {
                return Err(Error::usage(format!("`{name}` comes from {value}, which is not at hand outside a chain")));
            }
            (Value::Path(path), None) => Provider::Data(data::read(path)?),
            (Value::Table(table), None) => Provider::Data(DataFile::Array(Arc::new(table.clone().into()))),
            (_, None) => Provider::Input,
        }))
    }

    /// A resource's initial contents. Only a file of raw bytes fills the bytes after the last element, which are
    /// otherwise zeros.
    pub(super) fn contents(&self, spec: &ResourceSpec, shape: &Shape) -> Result<Contents> {
        if shape.tail() == 0 || matches!(self.provider(spec)?, Some(Provider::Data(DataFile::Bytes(_)))) {
            return self.whole_contents(spec, shape);
        }
        let mut contents = self.whole_contents(spec, &shape.with_tail(0))?;
        if let Contents::Bytes(bytes) = &mut contents {
            Arc::make_mut(bytes).resize(shape.bytes(), 0);
        }
        Ok(contents)
    }

    fn whole_contents(&self, spec: &ResourceSpec, shape: &Shape) -> Result<Contents> {
        let name = &spec.name;
        let origin = spec.get(ResourceKey::From).map_or(&spec.origin, |field| &field.origin);
        let bytes = |bytes: Result<Vec<u8>, String>| {
            Ok(Contents::Bytes(Arc::new(bytes.map_err(|cause| origin.error(format!("`{name}`: {cause}")))?)))
        };
        let (source, layout) = match (self.provider(spec)?, shape) {
            (None, _) => {
                return spec
                    .get(ResourceKey::Fill)
                    .map_or(Ok(Contents::Unspecified), |fill| self.fill(spec, fill, shape));
            }
            (Some(Provider::Data(DataFile::Bytes(file))), _) if file.len() == shape.bytes() => {
                return Ok(Contents::Bytes(file));
            }
            (Some(Provider::Data(DataFile::Bytes(file))), _) => {
                return bytes(Err(format!("its file has {} bytes, and {shape} takes {}", file.len(), shape.bytes())));
            }
            (Some(Provider::Data(DataFile::Array(array))), Shape::Data(data)) => {
                return bytes(array_as_data(&array, data));
            }
            (Some(Provider::Data(DataFile::Array(array))), Shape::Picture(picture)) => {
                let (extent, channels) = self.array_as_picture(spec, &array, picture.format);
                match still(&array, extent, channels, picture) {
                    Some(image) => (FrameSource::Still(image.clone()), image.layout),
                    None => return bytes(array_as_pixels(&array, channels, picture)),
                }
            }
            (Some(_), Shape::Data(_)) => {
                return bytes(Err("it comes from a picture, so it needs a `format` and not a `type`".to_owned()));
            }
            (Some(_), Shape::Picture(Picture { depth: 2.., .. })) => {
                return bytes(Err("a frame cannot fill three dimensions".to_owned()));
            }
            // The layout of the stage's result is put in once it is known.
            (Some(Provider::Previous), _) => (FrameSource::Previous, self.context.layouts.frame),
            (Some(Provider::Input), _) => (FrameSource::Input, self.context.layouts.frame),
            (Some(Provider::Other(key, layout)), _) => (FrameSource::Other(key), layout),
            (Some(Provider::Resource(other)), _) => {
                let launch = &self.context.plan.launch;
                let sources = std::iter::successors(Some(other), |source| {
                    launch.resource(source.text_of(ResourceKey::From).filter(|from| *from != INPUT)?)
                });
                if sources.take(launch.resources.len()).any(|source| source.name == *name) {
                    return bytes(Err("it comes from itself".to_owned()));
                }
                match self.shape(other)?.picture().zip(self.id(&other.name)) {
                    Some((picture, id)) => (FrameSource::Resource(id), picture.frame),
                    None => return bytes(Err(format!("`{}` is not a picture", other.name))),
                }
            }
        };
        Ok(Contents::Frame(source, layout))
    }

    /// An array's extent as a picture, and the channels of each pixel.
    pub(super) fn array_as_picture(&self, spec: &ResourceSpec, array: &Array, format: Format) -> ([usize; 3], usize) {
        let is_deep = spec.get(ResourceKey::Size).is_some_and(|size| size.term.items().len() == 3);
        let lanes = format.order.lanes();
        let (channels, axes) = match array.shape.split_last() {
            Some((&last, axes)) if array.is_colour || axes.len() == 3 => (last, axes),
            Some((&last @ ..=4, axes @ [_, _])) if !(is_deep && lanes == 1) => (last, axes),
            Some((&last, axes @ [_])) if last == lanes && lanes > 1 => (last, axes),
            _ => (1, &array.shape[..]),
        };
        let mut sides = axes.iter().rev().copied();
        ([sides.next().unwrap_or(1), sides.next().unwrap_or(1), sides.product()], channels)
    }

    /// One value stands for every element, and one number for every lane.
    fn fill(&self, spec: &ResourceSpec, field: &Field, shape: &Shape) -> Result<Contents> {
        let group = self.group_for(spec, field)?;
        let element = match shape {
            Shape::Data(data) => data.element.clone(),
            Shape::Picture(picture) => picture.format.scalar().into(),
        };
        let terms = match &field.term {
            Term::List(items) if items.iter().all(|item| matches!(item, Term::Table(_))) => items.clone(),
            list @ Term::List(_) => {
                let leaves: Vec<Term> = list.leaves().into_iter().cloned().collect();
                leaves.chunks(element.scalars().len().max(1)).map(|chunk| Term::List(chunk.to_vec())).collect()
            }
            one => vec![one.clone()],
        };
        let size = element.bytes().unwrap_or(1);
        let mut bytes = Vec::new();
        for term in &terms {
            let mut scalars = self.scalars(term, &element, field, group.as_deref())?;
            for scalar in &mut scalars {
                scalar.value =
                    crate::pipeline::expression::Expression::Number(self.constant(&scalar.value, field, None)?);
            }
            bytes.extend(
                crate::pipeline::dispatch::encode(size, &scalars, &|_| None).map_err(|cause| field.error(cause))?,
            );
        }
        let bytes = match shape {
            _ if bytes.len() == shape.bytes() => bytes,
            Shape::Picture(picture) if picture.is_planar && bytes.len() == shape.element_bytes() => {
                bytes.chunks(size).flat_map(|sample| sample.repeat(shape.count())).collect()
            }
            _ if bytes.len() == size || bytes.len() == shape.element_bytes() => {
                bytes.repeat(shape.bytes() / bytes.len())
            }
            _ => {
                return Err(field.error(format!(
                    "`fill` has {} values, which is neither one element nor all of {shape}",
                    terms.len()
                )));
            }
        };
        Ok(Contents::Bytes(Arc::new(bytes)))
    }
}

/// A value must fit, since a number that wraps would go unnoticed.
fn store(numeric: Numeric, value: f64, bytes: &mut Vec<u8>) -> Result<(), String> {
    let fits = || value.fract() == 0.0 && (numeric.range()[0] as f64..=numeric.range()[1] as f64).contains(&value);
    if !numeric.float && !fits() {
        return Err(format!("{value} does not fit {numeric}"));
    }
    numeric.encode(Number::Real(value), bytes);
    Ok(())
}

fn array_as_data(array: &Array, data: &Data) -> Result<Vec<u8>, String> {
    let scalars = data.element.scalars();
    let given = if array.is_colour && scalars.len() == 4 { 3 } else { scalars.len() };
    if array.values.len() != given * data.count {
        return Err(format!(
            "there are {} numbers, and {} x {} takes {}",
            array.values.len(),
            data.count,
            data.element,
            given * data.count
        ));
    }
    let mut bytes = Vec::new();
    for (index, values) in array.values.chunks(given).enumerate() {
        let start = index * data.element.bytes().unwrap_or(1);
        for (lane, &(numeric, offset)) in scalars.iter().enumerate() {
            bytes.resize(start + offset, 0);
            store(numeric, values.get(lane).copied().unwrap_or(1.0), &mut bytes)?;
        }
        bytes.resize(start + data.element.bytes().unwrap_or(1), 0);
    }
    Ok(bytes)
}

/// An array of levels that must be resized, padded or made grey goes the way of any other picture.
fn still(array: &Array, [width, height, depth]: [usize; 3], channels: usize, picture: &Picture) -> Option<Arc<Image>> {
    let white = array
        .white
        .filter(|_| depth == 1 && picture.depth == 1 && channels != 2 && channels <= 4 && !array.values.is_empty())?;
    let is_plain = picture.extent() == [width, height, 1]
        && !picture.is_planar
        && channels <= picture.format.order.lanes()
        && picture.plane.is_none();
    let layout = Layout::new(
        Size::new(width, height),
        [Channels::Gray, Channels::Rgb, Channels::Rgb, Channels::Rgba][channels - 1],
        Sample::F32,
    );
    (!is_plain)
        .then(|| Arc::new(Image::from_fn(layout, |x, y, lane| array.values[(y * width + x) * channels + lane] / white)))
}

fn array_as_pixels(array: &Array, channels: usize, picture: &Picture) -> Result<Vec<u8>, String> {
    let shape = Shape::Picture(*picture);
    let order = picture.format.order;
    if array.is_colour && array.shape.len() == 1 {
        return Err("a .cube with a shaper or a domain fits no image; the gallery's lut.cl applies it".to_owned());
    }
    // A flat list may also hold every sample.
    let channels = if array.values.len() == shape.count() * order.lanes() { order.lanes() } else { channels };
    if array.values.len() != shape.count() * channels || channels > order.lanes() || picture.is_planar {
        return Err(format!("an array of shape {:?} does not fill {shape}", array.shape));
    }
    let scalar = picture.format.scalar();
    let gain = array.white.filter(|_| !picture.format.is_integer()).map(|white| picture.white / white);
    let mut bytes = Vec::with_capacity(shape.bytes());
    for (pixel, lane) in
        array.values.chunks(channels).flat_map(|pixel| (0..order.lanes()).map(move |lane| (pixel, lane)))
    {
        let channel = if order.is_reversed() && lane < 3 { 2 - lane } else { lane };
        let value = match pixel.get(if channels == 1 && lane < 3 && order != Order::Rg { 0 } else { channel }) {
            Some(value) => gain.map_or(*value, |gain| {
                if scalar.float { value * gain } else { (value * gain).round().clamp(0.0, picture.white) }
            }),
            None => {
                if lane == 3 {
                    picture.white
                } else {
                    0.0
                }
            }
        };
        store(scalar, value, &mut bytes)?;
    }
    Ok(bytes)
}
