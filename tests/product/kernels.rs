//! Every built-in kernel against its CPU reference: on the real driver, and under Oclgrind for races and bad accesses.
//!
//! The groups are tests of their own so that they compile in parallel.

use crate::support::{PROGRAM, Ran, Scratch};

struct Group {
    filters: &'static str,
    /// Oclgrind is slow, so these frames only just cross a tile's edge.
    oclgrind_sizes: &'static str,
}

const GROUPS: [Group; 4] = [
    Group {
        filters: "frame demo pattern gray invert sobel median convolve separable smooth gaussian",
        oclgrind_sizes: "--size 35x2 --size 2x34",
    },
    Group { filters: "threshold box sat resize crop blend", oclgrind_sizes: "--size 67x2 --size 2x67" },
    Group { filters: "recursive bspline unsharp zoom", oclgrind_sizes: "--size 34x3" },
    Group { filters: "cascade ferns balls", oclgrind_sizes: "--size 37x35" },
];

fn selftest(group: &Group) {
    let ran = Scratch::new().run(&format!("selftest {}", group.filters)).succeeded();
    assert!(group.filters.split(' ').all(|filter| ran.stdout.contains(&format!("ok    {filter} "))), "{}", ran.stdout);
}

fn oclgrind(group: &Group, options: &str) {
    let Group { filters, oclgrind_sizes } = group;
    let words = format!("--data-races --num-threads 1 {options} {PROGRAM} selftest {oclgrind_sizes} {filters}");
    let files = Scratch::new();
    let ran = Ran::of(&mut files.program("oclgrind", &words)).succeeded();
    assert!(
        ran.stdout.starts_with("Oclgrind") && ran.stderr.lines().all(|line| line.ends_with(" generated.")),
        "{}",
        &ran.stderr[..ran.stderr.floor_char_boundary(3000)]
    );
}

macro_rules! for_each_group {
    ($($name:ident $group:literal),*) => {$(
        mod $name {
            #[test]
            fn match_their_references() {
                super::selftest(&super::GROUPS[$group]);
            }

            #[test]
            fn pass_oclgrind() {
                super::oclgrind(&super::GROUPS[$group], "");
            }

            #[test]
            #[ignore = "takes several minutes"]
            fn pass_oclgrind_with_small_work_groups() {
                super::oclgrind(&super::GROUPS[$group], "--max-wgsize 64");
            }
        }
    )*};
}

for_each_group!(windows 0, tables 1, recursions 2, objects 3);

#[test]
fn the_groups_hold_every_filter() {
    for filter in Scratch::new().run("filters --json").succeeded().json().as_array().unwrap() {
        assert!(
            GROUPS.map(|group| group.filters).join(" ").split(' ').any(|name| name == filter["name"]),
            "{}",
            filter["name"]
        );
    }
}

#[test]
fn spaces_from_a_web_page_do_not_hide_an_annotation() {
    let files = Scratch::new();
    let kernel = "// @param gain 0 .. 4 = 2  How much\n// @param tint colour = 1 0 0  2 ways\n\
        kernel void k(global float4 *dst, float gain, float4 tint) { dst[get_global_id(0)] = gain * tint; }";
    let described = |text: &str| {
        files.write("k.cl", text);
        files.run("filters k.cl --json").succeeded().stdout
    };
    let (comments, code) = kernel.rsplit_once('\n').unwrap();
    let plain = described(kernel);
    assert!(plain.contains("How much"));
    for space in ["\u{a0}", "\u{202f}"] {
        assert_eq!(described(&format!("{}\n{code}", comments.replace(' ', space))), plain);
    }
}
