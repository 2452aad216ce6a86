//! What `diff` makes of options, devices and captures, and the causes that it names.

use serde_json::{Value, json};

use super::{DEVELOP, capture, edited, line_of, parting};
use crate::debugging::with_buffers;
use crate::support::{Ran, Scratch, python_tool};

const NOISE: &str = "pattern:noise,size=32x16";

/// Compares two bodies of a kernel of floats, each with its keys. The body begins on line 3.
fn compare(files: &Scratch, [(one, our_keys), (other, their_keys)]: [(&str, &str); 2], options: &str) -> Ran {
    files.write("a.cl", with_buffers("float", one));
    files.write("b.cl", with_buffers("float", other));
    files.run(&format!("diff {NOISE} -f a.cl{our_keys} --against b.cl{their_keys} --json {options}"))
}

fn verdict(found: &Value) -> Value {
    json!([line_of(&found["place"]), found["variable"], found["rounding"], found["cause"]])
}

#[test]
fn a_difference_has_its_line_its_variable_and_its_cause() {
    let files = Scratch::new();
    let fused = "float v = src[i];\n float rest = v * v - 0.3f;\n dst[i] = 1000 * rest;";
    let unfused = format!("_Pragma(\"OPENCL FP_CONTRACT OFF\") {fused}").replacen("_Pragma", "{ _Pragma", 1) + " }";
    let third = "float v = src[i];\n float third = (v * v + 1) / 3;\n dst[i] = third;";
    let tiny = "float v = src[i] * 1e-30f;\n float small = v * 1e-10f;\n dst[i] = small * 1e30f * 1e10f;";
    for (sides, expected) in [
        ([(fused, ""), (&unfused[..], "")], json!([4, "rest", true, "contraction"])),
        (
            [(fused, ""), (&fused.replace("v * v", "native_powr(v, 2)")[..], "")],
            json!([4, "rest", true, "native-function"]),
        ),
        ([(third, ""), (third, ":-cl-fast-relaxed-math")], json!([4, "third", true, "fast-math"])),
        ([(tiny, ""), (tiny, ":-cl-denorms-are-zero")], json!([4, "small", false, "denormals"])),
    ] {
        let found = parting(compare(&files, sides, ""));
        assert_eq!(verdict(&found), expected, "{found}");
    }
}

#[test]
fn rounding_does_not_hide_a_later_mistake_and_the_tolerance_decides_the_status() {
    let files = Scratch::new();
    let one =
        "float v = src[i], sum = v / 3 + 0.1f;\n float twice = 2 * sum;\n dst[i] = x == 7 && y == 2 ? -twice : twice;";
    let other = "float v = src[i], sum = (v + 0.3f) / 3;\n float twice = 2 * sum;\n dst[i] = twice;";
    let found = parting(compare(&files, [(one, ""), (other, "")], ""));
    assert_eq!(verdict(&found), json!([5, "dst(7, 2)", false, "edit"]), "{found}");
    assert_eq!(
        json!([found["launch"], found["kernel"], found["resource"], found["pixel"]]),
        json!([0, "k", "output", [7, 2]])
    );
    let [ours, theirs] = [0, 1].map(|side| found["values"][side].as_f64().unwrap());
    assert!(theirs > 0.1 && (ours + theirs).abs() < 1e-6, "{found}");
    assert_eq!(compare(&files, [(one, ""), (other, "")], "--tolerance 5").succeeded().json()["equal"], true);
    let found = parting(compare(&files, [(&other.replace("= twice;", "= sqrt(-twice);"), ""), (other, "")], ""));
    assert_eq!(json!([found["values"][0], found["others"]]), json!(["NaN", []]));
    assert_eq!(compare(&files, [(one, ""), (one, "")], "").succeeded().json()["place"], Value::Null);
    files.run(&format!("diff {NOISE} -f a.cl --against device=nothing")).refused(2, "there is no device `nothing`");
    files.run(&format!("diff {NOISE} -f a.cl --against b.cl -o bits.png")).refused(2, "--against double");
}

#[test]
fn a_race_and_another_argument_are_named() {
    let files = Scratch::new();
    let kernel = |barrier: &str| {
        format!(
            "__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const float *src, global float *dst, int width, float gain) {{
    local float tile[16];
    int id = get_local_id(0), i = get_global_id(1) * width + get_global_id(0);
    tile[id] = src[i];
    {barrier}
    dst[i] = gain * tile[15 - id];
}}"
        )
    };
    files.write("racy.cl", kernel(""));
    files.write("sound.cl", kernel("barrier(CLK_LOCAL_MEM_FENCE);"));
    let found = parting(files.run(&format!("diff {NOISE} -f racy.cl:gain=1 --against sound.cl:gain=1 --json")));
    assert_eq!(
        json!([found["place"], found["other_place"], found["cause"]]),
        json!(["racy.cl:7", "racy.cl:5", "race"])
    );
    let found = parting(files.run(&format!("diff {NOISE} -f sound.cl:gain=1 --against sound.cl:gain=2 --json")));
    assert_eq!(json!([verdict(&found), found["values"]]), json!([[2, "gain", false, "argument"], [1.0, 2.0]]));
}

#[test]
fn another_driver_is_traced_if_it_is_here_and_inferred_from_its_capture_if_not() {
    let files = Scratch::new();
    capture(&files, "pocl", DEVELOP);
    // The two drivers agree on the first of these lines, which is exact, and only one fuses the `mad`.
    let lines = "float level = raw[y * width + x] * 2.0f + 1;\n    level = mad(level, 0.000137f, -0.0171f);";
    let (with_mad, line) =
        edited(DEVELOP, "float level = (raw[y * width + x] - given.black) / (given.white - given.black);", lines);
    capture(&files, "mad", &with_mad);
    let intel = python_tool("../lib/libintelocl.so");
    files.write("both/intel.icd", intel.to_str().unwrap());
    std::fs::copy("/etc/OpenCL/vendors/pocl.icd", files.path("both/pocl.icd")).unwrap();
    for (vendors, is_inferred) in [(files.path("both"), false), (intel, true)] {
        for (folder, launch, line, cause) in [("pocl", 3, 54, "function"), ("mad", 0, line + 1, "contraction")] {
            let mut command =
                files.command(&format!("diff {folder} --launch {launch} --against device=Intel(R) --json"));
            let found = parting(Ran::of(command.env("OCL_ICD_VENDORS", &vendors)));
            assert_eq!(
                json!([
                    found["launch"],
                    line_of(&found["place"]),
                    found["rounding"],
                    found["cause"],
                    found["inferred"]
                ]),
                json!([launch, line, true, cause, is_inferred]),
                "{found}"
            );
        }
    }
}

#[test]
fn a_macro_is_named_by_its_option_and_another_launch_is_not_put_down_to_rounding() {
    let files = Scratch::new();
    let run = |name: &str, script: &str, option: &str| {
        files.write("develop.py", script);
        let python = python_tool("python");
        files.run(&format!("capture -o {name} -- {} develop.py develop.cl {option}", python.display())).succeeded();
    };
    let script = include_str!("develop.py");
    files.write("develop.cl", edited(DEVELOP, "0.4545f", "GAMMA").0);
    run("cap", script, "-DGAMMA=0.4545f");
    run(
        "longer",
        &format!("{script}program.scale(queue, size, None, raw, mosaic, width, levels)"),
        "-DGAMMA=0.4545001f",
    );
    let found = parting(files.run("diff cap --against longer --launch 3 --json"));
    assert_eq!(verdict(&found).as_array().unwrap()[2..], [json!(true), json!("edit")], "{found}");
    assert!(
        found["message"].as_str().unwrap().contains("`#define GAMMA 0.4545f` against `#define GAMMA 0.4545001f`"),
        "{found}"
    );
    let found = parting(files.run("diff cap --against longer --json"));
    assert_eq!(found["rounding"], false);
    assert_eq!(found["notes"], json!(["After 4 launches alike, one program launches nothing and the other `scale`."]));
}

#[test]
fn denormals_that_both_devices_keep_are_not_blamed() {
    let files = Scratch::new();
    let intel = python_tool("../lib/libintelocl.so");
    let (kernels, line) = edited(
        DEVELOP,
        "float3 curved = pow(",
        "float3 tiny = light * 1e-39f; light += tiny;\n    float3 curved = pow(",
    );
    capture(&files, "pocl", &kernels);
    let mut command = files.command("diff pocl --launch 3 --against device=Intel(R) --json");
    let found = parting(Ran::of(command.env("OCL_ICD_VENDORS", intel)));
    assert_eq!(
        json!([line_of(&found["place"]), found["rounding"], found["cause"]]),
        json!([line + 1, true, "function"])
    );
}

#[test]
fn what_no_launch_writes_is_left_out_but_not_what_one_writes_again() {
    let files = Scratch::new();
    let script = include_str!("develop.py").replace("HEIGHT, 4 * samples.size", "HEIGHT, 5 * samples.size")
        + "program.tone(queue, size, (16, 8), rgb, means, result, width)";
    let wrong = edited(DEVELOP, "0.4545f", "0.5f");
    for (name, slack, kernels) in [("zeros", "0", DEVELOP), ("sevens", "7", DEVELOP), ("wrong", "7", &wrong.0)] {
        files.write("develop.py", script.replace("np.zeros(count,", &format!("np.full(count, {slack},")));
        files.write("develop.cl", kernels);
        files
            .run(&format!("capture -o {name} -- {} develop.py develop.cl", python_tool("python").display()))
            .succeeded();
    }
    assert_eq!(files.run("diff zeros --against sevens --json").succeeded().json()["equal"], true);
    let found = parting(files.run("diff wrong --against zeros --launch 4 --json"));
    assert_eq!(json!([line_of(&found["place"]), found["samples"]]), json!([wrong.1, 3 * 48 * 32]), "{found}");
}
