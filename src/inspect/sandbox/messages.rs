//! What passes between a sandbox and its parent: a line of JSON, and then the bytes of its pictures.
//!
//! Each line begins with a mark, since the child's kernels print to the same pipe.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::compute::Source;
use crate::error::Error;
use crate::filters::Moment;
use crate::filters::kernel_file::debug::{Examination, Scrutiny};
use crate::media::{Image, Layout};

const MARK: &[u8] = b"\x01clscope\x01";
const MOST_PRINTED_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    Run,
    Time,
    Examine(Scrutiny),
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    pub filter: String,
    pub source: Option<Source>,
    pub values: Vec<(String, String)>,
    pub moment: Moment,
    pub limit: Duration,
    /// The guarded build is tried before the plain one.
    pub is_guarded: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Launches begin, and the child is to be ended if it says nothing more for so long.
    Launching(Duration),
    Ran,
    Timed(f64),
    Examined(Examination),
    Failed(Error),
}

pub fn send(to: &mut impl Write, message: &impl Serialize, images: &[&Image]) -> io::Result<()> {
    to.write_all(MARK)?;
    serde_json::to_writer(&mut *to, &(message, images.iter().map(|image| image.layout).collect::<Vec<_>>()))?;
    to.write_all(b"\n")?;
    images.iter().try_for_each(|image| to.write_all(&image.bytes))?;
    to.flush()
}

/// A message, its pictures, and whatever was printed before it.
pub type Received<T> = (T, Vec<Image>, String);

pub fn receive<T: serde::de::DeserializeOwned>(from: &mut impl BufRead) -> io::Result<Received<T>> {
    let mut printed = Vec::new();
    let mut line = Vec::new();
    let start = loop {
        line.clear();
        if from.read_until(b'\n', &mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mark = line.windows(MARK.len()).position(|part| part == MARK);
        printed.extend(line[..mark.unwrap_or(line.len())].iter().take(MOST_PRINTED_BYTES - printed.len()));
        if let Some(mark) = mark {
            break mark + MARK.len();
        }
    };
    let (message, layouts): (T, Vec<Layout>) = serde_json::from_slice(&line[start..])?;
    let image = |layout: Layout| {
        let mut bytes = vec![0; layout.bytes()];
        from.read_exact(&mut bytes).map(|()| Image { layout, bytes })
    };
    Ok((
        message,
        layouts.into_iter().map(image).collect::<io::Result<_>>()?,
        String::from_utf8_lossy(&printed).into_owned(),
    ))
}
