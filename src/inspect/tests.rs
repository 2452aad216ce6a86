//! The references against SciPy, and the kernels against the references at sizes and settings that the self-test leaves out.

use proptest::prelude::*;

use std::sync::Arc;

use super::{Against, Baseline};
use crate::catalogue;
use crate::chain::{Chain, Retained, Shown, Stage};
use crate::filters::verify::{against_reference, agree};
use crate::filters::{Expected, Visibility};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{Focus, FrameUniforms, StageInputs};
use crate::testing::{queue, seeded};

fn reference(filter: &str, input: &Image) -> Expected {
    catalogue::parse(filter).unwrap().reference(&StageInputs::still(input.clone())).unwrap()
}

fn apply(filter: &str, input: &Image) -> Image {
    let queue = queue();
    let mut compiled = catalogue::parse(filter).unwrap().compile(&queue, input.layout).unwrap();
    let inputs = StageInputs::still(queue.upload_image(input).unwrap());
    queue.download(&compiled.run(&queue, &inputs, Visibility::Output).unwrap().frame).unwrap()
}

/// From `scipy.ndimage` 1.17.1, at (0, 0), (4, 3) and (10, 8).
#[test]
fn the_references_equal_scipy() {
    let input = Image::from_fn(Layout::new(Size::new(11, 9), Channels::Gray, Sample::F32), |x, y, _| {
        ((x * 37 + y * 101 + x * y * 13) % 256) as f64 / 256.0
    });
    for (filter, expected) in [
        ("median:size=5", [0.1445312, 0.5664062, 0.6640625]),
        ("median:size=7,border=reflect", [0.3945312, 0.5117188, 0.5625000]),
        ("convolve:mask=[0.5 -0.25 1 0.125][0.25 0 -0.75 0.25],border=zero", [0.7119141, 1.2807617, -0.4697266]),
        ("separable:taps=[-0.25 1 0.5 -0.125],border=reflect", [0.5034180, 0.5403442, 1.0387573]),
        ("gaussian:sigma=1.3", [0.2191789, 0.5090446, 0.5700664]),
        ("box:radius=12,border=reflect", [0.4975187, 0.4885937, 0.4697187]),
        ("bspline:order=3,border=reflect", [-0.0679181, -0.2397170, 0.8320104]),
        ("zoom:order=3,scale=1.5,angle=20", [0.6426906, 0.5386500, 0.1603909]),
        ("zoom:order=1,scale=1.5,angle=20", [0.5914403, 0.5535579, 0.2175922]),
        ("sobel", [1.7460981, 0.8665890, 2.1971398]),
        ("sat", [0.0000000, 8.6640625, 48.3242188]),
    ] {
        let result = reference(filter, &input);
        let found = [(0, 0), (4, 3), (10, 8)].map(|(x, y)| result.get(x, y, 0));
        assert!(
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-6),
            "{filter}: {found:?}"
        );
    }
}

#[test]
fn one_wrong_pixel_fails_the_comparison() {
    let input = Image::noise(Layout::new(Size::new(37, 21), Channels::Rgb, Sample::U8), 1);
    let expected = reference("separable", &input);
    let mut result = apply("separable", &input);
    assert!(agree(&expected, &result, &[]).is_ok());
    result.bytes[4 * (20 * 37 + 36) + 1] += 2;
    assert!(agree(&expected, &result, &[]).unwrap_err().to_string().starts_with("channel 1 at 36, 20"));
}

#[test]
fn a_flat_frame_stays_flat() {
    let flat = Image::from_fn(Layout::new(Size::new(75, 41), Channels::Rgba, Sample::U8), |_, _, _| 128.0);
    for filter in [
        "convolve:mask=box,size=15",
        "separable:taps=box,size=15",
        "box:radius=7",
        "gaussian:sigma=300",
        "zoom:angle=33",
    ] {
        assert!(apply(filter, &flat) == flat, "{filter}");
    }
}

#[test]
fn the_recursive_gaussian_is_as_close_to_the_true_one_as_the_manual_says() {
    let corner = Image::from_fn(Layout::new(Size::new(201, 151), Channels::Gray, Sample::F32), |x, y, _| {
        f64::from(x > 100 && y > 75)
    });
    for (sigma, most) in [(1, 0.012), (2, 0.007), (10, 0.0065), (30, 0.0065)] {
        let recursive = apply(&format!("gaussian:sigma={sigma},variant=row-column"), &corner);
        let error = reference(&format!("gaussian:sigma={sigma},variant=direct"), &corner).worst(&recursive).error;
        assert!((most / 2.0..most).contains(&error), "sigma {sigma}: {error}");
    }
}

#[test]
fn tables_wrap_and_boxes_stay_exact_on_a_white_16_bit_frame() {
    let white = Image::from_fn(Layout::new(Size::new(301, 299), Channels::Gray, Sample::U16), |_, _, _| 65535.0);
    assert_eq!(apply("sat", &white).get(300, 298, 0), (301.0 * 299.0 * 65535.0) % 2f64.powi(32));
    assert!(apply("box:radius=400", &white) == white);
}

#[test]
fn the_sums_between_tiles_can_be_looked_at() {
    let queue = queue();
    let ones = Image::from_fn(Layout::new(Size::new(70, 150), Channels::Gray, Sample::U8), |_, _, _| 1.0);
    for (variant, rows) in [("overlapped", 32), ("waves", 64)] {
        let stages = [Stage::new(catalogue::parse(&format!("sat:variant={variant}")).unwrap())];
        let focus = Focus { view: Some("Column sums above each tile".to_owned()), ..Focus::default() };
        let retained = Retained { shown: Shown::Stage(stages[0].id), focus, ..Retained::default() };
        let inputs = StageInputs::still(queue.upload_image(&ones).unwrap());
        let outcome = Chain::default().run(&queue, &stages, inputs, &retained).unwrap();
        let sums = queue.download(&outcome.shown).unwrap();
        assert_eq!(
            (sums.layout.size, [0, 1, 2].map(|row| sums.get(0, row, 0))),
            (Size::new(128, 150usize.div_ceil(rows)), [0, rows, 2 * rows].map(|sum| sum as f64))
        );
    }
}

#[test]
fn smoothing_reaches_a_level_that_is_one_away_equals_its_reference_and_is_not_advanced_by_a_redraw() {
    let queue = queue();
    let builder = crate::testing::builder(Arc::new(|| ()));
    let mut baseline = Baseline::new(&builder);
    let mut chain = Chain::interactive(builder);
    let stages = [Stage::new(catalogue::parse("smooth:weight=0.1").unwrap())];
    let Stage { id, settings, .. } = &stages[0];
    let layout = Layout::new(Size::new(3, 2), Channels::Gray, Sample::U8);
    // With its programs in the cache, the chain needs no background build.
    settings.compile(&queue, layout).unwrap();
    let mut run = |level: f64, index: u64| {
        let frame = queue.upload_image(&Image::from_fn(layout, |_, _, _| level)).unwrap();
        let inputs = StageInputs::new(frame, FrameUniforms { index, ..FrameUniforms::default() });
        let retained = Retained { inputs_of: vec![*id], ..Retained::default() };
        let outcome = chain.run(&queue, &stages, inputs, &retained).unwrap();
        let reference =
            baseline.make(&queue, &Against::Reference, settings, outcome.inputs_of(*id).unwrap(), &Focus::default(), 0);
        let (_, difference) =
            reference.unwrap().unwrap().compare(&queue, &outcome.shown, None, &Default::default()).unwrap();
        assert_eq!(difference.pixels, 0, "frame {index}");
        queue.download(&outcome.shown).unwrap().get(2, 1, 0)
    };
    assert_eq!([run(0.0, 0), run(100.0, 1), run(100.0, 1), run(100.0, 2)], [0.0, 10.0, 10.0, 19.0]);
    assert_eq!((3..60).map(|index| run(20.0, index)).last(), Some(20.0));
}

/// Every variant is tried with each of these settings, so the list is kept to what needs few programs.
const SETTINGS: [&str; 8] = [
    "median:size=3",
    "convolve:mask=emboss",
    "separable:taps=random,size=9",
    "box:radius=40",
    "box:radius=2",
    "threshold:radius=9",
    "gaussian:sigma=20",
    "zoom:order=1,angle=50,scale=0.3",
];

proptest! {
    #![proptest_config(seeded(120))]
    #[test]
    fn every_variant_equals_its_reference_at_any_size_and_border(
        filter in prop::sample::select(&SETTINGS[..]),
        border in prop::sample::select(&["clamp", "reflect", "zero"][..]),
        width in prop_oneof![1..4usize, 30..35usize, 1..280usize],
        height in prop_oneof![1..4usize, 63..67usize, 1..100usize],
    ) {
        thread_local!(static QUEUE: crate::compute::Queue = queue());
        let settings = catalogue::parse(&format!("{filter},border={border}")).unwrap();
        let input = Image::noise(Layout::new(Size::new(width, height), Channels::Gray, Sample::F32), 1);
        for settings in settings.filter.distinct_variants().iter().filter_map(|variant| settings.with_variant(variant.name).ok()) {
            let verdict = QUEUE.with(|queue| against_reference(queue, &settings, &input));
            prop_assert!(verdict.is_ok(), "{}: {verdict:?}", settings.to_argument());
        }
    }
}

#[test]
fn float_tables_hold_any_magnitude_and_keep_infinities_in_their_place() {
    let layout = Layout::new(Size::new(97, 67), Channels::Rgb, Sample::F32);
    let noise = Image::noise(layout, 1);
    let scaled = |gain: f64| Image::from_fn(layout, |x, y, lane| gain * (1.0 + noise.get(x, y, lane)));
    let outliers = Image::from_fn(layout, |x, y, lane| match (x, y, lane) {
        (60, 40, 0) => f64::INFINITY,
        (70, 50, 0) => f64::NEG_INFINITY,
        (80, 30, 1) => f64::NAN,
        (50, 50, 2) => -3e38,
        (40, 30, _) => 1e6,
        _ => 1.0 + noise.get(x, y, lane),
    });
    for input in [scaled(1e6), scaled(1e30), scaled(1e-12), outliers] {
        for filter in ["sat", "box:radius=32", "box:radius=3", "box:radius=3,variant=overlapped"] {
            let (found, expected) = (apply(filter, &input), reference(filter, &input));
            for ((x, y), lane) in layout.size.positions().flat_map(|at| (0..3).map(move |lane| (at, lane))) {
                let (found, expected) = (found.get(x, y, lane), expected.get(x, y, lane));
                let agrees =
                    found == expected || (found.is_nan() && expected.is_nan()) || (found / expected - 1.0).abs() < 2e-5;
                assert!(agrees, "{filter} at {x}, {y}, {lane}: {found} for {expected}");
            }
        }
    }
    let small = Image::from_fn(layout, |x, y, lane| (255.0 * noise.get(x, y, lane)).round());
    let large = Image::from_fn(layout, |x, y, lane| small.get(x, y, lane) * 2f64.powi(30));
    assert!(apply("threshold:offset=0", &large) == apply("threshold:offset=0", &small));
}

#[test]
fn running_a_frame_again_does_not_age_a_track_and_a_seek_ends_it() {
    let queue = queue();
    let stages = [Stage::new(catalogue::parse("cascade:min=72,track=on,hold=1").unwrap())];
    let face = crate::scenes::astronaut();
    // A band over the eyes.
    let missed =
        Image::from_fn(face.layout, |x, y, lane| if (90..125).contains(&y) { 200.0 } else { face.get(x, y, lane) });
    let mut chain = Chain::interactive(crate::testing::builder(Arc::new(|| ())));
    let mut ids = |is_seek: bool, index: u64, image: &Image| loop {
        if is_seek {
            chain.note_seek(&stages);
        }
        let inputs =
            StageInputs::new(queue.upload_image(image).unwrap(), FrameUniforms { index, ..FrameUniforms::default() });
        let outcome = chain.run(&queue, &stages, inputs, &Retained::default()).unwrap();
        if !outcome.is_building() {
            let faces = outcome.into_objects().into_iter().filter(|object| object.rect.y < 100);
            break faces.map(|object| (object.id.unwrap().get(), object.was_detected())).collect::<Vec<_>>();
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    };
    assert_eq!(ids(false, 0, face), [(1, true)]);
    assert_eq!([ids(false, 1, &missed), ids(false, 1, &missed)], [[(1, false)]; 2]);
    assert!(matches!(ids(true, 2, face)[..], [(2.., true)]));
}
