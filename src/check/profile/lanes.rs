//! A model of a GPU's warps, which says how recorded work-items would run together.
//!
//! Lanes run a site together if they come to it through the same calls, in the same iteration of each loop.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};

use super::{AccessPattern, LineProfile};
use crate::check::events::{CallStack, events, parts};
use crate::check::instrument::{SiteKind, Sites};
use crate::lang::Space;

pub const SECTOR_BYTES: usize = 32;
pub const BANKS: usize = 32;
const BANK_BYTES: usize = 4;
/// The kind of an atomic function that writes, in `work_items.h`.
const ATOMIC_WRITE: i32 = 6;

/// One lane's part in a request.
#[derive(Clone, Copy)]
struct LaneAccess {
    lane: usize,
    region: i32,
    offset: i32,
    bytes: usize,
    /// As `log.h` packs them.
    parts: i32,
    is_atomic: bool,
}

impl LaneAccess {
    /// Each aligned piece of `size` bytes that it touches, with its region.
    fn pieces(self, size: usize) -> impl Iterator<Item = (i32, usize)> {
        let start = self.offset as u32 as usize;
        parts(self.parts, self.bytes)
            .flat_map(move |part| (start + part.start) / size..(start + part.end).div_ceil(size))
            .map(move |piece| (self.region, piece))
    }

    fn used_bytes(self) -> usize {
        parts(self.parts, self.bytes).map(|part| part.len()).sum()
    }
}

fn distinct_pieces<'a>(accesses: impl Iterator<Item = &'a LaneAccess>, size: usize) -> Vec<(i32, usize)> {
    let mut pieces: Vec<_> = accesses.flat_map(|access| access.pieces(size)).collect();
    pieces.sort_unstable();
    pieces.dedup();
    pieces
}

/// The accesses to the banks that a request takes, and the fewest that it could. Accesses wider than a bank are
/// served half a warp or a quarter at a time. Lanes share a word, unless they change it atomically.
fn bank_accesses(request: &[LaneAccess], warp_lanes: usize) -> [usize; 2] {
    let words = request[0].used_bytes().div_ceil(BANK_BYTES).next_power_of_two();
    let lanes_at_once = (BANKS / words).max(1);
    let ways = |first: usize| {
        let mut banks = [0; BANKS];
        let lanes = request.iter().filter(|access| access.lane / lanes_at_once == first / lanes_at_once);
        let words = if request[0].is_atomic {
            lanes.flat_map(|access| access.pieces(BANK_BYTES)).collect()
        } else {
            distinct_pieces(lanes, BANK_BYTES)
        };
        for (_, word) in words {
            banks[word % BANKS] += 1;
        }
        banks.into_iter().max().filter(|ways| *ways > 0)
    };
    (0..warp_lanes).step_by(lanes_at_once).filter_map(ways).fold([0; 2], |[all, fewest], ways| [all + ways, fewest + 1])
}

/// For each address of a request, the lanes that have it.
fn lanes_by_address(request: &[LaneAccess]) -> Vec<usize> {
    let mut addresses: Vec<_> = request.iter().map(|access| (access.region, access.offset)).collect();
    addresses.sort_unstable();
    addresses.chunk_by(|one, other| one == other).map(<[_]>::len).collect()
}

#[derive(Clone, Default)]
struct SiteTotals {
    /// The runs of all counted work-groups. The other fields are of the sampled warps.
    runs: u64,
    requests: usize,
    lanes: usize,
    used_bytes: usize,
    /// Sectors, accesses to the banks, or addresses in constant memory.
    transactions: usize,
    fewest_transactions: usize,
    /// For an atomic function, the most lanes on one address, summed over the requests.
    contending_lanes: usize,
    example: Vec<LaneAccess>,
}

pub struct LaneModel<'a> {
    sites: &'a Sites,
    warp_lanes: usize,
    totals: Vec<SiteTotals>,
    hasher: RandomState,
}

impl<'a> LaneModel<'a> {
    pub fn new(sites: &'a Sites, warp_lanes: usize) -> Self {
        Self { sites, warp_lanes, totals: vec![SiteTotals::default(); sites.all.len()], hasher: RandomState::new() }
    }

    /// `copies` are sets of a count for each site, in which each run stands for `scale` runs.
    pub fn add_runs(&mut self, copies: &[u32], scale: f64) {
        let sites = self.totals.len();
        for (site, totals) in self.totals.iter_mut().enumerate() {
            let runs: f64 = copies[site..].iter().step_by(sites).map(|count| f64::from(*count)).sum();
            totals.runs += (runs * scale).round() as u64;
        }
    }

    /// Examples come from the last warp that `may_be_example`, so that the caller can avoid the picture's edges.
    pub fn add_warp<'s>(&mut self, streams: impl Iterator<Item = &'s [i32]>, may_be_example: bool) {
        // A site that one lane comes to again with the same stack, as after a `goto`, begins another request.
        let mut requests: BTreeMap<(usize, u64), Vec<Vec<LaneAccess>>> = BTreeMap::new();
        for (lane, stream) in streams.enumerate() {
            let mut stack = CallStack::default();
            for event in events(stream) {
                stack.advance(self.sites, event.site);
                let [kind, region, offset, bytes, parts] = event.split().map_or([0; 5], |(words, _)| words);
                let access = LaneAccess {
                    lane,
                    region,
                    offset,
                    bytes: bytes as usize,
                    parts,
                    is_atomic: kind & ATOMIC_WRITE == ATOMIC_WRITE,
                };
                let at_site = requests.entry((event.site.index(), self.hasher.hash_one(&stack))).or_default();
                match at_site.iter_mut().find(|request| request[request.len() - 1].lane != lane) {
                    Some(request) => request.push(access),
                    None => at_site.push(vec![access]),
                }
            }
        }
        for ((site, _), at_site) in requests {
            for request in at_site {
                self.add_request(site, request, may_be_example);
            }
        }
    }

    fn space(&self, site: usize) -> Option<Space> {
        if let SiteKind::Access { data_type, .. } = &self.sites.all.get(site)?.kind {
            Some(data_type.space)
        } else {
            None
        }
    }

    fn add_request(&mut self, site: usize, mut request: Vec<LaneAccess>, may_be_example: bool) {
        let space = self.space(site);
        let Some(totals) = self.totals.get_mut(site) else { return };
        totals.requests += 1;
        totals.lanes += request.len();
        if matches!(self.sites.all[site].kind, SiteKind::Image { .. }) {
            totals.used_bytes += request.iter().map(|access| access.bytes).sum::<usize>();
        }
        request.retain(|access| access.region >= 0);
        let [transactions, fewest] = match space.filter(|_| !request.is_empty()) {
            Some(Space::Global) => {
                let used = distinct_pieces(request.iter(), 1).len();
                totals.used_bytes += used;
                [distinct_pieces(request.iter(), SECTOR_BYTES).len(), used.div_ceil(SECTOR_BYTES)]
            }
            Some(Space::Local) => bank_accesses(&request, self.warp_lanes),
            Some(Space::Constant) => [lanes_by_address(&request).len(), 1],
            _ => return,
        };
        if request[0].is_atomic {
            totals.contending_lanes += lanes_by_address(&request).into_iter().max().unwrap_or(0);
        }
        totals.transactions += transactions;
        totals.fewest_transactions += fewest;
        if request.len() + usize::from(may_be_example) > totals.example.len() {
            totals.example = request;
        }
    }

    fn pattern(&self, site: usize) -> Option<AccessPattern> {
        let totals = &self.totals[site];
        let SiteKind::Access { data_type, is_store } = &self.sites.all[site].kind else { return None };
        let bytes = totals.example.first()?.used_bytes();
        let excess = totals.transactions as f64 / totals.fewest_transactions as f64;
        let mut offsets = vec![None; self.warp_lanes];
        for access in &totals.example {
            offsets[access.lane] = Some(access.offset);
        }
        Some(AccessPattern {
            text: self.sites.all[site].text.clone(),
            is_store: *is_store,
            measure: if data_type.space != Space::Global {
                excess
            } else {
                totals.used_bytes as f64 / (SECTOR_BYTES * totals.transactions) as f64
            },
            excess,
            wasted: (totals.transactions - totals.fewest_transactions) as f64 * totals.runs as f64
                / totals.lanes as f64,
            bytes,
            offsets,
        })
    }

    fn contention(&self, site: usize) -> Option<AccessPattern> {
        let totals = Some(&self.totals[site]).filter(|totals| totals.contending_lanes > 0)?;
        let ways = totals.contending_lanes as f64 / totals.requests as f64;
        let wasted = (ways - 1.0) * totals.requests as f64 * totals.runs as f64 / totals.lanes as f64;
        Some(AccessPattern { measure: ways, excess: ways, wasted, ..self.pattern(site)? })
    }

    /// The bytes of all the texels that are read or written, scaled up from the sampled warps.
    pub fn texel_bytes(&self) -> f64 {
        let sites = self.sites.all.iter().zip(&self.totals);
        let images = sites.filter(|(site, _)| matches!(site.kind, SiteKind::Image { .. }));
        images.map(|(_, totals)| totals.used_bytes as f64 * totals.runs as f64 / totals.lanes.max(1) as f64).sum()
    }

    /// The lines that have a statement or an access, in the order of the source.
    pub fn lines(&self) -> Vec<LineProfile> {
        let mut places: HashMap<usize, Vec<usize>> = HashMap::new();
        for (index, site) in self.sites.all.iter().enumerate() {
            if matches!(site.kind, SiteKind::Statement { .. } | SiteKind::Access { .. }) {
                places.entry(site.place).or_default().push(index);
            }
        }
        let mut lines: Vec<LineProfile> = places.into_iter().map(|(place, sites)| self.line(place, &sites)).collect();
        lines.sort_by_key(|line| {
            (line.location.file != self.sites.places[0].file, line.location.file.clone(), line.location.line)
        });
        lines
    }

    fn line(&self, place: usize, sites: &[usize]) -> LineProfile {
        let in_space = |space| sites.iter().copied().filter(move |&site| self.space(site) == Some(space));
        let patterns = |space| in_space(space).filter_map(|site| self.pattern(site));
        let active = |site: usize| {
            Some(&self.totals[site])
                .filter(|totals| totals.requests > 0)
                .map(|totals| totals.lanes as f64 / (self.warp_lanes * totals.requests) as f64)
        };
        let operations = |site: usize| match self.sites.all[site].kind {
            SiteKind::Statement { operations, .. } => self.totals[site].runs * operations as u64,
            _ => 0,
        };
        let double_operations = |site: usize| match self.sites.all[site].kind {
            SiteKind::Statement { double_operations, .. } => self.totals[site].runs * double_operations as u64,
            _ => 0,
        };
        let by_measure = |a: &AccessPattern, b: &AccessPattern| a.measure.total_cmp(&b.measure);
        let sectors = |site: usize| {
            let totals = &self.totals[site];
            totals.transactions as f64 * totals.runs as f64 / totals.lanes.max(1) as f64
        };
        LineProfile {
            location: self.sites.places[place].clone(),
            runs: sites.iter().map(|&site| self.totals[site].runs).max().unwrap_or(0),
            operations: sites.iter().map(|&site| operations(site)).sum(),
            double_operations: sites.iter().map(|&site| double_operations(site)).sum(),
            warp_lanes: self.warp_lanes,
            active_lanes: sites.iter().filter_map(|&site| active(site)).min_by(f64::total_cmp),
            idle_operations: sites
                .iter()
                .filter_map(|&site| Some(operations(site) as f64 * (1.0 / active(site)? - 1.0)))
                .sum(),
            sectors: in_space(Space::Global).map(sectors).sum(),
            global: patterns(Space::Global).min_by(by_measure),
            local: patterns(Space::Local).max_by(by_measure),
            constant: patterns(Space::Constant).max_by(by_measure),
            atomic: sites.iter().filter_map(|&site| self.contention(site)).max_by(by_measure),
        }
    }
}
