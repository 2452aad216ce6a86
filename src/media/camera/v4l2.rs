//! Cameras on Linux.

use std::io::{self, ErrorKind};

use linuxvideo::format::{FrameIntervals, FrameSizes};
use linuxvideo::{BufType, CapabilityFlags, Device};

use super::{Camera, Mode, best_first};
use crate::error::{Error, Result};
use crate::media::Size;

const FORMATS: [(&str, &str); 9] = [
    ("YUYV", "yuyv422"),
    ("UYVY", "uyvy422"),
    ("NV12", "nv12"),
    ("YU12", "yuv420p"),
    ("MJPG", "mjpeg"),
    ("JPEG", "mjpeg"),
    ("RGB3", "rgb24"),
    ("BGR3", "bgr24"),
    ("GREY", "gray"),
];

/// Tried on cameras that offer a range of sizes in place of a list.
const USUAL_SIZES: [(u32, u32); 3] = [(640, 480), (1280, 720), (1920, 1080)];

/// Fails only if there are cameras and none may be opened.
pub fn list() -> Result<Vec<Camera>> {
    let names = std::fs::read_dir("/dev").into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut numbers: Vec<u32> = names.filter_map(|name| name.to_str()?.strip_prefix("video")?.parse().ok()).collect();
    numbers.sort_unstable();
    let mut cameras = Vec::new();
    let mut refusal = None;
    for path in numbers.iter().map(|number| format!("/dev/video{number}")) {
        match inspect(&path) {
            Ok(camera) => cameras.extend(camera),
            Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
                refusal = refusal.or(Some(explain(&path, &cause)))
            }
            Err(_) => {}
        }
    }
    refusal.filter(|_| cameras.is_empty()).map_or(Ok(cameras), Err)
}

/// Returns the camera as it is, since the list has its modes already.
pub fn with_modes(camera: Camera) -> Result<Camera> {
    Ok(camera)
}

pub fn describe(path: &str) -> Result<Camera> {
    let camera = inspect(path).map_err(|cause| explain(path, &cause))?;
    camera.ok_or_else(|| Error::file(path, "this node gives no pictures; `clscope cameras` lists those that do"))
}

fn explain(path: &str, cause: &io::Error) -> Error {
    match cause.kind() {
        ErrorKind::NotFound => Error::file(path, "no such camera; `clscope cameras` lists those that are plugged in"),
        ErrorKind::PermissionDenied => Error::file(
            path,
            "you may not use this camera; join the `video` group (`sudo usermod -aG video $USER`) and log in again",
        ),
        _ => Error::file(path, cause),
    }
}

/// The kernel cuts names at 31 bytes, even inside a letter, and linuxvideo panics on one that is not UTF-8.
fn name(path: &str) -> String {
    let read = || {
        let node = std::fs::canonicalize(path).ok()?;
        std::fs::read(std::path::Path::new("/sys/class/video4linux").join(node.file_name()?).join("name")).ok()
    };
    read().map_or(path.to_owned(), |bytes| String::from_utf8_lossy(&bytes).trim().to_owned())
}

/// `None` for the metadata node that most cameras also have.
fn inspect(path: &str) -> io::Result<Option<Camera>> {
    let device = Device::open(path)?;
    let capabilities = device.capabilities()?;
    let captures = capabilities.device_capabilities().contains(CapabilityFlags::VIDEO_CAPTURE);
    Ok(captures.then(|| Camera { name: name(path), path: path.to_owned(), modes: best_first(modes(&device)) }))
}

fn modes(device: &Device) -> Vec<Mode> {
    let mut modes = Vec::new();
    for code in device.formats(BufType::VIDEO_CAPTURE).map_while(Result::ok).map(|format| format.pixel_format()) {
        let Some((_, name)) = FORMATS.iter().find(|(known, _)| *known == code.to_string()) else { continue };
        let sizes: Vec<(u32, u32)> = match device.frame_sizes(code) {
            Ok(FrameSizes::Discrete(sizes)) => sizes.iter().map(|size| (size.width(), size.height())).collect(),
            Ok(range) => USUAL_SIZES
                .into_iter()
                .filter(|&(width, height)| width <= range.max_width() && height <= range.max_height())
                .collect(),
            Err(_) => continue,
        };
        for (width, height) in sizes {
            let intervals = match device.frame_intervals(code, width, height) {
                Ok(FrameIntervals::Discrete(intervals)) => intervals.iter().map(|interval| *interval.fract()).collect(),
                Ok(range) => vec![range.min()],
                Err(_) => Vec::new(),
            };
            let rates =
                intervals.iter().map(|interval| f64::from(interval.denominator()) / f64::from(interval.numerator()));
            let size = Size::new(width as usize, height as usize);
            modes.extend(rates.filter(|fps| fps.is_normal()).map(|fps| Mode { size, fps, format: (*name).to_owned() }));
        }
    }
    modes
}

pub fn input_arguments(camera: &Camera, mode: Option<&Mode>) -> Result<Vec<String>> {
    let mut arguments = vec!["-f".to_owned(), "v4l2".to_owned()];
    if let Some(Mode { size, fps, format }) = mode {
        arguments.extend(
            ["-input_format", format, "-video_size", &size.to_string(), "-framerate", &fps.to_string()]
                .map(String::from),
        );
    }
    arguments.extend(["-i".to_owned(), camera.path.clone()]);
    Ok(arguments)
}
