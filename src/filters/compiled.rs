//! A filter that is ready for frames of one layout.

use std::collections::BTreeMap;
use std::time::Duration;

use super::AutoChoice;
use crate::compute::{Frame, Queue, seconds_per_call};
use crate::error::{Diagnostic, Result};
use crate::media::Rect;
use crate::stage::{Findings, Focus, Insight, PREVIOUS, StageInputs, StageOutput};

/// Who sees a run's result.
#[derive(Clone, Copy, PartialEq)]
pub enum Visibility<'a> {
    /// Nobody: the result is not shown, one, so a simulation need not paint it.
    Hidden,
    Output,
    /// The next stage, which is a user's kernel file.
    NextKernel,
    /// The user is looking into this stage.
    Focused(&'a Focus),
}

type Apply = dyn FnMut(&mut FrameContext, &Frame) -> Result<Frame> + Send;

pub struct CompiledFilter {
    /// The variant that was built, which is never `auto` if there are others.
    pub variant: String,
    /// The files of `kernels/` that it was made from.
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// Present if `auto` may time the variants.
    pub choice: Option<AutoChoice>,
    apply: Box<Apply>,
}

impl CompiledFilter {
    /// For a filter that needs nothing but the queue and the frame.
    pub fn plain(variant: &str, apply: impl Fn(&Queue, &Frame) -> Result<Frame> + Send + 'static) -> Self {
        Self::new(variant, move |context, input| apply(context.queue, input))
    }

    pub fn new(variant: &str, apply: impl FnMut(&mut FrameContext, &Frame) -> Result<Frame> + Send + 'static) -> Self {
        Self {
            variant: variant.to_owned(),
            files: Vec::new(),
            warnings: Vec::new(),
            choice: None,
            apply: Box::new(apply),
        }
    }

    /// Enqueues the filter's work.
    pub fn run(&mut self, queue: &Queue, inputs: &StageInputs, visibility: Visibility) -> Result<StageOutput> {
        let mut context = FrameContext {
            queue,
            inputs,
            visibility,
            region: None,
            kept: BTreeMap::new(),
            findings: Findings::default(),
            insight: Insight::default(),
            view: None,
            memory: None,
            beside: None,
        };
        let frame = (self.apply)(&mut context, &inputs.frame)?;
        let FrameContext { region, kept, findings, insight, view, memory, beside, .. } = context;
        Ok(StageOutput { frame, region, kept, findings, insight, view, memory, beside })
    }

    /// The time of one run, measured for about as long as `budget`.
    pub fn seconds_per_frame(&mut self, queue: &Queue, inputs: &StageInputs, budget: Duration) -> Result<f64> {
        seconds_per_call(queue, budget, || self.run(queue, inputs, Visibility::Hidden).map(drop))
    }
}

/// A filter's inputs for one frame, and the parts of its [`StageOutput`] that it fills in.
pub struct FrameContext<'a> {
    pub queue: &'a Queue,
    pub inputs: &'a StageInputs,
    pub visibility: Visibility<'a>,
    pub region: Option<Rect>,
    pub kept: BTreeMap<String, Frame>,
    pub findings: Findings,
    pub insight: Insight,
    pub(super) view: Option<Frame>,
    pub(super) memory: Option<Frame>,
    pub(super) beside: Option<Frame>,
}

impl<'a> FrameContext<'a> {
    pub fn focus(&self) -> Option<&'a Focus> {
        if let Visibility::Focused(focus) = self.visibility { Some(focus) } else { None }
    }

    /// Keeps a picture, which is [`StageInputs::previous`] on the next frame.
    pub fn keep_as_previous(&mut self, frame: &Frame) {
        self.kept.insert(PREVIOUS.to_owned(), frame.clone());
    }

    /// Lists an intermediate picture, and makes it only if it is being looked at.
    pub fn offer(&mut self, name: &'static str, make: impl FnOnce(&mut Self) -> Result<Frame>) -> Result<()> {
        self.insight.views.push(name.to_owned());
        if self.focus().is_some_and(|focus| focus.view.as_deref() == Some(name)) {
            self.view = Some(make(self)?);
        }
        Ok(())
    }

    /// Lists an intermediate picture that exists anyway.
    pub fn expose(&mut self, name: &'static str, frame: &Frame) -> Result<()> {
        self.offer(name, |_| Ok(frame.clone()))
    }
}
