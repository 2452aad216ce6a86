//! Takes frames from the device to a file. The read-back and the encoding overlap the chain's next frames.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use crate::compute::{Download, Downloader, Frame, Queue, pack, resample_now};
use crate::error::{Error, Result};
use crate::media::sink::{Context, HostFrame, Output, Sink, Target};
use crate::media::{Layout, Planes, Sample};

/// Enough to ride out an encoder's slow frame. Each takes pinned memory.
const WAITING_FRAMES: usize = 3;

struct Job {
    download: Download,
    layout: Layout,
    time: f64,
    number: u64,
}

/// Dropping it discards a video.
pub struct Writer {
    target: Target,
    first: Layout,
    is_irreplaceable: bool,
    planes: Option<Planes>,
    /// Absent once the threads have been told to end.
    jobs: Option<SyncSender<Job>>,
    threads: Vec<JoinHandle<Box<dyn Sink>>>,
    failure: Arc<OnceLock<Error>>,
    downloader: Option<Downloader>,
    count: u64,
}

/// After any sink's failure, the frames that remain are dropped.
fn serve(mut sink: Box<dyn Sink>, inbox: &Mutex<Receiver<Job>>, failure: &OnceLock<Error>) -> Box<dyn Sink> {
    let jobs = std::iter::from_fn(|| inbox.lock().recv().ok());
    for Job { download, layout, time, number } in jobs.filter(|_| failure.get().is_none()) {
        if let Err(error) = download.wait().and_then(|bytes| sink.write(HostFrame { bytes, layout, time, number })) {
            failure.get_or_init(|| error);
        }
    }
    sink
}

/// A summed-area table has no white level, so it is scaled by its largest value.
pub(super) fn with_white_level(queue: &Queue, frame: &Frame) -> Result<Frame> {
    match frame.layout.sample {
        Sample::U32 => queue.upload_image(&queue.download(frame)?.to_8_bit()),
        _ => Ok(frame.clone()),
    }
}

impl Writer {
    /// A video keeps the size and the format of its `first` frame.
    pub fn open(target: &Target, context: Context, first: Layout) -> Result<Self> {
        let is_irreplaceable = context.is_irreplaceable;
        let Output { planes, sinks } = target.open(context, first)?;
        let (jobs, inbox) = mpsc::sync_channel(WAITING_FRAMES);
        let inbox = Arc::new(Mutex::new(inbox));
        let failure = Arc::<OnceLock<Error>>::default();
        let start = |sink| {
            let (inbox, failure) = (inbox.clone(), failure.clone());
            std::thread::spawn(move || serve(sink, &inbox, &failure))
        };
        let threads = sinks.into_iter().map(start).collect();
        Ok(Self {
            target: target.clone(),
            first,
            is_irreplaceable,
            planes,
            jobs: Some(jobs),
            threads,
            failure,
            downloader: None,
            count: 0,
        })
    }

    /// It waits only if the file has fallen behind. A failure may be an earlier frame's.
    pub fn write(&mut self, queue: &Queue, frame: &Frame, time: f64) -> Result<()> {
        if let Some(failure) = self.failure.get() {
            return Err(failure.clone());
        }
        let layout = frame.layout;
        if self.target.is_lossless_video() && layout != self.first {
            let cause =
                format!("frame {} is {layout}, which a lossless video of {} cannot hold", self.count, self.first);
            return Err(Error::file(self.target.path(), cause));
        }
        let buffer = match &self.planes {
            Some(planes) if planes.size == layout.size => pack(queue, &with_white_level(queue, frame)?, planes)?,
            Some(planes) => {
                pack(queue, &resample_now(queue, &with_white_level(queue, frame)?, planes.size, true)?, planes)?
            }
            None => frame.buffer.clone(),
        };
        // The viewer can switch devices while it records.
        let downloader = self.downloader.take().filter(|own| own.is_for(queue));
        let downloader = self.downloader.insert(downloader.map_or_else(|| Downloader::new(&queue.context), Ok)?);
        let job = Job { download: downloader.start(queue, buffer)?, layout, time, number: self.count };
        self.count += 1;
        self.jobs.as_ref().and_then(|jobs| jobs.send(job).ok()).ok_or_else(|| Error::internal("the writer has ended"))
    }

    /// After a failed write it fails too, and says what has been kept.
    pub fn finish(mut self) -> Result<()> {
        let sinks = self.join()?;
        let failure = self.failure.get().cloned();
        if failure.is_none() || self.is_irreplaceable {
            sinks.into_iter().try_for_each(Sink::finish)?;
        }
        failure.map_or(Ok(()), Err)
    }

    fn join(&mut self) -> Result<Vec<Box<dyn Sink>>> {
        self.jobs = None;
        let joined: Vec<_> = self.threads.drain(..).map(JoinHandle::join).collect();
        joined.into_iter().map(|sink| sink.map_err(|_| Error::internal("the writer has ended"))).collect()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // Drivers crash if the process exits while they still work.
        let _ = self.join();
    }
}
