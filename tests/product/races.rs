//! Races and divergent barriers, beside what Oclgrind makes of the same launch.

use crate::support::{Ran, Scratch};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Sound,
    Race,
    Divergence,
}
use Verdict::*;

const HEAD: &str = "/* @launch
version = 1
[resources]
sums = { type = \"int\", count = 64, fill = 0 }
*/
#define LOCAL barrier(CLK_LOCAL_MEM_FENCE)
#define GLOBAL barrier(CLK_GLOBAL_MEM_FENCE)
void wait(void) { LOCAL; }
void put(local int *to, int at, int value) { to[at] = value; }
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, global int *sums, int width) {
    local int t[32];
    local int4 v[16];
    int l = get_local_id(0), i = get_global_id(1) * width + get_global_id(0), n = src[i];
";

const KERNELS: [(Verdict, &str); 38] = [
    (Sound, "t[l] = n; LOCAL; n = t[15 - l];"),
    (Race, "t[l] = n; n = t[15 - l];"),
    (Race, "t[l] = n; GLOBAL; n = t[15 - l];"),
    (Sound, "if (l == 3) t[0] = n; LOCAL; n = t[0];"),
    (Race, "if (l == 0) t[0] = n; n = t[0];"),
    (Sound, "t[0] = 7; LOCAL; n = t[0];"),
    (Race, "t[0] = n; LOCAL; n = t[0];"),
    (Sound, "t[l] = n; for (int s = 8; s; s /= 2) { LOCAL; if (l < s) t[l] += t[l + s]; } LOCAL; n = t[0];"),
    (Race, "t[l] = n; LOCAL; for (int s = 8; s; s /= 2) if (l < s) t[l] += t[l + s]; LOCAL; n = t[0];"),
    (Race, "t[l] = n; for (int s = 1; s < 16; s *= 2) { LOCAL; if (l >= s) t[l] += t[l - s]; } n = t[l];"),
    (
        Sound,
        "t[l] = n; for (int s = 1; s < 16; s *= 2) { LOCAL; n = l >= s ? t[l - s] : 0; LOCAL; t[l] += n; } n = t[l];",
    ),
    (Race, "for (int r = 0; r < 3; r++) { t[l] = n + r; LOCAL; n += t[l ^ 1]; }"),
    (Sound, "for (int r = 0; r < 3; r++) { t[r % 2 * 16 + l] = n + r; LOCAL; n += t[r % 2 * 16 + (l ^ 1)]; }"),
    (Sound, "t[l] = 0; LOCAL; atomic_inc(t + n % 4); LOCAL; n = t[l];"),
    (Race, "t[l] = 0; atomic_inc(t + 15 - l); LOCAL; n = t[l];"),
    (Race, "t[l] = 0; LOCAL; atomic_inc(t); if (l == 15) n = t[0];"),
    (Sound, "v[l] = 0; LOCAL; if (l & 1) v[l / 2].x = n; else v[l / 2].y = n; LOCAL; n = v[l].x + v[l].y;"),
    (Race, "v[l] = 0; LOCAL; if (l & 1) v[l / 2].x = n; else v[l / 2] = n; LOCAL; n = v[l].x;"),
    (Sound, "((local uchar *)t)[l] = n; LOCAL; n = t[l / 4];"),
    (Race, "vstore2((int2)n, 0, t + l); LOCAL; n = t[l];"),
    (Race, "put(t, l, n); n = t[l ^ 2];"),
    (Sound, "put(t, l, n); wait(); n = t[l ^ 2];"),
    (Sound, "atomic_add(sums, n);"),
    (Race, "sums[0] += n;"),
    (Race, "if (l == 0) sums[0] = n;"),
    (Sound, "sums[i] = n; GLOBAL; n = sums[i ^ 1];"),
    (Race, "sums[i] = n; LOCAL; n = sums[i ^ 1];"),
    (Race, "sums[i] = n; GLOBAL; n = sums[i ^ 16];"),
    (Race, "n = sums[0]; GLOBAL; if (i == 63) sums[0] = 1;"),
    (Sound, "sums[i] = n; n = sums[i] + 1; sums[i] = n;"),
    (Divergence, "if (l < 8) LOCAL;"),
    (Divergence, "if (l & 1) { n++; LOCAL; } else { LOCAL; n--; }"),
    (Divergence, "for (int r = 0; r < l; r++) LOCAL;"),
    (Divergence, "for (int r = 0; r < 4; r++) { if (l == 5 && r == 2) break; LOCAL; }"),
    (Divergence, "dst[i] = 0; if (n == 40) return; wait();"),
    (Divergence, "switch (l / 8) { case 0: LOCAL; break; default: n++; }"),
    (Sound, "if (get_group_id(0) == 1) LOCAL; for (int r = 0; r < get_group_id(1) + 1; r++) wait();"),
    (Sound, "for (int r = 0; r < 4; r++) { LOCAL; if (l < r) continue; n++; }"),
];

/// `oclgrind-kernel` runs the launch that this describes, with the same bytes as the picture.
const SIMULATION: &str = "k.cl\nk\n32 2 1\n16 1 1\n<size=64 uchar range=0:1:63>\n<size=64 uchar fill=0>\n<size=256 int fill=0>\n<size=4 int> 32\n";

fn verdict(has_divergence: bool, has_race: bool) -> Verdict {
    match (has_divergence, has_race) {
        (true, _) => Divergence,
        (_, true) => Race,
        _ => Sound,
    }
}

#[test]
fn each_race_and_each_divergent_barrier_is_found() {
    let files = Scratch::new();
    files.write("in.pgm", [b"P5 32 2 255\n".to_vec(), (0..64).collect()].concat());
    for (expected, body) in KERNELS {
        files.write("k.cl", format!("{HEAD}    {body}\n    dst[i] = n & 255;\n}}\n"));
        let ran = files.run("check in.pgm -f k.cl --json");
        assert!(!ran.stdout.is_empty(), "{body}: {}", ran.stderr);
        let report = ran.json();
        let has = |name: &str| report["faults"].as_array().unwrap().iter().any(|fault| fault["fault"] == name);
        assert_eq!(verdict(has("barrier-divergence"), has("race")), expected, "{body}: {}", ran.stdout);
        assert_eq!(ran.status == Some(0), expected == Sound, "{body}: {}", ran.stdout);
    }
}

#[test]
fn oclgrind_gives_the_same_verdicts() {
    let files = Scratch::new();
    files.write("k.sim", SIMULATION);
    for (expected, body) in KERNELS {
        files.write("k.cl", format!("{HEAD}    {body}\n    dst[i] = n & 255;\n}}\n"));
        // Optimising would remove some of the accesses, and merge barriers.
        let simulated =
            Ran::of(&mut files.program("oclgrind-kernel", "--data-races --build-options -cl-opt-disable k.sim"))
                .succeeded();
        let said = |words: &str| simulated.stderr.contains(words);
        assert_eq!(
            verdict(said("divergence detected"), said("data race")),
            expected,
            "Oclgrind on {body}: {}",
            simulated.stderr
        );
    }
}

/// Does to a kernel what the advice in a fault's `example` says.
fn follow_advice(text: &str, example: &str) -> String {
    let advice = example.split(". ").nth(1).unwrap();
    let number_after = |words: &str| {
        let rest = advice.split_once(words)?.1;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    let fence = &advice[advice.find("CLK_").unwrap_or(0)..advice.find("_FENCE").map_or(0, |at| at + "_FENCE".len())];
    let statement =
        if advice.contains("wait_group_events") { "wait_group_events(1, &e);" } else { &format!("barrier({fence});") };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let before = [" and line ", ") before line ", "event before line ", "The barrier on line "]
        .into_iter()
        .find_map(number_after);
    let after = number_after(" after line ");
    assert!(before.or(after).is_some(), "{advice}");
    if let Some(line) = before {
        lines[line - 1].insert_str(0, statement);
    }
    if let Some(line) = after {
        lines[line - 1] += statement;
    }
    lines.join("\n")
}

#[test]
fn following_the_advice_makes_the_kernel_right() {
    let files = Scratch::new();
    files.write("in.pgm", [b"P5 32 2 255\n".to_vec(), (0..64).collect()].concat());
    let copy = "event_t e = async_work_group_copy(t, sums, 16, 0);";
    for body in [
        "t[l] = n;\nn = t[15 - l];",
        "t[l] = n;\nGLOBAL;\nn = t[15 - l];",
        "sums[i] = n;\nLOCAL;\nn = sums[i ^ 1];",
        "for (int r = 0; r < 3; r++) {\nt[l] = n + r;\nLOCAL;\nn += t[l ^ 1];\n}",
        "for (int r = 0; r < 3; r++) {\nt[l] = n + r;\nn += t[l ^ 1];\n}",
        "for (int r = 0; r < 3; r++) {\nt[l] = n + r;\nGLOBAL;\nn += t[l ^ 1];\n}",
        &format!("{copy}\nLOCAL;\nn = t[l];\nwait_group_events(1, &e);"),
        &format!("for (int r = 0; r < 2; r++) {{\n{copy}\nwait_group_events(1, &e);\nn += t[l];\n}}"),
    ] {
        let text = format!("{HEAD}    {body}\n    dst[i] = n & 255;\n}}\n");
        files.write("k.cl", &text);
        let report = files.run("check in.pgm -f k.cl --json").json();
        let [fault] = &report["faults"].as_array().unwrap()[..] else { panic!("{body}: {report}") };
        files.write("k.cl", follow_advice(&text, fault["example"].as_str().unwrap()));
        let ran = files.run("check in.pgm -f k.cl --strict");
        assert_eq!(ran.status, Some(0), "{body}: {fault}: {}{}", ran.stdout, ran.stderr);
    }
}

/// The shadow memory is laid out by what earlier frames did.
#[test]
fn a_race_that_only_a_later_frame_has_is_found() {
    let files = Scratch::new();
    for body in [
        "t[l] = n; LOCAL; n = t[l ^ 1]; if (frame == 2) t[l] = 0;",
        "n = sums[l]; if (frame == 2) sums[i] = 1;",
        "sums[i] = n; if (frame == 2) n = ((global uchar *)sums)[4 * (i ^ 1) + 1];",
        "if (frame == 2) dst[i ^ 1] = ~n & 255;",
    ] {
        let head = HEAD.replace("int width)", "int width, int frame)");
        files.write("k.cl", format!("{head}    {body}\n    dst[i] = n & 255;\n}}\n"));
        let reports = files.run("check pattern:noise,size=32x2 -f k.cl --json").json_lines();
        let has_race = |report: &serde_json::Value| {
            report["faults"].as_array().unwrap().iter().any(|fault| fault["fault"] == "race")
        };
        assert_eq!(reports.iter().map(has_race).collect::<Vec<_>>(), [false, false, true], "{body}");
    }
}

#[test]
fn a_trace_says_that_a_race_can_make_it_differ_from_the_picture() {
    let files = Scratch::new();
    for (between, has_note) in [("", true), ("LOCAL;", false)] {
        files.write("k.cl", format!("{HEAD}    t[l] = n; {between} dst[i] = t[15 - l] & 255;\n}}\n"));
        let report = files.run("check pattern:noise,size=32x2 --frames 1 -f k.cl --json --pixel 3,1").json();
        let note = report["trace"]["race_note"].as_str().unwrap_or_default();
        assert_eq!(note.contains("from the picture") && note.contains("race on line 15"), has_note, "{report}");
    }
}
