//! One work-item's steps, on the command line and in the real window.

use serde_json::{Value, json};

use crate::debugging::with_buffers;
use crate::support::Scratch;
use crate::xvfb::{CENTRE, XvfbSession};

const KERNEL: &str = "typedef struct { int low; float2 at; } range;
int scaled(int level, int by) {
    int product = level * by;
    return product;
}
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int x = get_global_id(0), y = get_global_id(1);
    int sum = 0, seen[2];
    for (int n = 0; n < 2; n++) {
        seen[n] = src[y * width + n];
        sum += scaled(x, n + 1);
    }
    if (x > 1000)
        sum = 0;
    range own = {seen[1], (float2)(x, 0.1f)};
    global uchar *to = dst + y * width;
    to[x] = sum;
}
";

/// 64 by 48, with each row's number in all its pixels.
fn rows() -> Vec<u8> {
    [b"P5 64 48 255\n".to_vec(), (0..48).flat_map(|y| [y; 64]).collect()].concat()
}

fn steps(files: &Scratch, options: &str) -> Vec<Value> {
    let report = files.run(&format!("check rows.pgm -f k.cl --json {options}")).succeeded().json();
    report["trace"]["steps"].as_array().unwrap().clone()
}

#[test]
fn a_trace_lists_each_statement_with_the_values_that_it_set() {
    let files = Scratch::new();
    files.write("rows.pgm", rows());
    files.write("k.cl", KERNEL);
    let all = steps(&files, "--pixel 5,2");
    let listed: Vec<Value> = all.iter().map(|step| json!([step["place"], step["values"]])).collect();
    let iteration = |n: i32, seen: Value, sum: i32| {
        [
            (9, json!({})),
            (10, json!({"seen": seen})),
            (11, json!({"sum": sum})),
            (3, json!({"product": 5 * (n + 1)})),
            (4, json!({})),
            (9, json!({"n": n + 1})),
        ]
    };
    let before = [(7, json!({"x": 5, "y": 2})), (8, json!({"sum": 0})), (9, json!({"n": 0}))];
    let after = [
        (9, json!({})),
        (13, json!({})),
        (15, json!({"own": {"low": 2, "at": [5.0, 0.1]}})),
        (16, json!({"to": "dst + 128"})),
        (17, json!({})),
    ];
    let expected = [&before[..], &iteration(0, json!([2, null]), 5), &iteration(1, json!([2, 2]), 15), &after].concat();
    assert_eq!(
        listed,
        expected.into_iter().map(|(line, values)| json!([format!("k.cl:{line}"), values])).collect::<Vec<_>>()
    );
    assert_eq!(all[10]["loads"], json!([{"at": "src(1, 2)", "value": 2, "writer": null}]));
    assert_eq!(all[all.len() - 1]["stores"], json!([{"at": "dst(5, 2)", "value": 15}]));
    assert_eq!(steps(&files, "--item 5,2"), all);
    files.run("check rows.pgm -f k.cl --item 5,48").refused(2, "no such work-item");
}

#[test]
fn any_pass_can_be_traced_and_a_long_trace_says_that_it_is_cut() {
    let files = Scratch::new();
    files.write("rows.pgm", rows());
    let pass = |name: &str, body: &str| with_buffers("uchar", body).replace(" k(", &format!(" {name}("));
    let long = "uint n = 0; while (n < (i == 0 ? 100000 : 1)) n++; dst[i] = src[i];";
    files.write("k.cl", pass("first", "int level = src[i] + 1; dst[i] = level;") + &pass("second", long));
    assert_eq!(steps(&files, "--pixel 0,3 --pass first")[1]["values"], json!({"level": 4}));
    assert_eq!(steps(&files, "--pixel 0,3")[1]["values"], json!({"n": 0}));
    files.run("check rows.pgm -f k.cl --pixel 0,3 --pass frist").refused(2, "did you mean `first`");
    let is_cut = |pixel: &str| {
        files.run(&format!("check rows.pgm -f k.cl --pixel {pixel}")).succeeded().stdout.contains("too long to keep")
    };
    assert_eq!([is_cut("0,0"), is_cut("1,0")], [true, false]);
}

#[test]
fn a_kernel_is_stepped_through_in_the_window() {
    let mut session = XvfbSession::new();
    session.files.write("rows.pgm", rows());
    session.files.write("k.cl", KERNEL);
    session.open("rows.pgm -f k.cl");
    session.widget("Debug");
    session.press("d");
    session.wait_for_text("No faults in this frame");
    // The picture is as wide as the area between the panels, and centred in it.
    let area = session.picture_area();
    let side = (area.right - area.left) as f32 / 64.0;
    let [x, y] =
        [area.left as f32 + 10.5 * side, (area.top + area.bottom) as f32 / 2.0 - 3.5 * side].map(|at| at as i32);
    session.xdotool(&format!("mousemove {x} {y} click 1"));
    session.wait_for_text("Pixel 10, 20");
    session.widget("sum = 30");

    session.click("Run to line 11");
    session.widget("Variable sum = 10");
    session.press("F11");
    session.wait_for_text("After line 3, in scaled, called by k");
    session.widget("Variable product = 10");
    session.press("shift+F11 F10 F10 F10");
    session.wait_for_text("2 of 2");
    session.widget("Variable sum = 30");
    session.press("shift+F10");
    session.widget("Variable seen = [20, 20]");

    // The place in the trace stays when another work-item is chosen.
    session.press("Right Down");
    session.wait_for_text("Pixel 11, 21");
    session.widget("Variable sum = 11");
    session.click("Condition");
    session.type_text("sum == 40 && seen[n] > 6");
    session.press("Return");
    session.wait_for_text("Pixel 40, 7");

    // As a picture, `y` goes from black at the top to white at the bottom.
    session.click("Variable y = 7");
    session.wait_until("the variable is shown", || {
        let [top, middle, bottom] = [0.1, CENTRE[1], 0.9].map(|down| session.colour_at([0.5, down])[0]);
        top < 40 && (110..150).contains(&middle) && bottom > 215
    });
}
