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
sums = { type = \"int\", count = 64 }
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

#[test]
fn a_race_says_how_it_can_be_fixed() {
    let files = Scratch::new();
    files.write("in.pgm", [b"P5 32 2 255\n".to_vec(), (0..64).collect()].concat());
    for (body, words) in [
        ("t[l] = n;\nn = t[15 - l];", "A barrier(CLK_LOCAL_MEM_FENCE) between line 15 and line 16 would fix it"),
        ("t[l] = n;\nGLOBAL;\nn = t[15 - l];", "The barrier on line 16 needs CLK_LOCAL_MEM_FENCE"),
        (
            "for (int r = 0; r < 3; r++) {\nt[l] = n + r;\nLOCAL;\nn += t[l ^ 1]; }",
            "after line 18, before line 16 runs again",
        ),
        ("sums[i] = n;\nn = sums[i ^ 16];", "Work-groups cannot wait for each other"),
    ] {
        files.write("k.cl", format!("{HEAD}    {body}\n    dst[i] = n & 255;\n}}\n"));
        let stdout = files.run("check in.pgm -f k.cl").stdout;
        assert!(stdout.contains(words) && stdout.matches("data race").count() == 1, "{stdout}");
    }
}
