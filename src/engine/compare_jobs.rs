//! The jobs that need both sides of a comparison: the sweep of controls, and the table of costs.

use super::Update;
use super::analysis::AnalysisContext;
use super::jobs::submit;
use crate::background::{Task, catch_panic};
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::control_sweep::{ControlSweep, SweepRequest, sweep_controls};
use crate::inspect::costs::measure_costs;
use crate::inspect::metrics::measure;
use crate::stage::StageInputs;
use crate::worker::Purpose;

/// Each waits for the next frame that is compared. Dropping a task cancels it.
#[derive(Default)]
pub struct CompareJobs {
    waiting_sweep: Option<(u64, SweepRequest)>,
    sweep: Option<Task<()>>,
    waiting_costs: Option<u64>,
    costs: Option<Task<()>>,
}

impl CompareJobs {
    pub fn request_sweep(&mut self, request: Option<(u64, SweepRequest)>) {
        (self.waiting_sweep, self.sweep) = (request, None);
    }

    pub fn request_costs(&mut self, number: Option<u64>) {
        (self.waiting_costs, self.costs) = (number, None);
    }

    /// Starts a sweep that is waiting, against the picture that the other side has now.
    pub fn start_sweep(
        &mut self,
        context: AnalysisContext,
        settings: &Settings,
        inputs: &StageInputs,
        reference: &Frame,
    ) {
        let Some((number, request)) = self.waiting_sweep.take() else { return };
        let downloaded =
            inputs.download(context.queue).and_then(|inputs| Ok((inputs, context.queue.download(reference)?)));
        let (settings, focus, device) = (settings.clone(), context.config.focus.clone(), context.queue.context.clone());
        self.sweep = Some(submit(context, Purpose::Sweeping, move |worker, reply| {
            let report = |sweep: Result<ControlSweep>| reply(Update::Sweep(number, sweep.map(Box::new)));
            report(catch_panic("the sweep", || {
                let ((inputs, reference), queue) = (downloaded?, Queue::new(&device)?);
                let reference = queue.upload_image(&reference)?;
                let score = |settings: &Settings| {
                    let picture = queue.upload_image(&worker.picture(settings, &inputs, &focus)?)?;
                    Ok(measure(&queue, &picture, &reference, &request.options)?.0)
                };
                sweep_controls(score, &settings, &request, |so_far| report(Ok(so_far.clone())))
            }));
        }));
    }

    /// Starts to measure the costs, if that is waiting.
    pub fn start_costs(
        &mut self,
        context: AnalysisContext,
        sides: impl FnOnce() -> Result<[(Settings, StageInputs); 2]>,
    ) -> Result<()> {
        let Some(number) = self.waiting_costs.take() else { return Ok(()) };
        let [left, right] =
            sides()?.map(|(settings, inputs)| inputs.download(context.queue).map(|inputs| (settings, inputs)));
        let sides = [left?, right?];
        self.costs = Some(submit(context, Purpose::Costs, move |worker, reply| {
            measure_costs(worker, &sides, |costs| reply(Update::Costs(number, Box::new(costs.clone()))));
        }));
        Ok(())
    }
}
