//! A stage as it runs: its last pass that could be built, and the building of the next.

use std::sync::{Arc, OnceLock};

use super::{Condition, StageId};
use crate::compute::{Device, Frame, Queue, Wake};
use crate::error::{Error, Result};
use crate::filters::{Job, Moment, Pass, Settings};
use crate::media::{Image, Layout};

/// How a chain that must never wait gets its programs built.
#[derive(Clone)]
pub struct Backstage {
    /// Runs a stage once where it can do no harm.
    pub rehearse: fn(&Device, &Settings, Image, Moment) -> Result<()>,
    /// Called when a build is done.
    pub wake: Wake,
}

pub struct Built {
    pub pass: Pass,
    pub files: Vec<String>,
    input: Layout,
}

type Asked = (Settings, Layout);

pub struct Slot {
    pub id: StageId,
    pub built: Option<Built>,
    /// What the pass remembered from the frame before, and from this one.
    pub memory: [Option<Frame>; 2],
    /// What was last asked for, and how that went.
    settled: Option<(Asked, Condition)>,
    /// One build runs at a time and none is queued, so the values that a slider passes through are skipped.
    pending: Option<(Asked, Arc<OnceLock<Result<()>>>)>,
}

impl Slot {
    pub fn new(id: StageId) -> Self {
        Self { id, built: None, memory: [None, None], settled: None, pending: None }
    }

    /// `is_under_way` says that the chain has already shown a frame.
    pub fn prepare(
        &mut self,
        job: &Job,
        input: &Frame,
        moment: Moment,
        backstage: Option<&Backstage>,
        is_under_way: bool,
    ) -> Condition {
        if let Some((asked, result)) = self.pending.take_if(|(_, result)| result.get().is_some())
            && let Some(Err(error)) = result.get()
        {
            self.settled = Some((asked, Condition::Failed(error.clone())));
        }
        self.built.take_if(|built| built.input != job.input);
        if let Some((_, condition)) =
            self.settled.as_ref().filter(|((settings, layout), _)| settings == job.settings && *layout == job.input)
        {
            return condition.clone();
        }
        // Whatever is settled now, the pass that runs may be another's.
        self.settled = None;
        let condition = match (job.pass(), backstage) {
            (Ok(pass), _) => {
                self.built = Some(Built { pass, files: job.files.take(), input: job.input });
                Condition::Running
            }
            (Err(Error::Building), _) if self.pending.is_some() => return Condition::Building,
            (Err(Error::Building), Some(backstage)) => {
                match self.start_building(job, input, moment, backstage.clone(), is_under_way) {
                    Ok(()) => return Condition::Building,
                    Err(error) => Condition::Failed(error),
                }
            }
            (Err(error), _) => Condition::Failed(error),
        };
        self.settled.insert(((job.settings.clone(), job.input), condition)).1.clone()
    }

    fn start_building(
        &mut self,
        job: &Job,
        input: &Frame,
        moment: Moment,
        backstage: Backstage,
        is_under_way: bool,
    ) -> Result<()> {
        // A user's kernel may hang or crash. And PoCL compiles once more at the first launch, which would stall the
        // picture unless another process has filled its cache.
        let rehearses = job.settings.filter.own_source.is_some() || (job.device().is_pocl() && is_under_way);
        let image = rehearses.then(|| job.queue.download(input)).transpose()?;
        let result = Arc::new(OnceLock::new());
        let settings = job.settings.clone();
        let layout = job.input;
        self.pending = Some(((settings.clone(), layout), result.clone()));
        job.queue.context.in_background(move |context| {
            let rehearsed =
                image.map_or(Ok(()), |image| (backstage.rehearse)(&context.device, &settings, image, moment));
            let _ = result
                .set(rehearsed.and_then(|()| Job::new(&Queue::new(context)?, &settings, layout).pass().map(drop)));
            (backstage.wake)();
        });
        Ok(())
    }
}
