//! Cameras: finding them, choosing a mode, and reading them through FFmpeg.

#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "only its parsers are tested here"))]
mod listed;
#[cfg(target_os = "linux")]
mod v4l2;

use std::fmt;
use std::str::FromStr;

#[cfg(not(target_os = "linux"))]
use listed as system;
pub use system::list;
#[cfg(target_os = "linux")]
use v4l2 as system;

use super::ffmpeg::{Decoder, Stopper, command};
use super::{Access, Colour, Decoded, Matrix, PixelFormat, Range, Rate, Reader, Siting, Size, Timeline};
use crate::error::{Error, Result};

/// The formats of modes that are compressed. Any other is a pixel format.
const CODECS: [&str; 4] = ["mjpeg", "h264", "hevc", "dvvideo"];

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    pub name: String,
    /// The name that opens the camera, such as `/dev/video0`.
    pub path: String,
    /// The modes, best first. Empty where the system does not report them.
    pub modes: Vec<Mode>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mode {
    pub size: Size,
    pub fps: f64,
    /// FFmpeg's name for the pixel format or the codec.
    pub format: String,
}

impl Mode {
    /// Higher is better: the largest up to 1080p that gives 30 frames a second, else the fastest.
    fn merit(&self) -> impl Ord + use<> {
        let fits = self.size.width <= 1920 && self.size.height <= 1080;
        let smoothness = self.fps.round().min(30.0) as u32;
        let preference = ["gray", "hevc", "h264", "mjpeg", "nv12", "yuyv422"]
            .iter()
            .position(|name| *name == self.format)
            .unwrap_or(3);
        (fits, self.format != "gray", smoothness, self.size.area(), std::cmp::Reverse(self.fps as u32), preference)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}:{}", self.size, (self.fps * 100.0).round() / 100.0, self.format)
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.split_once('@').and_then(|(size, rest)| {
            let (fps, format) = rest.split_once(':')?;
            Some(Self {
                size: size.parse().ok()?,
                fps: fps.parse().ok().filter(|fps| (0.01..1e4).contains(fps))?,
                format: format.to_owned(),
            })
        });
        parts.ok_or_else(|| Error::usage(format!("`{text}` is not a camera mode such as 1280x720@30:mjpeg")))
    }
}

fn best_first(mut modes: Vec<Mode>) -> Vec<Mode> {
    modes.sort_by_key(|mode| std::cmp::Reverse(mode.merit()));
    modes.dedup();
    modes
}

/// How the user named a camera.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Its index in the list of cameras.
    Number(usize),
    Path(String),
}

pub fn open(choice: &Choice, mode: Option<&Mode>) -> Result<Box<dyn Reader>> {
    let camera = match choice {
        Choice::Path(path) => system::describe(path)?,
        Choice::Number(number) => {
            let cameras = list()?;
            cameras.get(*number).cloned().ok_or_else(|| match cameras.len() {
                0 => Error::system("no camera was found; plug one in, then see `clscope cameras`"),
                count => Error::System(format!(
                    "there is no camera:{number}; `clscope cameras` lists {count}, counted from 0"
                )),
            })?
        }
    };
    let camera = system::with_modes(camera)?;
    if let Some(mode) = mode.filter(|mode| {
        !camera.modes.is_empty() && !camera.modes.iter().any(|offered| offered.to_string() == mode.to_string())
    }) {
        return Err(Error::file(
            &camera.path,
            format!("the camera has no mode {mode}; `clscope cameras --json` lists its modes"),
        ));
    }
    let mode = mode.or(camera.modes.first()).cloned();
    Ok(Box::new(Capture { camera, mode, stopper: Stopper::default(), decoder: None, next: 0, origin: None }))
}

struct Capture {
    camera: Camera,
    mode: Option<Mode>,
    stopper: Stopper,
    decoder: Option<Decoder>,
    next: u64,
    origin: Option<f64>,
}

impl Capture {
    fn is_motion_jpeg(&self) -> bool {
        self.mode.as_ref().is_some_and(|mode| mode.format == "mjpeg")
    }

    fn start(&self) -> Result<Decoder> {
        let mut ffmpeg = command("ffmpeg");
        // Without these, FFmpeg buffers the first frames to probe the stream, which adds latency.
        ffmpeg.args(["-probesize", "32", "-analyzeduration", "0", "-threads", "1"]);
        ffmpeg.args(system::input_arguments(&self.camera, self.mode.as_ref())?);
        let name = match self.mode.as_ref().map(|mode| mode.format.as_str()) {
            Some("mjpeg") => "yuvj422p",
            Some(format) if !CODECS.contains(&format) => format,
            _ => "yuv420p",
        };
        Decoder::start(ffmpeg, &PixelFormat::holding(name), "1/1000000", &self.stopper)
    }

    fn explain(&self, log: &str, cause: String) -> Error {
        let present = list().is_ok_and(|cameras| cameras.iter().any(|camera| camera.path == self.camera.path));
        let cause = if log.contains("busy") {
            "the camera is busy; close the other program that uses it".to_owned()
        } else if !present || log.contains("No such device") {
            "the camera was unplugged".to_owned()
        } else {
            format!("the camera stopped. {cause}")
        };
        Error::file(&self.camera.path, cause)
    }
}

impl Reader for Capture {
    fn read(&mut self, _: u64) -> Result<Option<Decoded>> {
        let mut decoder = self.decoder.take().map_or_else(|| self.start(), Ok)?;
        // FFmpeg exits with 0 when a camera is unplugged, so every exit is a failure.
        let frame = decoder.next().map_err(|ending| self.explain(&ending.log, ending.cause()))?;
        self.decoder = Some(decoder);
        let (range, siting) =
            if self.is_motion_jpeg() { (Range::Full, Siting::Centre) } else { (Range::Limited, Siting::Left) };
        let origin = *self.origin.get_or_insert(frame.seconds());
        self.next += 1;
        Ok(Some(frame.numbered(self.next - 1, origin, Colour { siting, ..Colour::assumed(Matrix::Bt601, range) })))
    }

    fn timeline(&self) -> Timeline {
        let rate = self.mode.as_ref().map_or(Rate::USUAL, |mode| Rate((mode.fps * 100.0).round() as u32, 100));
        Timeline { access: Access::Live, length: None, rate }
    }

    fn stopper(&self) -> Option<Stopper> {
        Some(self.stopper.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(modes: &[&str]) -> String {
        best_first(modes.iter().map(|mode| mode.parse().unwrap()).collect())[0].to_string()
    }

    #[test]
    fn the_default_is_the_largest_smooth_mode_up_to_1080p() {
        let webcam = [
            "3840x2160@30:mjpeg",
            "1920x1080@5:yuyv422",
            "1920x1080@60:mjpeg",
            "1920x1080@29.97:mjpeg",
            "640x480@30:yuyv422",
        ];
        assert_eq!(best(&webcam), "1920x1080@29.97:mjpeg");
        assert_eq!(best(&["640x480@30:mjpeg", "640x480@30:yuyv422"]), "640x480@30:yuyv422");
        assert_eq!(best(&["1280x720@10:nv12", "640x480@25:nv12"]), "640x480@25:nv12");
    }
}
