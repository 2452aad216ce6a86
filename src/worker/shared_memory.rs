//! Memory that a worker shares with its parent, so that a video's frames need not go through the socket.
#![expect(unsafe_code, reason = "maps a file")]

use std::fs::File;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use memmap2::MmapMut;
use serde::{Deserialize, Serialize};

use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::media::{Image, Layout};
use crate::stage::StageInputs;

/// One for the inputs, and one for the results.
const MAPPINGS_KEPT: usize = 2;

/// A frame's place. Two are equal only if they are from the same call of [`SharedMemory::reserve`].
#[derive(Clone, Serialize, Deserialize)]
pub struct SharedFrame {
    path: PathBuf,
    /// A path can be used again for another file.
    file: u64,
    serial: u64,
    offset: usize,
    layout: Layout,
}

impl SharedFrame {
    fn range(&self) -> std::ops::Range<usize> {
        self.offset..self.offset + self.layout.bytes()
    }
}

fn next_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn failure(cause: std::io::Error) -> Error {
    Error::system(format!("no memory can be shared with the worker: {cause}"))
}

fn map(file: &File) -> Result<MmapMut> {
    // SAFETY: the file never shrinks, and holds only bytes. The worker touches it only during a job, and the parent only between jobs.
    unsafe { MmapMut::map_mut(file) }.map_err(failure)
}

/// The file is in no folder and on no disk, so it cannot outlive the process.
#[cfg(target_os = "linux")]
fn create() -> std::io::Result<(File, PathBuf, Option<tempfile::TempPath>)> {
    use std::os::fd::AsRawFd;
    let file = File::from(rustix::fs::memfd_create("clscope frames", rustix::fs::MemfdFlags::CLOEXEC)?);
    let path = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
    Ok((file, path.into(), None))
}

#[cfg(not(target_os = "linux"))]
fn create() -> std::io::Result<(File, PathBuf, Option<tempfile::TempPath>)> {
    let (file, path) = tempfile::NamedTempFile::new()?.into_parts();
    Ok((file, path.to_path_buf(), Some(path)))
}

struct Owned {
    bytes: MmapMut,
    number: u64,
    path: PathBuf,
    _file: File,
    _remover: Option<tempfile::TempPath>,
}

/// The parent's side. It holds the frames of the last reservation.
#[derive(Default)]
pub struct SharedMemory(Option<Owned>);

impl SharedMemory {
    pub fn reserve(&mut self, layouts: &[Layout]) -> Result<Vec<SharedFrame>> {
        let length = layouts.iter().map(|layout| layout.bytes()).sum::<usize>().max(1);
        let owned = match self.0.take().filter(|owned| owned.bytes.len() >= length) {
            Some(owned) => owned,
            None => {
                let (file, path, remover) = create().map_err(failure)?;
                file.set_len(length as u64).map_err(failure)?;
                Owned { bytes: map(&file)?, number: next_number(), path, _file: file, _remover: remover }
            }
        };
        let (owned, serial, mut end) = (self.0.insert(owned), next_number(), 0);
        let place = |&layout: &Layout| {
            end += layout.bytes();
            SharedFrame { path: owned.path.clone(), file: owned.number, serial, offset: end - layout.bytes(), layout }
        };
        Ok(layouts.iter().map(place).collect())
    }

    fn bytes(&mut self, frame: &SharedFrame) -> Result<&mut [u8]> {
        let owned = self.0.as_mut().filter(|owned| owned.number == frame.file);
        Ok(&mut owned.ok_or_else(|| Error::internal("a shared frame has gone"))?.bytes[frame.range()])
    }

    /// Reads a stage's inputs from the device.
    pub fn put(&mut self, queue: &Queue, inputs: &StageInputs) -> Result<StageInputs<SharedFrame>> {
        let mut layouts = Vec::new();
        let indices = inputs.try_map(|frame| {
            layouts.push(frame.layout);
            Ok::<_, Error>((layouts.len() - 1, frame))
        })?;
        let places = self.reserve(&layouts)?;
        indices.try_map(|&(index, frame)| {
            queue.read_into(&frame.buffer, 0, self.bytes(&places[index])?).map(|()| places[index].clone())
        })
    }

    pub fn upload(&mut self, queue: &Queue, frame: &SharedFrame) -> Result<Frame> {
        Ok(Frame { layout: frame.layout, buffer: queue.upload(self.bytes(frame)?)? })
    }

    pub fn image(&mut self, frame: &SharedFrame) -> Result<Image> {
        Ok(Image { layout: frame.layout, bytes: self.bytes(frame)?.to_vec() })
    }
}

/// The worker's side.
#[derive(Default)]
pub struct Mappings(Vec<(u64, MmapMut)>);

impl Mappings {
    fn bytes(&mut self, frame: &SharedFrame) -> Result<&mut [u8]> {
        let mapping = match self.0.iter().position(|(file, _)| *file == frame.file) {
            Some(at) => self.0.remove(at),
            None => (frame.file, map(&File::options().read(true).write(true).open(&frame.path).map_err(failure)?)?),
        };
        self.0.truncate(MAPPINGS_KEPT - 1);
        self.0.insert(0, mapping);
        self.0[0].1.get_mut(frame.range()).ok_or_else(|| Error::internal("a shared frame has gone"))
    }

    pub fn upload(&mut self, queue: &Queue, frame: &SharedFrame) -> Result<Frame> {
        Ok(Frame { layout: frame.layout, buffer: queue.upload(self.bytes(frame)?)? })
    }

    pub fn download(&mut self, queue: &Queue, from: &Frame, to: &SharedFrame) -> Result<()> {
        queue.read_into(&from.buffer, 0, self.bytes(to)?)
    }
}
