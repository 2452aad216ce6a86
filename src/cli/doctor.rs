//! `doctor`: tries each thing that clscope needs.

use super::terminal::print;
use crate::app;
use crate::chain::catalogue;
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result};
use crate::inspect::verify::against_twin;
use crate::media::{camera, ffmpeg};
use crate::scenes;

fn report(what: &str, finding: &Result<String>) -> Result<()> {
    match finding {
        Ok(words) => print(format!("ok    {what:<22} {words}")),
        Err(error) => print(format!("no    {what:<22} {error}")),
    }
}

/// Fails only if no kernel can run, since everything else has its uses without the rest.
pub fn run(wish: Option<&str>) -> Result<()> {
    let kernels = choose_device(wish).and_then(|device| {
        let advice = if device.is_cpu() { "; for speed, install your GPU's OpenCL driver" } else { "" };
        let words = format!("{} ({}) runs a kernel rightly{advice}", device.name, device.platform);
        against_twin(&Queue::on(device)?, &catalogue::parse("invert")?, scenes::astronaut()).map(|_| words)
    });
    report("OpenCL", &kernels)?;
    report("FFmpeg", &ffmpeg::version().map(|version| format!("version {version}")))?;
    let cameras = camera::list().and_then(|cameras| {
        match cameras.iter().map(|camera| camera.name.as_str()).collect::<Vec<_>>() {
            names if names.is_empty() => Err(Error::system("none is connected; files and the demo need none")),
            names => Ok(names.join(", ")),
        }
    });
    report("Cameras", &cameras)?;
    app::survey(wish, kernels.is_ok()).iter().try_for_each(|(what, finding)| report(what, finding))?;
    kernels.map(drop).map_err(|_| Error::system("no kernel can run until OpenCL works"))
}
