//! The checks on bare launches.

use std::cell::RefCell;
use std::time::Duration;

use super::instrument::{InstrumentRequest, Mode};
use super::programs::Programs;
use super::runner::{LaunchEvent, Timeout};
use super::{Checked, check, profile};
use crate::compute::{Coverage, Launch, MemoryShape, NdRange, Queue};
use crate::error::Diagnostic;
use crate::lang::Source;
use crate::media::{Channels, Layout, Sample, Size};
use crate::testing::queue;

const TIMEOUT: Timeout = Timeout { limit: Duration::from_secs(240), on_launch: &|_| () };
const SIZE: Size = Size::new(32, 16);

/// One kernel for each body, on the line after that of its name. `a` and `b` are blank pictures, and `list` is data.
fn launches(queue: &Queue, bodies: &[&str]) -> Vec<Launch> {
    let kernel = |(number, body): (usize, &&str)| {
        let parameters = "global const float *src, global float *a, global float *b, global float *list, global int *n";
        format!(
            "kernel void k{number}({parameters}) {{ int x = get_global_id(0), y = get_global_id(1), i = y * 32 + x;\n{body}\n}}\n"
        )
    };
    let text: String = bodies.iter().enumerate().map(kernel).collect();
    let program = queue.context.program(&Source::assemble("k.cl".as_ref(), &text, false).unwrap()).unwrap();
    let src: Vec<f32> = (0..SIZE.area()).map(|index| (index * 37 % 101) as f32 / 100.0).collect();
    let src = queue.upload(&src).unwrap();
    let [a, b, list] = [(); 3].map(|()| queue.zeros(4 * SIZE.area()).unwrap());
    let n = queue.zeros(4).unwrap();
    let launch = |number: usize| {
        let (kernel, range) = (program.kernel(&format!("k{number}")).unwrap(), NdRange::covering(&[32, 16], &[8, 1]));
        let mut launch = Launch::of_call(queue, &kernel, range, &[&src, &a, &b, &list, &n]).unwrap();
        for (index, memory) in launch.memory.iter_mut().enumerate() {
            memory.coverage = Coverage::Unknown;
            if index < 3 {
                memory.shape = MemoryShape::of_frame(Layout::new(SIZE, Channels::Gray, Sample::F32));
            }
        }
        Launch { input: Some(0), output: Some(1), ..launch }
    };
    (0..bodies.len()).map(launch).collect()
}

fn check_all(programs: &mut Programs, launches: &[Launch]) -> Vec<Checked> {
    let kernels = launches.iter().map(|launch| launch.kernel.clone()).collect();
    let source = (*launches[0].source).clone();
    let _ = programs.get(InstrumentRequest { source, kernels, mode: Mode::Debug, typed: None });
    launches.iter().map(|launch| check(programs, launch, TIMEOUT, false).unwrap()).collect()
}

fn faults(checked: &Checked) -> Vec<String> {
    let words = |super::Marked { diagnostic, pixels, .. }: &super::Marked| {
        format!("{} {}: {}", pixels.len(), diagnostic.message, diagnostic.example().unwrap_or_default())
    };
    checked.faults.iter().map(words).collect()
}

#[test]
fn unwritten_values_and_nans_are_found_in_every_output_but_sparse_ones() {
    let cases = [
        ("if (x < 16) a[i] = src[i];", "256 never written"),
        (
            "a[i] = 1; if (y < 8) b[i] = src[i];",
            "256 never written in `b`: 256 of its 512 elements, beginning with 0, 8",
        ),
        (
            "if (i != 200) list[i] = src[i];",
            "1 never written in `list`: 1 of its 512 elements, beginning with element 200",
        ),
        ("a[i] = sqrt(i - 0.5f); b[i] = 1;", "1 NaN or infinity: work-item 0, 0 makes a NaN in `sqrt(i - 0.5f)`"),
        ("a[i] = 1; b[i] = sqrt(i - 2.5f);", "3 NaN or infinity: work-item 0, 0 makes a NaN"),
        ("list[i] = 1.0f / (i - 7);", "1 NaN or infinity: work-item 7, 0 makes an infinity"),
        ("if (i == 0) *(global float *)n = sqrt(-1.0f - i);", "1 NaN or infinity"),
        // A mask, a list of results, a border, a triangle, one sum for each group, a sentinel, and a NaN that is replaced.
        ("if (src[i] > 0.02f) b[i] = 1;", ""),
        ("if (src[i] > 0.5f) list[atomic_inc(n)] = i;", ""),
        ("if (x > 0 && y > 0 && x < 31 && y < 15) a[i] = src[i];", ""),
        ("if (x <= 2 * y) a[i] = src[i];", ""),
        ("if (get_local_id(0) == 0) list[i / 8] = src[i];", ""),
        ("list[i] = INFINITY;", ""),
        ("b[i] = sqrt(-1.0f - i); b[i] = 0;", ""),
    ];
    let queue = queue();
    let launches = launches(&queue, &cases.map(|(body, _)| body));
    for ((body, expected), checked) in cases.iter().zip(check_all(&mut Programs::new(&queue), &launches)) {
        let found = faults(&checked);
        assert_eq!(found.len(), usize::from(!expected.is_empty()), "{body}: {found:?}");
        assert!(found.iter().all(|fault| fault.starts_with(expected)), "{body}: {found:?}");
        assert_eq!(checked.unchecked, [], "{body}");
    }
}

#[test]
fn a_captured_launch_is_not_blamed_for_its_programs_nans_or_its_larger_buffers() {
    let queue = queue();
    let mut programs = Programs::new(&queue);
    let mut with_nans = launches(&queue, &["a[i] = 2 * src[i];", "a[i] = sqrt(-1.0f - i) + src[i];"]);
    for launch in &mut with_nans {
        launch.memory[0].contents = queue.upload(&vec![f32::NAN; SIZE.area()]).unwrap();
        launch.needs_guards = true;
    }
    let [passed_on, made] = &check_all(&mut programs, &with_nans)[..] else { unreachable!() };
    assert_eq!([passed_on, made].map(|checked| [checked.faults.len(), checked.warnings.len()]), [[0, 1], [1, 0]]);

    let text = "kernel void k(global float *to, int2 size) { int i = get_global_id(0); if (i < 200) to[i] = size.x; }";
    let program = queue.context.program(&Source::assemble("k.cl".as_ref(), text, false).unwrap()).unwrap();
    for (size, count) in [([20i32, 10], 0), ([20, 20], 1)] {
        let (to, range) = (queue.zeros(4 * 400).unwrap(), NdRange::covering(&[400], &[8]));
        let mut launch = Launch::of_call(&queue, &program.kernel("k").unwrap(), range, &[&to, &size]).unwrap();
        launch.memory[0].coverage = Coverage::Unknown;
        assert_eq!(check(&mut programs, &launch, TIMEOUT, false).unwrap().faults.len(), count, "{size:?}");
    }
}

#[test]
fn a_fault_has_its_range_in_the_source_and_its_fix() {
    let queue = queue();
    let launches = launches(&queue, &["a[i] = src[i + 1];", "local float t[8]; t[x % 8] = 1;\na[i] = t[7 - x % 8];"]);
    let checked = check_all(&mut Programs::new(&queue), &launches);
    let [read, race] = [0, 1].map(|case| &checked[case].faults[0].diagnostic);
    assert_eq!((read.location.as_ref().unwrap().line, read.columns.clone()), (2, Some(8..18)));
    let fix = "A barrier(CLK_LOCAL_MEM_FENCE) between line 5 and line 6 would fix it";
    assert_eq!((&race.code[..], &race.fixes[..]), ("race", &[crate::error::Fix::Edit(fix.to_owned())][..]));
}

#[test]
fn what_is_not_checked_has_its_line_and_is_not_listed_as_checked() {
    let unknown = "float t; __builtin_memcpy(&t, src, 4); a[i] = src[i];";
    let cases = [
        ("a[i] = src[i];", ""),
        (unknown, "k.cl:5: warning: not checked"),
        (&format!("{unknown} // @allow unchecked"), ""),
    ];
    let queue = queue();
    let mut launches = launches(&queue, &cases.map(|(body, _)| body));
    let mut programs = Programs::new(&queue);
    let gaps = |checked: &Checked| checked.unchecked.iter().map(Diagnostic::to_string).collect::<String>();
    for ((body, expected), checked) in cases.iter().zip(check_all(&mut programs, &launches)) {
        assert!(gaps(&checked).starts_with(expected) && gaps(&checked).is_empty() == expected.is_empty(), "{body}");
        assert_eq!(checked.checked.contains(&"bounds".to_owned()), expected.is_empty(), "{body}");
    }

    // Without Clang the user's kernel runs as it is, and a captured one does not, whatever its comments accept.
    let mut without_clang = Programs::without_clang(&queue, "there is no Clang");
    let plain = check(&mut without_clang, &launches[0], TIMEOUT, false).unwrap();
    assert!(gaps(&plain).starts_with("k.cl:1: warning: not checked: there is no Clang"), "{}", gaps(&plain));
    assert!(plain.written.buffer(1).is_some() && plain.checked == ["unwritten pixels"]);
    for (programs, case) in [(&mut without_clang, 0), (&mut programs, 2)] {
        launches[case].needs_guards = true;
        let refused = check(programs, &launches[case], TIMEOUT, false).unwrap();
        assert!(gaps(&refused).contains("never runs without guards"), "{}", gaps(&refused));
        assert!(refused.written.buffer(1).is_none() && refused.checked.is_empty());
    }
}

#[test]
fn a_large_launch_is_too_slow_and_only_an_endless_loop_hangs() {
    let queue = queue();
    let slow = "float sum = 0; for (int j = 0; j < 9000; j++) sum += src[j % 512]; if (sum < 0) a[0] = sum;";
    let mut launches = launches(&queue, &[slow, "while (src[0] >= 0) a[i % 512] += 1;"]);
    let events = RefCell::new(Vec::new());
    let on_launch = |event| events.borrow_mut().push(matches!(event, LaunchEvent::StartingChecked));
    let timeout = Timeout { limit: Duration::from_millis(300), on_launch: &on_launch };
    let mut programs = Programs::new(&queue);
    let [slow, endless] = [0, 1].map(|case| {
        launches[case].range = NdRange::covering(&[1024, 1024], &[8, 1]);
        check(&mut programs, &launches[case], timeout, false).err().unwrap()
    });
    assert!(slow.to_string().contains("its work-items finish"), "{slow}");
    assert!(endless.to_string().starts_with("k.cl:5: error: it hangs"), "{endless}");
    assert!(events.borrow().len() >= 4 && events.borrow().iter().all(|is_start| *is_start));
}

#[test]
fn the_profiler_scales_up_a_sample_if_time_is_short() {
    let queue = queue();
    let launches = launches(&queue, &["a[i] = src[i];"]);
    let mut programs = Programs::new(&queue);
    let [whole, sampled] = [TIMEOUT.limit, Duration::from_nanos(1)]
        .map(|limit| profile::profile(&mut programs, &launches, (1, 0.0), Timeout { limit, ..TIMEOUT }).unwrap());
    assert!(whole.group_stride == 1 && sampled.group_stride > 1, "{:?}", sampled.facts());
    let figures = |pass: &profile::PassProfile| {
        let lines: Vec<_> = pass.lines.iter().map(|line| (line.runs, line.figures())).collect();
        (lines, pass.operations, pass.cost.clone())
    };
    assert_eq!((figures(&sampled), whole.lines[1].runs), (figures(&whole), 512));
}
