//! The launches that make one output frame, as data: named resources, and the passes that use them.

use super::Numeric;
use crate::compute::{Defines, ImageFormat, Source};
use crate::media::Layout;

#[derive(Clone, Debug)]
pub struct Pipeline {
    /// As the user wrote it. A build may rewrite it, and then puts the `defines` before it.
    pub source: Source,
    pub defines: Defines,
    pub resources: Vec<Resource>,
    pub passes: Vec<Pass>,
    pub input: Layout,
    /// The stage's result.
    pub output: ResourceId,
}

/// An index into a pipeline's resources.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ResourceId(pub usize);

#[derive(Clone, Debug)]
pub struct Resource {
    pub name: String,
    pub contents: Contents,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Picture(Picture),
    /// A buffer of floats that is the same on every frame.
    Table(Vec<f32>),
}

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub layout: Layout,
    /// Absent for a buffer.
    pub image_format: Option<ImageFormat>,
    pub origin: Origin,
}

/// Where a picture's pixels come from. They are converted to its layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    StageInput,
    /// The stage's result for the frame before, or zeros.
    PreviousOutput,
    /// What an earlier pass wrote.
    Resource(ResourceId),
    /// A pass writes them, and they are then converted to `result`.
    Written {
        result: Layout,
    },
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub kernel: String,
    /// Of the kernel's name, in the pipeline's source.
    pub line: usize,
    /// One to three global sizes.
    pub range: Vec<usize>,
    /// Used unless the kernel has `reqd_work_group_size`. Without it, a size that divides the range is chosen.
    pub group: Option<Vec<usize>>,
    pub args: Vec<Argument>,
    /// The index of the argument whose reads the debugger lists, and of the one that it checks.
    pub input: Option<usize>,
    pub output: usize,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Resource(ResourceId),
    Number(Numeric, Number),
    /// So many elements, or else one for each work-item.
    Local {
        element_bytes: usize,
        count: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub enum Number {
    /// One for each lane.
    Constant(Vec<f64>),
    FrameIndex,
    Time,
    Mouse,
}

impl Resource {
    pub fn picture(&self) -> Option<&Picture> {
        if let Contents::Picture(picture) = &self.contents { Some(picture) } else { None }
    }

    pub fn bytes(&self) -> usize {
        match &self.contents {
            Contents::Picture(picture) => picture.layout.bytes(),
            Contents::Table(values) => size_of_val(values.as_slice()),
        }
    }
}

impl Picture {
    /// The layout in which later passes and stages get it.
    pub fn result(&self) -> Layout {
        if let Origin::Written { result } = self.origin { result } else { self.layout }
    }
}

impl Pipeline {
    pub fn picture(&self, id: ResourceId) -> Option<&Picture> {
        self.resources[id.0].picture()
    }

    pub fn picture_argument(&self, pass: &Pass, index: usize) -> Option<&Picture> {
        if let Argument::Resource(id) = pass.args[index] { self.picture(id) } else { None }
    }

    pub fn output_layout(&self) -> Layout {
        self.picture(self.output).map_or(self.input, Picture::result)
    }

    /// Whether the stage must keep its result for the next frame.
    pub fn reads_previous(&self) -> bool {
        self.resources.iter().filter_map(Resource::picture).any(|picture| picture.origin == Origin::PreviousOutput)
    }
}
