//! The capture that is open: which launch is chosen, what replaying has shown, and the pictures of its memory.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Other, Request, State};
use crate::background::Task;
use crate::capture::timeline::{Timeline, TimelineBuilder};
use crate::capture::{self, Appearance, CapturedResource, Located};
use crate::chain::{Input, Origin, Setup, Shown, StageId, View};
use crate::engine::ReplayRequest;
use crate::error::Result;
use crate::files::ScratchFolder;
use crate::filters::Settings;
use crate::inspect::replay::Replayed;
use crate::media::Image;
use crate::params::Value;
use crate::pipeline::launch_file::{INPUT, OUTPUT};
use crate::stage::{Interpretation, MemoryView};

const THUMBNAIL_SIDE: usize = 192;

/// For each resource, its thumbnail before the launch, and after it if the launch changed it.
pub type Previews = Vec<(Arc<Image>, Option<Arc<Image>>)>;

/// What a thumbnail depends on.
type Viewed = (Appearance, MemoryView);

enum Loading<T> {
    Pending(Task<T>),
    Done(Result<T>),
}

impl<T: Send + 'static> Loading<T> {
    fn start(work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self::Pending(Task::spawn("reading a capture", Arc::new(|| ()), move |_| work()))
    }

    fn result(&mut self) -> Option<&Result<T>> {
        if let Self::Pending(task) = self {
            *self = Self::Done(task.take_result()?);
        }
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}

pub struct OpenCapture {
    /// The stage that is the chosen launch.
    pub stage: StageId,
    pub located: Located,
    path: PathBuf,
    /// Only kernels with this in their names are listed.
    pub filter: String,
    /// Whether the list has yet to scroll to the chosen launch.
    pub wants_scroll: bool,
    /// The resource that gets the source's frames, once a source is chosen. By default it is the main input.
    pub swapped: Option<String>,
    pub edited_programs: Vec<usize>,
    /// The replay's results, by launch.
    pub replayed: BTreeMap<usize, Replayed>,
    pub is_replaying: bool,
    order: Option<ReplayRequest>,
    orders_given: u64,
    /// How the memory of the launches that were chosen earlier is read, by launch and resource.
    interpretations: BTreeMap<usize, BTreeMap<String, Interpretation>>,
    previews: Option<(Vec<Viewed>, Loading<Previews>)>,
    timeline: Option<Loading<Arc<Timeline>>>,
    /// The nanoseconds that are in view.
    pub timeline_view: Option<Range<f64>>,
    /// Whether the timeline has yet to move to the chosen launch.
    pub wants_timeline_scroll: bool,
}

impl OpenCapture {
    /// The thumbnails of the launch's resources. `None` while they are being made.
    pub fn previews(&mut self, appearances: &[Viewed]) -> Option<&Result<Previews>> {
        self.previews.take_if(|(known, _)| known != appearances);
        let (_, loading) = self.previews.get_or_insert_with(|| {
            let (located, wanted) = (self.located.clone(), appearances.to_vec());
            (appearances.to_vec(), Loading::start(move || make_previews(&located, &wanted)))
        });
        loading.result()
    }

    /// `None` while it is being read.
    pub fn timeline(&mut self) -> Option<Result<Arc<Timeline>>> {
        let capture = self.located.capture.clone();
        let read = move || {
            let mut builder = TimelineBuilder::default();
            builder.take_capture(&capture).map(|()| Arc::new(builder.finish()))
        };
        self.timeline.get_or_insert_with(|| Loading::start(read)).result().cloned()
    }
}

fn make_previews(located: &Located, appearances: &[Viewed]) -> Result<Previews> {
    let preview = |(resource, (appearance, view)): (&CapturedResource, &Viewed)| {
        let thumbnail = |digest| {
            located
                .capture
                .contents(resource, digest)
                .map(|bytes| Arc::new(appearance.thumbnail(view, &bytes, THUMBNAIL_SIDE)))
        };
        let after = resource.after.as_ref().filter(|after| **after != resource.before);
        Ok((thumbnail(&resource.before)?, after.map(thumbnail).transpose()?))
    };
    located.launch().resources.iter().zip(appearances).map(preview).collect()
}

impl State {
    /// Keeps [`State::capture`] in step with the stages, however they were changed.
    pub fn follow_capture(&mut self) {
        let captured = self.setup.stages.iter().find_map(|stage| {
            Some((stage, stage.settings.filter.user_text.as_ref().filter(|text| text.is_captured)?.path.clone()))
        });
        let known = self.capture.as_ref().map(|open| (open.stage, &open.path));
        if captured.as_ref().map(|(stage, path)| (stage.id, path)) == known {
            return;
        }
        let found = captured.and_then(|(stage, path)| Some((stage.id, path, stage.settings.captured_launch()?)));
        let old = self.capture.take();
        let Some((stage, path, located)) = found else { return self.requests.extend(old.map(|_| Request::Replay)) };
        // A launch with no picture hands its input on, which must not pass for its result.
        let view = &mut self.setup.view;
        let file = self.setup.stages.iter().find(|known| known.id == stage);
        let file = file.and_then(|stage| stage.settings.filter.users_kernel());
        let written = located.launch().resources.iter().rev().filter(|resource| resource.is_written);
        let result = written.max_by_key(|resource| resource.bytes).filter(|_| !located.launch().writes_picture());
        // Only a resource can be sliced.
        let is_volume = |resource: &&CapturedResource| {
            let appearance = Appearance::of(file.and_then(|file| file.plan.launch.resource(OUTPUT)), resource.bytes);
            let declared = appearance.declared(OUTPUT, resource.bytes, &located.launch().range);
            resource.name == OUTPUT && declared.view(&Default::default()).is_volume()
        };
        if let Some(result) = result.or(located.launch().resources.iter().find(is_volume))
            && view.shown == Shown::Output
        {
            (view.shown, view.focus.view) = (Shown::Stage(stage), Some(result.name.clone()));
        }
        let orders_given = old.as_ref().map_or(0, |old| old.orders_given);
        match old.filter(|old| Arc::ptr_eq(&old.located.capture, &located.capture)) {
            Some(old) => {
                self.capture = Some(OpenCapture {
                    stage,
                    located,
                    path,
                    wants_scroll: true,
                    wants_timeline_scroll: true,
                    swapped: None,
                    previews: None,
                    ..old
                })
            }
            None => {
                self.capture = Some(OpenCapture {
                    stage,
                    located,
                    path,
                    filter: String::new(),
                    wants_scroll: true,
                    swapped: None,
                    edited_programs: Vec::new(),
                    replayed: BTreeMap::new(),
                    is_replaying: false,
                    order: None,
                    orders_given,
                    interpretations: BTreeMap::new(),
                    previews: None,
                    timeline: None,
                    timeline_view: None,
                    wants_timeline_scroll: false,
                });
                self.follow_edits();
            }
        }
    }

    pub fn is_captured(&self, id: StageId) -> bool {
        self.capture.as_ref().is_some_and(|open| open.stage == id)
    }

    /// Whether the source is only the chosen launch's input.
    pub fn shows_captured_input(&self) -> bool {
        matches!((&self.setup.input.origin, &self.capture), (Origin::Path(path), Some(open)) if *path == open.path)
    }

    pub fn open_capture(&mut self, folder: &Path) -> Result<()> {
        let capture = capture::open(folder)?;
        self.adopt_when_read(move || Setup::of_launch(&capture, capture.first_of_interest()))
    }

    /// Makes a launch the stage. The stages after it stay, and so does debugging.
    pub fn choose_launch(&mut self, number: usize) {
        let Some(capture) = self.capture.as_ref().map(|open| open.located.capture.clone()) else { return };
        let chosen = self.read(
            |_| (),
            move |()| Setup::of_launch(&capture, number),
            |state, setup| {
                state.show_launch(setup);
                Ok(())
            },
        );
        chosen.unwrap_or_else(|error| self.notify(Err(error)));
    }

    fn show_launch(&mut self, Setup { input, mut stages, .. }: Setup) {
        let Some(old) = self.capture.as_ref().map(|open| open.stage) else { return };
        let (Some(slot), Some(stage)) = (self.setup.stage_mut(old), stages.pop()) else { return };
        let id = stage.id;
        let settings = stage.settings.clone();
        *slot = stage;
        self.setup.input = Input::new(input.origin);
        self.status.source_error = None;
        let mut view = View { lens: self.setup.view.lens, ..View::default() };
        if let Some((open, chosen)) = self.capture.as_mut().zip(settings.captured_launch()) {
            let left = self.setup.view.interpretations.remove(&Some(old));
            open.interpretations.insert(open.located.number, left.unwrap_or_default());
            view.interpretations.extend(open.interpretations.remove(&chosen.number).map(|known| (Some(id), known)));
        }
        self.setup.view = view;
        let was_debugged = self.inspection.debugged == Some(old);
        self.profile(None);
        if was_debugged || self.is_hopping() {
            self.debug(Some(id))
        } else {
            self.look_at(Shown::Output, None)
        }
        if self.editor.shown.is_some() {
            self.editor.close();
            self.editor.open_stage(&settings).unwrap_or_else(|error| self.notify(Err(error)));
            // The keys go on moving through the launches.
            self.editor.wanted_focus = None;
        }
        self.forget_history();
        self.follow_capture();
    }

    /// Steps to the nearest listed launch that has a launch file, before or after the chosen one.
    pub fn step_launch(&mut self, forwards: bool) {
        if forwards && (self.shows_program() || self.inspects_program()) {
            return self.run_to_next_launch();
        }
        let Some(open) = &self.capture else { return };
        let (earlier, later) = open.located.neighbours();
        let is_listed =
            |launch: &&capture::CapturedLaunch| launch.has_launch_file() && launch.kernel.contains(&open.filter);
        let next = if forwards { later.iter().find(is_listed) } else { earlier.iter().rfind(is_listed) };
        if let Some(number) = next.map(|launch| launch.launch) {
            self.choose_launch(number);
        }
    }

    /// Returns a new source's frames to one of the launch's resources, which makes it an ordinary live stage.
    pub(super) fn feed_captured_launch(&mut self) {
        let Some(open) = &mut self.capture else { return };
        let Some(settings) = self.setup.stage_mut(open.stage).map(|stage| &mut stage.settings) else { return };
        let live = Value::Name(INPUT.to_owned());
        let is_live = settings.given().iter().any(|(_, value)| *value == live);
        let main = || Some(open.located.main_input(&settings.filter.users_kernel()?.plan.launch)?.name.clone());
        if let Some(name) = open.swapped.take().or_else(|| main().filter(|_| !is_live)) {
            settings.set(&name, live);
        }
    }

    /// A stage's settings with the inputs that edits have changed. Those are temporary files, so they are no part of
    /// the setup.
    pub fn as_run(&self, id: StageId, mut settings: Settings) -> Settings {
        let open = self.capture.as_ref().filter(|open| open.stage == id);
        for (name, path) in
            open.and_then(|open| open.replayed.get(&open.located.number)).iter().flat_map(|replayed| &replayed.inputs)
        {
            if !settings.values().given.contains_key(name) {
                settings.set(name, Value::Path(path.clone()));
            }
        }
        settings
    }

    /// Replays what edits of the capture's sources affect, and shows how the chosen launch now differs.
    pub(super) fn follow_edits(&mut self) {
        let Some(open) = &mut self.capture else { return };
        let capture = &open.located.capture;
        let edited = (0..capture.programs.len()).filter(|program| !capture.edited_files(*program).is_empty());
        let were_edited = std::mem::replace(&mut open.edited_programs, edited.collect());
        if were_edited.is_empty() && open.edited_programs.is_empty() {
            return;
        }
        if were_edited.is_empty() && self.inspection.compare.with.is_none() && self.inspection.debugged.is_none() {
            self.inspection.compare.with = Some(Other::Captured);
        }
        self.replay(false);
    }

    /// Forgets the last replay, and starts one of all launches or of those that edits affect.
    pub fn replay(&mut self, is_complete: bool) {
        let Some(open) = &mut self.capture else { return };
        open.replayed.clear();
        open.orders_given += 1;
        // The stage may still be reading the last replay's files.
        let new_scratch = || ScratchFolder::new().map(Arc::new);
        let scratch = open.order.take().map_or_else(new_scratch, |order| Ok(order.scratch));
        match scratch {
            Ok(scratch) => {
                let capture = open.located.capture.clone();
                open.order = Some(ReplayRequest { number: open.orders_given, capture, scratch, is_complete });
            }
            Err(error) => self.notices.post(Err(error)),
        }
        open.is_replaying = open.order.is_some();
        self.requests.push(Request::Replay);
    }

    pub fn stop_replay(&mut self) {
        if let Some(open) = &mut self.capture {
            open.is_replaying = false;
        }
        self.requests.push(Request::Replay);
    }

    pub fn replay_request(&self) -> Option<ReplayRequest> {
        self.capture.as_ref().filter(|open| open.is_replaying)?.order.clone()
    }

    pub fn take_replayed(&mut self, number: u64, result: Option<(usize, Replayed)>) {
        if let Some(open) = self.capture.as_mut().filter(|open| open.orders_given == number) {
            open.is_replaying &= result.is_some();
            open.replayed.extend(result);
        }
    }
}
