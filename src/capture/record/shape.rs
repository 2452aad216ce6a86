//! Guesses whether a buffer is a picture, and of what size and format, from its launch and its contents.
//!
//! A guess changes only how the bytes are shown. A kernel gets the same bytes whatever it is.

use std::collections::HashMap;

use super::texture::Samples;
use crate::lang::Numeric;
use crate::media::Size;
use crate::pipeline::names::{self, Quantity};
use crate::pipeline::{Format, Order};

/// Anything smaller is better read as a table.
const FEWEST_PIXELS: usize = 64;
const SHORTEST_SIDE: usize = 8;
const MOST_ASPECT: usize = 16;
const GUESSES_IN_A_ROW: u64 = 16;
const MOST_ROWS_TRIED: usize = 64;
/// Allocators round sizes up, by at most this or a fifth.
const USUAL_SLACK: usize = 64 << 10;

/// An integer argument or macro.
pub struct Clue {
    pub name: String,
    pub value: usize,
    /// Among the arguments.
    pub position: Option<usize>,
}

pub struct Buffer<'a> {
    pub name: &'a str,
    pub position: usize,
    pub declared: Option<Numeric>,
    pub contents: &'a [u8],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub format: Format,
    pub size: [usize; 3],
    /// Why its rows are that long.
    pub reason: String,
}

/// A possible length of a row, in samples.
struct Row {
    samples: usize,
    /// As far as the clue tells.
    lanes: usize,
    /// Its roughness is multiplied by this, so a smaller one wins more easily.
    doubt: f64,
    reason: String,
}

/// A row with no more doubt is believed, even if the contents do not support it.
const TRUSTED: f64 = 0.8;

struct Guesser<'a> {
    buffer: &'a Buffer<'a>,
    clues: &'a [Clue],
    range: &'a [usize],
    samples: Samples<'a>,
}

/// A program repeats its launches, and a guess costs more than all else that is done for a small one.
#[derive(Default)]
pub struct Guesses(HashMap<String, (u64, Option<Picture>)>);

impl Guesses {
    /// The contents may have said nothing at first, so they are looked at again, but ever less often.
    pub fn guess(&mut self, kernel: &str, buffer: &Buffer, clues: &[Clue], range: &[usize]) -> Option<Picture> {
        let sizes: Vec<usize> = clues.iter().map(|clue| clue.value).collect();
        let key =
            format!("{kernel} {} {} {:?} {sizes:?} {range:?}", buffer.position, buffer.contents.len(), buffer.declared);
        let (count, picture) = self.0.entry(key).or_default();
        *count += 1;
        if *count <= GUESSES_IN_A_ROW || count.is_power_of_two() {
            *picture = guess(buffer, clues, range);
        }
        picture.clone()
    }
}

fn guess(buffer: &Buffer, clues: &[Clue], range: &[usize]) -> Option<Picture> {
    Guesser { buffer, clues, range, samples: Samples::new(buffer.contents, buffer.declared) }.picture()
}

impl Guesser<'_> {
    fn is_about_this(&self, owner: &str) -> bool {
        !owner.is_empty() && names::words(self.buffer.name).concat().starts_with(owner)
    }

    /// The clues that are named like a quantity, with those that name this buffer first.
    fn named(&self, quantity: Quantity) -> Vec<&Clue> {
        let rank = |clue: &Clue| {
            let owners =
                names::readings(&clue.name).into_iter().filter(|(quantity_read, _)| *quantity_read == quantity);
            owners.map(|(_, owner)| usize::from(!self.is_about_this(&owner)) + usize::from(owner.len() > 8)).min()
        };
        let mut clues: Vec<&Clue> = self.clues.iter().filter(|clue| rank(clue).is_some_and(|rank| rank < 2)).collect();
        clues.sort_by_key(|clue| rank(clue));
        clues
    }

    fn pitch_clue(&self) -> Option<&Clue> {
        let is_its_pitch = |clue: &&Clue| {
            let words = names::words(&clue.name);
            let at = words.iter().position(|word| names::is_one_of(word, "pitch stride step linesize"));
            at.is_some_and(|at| {
                clue.position == Some(self.buffer.position + 1) || self.is_about_this(&words[..at].concat())
            }) || names::readings(&clue.name)
                .iter()
                .any(|(quantity_read, owner)| *quantity_read == Quantity::Pitch && self.is_about_this(owner))
        };
        self.clues.iter().find(is_its_pitch)
    }

    fn declared_lanes(&self) -> Option<usize> {
        let lanes = self.buffer.declared?.size() / self.samples.scalar.bytes;
        (2..=4).contains(&lanes).then_some(lanes)
    }

    fn lanes_tried(&self) -> std::ops::RangeInclusive<usize> {
        self.declared_lanes().map_or(1..=4, |lanes| lanes..=lanes)
    }

    /// A pitch may count bytes, elements or pixels.
    fn rows_by_pitch(&self, pitch: &Clue) -> Vec<Row> {
        let sample = self.samples.scalar.bytes;
        let element = self.buffer.declared.map_or(1, Numeric::size);
        let row = |unit: usize| {
            let samples = pitch.value * unit / sample;
            let fits = |lanes: &usize| self.named(Quantity::Width).iter().any(|clue| clue.value * lanes == samples);
            let lanes = self.lanes_tried().find(fits);
            let is_confirmed = self.named_height(samples).is_some();
            // A small matrix in a pooled buffer has a pitch too.
            let unconfirmed = if samples < FEWEST_PIXELS { 1.1 } else { 0.7 };
            let doubt = if is_confirmed { 0.3 } else { unconfirmed };
            let doubt = if lanes.is_some() { 0.8 * doubt } else { doubt };
            Row { samples, lanes: lanes.unwrap_or(1), doubt, reason: format!("`{}` is its pitch", pitch.name) }
        };
        let units = [1, element].into_iter().chain(self.lanes_tried().map(|lanes| lanes * sample));
        units.filter(|unit| (pitch.value * unit).is_multiple_of(sample)).map(row).collect()
    }

    fn rows_by_sizes(&self) -> Vec<Row> {
        let count = self.samples.count();
        let lanes_tried = self.lanes_tried();
        let mut rows = Vec::new();
        let of_range = self.range.iter().take(2).map(|side| (*side, "the range".to_owned()));
        let of_range = of_range.filter(|_| self.range.iter().filter(|side| **side > 1).count() > 1);
        let of_clues =
            |clues: Vec<&Clue>| clues.iter().map(|clue| (clue.value, format!("`{}`", clue.name))).collect::<Vec<_>>();
        let sides = [
            (of_clues(self.named(Quantity::Width)), 0.6),
            (of_range.collect(), 0.7),
            (of_clues(self.clues.iter().collect()), 0.8),
        ];
        // The planes of a volume are shown one below the other.
        let rows_of_range: usize = self.range.iter().skip(1).product();
        let is_side = |side: usize| {
            side == rows_of_range || sides.iter().any(|(values, _)| values.iter().any(|(value, _)| *value == side))
        };
        for (widths, doubt) in &sides {
            for ((width, source), lanes) in
                widths.iter().flat_map(|width| lanes_tried.clone().map(move |lanes| (width, lanes)))
            {
                let samples = width * lanes;
                if count.is_multiple_of(samples) {
                    let doubt = if is_side(count / samples) { *doubt } else { doubt + 0.25 };
                    rows.push(Row { samples, lanes, doubt, reason: format!("its width is that of {source}") });
                }
            }
        }
        let side = count.isqrt();
        let mut divisors: Vec<usize> = (side / 4..=8 * side).filter(|samples| count.is_multiple_of(*samples)).collect();
        divisors.sort_by_key(|samples| samples.abs_diff(2 * side));
        let by_contents =
            |samples| Row { samples, lanes: 1, doubt: 1.0, reason: "rows of this length look alike".to_owned() };
        rows.extend(divisors.into_iter().take(MOST_ROWS_TRIED).map(by_contents));
        rows
    }

    /// The width and the lanes, if the kernel is given a width and a height that fill the buffer exactly.
    fn stated_size(&self) -> Option<(&Clue, usize)> {
        let heights = self.named(Quantity::Height);
        self.named(Quantity::Width).into_iter().find_map(|width| {
            let fills = |lanes: &usize| {
                heights
                    .iter()
                    .any(|height| (width.value * height.value).checked_mul(*lanes) == Some(self.samples.count()))
            };
            Some((width, self.lanes_tried().find(fills)?))
        })
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = match (self.pitch_clue(), self.stated_size()) {
            (Some(pitch), _) => self.rows_by_pitch(pitch),
            // Only whether the lanes are interleaved or are planes is left to the contents.
            (None, Some((width, lanes))) => {
                let reason = format!("the kernel is given its sizes, and `{}` is its width", width.name);
                let row = |(lanes, doubt)| Row { samples: width.value * lanes, lanes, doubt, reason: reason.clone() };
                [(lanes, 0.5), (self.declared_lanes().unwrap_or(1), 0.6)].map(row).into()
            }
            (None, None) => self.rows_by_sizes(),
        };
        rows.retain(|row| {
            let [width, height] = [row.samples / row.lanes, self.samples.count() / row.samples];
            let most_aspect = if row.doubt <= TRUSTED { 4 * MOST_ASPECT } else { MOST_ASPECT };
            let is_likely = width.max(height) <= most_aspect * width.min(height);
            width.min(height) >= SHORTEST_SIDE && width * height >= FEWEST_PIXELS && is_likely
        });
        rows.sort_by(|one, other| one.doubt.total_cmp(&other.doubt));
        let mut seen = std::collections::HashSet::new();
        rows.retain(|row| seen.insert(row.samples));
        rows
    }

    fn picture(&self) -> Option<Picture> {
        let samples = self.samples;
        let background = samples.background_roughness();
        // Samples along a row or a ramp grow less alike with distance, but those of the next row are more alike again.
        let is_supported = |row: &Row, roughness: f64| {
            roughness < 0.7 * background && roughness < 0.9 * samples.roughness((row.samples / 2).next_multiple_of(12))
        };
        let judged = self.rows().into_iter().map(|row| {
            let roughness = samples.roughness(row.samples);
            (roughness * row.doubt, is_supported(&row, roughness), row)
        });
        let believed = judged.filter(|(_, is_supported, row)| *is_supported || row.doubt <= TRUSTED);
        let (_, is_supported, row) = believed.min_by(|one, other| one.0.total_cmp(&other.0))?;

        let divides = |lanes: &usize| row.samples.is_multiple_of(*lanes);
        // Vectorised kernels count their width in vectors, so the contents know better than the clues.
        let by_contents =
            || match [3, 4, 2].into_iter().filter(divides).find(|lanes| samples.has_lanes(*lanes, row.samples)) {
                Some(4)
                    if samples.roughness(2) < samples.roughness(4)
                        && samples.has_lanes(2, row.samples)
                        && row.lanes != 4 =>
                {
                    2
                }
                found => found.unwrap_or(1),
            };
        let is_stated = self.pitch_clue().is_none() && self.stated_size().is_some();
        let lanes = self
            .declared_lanes()
            .filter(divides)
            .unwrap_or_else(|| if is_supported && !is_stated { by_contents() } else { row.lanes });
        // OpenCV's kernels are known by their `_step`, and its pixels have blue first.
        let is_opencv = self.pitch_clue().is_some_and(|pitch| pitch.name.ends_with("_step"));
        let order = match Order::with_lanes(lanes)? {
            Order::Rgb if is_opencv => Order::Bgr,
            Order::Rgba if is_opencv => Order::Bgra,
            order => order,
        };
        let width = row.samples / lanes;
        let rows = self.pitch_clue().and(self.named_height(row.samples)).unwrap_or(samples.count() / row.samples);
        let depth = self.range.get(2).copied().filter(|depth| self.range[1] * depth == rows).unwrap_or(1);
        let format = Format::of_scalar(order, samples.scalar)?;
        (width.max(rows) <= Size::LONGEST_SIDE).then_some(Picture {
            format,
            size: [width, rows / depth, depth],
            reason: row.reason,
        })
    }

    /// An argument's, if rows of so many samples then leave no more unused than an allocator would.
    fn named_height(&self, row: usize) -> Option<usize> {
        let bytes = self.buffer.contents.len();
        let is_close = |height: &usize| {
            let unused = bytes.checked_sub(height.saturating_mul(row * self.samples.scalar.bytes));
            unused.is_some_and(|unused| unused <= USUAL_SLACK.min(bytes / 3).max(bytes / 5))
        };
        self.named(Quantity::Height).into_iter().map(|clue| clue.value).filter(is_close).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Smooth, and different in each lane.
    fn level(x: usize, y: usize, lane: usize) -> f64 {
        let [x, y, lane] = [x, y, lane].map(|value| value as f64);
        120.0 + 60.0 * (x / 7.0 + 2.0 * lane).sin() + 50.0 * (y / 9.0 + x / 23.0 + lane).cos()
    }

    fn contents(scalar: &str, [width, height, lanes]: [usize; 3]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for index in 0..width * height * lanes {
            let value = level(index / lanes % width, index / lanes / width, index % lanes);
            let value = if scalar == "ushort" { value * 16.3 } else { value };
            Numeric::named(scalar).unwrap().encode(crate::pipeline::Number::Real(value), &mut bytes);
        }
        bytes
    }

    fn guessed(declared: &str, contents: &[u8], clues: &[(&str, usize)], range: &[usize]) -> String {
        let clue = |(at, (name, value)): (usize, &(&str, usize))| Clue {
            name: (*name).to_owned(),
            value: *value,
            position: Some(at + 1),
        };
        let clues: Vec<Clue> = clues.iter().enumerate().map(clue).collect();
        let buffer = Buffer { name: "srcptr", position: 0, declared: Numeric::named(declared), contents };
        guess(&buffer, &clues, range)
            .map_or("data".to_owned(), |picture| format!("{:?} {}", picture.size, picture.format))
    }

    #[test]
    fn contents_alone_give_the_rows_the_lanes_and_the_samples() {
        for (scalar, lanes, format) in [
            ("uchar", 1, "gray8"),
            ("uchar", 3, "rgb8"),
            ("uchar", 4, "rgba8"),
            ("float", 1, "gray32f"),
            ("ushort", 1, "gray16"),
        ] {
            assert_eq!(
                guessed("uchar", &contents(scalar, [150, 90, lanes]), &[], &[13500]),
                format!("[150, 90, 1] {format}")
            );
        }
    }

    #[test]
    fn arguments_decide_where_the_contents_say_nothing() {
        let zeros = vec![0; 4 * 60 * 40];
        assert_eq!(guessed("float", &zeros, &[("h", 40), ("w", 60)], &[2400]), "[60, 40, 1] gray32f");
        assert_eq!(guessed("uchar4", &zeros, &[], &[60, 40]), "[60, 40, 1] rgba8");
        assert_eq!(guessed("float", &zeros, &[], &[20, 20, 6]), "[20, 20, 6] gray32f");
        assert_eq!(guessed("float", &zeros, &[("n", 2400)], &[2400]), "data");
    }

    #[test]
    fn a_kernels_own_sizes_come_before_the_texture_of_a_mosaic() {
        let sample = |at: usize| (level(at % 64, at / 64, 0) * [0.3, 1.0, 1.0, 0.6][at / 64 % 2 * 2 + at % 2]) as f32;
        let mosaic: Vec<u8> = (0..64 * 48).map(sample).flat_map(f32::to_le_bytes).collect();
        let sizes = [("width", 64), ("height", 48)];
        assert_eq!(guessed("float", &mosaic, &sizes, &[64, 48]), "[64, 48, 1] gray32f");
        assert_eq!(guessed("float", &contents("float", [64, 48, 3]), &sizes, &[64, 48]), "[64, 48, 1] rgb32f");
    }

    #[test]
    fn opencvs_pitch_and_rows_leave_out_the_slack_of_its_allocator() {
        let mut bytes = contents("uchar", [101, 77, 3]);
        bytes.resize(bytes.len().next_multiple_of(4096), 0);
        let clues = [("src_step", 303), ("src_offset", 0), ("rows", 77), ("cols", 303)];
        assert_eq!(guessed("uchar", &bytes, &clues, &[320, 80]), "[101, 77, 1] bgr8");
    }

    #[test]
    fn a_ramp_and_a_short_table_are_data() {
        let ramp: Vec<u8> = (0..4096u32).flat_map(u32::to_le_bytes).collect();
        assert_eq!(guessed("uint", &ramp, &[], &[4096]), "data");
        assert_eq!(guessed("float", &contents("float", [5, 5, 1]), &[("width", 5)], &[64, 64]), "data");
    }
}
