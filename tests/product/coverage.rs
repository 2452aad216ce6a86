//! "No faults" is true: each access is checked or is listed as unchecked, and the checks change no pixel.

use serde_json::{Value, json};

use crate::debugging::with_buffers;
use crate::support::{Ran, Scratch, python_tool};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/coverage");
const SOURCE: &str = "pattern:noise,size=64x48 --frames 1";

#[derive(Clone, Copy, Debug)]
enum Verdict {
    /// All is checked, nothing is found, and the guarded and the debugger's builds give the plain build's pixels.
    Sound,
    /// A fault, and its line.
    Fault(&'static str, usize),
    /// The only line that is not checked.
    Unchecked(usize),
}
use Verdict::{Fault, Sound, Unchecked};

/// `run` is given the words of a command.
fn holds(files: &Scratch, case: &str, verdict: Verdict, run: impl Fn(&str) -> Ran) -> Result<(), String> {
    let run = |command: &str| run(&format!("{command} {SOURCE} -f {CASES}/{case}"));
    let require = |holds: bool, ran: &Ran| {
        holds
            .then_some(())
            .ok_or_else(|| format!("{case} must be {verdict:?}: {:?} {}{}", ran.status, ran.stderr, ran.stdout))
    };
    let location = |line| format!("{}:{line}", case.split(':').next().unwrap());
    let listed = |ran: &Ran, list: &str| {
        let report: Value = serde_json::from_str(ran.stdout.lines().next().unwrap_or_default()).unwrap_or_default();
        report[list].as_array().cloned().unwrap_or_default()
    };
    if let Fault(kind, line) = verdict {
        let ran = run("check --json");
        let is_it =
            |fault: &Value| fault["fault"] == kind && fault["place"].as_str().unwrap().ends_with(&location(line));
        let faults = listed(&ran, "faults");
        let has_no_symptom = kind != "uninitialised" || faults.len() == 1;
        return require(ran.status == Some(1) && faults.iter().any(is_it) && has_no_symptom, &ran);
    }
    let ran = run("render --no-guards -o plain.npy");
    require(ran.status == Some(0), &ran)?;
    let ran = run("render -o guarded.npy");
    require(ran.status == Some(0) && !ran.stderr.contains("outside"), &ran)?;
    require(files.read("guarded.npy") == files.read("plain.npy"), &ran)?;
    let ran = run("check --json --expect plain.npy");
    let Unchecked(line) = verdict else {
        return require(ran.status == Some(0) && ran.json_lines()[0]["unchecked"] == json!([]), &ran);
    };
    let is_it = |gap: &Value| gap.as_str().unwrap().contains(&location(line));
    let gaps = listed(&ran, "unchecked");
    require(ran.status == Some(3) && !gaps.is_empty() && gaps.iter().all(is_it), &ran)?;
    let ran = run("check --expect plain.npy --allow-unchecked");
    require(ran.status == Some(0), &ran)
}

fn assert_all_hold(cases: &[(&str, Verdict)], run: impl Fn(&Scratch, &str) -> Ran) {
    let files = Scratch::new();
    let failure = |&(case, verdict): &(&str, Verdict)| holds(&files, case, verdict, |words| run(&files, words)).err();
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_case_has_its_verdict() {
    let cases = [
        ("constant-table.cl", Fault("outside-array", 3)),
        ("program-variable.cl:-cl-std=CL2.0", Fault("read-outside", 3)),
        ("two-private-arrays.cl", Fault("outside-array", 2)),
        ("typedef-named-image.cl", Fault("uninitialised", 5)),
        ("unset-member.cl", Fault("uninitialised", 8)),
        ("increment-through-pointer.cl", Sound),
        ("member-of-dereference.cl", Sound),
        ("private-pointer-returned.cl:-cl-std=CL3.0", Sound),
        ("plain-copy.cl:-cl-std=CL1.1", Sound),
        ("double-literal.cl", Sound),
        ("declarators.cl", Sound),
        ("static-table.cl:-cl-std=CL2.0", Sound),
        ("sampler-in-parentheses.cl", Sound),
        ("acquire-release.cl:-cl-std=CL3.0", Sound),
        ("atomic-store.cl:-cl-std=CL3.0", Sound),
        ("float-atomic-add.cl", Sound),
        ("unset-and-unused.cl:pass.group=16:1", Sound),
        ("assembly-on-registers.cl:-DAHEAD=0", Sound),
        ("assembly-on-registers.cl:-DAHEAD=1", Fault("read-outside", 5)),
        ("assembly-on-memory.cl", Unchecked(4)),
        ("unknown-expression.cl", Unchecked(4)),
    ];
    assert_all_hold(&cases, Scratch::run);
}

/// Unlike PoCL 3, it has halves, generic pointers in OpenCL C 3.0, and built-in functions of its own.
#[test]
fn each_case_for_intels_runtime_has_its_verdict() {
    let cases = [
        ("half-image-outside.cl", Fault("write-outside", 6)),
        ("half-image.cl", Sound),
        ("private-pointer-returned.cl:-cl-std=CL3.0", Sound),
        ("two-private-arrays.cl:-cl-std=CL3.0", Fault("outside-array", 2)),
        ("generic-pointer.cl:-cl-std=CL2.0,-DREACH=0", Sound),
        ("generic-pointer.cl:-cl-std=CL2.0,-DREACH=1", Fault("read-outside", 8)),
        ("vendor-shuffle.cl:-DAHEAD=0", Sound),
        ("vendor-shuffle.cl:-DAHEAD=1", Fault("read-outside", 4)),
        ("vendor-block-read.cl", Unchecked(4)),
    ];
    let library = python_tool("../lib/libintelocl.so");
    assert_all_hold(&cases, |files, words| Ran::of(files.command(words).env("OCL_ICD_VENDORS", &library)));
}

#[test]
fn a_long_sum_is_checked_and_one_past_the_limit_is_said_not_to_be() {
    let files = Scratch::new();
    let check = |terms: usize, last: &str| {
        let body = format!("dst[i] = (i{} + {last}) & 255;", " + x".repeat(terms));
        files.write("k.cl", with_buffers("uchar", &body));
        files.run(&format!("check {SOURCE} -f k.cl --json"))
    };
    assert_eq!(check(400, "src[i + 1]").json()["faults"][0]["fault"], "read-outside");
    check(3000, "src[i]").refused(3, "nests deeper than the limit of 2048 levels");
}
