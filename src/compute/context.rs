//! One device's OpenCL context, and the programs built in it.
#![expect(unsafe_code, reason = "loads program binaries")]

use std::collections::VecDeque;
use std::ffi::CString;
use std::sync::Arc;

use opencl3::types::cl_context_properties;
use parking_lot::{Condvar, Mutex};

use super::{Device, Doing, Source, disk_cache};
use crate::error::{Error, Result};

const PROGRAMS_KEPT: usize = 128;
/// How many work-items a group gets when its kernel does not say.
const USUAL_GROUP_ITEMS: usize = 256;

/// Called from another thread when something that was being waited for is ready.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
struct Builds {
    /// By key, most recently used last.
    done: VecDeque<(String, Result<Program>)>,
    busy: usize,
    /// How many have been built, kept or not.
    count: usize,
}

pub struct Context {
    builds: Mutex<Builds>,
    idle: Condvar,
    pub raw: opencl3::context::Context,
    pub device: Device,
}

impl Context {
    /// `properties` are pairs that follow the platform, such as those that share with GL.
    pub fn new(device: Device, properties: &[cl_context_properties]) -> Result<Arc<Self>> {
        let platform =
            [opencl3::context::context::CL_CONTEXT_PLATFORM, device.raw_platform.id() as cl_context_properties];
        let properties = [&platform, properties, &[0]].concat();
        let raw = opencl3::context::Context::from_devices(&[device.raw.id()], &properties, None, std::ptr::null_mut());
        Ok(Arc::new(Self {
            builds: Mutex::default(),
            idle: Condvar::new(),
            raw: raw.doing("creating a context")?,
            device,
        }))
    }

    fn options(&self) -> String {
        let workaround = match &self.device {
            // Oclgrind cannot run what LLVM makes of `restrict` in an inlined function.
            device if device.is_simulator() => " -Drestrict=",
            // PoCL 7 declares the image functions only if this OpenCL C 3.0 macro is defined, also for version 1.2.
            device if device.is_pocl() => " -D__opencl_c_images=1",
            _ => "",
        };
        // Warnings are off because PoCL prints their count on stderr.
        format!("-cl-std=CL1.2 -w{workaround}")
    }

    fn key(&self, source: &Source) -> String {
        let Device { name, platform, version, driver, .. } = &self.device;
        disk_cache::key(&[name, platform, version, driver, &self.options(), &source.text])
    }

    fn recall(&self, key: &str) -> Option<Result<Program>> {
        let done = &mut self.builds.lock().done;
        let entry = done.remove(done.iter().position(|(known, _)| known == key)?)?;
        done.push_back(entry.clone());
        Some(entry.1)
    }

    /// Builds `source`, unless that has been done before.
    pub fn program(&self, source: &Source) -> Result<Program> {
        let key = self.key(source);
        let program = self.recall(&key).unwrap_or_else(|| {
            let program = self.build(&key, source);
            let Builds { done, count, .. } = &mut *self.builds.lock();
            *count += 1;
            done.push_back((key, program.clone()));
            if done.len() > PROGRAMS_KEPT {
                done.pop_front();
            }
            program
        });
        explained(program, source)
    }

    /// Like [`Self::program`], but gives [`Error::Building`] rather than build.
    pub fn program_if_built(&self, source: &Source) -> Result<Program> {
        explained(self.recall(&self.key(source)).unwrap_or(Err(Error::Building)), source)
    }

    pub fn builds_so_far(&self) -> usize {
        self.builds.lock().count
    }

    /// Does `work` on a thread of its own, which [`Self::wait_for_builds`] waits for.
    pub fn in_background(self: &Arc<Self>, work: impl FnOnce(&Arc<Self>) + Send + 'static) {
        self.builds.lock().busy += 1;
        let context = self.clone();
        std::thread::spawn(move || {
            // A panic has been reported by then, and must not leave anyone waiting.
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&context)));
            context.builds.lock().busy -= 1;
            context.idle.notify_all();
        });
    }

    /// A driver's compiler crashes if the process exits under it.
    pub fn wait_for_builds(&self) {
        self.idle.wait_while(&mut self.builds.lock(), |builds| builds.busy > 0);
    }

    fn build(&self, key: &str, source: &Source) -> Result<Program> {
        use opencl3::program::Program as Raw;
        let ids = [self.device.raw.id()];
        let finished = |raw| Program { raw: Arc::new(raw), device: self.device.raw };
        // opencl3's own `build` also asks for the kernels' names, which crashes NVIDIA's driver if there are none.
        let options = CString::new(self.options()).expect("the options hold no zero byte");
        let build = |raw: &Raw| cl3::program::build_program(raw.get(), &ids, &options, None, std::ptr::null_mut());
        // PoCL has a cache of its own, and asking it for a binary makes it compile every kernel twice.
        let keeps = !self.device.is_pocl() && !self.device.is_simulator();
        let from_disk = disk_cache::load(key).filter(|_| keeps).and_then(|binary| {
            // SAFETY: the device belongs to the context, and the binary is one that this driver made.
            let raw = unsafe { Raw::create_from_binary(&self.raw, &ids, &[&binary]) }.ok()?;
            build(&raw).is_ok().then_some(raw)
        });
        if let Some(raw) = from_disk {
            return Ok(finished(raw));
        }
        tracing::debug!("compiling {}", source.name());
        // To OpenCL a length of 0 means a C string, so the text must never be empty.
        let raw = Raw::create_from_source(&self.raw, &format!("{}\n", source.text)).doing("loading a program")?;
        if let Err(status) = build(&raw) {
            let log = raw.get_build_log(ids[0]).unwrap_or_default();
            return if log.trim().is_empty() {
                Err(status).doing(&format!("building {}", source.name()))
            } else {
                Err(Error::Compile(log))
            };
        }
        if keeps && let Some(binary) = raw.get_binaries().ok().and_then(|mut binaries| binaries.pop()) {
            disk_cache::store(key, &binary);
        }
        Ok(finished(raw))
    }
}

/// Logs are kept as the driver wrote them, since two files may hold the same text.
fn explained(program: Result<Program>, source: &Source) -> Result<Program> {
    program.map_err(|error| match error {
        Error::Compile(log) => Error::Compile(source.explain(&log)),
        other => other,
    })
}

#[derive(Clone)]
pub struct Program {
    raw: Arc<opencl3::program::Program>,
    device: opencl3::device::Device,
}

impl Program {
    pub fn kernels<const N: usize>(&self, names: [&str; N]) -> Result<[Kernel; N]> {
        let mut kernels = names.iter().map(|name| self.kernel(name)).collect::<Result<Vec<_>>>()?.into_iter();
        Ok(names.map(|_| kernels.next().expect("there is a kernel for each name")))
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let id = self.device.id();
        let action = format!("preparing kernel `{name}`");
        let raw = opencl3::kernel::Kernel::create(&self.raw, name).doing(&action)?;
        let most_items = raw.get_work_group_size(id).doing(&action)?;
        let fixed_group = match raw.get_compile_work_group_size(id).doing(&action)?[..] {
            [width, height, ..] if width > 0 => Some([width, height]),
            _ => None,
        };
        let local_bytes = raw.get_local_mem_size(id).unwrap_or(0);
        let private_bytes = raw.get_private_mem_size(id).unwrap_or(0);
        Ok(Kernel {
            name: name.into(),
            arguments: raw.num_args().doing(&action)? as usize,
            most_items,
            fixed_group,
            local_bytes: local_bytes as usize,
            private_bytes: private_bytes as usize,
            raw,
        })
    }
}

pub struct Kernel {
    pub name: Arc<str>,
    pub arguments: usize,
    /// The most work-items that one group of this kernel can have.
    pub most_items: usize,
    /// From `reqd_work_group_size`.
    pub fixed_group: Option<[usize; 2]>,
    /// For each work-group, without what its arguments add; and for each work-item.
    pub local_bytes: usize,
    pub private_bytes: usize,
    pub(super) raw: opencl3::kernel::Kernel,
}

impl Kernel {
    /// The work-group to cover a range of so many `rows` with.
    pub fn group(&self, rows: usize) -> [usize; 2] {
        let items = 1 << self.most_items.clamp(1, USUAL_GROUP_ITEMS).ilog2();
        let width = if rows == 1 { items } else { items.min(64) };
        self.fixed_group.unwrap_or([width, items / width])
    }
}
