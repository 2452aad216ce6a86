//! Shows any of a pipeline's resources, as it is before or after any launch.

use std::sync::Arc;

use super::diagram::DiagramBuilder;
use super::graph::{Data, Output, ResourceId, Shape};
use super::{Hooks, Pipeline, Resources};
use crate::compute::Frame;
use crate::error::Result;
use crate::lang::Numeric;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{Column, DataView, DeviceView, Focus, Insight, MemoryFocus, MemoryUse, MemoryView};

/// The layers that every resource has, before a layer for each launch that uses it.
const FIXED_LAYERS: [&str; 2] = ["at the end", "at the start"];
pub const START_LAYER: usize = 1;
/// The view that holds a stage's result where its output frame cannot. Otherwise it chooses nothing.
pub const RESULT_VIEW: &str = "@result";
/// Begins the name of each column of a picture's table. No member of a struct has such a name.
const CHANNEL: &str = "channel ";

/// A resource that is wanted at one point of the frame.
struct Wanted {
    id: ResourceId,
    layer: usize,
    /// The names of its layers so far.
    layers: Vec<String>,
    is_taken: bool,
}

impl Wanted {
    fn new(id: ResourceId, layer: usize) -> Self {
        Self { id, layer, layers: FIXED_LAYERS.map(str::to_owned).into(), is_taken: false }
    }
}

pub struct ResourceViewer {
    /// The resource that is shown, and the one beside it.
    wanted: [Option<Wanted>; 2],
    focus: MemoryFocus,
    diagram: Option<DiagramBuilder>,
    pub keeps_image: bool,
    pub insight: Insight,
    pub view: Option<Frame>,
    pub memory: Option<Frame>,
    pub beside: Option<Frame>,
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
        let output = if let Output::Resource(id) = pipeline.output { Some(id) } else { None };
        let rounded_from = chosen.or(output).and_then(|id| pipeline.wide_picture(id)).map(|picture| {
            let largest_exact = if picture.format.scalar().float { 0 } else { 1u32 << f32::MANTISSA_DIGITS };
            (picture.format.to_string(), f64::from(largest_exact) / picture.white)
        });
        // Those presets also keep a layer, which meant nothing for a pass.
        let layer = focus.filter(|_| named.is_some()).map_or(0, |focus| focus.layer);
        let memory = focus.map(|focus| focus.memory.clone()).unwrap_or_default();
        let beside = memory.beside.as_ref().and_then(|(name, layer)| Some(Wanted::new(by_name(name)?, *layer)));
        Ok(Self {
            wanted: [chosen.map(|id| Wanted::new(id, layer)), beside],
            diagram: focus.filter(|focus| focus.wants_diagram).map(|_| DiagramBuilder::new(pipeline, &memory)),
            focus: memory,
            insight: Insight { views, rounded_from, ..Insight::default() },
            view: None,
            memory: None,
            beside: None,
            keeps_image: false,
        })
    }

    /// Takes each wanted resource for which `layer_now` gives the layer that it is at.
    fn take(
        &mut self,
        resources: &mut Resources,
        mut layer_now: impl FnMut(&mut Wanted) -> Option<usize>,
    ) -> Result<()> {
        for side in 0..2 {
            let Some(wanted) = &mut self.wanted[side] else { continue };
            let Some(layer) = layer_now(wanted).filter(|_| !wanted.is_taken) else { continue };
            wanted.is_taken = true;
            let id = wanted.id;
            if self.focus.purpose == MemoryUse::Saving {
                self.take_whole(id, resources)?;
                continue;
            }
            let view = MemoryView { moment: wanted.layers[layer].clone(), ..resources.declared(id).view(&self.focus) };
            unlogged(resources, |resources| {
                let buffer = resources.share(id)?;
                let memory = DeviceView::new(buffer.clone(), view).with_likely_order(resources.queue)?;
                let bytes = Some(Frame::of_bytes(buffer));
                if side == 0 {
                    self.memory = bytes;
                    return self.take_slice(id, memory, resources);
                }
                (self.beside, self.insight.beside) = (bytes, Some(memory.view));
                Ok(())
            })?;
        }
        Ok(())
    }

    fn take_slice(&mut self, id: ResourceId, mut memory: DeviceView, resources: &mut Resources) -> Result<()> {
        memory.view.move_to(&self.focus);
        let mut view = memory.view.clone();
        // A picture is shown as a stage would hand it on, so that it can be compared with inputs and outputs.
        let picture = resources.executor.pipeline.resource(id).shape.picture().filter(|_| view.is_declared_picture);
        view.is_scaled =
            picture.is_some_and(|picture| (picture.white, picture.frame.sample) != picture.format.unscaled());
        self.view = if picture.is_some() { resources.frame(id)? } else { Some(memory.picture(resources.queue)?) };
        if self.focus.purpose == MemoryUse::Comparing && view.is_rounded() && !view.is_scaled {
            let packed = memory.exact_slice(resources.queue)?;
            self.insight.data = Some(Arc::new(picture_view(view.scalar(), view.lanes.len(), packed)));
        }
        self.insight.memory = Some(view);
        Ok(())
    }

    fn take_whole(&mut self, id: ResourceId, resources: &mut Resources) -> Result<()> {
        resources.share(id)?;
        let pipeline = &resources.executor.pipeline;
        self.view = match &pipeline.resource(id).shape {
            Shape::Picture(picture) => {
                if pipeline.needs_exact_copy(id) {
                    let mut packed = resources.read(id)?;
                    packed.truncate(packed.len() - picture.tail);
                    let format = picture.format;
                    self.insight.data = Some(Arc::new(picture_view(format.scalar(), format.order.lanes(), packed)));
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
        self.wanted.iter().any(Option::is_some)
    }

    fn before_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        let pass = &resources.executor.pipeline.passes[index];
        self.take(resources, |wanted| (wanted.layer == START_LAYER && pass.uses(wanted.id)).then_some(START_LAYER))?;
        self.diagram.as_mut().map_or(Ok(()), |diagram| diagram.before_pass(index, resources))
    }

    fn after_launch(&mut self, index: usize, iteration: usize, resources: &mut Resources) -> Result<()> {
        let pass = &resources.executor.pipeline.passes[index];
        if let Some(diagram) = &mut self.diagram {
            diagram.count_launch(pass);
        }
        if !self.keeps_resources() {
            return Ok(());
        }
        let repeats = pass.repetitions(resources.inputs.uniforms)? > 1;
        let run = if repeats { format!(", run {}", iteration + 1) } else { String::new() };
        self.take(resources, |wanted| {
            pass.uses(wanted.id).then(|| wanted.layers.push(format!("after {}{run}", pass.kernel)))?;
            (wanted.layer + 1 == wanted.layers.len()).then_some(wanted.layer)
        })
    }

    fn after_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        self.diagram.as_mut().map_or(Ok(()), |diagram| diagram.after_pass(index, resources))
    }

    fn at_end(&mut self, resources: &mut Resources) -> Result<()> {
        self.insight.diagram = self.diagram.take().map(|diagram| diagram.nodes).unwrap_or_default();
        self.take(resources, |_| Some(0))?;
        self.insight.layers = self.wanted[0].take().map(|wanted| wanted.layers).unwrap_or_default();
        self.insight.move_to(&self.focus);
        Ok(())
    }
}

pub(super) fn data_view(data: &Data, bytes: Vec<u8>) -> DataView {
    let scalars = data.element.scalars();
    let elements = || bytes.chunks(data.element.bytes().unwrap_or(1)).take(data.count);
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
    DataView { columns: Column::all_of(&data.element).map(|column| column.name).collect(), values, type_code, packed }
}

fn picture_view(scalar: Numeric, lanes: usize, packed: Vec<u8>) -> DataView {
    DataView {
        columns: (0..lanes).map(|lane| format!("{CHANNEL}{lane}")).collect(),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Chain, Retained, Shown, Stage};
    use crate::stage::{Axis, Interpretation, StageInputs};

    #[test]
    fn each_pixel_of_a_resource_has_the_value_of_the_bytes_that_it_names() {
        let queue = crate::testing::queue();
        let stage = Stage::new(crate::catalogue::load("tests/product/window/memory.cl".as_ref()).unwrap().settings());
        let input = queue.upload_image(&Image::noise(Layout::new(Size::new(14, 10), Channels::Gray, Sample::U8), 1));
        let inputs = StageInputs::still(input.unwrap());
        let mut chain = Chain::default();
        let mut run = |name: &str, layer: usize, memory: MemoryFocus| {
            let focus = Focus { view: Some(name.to_owned()), layer, memory, ..Focus::default() };
            let retained = Retained { shown: Shown::Stage(stage.id), focus, ..Retained::default() };
            chain.run(&queue, std::slice::from_ref(&stage), inputs.clone(), &retained).unwrap().succeeded().unwrap()
        };
        let innermost = Interpretation { depth_innermost: Some(true), ..Interpretation::default() };
        let label = Interpretation { member: Some("label".to_owned()), ..Interpretation::default() };
        let int = Interpretation { element: Some("int".to_owned()), ..Interpretation::default() };
        // The byte of pixel 2, 1, and the value of its first lane.
        for (name, layer, interpretation, axis, moment, byte, value) in [
            ("cost", 0, innermost.clone(), Axis::Z, "at the end", 2 * (6 * 16 + 3), 31.0),
            ("cost", 2, innermost.clone(), Axis::X, "after fill", 2 * (6 * 21 + 2), 20.0),
            ("cost", START_LAYER, innermost, Axis::Y, "at the start", 2 * (6 * 72 + 1), 0.0),
            ("matches", 0, Interpretation::default(), Axis::Z, "at the end", 8 * 16, 8.0),
            ("matches", 9, label, Axis::Z, "at the end", 8 * 16 + 4, 1.0),
            ("planes", 0, Interpretation::default(), Axis::Z, "at the end", 2 * 16 + 3, 105.0),
            ("coarse", 0, int, Axis::Z, "at the end", 4 * 9, 7.0),
        ] {
            let interpretations = [(name.to_owned(), interpretation)].into();
            let beside = Some(("coarse".to_owned(), 2));
            let focus =
                MemoryFocus { purpose: MemoryUse::Comparing, interpretations, axis, beside, ..Default::default() };
            // A worker may make the frame, so both must survive its protocol.
            let outcome = run(name, layer, postcard::from_bytes(&postcard::to_stdvec(&focus).unwrap()).unwrap());
            assert_eq!(
                postcard::from_bytes(&postcard::to_stdvec(&outcome.insight).unwrap()),
                Ok(outcome.insight.clone())
            );
            let (insight, shown) = (&outcome.insight, queue.download(&outcome.shown).unwrap());
            let (view, location) = (insight.memory.as_ref().unwrap(), insight.location_of([2, 1]).unwrap());
            assert_eq!((&*view.moment, &*location.resource, location.byte), (moment, name, byte));
            assert_eq!((insight.pixel_of(byte), shown.get(2, 1, 0)), (Some([2, 1]), value), "{name}");
            assert_eq!(shown, queue.download(&outcome.memory.unwrap().picture(&queue).unwrap()).unwrap(), "{name}");
            // Only integers of 32 bits are rounded by their frame.
            let exact = insight.data.as_ref().map(|data| data.values[view.size().width + 2]);
            assert_eq!(exact, (view.scalar().to_string() == "int").then_some(value), "{name}");
            let beside = insight.beside.as_ref().unwrap();
            assert_eq!((beside.size(), &*beside.moment), (Size::new(7, 5), "after fill"));
        }
        // A command gets all of the volume.
        let saved = run("cost", 0, MemoryFocus::default()).insight;
        assert_eq!((saved.location_of([0, 0]), saved.data.unwrap().values.len()), (None, 14 * 10 * 6));
    }
}
