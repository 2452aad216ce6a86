//! YUV4MPEG2. Written here because the `y4m` crate can neither seek nor tell a cut frame from the end.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{
    Access, Coded, Colour, Decoded, Matrix, PixelFormat, Pixels, Planes, Range, Rate, Reader, Siting, Size, Timeline,
};
use crate::error::{Error, InFile, Result};

pub const MAGIC: &str = "YUV4MPEG2";
pub const FRAME_LINE: &[u8] = b"FRAME\n";
const LONGEST_LINE: u64 = 4096;
/// The format has no tag for the matrix, and FFmpeg takes it to be this one at every size.
pub const MATRIX: Matrix = Matrix::Bt601;

struct Header {
    size: Size,
    rate: Rate,
    aspect: f64,
    format: PixelFormat,
    colour: Colour,
}

impl Header {
    fn parse(line: &[u8]) -> Result<Self, String> {
        let line = String::from_utf8_lossy(line);
        let fields = line.strip_prefix(MAGIC).ok_or("not a Y4M stream, which begins with YUV4MPEG2")?;
        let field = |tag: &str| fields.split_whitespace().find_map(|field| field.strip_prefix(tag));
        let side = |tag| field(tag).and_then(|text| text.parse().ok()).ok_or(format!("the header has no valid {tag}"));
        let sampling = field("C").unwrap_or("420");
        let name = match sampling {
            "420jpeg" | "420mpeg2" | "420paldv" => "yuv420p".to_owned(),
            "444alpha" => "yuva444p".to_owned(),
            "mono" => "gray".to_owned(),
            deep if deep.starts_with("mono") => format!("gray{}le", &deep[4..]),
            deep if deep.contains('p') => format!("yuv{deep}le"),
            plain => format!("yuv{plain}p"),
        };
        let mut format = PixelFormat::named(&name)
            .filter(|format| format.bits <= 16)
            .ok_or(format!("unknown colour space C{sampling}"))?;
        format.is_interlaced = matches!(field("I"), Some("t" | "b"));
        let range = if field("XCOLORRANGE=") == Some("FULL") { Range::Full } else { Range::Limited };
        let siting = match sampling {
            "420" | "420jpeg" => Siting::Centre,
            "420paldv" => Siting::TopLeft,
            _ => Siting::Left,
        };
        Ok(Self {
            size: Size::checked(side("W")?, side("H")?)?,
            rate: field("F").and_then(Rate::parse).unwrap_or(Rate::USUAL),
            aspect: field("A").and_then(Rate::parse).map_or(1.0, Rate::per_second),
            format,
            colour: Colour { siting, ..Colour::assumed(MATRIX, range) },
        })
    }
}

pub struct Y4m {
    path: PathBuf,
    input: BufReader<Box<dyn Read + Send>>,
    header: Header,
    next: u64,
    /// For a file: where each frame that has been found begins.
    starts: Vec<u64>,
    length: Option<u64>,
    warning: Option<String>,
}

impl Y4m {
    pub fn stream(path: &Path, input: Box<dyn Read + Send>) -> Result<Self> {
        let mut input = BufReader::new(input);
        let line = read_line(&mut input).in_file(path)?;
        let header = Header::parse(&line).in_file(path)?;
        Ok(Self {
            path: path.to_owned(),
            input,
            header,
            next: 0,
            starts: vec![line.len() as u64],
            length: None,
            warning: None,
        })
    }

    pub fn file(path: &Path) -> Result<Self> {
        let file = File::open(path).in_file(path)?;
        let bytes = file.metadata().in_file(path)?.len();
        let mut video = Self::stream(path, Box::new(file))?;
        video.length = Some(bytes.saturating_sub(video.starts[0]) / (FRAME_LINE.len() as u64 + video.frame_bytes()));
        Ok(video)
    }

    fn frame_bytes(&self) -> u64 {
        self.header.format.frame_bytes(self.header.size) as u64
    }

    /// Walks from marker to marker, since a marker may carry fields of any length.
    fn seek(&mut self, wanted: u64) -> io::Result<()> {
        let mut file = File::open(&self.path)?;
        while let Some(&last) = self.starts.last().filter(|_| self.starts.len() as u64 <= wanted) {
            file.seek(SeekFrom::Start(last))?;
            let marker = read_line(&mut BufReader::with_capacity(64, &file))?.len() as u64;
            let end = last + marker + self.frame_bytes();
            if end > file.metadata()?.len() {
                break;
            }
            self.starts.push(end);
        }
        self.next = wanted.min(self.starts.len() as u64 - 1);
        file.seek(SeekFrom::Start(self.starts[self.next as usize]))?;
        self.input = BufReader::new(Box::new(file));
        Ok(())
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    Ok(line)
}

impl Reader for Y4m {
    fn read(&mut self, wanted: u64) -> Result<Option<Decoded>> {
        if wanted != self.next && self.length.is_some() {
            self.seek(wanted).in_file(&self.path)?;
        }
        let index = self.next;
        let expected = self.frame_bytes();
        let marker = read_line(&mut self.input).in_file(&self.path)?;
        if marker.is_empty() {
            return Ok(None);
        }
        if !marker.starts_with(b"FRAME") && !FRAME_LINE.starts_with(&marker) {
            return Err(Error::file(&self.path, format!("frame {index} does not begin with FRAME")));
        }
        let mut bytes = Vec::with_capacity(expected as usize);
        self.input.by_ref().take(expected).read_to_end(&mut bytes).in_file(&self.path)?;
        if bytes.len() as u64 != expected {
            self.warning = Some(format!("{}: cut off in frame {index}", self.path.display()));
            return Ok(None);
        }
        self.next += 1;
        let Header { size, rate, aspect, ref format, colour } = self.header;
        let coded = Coded { size, format: format.clone(), colour, bytes };
        Ok(Some(Decoded {
            index,
            time: rate.time_of(index),
            aspect,
            pixels: Pixels::Coded(coded),
            metadata: Default::default(),
        }))
    }

    fn timeline(&self) -> Timeline {
        let access = if self.length.is_some() { Access::Seekable } else { Access::Stream };
        Timeline { access, length: self.length, rate: self.header.rate }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

pub fn write_header(output: &mut dyn Write, planes: &Planes, rate: Rate, aspect: Rate) -> io::Result<()> {
    let Size { width, height } = planes.size;
    let sampling = match planes.format.name.as_str() {
        "yuv420p" => ["420jpeg", "420mpeg2", "420paldv"][planes.colour.siting as usize].to_owned(),
        name => name.trim_start_matches("yuv").trim_end_matches("le").trim_end_matches('p').replace("gray", "mono"),
    };
    let range = if planes.colour.range == Range::Full { "FULL" } else { "LIMITED" };
    let [rate, aspect] = [rate, aspect].map(|Rate(over, under)| format!("{over}:{under}"));
    writeln!(output, "{MAGIC} W{width} H{height} F{rate} Ip A{aspect} C{sampling} XCOLORRANGE={range}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    const CLIP: &[u8] = b"YUV4MPEG2 W2 H1 F25:1 Cmono\nFRAME\nabFRAME Xnote\ncdFRAME\nefFRAME\ng";

    #[test]
    fn seeks_past_frame_fields_and_reports_a_cut_frame() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, CLIP).unwrap();
        let mut clip = Y4m::file(file.path()).unwrap();
        for (index, expected) in [(2, b"ef"), (0, b"ab"), (1, b"cd")] {
            assert_eq!(clip.read(index).unwrap().unwrap().pixels.bytes(), expected);
        }
        assert!(clip.read(3).unwrap().is_none());
        assert!(clip.take_warning().unwrap().contains("cut off in frame 3"));
    }

    proptest::proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn a_damaged_stream_gives_whole_frames_or_an_error(bytes in damaged(CLIP)) {
            if let Ok(mut clip) = Y4m::stream(Path::new("clip"), Box::new(io::Cursor::new(bytes))) {
                while let Ok(Some(frame)) = clip.read(clip.next) {
                    assert_eq!(frame.pixels.bytes().len() as u64, clip.frame_bytes());
                }
            }
        }
    }
}
