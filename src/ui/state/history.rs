//! Going from a value to the work-item that wrote it, through launches, stages and frames, and back.

use super::State;
use super::past::KeptValue;
use super::stepping::{Arrival, Position};
use crate::chain::{StageId, stages_before};
use crate::check::Stretch;
use crate::check::flow::{Flow, NanOrigin};
use crate::check::trace::{Access, Address, Anchor};
use crate::debugger::{DebugQuery, DebugResult, Provenance, ResourceSample, Sample, TraceTarget, Visit};
use crate::engine::PastFrame;
use crate::files::short_name;
use crate::stage::Focus;

/// A stage, or a launch of the open capture, whose stage is made anew each time.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Stage(StageId),
    Launch(usize),
}

/// A place in the debugger to which the user can come back.
#[derive(Clone)]
pub struct Stop {
    /// Its kernel and line.
    pub words: String,
    subject: Subject,
    /// `None` for the frame that is shown.
    frame: Option<PastFrame>,
    query: DebugQuery,
    position: Option<Position>,
    /// `None` if the picture is yet to be chosen.
    focus: Option<Focus>,
}

#[derive(Default)]
pub struct History {
    /// The oldest comes first.
    pub trail: Vec<Stop>,
    /// Where the value that was last followed comes from, if no work-item wrote it.
    pub note: Option<String>,
    /// The frame on which the trail began, once it has left that.
    first_frame: Option<PastFrame>,
    /// Where to go once a capture's launch has been read.
    pending: Option<Stop>,
}

/// Shows a sample with its element marked, or else the output.
fn focus_on(sample: Option<&ResourceSample>) -> Focus {
    let Some(ResourceSample { resource, layer, byte }) = sample else { return Focus::default() };
    let mut focus = Focus { view: Some(resource.clone()), layer: *layer, ..Focus::default() };
    focus.show_byte(*byte);
    focus
}

impl Visit {
    fn query(&self) -> DebugQuery {
        DebugQuery {
            target: Some(TraceTarget::Item(self.global_id)),
            pass: Some(self.run.pass),
            iteration: self.run.iteration,
            stretch: Stretch { anchor: self.anchor, ..Stretch::default() },
            ..DebugQuery::default()
        }
    }
}

/// A NaN that the writer only passes on is followed further.
fn writer_query(sample: Sample) -> DebugQuery {
    DebugQuery { target: Some(TraceTarget::Writer(sample)), follows_nan: true, ..DebugQuery::default() }
}

impl State {
    pub fn subject_of(&self, id: StageId) -> Subject {
        self.capture
            .as_ref()
            .filter(|open| open.stage == id)
            .map_or(Subject::Stage(id), |open| Subject::Launch(open.located.number))
    }

    /// Goes to a stop, whose watches are those of the stage if that stays.
    fn go_to_stop(&mut self, stop: Stop) {
        let id = match stop.subject {
            Subject::Stage(id) => Some(id).filter(|id| self.setup.stage(*id).is_some()),
            Subject::Launch(number) => {
                self.capture.as_ref().filter(|open| open.located.number == number).map(|open| open.stage)
            }
        };
        let subject = stop.subject;
        if let Some(frame) = &stop.frame {
            self.return_to(frame);
        }
        self.transport.playing = false;
        self.inspection.history.pending = Some(stop);
        match (id, subject) {
            (Some(id), _) => self.debug(Some(id)),
            (None, Subject::Launch(number)) => self.choose_launch(number),
            (None, Subject::Stage(_)) => self.inspection.history = History::default(),
        }
    }

    pub(super) fn is_hopping(&self) -> bool {
        self.inspection.history.pending.is_some()
    }

    /// Called when debugging begins. The pixel and the pass stay for as long as the stage does.
    pub(super) fn resume_debugging(&mut self, id: StageId) {
        let inspection = &mut self.inspection;
        let pending = inspection.history.pending.take();
        let number = inspection.debug_query.number + 1;
        if inspection.stepping.stage.replace(id) != Some(id) {
            inspection.debug_query = DebugQuery::default();
            inspection.stepping = super::Stepping::of_stage(id);
            inspection.history.trail.retain(|_| pending.is_some());
            inspection.history.note = None;
        }
        inspection.debug_query.number = number;
        let Some(Stop { query, position, focus, .. }) = pending else { return };
        let expressions = std::mem::take(&mut inspection.debug_query.expressions);
        inspection.debug_query = DebugQuery { number, expressions, ..query };
        inspection.stepping.position = position;
        inspection.stepping.has_chosen_pass = false;
        inspection.stepping.arrival = Some(if focus.is_some() { Arrival::Line } else { Arrival::Writer });
        self.setup.view.focus = focus.unwrap_or_default();
        self.panels.selected = Some(id);
    }

    fn hop(&mut self, subject: Subject, query: DebugQuery) {
        // The picture stays until the writer is known.
        let focus = Some(self.setup.view.focus.clone())
            .filter(|_| self.inspection.debugged.is_some_and(|id| self.subject_of(id) == subject));
        self.go_to_stop(Stop { words: String::new(), subject, frame: None, query, position: None, focus: None });
        self.setup.view.focus = focus.unwrap_or_default();
    }

    /// Steps through a work-item of any stage or captured launch.
    pub fn visit(&mut self, subject: Subject, visit: &Visit) {
        self.inspection.history = History::default();
        self.hop(subject, visit.query());
    }

    /// What a stop's words begin with, where the trail can pass through several launches of a capture or several frames.
    fn moment(&self, subject: Subject) -> String {
        match (subject, self.present_frame()) {
            (Subject::Launch(number), _) => format!("launch {number}, "),
            (Subject::Stage(_), Some(frame)) => format!("frame {}, ", frame.index),
            (Subject::Stage(_), None) => String::new(),
        }
    }

    /// Adds the present place to the trail.
    fn leave(&mut self, result: &DebugResult) -> Option<Subject> {
        let subject = self.subject_of(self.inspection.debugged?);
        let (trace, traced) = result.report.trace.as_ref().zip(result.report.traced.as_ref())?;
        let (stepping, present) = (&self.inspection.stepping, &self.inspection.debug_query);
        let location = trace.execution.location(stepping.shown_step(&trace.execution)?);
        let (frame, moment) = (self.present_frame(), self.moment(subject));
        // Coming back must not follow the NaN again.
        let is_followed = !result.report.passed.is_empty() || result.report.elsewhere.is_some();
        let anchored = Visit { anchor: present.stretch.anchor.or(traced.anchor), ..traced.clone() };
        self.inspection.history.trail.push(Stop {
            words: format!("{moment}{}, {}:{}", trace.kernel, short_name(&location.file), location.line),
            subject,
            frame,
            query: if is_followed { anchored.query() } else { present.clone() },
            position: stepping.position,
            focus: Some(self.setup.view.focus.clone()),
        });
        self.inspection.history.note = None;
        Some(subject)
    }

    /// Goes back to the stop with this index, or else to the last.
    pub fn go_back(&mut self, to: Option<usize>) {
        let History { trail, note, .. } = &mut self.inspection.history;
        trail.truncate(to.map_or(trail.len(), |index| index + 1));
        *note = None;
        if let Some(stop) = trail.pop() {
            self.go_to_stop(stop);
        }
    }

    /// The marked element of the shown resource, or the marked pixel of the output.
    pub fn marked_sample(&self) -> Option<Sample> {
        let Focus { view, layer, memory, .. } = &self.setup.view.focus;
        match view.clone() {
            Some(resource) => {
                memory.marked_byte.map(|byte| Sample::Resource(ResourceSample { resource, layer: *layer, byte }))
            }
            None => self.inspection.pointer.marked.map(Sample::Output),
        }
    }

    /// Traces the writer of the marked sample. Returns false if there is none.
    pub fn trace_marked_element(&mut self) -> bool {
        let Some((sample, stage)) = self.marked_sample().zip(self.setup.shown_stage()) else { return false };
        let (subject, focus) = (self.subject_of(stage.id), self.setup.view.focus.clone());
        (self.inspection.history, self.inspection.pointer.marked) = (History::default(), None);
        self.hop(subject, writer_query(sample));
        self.setup.view.focus = focus;
        true
    }

    /// Traces the writer of a pixel of the picture.
    pub(super) fn trace_pixel(&mut self, pixel: [i32; 2]) {
        let shows_watch = self.inspection.debug_query.watch.is_some();
        let location = self.status.report.as_ref().and_then(|report| report.insight.location_of(pixel));
        if let Some(location) = location.filter(|_| !shows_watch && self.setup.view.focus.view.is_some()) {
            self.show_byte(location.byte);
            self.trace_marked_element();
        } else if self.inspection.stepping.has_chosen_pass || shows_watch {
            self.stay_in_launch();
            self.trace(TraceTarget::Pixel(pixel));
        } else {
            (self.inspection.history, self.inspection.debug_query.pass) = (History::default(), None);
            self.trace(TraceTarget::Writer(Sample::Output(pixel)));
            self.inspection.debug_query.follows_nan = true;
            self.inspection.stepping.arrival = Some(Arrival::Writer);
        }
    }

    /// Goes to the writer of what a load has read at `address`.
    pub fn follow_load(&mut self, result: &DebugResult, load: &Access, address: Option<Address>) {
        let query = match (&load.writer, address, &result.report.traced) {
            (Some(write), _, Some(traced)) => {
                let visit =
                    Visit { global_id: write.global_id, anchor: Some(Anchor::Write(write.number)), ..traced.clone() };
                DebugQuery { follows_nan: true, ..visit.query() }
            }
            (None, Some(Address::Memory { index, byte }), _) => {
                writer_query(Sample::Before { launch: result.report.traced_launch, memory: index, byte })
            }
            _ => return self.inspection.history.note = Some(format!("No work-item has written `{}`.", load.name)),
        };
        if let Some(subject) = self.leave(result) {
            self.hop(subject, query);
        }
    }

    /// Goes to where the NaN or the infinity of the event with this order was first made.
    pub fn follow_nan(&mut self, result: &DebugResult, order: usize) {
        let Some((execution, traced)) = result.execution().zip(result.report.traced.as_ref()) else { return };
        let flow = Flow::new(execution);
        let origin = flow.find(order).and_then(|datum| flow.origin_of_nan(datum));
        if let Some(NanOrigin::Read(load, address)) = origin {
            return self.follow_load(result, load, address);
        }
        if let Some(subject) = self.leave(result) {
            let visit = Visit { anchor: Some(Anchor::Event(order)), ..traced.clone() };
            self.hop(subject, DebugQuery { follows_nan: true, ..visit.query() });
        }
    }

    /// Takes the answer to a search for a writer. Returns false if that leads on, or back.
    pub(super) fn arrive_at_writer(&mut self, result: &DebugResult) -> bool {
        let Some(id) = self.inspection.debugged else { return false };
        let (report, subject) = (&result.report, self.subject_of(id));
        // The answer may be for a frame that has since passed, and the trail must go on from the one that is shown.
        if self.transport.playing && matches!(report.elsewhere, Some(Provenance::FrameBefore(..))) {
            self.hop(subject, result.query.clone());
            return false;
        }
        let (frame, moment) = (self.present_frame(), self.moment(subject));
        self.inspection.history.trail.extend(report.passed.iter().map(|(visit, words)| Stop {
            words: format!("{moment}{words}"),
            subject,
            frame: frame.clone(),
            query: visit.query(),
            position: None,
            focus: Some(focus_on(visit.written.as_ref())),
        }));
        let is_within_launch = report.passed.is_empty() && !matches!(result.query.target, Some(TraceTarget::Writer(_)));
        let is_shown = |sample: &ResourceSample| matches!(&result.query.target, Some(TraceTarget::Writer(Sample::Resource(clicked))) if clicked.resource == sample.resource && self.setup.view.focus.view.as_ref() == Some(&sample.resource));
        if let Some(traced) =
            report.traced.as_ref().filter(|traced| !is_within_launch && !traced.written.as_ref().is_some_and(is_shown))
        {
            self.setup.view.focus = focus_on(traced.written.as_ref());
        }
        if report.nan_note.is_some() {
            self.inspection.stepping.position = None;
            self.transport.playing = false;
        }
        let before = stages_before(&self.setup.stages, id).next_back();
        let next = match (&report.elsewhere, before) {
            (None, _) => return true,
            (Some(Provenance::Input(pixel)), Some(stage)) => Ok((self.subject_of(stage.id), Sample::Output(*pixel))),
            (Some(Provenance::Captured(number, sample)), _) => {
                Ok((Subject::Launch(*number), Sample::Resource(sample.clone())))
            }
            (Some(Provenance::FrameBefore(sample, kind)), _) => match self.kept_value(id, sample, *kind) {
                Ok(kept) => {
                    self.follow_kept_value(result, subject, kept);
                    return false;
                }
                Err(words) => Err(words),
            },
            (Some(Provenance::Input([x, y])), None) => Err(format!("pixel {x}, {y} of the source")),
            (Some(Provenance::Given(words)), _) => Err(words.clone()),
            (Some(Provenance::Written(_)), _) => return true,
        };
        match next {
            Ok((subject, sample)) => {
                self.leave(result);
                self.hop(subject, writer_query(sample));
                false
            }
            Err(words) => {
                if report.trace.is_none() {
                    self.give_up();
                }
                self.inspection.history.note = Some(format!("That value comes from {words}."));
                report.trace.is_some()
            }
        }
    }

    fn follow_kept_value(&mut self, result: &DebugResult, subject: Subject, kept: KeptValue) {
        let present = self.present_frame();
        self.leave(result);
        let history = &mut self.inspection.history;
        (history.first_frame, history.note) = (history.first_frame.take().or(present), kept.note);
        self.return_to(&kept.frame);
        self.hop(subject, writer_query(kept.sample));
    }

    /// Returns to where a search began that has found no work-item.
    fn give_up(&mut self) {
        if !self.inspection.history.trail.is_empty() {
            self.go_back(None);
        } else if let Some(frame) = self.inspection.history.first_frame.take() {
            self.return_to(&frame);
            self.inspection.debug_query.target = None;
        }
    }
}
