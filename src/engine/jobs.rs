//! The jobs that the window asks for. Each runs in one of the scheduler's workers, and sends its results as updates.

use std::sync::Arc;

use super::analysis::AnalysisContext;
use super::{Checked, DiffOther, DiffRequest, DiffSubject, Preview, ReplayRequest, Review, SendUpdate, Texts, Update};
use crate::background::{Task, catch_panic};
use crate::catalogue;
use crate::chain::{Condition, Outcome, StageId};
use crate::error::{Diagnostic, Error, Result};
use crate::files::Unsaved;
use crate::filters::Settings;
use crate::inspect::Difference;
use crate::inspect::diff::{self, Diff, Differ};
use crate::inspect::replay::{Propagation, Replayer};
use crate::inspect::tuner::{Tolerance, tune};
use crate::media::{Image, Layout, Size};
use crate::pipeline::KernelText;
use crate::stage::StageInputs;
use crate::worker::{Purpose, Worker};

const THUMBNAIL_SIDE: usize = 256;

/// Sends an update, unless the job has been cancelled, and says whether it did.
pub type Reply<'a> = &'a dyn Fn(Update) -> bool;
type Work = dyn FnOnce(&mut Worker, &Settings, &StageInputs<Image>, Reply) + Send;

/// Work on one frame of one stage.
pub struct Job {
    purpose: Purpose,
    stage: StageId,
    work: Box<Work>,
}

impl Job {
    fn new(
        purpose: Purpose,
        stage: StageId,
        work: impl FnOnce(&mut Worker, &Settings, &StageInputs<Image>, Reply) + Send + 'static,
    ) -> Self {
        Self { purpose, stage, work: Box::new(work) }
    }

    /// A job takes the place of the last one with the same slot.
    fn slot(&self) -> Slot {
        (self.purpose, (self.purpose == Purpose::Review).then_some(self.stage))
    }

    pub fn tuning(id: StageId, tolerance: Tolerance) -> Self {
        Self::new(Purpose::Tuning, id, move |worker, settings, inputs, reply| {
            let report = |tuning| reply(Update::Tuning(id, tuning));
            let time = |settings: &Settings| worker.time(settings, inputs);
            report(catch_panic("the tuner", || tune(time, settings, tolerance, |so_far| report(Ok(so_far.clone())))));
        })
    }

    pub fn profile(id: StageId) -> Self {
        Self::new(Purpose::Profiling, id, move |worker, settings, inputs, reply| {
            reply(Update::Profile(id, settings.clone(), worker.profile(settings, inputs).map(Arc::new)));
        })
    }

    pub fn variant_profiles(id: StageId) -> Self {
        Self::new(Purpose::VariantProfiling, id, move |worker, settings, inputs, reply| {
            for name in settings.filter.benchmarked_choices() {
                let profile =
                    settings.with_benchmarked_choice(&name).and_then(|variant| worker.profile(&variant, inputs));
                if !reply(Update::VariantProfile(id, name, profile.map(Arc::new))) {
                    return;
                }
            }
        })
    }

    /// Compiles the editor's unsaved text, for its errors and warnings.
    pub fn check_text(id: StageId, texts: Texts) -> Self {
        Self::new(Purpose::Typing, id, move |worker, settings, inputs, reply| {
            let diagnostics = match catch_panic("reading the text", || compile(worker, settings, inputs, &texts)) {
                Ok(warnings) => warnings.into_iter().filter(|warning| warning.location.is_some()).collect(),
                Err(error) if error.diagnostics().is_empty() => vec![Diagnostic::without_location(error)],
                Err(error) => error.diagnostics(),
            };
            reply(Update::Checked(Checked { texts, diagnostics }));
        })
    }

    /// Once an edited kernel runs, reports how it differs from the version `before`.
    pub fn review(id: StageId, before: Settings) -> Self {
        Self::new(Purpose::Review, id, move |worker, after, inputs, reply| {
            let mut measure = || {
                let (old, new) = (worker.time(&before, inputs)?, worker.time(after, inputs)?);
                let difference =
                    Difference::of_pictures(&new.output, &old.output, new.output.layout.sample.white(), 0.0)?;
                Ok(Review { difference, seconds_before: old.time.median, seconds_after: new.time.median })
            };
            reply(Update::Review(id, measure()));
        })
    }

    /// Makes a thumbnail of what other `settings` give for the stage's inputs.
    pub fn preview(number: u64, id: StageId, settings: Settings) -> Self {
        Self::new(Purpose::Preview, id, move |worker, _, inputs, reply| {
            let preview = worker
                .time(&settings, inputs)
                .map(|timing| Preview { thumbnail: Arc::new(thumbnail(&timing.output)), seconds: timing.time.median });
            reply(Update::Preview(number, preview));
        })
    }
}

fn compile(
    worker: &mut Worker,
    settings: &Settings,
    inputs: &StageInputs<Image>,
    texts: &Texts,
) -> Result<Vec<Diagnostic>> {
    let Some(path) = settings.filter.file() else { return Ok(Vec::new()) };
    let unsaved = Unsaved(texts.iter().map(|(path, version)| (path.clone(), version.text.to_string())).collect());
    let filter = catalogue::of_text(KernelText::load_with(path, settings.launch_keys().to_vec(), &unsaved)?)?;
    worker.compile(&settings.carried_to(filter), inputs)
}

fn thumbnail(picture: &Image) -> Image {
    let Size { width, height } = picture.layout.size;
    let step = width.max(height).div_ceil(THUMBNAIL_SIDE);
    let layout = Layout { size: Size::new(width.div_ceil(step), height.div_ceil(step)), ..picture.layout };
    Image::from_fn(layout, |x, y, lane| picture.get(x * step, y * step, lane))
}

type Slot = (Purpose, Option<StageId>);

#[derive(Default)]
pub struct Jobs {
    /// These wait for a run of the chain that keeps their stages' inputs.
    waiting: Vec<Job>,
    running: Vec<(Slot, Task<()>)>,
}

impl Jobs {
    pub fn request(&mut self, job: Job) {
        self.waiting.retain(|other| other.slot() != job.slot());
        // A check of the text is left to end. Otherwise none would, while a number in it is being dragged.
        self.running.retain(|(slot, _)| *slot != job.slot() || job.purpose == Purpose::Typing);
        self.waiting.push(job);
    }

    /// Starts a job in place of the last one for this purpose, or only cancels that.
    pub fn replace(&mut self, purpose: Purpose, job: Option<Job>) {
        self.waiting.retain(|job| job.purpose != purpose);
        self.running.retain(|((other, _), _)| *other != purpose);
        self.waiting.extend(job);
    }

    fn can_start(&self, job: &Job) -> bool {
        self.running.iter().all(|(slot, _)| *slot != job.slot())
    }

    /// The stages whose inputs the next run of the chain must keep.
    pub fn needed_inputs(&self) -> impl Iterator<Item = StageId> {
        self.waiting.iter().filter(|job| self.can_start(job)).map(|job| job.stage)
    }

    /// Forgets the jobs that have ended.
    pub fn collect(&mut self, send: &SendUpdate) {
        self.running.retain(|(_, task)| match task.take_result() {
            Some(Err(error)) => {
                send(Update::Notice(Err(error)));
                false
            }
            result => result.is_none(),
        });
    }

    /// Starts the jobs whose inputs this outcome has.
    pub fn start(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        for job in std::mem::take(&mut self.waiting) {
            let Some(settings) = context.config.settings_of(job.stage).cloned() else { continue };
            let is_ready = match (job.purpose, outcome.condition_of(job.stage)) {
                (Purpose::Review, Some(Condition::Building)) => false,
                (Purpose::Review, Some(Condition::Failed(_) | Condition::Bypassed)) => continue,
                _ => self.can_start(&job),
            };
            let Some(inputs) = outcome.inputs_of(job.stage).filter(|_| is_ready) else {
                self.waiting.push(job);
                continue;
            };
            let inputs = inputs.download(context.queue)?;
            self.spawn(context, job.slot(), move |worker, reply| (job.work)(worker, &settings, &inputs, reply));
        }
        Ok(())
    }

    /// Replays a capture's launches, which need no stage's inputs.
    pub fn start_replay(&mut self, context: AnalysisContext, request: ReplayRequest) {
        let ReplayRequest { number, capture, scratch, is_complete } = request;
        self.spawn(context, (Purpose::Replay, None), move |worker, reply| {
            let replayed = catch_panic("the replay", || {
                let mut replayer = Replayer::new(capture.clone(), 0.0, Propagation::OfEdits(scratch));
                for launch in &capture.launches {
                    if (is_complete || replayer.is_affected(launch))
                        && !reply(Update::Replayed(number, Some((launch.launch, replayer.replay(worker, launch)))))
                    {
                        break;
                    }
                }
                Ok::<_, Error>(())
            });
            if let Err(error) = replayed {
                reply(Update::Notice(Err(error)));
            }
            reply(Update::Replayed(number, None));
        });
    }

    /// A stage waits for its inputs, and a capture needs none.
    pub fn start_diff(&mut self, context: AnalysisContext, DiffRequest { number, subject, other }: DiffRequest) {
        let other = move || match other {
            DiffOther::Settings(settings) => Ok(diff::Other::Stage(settings)),
            DiffOther::Named(text) => diff::Other::parse(&text),
        };
        let answer = move |reply: Reply, result: Result<Diff>| _ = reply(Update::Diff(number, result.map(Arc::new)));
        match subject {
            DiffSubject::Stage(id) => {
                self.request(Job::new(Purpose::Diff, id, move |worker, settings, inputs, reply| {
                    answer(
                        reply,
                        catch_panic("the diff", || {
                            Differ::new(worker, None, other()?, 0.0)?.of_stage(settings, inputs)
                        }),
                    );
                }))
            }
            DiffSubject::Capture(capture) => self.spawn(context, (Purpose::Diff, None), move |worker, reply| {
                let compare = || Differ::new(worker, Some(&capture), other()?, 0.0)?.of_capture(&capture, None, &|| ());
                answer(reply, catch_panic("the diff", compare));
            }),
        }
    }

    fn spawn(&mut self, context: AnalysisContext, slot: Slot, work: impl FnOnce(&mut Worker, Reply) + Send + 'static) {
        self.running.push((slot, submit(context, slot.0, work)));
    }
}

pub fn submit(
    context: AnalysisContext,
    purpose: Purpose,
    work: impl FnOnce(&mut Worker, Reply) + Send + 'static,
) -> Task<()> {
    let send = context.send.clone();
    context.scheduler.submit(purpose, context.wake.clone(), move |worker, cancellation| {
        work(worker, &|update| cancellation.check().map(|()| send(update)).is_ok());
        Ok(())
    })
}
