//! The detector against OpenCV's recorded results, and on models and frames at the edge of what is allowed.

use std::fmt::Write;
use std::sync::Arc;

use super::model::Model;
use super::{HEAT_MAP, VARIANTS, library, xml, xray};
use crate::catalogue;
use crate::chain::{Chain, Outcome, Retained, Shown, Stage};
use crate::compute::{Queue, choose_device};
use crate::detect::warp::{Strip, Viewpoint};
use crate::filters::verify::against_reference;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::params::{FileParam, Params, Value};
use crate::scenes::astronaut;
use crate::stage::{Focus, StageInputs, Tone};
use crate::testing::{damaged, queue, seeded};

const NEW_FORMAT: &str = r#"<?xml version="1.0"?>
<opencv_storage><cascade><stageType>BOOST</stageType><featureType>HAAR</featureType><height>8</height><width>10</width>
<stages><_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 1 0 0.25 -1 -2 1 -0.125</internalNodes><leafValues>-1 0.5 2</leafValues></_>
<_><internalNodes>0 -1 1 0.5</internalNodes><leafValues>0.25 -0.75</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rects><_>0 0 8 6 -1.</_><_>0 3 8 3 2.</_></rects></_>
<_><rects><_>5 1 4 2 -1.</_><_>5 1 2 2 2.</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>"#;

const OLD_FORMAT: &str = r#"<?xml version="1.0"?>
<opencv_storage><old type_id="opencv-haar-classifier"><size>10 8</size><stages><_><trees><_>
<_><feature><rects><_>0 0 8 6 -1.</_><_>0 3 8 3 2.</_></rects><tilted>0</tilted></feature>
<threshold>0.25</threshold><left_val>-1</left_val><right_node>1</right_node></_>
<_><feature><rects><_>5 1 4 2 -1.</_><_>5 1 2 2 2.</_></rects><tilted>1</tilted></feature>
<threshold>-0.125</threshold><left_val>0.5</left_val><right_val>2</right_val></_></_>
<_><_><feature><rects><_>5 1 4 2 -1.</_><_>5 1 2 2 2.</_></rects><tilted>1</tilted></feature>
<threshold>0.5</threshold><left_val>0.25</left_val><right_val>-0.75</right_val></_></_></trees>
<stage_threshold>-0.5</stage_threshold><parent>-1</parent><next>-1</next></_></stages></old></opencv_storage>"#;

fn run(queue: &Queue, filters: &[&str], image: &Image, focus: Focus) -> Outcome {
    let stages: Vec<Stage> = filters.iter().map(|filter| Stage::new(catalogue::parse(filter).unwrap())).collect();
    let retained = Retained { shown: Shown::Stage(stages[0].id), focus, ..Retained::default() };
    Chain::default()
        .run(queue, &stages, StageInputs::still(queue.upload_image(image).unwrap()), &retained)
        .unwrap()
        .succeeded()
        .unwrap()
}

fn found(queue: &Queue, filters: &[&str], image: &Image) -> Vec<[i64; 5]> {
    let objects = run(queue, filters, image, Focus::default()).into_objects();
    objects
        .iter()
        .map(|object| {
            [object.rect.x, object.rect.y, object.rect.w, object.rect.h, object.score.value() as i32].map(i64::from)
        })
        .collect()
}

fn noise(width: usize, height: usize) -> Image {
    Image::noise(Layout::new(Size::new(width, height), Channels::Gray, Sample::U8), 3)
}

fn model_file(text: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.xml");
    std::fs::write(&path, text).unwrap();
    (folder, format!("cascade:model={}", path.display()))
}

fn check_against_opencv(queue: &Queue, variant: &str, wanted: impl Fn(&str) -> bool) -> usize {
    let rows = include_str!("../../../tests/data/astronaut-detections.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let check = |row: &serde_json::Value| {
        for (neighbours, key, fields) in [(0, "raw", 4), (3, "grouped", 5)] {
            let filter = format!(
                "cascade:variant={variant},model={},scale={},min={},neighbors={neighbours}",
                row["model"].as_str().unwrap(),
                row["scale"],
                row["min"]
            );
            let found: Vec<Vec<i64>> =
                found(queue, &[&filter], astronaut()).iter().map(|object| object[..fields].to_vec()).collect();
            assert_eq!(serde_json::json!(found), row[key], "{filter}");
        }
    };
    rows.filter(|row| wanted(row["model"].as_str().unwrap())).inspect(check).count()
}

#[test]
fn every_stock_model_finds_what_opencv_finds() {
    assert_eq!(check_against_opencv(&queue(), "auto", |_| true), 26);
}

#[test]
fn the_gpu_variant_finds_the_same_without_fp64() {
    let mut device = choose_device(None).unwrap();
    device.fp64 = false;
    assert_eq!(
        check_against_opencv(&Queue::on(device).unwrap(), "tiled", |model| model.contains("frontalface")
            || model.contains("smile")),
        11
    );
}

#[test]
fn both_formats_give_the_same_model() {
    let [new, old] = [NEW_FORMAT, OLD_FORMAT].map(|text| format!("{:?}", xml::parse(text).unwrap()));
    assert_eq!(new, old);
}

#[test]
fn faults_are_named_with_their_line() {
    for (from, to, cause) in [
        ("HAAR", "HOG", "line 2: HOG features are not supported"),
        ("0 3 8 3 2.", "0 3 11 3 2.", "line 7: the feature `0 3 11 3 2.` leaves the 10x8 window"),
        ("0 -1 1 0.5", "0 -1 7 0.5", "line 5: there is no feature 7"),
        ("0.25 -0.75", "0.25", "line 5: 1 nodes need 2 leaves"),
        ("-0.5<", "half<", "line 3: `half` is not a number"),
        ("</cascade></opencv_storage>", "", "the file is cut off"),
        ("<stages>", &"<a>".repeat(70), "64"),
    ] {
        let error = xml::parse(&NEW_FORMAT.replace(from, to)).map(drop).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_frame_of_the_windows_size_has_one_position_and_a_smaller_one_has_none() {
    let queue = queue();
    let (_folder, filter) = model_file(&NEW_FORMAT.replace("-0.5<", "-9<"));
    for (variant, _) in VARIANTS {
        let filter = format!("{filter},neighbors=0,variant={variant}");
        assert_eq!(found(&queue, &[&filter], &noise(10, 8)), [[0, 0, 10, 8, 1]], "{variant}");
        assert!(
            [noise(9, 8), noise(10, 7), noise(1, 1)].iter().all(|frame| found(&queue, &[&filter], frame).is_empty()),
            "{variant}"
        );
    }
}

#[test]
fn no_window_is_dropped_when_all_pass() {
    let queue = queue();
    let (_folder, filter) = model_file(&NEW_FORMAT.replace("-0.5<", "-9<"));
    let frame = noise(401, 303);
    for filter in ["auto", "tiled"].map(|variant| format!("{filter},neighbors=0,variant={variant}")) {
        assert!(found(&queue, &[&filter], &frame).len() > 100_000);
        against_reference(&queue, &catalogue::parse(&filter).unwrap(), &frame).unwrap();
    }
}

#[test]
fn leaves_that_span_many_magnitudes_are_added_in_order() {
    let mut trees = String::from("<weakClassifiers>");
    for leaf in ["1e20", "1", "-1e20"] {
        write!(trees, "<_><internalNodes>0 -1 0 0</internalNodes><leafValues>{leaf} {leaf}</leafValues></_>").unwrap();
    }
    let (_folder, filter) = model_file(&NEW_FORMAT.replace("<weakClassifiers>", &trees));
    let queue = queue();
    let filter = format!("{filter},neighbors=0,variant=tiled");
    assert!(!found(&queue, &[&filter], &noise(57, 43)).is_empty());
    against_reference(&queue, &catalogue::parse(&filter).unwrap(), &noise(57, 43)).unwrap();
}

#[test]
fn no_result_depends_on_an_earlier_frame() {
    let queue = queue();
    let mut chain = Chain::default();
    let stages = [Stage::new(catalogue::parse("cascade:stages=6,neighbors=0,min=60").unwrap())];
    let frames = [astronaut().clone(), Image::noise(astronaut().layout, 1), noise(99, 70), astronaut().clone()];
    let [first, .., last] = frames.map(|frame| {
        chain
            .run(&queue, &stages, StageInputs::still(queue.upload_image(&frame).unwrap()), &Retained::default())
            .unwrap()
            .into_objects()
    });
    assert!(first.len() > 50 && first == last);
}

#[test]
fn eyes_are_found_inside_the_face() {
    let all = found(&queue(), &["cascade", "cascade:model=eye,inside=on"], astronaut());
    let [x, y, side, ..] = all[0];
    let eyes = &all[1..];
    assert_eq!(([x, y, side], eyes.len()), ([177, 66, 95], 2));
    assert!(
        eyes.iter().all(|eye| eye[0] >= x
            && eye[0] + eye[2] <= x + side
            && eye[1] >= y
            && eye[1] + eye[3] <= y + 2 * side / 3),
        "{eyes:?}"
    );
}

#[test]
fn hiding_finds_a_tilted_face_and_nothing_else_as_its_reference_does() {
    let queue = queue();
    let gray = super::reference::to_gray(astronaut());
    for (degrees, is_mirrored) in [(0.0, false), (35.0, false), (-35.0, false), (30.0, true)] {
        let view = Viewpoint { centre: [224.0, 113.0], step: 1.5, degrees, is_mirrored };
        let picture = Strip { tile: Size::new(151, 127), views: vec![view] }.reference(&gray);
        assert_eq!(found(&queue, &["cascade:min=40"], &picture).len(), usize::from(degrees == 0.0));
        let [[x, y, w, h, _]] = found(&queue, &["cascade:min=40,hide=blur"], &picture)[..] else { panic!("{degrees}") };
        assert!((x + w / 2 - 75).abs() < 8 && (y + h / 2 - 63).abs() < 8 && (55..75).contains(&w), "{degrees}");
        against_reference(&queue, &catalogue::parse("cascade:min=40,hide=blur").unwrap(), &picture).unwrap();
    }
}

#[test]
fn a_stage_that_is_to_hide_gives_black_until_it_does() {
    let queue = queue();
    let mut chain = Chain::interactive(crate::testing::builder(Arc::new(|| ())));
    let mut stages = [Stage::new(catalogue::parse("cascade:min=80").unwrap())];
    let eye = |stages: &[Stage], chain: &mut Chain| {
        let inputs = StageInputs::still(queue.upload_image(astronaut()).unwrap());
        let outcome = chain.run(&queue, stages, inputs, &Retained::default()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(10));
        (outcome.is_building(), queue.download(&outcome.output).unwrap().get(203, 101, 0))
    };
    let bare = astronaut().get(203, 101, 0);
    while eye(&stages, &mut chain) != (false, bare) {}

    // The last build that worked does not hide.
    stages[0].settings.set("hide", Value::Name("pixelate".to_owned()));
    stages[0].settings.set("model", Value::Path("missing.xml".into()));
    assert_eq!(eye(&stages, &mut chain), (false, 0.0));
    stages[0].settings.reset("model");
    assert_eq!(eye(&stages, &mut chain), (true, 0.0));
    let hidden = std::iter::repeat_with(|| eye(&stages, &mut chain)).find(|seen| *seen != (true, 0.0)).unwrap();
    assert!(!hidden.0 && hidden.1 > 0.0 && hidden.1 != bare, "{hidden:?}, {bare}");
}

#[test]
fn the_x_ray_shows_what_the_reference_decides() {
    let queue = queue();
    let model = library::load(&FileParam::Named("frontalface_default".into())).unwrap();
    let look = |layer, point| {
        run(
            &queue,
            &["cascade:scale=2"],
            astronaut(),
            Focus { view: Some(HEAT_MAP.to_owned()), layer, point, ..Focus::default() },
        )
    };
    let outcome = look(3, None);
    let level = &super::search(&Params::read(catalogue::parse("cascade:scale=2").unwrap().values()).unwrap())
        .levels(Size::new(512, 512), model.window)[2];
    let gray = super::reference::to_gray(astronaut());
    let stages = model.stages.len();
    let tables = super::reference::Integrals::new(&gray, level.size, level.size.into());
    let outcome_of = |x: usize, y: usize| match tables
        .window(x * level.step, y * level.step)
        .classify(&model, super::model::least_spread(Model::inner(&model)))
    {
        super::reference::Verdict::Flat => 0,
        super::reference::Verdict::Failed { stage, .. } => stage + 1,
        super::reference::Verdict::Passed => stages + 1,
    };
    let heat = queue.download(&outcome.shown).unwrap();
    let palette = xray::palette(stages);
    let mut survivors = vec![0.0; stages + 1];
    for (column, row) in level.grid.positions() {
        let reached = outcome_of(column, row);
        let rect = level.rect(column, row);
        for count in survivors[..reached].iter_mut() {
            *count += 1.0;
        }
        let x = (rect.x + rect.w / 2) as usize;
        let y = (rect.y + rect.h / 2) as usize;
        let colour = palette[reached].map(f64::from);
        let expected = |lane: usize| gray.get(x, y, 0) * (1.0 - colour[3]) + colour[lane] * colour[3];
        assert!((0..3).all(|lane| (heat.get(x, y, lane) - expected(lane)).abs() < 0.6), "at {x}, {y}");
    }
    assert_eq!(outcome.insight.chart.unwrap().points.iter().map(|point| point[1]).collect::<Vec<_>>(), survivors);

    assert!(look(0, Some([225, 115])).insight.notes[1].contains("passes every stage"));
    let missed = look(0, Some([300, 400])).insight;
    let stage: usize =
        missed.notes[1].split("is rejected at stage ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert_eq!(missed.marks.len(), 1 + model.stages[stage - 1].trees.len());
    assert!(missed.marks.iter().any(|mark| mark.tone == Tone::Bad));
    assert_eq!(run(&queue, &["cascade:scale=2"], astronaut(), Focus::default()).insight.chart, None);
}

proptest::proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn a_damaged_model_that_parses_can_be_run(bytes in proptest::prop_oneof![damaged(NEW_FORMAT.as_bytes()), damaged(OLD_FORMAT.as_bytes())]) {
        match xml::parse(&String::from_utf8_lossy(&bytes)) {
            Ok(model) => {
                let search = super::Search { factor: 2.0, min: 0, max: 0, classic_step: None };
                assert!(super::reference::scan(&noise(21, 17), &model, &search).len() < 100);
                let totals = super::tables::Totals::choose(&model, false);
                assert_eq!(super::tables::nodes(&model, totals, 64, 0).len(), model.nodes().count());
            }
            Err(cause) => assert!(cause.starts_with("line "), "{cause}"),
        }
    }
}
