//! Takes frames from the device to a file. The read-back and the encoding overlap the chain's next frames.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use crate::compute::{Appearance, Corrections, Download, Downloader, Frame, Queue, pack, resample_now};
use crate::error::{Error, Result};
use crate::media::sink::{Capacity, HostFrame, Losses, Opened, OutputTarget, Sink, SourceInfo};
use crate::media::{Channels, Layout, Metadata, Model, Planes, Sample};

/// Enough to ride out an encoder's slow frame. Each takes pinned memory.
const WAITING_FRAMES: usize = 3;

struct Job {
    download: Download,
    layout: Layout,
    time: f64,
    number: u64,
    metadata: Metadata,
}

/// The memory comes before the downloader, whose queue is dropped last.
struct OnDevice {
    appearance: Appearance,
    downloader: Downloader,
}

/// Dropping it discards what was written.
pub struct Writer {
    target: OutputTarget,
    first: Layout,
    is_irreplaceable: bool,
    planes: Option<Planes>,
    capacity: Capacity,
    /// `None` once the threads have been told to end.
    jobs: Option<SyncSender<Job>>,
    threads: Vec<JoinHandle<Box<dyn Sink>>>,
    failure: Arc<OnceLock<Error>>,
    on_device: Option<OnDevice>,
    count: u64,
    losses: Losses,
}

/// After any sink's failure, the frames that remain are dropped.
fn serve(mut sink: Box<dyn Sink>, inbox: &Mutex<Receiver<Job>>, failure: &OnceLock<Error>) -> Box<dyn Sink> {
    let jobs = std::iter::from_fn(|| inbox.lock().recv().ok());
    for Job { download, layout, time, number, ref metadata } in jobs.filter(|_| failure.get().is_none()) {
        let written = download.wait().and_then(|bytes| sink.write(HostFrame { bytes, layout, time, number, metadata }));
        if let Err(error) = written {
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
    pub fn open(target: &OutputTarget, source_info: SourceInfo, first: Layout) -> Result<Self> {
        let is_irreplaceable = source_info.is_irreplaceable;
        let mut losses = Losses::default();
        let Opened { planes, capacity, sinks } = target.open(source_info, first, &mut losses)?;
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
            capacity,
            jobs: Some(jobs),
            threads,
            failure,
            on_device: None,
            count: 0,
            losses,
        })
    }

    /// A writer that holds one frame.
    pub fn of_frame(target: &OutputTarget, source_info: SourceInfo, queue: &Queue, frame: &Frame) -> Result<Self> {
        let metadata = source_info.metadata.clone();
        let mut writer = Self::open(target, source_info, frame.layout)?;
        writer.write(queue, frame, 0.0, &metadata).map(|()| writer)
    }

    /// It waits only if the file has fallen behind. A failure may be an earlier frame's.
    pub fn write(&mut self, queue: &Queue, frame: &Frame, time: f64, metadata: &Metadata) -> Result<()> {
        if let Some(failure) = self.failure.get() {
            return Err(failure.clone());
        }
        if self.target.is_lossless_video() && frame.layout != self.first {
            let cause = format!(
                "frame {} is {}, which a lossless video of {} cannot hold",
                self.count, frame.layout, self.first
            );
            return Err(Error::file(self.target.path(), cause));
        }
        // The viewer can switch devices while it records.
        if self.on_device.as_ref().is_some_and(|on_device| !on_device.downloader.is_for(queue)) {
            self.leave_device()?;
        }
        let mut on_device = match self.on_device.take() {
            Some(on_device) => on_device,
            None => OnDevice { appearance: Appearance::new(queue)?, downloader: Downloader::new(&queue.context)? },
        };
        let (frame, metadata) = self.fit(queue, &mut on_device.appearance, frame, metadata)?;
        let buffer = self.planes.as_ref().map_or(Ok(frame.buffer.clone()), |planes| pack(queue, &frame, planes))?;
        let download = self.on_device.insert(on_device).downloader.start(queue, buffer)?;
        let job = Job { download, layout: frame.layout, time, number: self.count, metadata };
        self.count += 1;
        self.jobs.as_ref().and_then(|jobs| jobs.send(job).ok()).ok_or_else(|| Error::internal("the writer has ended"))
    }

    /// The frame and its metadata as the file can hold them, with the same look.
    fn fit(
        &mut self,
        queue: &Queue,
        appearance: &mut Appearance,
        frame: &Frame,
        metadata: &Metadata,
    ) -> Result<(Frame, Metadata)> {
        let Capacity { is_exact, has_alpha, has_profile } = self.capacity;
        let Layout { size, channels, sample } = frame.layout;
        if is_exact {
            if metadata.profile.is_some() && self.planes.is_some() {
                self.losses.add("the colour profile is left out, and the values are the stored ones");
            }
            return Ok((frame.clone(), metadata.clone()));
        }
        if sample == Sample::U32 {
            self.losses.add("32-bit integers are scaled so that the largest is white (.npy keeps them)");
        }
        let profile =
            metadata.profile.as_ref().filter(|_| has_profile).and_then(|profile| profile.for_channels(channels));
        let corrections = Corrections {
            profile: metadata.profile.as_ref().filter(|_| profile.is_none()),
            unpremultiplies: metadata.is_premultiplied,
            flattens: !has_alpha,
            checks_range: true,
        };
        let mut frame = appearance.apply(queue, &with_white_level(queue, frame)?, corrections)?;
        if let Some(planes) = &self.planes {
            if planes.format.model == Model::Gray && channels != Channels::Gray {
                self.losses.add("colour is left out, since the first frame is grey");
            }
            if planes.size != size {
                self.losses.add(format!("frames of other sizes are stretched to {}", planes.size));
                frame = resample_now(queue, &frame, planes.size, true)?;
            }
        }
        Ok((frame, Metadata { tags: metadata.tags.clone(), profile, is_premultiplied: false }))
    }

    fn leave_device(&mut self) -> Result<()> {
        let Some(OnDevice { appearance, downloader }) = &self.on_device.take() else { return Ok(()) };
        let seen = appearance.seen(downloader.queue())?;
        if seen.transparency {
            self.losses.add("alpha is left out, so transparent pixels are black");
        }
        if seen.floats_out_of_range {
            self.losses.add("floats outside 0 to 1 are clipped (.npy keeps them)");
        }
        Ok(())
    }

    /// It says in one line what the file could not hold. If the frames `stopped` early or a write has failed, it fails,
    /// replaces no file, and says what has been kept.
    pub fn finish(mut self, stopped: Option<Error>) -> Result<Option<String>> {
        let sinks = self.join()?;
        let failure = self.failure.get().cloned();
        if let Some(failure) = failure.clone().filter(|_| !self.is_irreplaceable) {
            return Err(failure);
        }
        let stopped = failure.or(stopped).or(self.leave_device().err());
        for sink in sinks {
            sink.finish(stopped.clone(), &mut self.losses)?;
        }
        Ok(self.losses.line())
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
