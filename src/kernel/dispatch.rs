//! One launch in plain numbers.

use serde::{Deserialize, Serialize};

use super::pipeline::{Argument, Number, Pass, ResourceId};
use crate::compute::{Kernel, NdRange};
use crate::stage::FrameUniforms;

/// The most work-items in a group whose size nobody has chosen.
const USUAL_GROUP_ITEMS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispatch {
    pub kernel: String,
    pub range: NdRange,
    pub args: Vec<DispatchArg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DispatchArg {
    Resource(ResourceId),
    Bytes(Vec<u8>),
    /// So many bytes of local memory.
    Local(usize),
}

impl Dispatch {
    pub(super) fn new(pass: &Pass, range: NdRange, uniforms: FrameUniforms) -> Self {
        let resolve = |argument: &Argument| match argument {
            Argument::Resource(id) => DispatchArg::Resource(*id),
            Argument::Number(numeric, number) => DispatchArg::Bytes(match number {
                Number::Constant(lanes) => numeric.encode(lanes),
                Number::FrameIndex => numeric.encode(&[uniforms.index as f64]),
                Number::Time => numeric.encode(&[uniforms.time]),
                Number::Mouse => numeric.encode(&uniforms.mouse.map(f64::from)),
            }),
            Argument::Local { element_bytes, count } => {
                DispatchArg::Local(element_bytes * count.unwrap_or(range.group().iter().product()))
            }
        };
        Self { kernel: pass.kernel.clone(), range, args: pass.args.iter().map(resolve).collect() }
    }

    pub fn local_bytes(&self) -> usize {
        self.args.iter().map(|arg| if let DispatchArg::Local(bytes) = arg { *bytes } else { 0 }).sum()
    }
}

/// The range with which a pass launches its built kernel.
pub(super) fn range_for(pass: &Pass, kernel: &Kernel) -> NdRange {
    let chosen = kernel.required_group.map(Vec::from).or_else(|| pass.group.clone());
    let group = chosen.unwrap_or_else(|| dividing_group(&pass.range, kernel.max_group_items.min(USUAL_GROUP_ITEMS)));
    NdRange::covering(&pass.range, &group)
}

/// The best work-group size that divides the range, so that a kernel needs no bounds check.
fn dividing_group(range: &[usize], most_items: usize) -> Vec<usize> {
    let divisors = |axis: usize| {
        let side = range.get(axis).copied().unwrap_or(1);
        (1..=most_items.min(side)).filter(move |count| side.is_multiple_of(*count))
    };
    let groups = divisors(0).flat_map(|width| divisors(1).map(move |height| [width, height]));
    // Rows of 32 give coalesced accesses; beyond that, a squarer group suits the cache.
    let merit = |&[width, height]: &[usize; 2]| (width.min(32) * (width * height).min(128), width * height, height);
    groups.filter(|[width, height]| width * height <= most_items).max_by_key(merit).unwrap_or([1, 1]).to_vec()
}
