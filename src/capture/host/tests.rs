//! The order of commands, from small scripts. The product's tests have the checks that need a kernel.

use super::*;
use crate::capture::stream::{Access, HOST, Object, Span};

/// Queues 1 and 2 are in order, and queue 3 is not. Event 9 is a user event, and storage 4 is the only buffer.
/// `w1` and `r1` write and read it on queue 1, `m` is a marker and `b` a barrier, and `finish1` waits for a queue.
/// After a command, `=5` names its event, `<5` waits for one, `!` blocks, `@8` is an offset and `h` uses the same memory
/// on the host as others that have it. `wait5` waits for an event, `done5` polls or sets it, and `drop5` releases it.
fn races(script: &str) -> usize {
    let queue =
        |id| Event::Created { id, site: 0, object: Object::Queue { device: String::new(), is_in_order: id < 3 } };
    let mut events = vec![queue(1), queue(2), queue(3), Event::Created { id: 9, site: 0, object: Object::UserEvent }];
    for (site, word) in (100..).zip(script.split(' ')) {
        let after = |mark: &str| word.split_once(mark).and_then(|(_, rest)| rest[..1].parse::<u64>().ok());
        let access = |storage, start, writes: bool| Access {
            storage,
            span: Span::linear(start, 8),
            reads: !writes,
            writes,
            ..Access::default()
        };
        let (offset, host) = (after("@").unwrap_or(0), if word.ends_with('h') { 0 } else { 64 * site });
        let (kind, accesses) = match &word[..1] {
            "w" => (CommandKind::Upload, vec![access(HOST, host, false), access(4, offset, true)]),
            "r" => (CommandKind::Download, vec![access(4, offset, false), access(HOST, host, true)]),
            "m" => (CommandKind::Marker, Vec::new()),
            _ => (CommandKind::Barrier, Vec::new()),
        };
        let call = HostCall { site, ..HostCall::default() };
        events.push(Event::Site { id: site, frames: vec![Frame::default()] });
        events.push(match [after("finish"), after("wait"), after("done"), after("drop")] {
            [_, _, Some(event), _] => Event::Completed { event },
            [.., Some(id)] => Event::Released { id },
            [None, None, ..] => {
                let (id, queue, waits) =
                    (after("=").unwrap_or(site), word[1..2].parse().unwrap(), after("<").into_iter().collect());
                Event::Command {
                    command: Command {
                        id,
                        call,
                        queue,
                        kind,
                        waits,
                        has_event: true,
                        is_blocking: word.contains('!'),
                        accesses,
                    },
                }
            }
            [queue, event, ..] => Event::Wait { call, queue, events: event.into_iter().collect() },
        });
    }
    let (mut gate, mut checks) = (Gate::default(), HostChecks::default());
    let admitted: Vec<Event> = events.into_iter().flat_map(|event| gate.admit(event)).collect();
    admitted.into_iter().flat_map(|event| checks.take(event, None)).filter(Finding::is_fault).count()
}

#[test]
fn only_queues_events_and_the_hosts_waits_order_commands() {
    for (script, expected) in [
        ("w1 r1 w1", 0),
        ("w1 r2", 1),
        ("r1 r2", 0),
        ("w1 w2@8", 0),
        ("w1 w2@7", 1),
        ("w1=5 r2<5", 0),
        ("w1 m1=5 b2<5 r2", 0),
        ("m1=5 w1 r2<5", 1),
        ("w1 finish1 r2", 0),
        ("w1 finish2 r2", 1),
        ("w1! r2", 0),
        ("w1 r1@8! r2", 0),
        ("w1 r2!", 1),
        ("w1=5 wait5 r2", 0),
        ("w1=5 done5 r2", 0),
        ("w3 r3", 1),
        ("w3=5 r3<5", 0),
        ("w3=5 r3=6<5 w3<5", 1),
        ("w3 b3 r3", 0),
        ("w3 m3 r3", 1),
        ("w3 m3=5 r1<5", 0),
        ("w3 w3@8=5 wait5 r1", 1),
        ("w3 finish3 r3", 0),
        ("r1<9 w2! done9", 0),
        ("r1<9 w2 done9", 1),
        ("w1=5<9 r2<5 drop5 done9", 0),
        ("r3<9 w3! r1 done9", 0),
        ("r1h r2@8h", 1),
        ("r1h w2@8h", 1),
        ("w1h w2@8h", 0),
    ] {
        assert_eq!(races(script), expected, "{script}");
    }
}

#[test]
fn a_box_is_located_row_by_row() {
    let span = Span::of_box([2, 1, 0], [3, 2, 2], [10, 100]);
    assert_eq!(span.ranges().collect::<Vec<_>>(), [12..15, 22..25, 112..115, 122..125]);
    assert_eq!(span.locate(4..8).collect::<Vec<_>>(), [23..25, 112..114]);
    assert_eq!(Span::linear(50, 4).paired_with(&span), [(50..53, 12), (53..54, 22)]);
}
