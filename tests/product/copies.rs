//! Users' copies of built-in kernel files.

use crate::support::{Ran, Scratch};

const SOURCE: &str = "pattern:noise,size=16x12 --frames 1";
/// A copy with no stamp, and an edit: it keeps the larger of the median and the pixel.
const UNSTAMPED: &str = include_str!("../data/v1/kernels/replaces.cl");
const IN_USE: &str = "mine.cl:variant=batcher";

fn render(files: &Scratch, filter: &str) -> Ran {
    files.run(&format!("render {SOURCE} -f {filter} -o out.npy"))
}

#[test]
fn a_copy_with_other_kernels_or_arguments_is_refused_and_left_alone() {
    let files = Scratch::new();
    for (before, after, cause) in [
        ("void median_network(", "void median(", "no kernel `median_network`"),
        ("dst, int2 size)", "dst, int2 size, int more)", "int more), but is given"),
        ("dst, int2 size) {", "dst, uint2 given) { int2 size = as_int2(given);", "uint2 given"),
        ("const packed *restrict src, global packed *restrict dst", "packed *dst, global packed *src", "but is given"),
    ] {
        let text = UNSTAMPED.replace(before, after);
        files.write("mine.cl", &text);
        for filter in [IN_USE, "mine.cl:variant=radix"] {
            let ran = render(&files, filter);
            assert!(ran.stderr.contains("diff -u mine.cl"), "{}", ran.stderr);
            ran.refused(1, cause);
        }
        assert_eq!(files.read("mine.cl"), text.as_bytes());
    }
}

#[test]
fn the_command_in_a_refusal_carries_an_outdated_copys_edits_over() {
    let files = Scratch::new();
    files.write("mine.cl", "// @replaces median median_network.cl\n");
    render(&files, IN_USE).refused(1, "median-median_network.cl");
    let present = String::from_utf8(files.read("state/clscope/median-median_network.cl")).unwrap();
    // In the made-up earlier release, the kernel had another name.
    let body = present.split_once('\n').unwrap().1.replace("void median_network(", "void median_of_old(");
    let original = format!("// @replaces median median_network.cl from 0123456789ab\n{body}");
    files.write(".originals/median-0123456789ab-median_network.cl", &original);
    let edited =
        original.replace("window[SIZE * SIZE / 2]", "higher(window[SIZE * SIZE / 2], to_rank(src[y * size.x + x]))");
    files.write("mine.cl", &edited);
    let ran = render(&files, IN_USE);
    let command = ran.stderr.lines().find_map(|line| Some(&line[line.find("diff3")?..])).expect(&ran.stderr).to_owned();
    ran.refused(1, "has changed since it was copied");
    Ran::of(files.program("sh", "-c").arg(command)).succeeded();
    assert_eq!(files.read("mine.cl"), edited.as_bytes());

    files.write("same_edit.cl", UNSTAMPED);
    let [merged, same_edit, built_in] = ["mine.merged.cl", "same_edit.cl", "median"]
        .map(|filter| files.render(&format!("{SOURCE} -f {filter}:variant=batcher")));
    assert!(merged == same_edit && merged != built_in);
}

#[test]
fn a_copy_that_is_not_in_use_says_what_would_use_it_and_is_compiled() {
    let files = Scratch::new();
    files.write("mine.cl", UNSTAMPED);
    let warned = render(&files, "mine.cl:variant=radix").succeeded().stderr;
    assert!(warned.contains("is not in use") && warned.contains("median_radix.cl"), "{warned}");
    let keys = warned.split_once("Try `").and_then(|(_, rest)| rest.split('`').next()).expect(&warned);
    let quiet = render(&files, &format!("mine.cl:{keys}")).succeeded().stderr;
    assert!(!quiet.contains("warning"), "{quiet}");
    files.write("mine.cl", format!("{UNSTAMPED}nonsense\n"));
    render(&files, "mine.cl:variant=radix").refused(1, &format!("mine.cl:{}", UNSTAMPED.lines().count() + 1));
}

#[test]
fn a_copy_that_no_settings_use_is_compiled_too() {
    let files = Scratch::new();
    let text = format!("// @replaces median motion.cl\n{}", include_str!("../../kernels/detect/motion.cl"));
    files.write("mine.cl", &text);
    assert!(render(&files, "mine.cl").succeeded().stderr.contains("is not in use"));
    files.write("mine.cl", format!("{text}nonsense\n"));
    render(&files, "mine.cl").refused(1, &format!("mine.cl:{}", text.lines().count() + 1));
}

#[test]
fn a_copy_with_no_stamp_that_ignores_a_define_is_warned_of() {
    let files = Scratch::new();
    files.write("mine.cl", UNSTAMPED.replace("\n    NETWORK\n", "\n"));
    let warned = render(&files, IN_USE).succeeded().stderr;
    assert!(warned.contains("does not use `NETWORK`"), "{warned}");
}
