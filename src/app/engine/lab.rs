//! The engine's errands that run in a sandbox, each on a thread of its own: debugging and tuning.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::{Event, Post};
use crate::chain::StageId;
use crate::compute::{Device, Wake};
use crate::error::Result;
use crate::filters::kernel_file::debug::{Examined, Scrutiny};
use crate::filters::{Moment, Settings};
use crate::inspect::sandbox::{Sample, Sandbox, USUAL_LIMIT};
use crate::inspect::tuner::tune;

/// All that an examination depends on: the stage, what is looked at, the frame, and a count of changes before the stage.
pub type Question = (Settings, Scrutiny, Moment, u64);
pub type Answer = Result<Arc<Examined>>;

#[derive(Default)]
pub struct Lab {
    asked: Option<Question>,
    /// It stays until the next one comes, or the kernel changes.
    pub answer: Option<Answer>,
    sandbox: Option<Sandbox>,
    working: Option<std::sync::mpsc::Receiver<(Sandbox, Answer)>>,
    /// True while the tuner is to go on.
    tuner: Option<Arc<AtomicBool>>,
}

impl Lab {
    /// Whether a new answer has come.
    pub fn collect(&mut self) -> bool {
        let Some((sandbox, answer)) = self.working.as_ref().and_then(|working| working.try_recv().ok()) else {
            return false;
        };
        self.sandbox = Some(sandbox);
        self.answer = Some(answer);
        self.working = None;
        true
    }

    /// While one frame is being examined, others are passed over.
    pub fn examine(
        &mut self,
        device: &Device,
        question: Question,
        sample: impl FnOnce() -> Result<Sample>,
        wake: &Wake,
    ) -> Result<()> {
        let (settings, scrutiny, _, changes) = &question;
        if self.asked.as_ref().is_some_and(|(asked, ..)| !Arc::ptr_eq(&asked.filter, &settings.filter)) {
            // What was found in another version of the kernel would only mislead.
            self.answer = None;
            self.working = None;
        }
        // A kernel that hangs would otherwise hold the device for frame after frame.
        let has_failed = matches!(self.answer, Some(Err(_)))
            && self.asked.as_ref().is_some_and(|asked| (asked.1, asked.3) == (*scrutiny, *changes));
        if self.working.is_some() || has_failed || self.asked.as_ref() == Some(&question) {
            return Ok(());
        }
        let sample = sample()?;
        let (settings, scrutiny, ..) = self.asked.insert(question).clone();
        let wake = wake.clone();
        // The checks make a kernel slower.
        let mut sandbox = self.sandbox.take().unwrap_or_else(|| Sandbox::new(device, 2 * USUAL_LIMIT));
        let (sender, receiver) = std::sync::mpsc::channel();
        self.working = Some(receiver);
        std::thread::spawn(move || {
            let answer = sandbox.examine(&settings, &sample, scrutiny).map(Arc::new);
            let _ = sender.send((sandbox, answer));
            wake();
        });
        Ok(())
    }

    pub fn stop_examining(&mut self) {
        self.asked = None;
        self.answer = None;
        self.sandbox = None;
        self.working = None;
    }

    pub fn tune(&mut self, device: &Device, id: StageId, settings: Settings, sample: Sample, post: Post) {
        self.stop_tuning();
        let mut sandbox = Sandbox::new(device, 2 * USUAL_LIMIT);
        let goes_on = Arc::new(AtomicBool::new(true));
        let flag = goes_on.clone();
        let work = move || {
            let tell = |tuning: Result<_>| {
                flag.load(Ordering::Relaxed).then(|| post.send(Event::Tuning(id, tuning))).is_some()
            };
            tell(tune(&mut sandbox, &settings, &sample, |so_far| tell(Ok(so_far.clone()))));
        };
        self.tuner = Some(goes_on);
        std::thread::spawn(work);
    }

    pub fn stop_tuning(&mut self) {
        self.tuner.take().inspect(|goes_on| goes_on.store(false, Ordering::Relaxed));
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.stop_tuning();
    }
}
