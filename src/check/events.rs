//! Reads the streams of `events.h`, and follows a work-item through its calls and loops.

use super::instrument::{SiteKind, SiteNumber, Sites};

/// A stream begins with its length in words, and whether it was cut short.
pub const HEADER_WORDS: usize = 2;

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub site: SiteNumber,
    pub bytes: &'a [u8],
}

impl<'a> Event<'a> {
    /// Its first words, and the bytes after them.
    pub fn split<const N: usize>(self) -> Option<([i32; N], &'a [u8])> {
        let (words, rest) = self.bytes.split_at_checked(4 * N)?;
        Some((bytemuck::pod_read_unaligned(words), rest))
    }
}

pub fn events(stream: &[i32]) -> impl Iterator<Item = Event<'_>> {
    let mut rest = stream.first().and_then(|&length| stream.get(HEADER_WORDS..length as usize)).unwrap_or_default();
    std::iter::from_fn(move || {
        let (&[site, length], after) = rest.split_first_chunk()?;
        let (words, after) = after.split_at_checked((length as usize).div_ceil(4))?;
        rest = after;
        Some(Event { site: SiteNumber(site), bytes: &bytemuck::cast_slice(words)[..length as usize] })
    })
}

/// The byte ranges that `lanes`, as `log.h` packs them, choose from so many `bytes`.
pub fn parts(lanes: i32, bytes: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let (mask, size) = if lanes > 0 { (lanes & 0xffff, lanes as usize >> 16) } else { (1, bytes) };
    (0..16).filter(move |lane| mask >> lane & 1 != 0).map(move |lane| lane * size..(lane + 1) * size)
}

/// One open loop.
#[derive(Clone, Copy, Debug, PartialEq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Iteration {
    /// The index of the loop's site.
    pub site: usize,
    /// Counted from 0.
    pub number: usize,
}

#[derive(Hash)]
pub struct StackFrame {
    pub function: usize,
    pub call_site: usize,
    /// Outermost first.
    pub iterations: Vec<Iteration>,
}

/// Where a work-item is. Two that have equal stacks at one site would run it together in a warp.
#[derive(Default, Hash)]
pub struct CallStack(pub Vec<StackFrame>);

impl CallStack {
    /// Returns and the ends of loops have no events, but OpenCL C has no recursion, so the next event shows them.
    pub fn advance(&mut self, sites: &Sites, number: SiteNumber) {
        let site = sites.get(number);
        if let Some(depth) =
            self.0.iter().position(|frame| frame.function == site.function).filter(|_| number.index() > 0)
        {
            self.0.truncate(depth + 1);
        }
        match (&site.kind, self.0.last_mut()) {
            (&SiteKind::Call(function), _) => {
                self.0.push(StackFrame { function, call_site: number.index(), iterations: Vec::new() })
            }
            (
                SiteKind::Statement { loops, .. } | SiteKind::Iteration { loops },
                Some(StackFrame { iterations, .. }),
            ) => {
                let open =
                    iterations.iter().zip(loops).take_while(|(iteration, site)| iteration.site == **site).count();
                iterations.truncate(open);
                match (&site.kind, iterations.last_mut()) {
                    (SiteKind::Statement { .. }, _) => {}
                    (_, Some(last)) if last.site == number.index() => last.number += 1,
                    _ => iterations.push(Iteration { site: number.index(), number: 0 }),
                }
            }
            _ => {}
        }
    }
}
