//! Shows any of a pipeline's resources, as it is before or after any launch.

use std::sync::Arc;

use super::diagram::DiagramBuilder;
use super::graph::{Data, Output, Picture, ResourceId, Shape};
use super::{Hooks, Pipeline, Resources};
use crate::compute::Frame;
use crate::error::Result;
use crate::lang::{Member, Numeric};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{DataView, Focus, Insight};

/// The layers that every resource has, before a layer for each launch that uses it.
const FIXED_LAYERS: [&str; 2] = ["at the end", "at the start"];
pub const START_LAYER: usize = 1;
/// The view that holds a stage's result where its output frame cannot. Otherwise it chooses nothing.
pub const RESULT_VIEW: &str = "@result";
/// Begins the name of each column of a picture's table. No member of a struct has such a name.
const CHANNEL: &str = "channel ";

pub struct ResourceViewer {
    chosen: Option<ResourceId>,
    layer: usize,
    diagram: Option<DiagramBuilder>,
    pub keeps_image: bool,
    pub insight: Insight,
    pub view: Option<Frame>,
}

impl ResourceViewer {
    pub fn new(pipeline: &Pipeline, focus: Option<&Focus>) -> Result<Self> {
        let by_name = |name: &str| pipeline.resources.iter().position(|resource| resource.name == name).map(ResourceId);
        // Presets of the first release call a pass's output `Pass N`.
        let by_pass = |name: &str| {
            let pass = pipeline.passes.get(name.strip_prefix("Pass ")?.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(pass.args[pass.output?].binding()?.id)
        };
        let name = focus.and_then(|focus| focus.view.as_deref());
        let named = name.and_then(by_name);
        let chosen = match (name, pipeline.output) {
            (Some(RESULT_VIEW), Output::Input) => Some(pipeline.main_result()?),
            (Some(RESULT_VIEW), Output::Resource(id)) if pipeline.needs_exact_copy(id) => Some(id),
            _ => named.or_else(|| by_pass(name?)),
        };
        let views = pipeline.resources.iter().map(|resource| resource.name.clone()).collect();
        let layers = chosen.iter().flat_map(|_| FIXED_LAYERS.map(str::to_owned)).collect();
        let output = if let Output::Resource(id) = pipeline.output { Some(id) } else { None };
        let rounded_from = chosen.or(output).and_then(|id| pipeline.wide_picture(id)).map(|picture| {
            let largest_exact = if picture.format.scalar().float { 0 } else { 1u32 << f32::MANTISSA_DIGITS };
            (picture.format.to_string(), f64::from(largest_exact) / picture.white)
        });
        Ok(Self {
            chosen,
            // Those presets also keep a layer, which meant nothing for a pass.
            layer: focus.filter(|_| named.is_some()).map_or(0, |focus| focus.layer),
            diagram: focus.filter(|focus| focus.wants_diagram).map(|_| DiagramBuilder::new(pipeline)),
            insight: Insight { views, layers, rounded_from, ..Insight::default() },
            view: None,
            keeps_image: false,
        })
    }

    fn capture(&mut self, id: ResourceId, resources: &mut Resources) -> Result<()> {
        resources.share(id)?;
        let pipeline = &resources.executor.pipeline;
        self.view = match &pipeline.resource(id).shape {
            Shape::Picture(picture) => {
                if pipeline.needs_exact_copy(id) {
                    self.insight.data = Some(Arc::new(picture_view(picture, resources.read(id)?)));
                }
                unlogged(resources, |resources| resources.frame(id))?
            }
            Shape::Data(data) => {
                let view = self.insight.data.insert(Arc::new(data_view(data, resources.read(id)?)));
                Some(resources.queue.upload_image(&as_picture(view, data))?)
            }
        };
        Ok(())
    }
}

/// Work that is done only to look at a resource is no part of the stage's time.
pub(super) fn unlogged<T>(resources: &mut Resources, work: impl FnOnce(&mut Resources) -> T) -> T {
    resources.queue.logged(|| work(resources)).0
}

impl Hooks for ResourceViewer {
    fn keeps_image(&self) -> bool {
        self.keeps_image
    }

    fn keeps_resources(&self) -> bool {
        self.chosen.is_some()
    }

    fn before_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        let pass = &resources.executor.pipeline.passes[index];
        if let Some(id) = self.chosen.filter(|id| self.layer == START_LAYER && self.view.is_none() && pass.uses(*id)) {
            self.capture(id, resources)?;
        }
        self.diagram.as_mut().map_or(Ok(()), |diagram| diagram.before_pass(index, resources))
    }

    fn after_launch(&mut self, index: usize, iteration: usize, resources: &mut Resources) -> Result<()> {
        let pass = &resources.executor.pipeline.passes[index];
        if let Some(diagram) = &mut self.diagram {
            diagram.count_launch(pass);
        }
        let Some(id) = self.chosen.filter(|id| pass.uses(*id)) else { return Ok(()) };
        let repeats = pass.repetitions(resources.inputs.uniforms)? > 1;
        let run = if repeats { format!(", run {}", iteration + 1) } else { String::new() };
        self.insight.layers.push(format!("after {}{run}", pass.kernel));
        if self.layer + 1 == self.insight.layers.len() { self.capture(id, resources) } else { Ok(()) }
    }

    fn after_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        self.diagram.as_mut().map_or(Ok(()), |diagram| diagram.after_pass(index, resources))
    }

    fn at_end(&mut self, resources: &mut Resources) -> Result<()> {
        self.insight.diagram = self.diagram.take().map(|diagram| diagram.nodes).unwrap_or_default();
        self.chosen.filter(|_| self.view.is_none()).map_or(Ok(()), |id| self.capture(id, resources))
    }
}

pub(super) fn data_view(data: &Data, bytes: Vec<u8>) -> DataView {
    let scalars = data.element.scalars();
    let elements = || bytes.chunks(data.element.bytes().unwrap_or(1)).take(data.count);
    let name = |member: &Member| -> Vec<String> {
        let count = member.scalar_offsets().count();
        let lane = |lane: usize| match count {
            1 => member.name.clone(),
            ..=4 if member.count == 1 => {
                format!("{}.{}", member.name, ["x", "y", "z", "w"][lane]).trim_start_matches('.').to_owned()
            }
            _ => format!("{}[{lane}]", member.name),
        };
        (0..count).map(lane).collect()
    };
    let uniform = scalars
        .first()
        .map(|(numeric, _)| *numeric)
        .filter(|first| scalars.iter().all(|(numeric, _)| numeric == first));
    let values: Vec<f64> = elements()
        .flat_map(|element| scalars.iter().map(|(numeric, offset)| numeric.decode(&element[*offset..])))
        .collect();
    let (type_code, packed) = match uniform {
        Some(numeric) => (
            numeric.numpy_code(),
            elements()
                .flat_map(|element| scalars.iter().flat_map(move |(_, offset)| &element[*offset..][..numeric.bytes]))
                .copied()
                .collect(),
        ),
        None if scalars.is_empty() => ("u1".to_owned(), bytes.clone()),
        None => ("f8".to_owned(), bytemuck::pod_collect_to_vec(&values)),
    };
    DataView { columns: data.element.members().iter().flat_map(name).collect(), values, type_code, packed }
}

fn picture_view(picture: &Picture, mut packed: Vec<u8>) -> DataView {
    let scalar = picture.format.scalar();
    packed.truncate(packed.len() - picture.tail);
    DataView {
        columns: (0..picture.format.order.lanes()).map(|lane| format!("{CHANNEL}{lane}")).collect(),
        values: packed.chunks_exact(scalar.bytes).map(|sample| scalar.decode(sample)).collect(),
        type_code: scalar.numpy_code(),
        packed,
    }
}

impl DataView {
    /// The type of its packed values.
    pub fn scalar(&self) -> Numeric {
        let (kind, bytes) = self.type_code.split_at(1);
        Numeric { float: kind == "f", signed: kind != "u", bytes: bytes.parse().unwrap_or(1), lanes: 1 }
    }

    /// Whether it holds the exact samples of the picture that is shown.
    pub fn is_picture(&self) -> bool {
        self.columns.first().is_some_and(|name| name.starts_with(CHANNEL))
    }

    /// Its shape as an array, if it has one. `shown` is the size of its picture.
    pub fn picture_shape(&self, shown: Size) -> Option<[usize; 3]> {
        self.is_picture().then_some([shown.height, shown.width, self.columns.len()])
    }
}

/// Plain data as a picture that can be probed: in the rows of the table that it came from, or else in a square.
fn as_picture(view: &DataView, data: &Data) -> Image {
    let count = view.values.len().max(1);
    let width = if data.extent[1] > 1 {
        data.extent[0] * view.columns.len()
    } else {
        1 << count.next_power_of_two().ilog2().div_ceil(2)
    };
    let width = width.clamp(1, Size::LONGEST_SIDE);
    let sample = if view.type_code == "u4" { Sample::U32 } else { Sample::F32 };
    let layout = Layout::new(Size::new(width, count.div_ceil(width).min(Size::LONGEST_SIDE)), Channels::Gray, sample);
    Image::from_fn(layout, |x, y, _| view.values.get(y * width + x).copied().unwrap_or(0.0))
}
