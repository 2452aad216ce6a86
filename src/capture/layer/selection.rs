//! Which launches have their memory copied. It is decided here, without asking `clscope`, so that the others cost little.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use crate::kernels::{Bound, KernelFunction};
use crate::wire::{Control, Purpose, Value};
use crate::{commands, lock, outbox};

/// How many sets of values are checked for one shape.
const VALUES_CHECKED: usize = 4;
/// The same where commands may race, since the bytes that a launch touches depend on its values.
const VALUES_CHECKED_FOR_RACES: usize = 64;
/// After its first two inputs, a shape is checked at each power of this.
const SPREAD: u64 = 64;

/// Hashes of a launch.
#[derive(Clone, Copy, Default)]
pub struct Identity {
    /// The program, the kernel, the range, and the sizes and states of its memory.
    pub shape: u64,
    /// Its scalars and offsets.
    pub values: u64,
    /// Those, and the contents of its memory.
    inputs: u64,
}

#[derive(Default)]
struct Sampled {
    values: BTreeSet<u64>,
    last_inputs: u64,
    inputs_seen: u64,
}

impl Identity {
    pub fn of(function: &KernelFunction, bound: &Bound, [offset, range, group]: &[Vec<u64>; 3]) -> Self {
        let [mut shape, mut values] = [(); 2].map(|()| DefaultHasher::new());
        (&function.name, function.program.ok_or(function.program_id), range, group).hash(&mut shape);
        offset.hash(&mut values);
        for argument in &bound.arguments {
            match &argument.value {
                Value::Bytes { bytes } => {
                    bytes.hash(&mut values);
                    // An integer that is given for a float has the exponent of no ordinary number.
                    let bits = bytes.first_chunk().filter(|_| argument.parameter.type_name == "float");
                    let value = bits.map_or(0.0, |bits| f32::from_ne_bytes(*bits));
                    (bytes.len(), value.is_subnormal() || value.is_nan()).hash(&mut shape);
                }
                Value::Memory { index: number } | Value::Local { bytes: number } => number.hash(&mut shape),
                Value::Sampler { normalized, addressing, filter } => (normalized, addressing, filter).hash(&mut shape),
                Value::Null => u64::MAX.hash(&mut shape),
            }
        }
        for memory in &bound.memory {
            let format = memory.image.map(|image| (image.channel_order, image.channel_type));
            let first_alias = bound.memory.iter().position(|other| other.storage.id == memory.storage.id);
            let is_mapped = memory.storage.maps.load(Relaxed) > 0;
            (memory.span.size, memory.flags, format, first_alias, memory.is_fresh(), is_mapped).hash(&mut shape);
            memory.span.start.hash(&mut values);
        }
        let mut inputs = values.clone();
        for storage in bound.memory.iter().map(|memory| &memory.storage) {
            let version = if storage.is_volatile { crate::registry::new_id() } else { storage.version.load(Relaxed) };
            (storage.id, version).hash(&mut inputs);
        }
        Self { shape: shape.finish(), values: values.finish(), inputs: inputs.finish() }
    }

    fn is_distinct(self) -> bool {
        static SHAPES: Mutex<BTreeMap<u64, Sampled>> = Mutex::new(BTreeMap::new());
        let mut shapes = lock(&SHAPES);
        let sampled = shapes.entry(self.shape).or_default();
        if std::mem::replace(&mut sampled.last_inputs, self.inputs) == self.inputs {
            return false;
        }
        sampled.inputs_seen += 1;
        let most = if commands::is_concurrent() { VALUES_CHECKED_FOR_RACES } else { VALUES_CHECKED };
        let has_new_values = sampled.values.len() < most && sampled.values.insert(self.values);
        has_new_values
            || sampled.inputs_seen == 2
            || SPREAD.pow(sampled.inputs_seen.ilog(SPREAD)) == sampled.inputs_seen
    }
}

pub fn wants(kernel: &str, identity: Identity) -> bool {
    let settings = outbox::settings();
    match settings.purpose {
        Purpose::Timeline | Purpose::Live => false,
        Purpose::CheckEveryLaunch => true,
        Purpose::Check => identity.is_distinct(),
        Purpose::Capture => {
            if settings.first_kernel.as_deref() == Some(kernel) {
                outbox::control(Control::IsWaiting).store(0, Relaxed);
            }
            outbox::control(Control::IsWaiting).load(Relaxed) == 0
                && (settings.kernels.is_empty() || settings.kernels.iter().any(|wanted| wanted == kernel))
                && outbox::control(Control::Candidates).fetch_add(1, Relaxed) >= settings.skip
        }
    }
}
