//! Frame rate statistics, for the status bar and for `--stats`, and counts and times in words.

use std::collections::VecDeque;
use std::time::Instant;

use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::files::OutputPath;

/// Such as `1 launch` and `3 launches`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match noun {
        _ if count == 1 => "",
        _ if noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn duration(seconds: f64) -> String {
    match seconds * 1e3 {
        milliseconds @ ..1.0 => format!("{:.0} µs", milliseconds * 1e3),
        milliseconds @ ..10.0 => format!("{milliseconds:.2} ms"),
        milliseconds @ ..1000.0 => format!("{milliseconds:.1} ms"),
        _ => format!("{seconds:.2} s"),
    }
}

/// The percentiles cover this many recent frames, which bounds memory use.
const KEPT: usize = 100_000;

#[derive(Default)]
pub struct Stats {
    pub frames: u64,
    pub dropped: u64,
    /// Seconds between frames.
    intervals: VecDeque<f32>,
    last: Option<Instant>,
}

impl Stats {
    pub fn count_frame(&mut self) {
        let now = Instant::now();
        self.frames += 1;
        self.intervals.extend(self.last.replace(now).map(|last| (now - last).as_secs_f32()));
        if self.intervals.len() > KEPT {
            self.intervals.pop_front();
        }
    }

    /// Excludes the interval before the next frame from the statistics.
    pub fn pause(&mut self) {
        self.last = None;
    }

    /// Frames a second, over about the last `span` seconds of playing.
    pub fn rate(&self, span: f64) -> f64 {
        let mut count = 0.0;
        let mut seconds = 0.0;
        for &interval in self.intervals.iter().rev() {
            count += 1.0;
            seconds += f64::from(interval);
            if seconds >= span {
                break;
            }
        }
        if seconds > 0.0 { count / seconds } else { 0.0 }
    }

    pub fn save(&self, output: &OutputPath, more: &[(&str, &str)]) -> Result<()> {
        let mut sorted = Vec::from(self.intervals.clone());
        sorted.sort_by(f32::total_cmp);
        let rounded = |value: f64| (value * 1e3).round() / 1e3;
        let percentile = |percent: usize| {
            sorted.get(sorted.len() * percent / 100).map_or(0.0, |&seconds| rounded(f64::from(seconds) * 1e3))
        };
        let measured = [
            ("frames", json!(self.frames)),
            ("dropped", json!(self.dropped)),
            ("fps", json!(rounded(self.rate(f64::INFINITY)))),
            ("frame_ms", json!({"p50": percentile(50), "p99": percentile(99)})),
        ];
        let fields = measured.into_iter().chain(more.iter().map(|&(key, text)| (key, json!(text))));
        let fields: Map<String, Value> = fields.map(|(key, value)| (key.to_owned(), value)).collect();
        output.write(format!("{:#}\n", Value::Object(fields)).as_bytes())
    }
}
