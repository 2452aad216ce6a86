//! What orders accesses beside barriers: releases and acquires, waits for async copies, and sub-group barriers.

use std::collections::BTreeSet;

use crate::support::{Ran, Scratch, python_tool};

const HEAD: &str = "/* @launch
version = 1
options = \"-cl-std=CL3.0\"
[resources]
data = { type = \"int\", count = 256, fill = 0 }
flags = { type = \"int\", count = 64, fill = 0 }
*/
#define LOCAL barrier(CLK_LOCAL_MEM_FENCE)
#define GLOBAL barrier(CLK_GLOBAL_MEM_FENCE)
#define FENCE mem_fence(CLK_GLOBAL_MEM_FENCE)
#define ADD(p, order, scope) atomic_fetch_add_explicit((global atomic_int *)(p), 1, memory_order_##order, memory_scope_##scope)
#define SUM for (int j = 0; j < 64; j++) n += data[j]
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, global int *data, global int *flags, int width) {
    local int t[32], last;
    int l = get_local_id(0), i = get_global_id(1) * width + get_global_id(0), n = src[i], g = i / 16;
";

/// Each with its kind of fault, if it has one. Four work-groups run it.
#[rustfmt::skip]
const KERNELS: &[(&str, &str)] = &[
    ("", "data[i] = n; if (ADD(flags, acq_rel, device) == 63) SUM;"),
    ("race", "data[i] = n; if (ADD(flags, relaxed, device) == 63) SUM;"),
    ("race", "data[i] = n; if (ADD(flags, release, device) == 63) SUM;"),
    ("race", "data[i] = n; if (ADD(flags, acquire, device) == 63) SUM;"),
    ("race", "data[i] = n; if (ADD(flags, acq_rel, work_group) == 63) SUM;"),
    ("race", "bool is_last = ADD(flags, acq_rel, device) == 63; data[i] = n; if (is_last) SUM;"),
    ("", "data[i] = n; FENCE; if (atomic_inc(flags) == 63) SUM;"),
    ("race", "data[i] = n; if (atomic_inc(flags) == 63) SUM;"),
    ("race", "data[i] = n; mem_fence(CLK_LOCAL_MEM_FENCE); if (atomic_inc(flags) == 63) SUM;"),
    ("", "data[i] = n; FENCE; LOCAL; if (l == 0) last = atomic_inc(flags) == 3; LOCAL; if (last) { if (l == 0) *flags = 0; SUM; }"),
    ("", "data[i] = n; GLOBAL; if (l == 0) last = ADD(flags, acq_rel, device) == 3; LOCAL; if (last) SUM;"),
    ("race", "data[i] = n; if (l == 0) last = ADD(flags, acq_rel, device) == 3; LOCAL; if (last) SUM;"),
    ("race", "FENCE; atomic_inc(flags); t[l] = n; n = t[15 - l];"),
    ("", "if (l == 0) { while (atomic_cmpxchg(flags, 0, 1)); FENCE; *(volatile global int *)data += n; FENCE; atomic_xchg(flags, 0); }"),
    ("race", "if (l == 0) { while (atomic_cmpxchg(flags + g, 0, 1)); FENCE; *data += n; FENCE; atomic_xchg(flags + g, 0); }"),
    ("", "union { int i; float f; } a, b; do { a.f = *(volatile global float *)data; b.f = a.f + n; } while (atomic_cmpxchg(data, a.i, b.i) != a.i);"),
    ("race", "int old = *data; atomic_cmpxchg(data, old, old + 1);"),
    ("", "n = *data; atomic_cmpxchg(data, 5, 6);"),
    ("race", "n = *data; atomic_cmpxchg(data, 0, 6);"),
    ("race", "if (i == 0) *data = 0; GLOBAL; atomic_add(data, n); atomic_add(data, n);"),
    ("", "if (l == 0) atomic_init((local atomic_int *)t, 0); LOCAL; int e = 0; while (!atomic_compare_exchange_strong((local atomic_int *)t, &e, e + 1)); LOCAL; n = t[0];"),
    ("uninitialised", "atomic_inc(t); LOCAL; n = t[0];"),
    ("", "event_t a = async_work_group_copy(t, data, 16, 0), b; b = async_work_group_copy(t + 16, data + 16, 16, 0); wait_group_events(1, &a); n = t[15 - l]; wait_group_events(1, &b); n += t[31 - l];"),
    ("race", "event_t a = async_work_group_copy(t, data, 16, 0), b; b = async_work_group_copy(t + 16, data + 16, 16, 0); wait_group_events(1, &a); n = t[31 - l]; wait_group_events(1, &b);"),
    ("race", "for (int r = 0; r < 2; r++) { event_t e = async_work_group_copy(t, data + 16 * r, 16, 0); wait_group_events(1, &e); n += t[l]; }"),
    ("", "for (int r = 0; r < 2; r++) { event_t e = async_work_group_strided_copy(t, data + r, 16, 2, 0); wait_group_events(1, &e); n += t[l]; LOCAL; }"),
    ("race", "t[l] = n; event_t e = async_work_group_copy(t + 16, data, 16, 0); wait_group_events(1, &e); n = t[15 - l];"),
    ("race", "t[l] = n; LOCAL; event_t e = async_work_group_copy(data + 16 * g, t, 16, 0); n = t[l ^ 1]; LOCAL; t[l] = 0; wait_group_events(1, &e);"),
    ("async-copy", "event_t e = 0; wait_group_events(1, &e);"),
    ("async-copy", "event_t e = async_work_group_copy(t, data, 8, 0); if (l == 0) async_work_group_copy(t + 8, data, 8, e); wait_group_events(1, &e);"),
];

fn assert_verdicts(head: &str, kernels: &[(&str, &str)], run: impl Fn(&Scratch, &str) -> Ran) {
    let files = Scratch::new();
    for (expected, body) in kernels {
        files.write("k.cl", format!("{head}    {body}\n    dst[i] = n & 255;\n}}\n"));
        let ran = run(&files, "check pattern:noise,size=32x2 --frames 1 -f k.cl --json");
        assert_eq!(ran.status, Some(i32::from(!expected.is_empty())), "{body}: {}{}", ran.stdout, ran.stderr);
        let report = ran.json();
        let kinds: BTreeSet<&str> =
            report["faults"].as_array().unwrap().iter().map(|fault| fault["fault"].as_str().unwrap()).collect();
        assert_eq!(Vec::from_iter(kinds).join(" "), *expected, "{body}: {report}");
    }
}

#[test]
fn atomics_fences_and_copies_order_what_the_specification_says() {
    assert_verdicts(HEAD, KERNELS, Scratch::run);
}

#[test]
fn a_sub_group_barrier_orders_only_its_sub_group_and_its_memory() {
    let kernels = [
        ("", "t[l] = n; sub_group_barrier(CLK_LOCAL_MEM_FENCE); n = t[l ^ 1]; LOCAL; t[l] = n; LOCAL; n = t[l ^ 8];"),
        ("race", "t[l] = n; sub_group_barrier(CLK_LOCAL_MEM_FENCE); n = t[l ^ 8];"),
        ("race", "t[l] = n; sub_group_barrier(CLK_GLOBAL_MEM_FENCE); n = t[l ^ 1];"),
        ("race", "t[l] = n; n = t[l ^ 1]; sub_group_barrier(CLK_LOCAL_MEM_FENCE);"),
    ];
    let head = HEAD.replace("kernel void", "__attribute__((intel_reqd_sub_group_size(8))) kernel void");
    let library = python_tool("../lib/libintelocl.so");
    assert_verdicts(&head, &kernels, |files, words| Ran::of(files.command(words).env("OCL_ICD_VENDORS", &library)));
}
