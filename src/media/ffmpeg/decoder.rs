//! One run of `ffmpeg` that turns an input into raw frames with their own timestamps.

use std::io::ErrorKind;
use std::process::Command;

use super::process::Ending;
use super::{Process, Stopper, keep_timestamps};
use crate::error::Result;
use crate::media::nut::{Demuxer, Packet};
use crate::media::{Coded, Colour, Decoded, PixelFormat, Pixels};

/// NUT cannot hold a negative time, and FFmpeg would shift every frame to avoid one.
const TIME_OFFSET: f64 = 3600.0;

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
    /// On the input's own clock.
    pub fn seconds(&self) -> f64 {
        self.packet.seconds - TIME_OFFSET
    }

    pub fn numbered(self, index: u64, origin: f64, colour: Colour) -> Decoded {
        // Rounding to microseconds removes the floating-point error of the subtractions.
        let time = ((self.seconds() - origin) * 1e6).round() / 1e6;
        let Packet { size, aspect, bytes, .. } = self.packet;
        Decoded { index, time, aspect, pixels: Pixels::Coded(Coded { size, format: self.format, colour, bytes }) }
    }
}

impl Decoder {
    /// `command` already names the input and its stream, whose clock ticks in `time_base`.
    pub fn start(mut command: Command, format: &PixelFormat, time_base: &str, stopper: &Stopper) -> Result<Self> {
        command.args(keep_timestamps()?).args(["-nostdin", "-copyts", "-enc_time_base", time_base]);
        command.args(["-output_ts_offset", &TIME_OFFSET.to_string(), "-c:v", "rawvideo", "-pix_fmt", &format.name]);
        command.args(["-flush_packets", "1", "-f", "nut", "pipe:1"]);
        Ok(Self {
            process: Process::start(&mut command, stopper)?,
            demuxer: Demuxer::default(),
            format: format.clone(),
        })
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
