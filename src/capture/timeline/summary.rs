//! A timeline's totals, and what they suggest.

use std::collections::{BTreeMap, BTreeSet};

use super::coverage::{self, Stretches, length, without};
use super::{Activity, Slice, Timeline};
use crate::files::MEGABYTE;
use crate::stats::{counted, duration};

const KERNELS_LISTED: usize = 8;
const MOST_FINDINGS: usize = 3;
/// Of the whole time.
const LEAST_SHARE: f64 = 0.08;

#[derive(Clone, Copy, Default)]
struct Total {
    count: usize,
    /// The time in which at least one was under way.
    nanoseconds: u64,
    bytes: u64,
}

fn covered<'a>(slices: impl Iterator<Item = &'a Slice>) -> Stretches {
    coverage::covered(slices.map(|slice| slice.time.clone()))
}

fn total<'a>(slices: impl Iterator<Item = &'a Slice>) -> Total {
    let mut total = Total::default();
    let counted = slices.inspect(|slice| {
        total.count += 1;
        if let Activity::Transfer { bytes, .. } = slice.activity {
            total.bytes = total.bytes.saturating_add(bytes);
        }
    });
    let nanoseconds = length(&covered(counted));
    Total { nanoseconds, ..total }
}

fn time(nanoseconds: u64) -> String {
    duration(nanoseconds as f64 / 1e9)
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MEGABYTE as f64)
}

impl Timeline {
    fn of(&self, is_wanted: fn(Activity) -> bool) -> impl Iterator<Item = &Slice> {
        self.slices().filter(move |slice| is_wanted(slice.activity))
    }

    fn share(&self, nanoseconds: u64) -> f64 {
        nanoseconds as f64 / self.nanoseconds.max(1) as f64
    }

    /// The slowest first.
    fn kernels(&self) -> Vec<(&str, Total)> {
        let mut launches: BTreeMap<&str, Vec<&Slice>> = BTreeMap::new();
        for slice in self.of(|activity| matches!(activity, Activity::Launch(_))) {
            launches.entry(&slice.name).or_default().push(slice);
        }
        let mut kernels: Vec<_> =
            launches.into_iter().map(|(name, slices)| (name, total(slices.into_iter()))).collect();
        kernels.sort_by_key(|(name, total)| (std::cmp::Reverse(total.nanoseconds), *name));
        kernels
    }

    /// The lines of a table.
    pub fn totals(&self) -> Vec<String> {
        let row = |name: &str, Total { count, nanoseconds, bytes }: Total| {
            let moved = if bytes > 0 { megabytes(bytes) } else { String::new() };
            let line = format!(
                "{name:<32.32} {count:>8} {:>10} {:>5.0}% {moved:>12}",
                time(nanoseconds),
                100.0 * self.share(nanoseconds)
            );
            line.trim_end().to_owned()
        };
        let mut lines = vec![format!("{:<32} {:>8} {:>10} {:>6}", "", "count", "time", "share")];
        lines.push(row("Launches", total(self.of(|activity| matches!(activity, Activity::Launch(_))))));
        let kernels = self.kernels();
        lines.extend(kernels.iter().take(KERNELS_LISTED).map(|(name, total)| row(&format!("  {name}"), *total)));
        lines
            .extend((kernels.len() > KERNELS_LISTED).then(|| format!("  and {} more", kernels.len() - KERNELS_LISTED)));
        let transfers = || self.of(|activity| matches!(activity, Activity::Transfer { .. }));
        lines.push(row("Transfers and maps", total(transfers())));
        let names: BTreeSet<&str> = transfers().map(|slice| &*slice.name).collect();
        lines.extend(
            names
                .into_iter()
                .map(|name| row(&format!("  {name}"), total(transfers().filter(|slice| *slice.name == *name)))),
        );
        lines.push(row("Device idle", total(self.of(|activity| activity == Activity::Idle))));
        lines.push(row("Host builds", total(self.of(|activity| matches!(activity, Activity::Build { .. })))));
        lines.push(row("Host waits", total(self.of(|activity| activity == Activity::Wait))));
        lines.push(format!("{:<41} {:>10}", "First call to last", time(self.nanoseconds)));
        lines
    }

    /// Where most of the time goes, in plain words, the largest share first.
    pub fn findings(&self) -> Vec<String> {
        let mut found: Vec<(u64, String)> = Vec::new();
        let trips = total(self.of(|activity| matches!(activity, Activity::Transfer { is_round_trip: true, .. })));
        let words = format!(
            "read-backs of a buffer that the next launch uploads again ({} both ways). Keep it on the device",
            megabytes(trips.bytes)
        );
        found.push((trips.nanoseconds, words));
        let mut others = total(self.of(|activity| matches!(activity, Activity::Transfer { is_round_trip: false, .. })));
        // The round trips are left out only where their own finding comes first.
        if others.nanoseconds > trips.nanoseconds {
            others = total(self.of(|activity| matches!(activity, Activity::Transfer { .. })));
        }
        let (count, moved) = (counted(others.count, "transfer"), megabytes(others.bytes));
        found.push((
            others.nanoseconds,
            format!("{count} of {moved} in all. Move less, or move it on a second queue while kernels run"),
        ));
        let builds = || self.of(|activity| matches!(activity, Activity::Build { .. }));
        let advice = match self.of(|activity| activity == Activity::Build { is_repeat: true }).count() {
            0 => ". Build fewer, or cache their binaries".to_owned(),
            repeats => {
                format!(", {repeats} of them of a source and options that were built before. Keep the built programs")
            }
        };
        found.push((total(builds()).nanoseconds, format!("{}{advice}", counted(builds().count(), "build"))));
        if let Some((name, Total { count, nanoseconds, .. })) = self.kernels().first() {
            let words = format!(
                "the kernel `{name}`, in {}. `clscope profile` on a capture shows its slow lines",
                counted(*count, "launch")
            );
            found.push((*nanoseconds, words));
        }
        found.extend(self.idle_findings(&covered(builds())));
        found.retain(|(nanoseconds, _)| self.share(*nanoseconds) >= LEAST_SHARE);
        found.sort_by_key(|(nanoseconds, _)| std::cmp::Reverse(*nanoseconds));
        let sentence = |(nanoseconds, words): &(u64, String)| {
            format!("{:.0}% of the time is {words}.", 100.0 * self.share(*nanoseconds))
        };
        found.iter().take(MOST_FINDINGS).map(sentence).collect()
    }

    /// The gaps in which the host waits, and those in which it neither waits nor builds.
    fn idle_findings(&self, builds: &Stretches) -> [(u64, String); 2] {
        let (idle, waits) = (
            covered(self.of(|activity| activity == Activity::Idle)),
            covered(self.of(|activity| activity == Activity::Wait)),
        );
        let not_waiting = without(&idle, &waits);
        let (latency, elsewhere) = (without(&idle, &not_waiting), without(&not_waiting, builds));
        let longest = |gaps: &[std::ops::Range<u64>]| {
            let gap = gaps.iter().max_by_key(|gap| gap.end - gap.start).cloned().unwrap_or_default();
            let launches = self.slices().filter_map(|slice| {
                if let Activity::Launch(number) = slice.activity { Some((number, slice)) } else { None }
            });
            let next =
                launches.filter(|(_, slice)| slice.time.start >= gap.end).min_by_key(|(_, slice)| slice.time.start);
            let place = next.map_or("after the last launch".to_owned(), |(number, slice)| {
                format!("before launch {number}, `{}`", slice.name)
            });
            format!("The longest gap, {}, comes {place}", time(gap.end - gap.start))
        };
        let waited = counted(self.of(|activity| activity == Activity::Wait).count(), "wait");
        [
            (
                length(&latency),
                format!(
                    "the driver's own, in which the device idles and the host waits, over {waited}. {}",
                    longest(&latency)
                ),
            ),
            (length(&elsewhere), format!("the host's own work, while the device idles. {}", longest(&elsewhere))),
        ]
    }
}
