//! What a buffer's contents say about its samples and its rows. Only a few thousand samples are looked at.

use crate::lang::Numeric;

const PROBES: usize = 1536;

/// Spread evenly, and in step with no row or pixel.
fn probes(count: usize) -> impl Iterator<Item = usize> + Clone {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    (0..count.min(PROBES)).map(move |probe| {
        if count <= PROBES { probe } else { ((probe as f64 * GOLDEN).fract() * count as f64) as usize }
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

#[derive(Clone, Copy)]
pub struct Samples<'a> {
    pub bytes: &'a [u8],
    pub scalar: Numeric,
}

impl<'a> Samples<'a> {
    /// Programs pass any pixels as `uchar *`, and RGBA as `uint *`, so the contents may overrule those types.
    pub fn new(bytes: &'a [u8], declared: Option<Numeric>) -> Self {
        let words = probes(bytes.len() / 4).map(|word| &bytes[4 * word..][..4]).filter(|word| *word != [0; 4]);
        let share = |test: &dyn Fn(&[u8]) -> bool| mean(words.clone().map(|word| f64::from(u8::from(test(word)))));
        // The top byte of a float from 1e-12 to 1e7.
        let is_exponent = |byte: u8| (0x2b..=0x4b).contains(&(byte & 0x7f));
        let is_sign = |byte: u8| byte == 0 || byte == 0xff;
        let named = |name| Numeric::named(name).expect("it is a type of OpenCL C");
        let byte_steps = |lane: usize| {
            mean(words.clone().map(|word| f64::from(word[lane].wrapping_sub(word[lane + 2]) as i8).abs()))
        };
        // From one word to the next, the low byte of a counter or a sum changes far more than the high ones.
        let pairs = probes((bytes.len() / 4).saturating_sub(1)).map(|word| &bytes[4 * word..][..8]);
        let word_steps = |lane: usize| {
            mean(pairs.clone().map(|pair| f64::from(pair[lane].wrapping_sub(pair[lane + 4]) as i8).abs()))
        };
        let scalar = match declared.map(Numeric::scalar) {
            Some(Numeric { float: false, bytes: 4, lanes: 1, .. })
                if declared.is_some_and(|numeric| numeric.lanes == 1)
                    && share(&|word| word[3] == 0xff) > 0.99
                    && share(&|word| word[2] == 0xff) < 0.5 =>
            {
                named("uchar")
            }
            Some(numeric) if numeric.bytes > 1 || declared != Some(numeric) => numeric,
            _ if share(&|word| is_exponent(word[3])) > 0.9 && share(&|word| is_exponent(word[1])) < 0.6 => {
                named("float")
            }
            _ if share(&|word| is_sign(word[3]) && word[2] == word[3] && !is_sign(word[0])) > 0.9 => named("int"),
            _ if word_steps(0) > 16.0 * (word_steps(2) + word_steps(3)) + 4.0 => named("int"),
            _ if byte_steps(0) > 8.0 * byte_steps(1) + 1.0
                && share(&|word| word[3] == 0xff && word[1] != 0xff) < 0.5 =>
            {
                named(if share(&|word| word[1] == 0xff) > 0.1 { "short" } else { "ushort" })
            }
            Some(numeric) => numeric,
            None => named("uchar"),
        };
        Self { bytes, scalar }
    }

    pub fn count(self) -> usize {
        self.bytes.len() / self.scalar.bytes
    }

    fn get(self, index: usize) -> f64 {
        let value = self.scalar.decode(&self.bytes[index * self.scalar.bytes..]);
        if value.is_finite() { value } else { 0.0 }
    }

    /// Some values of one lane of pixels that have so many.
    pub fn of_lane(self, lane: usize, lanes: usize) -> impl Iterator<Item = f64> {
        probes(self.count() / lanes).map(move |pixel| self.get(pixel * lanes + lane))
    }

    /// The root keeps a few huge values from deciding.
    fn step(self, index: usize, lag: usize) -> f64 {
        (self.get(index) - self.get(index + lag)).abs().sqrt()
    }

    /// How much samples differ from those `lag` further on. It is least where that is the length of a row.
    pub fn roughness(self, lag: usize) -> f64 {
        mean(probes(self.count().saturating_sub(lag)).map(|index| self.step(index, lag)))
    }

    /// The same between unrelated samples of one lane.
    pub fn background_roughness(self) -> f64 {
        mean(
            [3.3, 4.7, 7.1]
                .into_iter()
                .map(|part| self.roughness(((self.count() as f64 / part) as usize).next_multiple_of(12))),
        )
    }

    /// Whether rows of this length look like pixels of so many interleaved lanes.
    pub fn has_lanes(self, lanes: usize, row: usize) -> bool {
        let pixels = (row / lanes).saturating_sub(1).max(1);
        let starts = probes((self.count() / row) * pixels).map(|pixel| pixel / pixels * row + pixel % pixels * lanes);
        let starts = starts.filter(|start| start + 2 * lanes <= self.count());
        let to_next: Vec<f64> =
            (0..lanes).map(|lane| mean(starts.clone().map(|start| self.step(start + lane, 1)))).collect();
        let [least, most] = [f64::min, f64::max].map(|pick| to_next.iter().copied().reduce(pick).unwrap_or(0.0));
        // A mask or a map of labels has too few steps to tell.
        let steps = starts.filter(|start| (0..lanes).any(|lane| self.step(start + lane, 1) > 0.0)).count();
        // Grey pixels in a colour format differ only where one ends.
        steps >= PROBES.min(self.count() / lanes) / 4
            && (most > 2.0 * least || self.roughness(lanes) < 0.85 * self.roughness(1))
    }
}
