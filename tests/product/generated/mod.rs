//! Generated kernels: each instrumented build gives the plain build's bytes, and finds planted faults at their lines.
//!
//! `CLSCOPE_SEEDS=100..200` tries those seeds in place of the usual few. `scripts/test-drivers clangs` runs a long sweep.

mod generator;
mod grammar;

use std::collections::BTreeSet;
use std::ops::Range;

use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::support::{Ran, Scratch, python_tool};
use generator::{Plant, Program, generate, line_with};
use grammar::Fault;

const USUAL_SEEDS: Range<u64> = 0..2;
const SOURCE: &str = "pattern:noise,size=16x4";
const PIXELS: usize = 64;

type Outcome = Result<(), String>;

fn require(holds: bool, what: &str, ran: &Ran) -> Outcome {
    if holds {
        Ok(())
    } else {
        Err(format!("{what}, but it exits with {:?}:\n{}{}", ran.status, ran.stderr, ran.stdout))
    }
}

fn report(ran: &Ran) -> Value {
    serde_json::from_str(ran.stdout.lines().next().unwrap_or_default()).unwrap_or_default()
}

fn run(files: &Scratch, program: &Program, words: &str) -> Ran {
    let mut command = files.command(words);
    // PoCL 3 has no `vload` for generic pointers.
    if program.text.contains("-cl-std=CL2.0") {
        command.env("OCL_ICD_VENDORS", python_tool("../lib/libintelocl.so"));
    }
    Ran::of(&mut command)
}

fn builds_agree(files: &Scratch, program: &Program) -> Outcome {
    let run = |command: &str, options: &str| run(files, program, &format!("{command} {SOURCE} -f k.cl {options}"));
    let ran = run("render", "--frames 1 --no-guards -o plain.npy");
    require(ran.status == Some(0), "the plain build must run", &ran)?;
    let plain: Vec<u32> = files.array("plain.npy").values.iter().map(|value| *value as u32).collect();
    require(plain.iter().collect::<BTreeSet<_>>().len() == PIXELS, "every pixel must have a value of its own", &ran)?;
    files.write("expected.bin", bytemuck::cast_slice(&plain));

    let ran = run("render", "--frames 1 -o guarded.npy");
    let is_quiet = ran.status == Some(0) && !ran.stderr.contains("outside") && !ran.stderr.contains("guards");
    require(is_quiet && files.read("guarded.npy") == files.read("plain.npy"), "the guarded build must agree", &ran)?;

    let ran = run("check", "--frames 1 --expect plain.npy --json");
    require(ran.status == Some(0) && report(&ran)["unchecked"] == json!([]), "the debugger's build must agree", &ran)?;

    // The profiler gives no picture, but it counts the work-items that have found the expected value.
    let ran = run("profile", "--json");
    let place = format!("k.cl:{}", line_with(&program.text, "// as expected"));
    let lines = report(&ran)["passes"][1]["lines"].as_array().cloned().unwrap_or_default();
    let agrees = lines.iter().any(|line| line["place"] == place && line["runs"] == PIXELS);
    require(agrees, &format!("the profiler's build must run {place} {PIXELS} times"), &ran)
}

fn is_found(files: &Scratch, program: &Program, number: usize, &Plant { fault, line }: &Plant) -> Outcome {
    let run = |command: &str| run(files, program, &format!("{command} {SOURCE} -f k.cl:arg.fault={number}"));
    let place = format!("k.cl:{line}");
    let wanted = |command: &str| format!("`{command}` must find {fault:?} at {place} with arg.fault={number}");
    let is_named = |command: &str, status: i32, words: &str| {
        let ran = run(command);
        let is_said = ran.stderr.lines().any(|said| said.contains(&format!("{place}:")) && said.contains(words));
        require(ran.status == Some(status) && is_said, &wanted(command), &ran)
    };
    let (status, words, kind) = match fault {
        Fault::GlobalRead => (0, "outside", "read-outside"),
        Fault::GlobalStore => (1, "store", "stray-store"),
        Fault::ArrayRead => (0, "outside", "outside-array"),
        Fault::ArrayStore => (1, "outside", "outside-array"),
        // `tune` has the same guards as `render`, and a time limit that can be made short.
        Fault::EndlessLoop => {
            is_named("tune --time-limit 1", 1, "hangs")?;
            return is_named("check --frames 1 --time-limit 1", 1, "hangs");
        }
    };
    is_named("render --frames 1 -o faulty.npy", status, words)?;
    let ran = run("check --frames 1 --json");
    let faults = report(&ran)["faults"].as_array().cloned().unwrap_or_default();
    let is_only = !faults.is_empty() && faults.iter().all(|found| found["fault"] == kind && found["place"] == place);
    require(ran.status == Some(1) && is_only, &format!("{}, and nothing else", wanted("check")), &ran)
}

/// What is wrong, with all that is needed to meet it again.
fn failure(seed: u64) -> Option<String> {
    let program = generate(seed);
    let files = Scratch::new();
    files.write("k.cl", &program.text);
    files.write("expected.bin", [0; PIXELS * 4]);
    let problems: Vec<String> = match builds_agree(&files, &program) {
        Err(problem) => vec![problem],
        Ok(()) => (1..)
            .zip(&program.plants)
            .filter_map(|(number, plant)| is_found(&files, &program, number, plant).err())
            .collect(),
    };
    let heading = format!("CLSCOPE_SEEDS={seed}..{} makes this k.cl, for {SOURCE}:", seed + 1);
    (!problems.is_empty()).then(|| format!("{heading}\n{}\n{}", program.text, problems.join("\n")))
}

#[test]
fn instrumented_builds_give_the_plain_bytes_and_find_planted_faults() {
    let seeds = std::env::var("CLSCOPE_SEEDS").map_or(USUAL_SEEDS, |range| {
        let (first, end) = range.split_once("..").expect("CLSCOPE_SEEDS is such as 100..200");
        first.parse().unwrap()..end.parse().unwrap()
    });
    assert!(!seeds.is_empty());
    let seeds = Mutex::new(seeds);
    let failed = Mutex::new(Vec::new());
    let sweep = || {
        while let Some(seed) = { seeds.lock().next() } {
            if let Some(failure) = failure(seed) {
                eprintln!("{failure}");
                failed.lock().push(seed);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(sweep);
        }
    });
    assert!(failed.lock().is_empty(), "these seeds fail: {:?}", failed.lock());
}
