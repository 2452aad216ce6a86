//! Compiles the editor's unsaved text in a sandbox, for its errors and warnings.

use super::analysis::AnalysisContext;
use super::{Checked, Update};
use crate::background::{Task, Wake};
use crate::catalogue;
use crate::chain::{Outcome, StageId};
use crate::editor::Version;
use crate::error::{Diagnostic, Result};
use crate::files::Unsaved;
use crate::filters::Settings;
use crate::media::Image;
use crate::pipeline::KernelText;
use crate::stage::StageInputs;
use crate::worker::{USUAL_LIMIT, Worker};

pub type Texts = Vec<(std::path::PathBuf, Version)>;

/// One check runs at a time, and only the newest waits.
#[derive(Default)]
pub struct CheckJob {
    pub waiting: Option<(StageId, Texts)>,
    sandbox: Option<Worker>,
    task: Option<Task<Worker>>,
}

impl CheckJob {
    /// The stage whose inputs are needed, if a check can start.
    pub fn next_stage(&mut self) -> Option<StageId> {
        if let Some(finished) = self.task.as_ref().and_then(Task::take_result) {
            (self.task, self.sandbox) = (None, finished.ok());
        }
        self.waiting.as_ref().filter(|_| self.task.is_none()).map(|(stage, _)| *stage)
    }

    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome, wake: &Wake) -> Result<()> {
        let Some((id, texts)) = self.waiting.take_if(|_| self.task.is_none()) else { return Ok(()) };
        let Some((settings, inputs)) = context.config.settings_of(id).zip(outcome.inputs_of(id)) else { return Ok(()) };
        let (settings, inputs, send) = (settings.clone(), inputs.download(context.queue)?, context.send.clone());
        let mut sandbox = self.sandbox.take().unwrap_or_else(|| Worker::new(context.queue.device(), USUAL_LIMIT));
        self.task = Some(Task::spawn("checking the text", wake.clone(), move || {
            let diagnostics = match compile(&mut sandbox, &settings, &inputs, &texts) {
                Ok(warnings) => warnings.iter().filter(|warning| warning.location.is_some()).cloned().collect(),
                Err(error) if error.diagnostics().is_empty() => vec![Diagnostic::without_location(error)],
                Err(error) => error.diagnostics(),
            };
            send(Update::Checked(Checked { texts, diagnostics }));
            Ok(sandbox)
        }));
        Ok(())
    }
}

fn compile(
    sandbox: &mut Worker,
    settings: &Settings,
    inputs: &StageInputs<Image>,
    texts: &Texts,
) -> Result<Vec<Diagnostic>> {
    let Some(path) = settings.filter.file() else { return Ok(Vec::new()) };
    let unsaved = Unsaved(texts.iter().map(|(path, version)| (path.clone(), version.text.to_string())).collect());
    let filter = catalogue::of_text(KernelText::load_with(path, settings.launch_keys().to_vec(), &unsaved)?)?;
    sandbox.compile(&settings.carried_to(filter), inputs)
}
