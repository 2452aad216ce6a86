//! Shows any of a pipeline's resources, as it is before or after any launch.

use std::sync::Arc;

use super::diagram::DiagramBuilder;
use super::pipeline::{Data, ResourceId, Shape};
use super::{Hooks, Pipeline, Resources};
use crate::compute::Frame;
use crate::error::Result;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{DataView, Focus, Insight};

/// Every resource has these, and then a layer for each launch that uses it.
const FIXED_LAYERS: [&str; 2] = ["at the end", "at the start"];
pub const START_LAYER: usize = 1;

pub struct ResourceViewer {
    chosen: Option<ResourceId>,
    layer: usize,
    diagram: Option<DiagramBuilder>,
    pub hands_on: bool,
    pub insight: Insight,
    pub view: Option<Frame>,
}

impl ResourceViewer {
    pub fn new(pipeline: &Pipeline, focus: Option<&Focus>) -> Self {
        let by_name = |name: &str| pipeline.resources.iter().position(|resource| resource.name == name).map(ResourceId);
        // Presets of the first release call a pass's output `Pass N`.
        let by_pass = |name: &str| {
            let pass = pipeline.passes.get(name.strip_prefix("Pass ")?.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(pass.args[pass.output?].binding()?.id)
        };
        let name = focus.and_then(|focus| focus.view.as_deref());
        let named = name.and_then(by_name);
        let chosen = named.or_else(|| by_pass(name?));
        let views = pipeline.resources.iter().map(|resource| resource.name.clone()).collect();
        let layers = chosen.iter().flat_map(|_| FIXED_LAYERS.map(str::to_owned)).collect();
        Self {
            chosen,
            // Those presets also keep a layer, which meant nothing for a pass.
            layer: focus.filter(|_| named.is_some()).map_or(0, |focus| focus.layer),
            diagram: focus.filter(|focus| focus.wants_diagram).map(|_| DiagramBuilder::new(pipeline)),
            insight: Insight { views, layers, ..Insight::default() },
            view: None,
            hands_on: false,
        }
    }

    fn capture(&mut self, id: ResourceId, resources: &mut Resources) -> Result<()> {
        resources.share(id)?;
        self.view = match &resources.executor.pipeline.resource(id).shape {
            Shape::Picture(_) => unlogged(resources, |resources| resources.frame(id))?,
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
    fn hands_on(&self) -> bool {
        self.hands_on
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
        self.diagram.iter_mut().for_each(|diagram| diagram.count_launch(pass));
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
    let name = |member: &super::types::Member| -> Vec<String> {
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
            format!(
                "{}{}",
                if numeric.float {
                    'f'
                } else if numeric.signed {
                    'i'
                } else {
                    'u'
                },
                numeric.bytes
            ),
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

/// In the rows of the table that it came from, or else in a square, so that it can be probed like any picture.
fn as_picture(view: &DataView, data: &Data) -> Image {
    let count = view.values.len().max(1);
    let width = if data.extent[1] > 1 {
        data.extent[0] * view.columns.len()
    } else {
        1 << count.next_power_of_two().ilog2().div_ceil(2)
    };
    let width = width.clamp(1, Size::LONGEST_SIDE);
    let layout =
        Layout::new(Size::new(width, count.div_ceil(width).min(Size::LONGEST_SIDE)), Channels::Gray, Sample::F32);
    Image::from_fn(layout, |x, y, _| view.values.get(y * width + x).copied().unwrap_or(0.0))
}
