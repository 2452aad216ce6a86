//! `doctor`: tries each thing that clscope needs.

use super::terminal::print;
use crate::app;
use crate::chain::catalogue;
use crate::compute::{Device, Queue, Source, choose_device};
use crate::debug::clang::Clang;
use crate::error::{Error, Result};
use crate::filters::Visibility;
use crate::inspect::verify::against_reference;
use crate::kernel::KernelText;
use crate::media::{camera, ffmpeg};
use crate::scenes;
use crate::stage::StageInputs;

fn report(what: &str, finding: &Result<String>) -> Result<()> {
    match finding {
        Ok(words) => print(format!("ok    {what:<22} {words}")),
        Err(error) => print(format!("no    {what:<22} {error}")),
    }
}

/// The built-in filters use buffers only, so they do not show whether users' image kernels work.
fn try_image_kernel(device: Device) -> Result<String> {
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
        let advice = if device.is_cpu() { "; for speed, install your GPU's OpenCL driver" } else { "" };
        let words = format!("{} ({}) runs a kernel correctly{advice}", device.name, device.platform);
        against_reference(&Queue::on(device)?, &catalogue::parse("invert")?, scenes::astronaut()).map(|_| words)
    });
    report("OpenCL", &kernels)?;
    if kernels.is_ok() {
        report("OpenCL images", &choose_device(selector).and_then(try_image_kernel))?;
    }
    let clang = Clang::find().and_then(|clang| clang.describe());
    report(
        "Clang",
        &clang.map_err(|error| Error::system(format!("{error}; races, stepping and the profiler's lines need it"))),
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
