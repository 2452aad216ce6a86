use super::levels::fitted_range;
use super::*;
use crate::lang::{Member, Numeric, Type};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::random::Random;

/// The size of the frame that the memory is used with.
const FRAME: Size = Size::new(13, 7);
const AREA: usize = 13 * 7;

/// 15 bytes with no padding, so that no member is aligned.
fn packed_struct() -> Type {
    let member = |(name, offset, numeric, count): (&str, usize, &str, usize)| Member {
        name: name.to_owned(),
        offset,
        numeric: Numeric::named(numeric).unwrap(),
        count,
    };
    Type::measured("Match", 15, [("flag", 0, "uchar", 1), ("score", 1, "double", 1), ("at", 9, "short", 3)].map(member))
}

fn list(element: &str, count: usize) -> DeclaredMemory {
    let element = if element == "Match" { packed_struct() } else { Type::named(element) };
    DeclaredMemory {
        likely_sizes: vec![FRAME],
        ..DeclaredMemory::data("m", &element, count * element.bytes().unwrap())
    }
}

fn shaped(element: &str, extent: [usize; 3]) -> DeclaredMemory {
    DeclaredMemory { extent: Some(extent), ..list(element, extent.iter().product()) }
}

fn padded() -> DeclaredMemory {
    DeclaredMemory { extent: Some([13, 7, 1]), pad: 2, ..list("short", 17 * 11) }
}

fn planar() -> DeclaredMemory {
    let columns = Column::of_channels(Numeric::BYTE, 3, |lane| lane * AREA);
    DeclaredMemory { columns, bytes: 3 * AREA, channels: Some(Channels::Rgb), ..shaped("uchar", [13, 7, 1]) }
}

/// `interpretation` is written as in a preset.
fn focus(interpretation: &str, axis: Axis) -> MemoryFocus {
    let interpretations = [("m".to_owned(), toml::from_str(&interpretation.replace(", ", "\n")).unwrap())].into();
    MemoryFocus { interpretations, axis, position: Some([4, 5, 3]), ..MemoryFocus::default() }
}

/// Memory, how it is viewed, what the label then says, and the byte of pixel 2, 1.
fn cases() -> Vec<(DeclaredMemory, &'static str, Axis, &'static str, usize)> {
    use Axis::{X, Y, Z};
    let innermost = "slice z = 3; 13 × 7 × 9 uchar; depth innermost";
    vec![
        (list("float", AREA), "", X, "13 × 7 float", 4 * 15),
        (list("uint", 50), "", Z, "50 × uint; in rows of 8", 4 * 10),
        (list("uint", 50), "width = 11", Z, "11 × 5 uint", 4 * 13),
        (list("float", AREA), "type = 'int'", Z, "13 × 7 int; declared float", 4 * 15),
        (shaped("float", [13, 7, 1]), "type = 'half'", Z, "26 × 7 half; declared float", 2 * 28),
        (list("ushort", 9 * AREA), "", Z, "slice z = 3; 13 × 7 × 9 ushort", 2 * (3 * AREA + 15)),
        (list("char", 9 * AREA), "", Y, "slice y = 5 (x across, z down); 13 × 7 × 9 char", AREA + 5 * 13 + 2),
        (list("long", 9 * AREA), "", X, "slice x = 4 (z across, y down); 13 × 7 × 9 long", 8 * (2 * AREA + 13 + 4)),
        (list("uchar", 9 * AREA), "depth_innermost = true", Z, innermost, 15 * 9 + 3),
        (shaped("uchar", [9, 13, 7]), "", Z, innermost, 15 * 9 + 3),
        (shaped("uchar", [9 * 13, 7, 1]), "", Z, innermost, 15 * 9 + 3),
        (shaped("ulong", [13, 7 * 9, 1]), "", Z, "slice z = 3; 13 × 7 × 9 ulong", 8 * (3 * AREA + 15)),
        (list("uchar", 1000), "width = 10, height = 6", Z, "slice z = 3; 10 × 6 × 16 uchar", 180 + 12),
        (list("uchar", 1000), "width = 10, depth = 7", Z, "slice z = 3; 10 × 14 × 7 uchar", 420 + 12),
        (list("float3", AREA), "", Z, "13 × 7 float3", 16 * 15),
        (list("uint2", AREA), "", Z, "13 × 7 uint2", 8 * 15),
        (list("ushort4", AREA), "member = 'w'", Z, "member w; 13 × 7 ushort4", 8 * 15 + 6),
        (list("Match", AREA), "", Z, "member flag; 13 × 7 Match", 15 * 15),
        (list("Match", AREA), "member = 'score'", Z, "member score; 13 × 7 Match", 15 * 15 + 1),
        (list("Match", AREA), "member = 'at[2]'", Z, "member at[2]; 13 × 7 Match", 15 * 15 + 13),
        (padded(), "", Z, "13 × 7 short", 2 * (3 * 17 + 4)),
        (planar(), "", Z, "13 × 7 uchar", 15),
        (planar(), "member = 'b'", Z, "member b; 13 × 7 uchar", 2 * AREA + 15),
        (
            shaped("uchar", [15, AREA, 1]).pointed_to_as([&packed_struct()].into_iter(), true),
            "type = 'Match'",
            Z,
            "member flag; 13 × 7 Match; declared uchar",
            15 * 15,
        ),
        (
            list("uchar", 15 * AREA).pointed_to_as([&packed_struct()].into_iter(), true),
            "",
            Z,
            "member flag; 13 × 7 Match",
            15 * 15,
        ),
        // What cannot be is cut down or ignored.
        (list("int", 6), "type = 'float16', member = 'nothing', width = 3, depth = 0", Z, "3 × 2 int", 4 * 5),
    ]
}

#[test]
fn each_pixel_stands_for_its_own_bytes() {
    for (declared, interpretation, axis, words, byte) in cases() {
        let view = declared.view(&focus(interpretation, axis));
        assert_eq!(view.words().join("; "), words);
        assert_eq!(view.location_of([2, 1]), Some(MemoryLocation { resource: "m".to_owned(), byte }), "{words}");
        let Size { width, height } = view.size();
        assert_eq!([[-1, 0], [width as i32, 0], [0, height as i32]].map(|at| view.location_of(at)), [None, None, None]);
        for pixel in view.size().positions().map(|(x, y)| [x as i32, y as i32]) {
            let Some(MemoryLocation { byte, .. }) = view.location_of(pixel) else { continue };
            assert_eq!([byte, byte + view.scalar().bytes - 1].map(|at| view.pixel_of(at)), [Some(pixel); 2], "{words}");
        }
        assert_eq!(view.pixel_of(declared.bytes), None, "{words}");
    }
}

#[test]
fn a_marked_byte_brings_its_slice_into_view() {
    for (axis, interpretation, pixel) in
        [(Axis::Z, "", [8, 6]), (Axis::X, "", [7, 6]), (Axis::Y, "depth_innermost = true", [2, 3])]
    {
        let (declared, byte) = (list("int", 9 * AREA), 4 * (7 * AREA + 6 * 13 + 8) + 1);
        let mut focus = focus(interpretation, axis);
        assert_eq!(declared.view(&focus).pixel_of(byte), None);
        focus.marked_byte = Some(byte);
        assert_eq!(declared.view(&focus).pixel_of(byte), Some(pixel));
    }
    assert_eq!([0, 2 * (2 * 17 + 15)].map(|byte| padded().view(&MemoryFocus::default()).pixel_of(byte)), [None; 2]);
}

/// The reference of `find_extremes`: each shown sample with its position, in the order of the memory.
fn samples_of(view: &MemoryView, bytes: &[u8]) -> Vec<(usize, Extreme)> {
    let samples = |element: usize| {
        let position = view.position_of(element);
        view.shown_columns().iter().enumerate().filter_map(move |(lane, column)| {
            let value = column.scalar.decode(&bytes[element * view.stride + column.offset..]);
            Some((lane, Extreme { position: position?, value }))
        })
    };
    (0..view.count).flat_map(samples).collect()
}

#[test]
fn the_device_slices_and_searches_as_the_host_does() {
    let queue = crate::testing::queue();
    let mut random = Random::new(1);
    let long = [(list("half", 9001), "", Axis::Z, "long", 0), (list("double4", 2101), "", Axis::Z, "doubles", 0)];
    for (declared, interpretation, axis, words, _) in cases().into_iter().chain(long) {
        // Many bytes are 0 or 255, so that there are NaNs, infinities and ties.
        let byte = |_| [0, 0xfc, 0xff, (random.unit() * 256.0) as u8][((random.unit() * 8.0) as usize).min(3)];
        let bytes: Vec<u8> = (0..declared.bytes).map(byte).collect();
        let memory = DeviceView::new(queue.upload(&bytes).unwrap(), declared.view(&focus(interpretation, axis)));
        let view = &memory.view;

        let (found, expected) = (queue.download(&memory.picture(&queue).unwrap()).unwrap(), view.picture_of(&bytes, 1));
        assert_eq!(found.layout, expected.layout, "{words}");
        for ((x, y), lane) in
            view.size().positions().flat_map(|at| (0..found.layout.lanes()).map(move |lane| (at, lane)))
        {
            let [found, expected] = [&found, &expected].map(|image| image.get(x, y, lane));
            // A device may flush what a conversion makes denormal.
            let agree = found == expected || found.abs().max(expected.abs()) <= f32::MIN_POSITIVE.into();
            assert!(agree || (found.is_nan() && expected.is_nan()), "{words} at {x}, {y}: {found} for {expected}");
        }

        let samples = samples_of(view, &bytes);
        let those = |is_wanted: fn(f64) -> bool| samples.iter().filter(move |(_, sample)| is_wanted(sample.value));
        let finite = || those(f64::is_finite).filter(|(lane, _)| *lane < 3).map(|(_, sample)| *sample);
        let survey = memory.survey(&queue).unwrap();
        // 64-bit neighbours are one double, so only their values are compared.
        let key =
            |extreme: Option<Extreme>| extreme.map(|at| (at.value, (view.scalar().bytes < 8).then_some(at.position)));
        assert_eq!(key(survey.smallest), key(finite().min_by(|a, b| a.value.total_cmp(&b.value))), "{words}");
        assert_eq!(key(survey.largest), key(finite().min_by(|a, b| b.value.total_cmp(&a.value))), "{words}");
        for (first, count, is_wanted) in [
            (survey.first_nan, survey.nans, f64::is_nan as fn(f64) -> bool),
            (survey.first_infinity, survey.infinities, f64::is_infinite),
        ] {
            let expected =
                (those(is_wanted).next().map(|(_, sample)| sample.position), those(is_wanted).count() as u64);
            assert_eq!((first.map(|extreme| extreme.position), count), expected, "{words}");
        }
    }
}

#[test]
fn a_survey_finds_one_value_in_any_slice_and_notices_integers() {
    let queue = crate::testing::queue();
    let survey_of = |values: &[f32]| {
        let view = list("float", values.len()).view(&MemoryFocus::default());
        DeviceView::new(queue.upload(values).unwrap(), view).survey(&queue).unwrap()
    };
    let mut values: Vec<f32> = (0..200 * AREA).map(|index| (index % 41) as f32).collect();
    values[177 * AREA + 13 + 5] = 1e9;
    let survey = survey_of(&values);
    assert_eq!((survey.largest, survey.fitted), (Some(Extreme { position: [5, 1, 177], value: 1e9 }), [0.0, 40.0]));
    let integers: Vec<f32> = (-9..3000).map(|integer: i32| f32::from_bits(integer as u32)).collect();
    let verdicts = [&values[..], &integers, &[0.0; 9]].map(|values| survey_of(values).looks_like_integers);
    assert_eq!(verdicts, [false, true, false]);
}

#[test]
fn the_contents_tell_the_order_unless_the_user_does() {
    let queue = crate::testing::queue();
    let [width, height, depth] = [40, 30, 8];
    let smooth = |x: usize, y: usize, z: usize| (x as f32 / 5.0).sin() + (y as f32 / 4.0).cos() + z as f32 / 9.0;
    let all = 0..width * height * depth;
    let planes = all.clone().map(|at| smooth(at % width, at / width % height, at / width / height));
    let innermost = all.clone().map(|at| smooth(at / depth % width, at / depth / width, at % depth));
    let mut random = Random::new(2);
    let cases: [(Vec<f32>, &str, bool); 5] = [
        (planes.collect(), "", false),
        (innermost.clone().collect(), "", true),
        (innermost.collect(), "depth_innermost = false", false),
        (all.clone().map(|_| random.unit() as f32).collect(), "", false),
        (all.map(|_| 0.0).collect(), "", false),
    ];
    for (index, (values, interpretation, expected)) in cases.into_iter().enumerate() {
        let view = shaped("float", [width, height, depth]).view(&focus(interpretation, Axis::Z));
        let on_device =
            DeviceView::new(queue.upload(&values).unwrap(), view.clone()).with_likely_order(&queue).unwrap();
        assert_eq!(on_device.view.is_depth_innermost, expected, "case {index}");
        assert_eq!(on_device.view, view.with_likely_order(bytemuck::cast_slice(&values)));
    }
}

#[test]
fn a_fitted_range_ignores_outliers_and_markers() {
    let ramp = |count: usize| (0..count).map(|index| (index % 64) as f64);
    let cases: [(Vec<f64>, [f64; 2]); 7] = [
        (ramp(1000).collect(), [0.0, 63.0]),
        (ramp(1000).chain([-1e6, 1e30, f64::NAN, f64::INFINITY]).collect(), [0.0, 63.0]),
        (ramp(1000).chain([f32::MAX.into(); 400]).collect(), [0.0, 63.0]),
        (ramp(20_000).chain((1..100).map(|index| 1e4 * f64::from(index))).collect(), [0.0, 63.0]),
        ([0.0; 1000].into_iter().chain([255.0]).collect(), [0.0, 255.0]),
        (vec![-3.0; 5], [-3.0, 0.0]),
        (vec![f64::NAN], [0.0, 1.0]),
    ];
    for (index, (values, expected)) in cases.into_iter().enumerate() {
        assert_eq!(fitted_range(values, None), expected, "case {index}");
    }
}

#[test]
fn thumbnails_fit_small_integers_and_tell_labels_apart() {
    let colours = |step: f64, is_labels: bool| {
        let image =
            Image::from_fn(Layout::new(Size::new(12, 1), Channels::Gray, Sample::U8), |x, _, _| x as f64 * step);
        let colours = thumbnail_colours(&image, Levels { white: Some(255.0), fits_small_values: true }, is_labels);
        (0..12).map(|x| [0, 1, 2].map(|lane| colours.get(x, 0, lane))).collect::<Vec<_>>()
    };
    assert_eq!([colours(1.0, false)[11], colours(10.0, false)[11]], [[255.0; 3], [110.0; 3]]);
    let labels = colours(1.0, true);
    assert_eq!(labels[0], [0.0; 3]);
    for (index, one) in labels.iter().enumerate() {
        let distance = |other: &[f64; 3]| (0..3).map(|lane| (one[lane] - other[lane]).abs()).sum::<f64>();
        assert!(labels[..index].iter().all(|other| distance(other) > 60.0), "label {index}");
    }
}
