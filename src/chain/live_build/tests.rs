use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;
use crate::catalogue;
use crate::error::{Error, KernelFailure};
use crate::filters::Visibility;
use crate::inspect::VariantTimer;
use crate::lang::Source;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::KernelText;

const LAYOUT: Layout = Layout::new(Size::new(5, 3), Channels::Gray, Sample::U8);

struct Fixture {
    inputs: StageInputs,
    builder: AsyncBuilder,
    wakes: Receiver<()>,
    queue: Queue,
}

impl Fixture {
    fn new(trial_run: TrialRun) -> Self {
        let queue = crate::testing::queue();
        let (sender, wakes) = mpsc::channel();
        let builder = AsyncBuilder::new(trial_run, Arc::new(move || sender.send(()).unwrap_or(())));
        let inputs = StageInputs::still(queue.upload_image(&Image::noise(LAYOUT, 1)).unwrap());
        Self { inputs, builder, wakes, queue }
    }

    fn build(&self) -> LiveBuild {
        LiveBuild::new(Builder::Background(self.builder.clone()))
    }

    fn wait(&self) {
        self.wakes.recv_timeout(Duration::from_secs(240)).expect("a background build ends with a wake-up");
    }

    fn settle(&self, build: &mut LiveBuild, settings: &Settings) -> Condition {
        loop {
            match build.update(&self.queue, settings, &self.inputs) {
                Condition::Building => self.wait(),
                condition => return condition,
            }
        }
    }

    /// The level that the last good build paints.
    fn level(&self, build: &mut LiveBuild) -> Option<f64> {
        let output = build.last_good()?.run(&self.queue, &self.inputs, Visibility::Output).unwrap();
        Some(self.queue.download(&output.frame).unwrap().get(0, 0, 0))
    }
}

fn own(text: &str) -> Settings {
    catalogue::of_text(KernelText::of_source(Source::assemble("k.cl".as_ref(), text, false).unwrap()))
        .unwrap()
        .settings()
}

fn painting(level: &str) -> Settings {
    own(&format!(
        "kernel void k(global const uchar *src, global uchar *dst, int width, int gain) {{
            dst[get_global_id(1) * width + get_global_id(0)] = {level}; }}"
    ))
}

fn refusal() -> Error {
    KernelFailure::Timeout { filter: "k.cl".to_owned(), limit: Duration::from_secs(1) }.into()
}

#[test]
fn the_last_good_build_runs_while_the_next_is_built_and_after_it_fails() {
    let fixture = Fixture::new(|_, _, _| Ok(Vec::new()));
    let mut build = fixture.build();
    assert_eq!(fixture.settle(&mut build, &painting("10")), Condition::Running);
    let broken = painting("nothing");
    assert_eq!(build.update(&fixture.queue, &broken, &fixture.inputs), Condition::Building);
    assert_eq!(fixture.level(&mut build), Some(10.0));
    assert!(matches!(fixture.settle(&mut build, &broken), Condition::Failed(Error::Compile(_))));
    assert_eq!(fixture.level(&mut build), Some(10.0));
    assert_eq!(fixture.settle(&mut build, &painting("20")), Condition::Running);
    assert_eq!(fixture.level(&mut build), Some(20.0));
}

#[test]
fn a_control_changes_at_once_and_with_no_further_trial() {
    static TRIALS: AtomicUsize = AtomicUsize::new(0);
    let fixture = Fixture::new(|_, _, _| {
        TRIALS.fetch_add(1, Ordering::Relaxed);
        Ok(Vec::new())
    });
    let mut build = fixture.build();
    let settings = painting("gain");
    fixture.settle(&mut build, &settings);
    assert_eq!(build.update(&fixture.queue, &settings.with("gain=7").unwrap(), &fixture.inputs), Condition::Running);
    assert_eq!(fixture.level(&mut build), Some(7.0));
    assert_eq!(TRIALS.load(Ordering::Relaxed), 1);
}

#[test]
fn a_program_in_the_cache_still_needs_its_trial_run() {
    let fixture = Fixture::new(|_, _, _| Err(refusal()));
    let settings = painting("30");
    settings.compile(&fixture.queue, LAYOUT).unwrap();
    let mut build = fixture.build();
    assert_eq!(fixture.settle(&mut build, &settings), Condition::Failed(refusal()));
    assert_eq!(fixture.level(&mut build), None);
}

#[test]
fn timing_the_variants_runs_none_that_the_sandbox_refuses() {
    let fixture = Fixture::new(|_, _, _| Err(refusal()));
    let copy = Source::built_in_copy("median_network.cl").unwrap();
    let settings = own(&format!("// @replaces median median_network.cl\n{copy}"));
    settings.with_variant("batcher").unwrap().compile(&fixture.queue, LAYOUT).unwrap();
    let mut timer = VariantTimer::new(&fixture.queue, &fixture.builder, settings, fixture.inputs.clone()).unwrap();
    while !timer.benchmark.finished {
        if !timer.advance(&fixture.queue) {
            fixture.wait();
        }
    }
    let results = timer.benchmark.results;
    assert!(results.contains(&("batcher".to_owned(), Err(refusal()))), "{results:?}");
    assert!(results.iter().all(|(_, seconds)| seconds.is_err()), "{results:?}");
}

#[test]
fn a_panic_in_the_background_fails_the_stage_and_does_not_block_the_exit() {
    let fixture = Fixture::new(|_, _, _| panic!("on purpose"));
    let condition = fixture.settle(&mut fixture.build(), &painting("40"));
    assert_eq!(condition, Condition::Failed(Error::internal("a background build panicked")));
    fixture.queue.context.wait_for_builds();
}
