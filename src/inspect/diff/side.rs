//! One of the two runs, and the samples in which their memory differs.

use crate::capture::Located;
use crate::check::flow::Scalar;
use crate::compute::MemoryShape;
use crate::debugger::comparison::RunSummary;
use crate::debugger::session::Arithmetic;
use crate::debugger::{Provenance, Sample};
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::inspect::Difference;
use crate::lang::Numeric;
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::Worker;

/// To tell results from leftovers, the writers of so many samples are sought.
const MOST_PROBES: usize = 4096;

pub struct Side<'a> {
    pub worker: &'a mut Worker,
    pub run: RunSummary,
    /// Present if the results that count are those that a program got, and the worker's run is only for tracing.
    pub recorded: Option<Located>,
}

impl<'a> Side<'a> {
    /// Makes the two runs at the same time, since compiling takes most of it. One that is timed runs alone.
    pub fn both(
        [one, other]: &'a mut [Worker; 2],
        settings: [&Settings; 2],
        inputs: &StageInputs<Image>,
        second: Arithmetic,
    ) -> Result<[Self; 2]> {
        let run = |worker: &'a mut Worker, settings, arithmetic| {
            Ok::<_, Error>(Self { run: worker.run_to_compare(settings, inputs, arithmetic)?, worker, recorded: None })
        };
        if second == Arithmetic::Double {
            return Ok([run(one, settings[0], Arithmetic::Plain)?, run(other, settings[1], second)?]);
        }
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, || run(other, settings[1], second));
            let thread = thread.map_err(Error::system)?;
            let first = run(one, settings[0], Arithmetic::Plain);
            Ok([first?, thread.join().map_err(|_| Error::internal("a run panicked"))??])
        })
    }

    /// The one whose results count.
    pub fn device(&self) -> &str {
        self.recorded.as_ref().map_or(&self.worker.device().name, |located| &located.launch().device)
    }

    /// True if the device that gave the results is not the one that traces.
    pub fn is_stand_in(&self) -> bool {
        self.device() != self.worker.device().name
    }

    /// What a program has given its launch in a memory.
    fn given(&self, launch: usize, memory: usize) -> Option<Result<Vec<u8>>> {
        let located = self.recorded.as_ref()?;
        let resource = located.launch().resource(&self.run.launches[launch].memory[memory].name)?;
        Some(located.capture.contents(resource, &resource.before))
    }

    pub fn contents(&mut self, launch: usize, memory: usize) -> Result<Vec<u8>> {
        let name = &self.run.launches[launch].memory[memory].name;
        let recorded = self.recorded.as_ref().and_then(|located| {
            let resource = located.launch().resource(name)?;
            Some(located.capture.contents(resource, resource.after.as_ref()?))
        });
        recorded.unwrap_or_else(|| self.worker.contents(launch, memory))
    }
}

/// The samples that differ, but that neither program's launch has written, such as the slack of a pooled buffer.
fn leftovers(
    sides: &mut [Side; 2],
    [launches, memories]: [[usize; 2]; 2],
    after: &[Vec<u8>; 2],
    step: usize,
) -> Result<Vec<usize>> {
    let [Some(ours), Some(theirs)] = [0, 1].map(|side| sides[side].given(launches[side], memories[side])) else {
        return Ok(Vec::new());
    };
    let before = [ours?, theirs?];
    let is_untouched = |at: &usize| {
        let sample = || *at..at + step;
        after[0].get(sample()) != after[1].get(sample())
            && (0..2).all(|side| before[side].get(sample()) == after[side].get(sample()))
    };
    let mut untouched: Vec<usize> = (0..after[0].len()).step_by(step).filter(is_untouched).collect();
    // A launch may also have written what was there already, as on a still picture.
    let (stride, mut written) = (untouched.len().div_ceil(MOST_PROBES).max(1), Vec::new());
    for side in (0..2).filter(|_| !untouched.is_empty()) {
        let (launch, memory) = (launches[side], memories[side]);
        let probes = untouched.iter().step_by(stride).map(|&byte| Sample::After { launch, memory, byte });
        let found = sides[side].worker.provenances(probes.collect())?;
        let is_written = |at: &usize| matches!(&found[*at], Provenance::Written(writer) if writer.launch == launch);
        written.extend((0..found.len()).filter(is_written));
    }
    if let Some((first, last)) = written.iter().min().zip(written.iter().max()) {
        untouched.drain((first * stride).saturating_sub(stride - 1)..((last + 1) * stride).min(untouched.len()));
    }
    Ok(untouched)
}

/// What two runs have left in one memory of a launch, where that differs.
pub struct Mismatch {
    /// The launch and its memory, in each run.
    pub launches: [usize; 2],
    pub memories: [usize; 2],
    pub shape: MemoryShape,
    pub contents: [Vec<u8>; 2],
    pub difference: Difference,
}

impl Mismatch {
    /// `None` if the two agree within the tolerance, or cannot be compared.
    pub fn find(
        sides: &mut [Side; 2],
        launches: [usize; 2],
        memories: [usize; 2],
        tolerance: f64,
    ) -> Result<Option<Self>> {
        let [shape, other] =
            [0, 1].map(|side| sides[side].run.launches[launches[side]].memory[memories[side]].shape.clone());
        if (shape.scalar, shape.element_bytes, shape.extent) != (other.scalar, other.element_bytes, other.extent) {
            return Ok(None);
        }
        let mut contents = [sides[0].contents(launches[0], memories[0])?, sides[1].contents(launches[1], memories[1])?];
        if contents[0] == contents[1] || contents[0].len() != contents[1].len() {
            return Ok(None);
        }
        let step = scalar_of(&shape).bytes;
        for at in leftovers(sides, [launches, memories], &contents, step)? {
            let [ours, theirs] = &mut contents;
            theirs[at..at + step].copy_from_slice(&ours[at..at + step]);
        }
        let difference = Difference::of_memory(&contents[0], &contents[1], scalar_of(&shape), 1, tolerance);
        Ok((difference.samples > 0).then_some(Self { launches, memories, shape, contents, difference }))
    }

    pub fn scalars(&self, byte: usize) -> [Scalar; 2] {
        let numeric = scalar_of(&self.shape);
        let numeric = if byte + numeric.bytes <= self.contents[0].len() { numeric } else { Numeric::BYTE };
        [0, 1].map(|side| Scalar::new(numeric, byte, &self.contents[side][byte..]))
    }

    /// The first bytes of the samples to explain: the worst, the worst for its size, and the first.
    pub fn candidates(&self) -> Vec<usize> {
        let (step, Difference { worst, first, .. }) = (scalar_of(&self.shape).bytes, self.difference);
        let samples = self.contents[0].chunks_exact(step).zip(self.contents[1].chunks_exact(step)).enumerate();
        let differing = samples.filter(|(_, (one, other))| one != other).map(|(index, _)| index);
        let by_size = differing
            .map(|index| (spacings(self.scalars(index * step)), index))
            .rev()
            .max_by(|one, other| one.0.total_cmp(&other.0));
        let mut bytes = Vec::new();
        for index in
            [worst.map(|it| it.pixel), by_size.map(|(_, index)| index), first.map(|it| it.pixel)].into_iter().flatten()
        {
            bytes.extend((!bytes.contains(&(index * step))).then_some(index * step));
        }
        bytes
    }
}

/// A struct is compared byte by byte.
pub fn scalar_of(shape: &MemoryShape) -> Numeric {
    shape.scalar.unwrap_or(Numeric::BYTE)
}

/// Infinite if only one of the two is a finite number.
pub fn distance([one, other]: [Scalar; 2]) -> f64 {
    if one.is_same(&other) { 0.0 } else { (one.value - other.value).abs().min(f64::INFINITY) }
}

/// How many numbers of the first's type the two are apart.
pub fn spacings(pair: [Scalar; 2]) -> f64 {
    let size = pair.iter().map(|scalar| scalar.value.abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
    distance(pair) / pair[0].spacing_at(size)
}
