use super::*;
use crate::capture::stream::{Access, Command, CommandKind, Event, HOST, HostCall, Object, Span};

/// Each command is its queue, its letter, and its start and end in milliseconds. Queue 2 is out of order.
/// `k` is a launch, `r` a read-back, `w` its upload, and `u` another upload. The device's clock is far from the host's.
fn timeline(commands: &[(u64, char, u64, u64)]) -> Timeline {
    let mut builder = TimelineBuilder::default();
    for id in 1..3 {
        let object = Object::Queue { device: "GPU".to_owned(), is_in_order: id == 1 };
        builder.take(7, Event::Created { id, site: 0, object });
    }
    for (id, &(queue, letter, start, end)) in (10..).zip(commands) {
        let access = |storage, start| Access { storage, span: Span::linear(start, 1 << 20), ..Access::default() };
        let (kind, accesses) = match letter {
            'k' => {
                (CommandKind::Launch { number: id - 10, kernel: "blur".to_owned(), shape: 0, values: 0 }, Vec::new())
            }
            'r' => (CommandKind::Download, vec![access(3, 0), access(HOST, 64)]),
            'w' => (CommandKind::Upload, vec![access(HOST, 64), access(4, 0)]),
            _ => (CommandKind::Upload, vec![access(HOST, 1 << 30), access(4, 0)]),
        };
        let call = HostCall { start: 5_000, ..HostCall::default() };
        let command =
            Command { id, call, queue, kind, waits: Vec::new(), has_event: false, is_blocking: false, accesses };
        builder.take(7, Event::Command { command });
        let [queued, start, end] = [0, start, end].map(|time| (1 << 50) + time * 1_000_000);
        builder.take(7, Event::Times { command: id, queued, start, end });
    }
    builder.finish()
}

#[test]
fn findings_name_the_largest_shares() {
    let round_trip =
        timeline(&[(1, 'k', 0, 10), (1, 'r', 10, 41), (1, 'w', 41, 72), (1, 'u', 72, 77), (1, 'k', 90, 100)]);
    let findings = round_trip.findings();
    assert!(
        findings[0].starts_with("62% of the time is read-backs of a buffer that the next launch uploads again (2.0 MB")
    );
    assert!(findings[1].starts_with("20% of the time is the kernel `blur`, in 2 launches"));
    assert!(
        findings[2].starts_with("13% of the time is the host's")
            && findings[2].contains("13.0 ms, comes before launch 4")
    );
    assert_eq!(findings.len(), 3);

    let apart = timeline(&[(1, 'r', 0, 40), (1, 'k', 40, 45), (1, 'w', 45, 100)]);
    assert!(matches!(&apart.findings()[..], [only] if only.starts_with("95% of the time is 2 transfers")));
}

#[test]
fn commands_that_overlap_get_lanes_of_their_own_and_count_once() {
    let overlapping = timeline(&[(2, 'k', 0, 30), (2, 'k', 10, 40), (1, 'k', 35, 50), (2, 'k', 80, 100)]);
    let lanes: Vec<_> = overlapping.lanes.iter().map(|lane| (&lane.name[..], lane.slices.len())).collect();
    assert_eq!(lanes, [("queue 0", 1), ("queue 1", 2), ("queue 1", 1), ("device idle", 1)]);
    assert_eq!(overlapping.lanes[3].slices[0].time, 50_000_000..80_000_000);
    assert!(overlapping.totals()[1].split_whitespace().eq(["Launches", "4", "70.0", "ms", "70%"]));
}
