//! Instrumenting a sound kernel must neither change its pixels nor find fault with it.

use std::path::Path;
use std::time::Duration;

use super::session::{Arithmetic, Session};
use super::{DebugQuery, TraceTarget, Watch};
use crate::catalogue;
use crate::check::SiteKind;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::filters::Visibility;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{FrameUniforms, StageInputs};
use crate::testing::queue;

const LAYOUT: Layout = Layout::new(Size::new(37, 21), Channels::Rgba, Sample::U8);
const TIMEOUT: Timeout = Timeout { limit: Duration::from_secs(240), on_launch: &|_| () };

/// Compares the debugger's build of each kernel file in `folder` with the plain one, and gives their number.
fn compare_builds(folder: &str, uses_clang: bool, is_wanted: impl Fn(&str) -> bool) -> usize {
    let queue = queue();
    let paths =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "cl")) {
        let settings = catalogue::load(&path).unwrap().settings();
        let name = &settings.filter.name;
        if !settings.filter.is_kernel_file() || !is_wanted(name) {
            continue;
        }
        let uniforms = FrameUniforms { index: 3, time: 0.1, mouse: [9.0, 4.0] };
        let inputs = StageInputs::new(queue.upload_image(&Image::noise(LAYOUT, 1)).unwrap(), uniforms);
        let mut plain = settings.compile(&queue, LAYOUT).unwrap();
        let state = plain.run(&queue, &inputs, Visibility::Output).unwrap().kept;
        let inputs = inputs.with_kept(state);
        let expected = queue.download(&plain.run(&queue, &inputs, Visibility::Output).unwrap().frame).unwrap();

        let mut programs = if uses_clang { Programs::new(&queue) } else { Programs::without_clang(&queue, "none") };
        let query = DebugQuery {
            target: Some(TraceTarget::Pixel([5, 7])),
            watch: Some(Watch::Expression(0)),
            ..DebugQuery::default()
        };
        let session = Session::new(&mut programs, &settings, inputs, Arithmetic::Checked, TIMEOUT)
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let result = session.answer(&mut programs, &query, TIMEOUT).unwrap();
        assert!(queue.download(&session.output).unwrap() == expected, "{name} in the debugger");
        assert_eq!(result.report.findings, [], "{name}");
        assert_eq!(result.report.unchecked.is_empty(), uses_clang, "{name}: {:?}", result.report.unchecked);
        assert_eq!(result.execution().is_some_and(|execution| !execution.steps.is_empty()), uses_clang, "{name}");
        count += 1;
    }
    count
}

#[test]
fn the_examples_and_the_built_in_kernel_files_keep_their_pixels() {
    assert!(compare_builds("kernels/examples", true, |name| name != "planted_faults.cl") >= 5);
    assert!(compare_builds("kernels/filters", true, |name| ["gray.cl", "invert.cl", "sobel.cl"].contains(&name)) == 3);
    assert!(compare_builds("tests/data", true, |_| true) >= 1);
}

#[test]
fn every_released_form_of_kernel_keeps_its_pixels() {
    assert!(compare_builds("tests/data/v1/kernels", true, |_| true) >= 25);
}

#[test]
fn kernels_keep_their_pixels_without_clang() {
    assert!(compare_builds("tests/data/v1/kernels", false, |_| true) >= 25);
    assert_eq!(compare_builds("tests/data", false, |name| name == "awkward.cl"), 1);
}

/// Debugs and traces each filter, and gives the number of those that have a barrier.
fn debug_built_in(filters: &[&str]) -> usize {
    let queue = queue();
    let mut programs = Programs::new(&queue);
    let inputs = StageInputs::still(queue.upload_image(&Image::noise(LAYOUT, 1)).unwrap());
    let mut with_barriers = 0;
    for filter in filters {
        let settings = catalogue::parse(filter).unwrap();
        let plain = settings.compile(&queue, LAYOUT).unwrap().run(&queue, &inputs, Visibility::Output).unwrap();
        let session = Session::new(&mut programs, &settings, inputs.clone(), Arithmetic::Checked, TIMEOUT).unwrap();
        let query = DebugQuery { target: Some(TraceTarget::Item([0; 3])), ..DebugQuery::default() };
        let result = session.answer(&mut programs, &query, TIMEOUT).unwrap();
        let report = &result.report;
        assert_eq!([&report.findings, &report.warnings, &report.unchecked], [&[]; 3], "{filter}");
        assert!(queue.download(&session.output).unwrap() == queue.download(&plain.frame).unwrap(), "{filter}");
        let execution = result.execution().unwrap();
        assert!(!execution.steps.is_empty(), "{filter}");
        with_barriers += usize::from(execution.sites.all.iter().any(|site| site.kind == SiteKind::Barrier));
    }
    with_barriers
}

#[test]
fn built_in_filters_keep_their_pixels_raise_no_alarm_and_can_be_stepped_through() {
    assert!(debug_built_in(&["median:variant=histogram", "convolve:variant=local", "separable:variant=fused"]) >= 2);
}

#[test]
#[ignore = "takes several minutes"]
fn so_do_the_larger_built_in_filters() {
    let filters = [
        "median",
        "median:size=9,variant=radix",
        "gaussian:variant=overlap",
        "gaussian:variant=blocks",
        "box:variant=waves-fused",
        "sat:variant=overlapped",
        "box:variant=sliding",
        "separable:variant=matrix",
        "threshold:variant=bands",
    ];
    assert!(debug_built_in(&filters) >= 1);
}

#[test]
fn a_profile_counts_the_bytes_of_each_texel_that_is_read_or_written() {
    let (queue, folder) = (queue(), tempfile::tempdir().unwrap());
    let path = folder.path().join("k.cl");
    let text = "// @output float
        float4 fetch(read_only image2d_t image, int2 at) { return read_imagef(image, at); }
        kernel void k(read_only image2d_t src, write_only image2d_t dst) {
            int2 at = (int2)(get_global_id(0), get_global_id(1));
            float4 sum = 0;
            for (int i = 0; i <= at.y % 3; i++) sum += fetch(src, at);
            write_imagef(dst, at, sum);
        }";
    std::fs::write(&path, text).unwrap();
    let settings = catalogue::load(&path).unwrap().settings();
    let inputs = StageInputs::still(queue.upload_image(&Image::noise(LAYOUT, 1)).unwrap());
    let mut compiled = settings.compile(&queue, LAYOUT).unwrap();
    let profile = super::profile(&mut Programs::new(&queue), &settings, &mut compiled, &inputs, TIMEOUT).unwrap();
    // A pixel has two reads of 4 bytes on average, and one write of 16.
    assert_eq!(profile.passes[0].texel_bytes, (LAYOUT.size.area() * (2 * 4 + 16)) as f64);
}
