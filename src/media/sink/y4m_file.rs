//! Uncompressed video, in a file or on standard output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Chroma, Context, Encoding, HostFrame, Sink};
use crate::error::{Error, InFile, Result};
use crate::files::Draft;
use crate::media::{Channels, Layout, Planes, y4m};

pub struct Y4mFile {
    path: PathBuf,
    output: Box<dyn Write + Send>,
    draft: Option<Draft>,
    context: Context,
    pub planes: Planes,
    /// The length of the file up to the end of the last whole frame.
    whole_bytes: u64,
    failure: Option<Error>,
}

impl Y4mFile {
    pub fn new(path: PathBuf, encoding: &Encoding, context: Context, first: Layout) -> Result<Self> {
        let draft = (path != Path::new("-")).then(|| Draft::noted(&path, context.is_irreplaceable)).transpose()?;
        let (path, output): (_, Box<dyn Write + Send>) = match &draft {
            Some(draft) => (path, Box::new(draft.open()?)),
            None => ("standard output".into(), Box::new(io::stdout())),
        };
        let planes = match (first.channels, encoding.chroma) {
            (Channels::Gray, None) => encoding.gray_planes(first),
            // With 4:4:4, no detail that a kernel made is averaged away.
            _ => encoding.yuv_planes(first, Chroma::Full, y4m::MATRIX),
        };
        Ok(Self { path, output, draft, context, planes, whole_bytes: 0, failure: None })
    }
}

impl Sink for Y4mFile {
    fn write(&mut self, frame: HostFrame) -> Result<()> {
        let mut lines = Vec::new();
        if self.whole_bytes == 0 {
            y4m::write_header(&mut lines, &self.planes, self.context.rate, self.context.aspect_fraction())
                .in_file(&self.path)?;
        }
        lines.extend(y4m::FRAME_LINE);
        let written = [&lines, frame.bytes].into_iter().try_for_each(|bytes| self.output.write_all(bytes));
        let written = written.and_then(|()| self.output.flush()).in_file(&self.path);
        written.inspect_err(|error| self.failure = Some(error.clone()))?;
        self.whole_bytes += (lines.len() + frame.bytes.len()) as u64;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        drop(self.output);
        match (self.draft, self.failure) {
            (Some(draft), Some(failure))
                if self.context.is_irreplaceable && self.whole_bytes > 0 && draft.is_file() =>
            {
                // If the cut frame stays, readers stop before it.
                let _ = std::fs::File::options()
                    .write(true)
                    .open(draft.path())
                    .and_then(|file| file.set_len(self.whole_bytes));
                Err(draft.keep_part(failure))
            }
            (_, Some(failure)) => Err(failure),
            (draft, None) => draft.map_or(Ok(()), Draft::publish),
        }
    }
}
