//! Uncompressed video, in a file or on standard output.

use std::io::{self, Write};
use std::path::PathBuf;

use super::encoding::{YuvChoice, full_range_planes};
use super::{Chroma, Encoding, HostFrame, Losses, Sink, SourceInfo};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, OutputPath};
use crate::media::{Channels, Layout, Planes, y4m};

const MOST_BITS: u32 = 16;

pub struct Y4mFile {
    path: PathBuf,
    output: Box<dyn Write + Send>,
    draft: Option<Draft>,
    source_info: SourceInfo,
    pub planes: Planes,
    /// The length of the file up to the end of the last whole frame.
    whole_bytes: u64,
    /// The source time of the first frame.
    start: Option<f64>,
    /// Whether some frame will be shown more than a frame from its time.
    is_retimed: bool,
}

impl Y4mFile {
    pub fn new(output: &OutputPath, encoding: &Encoding, source_info: SourceInfo, first: Layout) -> Result<Self> {
        let draft = (output.path() != "-").then(|| output.draft(source_info.is_irreplaceable)).transpose()?;
        let (path, output): (_, Box<dyn Write + Send>) = match &draft {
            Some(draft) => (output.path().to_owned(), Box::new(draft.open()?)),
            None => ("standard output".into(), Box::new(io::stdout())),
        };
        let bits = encoding.bits(source_info.bits_in(first), MOST_BITS);
        // With 4:4:4, no detail that a kernel made is averaged away.
        let chroma = encoding.chroma.unwrap_or(Chroma::Full);
        let planes = if first.channels == Channels::Gray && encoding.chroma.is_none() {
            full_range_planes(first.size, "gray", bits)
        } else {
            let names_siting = (chroma, bits) == (Chroma::Quarter, 8);
            let siting = source_info.siting_in(first);
            YuvChoice { chroma, bits, has_alpha: false, matrix: y4m::MATRIX, siting, names_siting }.planes(first.size)
        };
        Ok(Self { path, output, draft, source_info, planes, whole_bytes: 0, start: None, is_retimed: false })
    }
}

impl Sink for Y4mFile {
    fn write(&mut self, frame: HostFrame) -> Result<()> {
        let mut lines = Vec::new();
        if self.whole_bytes == 0 {
            y4m::write_header(&mut lines, &self.planes, self.source_info.rate, self.source_info.aspect_fraction())
                .in_file(&self.path)?;
        }
        lines.extend(y4m::FRAME_LINE);
        let written = [&lines, frame.bytes].into_iter().try_for_each(|bytes| self.output.write_all(bytes));
        written.and_then(|()| self.output.flush()).in_file(&self.path)?;
        self.whole_bytes += (lines.len() + frame.bytes.len()) as u64;
        let rate = self.source_info.rate;
        let drift = frame.time - *self.start.get_or_insert(frame.time) - rate.time_of(frame.number);
        self.is_retimed |= drift.abs() > rate.time_of(1);
        Ok(())
    }

    fn finish(self: Box<Self>, stopped: Option<Error>, losses: &mut Losses) -> Result<()> {
        drop(self.output);
        if self.is_retimed {
            losses.add("its frames are evenly spaced in time, and the source's are not");
        }
        let Some(draft) = self.draft.filter(|_| self.whole_bytes > 0) else { return stopped.map_or(Ok(()), Err) };
        if stopped.is_some() && draft.is_file() {
            // If a cut frame stays, readers stop before it.
            let _ =
                std::fs::File::options().write(true).open(draft.path()).and_then(|file| file.set_len(self.whole_bytes));
        }
        draft.finish(stopped)
    }
}
