//! Cameras on Windows (DirectShow) and macOS (AVFoundation), as FFmpeg lists them.

use super::{CODECS, Camera, Mode, best_first};
use crate::error::{Error, Result};
use crate::media::ffmpeg::{command, version};

#[derive(Clone, Copy, PartialEq)]
enum Driver {
    DirectShow,
    AvFoundation,
}

const DRIVER: Driver = if cfg!(windows) { Driver::DirectShow } else { Driver::AvFoundation };
/// The format that AVFoundation converts to from whatever the camera gives.
const APPLE_FORMAT: &str = "nv12";

/// The log's lines, without each line's `[driver @ address]`.
fn messages(log: &str) -> impl Iterator<Item = &str> {
    log.lines().filter_map(|line| Some(line.split_once("] ")?.1.trim()))
}

impl Driver {
    fn name(self) -> &'static str {
        if self == Self::DirectShow { "dshow" } else { "avfoundation" }
    }

    fn log(self, arguments: &[&str]) -> Result<String> {
        version()?;
        let output = command("ffmpeg").args(["-v", "info", "-f", self.name()]).args(arguments).output();
        Ok(String::from_utf8_lossy(&output.map_err(Error::system)?.stderr).into_owned())
    }

    /// The cameras' names in the driver's order, with the screens that AVFoundation counts too.
    fn names(self) -> Result<Vec<String>> {
        self.log(&["-list_devices", "true", "-i", ""]).map(|log| self.parse_names(&log))
    }

    fn parse_names(self, log: &str) -> Vec<String> {
        let video = messages(log).take_while(|line| !line.contains("audio devices"));
        let name = |line: &str| match self {
            Self::DirectShow => Some(line.strip_prefix('"')?.rsplit_once('"')?.0.to_owned()),
            Self::AvFoundation => Some(line.strip_prefix('[')?.split_once("] ")?.1.to_owned()),
        };
        video.filter(|line| !line.ends_with("(audio)")).filter_map(name).collect()
    }

    fn parse_modes(self, log: &str) -> Vec<Mode> {
        let modes = |line: &str| match self {
            // Such as "vcodec=mjpeg  min s=1280x720 fps=5 max s=1280x720 fps=30".
            Self::DirectShow => {
                let last = |key: &str| line.split_whitespace().rev().find_map(|word| word.strip_prefix(key));
                let format = last("vcodec=").filter(|name| CODECS.contains(name)).or(last("pixel_format="))?;
                format!("{}@{}:{format}", last("s=")?, last("fps=")?).parse().ok()
            }
            // Such as "1280x720@[1.000000 30.000030]fps". FFmpeg takes only the highest rate.
            Self::AvFoundation => {
                let (size, rates) = line.strip_suffix("]fps")?.split_once("@[")?;
                format!("{size}@{}:{APPLE_FORMAT}", rates.split_once(' ')?.1).parse().ok()
            }
        };
        best_first(messages(log).filter_map(modes).collect())
    }

    /// AVFoundation is given the camera's number, since FFmpeg would take a name such as `1080P Webcam` for one.
    fn input(self, name: &str, names: &[String]) -> Result<String> {
        match (self, names.iter().position(|listed| listed == name)) {
            (Self::DirectShow, _) => Ok(format!("video={name}")),
            (Self::AvFoundation, Some(number)) => Ok(format!("{number}:none")),
            _ => Err(Error::file(name, "no such camera; `clscope cameras` lists those that are plugged in")),
        }
    }

    fn arguments(self, input: String, mode: Option<&Mode>) -> Vec<String> {
        // AVFoundation refuses FFmpeg's default of 29.97 frames a second.
        let rate = mode.map_or(30.0, |mode| mode.fps).to_string();
        let mut arguments = ["-f", self.name(), "-framerate", &rate].map(String::from).to_vec();
        if let Some(Mode { size, format, .. }) = mode {
            let option = if CODECS.contains(&format.as_str()) { "-vcodec" } else { "-pixel_format" };
            arguments.extend([option, format, "-video_size", &size.to_string()].map(String::from));
        }
        [arguments, vec!["-i".to_owned(), input]].concat()
    }
}

pub fn list() -> Result<Vec<Camera>> {
    DRIVER.names()?.iter().filter(|name| !name.starts_with("Capture screen")).map(|name| describe(name)).collect()
}

pub fn describe(name: &str) -> Result<Camera> {
    let log = match DRIVER {
        Driver::DirectShow => DRIVER.log(&["-list_options", "true", "-i", &DRIVER.input(name, &[])?])?,
        Driver::AvFoundation => String::new(),
    };
    Ok(Camera { name: name.to_owned(), path: name.to_owned(), modes: DRIVER.parse_modes(&log) })
}

/// Adds the camera's modes. AVFoundation reports them only on refusing a size, which opens the camera, so a list does
/// not ask for them.
pub fn with_modes(camera: Camera) -> Result<Camera> {
    if DRIVER == Driver::DirectShow {
        return Ok(camera);
    }
    let log = DRIVER.log(&["-video_size", "2x2", "-i", &DRIVER.input(&camera.path, &DRIVER.names()?)?])?;
    Ok(Camera { modes: DRIVER.parse_modes(&log), ..camera })
}

pub fn input_arguments(camera: &Camera, mode: Option<&Mode>) -> Result<Vec<String>> {
    Ok(DRIVER.arguments(DRIVER.input(&camera.path, &DRIVER.names()?)?, mode))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(driver: Driver, name: &str, devices: &str, modes: &str) -> String {
        let input = driver.input(name, &driver.parse_names(devices)).unwrap();
        driver.arguments(input, driver.parse_modes(modes).first()).join(" ")
    }

    #[test]
    fn h264_is_asked_for_as_a_codec() {
        let modes = "[dshow @ 01]   pixel_format=yuyv422  min s=1920x1080 fps=5 max s=1920x1080 fps=5\n\
            [dshow @ 01]   vcodec=h264  min s=1920x1080 fps=5 max s=1920x1080 fps=30\n";
        assert_eq!(
            arguments(Driver::DirectShow, "Desk", "[dshow @ 01] \"Desk\" (video)\n", modes),
            "-f dshow -framerate 30 -vcodec h264 -video_size 1920x1080 -i video=Desk"
        );
    }

    #[test]
    fn a_mac_gets_the_cameras_number_and_a_size_and_rate_that_it_has() {
        let devices = "[AVFoundation indev @ 0x1] AVFoundation video devices:\n\
            [AVFoundation indev @ 0x1] [0] FaceTime HD Camera\n\
            [AVFoundation indev @ 0x1] [1] 1080P Webcam\n\
            [AVFoundation indev @ 0x1] AVFoundation audio devices:\n\
            [AVFoundation indev @ 0x1] [0] 1080P Webcam\n";
        let modes = "[avfoundation @ 0x2] Supported modes:\n\
            [avfoundation @ 0x2]   1920x1080@[5.000000 25.000000]fps\n\
            [avfoundation @ 0x2]   320x240@[5.000000 25.000000]fps\n";
        assert_eq!(
            arguments(Driver::AvFoundation, "1080P Webcam", devices, modes),
            "-f avfoundation -framerate 25 -pixel_format nv12 -video_size 1920x1080 -i 1:none"
        );
    }
}
