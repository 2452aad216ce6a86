//! What a program prints when it has no terminal. It goes to a file, since a pipe would end the program with the window.

use std::fs::File;
use std::os::unix::fs::FileExt;

use rustix::fs::{OFlags, fcntl_setfl};

use crate::error::{InFile, Result};
use crate::files::MEGABYTE;

const SHOWN_BYTES: u64 = 8000;
/// A longer file is cut down to what is shown.
const MOST_BYTES: u64 = 16 * MEGABYTE;

pub struct Output {
    pub file: File,
}

impl Output {
    pub fn new() -> Result<Self> {
        let file = tempfile::tempfile().in_file(std::env::temp_dir())?;
        fcntl_setfl(&file, OFlags::APPEND).in_file(std::env::temp_dir())?;
        Ok(Self { file })
    }

    pub fn tail(&self) -> std::io::Result<String> {
        let length = self.file.metadata()?.len();
        let mut bytes = vec![0; length.min(SHOWN_BYTES) as usize];
        self.file.read_exact_at(&mut bytes, length.saturating_sub(SHOWN_BYTES))?;
        if length > MOST_BYTES {
            self.file.set_len(0)?;
            self.file.write_all_at(&bytes, 0)?;
        }
        // A line of progress is written again and again, after a carriage return.
        let text = String::from_utf8_lossy(&bytes);
        let last_writing = |line: &str| line.rsplit('\r').find(|part| !part.is_empty()).unwrap_or_default().to_owned();
        Ok(text.lines().map(last_writing).collect::<Vec<_>>().join("\n"))
    }
}
