//! Sends frames to the device from a thread and a queue of their own, so that kernels run meanwhile.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::{Buffer, Context, Marker, Queue};
use crate::error::{Error, Result};
use crate::media::Decoded;

/// A frame passes through so much pinned memory, a part at a time, whatever its size.
const STAGING_BYTES: usize = 4 << 20;

struct UploadJob {
    frame: Arc<Decoded>,
    to: Buffer,
    /// The buffer comes from a pool, and may be in use until then.
    is_free: Marker,
    done: Sender<Result<Buffer>>,
}

pub struct Uploader {
    /// `None` only while it is dropped.
    running: Option<(Sender<UploadJob>, JoinHandle<()>)>,
}

/// A frame on its way. Dropping it does not wait.
pub struct Upload {
    pub frame: Arc<Decoded>,
    done: Receiver<Result<Buffer>>,
}

impl Uploader {
    pub fn new(context: &Arc<Context>) -> Result<Self> {
        let queue = Queue::untimed(context)?;
        let (jobs, inbox) = mpsc::channel();
        // A CPU device has no bus, so staging would only be another copy.
        let mut staging = (!context.device.is_cpu()).then(|| queue.pinned(STAGING_BYTES)).transpose()?;
        let thread = std::thread::spawn(move || {
            for UploadJob { frame, to, is_free, done } in inbox {
                let mut send = || {
                    is_free.wait()?;
                    let Some(staging) = &mut staging else { return queue.write(&to, 0, frame.pixels.bytes()) };
                    frame.pixels.bytes().chunks(STAGING_BYTES).enumerate().try_for_each(|(index, part)| {
                        let staged = &mut staging.as_mut_slice()[..part.len()];
                        staged.copy_from_slice(part);
                        queue.write(&to, index * STAGING_BYTES, staged)
                    })
                };
                // A blocking write need only have left the host.
                let sent = send().and_then(|()| queue.marker()?.wait());
                let _ = done.send(sent.map(|()| to));
            }
            // Unmapping is the queue's last command, which it waits for when it is dropped.
            drop(staging);
        });
        Ok(Self { running: Some((jobs, thread)) })
    }

    /// It begins after what `queue` has now. So call it before giving the queue the work that it is to overlap.
    pub fn start(&self, queue: &Queue, frame: Arc<Decoded>) -> Result<Upload> {
        let (sender, done) = mpsc::channel();
        let to = queue.buffer(frame.pixels.bytes().len())?;
        let job = UploadJob { frame: frame.clone(), to, is_free: queue.marker()?, done: sender };
        // If the thread has gone, waiting for the upload says so.
        let _ = self.running.as_ref().map(|(jobs, _)| jobs.send(job));
        Ok(Upload { frame, done })
    }
}

impl Upload {
    pub fn wait(self) -> Result<Buffer> {
        self.done.recv().unwrap_or(Err(Error::internal("the upload thread has ended")))
    }
}

impl Drop for Uploader {
    fn drop(&mut self) {
        // Drivers crash if the process exits while they still work.
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Image, Layout, Pixels, Sample, Size};

    #[test]
    fn frames_of_several_parts_arrive_whole_even_after_one_is_abandoned() {
        let queue = crate::testing::queue();
        let uploader = Uploader::new(&queue.context).unwrap();
        let layout = Layout::new(Size::new(1031, 523), Channels::Rgba, Sample::F32);
        assert!(layout.bytes() > 2 * STAGING_BYTES);
        let start = |index| {
            let pixels = Pixels::Ready(Image::noise(layout, index));
            let frame = Decoded { index, time: 0.0, aspect: 1.0, pixels, metadata: Arc::default() };
            uploader.start(&queue, Arc::new(frame)).unwrap()
        };
        drop(start(0));
        for upload in [start(1), start(2)] {
            let frame = upload.frame.clone();
            assert!(queue.read::<u8>(&upload.wait().unwrap(), 0..layout.bytes()).unwrap() == frame.pixels.bytes());
        }
    }
}
