//! Cameras on Windows (DirectShow) and macOS (AVFoundation), as FFmpeg lists them.

use super::{Camera, Mode, best_first};
use crate::error::{Error, Result};
use crate::media::ffmpeg::{command, version};

const DIRECT_SHOW: bool = cfg!(windows);
const DRIVER: &str = if DIRECT_SHOW { "dshow" } else { "avfoundation" };

/// What FFmpeg prints for a listing option, line by line, without each line's `[driver @ address]`.
fn report(option: &str, input: &str) -> Result<Vec<String>> {
    version()?;
    let output = command("ffmpeg").args(["-v", "info", "-f", DRIVER, option, "true", "-i", input]).output();
    let text = String::from_utf8_lossy(&output.map_err(Error::system)?.stderr).into_owned();
    Ok(text.lines().filter_map(|line| Some(line.split_once("] ")?.1.trim().to_owned())).collect())
}

pub fn list() -> Result<Vec<Camera>> {
    let lines = report("-list_devices", "")?;
    let video =
        lines.iter().take_while(|line| !line.contains("audio devices")).filter(|line| !line.ends_with("(audio)"));
    let name = |line: &String| {
        let name = if DIRECT_SHOW {
            line.strip_prefix('"')?.rsplit_once('"')?.0
        } else {
            line.strip_prefix('[')?.split_once("] ")?.1
        };
        (!name.starts_with("Capture screen")).then(|| name.to_owned())
    };
    video.filter_map(name).map(|name| describe(&name)).collect()
}

pub fn describe(name: &str) -> Result<Camera> {
    // Such as "vcodec=mjpeg  min s=1280x720 fps=5 max s=1280x720 fps=30".
    let mode = |line: &String| {
        let last = |key: &str| line.split_whitespace().rev().find_map(|word| word.strip_prefix(key));
        format!("{}@{}:{}", last("s=")?, last("fps=")?, last("vcodec=").or(last("pixel_format="))?).parse().ok()
    };
    let lines = if DIRECT_SHOW { report("-list_options", &format!("video={name}"))? } else { Vec::new() };
    Ok(Camera {
        name: name.to_owned(),
        path: name.to_owned(),
        modes: best_first(lines.iter().filter_map(mode).collect()),
    })
}

pub fn input_arguments(camera: &Camera, mode: Option<&Mode>) -> Vec<String> {
    // AVFoundation refuses FFmpeg's default of 29.97 frames a second.
    let mut arguments =
        ["-f", DRIVER, "-framerate", &mode.map_or(30.0, |mode| mode.fps).to_string()].map(String::from).to_vec();
    if let Some(Mode { size, format, .. }) = mode {
        let option = if format == "mjpeg" { "-vcodec" } else { "-pixel_format" };
        arguments.extend([option, format, "-video_size", &size.to_string()].map(String::from));
    }
    arguments.extend([
        "-i".to_owned(),
        if DIRECT_SHOW { format!("video={}", camera.path) } else { format!("{}:none", camera.path) },
    ]);
    arguments
}
