//! One run of `ffmpeg` that turns an input into raw frames with their original timestamps.

use std::io::ErrorKind;
use std::process::Command;

use super::process::Ending;
use super::{Process, Stopper, keep_timestamps};
use crate::error::Result;
use crate::media::nut::{Demuxer, Packet};
use crate::media::{Coded, Colour, ColourSpace, Decoded, Model, PixelFormat, Pixels, Sample, Size};

/// NUT cannot hold a negative time, and FFmpeg would shift every frame to avoid one.
pub(super) const TIME_OFFSET: f64 = 3600.0;

pub struct Decoder {
    process: Process,
    demuxer: Demuxer,
    format: PixelFormat,
}

pub struct RawFrame {
    packet: Packet,
    format: PixelFormat,
}

impl RawFrame {
    /// The frame's time on the input's clock.
    pub fn seconds(&self) -> f64 {
        self.packet.seconds - TIME_OFFSET
    }

    pub fn size(&self) -> Size {
        self.packet.size
    }

    pub fn numbered(self, index: u64, origin: f64, colour: Colour) -> Decoded {
        // Rounding to microseconds removes the floating-point error of the subtractions.
        let time = ((self.seconds() - origin) * 1e6).round() / 1e6;
        let Packet { size, aspect, bytes, .. } = self.packet;
        // Grey has no gamut, and floats are linear light whatever their tags say.
        let is_convertible = self.format.model != Model::Gray && self.format.sample() != Sample::F32;
        let colour = if is_convertible { colour } else { Colour { space: ColourSpace::BT709, ..colour } };
        let pixels = Pixels::Coded(Coded { size, format: self.format, colour, bytes });
        Decoded { index, time, aspect, pixels, metadata: Default::default() }
    }
}

pub(super) fn ask_for_raw_frames(command: &mut Command, time_base: &str) -> Result<()> {
    command.args(keep_timestamps()?).args(["-nostdin", "-copyts", "-enc_time_base", time_base]);
    command.args(["-output_ts_offset", &TIME_OFFSET.to_string(), "-c:v", "rawvideo"]);
    command.args(["-flush_packets", "1", "-f", "nut", "pipe:1"]);
    Ok(())
}

impl Decoder {
    /// `command` already names the input and its stream, whose clock ticks in `time_base`.
    pub fn start(mut command: Command, format: &PixelFormat, time_base: &str, stopper: &Stopper) -> Result<Self> {
        ask_for_raw_frames(command.args(["-pix_fmt", &format.name]), time_base)?;
        Ok(Self::of(Process::start(&mut command, stopper)?, format.clone()))
    }

    /// For a process that was [asked for raw frames](ask_for_raw_frames), and writes them in `format`.
    pub(super) fn of(process: Process, format: PixelFormat) -> Self {
        Self { process, demuxer: Demuxer::default(), format }
    }

    /// The next frame, or how the run ended.
    pub fn next(&mut self) -> Result<RawFrame, Ending> {
        match self.demuxer.next(&mut self.process.stdout, |size| self.format.frame_bytes(size)) {
            Ok(Some(packet)) => Ok(RawFrame { packet, format: self.format.clone() }),
            Err(cause) if cause.kind() == ErrorKind::InvalidData => {
                Err(Ending { status: None, log: cause.to_string() })
            }
            Ok(None) | Err(_) => Err(self.process.finish()),
        }
    }
}
