//! The NUT container, for one raw video stream. It carries the frames' timestamps through a pipe.

use std::io::{self, BufRead, Read, Write};

use super::{Model, Planes, Rate, Size};

const MAGIC: &[u8] = b"nut/multimedia container\0";
const MAIN_HEADER: u64 = 0x4e4d_7a56_1f5f_04ad;
const STREAM_HEADER: u64 = 0x4e53_1140_5bf2_f9db;
const INFO: u64 = 0x4e49_ab68_b596_ba78;
const SYNC_POINT: u64 = 0x4e4b_e4ad_eeca_4569;
/// The first byte of every packet that is not a frame.
const PACKET: u8 = b'N';
/// Longer packets have a checksum in their header, and longer frames never use header elision.
const SHORT: u64 = 4096;

const KEY: u64 = 1;
const CODED_PTS: u64 = 8;
const STREAM_ID: u64 = 16;
const SIZE_MSB: u64 = 32;
const CHECKSUM: u64 = 64;
const RESERVED: u64 = 128;
const HEADER_INDEX: u64 = 1024;
const MATCH_TIME: u64 = 2048;
const CODED_FLAGS: u64 = 4096;

/// What a frame's first byte says about it.
#[derive(Clone, Copy, Default)]
struct FrameCode {
    flags: u64,
    pts_delta: i64,
    size_factor: u64,
    size_rest: u64,
    reserved: u64,
    prefix: u64,
}

#[derive(Default)]
pub struct Demuxer {
    time_bases: Vec<f64>,
    codes: Vec<FrameCode>,
    prefixes: Vec<Vec<u8>>,
    time_base: f64,
    pts_bits: u64,
    last_pts: i64,
    size: Option<Size>,
    aspect: f64,
}

pub struct Packet {
    pub seconds: f64,
    pub size: Size,
    pub aspect: f64,
    pub bytes: Vec<u8>,
}

fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

fn fixed<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

fn unsigned(input: &mut impl Read) -> io::Result<u64> {
    let mut value = 0;
    loop {
        let [byte] = fixed(input)?;
        value = value << 7 | u64::from(byte & 127);
        if byte < 128 {
            return Ok(value);
        }
    }
}

fn signed(input: &mut impl Read) -> io::Result<i64> {
    let code = unsigned(input)?;
    Ok(if code % 2 == 1 { (code / 2).wrapping_add(1) as i64 } else { -((code / 2) as i64) })
}

fn append(input: &mut impl Read, count: u64, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    let found = input.take(count).read_to_end(&mut bytes)?;
    if found as u64 == count { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

fn counted_bytes(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let count = unsigned(input)?;
    append(input, count, Vec::new())
}

impl Demuxer {
    /// The next frame, which must have `frame_bytes(size)` bytes, or `None` at the end.
    pub fn next(
        &mut self,
        input: &mut impl BufRead,
        frame_bytes: impl Fn(Size) -> usize,
    ) -> io::Result<Option<Packet>> {
        loop {
            match input.fill_buf()?.first() {
                None => return Ok(None),
                Some(&PACKET) => self.packet(input)?,
                Some(_) if self.codes.is_empty() => {
                    if fixed::<{ MAGIC.len() }>(input)? != MAGIC {
                        return Err(invalid("not a NUT stream"));
                    }
                }
                Some(_) => return self.frame(input, frame_bytes).map(Some),
            }
        }
    }

    fn packet(&mut self, input: &mut impl Read) -> io::Result<()> {
        let kind = u64::from_be_bytes(fixed(input)?);
        let length = unsigned(input)?;
        if length > SHORT {
            fixed::<4>(input)?;
        }
        let body = append(input, length, Vec::new())?;
        let body = &mut &body[..body.len().saturating_sub(4)];
        match kind {
            MAIN_HEADER => self.main_header(body),
            STREAM_HEADER => self.stream_header(body),
            SYNC_POINT => {
                let coded = unsigned(body)?;
                let count = self.time_bases.len().max(1) as u64;
                let time_base = self.time_bases.get((coded % count) as usize).unwrap_or(&0.0);
                self.last_pts = ((coded / count) as f64 * (time_base / self.time_base)) as i64;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn main_header(&mut self, body: &mut &[u8]) -> io::Result<()> {
        if unsigned(body)? > 3 {
            unsigned(body)?;
        }
        let _streams = unsigned(body)?;
        let _max_distance = unsigned(body)?;
        let time_base = |body: &mut &[u8]| Ok(unsigned(body)? as f64 / unsigned(body)? as f64);
        self.time_bases = (0..unsigned(body)?).map(|_| time_base(body)).collect::<io::Result<_>>()?;

        self.codes.clear();
        let mut code = FrameCode { size_factor: 1, ..FrameCode::default() };
        while self.codes.len() < 256 {
            code.flags = unsigned(body)?;
            code.size_rest = 0;
            code.reserved = 0;
            let mut count = None;
            for field in 0..unsigned(body)? {
                match field {
                    0 => code.pts_delta = signed(body)?,
                    1 => code.size_factor = unsigned(body)?,
                    3 => code.size_rest = unsigned(body)?,
                    4 => code.reserved = unsigned(body)?,
                    5 => count = Some(unsigned(body)?),
                    7 => code.prefix = unsigned(body)?,
                    _ => drop(unsigned(body)?),
                }
            }
            for step in 0..count.unwrap_or(code.size_factor.saturating_sub(code.size_rest)).min(256) {
                self.codes.push(FrameCode { size_rest: code.size_rest.wrapping_add(step), ..code });
                if self.codes.len() == usize::from(PACKET) {
                    self.codes.push(FrameCode::default());
                }
            }
        }

        self.prefixes = vec![Vec::new()];
        if !body.is_empty() {
            for _ in 0..unsigned(body)? {
                self.prefixes.push(counted_bytes(body)?);
            }
        }
        Ok(())
    }

    fn stream_header(&mut self, body: &mut &[u8]) -> io::Result<()> {
        let _id = unsigned(body)?;
        let _class = unsigned(body)?;
        let _tag = counted_bytes(body)?;
        self.time_base = *self.time_bases.get(unsigned(body)? as usize).ok_or_else(|| invalid("unknown time base"))?;
        self.pts_bits = unsigned(body)?.min(48);
        let _max_distance = unsigned(body)?;
        let _delay = unsigned(body)?;
        let _flags = unsigned(body)?;
        let _extra = counted_bytes(body)?;
        self.size = Some(Size::checked(unsigned(body)?, unsigned(body)?).map_err(invalid)?);
        let across = unsigned(body)?;
        let down = unsigned(body)?;
        self.aspect = if across > 0 && down > 0 { across as f64 / down as f64 } else { 1.0 };
        Ok(())
    }

    fn frame(&mut self, input: &mut impl Read, frame_bytes: impl Fn(Size) -> usize) -> io::Result<Packet> {
        let size = self.size.ok_or_else(|| invalid("a frame comes before its header"))?;
        let code = *self.codes.get(usize::from(fixed::<1>(input)?[0])).ok_or_else(|| invalid("unknown frame code"))?;
        let flags = code.flags ^ if code.flags & CODED_FLAGS != 0 { unsigned(input)? } else { 0 };
        let mut field = |flag: u64| (flags & flag != 0).then(|| unsigned(input)).transpose();
        field(STREAM_ID)?;
        let span = 1i64 << self.pts_bits;
        self.last_pts = match field(CODED_PTS)?.map(|coded| coded as i64) {
            None => self.last_pts.wrapping_add(code.pts_delta),
            Some(whole) if whole >= span => whole - span,
            Some(low_bits) => {
                let least = self.last_pts.wrapping_sub((span - 1) / 2);
                (low_bits.wrapping_sub(least) & (span - 1)).wrapping_add(least)
            }
        };
        let length = field(SIZE_MSB)?.unwrap_or(0).wrapping_mul(code.size_factor).wrapping_add(code.size_rest);
        field(MATCH_TIME)?;
        let prefix = field(HEADER_INDEX)?.unwrap_or(code.prefix);
        for _ in 0..field(RESERVED)?.unwrap_or(code.reserved) {
            unsigned(input)?;
        }
        if flags & CHECKSUM != 0 {
            fixed::<4>(input)?;
        }
        if length != frame_bytes(size) as u64 {
            return Err(invalid(format!("a {size} frame has {length} bytes where {} belong", frame_bytes(size))));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        let prefix =
            self.prefixes.get(prefix as usize).filter(|prefix| length <= SHORT && prefix.len() as u64 <= length);
        bytes.extend(prefix.into_iter().flatten());
        let bytes = append(input, length - bytes.len() as u64, bytes)?;
        Ok(Packet { seconds: self.last_pts as f64 * self.time_base, size, aspect: self.aspect, bytes })
    }
}

/// The time base of written streams, in which milliseconds and the usual frame durations are all integers.
pub const TICKS_PER_SECOND: u64 = 120_000;
const WRITTEN_PTS_BITS: u64 = 7;
const WRITTEN_FLAGS: u64 = KEY | CODED_PTS | SIZE_MSB | CHECKSUM;

fn encode(values: &[u64]) -> Vec<u8> {
    let groups = |value: u64| {
        let count = (64 - value.leading_zeros()).div_ceil(7).max(1);
        (0..count).rev().map(move |group| (value >> (7 * group)) as u8 & 127 | if group > 0 { 128 } else { 0 })
    };
    values.iter().copied().flat_map(groups).collect()
}

fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    let step = |sum: u32, _| (sum << 1) ^ if sum >> 31 == 1 { 0x04c1_1db7 } else { 0 };
    let checksum = bytes.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte) << 24, step));
    bytes.extend(checksum.to_be_bytes());
    bytes
}

fn write_packet(output: &mut impl Write, kind: u64, body: Vec<u8>) -> io::Result<()> {
    let body = with_checksum(body);
    output.write_all(&[&kind.to_be_bytes()[..], &encode(&[body.len() as u64]), &body].concat())
}

/// The code by which FFmpeg knows a planar format.
fn fourcc(Planes { size, format, .. }: &Planes) -> [u8; 4] {
    let parts = format.components(*size);
    let [across, down] = format.chroma_shift();
    let model = if format.model == Model::Rgb { b'G' } else { b'Y' };
    match format.name.as_str() {
        "yuv420p" => *b"I420",
        "yuv422p" => *b"422P",
        "yuv444p" => *b"444P",
        "gray" => *b"Y800",
        _ => [model, b'0' + parts.len() as u8, (10 * across + down) as u8, format.bits as u8],
    }
}

pub fn write_header(output: &mut impl Write, planes: &Planes, rate: Rate, aspect: Rate) -> io::Result<()> {
    output.write_all(MAGIC)?;
    let version = 3;
    let streams = 1;
    let max_distance = 32_767;
    let time_bases = 1;
    // One run of 255 frame codes, of which only the first is used; then no prefixes.
    let codes = [WRITTEN_FLAGS, 6, 0, 1, 0, 0, 0, 255, 0];
    let main = [&[version, streams, max_distance, time_bases, 1, TICKS_PER_SECOND][..], &codes].concat();
    write_packet(output, MAIN_HEADER, encode(&main))?;
    let timing = encode(&[0, WRITTEN_PTS_BITS, TICKS_PER_SECOND, 0, 0, 0]);
    let picture = encode(&[planes.size.width as u64, planes.size.height as u64, aspect.0.into(), aspect.1.into(), 0]);
    write_packet(output, STREAM_HEADER, [&[0, 0, 4][..], &fourcc(planes), &timing, &picture].concat())?;
    // Frames have no duration, so the last one's comes from the rate, which FFmpeg cannot guess from one or two.
    let text = |text: &str| [encode(&[text.len() as u64]), text.into()].concat();
    let one_tag_of_the_stream = encode(&[1, 0, 0, 0, 1]);
    let is_text = encode(&[2]);
    write_packet(
        output,
        INFO,
        [one_tag_of_the_stream, text("r_frame_rate"), is_text, text(&format!("{}/{}", rate.0, rate.1))].concat(),
    )
}

pub fn write_frame(output: &mut impl Write, ticks: u64, bytes: &[u8]) -> io::Result<()> {
    write_packet(output, SYNC_POINT, encode(&[ticks, 0]))?;
    output.write_all(&with_checksum(encode(&[0, ticks + (1 << WRITTEN_PTS_BITS), bytes.len() as u64])))?;
    output.write_all(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Colour, Matrix, PixelFormat, Range};
    use crate::testing::{damaged, seeded};

    fn stream() -> Vec<u8> {
        let colour = Colour::assumed(Matrix::Bt709, Range::Limited);
        let planes =
            Planes { size: Size::new(3, 1), format: PixelFormat::holding("yuv444p"), colour, shifts_chroma: false };
        let mut stream = Vec::new();
        write_header(&mut stream, &planes, Rate::USUAL, Rate(4, 3)).unwrap();
        for ticks in [0, 60_000] {
            write_frame(&mut stream, ticks, &[16, 80, 235, 128, 90, 200, 128, 240, 30]).unwrap();
        }
        stream
    }

    fn frames(mut stream: &[u8]) -> Vec<Packet> {
        let mut demuxer = Demuxer::default();
        std::iter::from_fn(|| demuxer.next(&mut stream, |size| 3 * size.area()).ok()?).collect()
    }

    #[test]
    fn times_and_aspect_survive() {
        let found: Vec<_> = frames(&stream()).iter().map(|frame| (frame.seconds, frame.aspect)).collect();
        assert_eq!(found, [(0.0, 4.0 / 3.0), (0.5, 4.0 / 3.0)]);
    }

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn a_damaged_stream_gives_whole_frames_or_an_error(bytes in damaged(&stream())) {
            for frame in frames(&bytes) {
                assert_eq!(frame.bytes.len(), 3 * frame.size.area());
            }
        }
    }
}
