//! The example kernels, the built-in filters and the test patterns, compared with the output of version 0.1.0.

use serde_json::json;

use super::{copy_fixtures, fixture};
use crate::support::{Array, Scratch, assert_near};

#[track_caller]
fn assert_same_pixels(found: &Array, expected: &Array, case: &str) {
    assert_eq!(found.shape, expected.shape, "{case}");
    assert_eq!(found.kind, expected.kind, "{case}");
    // Drivers may round differently, by one 8-bit level.
    let tolerance = if found.kind == "f4" { 1.0 / 255.0 } else { 1.0 };
    for (index, (found, expected)) in found.values.iter().zip(&expected.values).enumerate() {
        assert!((found - expected).abs() <= tolerance, "{case}: sample {index} is {found}, and was {expected}");
    }
}

/// Renders each case of `rendered/LIST.txt`, and compares every sample with the case's `.npy` file.
#[track_caller]
fn assert_matches_release(list: &str) {
    let files = Scratch::new();
    copy_fixtures("examples", &files, ".");
    copy_fixtures("rendered", &files, ".");
    let cases = fixture(&format!("rendered/{list}.txt"));
    assert!(!cases.is_empty());
    for case in cases.lines() {
        let (name, arguments) = case.split_once(' ').unwrap();
        let expected = files.array(&format!("{list}/{name}.npy"));
        assert_same_pixels(&files.render(arguments), &expected, case);
    }
}

#[test]
fn the_examples_give_the_released_pixels() {
    assert_matches_release("examples");
}

#[test]
fn the_filters_give_the_released_pixels() {
    assert_matches_release("filters");
}

#[test]
fn the_patterns_give_the_released_pixels() {
    assert_matches_release("patterns");
}

/// This example writes outside its image, so it runs only under `check`.
#[test]
fn the_planted_faults_are_found() {
    let files = Scratch::new();
    copy_fixtures("examples", &files, ".");
    let source = "pattern:noise,size=24x16 --frames 1";
    let found = files.run(&format!("check {source} -f planted_faults.cl --json --pixel 15,9")).json();
    for (name, count, first) in [
        ("unwritten", 31, [0, 4]),
        ("written-twice", 24, [0, 5]),
        ("not-finite", 1, [12, 8]),
        ("read-outside", 16, [0, 0]),
        ("write-outside", 7, [23, 9]),
    ] {
        let fault = found["faults"].as_array().unwrap().iter().find(|fault| fault["fault"] == name).expect(name);
        assert_eq!(fault["count"], count, "{name}");
        assert_eq!(fault["pixels"][0], json!(first), "{name}");
    }
    let input = files.render(source);
    let luma = |x| input.at(x, 9).iter().zip([0.299, 0.587, 0.114]).map(|(level, weight)| level * weight).sum::<f64>();
    let printed = found["trace"]["printed"].as_str().unwrap();
    let slope: f64 = printed.trim().strip_prefix("slope ").unwrap().parse().unwrap();
    assert_near(&[slope], &[(luma(15) - luma(14)) / 255.0], 1e-4, "the printed slope");
}
