use std::time::Duration;

use super::*;
use crate::catalogue;
use crate::filters::Visibility;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::StageInputs;
use crate::testing::queue;

const TIMEOUT: Timeout = Timeout { limit: Duration::from_millis(200), on_launch: &|_| () };
const HELPERS: &str = "constant int table[3] = {1, 2, 3};
int at(global const int *p, int i) { return p[i]; }
global int *row(global int *p, int y) { return p + 4 * y; }
int total(int *v, int n) { int sum = 0; for (int j = 0; j < n; j++) sum += v[j]; return sum; }
int tap(constant int *w, int j) { return w[j]; }
";

/// A kernel's output and its warnings, or its error.
type Outcome = Result<(Vec<i32>, Vec<String>), String>;

/// Runs each body on line 7 of a kernel of eight work-items.
fn outcomes(bodies: &[&str]) -> Vec<Outcome> {
    outcomes_in(NdRange::covering(&[8], &[8]), false, bodies)
}

fn outcomes_in(range: NdRange, lets_slow_work_finish: bool, bodies: &[&str]) -> Vec<Outcome> {
    let queue = queue();
    let outcome = |body: &&str| {
        let text = format!(
            "{HELPERS}kernel void k(global const int *src, global int *dst, int n) {{ int i = get_global_id(0);\n{body}\n}}"
        );
        let source = Source::assemble("k.cl".as_ref(), &text, false)?;
        let kernel = queue.context.program(&source)?.kernel("k")?;
        let request = GuardRequest { source: kernel.source.clone(), kernels: Vec::new(), largest_group: 0 };
        let src = queue.upload(&[10, 11, 12, 13, 14, 15, 16, 17])?;
        let mut guards = Guards::new(&queue, &[request])?;
        guards.lets_slow_work_finish = lets_slow_work_finish;
        let (dst, warnings) = guards.run_to_end(&queue, TIMEOUT, || {
            let dst = queue.zeros(32)?;
            queue.launch(&kernel, range, &[&src, &dst, &8]).map(|()| dst)
        })?;
        Ok((queue.read(&dst, 0..8)?, warnings.iter().map(Diagnostic::to_string).collect()))
    };
    bodies.iter().map(|body| outcome(body).map_err(|error: Error| error.to_string())).collect()
}

#[test]
fn a_bad_store_is_an_error_and_a_bad_read_a_warning() {
    let cases = [
        (
            "row(dst, i / 6)[i] = 1;",
            "7: error: stray store beside the output: work-item 6, 0 writes element 10 of `dst`",
        ),
        ("((global int *)((long)dst & 0xff0))[i] = 1;", "7: error: stray store"),
        ("((global int *)src)[i] = 1;", "writes element 0 of `src`, which is const here"),
        ("atomic_inc(dst + i + 3);", "7: error: stray store beside the output: work-item 5, 0"),
        ("vstore4(1, i, dst);", "work-item 2, 0 writes element 2 of `dst`, which has 2"),
        (
            "local int t[4]; atomic_inc(&t[i]);",
            "7: error: index outside an array: work-item 4, 0 uses index 4, outside 0 to 3",
        ),
        ("int4 v = 0; v[i] = 1; dst[i] = v.x;", "7: error: index outside an array: work-item 4, 0 uses index 4"),
        ("int x = 0, *p = &x; p[i] = 1; dst[i] = x;", "work-item 1, 0 uses index 1, outside 0 to 0 of `x`"),
        ("int t[4]; for (int j = 0; j <= 4; j++) t[j] = j; dst[i] = t[i & 3];", "7: error: index outside an array"),
        ("*(global int4 *)(dst + (i & 1)) = 1;", "7: error: misaligned access: work-item 1, 0 accesses byte 4"),
        (
            "dst[i] = at(src, i + 1) + at(dst, i);",
            "2: warning: read outside the frame: work-item 7, 0 reads element 8 of `src`",
        ),
        ("dst[i] = src[i - 1];", "7: warning: read outside the frame: work-item 0, 0 reads element -1 of `src`"),
        ("dst[i] = src[(long)i << 32];", "work-item 1, 0 reads element 4294967296 of `src`"),
        (
            "dst[i] = table[i];",
            "7: warning: index outside an array: work-item 3, 0 uses index 3, outside 0 to 2 of `table`",
        ),
        (
            "for (int j = 0; j < n / 2; j++) dst[i] += table[j];",
            "7: warning: index outside an array: work-item 0, 0 uses index 3",
        ),
        ("int2 v = (int2)(1, 3); dst[i] = table[v.x] + table[v.y];", "uses index 3, outside 0 to 2"),
        ("dst[i] = tap(table, i);", "5: warning: index outside an array: work-item 3, 0 uses index 3"),
        (
            "int a[3] = {0}, b[3] = {0}; dst[i] = total(a, 3) + total(b, 4);",
            "4: warning: index outside an array: work-item 0, 0 uses index 3, outside 0 to 2 of `b`",
        ),
        ("int a[3] = {0}, b[3] = {0}; dst[i] = total(a, 4) + total(b, 3);", "outside 0 to 2 of `a`"),
        (
            "int a[2] = {0}, b[9] = {0}, *p = i < 4 ? b : a; dst[i] = p[i];",
            "work-item 4, 0 uses index 4, outside 0 to 1 of `a`",
        ),
        ("struct { global const int *p; } s = {src}; dst[i] = s.p[i + 2];", "work-item 6, 0 reads element 8 of `src`"),
        (
            "if (i == 3) return; barrier(CLK_LOCAL_MEM_FENCE);",
            "7: warning: barrier that some work-items miss: work-item 3, 0",
        ),
        (
            "if (i < 3) barrier(CLK_LOCAL_MEM_FENCE); barrier(CLK_LOCAL_MEM_FENCE);",
            "7: error: barrier that some work-items miss",
        ),
        (
            "int t[2]; __builtin_memcpy(t, src, 8); dst[i] = t[0];",
            "k.cl:7: the checks do not know what `__builtin_memcpy` does",
        ),
    ];
    for ((body, expected), outcome) in cases.iter().zip(outcomes(&cases.map(|(body, _)| body))) {
        let words = outcome.map_or_else(|error| error, |(_, warnings)| warnings.join("\n"));
        assert!(words.contains(expected), "{body}: {words}");
    }
}

#[test]
fn a_kernel_with_too_many_accesses_to_inline_their_checks_is_guarded_alike() {
    let many = format!("int t[2] = {{1, 2}}; dst[i] = 0{};", " + src[i] + t[i & n / 8]".repeat(160));
    let [sound, read, store] = ["", "dst[i] += src[i + 1];", "dst[i + 1] = 0;"].map(|last| many.clone() + last);
    let [sound, read, store] = &outcomes(&[&sound, &read, &store])[..] else { unreachable!() };
    assert_eq!(sound, &Ok(((0..8).map(|i| 160 * (11 + i + i % 2)).collect(), Vec::new())));
    assert!(read.as_ref().is_ok_and(|(_, warnings)| warnings[0].contains("7, 0 reads element 8")), "{read:?}");
    assert!(store.as_ref().is_err_and(|error| error.contains("7, 0 writes element 8")), "{store:?}");
}

#[test]
fn an_endless_loop_of_any_form_is_ended_and_named() {
    let cases = [
        ("volatile int m = 0; while (i == 5 && m >= 0) m &= 1;", 7, "5, 0"),
        ("for (uint j = 9; j >= 0; j--) dst[i] += j;", 7, ""),
        ("for (uchar j = 0; j < 256; j++) dst[i] += j;", 7, ""),
        ("for (int j = 0; j < n; j++) dst[i] += j--;", 7, ""),
        ("for (int j = 0; j < n; j++) dst[i] += n = j + 2 > 99 ? (j = 0, 5) : j + 2;", 7, ""),
        ("for (int j = 0; j < INT_MAX; j++)\n for (int m = 0; m < n; m++) atomic_inc(dst);", 7, ""),
        ("again: if (i == 3) goto again;", 7, "3, 0"),
        ("local int t[8]; for (int j = 4; j >= 0; j /= 2) { t[i] = j; barrier(CLK_LOCAL_MEM_FENCE); }", 7, ""),
        ("for (int j = 0; j < 3 && i == 1; n++)\n for (int m = 0; m < 900; m++) dst[i]++;", 7, "1, 0"),
        ("for (int j = 0; j < 3; j++)\n for (int m = 0; m < 90 && i == 1; n++) dst[i]++;", 8, "1, 0"),
    ];
    for ((body, line, item), outcome) in cases.iter().zip(outcomes(&cases.map(|(body, ..)| body))) {
        let expected = format!("k.cl:{line}: error: it hangs: after 0.2 s, work-item {item}");
        assert!(outcome.as_ref().is_err_and(|error| error.contains(&expected)), "{body}: {outcome:?}");
    }
}

#[test]
fn a_slow_launch_is_no_hang() {
    let range = NdRange::covering(&[1 << 16], &[8]);
    // The later work-items loop for longer, as in a fractal.
    let slow = "volatile int m = 0; while (m < 9000 + i / 4) m++; if (i >= 65528) dst[i & 7] = m;";
    let refused = &outcomes_in(range, false, &[slow])[0];
    assert!(refused.as_ref().is_err_and(|error| error.contains("its work-items finish")), "{refused:?}");
    let [finished, endless] =
        &outcomes_in(range, true, &[slow, "volatile int m = 0; while (i == 900 && m >= 0) m &= 1;"])[..]
    else {
        unreachable!()
    };
    assert_eq!(finished, &Ok(((65528..65536).map(|i| 9000 + i / 4).collect(), Vec::new())));
    assert!(endless.as_ref().is_err_and(|error| error.contains("work-item 900, 0 is still in")), "{endless:?}");
}

#[test]
fn a_sound_kernel_keeps_its_results() {
    type ValueOfItem = fn(i32) -> i32;
    let cases: [(&str, ValueOfItem); 9] = [
        ("int list[4], count = 0, *p = &count; list[(*p)++] = i; list[(*p)++] = 5; dst[i] = list[0] + count;", |i| {
            i + 2
        }),
        ("int2 v = (int2)(i, 3), *p = &v; (*p).y += (*p).x; dst[i] = (*p).y;", |i| i + 3),
        ("for (int j = i; j <= 5000 * n; j += 3) dst[i]++;", |i| (40_000 - i) / 3 + 1),
        ("for (int j = 300 * n; j > i; j -= 7) { if (j & 1) continue; dst[i]++; }", |i| {
            (i + 1..=2400).rev().step_by(7).filter(|j| j % 2 == 0).count() as i32
        }),
        ("int j; for (j = 0; j < n - i; ++j); dst[i] = j;", |i| 8 - i),
        ("for (uint j = n; j > i; j--) dst[i] += j;", |i| (i + 1..=8).sum()),
        ("local int t[8]; t[i] = src[i]; barrier(CLK_LOCAL_MEM_FENCE); dst[i] = t[7 - i];", |i| 17 - i),
        (
            "local int t[8]; t[i] = i; for (int s = n / 2; s > 0; s /= 2) { barrier(CLK_LOCAL_MEM_FENCE); if (i < s) t[i] += t[i + s]; } barrier(CLK_LOCAL_MEM_FENCE); dst[i] = t[0];",
            |_| 28,
        ),
        ("int a[1] = {1}, b[2] = {2, 3}, *p = a, *q = b, *r = p; p = q; q = r; dst[i] = p[1] + q[0];", |_| 4),
    ];
    for ((body, expected), outcome) in cases.iter().zip(outcomes(&cases.map(|(body, _)| body))) {
        assert_eq!(outcome, Ok(((0..8).map(expected).collect(), Vec::new())), "{body}");
    }
}

#[test]
fn the_examples_and_every_released_form_of_kernel_keep_their_pixels() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["kernels/examples", "tests/data/v1/kernels"].map(|folder| root.join(folder).read_dir().unwrap());
    let files = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let files =
        files.filter(|path| path.extension().is_some_and(|kind| kind == "cl") && !path.ends_with("planted_faults.cl"));
    let all: Vec<_> = files.map(|path| catalogue::load(&path).unwrap().settings()).collect();
    assert!(all.len() >= 36);
    assert_guards_keep_pixels(&all);
}

#[test]
#[ignore = "takes several minutes"]
fn built_in_filters_keep_their_pixels() {
    let filters =
        ["median:variant=histogram", "convolve:variant=local", "gaussian:variant=overlap", "sat:variant=overlapped"];
    assert_guards_keep_pixels(&filters.map(|filter| catalogue::parse(filter).unwrap()));
}

fn assert_guards_keep_pixels(all: &[crate::filters::Settings]) {
    let queue = queue();
    let layout = Layout::new(Size::new(37, 21), Channels::Rgba, Sample::U8);
    let inputs = StageInputs::still(queue.upload_image(&Image::noise(layout, 1)).unwrap());
    for settings in all {
        let name = &settings.filter.name;
        let mut compiled = settings.compile(&queue, layout).unwrap();
        let mut run = || queue.download(&compiled.run(&queue, &inputs, Visibility::Output)?.frame);
        let mut requests: Vec<GuardRequest> = Vec::new();
        let mut collect = |kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]| {
            let is_new = requests.iter().all(|known| known.source != kernel.source);
            if is_new && kernel.source.name() != "convert.cl" {
                requests.push(GuardRequest { source: kernel.source.clone(), kernels: Vec::new(), largest_group: 0 });
            }
            queue.launch(kernel, range, args)
        };
        let expected = queue.intercepted(&mut collect, &mut run).unwrap();
        let mut guards = Guards::new(&queue, &requests).unwrap_or_else(|error| panic!("{name}: {error}"));
        let output = guards.run(&queue, run).unwrap();
        let verdict = guards.verdict().unwrap_or_else(|error| panic!("{name}: {error}"));
        let Verdict::Passed(warnings) = verdict else { panic!("{name} ran out of iterations") };
        assert_eq!(warnings, [], "{name}");
        assert!(output == expected, "{name}");
    }
}
