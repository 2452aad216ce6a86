//! Every built-in kernel against its twin: on the real driver, and under Oclgrind for races and bad accesses.
//!
//! The groups are tests of their own so that they compile side by side.

use crate::support::{PROGRAM, Ran, Scratch};

const GROUPS: [&str; 4] = [
    "frame demo pattern gray invert sobel median convolve separable smooth",
    "threshold box sat cascade",
    "gaussian unsharp recursive",
    "zoom bspline ferns balls",
];

fn selftest(group: usize) {
    let ran = Scratch::new().run(&format!("selftest {}", GROUPS[group])).succeeded();
    assert!(GROUPS[group].split(' ').all(|filter| ran.stdout.contains(&format!("ok    {filter} "))), "{}", ran.stdout);
}

/// The simulator is slow, so the frame is only just larger than a tile.
fn oclgrind(group: usize) {
    for limit in ["", "--max-wgsize 64"] {
        let (files, words) = (
            Scratch::new(),
            format!("--data-races  --num-threads 1 {limit} {PROGRAM} selftest --size 37x35 {}", GROUPS[group]),
        );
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

for_each_group!(windows 0, tables 1, recursions 2, splines 3);

#[test]
fn the_groups_hold_every_filter() {
    for filter in Scratch::new().run("filters --json").succeeded().json().as_array().unwrap() {
        assert!(GROUPS.join(" ").split(' ').any(|name| name == filter["name"]), "{}", filter["name"]);
    }
}
