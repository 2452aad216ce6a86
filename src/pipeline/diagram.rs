//! Records which pass made what from what, with a preview of each resource at that point.

use std::sync::Arc;

use super::graph::{Contents, FrameSource, Pass, ResourceId, Shape};
use super::views::{START_LAYER, data_view, unlogged};
use super::{Direction, Pipeline, Resources};
use crate::error::Result;
use crate::stage::{DeviceView, DiagramNode, MemoryFocus, ResourcePreview};

const THUMBNAIL_SIDE: usize = 128;
/// The limits on previews. Each waits for the device, so later nodes have none, and a longer list has no plot.
const MOST_PREVIEWED_NODES: usize = 96;
const MOST_PREVIEWED_BYTES: usize = 1 << 18;

#[derive(Clone, Default)]
struct History {
    /// The node that stands for its present contents.
    node: Option<usize>,
    launches: usize,
}

pub struct DiagramBuilder {
    pub nodes: Vec<DiagramNode>,
    /// One history for each resource.
    histories: Vec<History>,
    /// The nodes that the running pass reads.
    sources: Vec<usize>,
    runs: usize,
    /// The user's interpretations, with each volume's middle slice.
    focus: MemoryFocus,
}

impl DiagramBuilder {
    pub fn new(pipeline: &Pipeline, focus: &MemoryFocus) -> Self {
        let focus = MemoryFocus { interpretations: focus.interpretations.clone(), ..MemoryFocus::default() };
        let histories = vec![History::default(); pipeline.resources.len()];
        Self { nodes: Vec::new(), histories, sources: Vec::new(), runs: 0, focus }
    }

    pub fn before_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        let pass = &resources.executor.pipeline.passes[index];
        for binding in pass.bindings().filter(|binding| binding.direction != Direction::Write) {
            let node = self.present_node(binding.id, resources)?;
            self.sources.extend(node);
        }
        Ok(())
    }

    pub fn count_launch(&mut self, pass: &Pass) {
        self.runs += 1;
        for (index, history) in self.histories.iter_mut().enumerate() {
            history.launches += usize::from(pass.uses(ResourceId(index)));
        }
    }

    pub fn after_pass(&mut self, index: usize, resources: &mut Resources) -> Result<()> {
        let pipeline = &resources.executor.pipeline;
        let pass = &pipeline.passes[index];
        let runs = std::mem::take(&mut self.runs);
        let pass_node = self.nodes.len();
        self.nodes.push(DiagramNode {
            name: pass.kernel.clone(),
            description: if runs == 1 { String::new() } else { format!("{runs} runs") },
            sources: std::mem::take(&mut self.sources),
            resource: None,
        });
        // The second of a swap holds only the run before the last.
        let is_result = |id: &ResourceId| {
            runs > 0 && pass.changed().any(|changed| changed == *id) && pass.swap.is_none_or(|[_, older]| older != *id)
        };
        pipeline.ids().filter(is_result).try_for_each(|id| self.add_resource(id, vec![pass_node], resources).map(drop))
    }

    /// The node of a resource's present contents, or `None` while it holds only zeros.
    fn present_node(&mut self, id: ResourceId, resources: &mut Resources) -> Result<Option<usize>> {
        let resource = resources.executor.pipeline.resource(id);
        match (self.histories[id.0].node, &resource.contents) {
            (Some(node), _) => Ok(Some(node)),
            (None, Contents::Unspecified) if !resource.is_kept => Ok(None),
            (None, Contents::Frame(FrameSource::Resource(source), _)) => {
                let sources = self.present_node(*source, resources)?.into_iter().collect();
                self.add_resource(id, sources, resources).map(Some)
            }
            (None, _) => self.add_resource(id, Vec::new(), resources).map(Some),
        }
    }

    fn add_resource(&mut self, id: ResourceId, sources: Vec<usize>, resources: &mut Resources) -> Result<usize> {
        let resource = resources.executor.pipeline.resource(id);
        let mut preview =
            ResourcePreview { layer: START_LAYER + self.histories[id.0].launches, thumbnail: None, data: None };
        let view = resources.declared(id).view(&self.focus);
        let is_short_list = view.is_list && resource.shape.bytes() <= MOST_PREVIEWED_BYTES;
        match &resource.shape {
            _ if self.nodes.len() >= MOST_PREVIEWED_NODES => {}
            Shape::Data(data) if is_short_list && !self.focus.interpretations.contains_key(&resource.name) => {
                preview.data = Some(Arc::new(data_view(data, resources.read(id)?)));
            }
            _ => {
                let thumbnail = unlogged(resources, |resources| {
                    let memory = DeviceView::new(resources.buffer(id)?, view).with_likely_order(resources.queue)?;
                    memory.thumbnail(resources.queue, THUMBNAIL_SIDE)
                });
                preview.thumbnail = Some(Arc::new(thumbnail?));
            }
        }
        self.histories[id.0].node = Some(self.nodes.len());
        self.nodes.push(DiagramNode {
            name: resource.name.clone(),
            description: format!("{}{}", resource.shape, if resource.is_kept { ", kept" } else { "" }),
            sources,
            resource: Some(preview),
        });
        Ok(self.nodes.len() - 1)
    }
}
