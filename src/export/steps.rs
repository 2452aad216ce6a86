//! A host program in no particular language. Every `name` is an identifier that is safe in all of them.

use super::Files;
use super::code::{comment, list};
use super::formula::Formula;
use crate::compute::{Addressing, ImageDescription, ImageFormat, ImageKind, SamplerState};
use crate::lang::Numeric;

#[derive(Default)]
pub struct HostProgram {
    /// The stage's name. Like comments and labels, it is the user's text.
    pub title: String,
    pub constants: Vec<Variable>,
    pub steps: Vec<HostStep>,
    /// The kernels and the data.
    pub files: Files,
    /// Each file of data, and where its contents come from.
    pub data: Vec<(String, String)>,
    /// The files that the program writes.
    pub results: Vec<String>,
}

impl HostProgram {
    /// The comment that opens a C or a Rust program, which is run with `command`.
    pub fn heading(&self, command: &str) -> String {
        format!("// `{command}` runs `{}` on one frame, and writes {}.", comment(&self.title), list(&self.results))
    }
}

/// A scalar, or an array of them.
#[derive(Clone, PartialEq)]
pub struct Variable {
    pub name: String,
    /// The element type. It is never `half`, which is passed as its bits.
    pub scalar: Numeric,
    /// The elements. In a constant they are literals of its type.
    pub values: Vec<Formula>,
}

pub enum HostStep {
    /// A comment, which begins a paragraph.
    Comment(String),
    Program {
        name: String,
        file: String,
        options: String,
    },
    Kernel {
        name: String,
        program: String,
        function: String,
    },
    Sampler {
        name: String,
        state: SamplerState,
    },
    /// Allocates memory that holds zeros.
    Allocate {
        name: String,
        storage: Storage,
        description: String,
        is_swapped: bool,
    },
    Load {
        memory: String,
        file: String,
    },
    Clear(String),
    Copy {
        from: String,
        to: String,
    },
    Swap([String; 2]),
    /// Declares a variable, and converts its values to its type.
    Let(Variable),
    /// A struct, from the offset and the variable of each member.
    Pack {
        name: String,
        bytes: usize,
        members: Vec<(usize, String)>,
    },
    Launch(HostLaunch),
    /// `count` is a constant's name. The body may name `iteration`, if `is_counted`.
    Repeat {
        count: String,
        is_counted: bool,
        body: Vec<HostStep>,
    },
    BreakIfZero(String),
    /// Fails in the last of `count` iterations.
    FailAtLimit {
        count: String,
        message: String,
    },
    Save {
        memory: String,
        file: String,
        array: Array,
    },
}

/// A NumPy array that takes the first `kept` of every `lanes` scalars of some memory.
pub struct Array {
    pub scalar: Numeric,
    pub shape: Vec<usize>,
    pub kept: usize,
    pub lanes: usize,
}

impl Array {
    pub fn dtype(&self) -> String {
        format!("{}{}", if self.scalar.bytes == 1 { '|' } else { '<' }, self.scalar.numpy_code())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// A buffer, with its size in bytes.
    Buffer(usize),
    Image(ImageDescription),
}

/// The size, the group and the offset have as many dimensions as one another.
pub struct HostLaunch {
    pub kernel: String,
    pub size: Vec<Formula>,
    /// The work-group size, or `None` if the driver may choose.
    pub group: Option<Vec<Formula>>,
    pub offset: Option<Vec<Formula>>,
    /// The arguments, each with its name in the kernel.
    pub args: Vec<(String, HostArg)>,
}

pub enum HostArg {
    Memory(String),
    Sampler(String),
    Value(String),
    Struct(String),
    /// Local memory, with its size in bytes.
    Local(Formula),
}

impl HostStep {
    pub fn mentions_iteration(&self) -> bool {
        match self {
            Self::Let(variable) => variable.values.iter().any(Formula::mentions_iteration),
            Self::Launch(HostLaunch { size, group, offset, args, .. }) => {
                let local =
                    args.iter().filter_map(|(_, arg)| if let HostArg::Local(bytes) = arg { Some(bytes) } else { None });
                size.iter().chain(group.iter().chain(offset).flatten()).chain(local).any(Formula::mentions_iteration)
            }
            Self::FailAtLimit { .. } => true,
            _ => false,
        }
    }
}

/// OpenCL's names for an image's type, channel order and channel type, without their prefixes.
pub fn image_words(image: &ImageDescription) -> [&'static str; 3] {
    let kind = match image.kind {
        ImageKind::OneD => "IMAGE1D",
        ImageKind::OneDBuffer => "IMAGE1D_BUFFER",
        ImageKind::OneDArray => "IMAGE1D_ARRAY",
        ImageKind::TwoD => "IMAGE2D",
        ImageKind::TwoDArray => "IMAGE2D_ARRAY",
        ImageKind::ThreeD => "IMAGE3D",
    };
    let format = ImageFormat::of_values([image.channel_order, image.channel_type]);
    let [order, sample] = format.expect("a resource's image has a standard format").names();
    [kind, order, sample]
}

/// OpenCL's names for a sampler's addressing and filter, without their prefixes.
pub fn sampler_words(state: SamplerState) -> [&'static str; 2] {
    let addressing = match state.addressing {
        Addressing::None => "NONE",
        Addressing::ClampToEdge => "CLAMP_TO_EDGE",
        Addressing::Clamp => "CLAMP",
        Addressing::Repeat => "REPEAT",
        Addressing::MirroredRepeat => "MIRRORED_REPEAT",
    };
    [addressing, if state.is_linear { "LINEAR" } else { "NEAREST" }]
}
