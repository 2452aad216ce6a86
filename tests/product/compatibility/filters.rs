//! The keys, ranges, defaults, choices and variants of the filters and the generated sources.

use serde_json::Value;

use super::{fixture, is_valid_usage};
use crate::support::Scratch;

fn released(name: &str) -> Vec<Value> {
    fixture(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A value as it is typed on the command line.
fn typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Each released key must keep its type and default. Its range and choices may grow.
#[track_caller]
pub fn assert_keeps_params(current: &Value, released: &Value) {
    for old in items(released) {
        let new = items(current).iter().find(|param| param["name"] == old["name"]);
        let new = new.unwrap_or_else(|| panic!("{old} is not among {current}"));
        for (field, was) in old.as_object().unwrap() {
            let is = &new[field];
            let is_kept = match field.as_str() {
                "min" | "least" => is.as_f64().is_some_and(|is| is <= was.as_f64().unwrap()),
                "max" | "most" => is.as_f64().is_some_and(|is| is >= was.as_f64().unwrap()),
                "odd" => is == was || is == false,
                "choices" => is.is_array() && items(was).iter().all(|choice| items(is).contains(choice)),
                _ => is == was,
            };
            assert!(is_kept, "`{field}` has changed: {old} is now {new}");
        }
    }
}

#[test]
fn filters_keep_their_keys_and_variants() {
    let current = Scratch::new().run("filters --json").succeeded().json();
    let released = released("filters.jsonl");
    assert_eq!(released.len(), 17);
    for old in released {
        let name = &old["name"];
        let new = items(&current).iter().find(|new| new["name"] == *name).unwrap_or_else(|| panic!("{name} is gone"));
        for variant in items(&old["variants"]) {
            assert!(items(&new["variants"]).contains(variant), "{name} has lost {variant}");
        }
        assert_keeps_params(&new["params"], &old["params"]);
    }
}

#[test]
fn values_keep_their_spellings() {
    let files = Scratch::new();
    let is_valid = |filter: &str| is_valid_usage(&files, &format!("render demo -o out.png -f '{filter}'"));
    assert!(!is_valid("cascade:raw=perhaps"));
    for filter in [
        "cascade:equalize=on,raw=off,inside=true",
        "cascade:equalize=false,raw=yes,inside=no",
        "cascade:equalize=1,raw=0,model=haarcascade_eye",
        "median:size=5,variant=radix,border=Reflect",
        "convolve:mask=[0 -1 0][-1 5 -1][0 -1 0]",
        "separable:taps=[1/4 1/2 1/4]",
        "recursive:poles=0.9:-0.3",
        "gaussian:sigma=2.5e0",
        "ferns:box=1:2:30:40",
    ] {
        assert!(is_valid(filter), "{filter}");
    }
}

/// No command lists the scenes, so each value is tried.
#[test]
fn scenes_accept_their_released_values() {
    let files = Scratch::new();
    let is_valid = |source: &str| is_valid_usage(&files, &format!("render {source} -o out.png"));
    for scene in released("scenes.jsonl") {
        let name = typed(&scene["name"]);
        assert!(!is_valid(&format!("{name}:no_such_key=1")));
        let mut options: Vec<String> =
            items(&scene["variants"]).iter().map(|variant| format!("variant={}", typed(variant))).collect();
        for param in items(&scene["params"]) {
            let values = items(&param["choices"]).iter().chain(param.get("min")).chain(param.get("max"));
            options.extend(values.map(|value| format!("{}={}", typed(&param["name"]), typed(value))));
        }
        for option in options {
            assert!(is_valid(&format!("{name}:{option},size=64x48")), "{name}:{option}");
        }
    }
}

#[test]
fn scenes_keep_their_defaults() {
    let files = Scratch::new();
    for scene in released("scenes.jsonl") {
        let name = typed(&scene["name"]);
        let mut options = vec!["size=1280x720".to_owned()];
        for param in items(&scene["params"]) {
            options.push(format!("{}={}", typed(&param["name"]), typed(&param["default"])));
        }
        let explicit = files.render(&format!("{name}:{} --frames 3", options.join(",")));
        assert!(files.render(&format!("{name} --frames 3")) == explicit, "{name}");
    }
    files.render("pattern:ramp,size=4x1 --stats stats.json");
    assert_eq!(files.json("stats.json")["frames"], 600);
}
