use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::catalogue;
use crate::chain::{Chain, Outcome, Retained, Stage};
use crate::lang::Source;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::KernelText;
use crate::stage::FrameUniforms;

const LAYOUT: Layout = Layout::new(Size::new(16, 8), Channels::Gray, Sample::U8);

/// The viewer's chain, on a picture whose every pixel is the frame's number.
struct Viewer {
    chain: Chain,
    stages: Vec<Stage>,
    wakes: Receiver<()>,
    queue: Queue,
}

impl Viewer {
    fn new(stages: impl IntoIterator<Item = Settings>) -> Self {
        let (sender, wakes) = mpsc::channel();
        let chain = Chain::interactive(crate::testing::builder(Arc::new(move || sender.send(()).unwrap_or(()))));
        Self { chain, stages: stages.into_iter().map(Stage::new).collect(), wakes, queue: crate::testing::queue() }
    }

    fn run(&mut self, index: u64) -> Outcome {
        let frame = self.queue.upload_image(&Image::from_fn(LAYOUT, |_, _, _| index as f64)).unwrap();
        let inputs = StageInputs::new(frame, FrameUniforms { index, ..FrameUniforms::default() });
        self.chain.run(&self.queue, &self.stages, inputs, &Retained::default()).unwrap()
    }

    /// Runs a frame until nothing is left to do for it in the background.
    fn settle(&mut self, index: u64) -> Outcome {
        loop {
            let outcome = self.run(index);
            if outcome.awaited.is_none() && outcome.stages.iter().all(|stage| !stage.is_busy) {
                return outcome;
            }
            self.wakes.recv_timeout(Duration::from_secs(240)).expect("background work ends with a wake-up");
        }
    }

    fn set(&mut self, keys: &str) {
        self.stages[0].settings = self.stages[0].settings.clone().with(keys).unwrap();
    }

    /// The first stage's condition, and the level that the chain paints.
    fn seen(&self, outcome: &Outcome) -> (Condition, f64) {
        (outcome.stages[0].condition.clone(), self.queue.download(&outcome.output).unwrap().get(0, 0, 0))
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        self.chain = Chain::default();
        self.queue.context.wait_for_builds();
    }
}

/// `body` is on line 3.
fn kernel(body: &str) -> Settings {
    let text = format!(
        "kernel void k(global const uchar *src, global const uchar *previous, global uchar *dst, int width, int frame, int gain) {{
        int i = get_global_id(1) * width + get_global_id(0);
        {body}
        }}"
    );
    let text = KernelText::of_source(Source::assemble("k.cl".as_ref(), &text, false).unwrap());
    catalogue::of_text(text).unwrap().settings().with("gain=0").unwrap()
}

#[test]
fn the_last_good_build_runs_while_the_next_is_built_and_after_it_fails() {
    let mut viewer = Viewer::new([kernel("dst[i] = 10;")]);
    let outcome = viewer.settle(0);
    assert_eq!(viewer.seen(&outcome), (Condition::Running, 10.0));
    viewer.stages[0].settings = kernel("dst[i] = nothing;");
    let outcome = viewer.run(0);
    assert_eq!(viewer.seen(&outcome).1, 10.0);
    let outcome = viewer.settle(0);
    assert!(matches!(viewer.seen(&outcome), (Condition::Failed(Error::Compile(_)), 10.0)));
    viewer.stages[0].settings = kernel("dst[i] = 20;");
    let outcome = viewer.settle(0);
    assert_eq!(viewer.seen(&outcome), (Condition::Running, 20.0));
}

#[test]
fn a_bad_store_stops_the_stage_at_its_frame_until_the_control_returns() {
    let mut viewer =
        Viewer::new([kernel("dst[i + 4096 * gain] = previous[i] + 10;"), catalogue::parse("invert").unwrap()]);
    let outcome = viewer.settle(0);
    assert_eq!(viewer.seen(&outcome), (Condition::Running, 245.0));
    assert!(outcome.stages[0].seconds().is_some(), "a worker has timed the plain build");
    viewer.set("gain=3");
    for index in [1, 2] {
        let outcome = viewer.run(index);
        let (condition, level) = viewer.seen(&outcome);
        assert_eq!((condition.stopped_at(), level), (Some(1), 255.0 - index as f64), "the stage passes its input on");
        let Condition::Failed(error) = condition else { unreachable!() };
        assert_eq!(error.diagnostics()[0].location.as_ref().unwrap().line, 3);
        let inputs = outcome.fault_inputs_of(viewer.stages[0].id).unwrap().download(&viewer.queue).unwrap();
        assert_eq!((inputs.frame.get(0, 0, 0), inputs.previous().unwrap().get(0, 0, 0)), (1.0, 10.0));
    }
    viewer.set("gain=0");
    let outcome = viewer.run(3);
    assert_eq!(viewer.seen(&outcome), (Condition::Running, 235.0), "it goes on at once, from its last valid state");
}

#[test]
fn a_frame_that_outruns_its_allowance_is_awaited_and_leaves_every_state_right() {
    let counting = "uint n = 0; for (volatile int j = 0; j < (frame == 2 && i == 0 ? 20000000 : 1); j++) n++;
        dst[i] = previous[i] + (n == 20000000 ? 50 : 1);";
    let mut viewer = Viewer::new([kernel(counting), kernel("dst[i] = previous[i] + src[i];")]);
    let mut levels = Vec::new();
    for index in 0..4 {
        assert_eq!(viewer.run(index).awaited.is_some(), index == 2);
        let outcome = viewer.settle(index);
        levels.push(viewer.seen(&outcome).1);
    }
    assert_eq!(levels, [1.0, 3.0, 55.0, 108.0]);
}

#[test]
fn a_bad_read_is_a_warning_with_its_first_frame_and_an_endless_loop_is_named() {
    let body = "int n = 0; while (frame == 3 && i == 5 && n >= 0) n &= 1; dst[i] = n + src[i + (frame ? frame : 0)];";
    let mut viewer = Viewer::new([kernel(body)]);
    let is_read = |warning: &&Diagnostic| crate::check::guards::is_bad_read(warning);
    assert_eq!(viewer.settle(0).stages[0].warnings.iter().find(is_read), None);
    for index in [1, 2] {
        let report = viewer.run(index).stages.remove(0);
        let reads: Vec<_> = report.warnings.iter().filter(is_read).map(Diagnostic::to_string).collect();
        assert!(
            matches!(&reads[..], [read] if read.starts_with("k.cl:3") && read.ends_with("in frame 1")),
            "{reads:?}"
        );
        assert_eq!(report.condition, Condition::Running);
    }
    let Condition::Failed(error) = viewer.settle(3).stages.remove(0).condition else { panic!("it runs") };
    let said = error.to_string();
    assert!(said.starts_with("k.cl:3") && said.contains("it hangs") && said.ends_with("in frame 3"), "{said}");
}
