//! Against doubles: the bits that each pixel has lost, and the line that loses them.
//!
//! From the worst sample the error is followed back, to the input that carries it. What a statement's result has lost
//! beyond that input counts against its line.

use super::alignment::{Alignment, Matching};
use super::side::{Side, distance, scalar_of};
use super::values::{all_line_values, line_values};
use super::{Explanation, Losses};
use crate::check::flow::{Datum, Flow, Role, Scalar};
use crate::check::trace::{Address, Anchor, Execution};
use crate::compute::MemoryShape;
use crate::debugger::{Provenance, Sample, Visit};
use crate::error::Result;
use crate::media::{self, Channels, Image, Layout, Size};

/// The error is followed through so many work-items.
const MOST_HOPS: usize = 48;
/// Even a correctly rounded float has lost up to 0.6 bits by this measure.
const NEGLIGIBLE_BITS: f64 = 0.6;

/// How many of the first's last bits are wrong, if the second is right.
fn lost_bits(pair @ [rounded, exact]: [Scalar; 2]) -> f64 {
    (distance(pair) / rounded.spacing_at(exact.value) + 1.0).log2().min(rounded.precision().0.into())
}

/// `contents` are what floats and doubles leave in some memory.
pub fn losses(shape: &MemoryShape, contents: [&[u8]; 2], seconds: Option<[f64; 2]>) -> Losses {
    let (numeric, [width, height]) = (scalar_of(shape), shape.flat_size());
    let mut bits = vec![0f32; width * height];
    let samples = contents[0].chunks_exact(numeric.bytes).zip(contents[1].chunks_exact(numeric.bytes));
    for (index, (one, other)) in samples.enumerate().filter(|(_, (one, other))| one != other) {
        let [x, y] = shape.pixel(index * numeric.bytes);
        if let Some(pixel) = bits.get_mut(y * width + x) {
            *pixel = pixel.max(lost_bits([one, other].map(|bytes| Scalar::new(numeric, 0, bytes))) as f32);
        }
    }
    let layout = Layout::new(Size::new(width, height), Channels::Gray, media::Sample::F32);
    Losses {
        most_bits: bits.iter().copied().fold(0.0, f32::max).into(),
        mean_bits: bits.iter().copied().map(f64::from).sum::<f64>() / bits.len() as f64,
        map: Image { layout, bytes: bytemuck::cast_slice(&bits).to_vec() },
        seconds,
    }
}

/// The flow of a widened work-item, with each residual added to the access before it.
fn with_residuals(execution: &Execution, residuals: usize) -> Flow<'_> {
    let mut data: Vec<Datum> = Vec::new();
    for datum in Flow::new(execution).data {
        let address = if let Role::Load(access) | Role::Store(access) = datum.role { access.address } else { None };
        match data.last_mut().filter(|_| matches!(address, Some(Address::Memory { byte, .. }) if byte >= residuals)) {
            Some(rounded) => {
                for (scalar, residual) in rounded.scalars.iter_mut().zip(datum.scalars) {
                    let sum = scalar.value + residual.value;
                    // As in `doubles.h`.
                    if f64::from(sum as f32) == scalar.value {
                        scalar.value = sum;
                    }
                }
            }
            None => data.push(datum),
        }
    }
    Flow::of_data(execution, data)
}

/// A line's share of the loss, and the step that has most of that.
struct Share {
    bits: f64,
    most_at_once: f64,
    launch: usize,
    explanation: Explanation,
}

/// A write whose error is being followed.
struct Lead {
    launch: usize,
    global_id: [usize; 3],
    anchor: Anchor,
    /// The most that is still to be accounted for.
    bits: f64,
}

struct Walk<'a> {
    flows: [&'a Flow<'a>; 2],
    alignment: Alignment,
    /// For each of the first's data, the second's.
    counterparts: Vec<Option<usize>>,
}

impl Walk<'_> {
    /// The absolute error of a datum's worst float, and the bits that this has lost.
    fn error(&self, datum: usize) -> Option<[f64; 2]> {
        let [ours, theirs] =
            [&self.flows[0].data[datum].scalars, &self.flows[1].data[self.counterparts[datum]?].scalars];
        // A swizzled load has its lanes alone, and the widened one the whole vector.
        let counterpart = |index: usize| {
            let at_offset = || theirs.iter().find(|other| other.offset == ours[index].offset);
            if ours.len() == theirs.len() { theirs.get(index) } else { at_offset() }
        };
        let pairs = (0..ours.len()).filter_map(|index| Some([ours[index], *counterpart(index)?]));
        let floats = pairs.filter(|[one, _]| one.numeric.float);
        floats.map(|pair| [distance(pair), lost_bits(pair)]).max_by(|one, other| one[0].total_cmp(&other[0]))
    }

    /// The input that carries a datum's error, and the bits that it has lost.
    fn carrier(&self, datum: usize) -> Option<(usize, f64)> {
        let own = self.error(datum).map(|[error, _]| error);
        let inputs = self.flows[0].inputs(datum).into_iter().filter_map(|input| Some((input, self.error(input)?)));
        // In a sum the error passes on as it is, however few bits of a large term that is.
        let merit = |[error, bits]: [f64; 2]| (own.is_some_and(|own| (0.5 * own..=2.0 * own).contains(&error)), bits);
        let best = inputs
            .rev()
            .max_by(|one, other| merit(one.1).partial_cmp(&merit(other.1)).unwrap_or(std::cmp::Ordering::Equal));
        best.map(|(input, [_, bits])| (input, bits))
    }
}

/// The line that loses most on the way to a sample, with its launch. `None` if no launch writes the sample.
pub fn explain(sides: &mut [Side; 2], sample: Sample) -> Result<Option<(usize, Explanation)>> {
    let lead_to = |side: &mut Side, sample, bits| -> Result<Option<Lead>> {
        let Provenance::Written(writer) = side.worker.provenance(sample)? else { return Ok(None) };
        Ok(Some(Lead {
            launch: writer.launch,
            global_id: writer.write.global_id,
            anchor: Anchor::Write(writer.write.number),
            bits,
        }))
    };
    let (mut next, mut shares) = (lead_to(&mut sides[0], sample, f64::INFINITY)?, Vec::<Share>::new());
    for _ in 0..MOST_HOPS {
        let Some(Lead { launch, global_id, anchor, mut bits }) = next.take() else { break };
        let run = sides[0].run.launches[launch].run;
        let Some(wide) = sides[1].run.launches.iter().position(|other| other.run == run) else { break };
        let ours = sides[0].worker.execution(launch, global_id, Some(anchor))?;
        // The widened work-item has more events, but the same steps.
        let last = ours.steps.last().filter(|_| !ours.earlier.is_empty()).map(|step| Anchor::Step(step.number));
        let theirs = sides[1].worker.execution(wide, global_id, last)?;
        let flows =
            [Flow::new(&ours), with_residuals(&theirs, sides[1].run.launches[wide].residuals.unwrap_or(usize::MAX))];
        let alignment = Alignment::new(flows.each_ref(), Matching::ByLine);
        let mut walk = Walk { flows: flows.each_ref(), counterparts: vec![None; flows[0].data.len()], alignment };
        for [one, other] in &walk.alignment.pairs {
            walk.counterparts[*one] = Some(*other);
        }
        let Some(store) = ours.landing.and_then(|landing| flows[0].find(landing.order)) else { break };
        let fork =
            walk.alignment.fork.as_ref().map(|fork| fork.deciders[0]).filter(|_| walk.counterparts[store].is_none());
        let mut datum = fork.unwrap_or(store);
        let mut charges = Vec::new();
        loop {
            bits = walk.error(datum).map_or(bits, |[_, lost]| bits.min(lost));
            if let Role::Load(load) = flows[0].data[datum].role {
                next = match (&load.writer, load.first_address()) {
                    (Some(write), _) => {
                        Some(Lead { launch, global_id: write.global_id, anchor: Anchor::Write(write.number), bits })
                    }
                    (None, Some(Address::Memory { index, byte })) => {
                        lead_to(&mut sides[0], Sample::Before { launch, memory: index, byte }, bits)?
                    }
                    _ => None,
                };
                charges.extend(next.is_none().then_some((datum, bits)));
                break;
            }
            if flows[0].data[datum].step.is_none() {
                let anchor = Anchor::Event(flows[0].data[datum].order);
                next = Some(Lead { launch, global_id, anchor, bits }).filter(|_| !ours.earlier.is_empty());
                break;
            }
            let (input, carried) = walk.carrier(datum).filter(|(_, carried)| *carried > NEGLIGIBLE_BITS).unzip();
            let left = carried.unwrap_or(0.0).min(bits);
            // An integer or a branch has no last place of its own, so it is charged only if nothing else is.
            charges.push((datum, if bits.is_finite() { bits - left } else { 0.0 }));
            let Some(input) = input else { break };
            (datum, bits) = (input, left);
        }
        let describe = |datum: usize| Explanation {
            visit: Visit { run, global_id, anchor: Some(Anchor::Event(flows[0].data[datum].order)), written: None },
            location: flows[0].location(datum).clone(),
            other_location: None,
            values: walk.counterparts[datum].and_then(|other| line_values(walk.flows, [datum, other])),
            cause: None,
            is_rounding: true,
            is_inferred: false,
            reason: String::new(),
            bits: None,
            lines: all_line_values(walk.flows, &walk.alignment, datum),
        };
        charges.sort_by(|one, other| other.1.total_cmp(&one.1));
        for (datum, bits) in charges {
            match shares.iter_mut().find(|share| share.explanation.location == *flows[0].location(datum)) {
                Some(share) if bits > share.most_at_once => {
                    *share =
                        Share { bits: share.bits + bits, most_at_once: bits, launch, explanation: describe(datum) };
                }
                Some(share) => share.bits += bits,
                None => shares.push(Share { bits, most_at_once: bits, launch, explanation: describe(datum) }),
            }
        }
    }
    let total: f64 = shares.iter().map(|share| share.bits).sum();
    let worst = shares.into_iter().rev().max_by(|one, other| one.bits.total_cmp(&other.bits));
    Ok(worst.map(|Share { bits, launch, explanation, .. }| {
        let reason = if total > 0.0 {
            format!("This line loses {bits:.1} of the {total:.1} bits that are lost on the way.")
        } else {
            "The floats are as near as they can be, but their rounding tips a comparison or a conversion here."
                .to_owned()
        };
        (launch, Explanation { reason, bits: Some(bits), ..explanation })
    }))
}
