//! `doctor`: tries each thing that clscope needs.

use super::terminal::print;
use crate::app;
use crate::catalogue;
use crate::compute::{Device, ProgramLoader, Queue, advice, choose_device, idle_rusticl, measure_loop_limit};
use crate::debugger::DebugQuery;
use crate::error::{Error, Result};
use crate::filters::Visibility;
use crate::filters::verify::against_reference;
use crate::lang::{Clang, Source};
use crate::media::{Channels, Image, Layout, Sample, Size, camera, ffmpeg};
use crate::pipeline::KernelText;
use crate::scenes;
use crate::stage::StageInputs;
use crate::worker::{SharedMemory, USUAL_LIMIT, Worker};

fn report(what: &str, finding: &Result<String>) -> Result<()> {
    match finding {
        Ok(words) => print(format!("ok    {what:<22} {words}")),
        Err(error) => print(format!("no    {what:<22} {error}")),
    }
}

/// It reads without a sampler, and one pixel too far.
const FAULTY_KERNEL: &str = "kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, at + (int2)(1, 0)));
}";

fn try_long_loop(device: Device) -> Result<String> {
    match ProgramLoader::blocking(&Queue::on(device)?, measure_loop_limit)? {
        None => Ok("they run to their end".to_owned()),
        Some(done) => Err(Error::System(format!(
            "this driver ends a loop after {done} iterations, so a kernel with more is wrong without a message. \
            Choose another device"
        ))),
    }
}

fn try_debugger(device: Device) -> Result<String> {
    let settings =
        catalogue::of_text(KernelText::of_source(Source::assemble("faulty.cl".as_ref(), FAULTY_KERNEL, false)?))?
            .settings();
    let (queue, mut memory) = (Queue::on(device)?, SharedMemory::default());
    let frame = queue.upload_image(&Image::noise(Layout::new(Size::new(32, 16), Channels::Rgba, Sample::U8), 1))?;
    let inputs = memory.put(&queue, &StageInputs::still(frame))?;
    let result = Worker::new(queue.device(), USUAL_LIMIT).debug(&settings, &inputs, DebugQuery::default())?;
    match result.report.findings.len() {
        1 => Ok("it finds the fault in an image kernel".to_owned()),
        count => Err(Error::System(format!("it finds {count} faults in an image kernel that has one"))),
    }
}

/// The built-in filters use buffers only, so they do not show whether users' image kernels work.
fn try_image_kernel(device: Device) -> Result<String> {
    if !device.images {
        return Err(Error::System(format!("this device has none, so only kernels on buffers run. {}", advice())));
    }
    let settings =
        catalogue::of_text(KernelText::of_source(Source::built_in("start.cl")?))?.settings().with("amount=0")?;
    let queue = Queue::on(device)?;
    let input = scenes::astronaut();
    let inputs = StageInputs::still(queue.upload_image(input)?);
    let output = settings.compile(&queue, input.layout)?.run(&queue, &inputs, Visibility::Output)?.frame;
    if queue.download(&output)? != *input {
        return Err(Error::system("a kernel that copies an image gives other pixels"));
    }
    Ok("a kernel reads and writes them correctly".to_owned())
}

/// Fails only if no kernel can run, since everything else has its uses without the rest.
pub fn run(selector: Option<&str>) -> Result<()> {
    let kernels = choose_device(selector).and_then(|device| {
        let advice = match idle_rusticl() {
            _ if !device.is_cpu() => String::new(),
            Some(advice) => format!(". {advice}"),
            None => "; for speed, install your GPU's OpenCL driver".to_owned(),
        };
        let words = format!("{} ({}) runs a kernel correctly{advice}", device.name, device.platform);
        against_reference(&Queue::on(device)?, &catalogue::parse("invert")?, scenes::astronaut()).map(|_| words)
    });
    report("OpenCL", &kernels)?;
    let clang = Clang::find().and_then(|clang| clang.describe());
    if kernels.is_ok() {
        let images = choose_device(selector).and_then(try_image_kernel);
        report("OpenCL images", &images)?;
        report("Long loops", &choose_device(selector).and_then(try_long_loop))?;
        // Without Clang, the faulty kernel would run with no guards.
        if images.is_ok() && clang.is_ok() {
            report("Debugger", &choose_device(selector).and_then(try_debugger))?;
        }
    }
    report(
        "Clang",
        &clang.map_err(|error| {
            Error::system(format!("{error}; the guards, the debugger and the profiler's lines need it"))
        }),
    )?;
    report("FFmpeg", &ffmpeg::version().map(|version| format!("version {version}")))?;
    let cameras = camera::list().and_then(|cameras| {
        match cameras.iter().map(|camera| camera.name.as_str()).collect::<Vec<_>>() {
            names if names.is_empty() => Err(Error::system("none is connected; files and the demo need none")),
            names => Ok(names.join(", ")),
        }
    });
    report("Cameras", &cameras)?;
    app::survey(selector, kernels.is_ok()).iter().try_for_each(|(what, finding)| report(what, finding))?;
    kernels.map(drop).map_err(|_| Error::system("no kernel can run until OpenCL works"))
}
