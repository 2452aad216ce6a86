//! `profile`, on kernels whose figures can be worked out on paper.

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::xvfb::XvfbSession;

const SOURCE: &str = "pattern:noise,size=128x128";
const KERNEL: &str = "__attribute__((reqd_work_group_size(32, 4, 1)))
kernel void k(global const float *src, global float *dst, int width) {
    local float tile[32][32], padded[32][33];
    int x = get_global_id(0), y = get_global_id(1), across = get_local_id(0), down = get_local_id(1);
    float sum = src[y * width + x];
    sum += src[x * width + y];
    sum += src[y * width + x * 2 % width];
    tile[across][down] = sum;
    padded[across][down] = sum;
    tile[down][across / 2 * 2 % 32] += 0;
    if (x % 4 == 0)
        sum *= 0.5f;
    for (int n = 0; n < across; n++)
        sum += 1;
    dst[y * width + x] = sum / 40;
}
";

#[test]
fn each_line_has_its_runs_lanes_coalescing_and_bank_conflicts() {
    let files = Scratch::new();
    files.write("k.cl", KERNEL);
    let report = files.run(&format!("profile {SOURCE} -f k.cl --json --cost-map cost.npy")).succeeded().json();
    let pass = &report["passes"][0];
    let line = |number: usize| {
        let line =
            pass["lines"].as_array().unwrap().iter().find(|line| line["place"] == format!("k.cl:{number}")).unwrap();
        Value::from(["runs", "active_lanes", "global_efficiency", "bank_conflict_ways"].map(|key| line[key].clone()))
    };
    assert_eq!(line(5), json!([16384, 1.0, 1.0, null]));
    assert_eq!(line(6), json!([16384, 1.0, 0.125, null]));
    assert_eq!(line(7), json!([16384, 1.0, 0.5, null]));
    assert_eq!([line(8), line(9), line(10)], [32.0, 1.0, 1.0].map(|ways| json!([16384, 1.0, null, ways])));
    assert_eq!(line(12), json!([4096, 0.25, null, null]));
    assert_eq!(line(14), json!([512 * 496, 0.5, null, null]));
    assert!(pass["microseconds"].as_f64().unwrap() > 0.0 && pass["private_bytes"].is_null(), "{pass}");

    let findings: Vec<&str> =
        report["findings"].as_array().unwrap().iter().map(|finding| finding["message"].as_str().unwrap()).collect();
    assert!(findings[0].starts_with("line 6 reads a column: 4 of every 32 bytes are used"), "{findings:?}");
    assert!(findings[1].starts_with("line 8 writes `tile[across][down]` with a 32-way bank conflict"), "{findings:?}");
    // The loop makes each work-item cost three operations more than the one to its left.
    let cost = files.array("cost.npy");
    assert_eq!((&pass["cost"]["unit"], cost.at(3, 9)[0] - cost.at(2, 9)[0]), (&json!("operations"), 3.0));
}

#[test]
fn contention_constant_reads_doubles_and_the_hottest_lines_conflict_are_findings() {
    let files = Scratch::new();
    for (line, figure, words) in [
        ("atomic_add(&counts[0], x);", json!(["atomic_contention_ways", 32.0]), "32 lanes of a warp contend"),
        ("atomic_add(&counts[0], x);", json!(["bank_conflict_ways", 32.0]), "32 lanes of a warp contend"),
        ("atomic_add(&counts[x % 32], x);", json!(["atomic_contention_ways", 1.0]), "No access or branch wastes much"),
        ("sum += table[x % 8];", json!(["constant_addresses", 8.0]), "at 8 addresses in a warp"),
        ("sum += table[y % 8];", json!(["constant_addresses", 1.0]), "No access or branch wastes much"),
        ("sum *= 0.9;", json!(["double_operations", 4 * 16384]), "in double precision"),
        (
            &format!("sum += counts[x * 2 % 64]{};", " + sum".repeat(200)),
            json!(["bank_conflict_ways", 2.0]),
            "2-way bank conflict",
        ),
    ] {
        let start = &KERNEL[..KERNEL.find("    local float").unwrap()];
        let body = format!(
            "local int counts[64]; int x = get_global_id(0), y = get_global_id(1); float sum = src[y * width + x];\n\
            for (int n = 0; n < 4; n++)\n{line}\ndst[y * width + x] = sum; }}"
        );
        files.write("k.cl", format!("constant float table[8] = {{1, 2, 3, 4, 5, 6, 7, 8}}; {start}{body}"));
        let report = files.run(&format!("profile {SOURCE} -f k.cl --json")).succeeded().json();
        let pass = &report["passes"][0];
        let found = pass["lines"].as_array().unwrap().iter().find(|line| line["place"] == "k.cl:5").unwrap();
        assert_eq!((&found[figure[0].as_str().unwrap()], &pass["warp_lanes"]), (&figure[1], &json!(32)), "{line}");
        assert!(report["findings"].to_string().contains(words), "{line}: {}", report["findings"]);
    }
}

#[test]
fn built_in_filters_and_image_kernels_are_profiled() {
    let files = Scratch::new();
    let start = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/examples/start.cl");
    for (filter, file) in
        [("median:variant=radix", "median_"), ("gaussian:variant=lines", "recursive"), (start, "start.cl")]
    {
        let ran = files.run(&format!("profile pattern:noise,size=67x41 -f {filter} --json")).succeeded();
        let report = ran.json();
        let passes = report["passes"].as_array().unwrap();
        let lines = || passes.iter().flat_map(|pass| pass["lines"].as_array().unwrap());
        assert!(
            ran.stderr.is_empty() && !report["findings"].as_array().unwrap().is_empty(),
            "{filter}: {}",
            ran.stderr
        );
        assert!(
            lines().any(|line| line["place"].as_str().unwrap().contains(file) && line["runs"].as_u64() >= Some(41)),
            "{filter}"
        );
    }
    let ran = files.run_without_clang(&format!("profile {SOURCE} -f invert")).succeeded();
    assert!(
        ran.stdout.contains("microseconds") && ran.stderr.contains("has no figures for its lines"),
        "{}",
        ran.stderr
    );
}

#[test]
fn the_window_shows_a_profile_in_the_margin_and_follows_a_fix() {
    let mut session = XvfbSession::new();
    session.files.write("k.cl", KERNEL);
    session.open(&format!("{SOURCE} -f k.cl"));
    session.wait_for_text("Chain ");
    session.click("Profile");
    session.wait_for_text("Line 6 reads a column");
    session.wait_for_text("Profile of line 6: 16384 runs, 100%, 12%");
    session.files.write("k.cl", KERNEL.replace("x * width + y", "y * width + x"));
    session.wait_for_text("Profile of line 6: 16384 runs, 100%, 100%");
    assert!(!session.has_text("reads a column"));
}
