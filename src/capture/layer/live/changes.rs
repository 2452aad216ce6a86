//! The guarded kernels that run in place of the program's. `clscope` has built each of them before the layer does.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::stash::{Shape, Stash};
use crate::chain::Chain;
use crate::description::{image_size, launch_description};
use crate::driver::Handle;
use crate::kernels::{self, Bound};
use crate::launch::Launch;
use crate::objects::{Event, OwnedKernel, OwnedProgram, Result};
use crate::orders::{Change, GuardedBuild, Orders};
use crate::wire::{Reply, Request, Value};
use crate::{lock, outbox};

const BUILDS_KEPT: usize = 32;

static KEPT: Mutex<Vec<Arc<Guarded>>> = Mutex::new(Vec::new());

pub fn free_builds() {
    let builds = std::mem::take(&mut *lock(&KEPT));
    drop(builds);
}

/// The changes to some launches of this one's kernel, of which the first that covers a launch counts.
pub fn of(orders: &Orders, launch: &Launch) -> Arc<[Change]> {
    /// By the program's id in the registry, the queue's device and the kernel.
    type Answers = BTreeMap<(u64, Handle, String), Arc<[Change]>>;
    /// With the revision of the changes.
    static KNOWN: Mutex<(u64, Answers)> = Mutex::new((0, BTreeMap::new()));
    let function = &launch.kernel.function;
    if orders.changes == 0 || orders.changed.as_ref().is_some_and(|names| !names.contains(&function.name)) {
        return Arc::default();
    }
    // A program that is made anew for each frame keeps its number.
    let key = (function.program.unwrap_or(u64::MAX), launch.queue.device, function.name.clone());
    let mut known = lock(&KNOWN);
    if known.0 != orders.changes {
        *known = (orders.changes, BTreeMap::new());
    }
    if let Some(changes) = known.1.get(&key) {
        return changes.clone();
    }
    drop(known);
    let changes: Arc<[Change]> = match outbox::request(&Request::Changes { launch: launch.described(&launch.bind()) }) {
        Some(Reply::Changes { changes }) => changes.into(),
        _ => Arc::default(),
    };
    let mut known = lock(&KNOWN);
    if known.0 == orders.changes {
        known.1.insert(key, changes.clone());
    }
    changes
}

pub struct Guarded {
    /// With the context and the device.
    key: (u64, Handle, Handle),
    kernel: OwnedKernel,
    build: GuardedBuild,
    /// What its loops have needed so far.
    pub allowance: Mutex<[u64; 2]>,
}

impl Guarded {
    /// `None` if `clscope` no longer has it.
    pub fn get(change: &Change, launch: &Launch) -> Option<Result<Arc<Self>>> {
        let key = (change.build, launch.queue.context, launch.queue.device);
        if let Some(known) = lock(&KEPT).iter().find(|known| known.key == key) {
            return Some(Ok(known.clone()));
        }
        let Reply::Guarded { build } = outbox::request(&Request::Guarded { build: change.build })? else { return None };
        let program = OwnedProgram::build(key.1, key.2, &build.text, &build.options);
        let kernel = program.and_then(|program| OwnedKernel::new(program.handle(), &launch.kernel.function.name));
        Some(kernel.map(|kernel| {
            let guarded = Arc::new(Self { key, kernel, allowance: build.allowance.into(), build });
            let mut kept = lock(&KEPT);
            kept.push(guarded.clone());
            let oldest = (kept.len() > BUILDS_KEPT).then(|| kept.remove(0));
            drop(kept);
            drop(oldest);
            guarded
        }))
    }

    /// Runs it to its end, and gives its event, and its flags if any is raised. Only one thread may do so at a time.
    pub fn run(
        &self,
        chain: &mut Chain,
        launch: &Launch,
        change: &Change,
        (sizes, allowance): (&[u64], [u64; 2]),
    ) -> Result<(Option<Event>, Option<Vec<u8>>)> {
        let [counter_bytes, flag_bytes, spare_bytes] = self.build.bytes;
        let bytes = flag_bytes + spare_bytes;
        let flags = Stash::new(Shape { context: launch.queue.context, bytes, is_for_host: false })?;
        let (allowance, regions) = (allowance.map(|strides| strides as u32), self.build.regions as usize);
        self.kernel.set(0, &flags.buffer.handle().0.to_ne_bytes())?;
        self.kernel.set(1, &launch_description(1, [0, 0], allowance, sizes, regions))?;
        kernels::set_all(&self.kernel, &launch.kernel, 2)?;
        for value in &change.values {
            self.kernel.set(value.index as usize + 2, &value.bytes)?;
        }
        chain.zero(&flags.buffer, bytes)?;
        chain.launch(&self.kernel, &launch.sizes)?;
        let event = chain.last.clone();
        let flags = chain.read_now(&flags.buffer, flag_bytes)?;
        Ok((event, Some(flags).filter(|flags| flags[counter_bytes as usize..].iter().any(|byte| *byte != 0))))
    }
}

/// What the guards are told of each argument's memory.
pub fn argument_sizes(bound: &Bound) -> Vec<u64> {
    let size = |value: &Value| match *value {
        Value::Memory { index } => {
            let memory = &bound.memory[index as usize];
            memory.region().map_or(memory.span.bytes(), image_size)
        }
        Value::Local { bytes } => bytes,
        _ => 0,
    };
    bound.arguments.iter().map(|argument| size(&argument.value)).collect()
}
