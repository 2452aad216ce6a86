//! Reads of what nothing has written: a fault if that decides anything, and otherwise a warning.

use serde_json::{Value, json};

use crate::debugging::{SOURCE, with_buffers};
use crate::faults::check;
use crate::support::{Ran, Scratch};

/// Whether each read of an unset value is a fault or a warning, and its line.
fn unset_reads(ran: &Ran) -> Value {
    assert!(!ran.stdout.is_empty(), "{}", ran.stderr);
    let report = ran.json();
    let of = |list: &str, key: &'static str| {
        let reads = report[list].as_array().unwrap().iter().filter(move |entry| entry[key] == "uninitialised");
        reads.map(move |entry| json!([key, entry["place"].as_str().unwrap().trim_start_matches("k.cl:")]))
    };
    of("faults", "fault").chain(of("warnings", "warning")).collect()
}

#[test]
fn an_unset_value_is_a_fault_only_if_it_decides_something() {
    let files = Scratch::new();
    for (body, verdict) in [
        ("int unset, copy = unset + 1; dst[i] = x < 99 ? src[i] : copy;", "warning"),
        ("int unset; dst[i] = unset > 5 ? 1 : src[i];", "fault"),
        ("int unset, n = 0; while (n < unset) n++; dst[i] = src[i];", "fault"),
        ("int unset, copy = unset; dst[i] = copy > 5 ? 1 : src[i];", "fault"),
        ("float unset; dst[i] = src[i] + (unset * 0 == 0);", "fault"),
        ("global const uchar *unset; dst[i] = *unset;", "fault"),
        ("uchar4 v; v.xyz = src[i]; uchar4 copy = v; dst[i] = copy.x;", "warning"),
        ("uchar4 v; v.xyz = src[i]; uchar4 copy = v; dst[i] = copy.w;", "fault"),
        ("uchar a[4], *p = a + (x & 1); *p = 1; dst[i] = p[1];", "fault"),
        ("uchar a[4], *p = a + (x & 1); *p = 1; dst[i] = p[0];", ""),
        ("float sine, cosine = sincos((float)x, &sine); dst[i] = sine > cosine;", ""),
    ] {
        let ran = check(&files, &with_buffers("uchar", body));
        assert_eq!(unset_reads(&ran), if verdict.is_empty() { json!([]) } else { json!([[verdict, "3"]]) }, "{body}");
        assert_eq!(
            ran.json()["faults"].as_array().unwrap().len(),
            usize::from(verdict == "fault"),
            "{body}: {}",
            ran.stdout
        );
    }
}

const PASSES: &str = "/* @launch
version = 1
pass = [{ kernel = \"first\", range = [37, 21], args = { to = \"between\" } }, { kernel = \"second\", args = { from = \"between\", dst = \"output\" } }]
[resources]
between = { format = \"gray32f\" }
output = { format = \"gray32f\" }
*/
#define AT int x = get_global_id(0), y = get_global_id(1), i = y * 37 + x; int2 at = (int2)(x, y);
constant sampler_t linear = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP_TO_EDGE;
";

#[test]
fn memory_and_images_that_no_pass_has_written_are_followed_across_passes() {
    let files = Scratch::new();
    let [buffer, image] = [["global float *", "global const float *"], ["write_only image2d_t", "read_only image2d_t"]];
    let left_half = "if (x < 18) write_imagef(to, at, 1);";
    for ([to, from], first, second, expected) in [
        (buffer, "if (x < 18) to[i] = 1;", "from[i]", json!([["fault", "11"]])),
        (buffer, "if (x < 18) to[i] = 1;", "from[i - x + x / 3]", json!([])),
        (buffer, "if (x < 18) to[i] = 1;", "select(2.0f, from[i], x < 18)", json!([["warning", "11"]])),
        (buffer, "to[i] += 1;", "from[i]", json!([["warning", "10"]])),
        (buffer, "atomic_inc((global int *)to + x);", "from[i] > 0", json!([])),
        (image, left_half, "read_imagef(from, at).x", json!([["fault", "11"]])),
        (image, left_half, "read_imagef(from, linear, (float2)(17.5f, -3)).x", json!([])),
        (image, left_half, "read_imagef(from, linear, (float2)(17.7f, -3)).x", json!([["fault", "11"]])),
    ] {
        let kernels = format!(
            "kernel void first({to} to) {{ AT {first} }}\nkernel void second({from} from, global float *dst) {{ AT dst[i] = {second}; }}"
        );
        let ran = check(&files, &format!("{PASSES}{kernels}"));
        assert_eq!(unset_reads(&ran), expected, "{first} {second}: {}", ran.stdout);
        if ran.stdout.contains("`between.fill=0`") {
            files.run(&format!("check {SOURCE} -f k.cl:between.fill=0 --strict")).succeeded();
        } else {
            assert!(expected[0][0] != "fault", "{}", ran.stdout);
        }
    }
}
