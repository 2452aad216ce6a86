//! The warnings for undefined results and for doubles. Each line of one kernel is a case.

use crate::debugging::with_buffers;
use crate::faults::check;
use crate::support::Scratch;

const UNDEFINED: &str = "undefined-result";
const DOUBLE: &str = "double-precision";

/// `n` runs from 0 to 255, and `f` from 0 to 1.
const LINES: &[(&str, &str, &str)] = &[
    ("sum += 100 % (n - 7);", UNDEFINED, "its divisor is 0"),
    ("sum += 100 % (n + 7) + n / 3;", "", ""),
    ("{ long wide = 1L << 40; wide /= n - 7; sum += wide & 1; }", UNDEFINED, "its divisor is 0"),
    ("sum += ((int4)9 / (int4)(1, 1, 1, n - 7)).x;", UNDEFINED, "its divisor is 0"),
    ("sum += INT_MIN / (n == 7 ? -1 : 1 << 30) / 9999;", UNDEFINED, "its quotient overflows"),
    ("sum += mad24((uint)n << 17, 2u, 1u) & 1;", UNDEFINED, "more than 24 bits"),
    ("sum += mul24(-n << 15, 2) & mul24((uint)n << 16, 1u) & 1;", "", ""),
    ("sum += clamp(n, 9, 8);", UNDEFINED, "it gets 9 and 8"),
    ("real += clamp((float4)f, 0.5f, (float)(n > 9)).x;", UNDEFINED, "its lower limit is above"),
    ("real += clamp(f, f, f) + smoothstep(0.0f, 1.0f, f) + mix(2.0f, 3.0f, f) + fmin(f, INFINITY);", "", ""),
    ("real += mix(2.0f, 3.0f, f + 0.5f);", UNDEFINED, "outside 0 to 1"),
    ("real += min(f, INFINITY);", UNDEFINED, "`fmin`"),
    ("real += fmin(powr(f - 0.5f, 2.0f), 1.0f);", UNDEFINED, "its base is negative"),
    ("real += ((float2)f > 0.5f ? powr((float2)f - 0.5f, (float2)2) : (float2)0).x;", "", ""),
    ("real += half_sin(f * 70000);", UNDEFINED, "beyond 65536"),
    ("real += fmin(fast_normalize((float2)(f * 1e30f, 1)).x, 1.0f);", UNDEFINED, "overflows"),
    ("real *= 0.9;", DOUBLE, "`0.9f`"),
    ("real = sin(f * M_PI);", DOUBLE, "`M_PI_F`"),
    ("real = (float)((double)f * 0.1) + 0.5f;", "", ""),
    ("{ double exact = f * 0.1; real = exact * 3.0; }", "", ""),
    ("real = f > 0.5 ? 1.0 : 0.25;", "", ""),
];

#[test]
fn each_line_has_its_warning_and_no_other() {
    let body: String = LINES.iter().map(|(line, ..)| format!("\n{line}")).collect();
    let text = with_buffers(
        "uchar",
        &format!("int n = i % 256, sum = 0; float f = n / 255.0f, real = 0;{body}\ndst[i] = sum + real > src[i];"),
    );
    let ran = check(&Scratch::new(), &text).succeeded();
    let report = ran.json();
    for (line, code, words) in LINES {
        let place = format!("k.cl:{}", 1 + text.lines().position(|other| other == *line).unwrap());
        let is_here = |warning: &&serde_json::Value| {
            warning["place"] == place && [UNDEFINED, DOUBLE].iter().any(|code| warning["warning"] == *code)
        };
        let found: Vec<_> = report["warnings"].as_array().unwrap().iter().filter(is_here).collect();
        assert_eq!(found.len(), usize::from(!code.is_empty()), "{line}: {found:?}");
        assert!(
            found.iter().all(|it| it["warning"] == *code && it["message"].as_str().unwrap().contains(words)),
            "{line}: {found:?}"
        );
    }
}
