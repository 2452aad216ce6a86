//! Every built-in kernel against its twin: on the real driver, and under Oclgrind for races and bad accesses.
//!
//! The groups are tests of their own so that they compile side by side.

use crate::support::{PROGRAM, Ran, Scratch};

/// Filters, and the frames that Oclgrind runs them on. It is slow, so those only just cross a tile's edge.
const GROUPS: [(&str, &str); 4] = [
    ("frame demo pattern gray invert sobel median convolve separable smooth gaussian", "--size 35x2 --size 2x34"),
    ("threshold box sat", "--size 67x2 --size 2x67"),
    ("recursive bspline unsharp zoom", "--size 34x3"),
    ("cascade ferns balls", "--size 37x35"),
];

fn selftest(group: usize) {
    let ran = Scratch::new().run(&format!("selftest {}", GROUPS[group].0)).succeeded();
    assert!(
        GROUPS[group].0.split(' ').all(|filter| ran.stdout.contains(&format!("ok    {filter} "))),
        "{}",
        ran.stdout
    );
}

fn oclgrind(group: usize) {
    for limit in ["", "--max-wgsize 64"] {
        let files = Scratch::new();
        let words =
            format!("--data-races  --num-threads 1 {limit} {PROGRAM} selftest {} {}", GROUPS[group].1, GROUPS[group].0);
        let ran = Ran::of(&mut files.program("oclgrind", &words)).succeeded();
        assert!(
            ran.stdout.starts_with("Oclgrind") && ran.stderr.lines().all(|line| line.ends_with(" generated.")),
            "{limit}: {}",
            &ran.stderr[..ran.stderr.floor_char_boundary(3000)]
        );
    }
}

macro_rules! for_each_group {
    ($($name:ident $group:literal),*) => {$(
        mod $name {
            #[test]
            fn equal_their_twins() {
                super::selftest($group);
            }

            #[test]
            fn pass_oclgrind() {
                super::oclgrind($group);
            }
        }
    )*};
}

for_each_group!(windows 0, tables 1, recursions 2, objects 3);

#[test]
fn the_groups_hold_every_filter() {
    for filter in Scratch::new().run("filters --json").succeeded().json().as_array().unwrap() {
        assert!(
            GROUPS.map(|(filters, _)| filters).join(" ").split(' ').any(|name| name == filter["name"]),
            "{}",
            filter["name"]
        );
    }
}
