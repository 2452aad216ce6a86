//! A frame's range, mean and histogram, computed on the device.

use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::Sample;

const BINS: usize = 256;
const GROUPS: usize = 256;

/// The statistics of one channel's finite values, in the frame's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub low: f64,
    pub high: f64,
    pub mean: f64,
    pub not_finite: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    pub channels: Vec<Summary>,
    /// The histogram of each channel, if it was asked for.
    pub histogram: Vec<Vec<u32>>,
    /// What the histogram's ends stand for.
    pub span: [f64; 2],
}

impl Statistics {
    pub fn of(queue: &Queue, frame: &Frame, with_histogram: bool) -> Result<Self> {
        let layout = frame.layout;
        let items = queue.device().group_items(if queue.device().is_cpu() { 1 } else { 256 });
        let program =
            queue.program("statistics.cl", &Defines::pixels(layout, layout).with("ITEMS", items).with("BINS", BINS))?;
        let count = layout.size.area() as i32;
        let summaries = queue.buffer(GROUPS * size_of::<[[f32; 4]; 4]>())?;
        queue.run_groups(&program.kernel("summarise")?, [GROUPS, 1], &[frame, &count, &summaries])?;
        let summaries: Vec<[[f32; 4]; 4]> = queue.read(&summaries, 0..GROUPS)?;
        let summary = |lane: usize| {
            let all = |field: usize| summaries.iter().map(move |group| f64::from(group[field][lane]));
            let low = all(0).fold(f64::INFINITY, f64::min);
            let high = all(1).fold(f64::NEG_INFINITY, f64::max);
            let finite = all(3).sum::<f64>();
            Summary {
                low,
                high,
                mean: all(2).sum::<f64>() / finite,
                not_finite: layout.size.area().saturating_sub(finite as usize),
            }
        };
        let mut statistics = Self {
            channels: (0..layout.channels.count()).map(summary).collect(),
            histogram: Vec::new(),
            span: [0.0; 2],
        };
        let [low, high] = statistics.range();
        statistics.span = match layout.sample {
            Sample::U8 | Sample::U16 => [0.0, layout.sample.white() + 1.0],
            Sample::U32 => [low, high],
            Sample::F32 => [low.min(0.0), high.max(1.0)],
        };
        if with_histogram {
            let [first, last] = statistics.span;
            let bins = queue.zeros(4 * BINS * layout.lanes())?;
            let per_unit = (BINS as f64 / (last - first)) as f32;
            queue.run_groups(
                &program.kernel("count_levels")?,
                [GROUPS, 1],
                &[frame, &count, &(first as f32), &per_unit, &bins],
            )?;
            statistics.histogram =
                queue.read(&bins, 0..BINS * layout.channels.count())?.chunks(BINS).map(<[u32]>::to_vec).collect();
        }
        Ok(statistics)
    }

    /// The range from the lowest colour value to the highest. Never empty.
    pub fn range(&self) -> [f64; 2] {
        let colours = || self.channels.iter().take(3);
        let low = colours().map(|channel| channel.low).fold(f64::INFINITY, f64::min);
        match colours().map(|channel| channel.high).fold(f64::NEG_INFINITY, f64::max) {
            high if high > low => [low, high],
            high if high == low => [low.min(0.0), if high > 0.0 { high } else { high + 1.0 }],
            _ => [0.0, 1.0],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Image, Layout, Size};

    #[test]
    fn statistics_equal_a_plain_count() {
        let queue = crate::testing::queue();
        let size = Size::new(301, 47);
        let noise = Image::noise(Layout::new(size, Channels::Rgb, Sample::U8), 1);
        let wild = |x: usize, y: usize, _| [f64::NAN, f64::INFINITY, -2.0, 6.0, 0.53][(x * y % 7).min(4)];
        for image in [noise, Image::from_fn(Layout::new(size, Channels::Gray, Sample::F32), wild)] {
            let found = Statistics::of(&queue, &queue.upload_image(&image).unwrap(), true).unwrap();
            assert_eq!(found.channels.len(), image.layout.channels.count());
            for (lane, summary) in found.channels.iter().enumerate() {
                let values: Vec<f64> =
                    size.positions().map(|(x, y)| image.get(x, y, lane)).filter(|value| value.is_finite()).collect();
                let low = values.iter().copied().fold(9e9, f64::min);
                let high = values.iter().copied().fold(-9e9, f64::max);
                assert_eq!((summary.low, summary.high, summary.not_finite), (low, high, size.area() - values.len()));
                assert!((summary.mean - values.iter().sum::<f64>() / values.len() as f64).abs() < 1e-4);
                let mut bins = vec![0; BINS];
                let [first, last] = found.span;
                for value in values.iter() {
                    bins[(((value - first) / (last - first) * 256.0) as usize).min(255)] += 1;
                }
                assert_eq!(found.histogram[lane], bins);
            }
        }
    }
}
