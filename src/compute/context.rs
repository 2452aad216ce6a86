//! One device's OpenCL context, and the programs built in it.
#![expect(unsafe_code, reason = "loads program binaries")]

use std::collections::VecDeque;
use std::ffi::CString;
use std::sync::{Arc, OnceLock};

use opencl3::program::Program as RawProgram;
use opencl3::types::cl_context_properties;
use parking_lot::{Condvar, Mutex};

use super::disk_cache::{self, CachedProgram};
use super::lockstep::{self, LOCKSTEP_OPTION};
use super::parameter::KernelParameters;
use super::{Device, Program};
use crate::error::{ClContext, Diagnostic, Error, Result, Severity};
use crate::lang::{Source, parse_build_log};

const PROGRAMS_KEPT: usize = 128;

/// A hash of all that a program is built from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProgramKey(pub(super) String);

#[derive(Clone)]
enum BuildFailure {
    /// As the driver wrote it, since files of different names may hold the same text.
    Log(String),
    Other(Error),
}

impl BuildFailure {
    fn into_error(self, source: &Source) -> Error {
        match self {
            Self::Log(log) => Error::Compile(parse_build_log(&log, source)),
            Self::Other(error) => error,
        }
    }
}

impl From<Error> for BuildFailure {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

struct FinishedBuild {
    key: ProgramKey,
    result: Result<Program, BuildFailure>,
}

#[derive(Default)]
struct Builds {
    /// Most recently used last.
    finished: VecDeque<FinishedBuild>,
    in_background: usize,
}

/// While one exists, [`Context::wait_for_builds`] waits.
pub struct BackgroundBuild(pub Arc<Context>);

impl Drop for BackgroundBuild {
    fn drop(&mut self) {
        self.0.builds.lock().in_background -= 1;
        self.0.idle.notify_all();
    }
}

pub struct Context {
    builds: Mutex<Builds>,
    idle: Condvar,
    /// The length of a tick of its events' clock, once that has been measured.
    pub(super) tick_seconds: OnceLock<f64>,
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
            tick_seconds: OnceLock::new(),
            raw: raw.doing("creating a context")?,
            device,
        }))
    }

    pub fn options(&self, source: &Source) -> String {
        format!("-cl-kernel-arg-info{} {}", self.device.quirks().build_options, source.portable_options())
    }

    pub fn key(&self, source: &Source) -> ProgramKey {
        let Device { name, platform, version, driver, .. } = &self.device;
        ProgramKey(disk_cache::key(&[name, platform, version, driver, &self.options(source), &source.text]))
    }

    /// Builds `source`, unless that has been done before.
    pub fn program(&self, source: &Source) -> Result<Program> {
        self.program_with_key(&self.key(source), source)
    }

    pub(super) fn program_with_key(&self, key: &ProgramKey, source: &Source) -> Result<Program> {
        if let Some(result) = self.cached_program(key, source) {
            return result;
        }
        let result = self.build(key, source);
        let mut builds = self.builds.lock();
        builds.finished.push_back(FinishedBuild { key: key.clone(), result: result.clone() });
        if builds.finished.len() > PROGRAMS_KEPT {
            builds.finished.pop_front();
        }
        result.map_err(|failure| failure.into_error(source))
    }

    /// The result of an earlier build in this context.
    pub(super) fn cached_program(&self, key: &ProgramKey, source: &Source) -> Option<Result<Program>> {
        let finished = &mut self.builds.lock().finished;
        let has_files =
            |build: &FinishedBuild| build.result.iter().all(|program| program.source().files == source.files);
        let build = match finished.iter().position(|build| build.key == *key && has_files(build)) {
            Some(at) => finished.remove(at)?,
            // Other files had the same text. Kernels must name the ones that they were asked for by.
            None => {
                let result = finished.iter().find(|build| build.key == *key)?.result.clone();
                FinishedBuild { key: key.clone(), result: result.map(|program| program.with_source(source)) }
            }
        };
        let result = build.result.clone();
        finished.push_back(build);
        finished.drain(..finished.len().saturating_sub(PROGRAMS_KEPT));
        Some(result.map_err(|failure| failure.into_error(source)))
    }

    /// For another thread to hold while it builds.
    pub fn begin_background_build(self: &Arc<Self>) -> BackgroundBuild {
        self.builds.lock().in_background += 1;
        BackgroundBuild(self.clone())
    }

    /// A driver's compiler crashes if the process exits while it runs.
    pub fn wait_for_builds(&self) {
        self.idle.wait_while(&mut self.builds.lock(), |builds| builds.in_background > 0);
    }

    /// It is never empty, since to OpenCL a length of 0 means a C string.
    pub fn driver_text(&self, source: &Source) -> String {
        let text = &source.text;
        if self.device.quirks().needs_inlined_image_helpers
            && ["image1d", "image2d", "image3d"].iter().any(|kind| text.contains(kind))
        {
            let attribute = "#pragma clang attribute";
            return format!(
                "{attribute} push (__attribute__((always_inline)), apply_to = function)\n#line 1\n{text}\n{attribute} pop\n"
            );
        }
        format!("{text}\n")
    }

    fn build(&self, key: &ProgramKey, source: &Source) -> Result<Program, BuildFailure> {
        let uses_disk_cache = !self.device.quirks().skips_disk_cache;
        if uses_disk_cache && let Some(program) = self.load_from_disk(key, source) {
            return Ok(program);
        }
        tracing::debug!("compiling {}", source.name());
        let mut raw =
            RawProgram::create_from_source(&self.raw, &self.driver_text(source)).doing("loading a program")?;
        let action = format!("building {}", source.name());
        let status = self.compile(&raw, &self.options(source));
        if status.is_err() {
            let log = raw.get_build_log(self.device.raw.id()).unwrap_or_default();
            if !log.trim().is_empty() {
                return Err(BuildFailure::Log(log));
            }
        }
        status.doing(&action)?;
        let parameters = KernelParameters::query(&raw, &source.text).doing(&action)?;
        let mut binary = uses_disk_cache.then(|| raw.get_binaries().ok()?.pop()).flatten();
        let wants_lockstep = source.options.iter().any(|option| option == LOCKSTEP_OPTION);
        // Inline assembly may need the newer target.
        if let Some(older) = binary.as_deref().filter(|_| wants_lockstep).and_then(lockstep::retargeted)
            && let Some(program) = self.load_binary(&older, source)
        {
            (raw, binary) = (program, Some(older));
        }
        if let Some(binary) = binary {
            disk_cache::store(&key.0, &parameters, &binary);
        }
        Ok(Program::new(raw, parameters, source, &self.device))
    }

    /// The `__OPENCL_C_VERSION__` of a build with no options. It comes back as a kernel's name.
    pub(super) fn default_version(&self) -> Result<u32> {
        let text = "#define JOIN(a, b) a##b\n#define NAME(version) JOIN(v, version)\n\
                    kernel void NAME(__OPENCL_C_VERSION__)(int unused) {}\n";
        let action = "asking for the driver's version of OpenCL C";
        let raw = RawProgram::create_from_source(&self.raw, text).doing(action)?;
        self.compile(&raw, "").doing(action)?;
        Ok(raw.get_kernel_names().doing(action)?.trim_start_matches('v').parse().unwrap_or(100))
    }

    /// Builds `source` only for what the compiler says of it, with its warnings on and `more_options`.
    pub(super) fn build_with_log(&self, source: &Source, more_options: &str) -> Result<(RawProgram, String)> {
        // A kernel with a new name keeps the program out of the driver's cache.
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let unique = if self.device.quirks().caches_without_log {
            format!("kernel void clscope_uncached_{now}(int unused) {{}}")
        } else {
            String::new()
        };
        let raw = RawProgram::create_from_source(&self.raw, &format!("{}{unique}\n", self.driver_text(source)))
            .doing("loading a program")?;
        let options = self.options(source);
        let options: Vec<&str> = options.split(' ').filter(|option| *option != "-w").chain([more_options]).collect();
        self.compile(&raw, &options.join(" ")).doing(&format!("building {}", source.name()))?;
        let log = raw.get_build_log(self.device.raw.id()).unwrap_or_default();
        Ok((raw, log))
    }

    /// The driver's warnings. PoCL prints their count on stderr.
    pub fn warnings(&self, source: &Source) -> Result<Vec<Diagnostic>> {
        let mut diagnostics = parse_build_log(&self.build_with_log(source, "")?.1, source);
        diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Warning);
        Ok(diagnostics)
    }

    fn load_from_disk(&self, key: &ProgramKey, source: &Source) -> Option<Program> {
        let CachedProgram { parameters, binary } = disk_cache::load(&key.0)?;
        Some(Program::new(self.load_binary(&binary, source)?, parameters, source, &self.device))
    }

    fn load_binary(&self, binary: &[u8], source: &Source) -> Option<RawProgram> {
        // SAFETY: the device belongs to the context, and the binary is one that this driver made.
        let raw = unsafe { RawProgram::create_from_binary(&self.raw, &[self.device.raw.id()], &[binary]) }.ok()?;
        self.compile(&raw, &self.options(source)).ok().map(|()| raw)
    }

    /// opencl3's own `build` also asks for the kernels' names, which crashes NVIDIA's driver if there are none.
    fn compile(&self, program: &RawProgram, options: &str) -> Result<(), i32> {
        let options = CString::new(options).map_err(|_| opencl3::error_codes::CL_INVALID_BUILD_OPTIONS)?;
        cl3::program::build_program(program.get(), &[self.device.raw.id()], &options, None, std::ptr::null_mut())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_files_with_one_text_each_keep_their_name() {
        let queue = crate::testing::queue();
        for name in ["first.cl", "second.cl", "first.cl"] {
            let source =
                Source::assemble(name.as_ref(), "kernel void k(global int *out) { *out = 1; }", false).unwrap();
            assert_eq!(queue.context.program(&source).unwrap().source().name(), name);
        }
    }
}
