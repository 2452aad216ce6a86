//! A timeline in Chrome's Trace Event Format, which Perfetto opens.

use std::io::{self, Write};

use serde_json::json;

use super::{Activity, Timeline};

/// Shorter gaps would double the file, and show nothing.
const SHORTEST_GAP: u64 = 10_000;

impl Timeline {
    /// Each lane is a thread of its process.
    pub fn write_trace(&self, program: &str, mut to: impl Write) -> io::Result<()> {
        let mut separator = "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n";
        let mut write = |event: serde_json::Value| {
            to.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
            serde_json::to_writer(&mut to, &event).map_err(io::Error::from)
        };
        let first_process = self.lanes.first().map_or(0, |lane| lane.process);
        write(json!({"ph": "M", "name": "process_name", "pid": first_process as u32, "args": {"name": program}}))?;
        for (tid, lane) in (1..).zip(&self.lanes) {
            let pid = if lane.process == 0 { first_process } else { lane.process } as u32;
            let name =
                if lane.device.is_empty() { lane.name.clone() } else { format!("{} ({})", lane.name, lane.device) };
            write(json!({"ph": "M", "name": "thread_name", "pid": pid, "tid": tid, "args": {"name": name}}))?;
            for slice in &lane.slices {
                let (category, args) = match slice.activity {
                    Activity::Launch(number) => ("kernel", json!({"launch": number})),
                    Activity::Transfer { bytes, .. } => ("transfer", json!({"bytes": bytes})),
                    Activity::Idle if slice.nanoseconds() < SHORTEST_GAP => continue,
                    Activity::Wait | Activity::Idle => ("wait", json!({})),
                    Activity::Build { .. } => ("build", json!({})),
                };
                let [ts, dur] = [slice.time.start, slice.nanoseconds()].map(|nanoseconds| nanoseconds as f64 / 1e3);
                write(
                    json!({"ph": "X", "cat": category, "name": *slice.name, "pid": pid, "tid": tid, "ts": ts, "dur": dur, "args": args}),
                )?;
            }
        }
        to.write_all(b"\n]}\n").and_then(|()| to.flush())
    }
}
