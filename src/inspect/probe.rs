//! The stored values of chosen pixels, and whatever else is read from the picture on screen.

use super::Statistics;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::media::{Layout, Rect, Sample, Size};
use crate::stage::{DeviceView, Levels, Survey, TABLE_PAGE};

/// The limit on the values of one reading, which is made anew for each move of the pointer.
const MOST_VALUES: usize = 1 << 16;
const MOST_PLOTTED_ROWS: usize = 1 << 13;

/// What the user wants to know about the picture. Nothing is computed unless it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub range: bool,
    pub histogram: bool,
    /// The pixels whose values are wanted.
    pub patch: Option<Rect>,
    pub line: Option<[[i32; 2]; 2]>,
}

/// The lanes of one pixel after another.
type Values = Vec<Vec<f64>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readings {
    pub statistics: Option<Statistics>,
    /// Present for a resource, for a frame that may need a fitted range, and if the range or the histogram is asked for.
    pub survey: Option<Box<Survey>>,
    pub patch: Option<(Rect, Values)>,
    /// The pixels along the line.
    pub profile: Option<Values>,
    /// For a volume, the values along the sliced axis: through its cursor, and through the patch's pixels.
    pub depth_profiles: Vec<([i32; 2], Values)>,
    /// The first of some rows of a resource's table, and the bytes of each of their cells.
    pub table: Option<(usize, Vec<[u8; 8]>)>,
    /// For a list, the shown columns against the index. A long list has only some of its rows here.
    pub plot: Vec<Vec<[f64; 2]>>,
    /// The layout and the readings of the second picture, if there is one.
    pub other: Option<(Layout, Box<Readings>)>,
}

fn pixels_of(rect: Rect) -> impl Iterator<Item = [i32; 2]> {
    rect.size().positions().map(move |(x, y)| [rect.x + x as i32, rect.y + y as i32])
}

fn pixels_between([from, to]: [[i32; 2]; 2]) -> impl Iterator<Item = [i32; 2]> {
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    (0..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps.max(1));
        [0, 1].map(|axis| from[axis] + (f64::from(to[axis] - from[axis]) * share).round() as i32)
    })
}

/// Pixels beyond the picture are moved to its edge.
fn values_of(queue: &Queue, memory: &DeviceView, pixels: impl Iterator<Item = [i32; 2]>) -> Result<Values> {
    let Size { width, height } = memory.view.size();
    let inside = pixels.map(|[x, y]| [x.clamp(0, width as i32 - 1), y.clamp(0, height as i32 - 1)]);
    memory.values(queue, inside.filter_map(|pixel| memory.view.position_at(pixel)))
}

fn depth_profiles(queue: &Queue, memory: &DeviceView, patch: Option<Rect>) -> Result<Vec<([i32; 2], Values)>> {
    let view = &memory.view;
    let (axis, length) = (view.axis as usize, view.extent[view.axis as usize]);
    let of_patch = patch.filter(|patch| patch.size().area() * length <= MOST_VALUES).into_iter().flat_map(pixels_of);
    let starts: Vec<[usize; 3]> = of_patch.filter_map(|pixel| view.position_at(pixel)).chain([view.cursor]).collect();
    let along = |&start: &[usize; 3]| {
        (0..length).map(move |at| std::array::from_fn(|other| if other == axis { at } else { start[other] }))
    };
    let values = memory.values(queue, starts.iter().flat_map(along))?;
    Ok(starts
        .iter()
        .zip(values.chunks(length))
        .map(|(start, values)| (view.pixel_at(*start), values.to_vec()))
        .collect())
}

fn plot(queue: &Queue, memory: &DeviceView) -> Result<Vec<Vec<[f64; 2]>>> {
    let view = &memory.view;
    let columns = view.shown_columns();
    let rows: Vec<usize> = (0..view.count).step_by(view.count.div_ceil(MOST_PLOTTED_ROWS)).collect();
    let cells = memory.gather(queue, &rows, columns)?;
    let line = |index: usize| {
        let cells = rows.iter().zip(cells.chunks(columns.len()));
        cells.map(|(row, cells)| [*row as f64, columns[index].scalar.decode(&cells[index])]).collect()
    };
    Ok((0..columns.len()).map(line).collect())
}

impl Query {
    /// `memory` is what the frame was made from, if it shows a resource.
    pub fn answer(&self, queue: &Queue, frame: &Frame, memory: Option<&DeviceView>) -> Result<Readings> {
        let of_frame = DeviceView::of_frame(frame);
        let shown = memory.filter(|memory| !memory.view.is_scaled).unwrap_or(&of_frame);
        let is_asked = self.range || self.histogram || memory.is_some() || frame.layout.sample == Sample::U32;
        let needs_statistics = self.histogram || (!is_asked && frame.layout.sample == Sample::F32);
        let statistics = needs_statistics.then(|| Statistics::of(queue, frame, self.histogram)).transpose()?;
        // Most float frames lie between black and white, which their statistics tell at less cost than a survey.
        let is_unusual = |statistics: &Statistics| {
            let range = statistics.range();
            let is_black = statistics.channels.iter().take(3).all(|channel| channel.high < f32::MIN_POSITIVE.into());
            is_black || Levels::of_frame(frame.layout).range(range) != [0.0, 1.0]
        };
        let needs_survey = is_asked || statistics.as_ref().is_some_and(is_unusual);
        let volume = memory.filter(|memory| memory.view.is_volume());
        Ok(Readings {
            statistics,
            survey: needs_survey.then(|| shown.survey(queue).map(Box::new)).transpose()?,
            patch: self.read_patch(queue, shown)?,
            profile: self.line.map(|line| values_of(queue, shown, pixels_between(line))).transpose()?,
            depth_profiles: volume.map_or(Ok(Vec::new()), |volume| depth_profiles(queue, volume, self.patch))?,
            ..Readings::default()
        })
    }

    /// Answers only for the patch.
    pub fn patch_of(&self, queue: &Queue, frame: &Frame) -> Result<Readings> {
        Ok(Readings { patch: self.read_patch(queue, &DeviceView::of_frame(frame))?, ..Readings::default() })
    }

    fn read_patch(&self, queue: &Queue, memory: &DeviceView) -> Result<Option<(Rect, Values)>> {
        let patch = self.patch.filter(|patch| patch.size().area() <= MOST_VALUES);
        patch.map(|rect| Ok((rect, values_of(queue, memory, pixels_of(rect))?))).transpose()
    }

    /// The query for a second picture, which has the size `to` and covers the same area as the first.
    pub fn for_other(&self, from: Size, to: Size) -> Self {
        let moved = |rect: Rect| {
            let [x, y] = from.matching_pixel([rect.x, rect.y], to);
            let [right, bottom] = from.matching_pixel([rect.x + rect.w - 1, rect.y + rect.h - 1], to);
            Rect { x, y, w: right - x + 1, h: bottom - y + 1 }
        };
        Self { range: self.range, patch: self.patch.map(moved), ..Self::default() }
    }
}

impl Readings {
    /// Adds a page of a resource's table and the one after it, and the plot of a list.
    pub fn with_table(self, queue: &Queue, memory: &DeviceView, page: usize) -> Result<Self> {
        let view = &memory.view;
        let first = page.saturating_mul(TABLE_PAGE).min(view.count);
        let rows: Vec<usize> = (first..view.count).take(2 * TABLE_PAGE).collect();
        Ok(Self {
            table: Some((first, memory.gather(queue, &rows, &view.columns)?)),
            plot: if view.is_list && view.count > 1 { plot(queue, memory)? } else { Vec::new() },
            ..self
        })
    }

    /// A pixel's stored values, if the patch holds it.
    pub fn values_at(&self, [x, y]: [i32; 2]) -> Option<Vec<f64>> {
        let (rect, values) = self
            .patch
            .as_ref()
            .filter(|(rect, _)| (0..rect.w).contains(&(x - rect.x)) && (0..rect.h).contains(&(y - rect.y)))?;
        values.get(((y - rect.y) * rect.w + x - rect.x) as usize).cloned()
    }

    /// The shown values, the other picture's and their difference, in the shown units.
    /// Grey is three equal colours, and a missing alpha is opaque.
    pub fn compared_at(&self, shown: Layout, pixel: [i32; 2]) -> Option<[Vec<f64>; 3]> {
        let (layout, other) = self.other.as_ref()?;
        let (ours, theirs) = (self.values_at(pixel)?, other.values_at(pixel)?);
        let white = shown.sample.white();
        // Sums have no white, and count as they are.
        let has_sums = [shown.sample, layout.sample].contains(&Sample::U32);
        let scale = if has_sums { 1.0 } else { white / layout.sample.white() };
        let lanes = ours.len().max(theirs.len());
        let widened = |values: &[f64], scale: f64| -> Vec<f64> {
            let lane = |lane: usize| values.get(if values.len() == 1 && lane < 3 { 0 } else { lane });
            (0..lanes).map(|at| lane(at).map_or(white, |value| value * scale)).collect()
        };
        let [a, b] = [widened(&ours, 1.0), widened(&theirs, scale)];
        let difference = a.iter().zip(&b).map(|(a, b)| if a == b { 0.0 } else { a - b }).collect();
        Some([a, b, difference])
    }

    /// The pixels of the patch, with their values.
    pub fn patch_values(&self) -> impl Iterator<Item = ([i32; 2], &Vec<f64>)> {
        self.patch.iter().flat_map(|(rect, values)| pixels_of(*rect).zip(values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Type;
    use crate::media::{Channels, Image};
    use crate::stage::{Axis, DeclaredMemory, MemoryFocus};

    #[test]
    fn probes_give_the_stored_values() {
        let queue = crate::testing::queue();
        let image = Image::from_fn(Layout::new(Size::new(37, 11), Channels::Gray, Sample::U16), |x, y, _| {
            (0x1234 + x + 100 * y) as f64
        });
        let query =
            Query { patch: Some(Rect { x: 0, y: 0, w: 2, h: 3 }), line: Some([[36, 10], [32, 8]]), ..Query::default() };
        let readings = query.answer(&queue, &queue.upload_image(&image).unwrap(), None).unwrap();
        assert_eq!(
            [[0, 0], [1, 0], [1, 2], [2, 0]].map(|at| readings.values_at(at)),
            [Some(vec![4660.0]), Some(vec![4661.0]), Some(vec![4861.0]), None]
        );
        let profile = readings.profile.unwrap();
        assert_eq!(
            [0, 2, 4].map(|index| profile[index][0]),
            [image.get(36, 10, 0), image.get(34, 9, 0), image.get(32, 8, 0)]
        );
    }

    #[test]
    fn a_volume_gives_exact_values_along_each_axis_and_in_its_table() {
        let queue = crate::testing::queue();
        // No float holds these.
        let value = |index: i32| 2_000_000_001 + index;
        let buffer = queue.upload(&(0..7 * 5 * 9).map(value).collect::<Vec<_>>()).unwrap();
        let declared = DeclaredMemory {
            extent: Some([7, 5, 9]),
            ..DeclaredMemory::data("v", &Type::named("int"), buffer.bytes())
        };
        let query = Query { patch: Some(Rect { x: 2, y: 3, w: 1, h: 1 }), ..Query::default() };
        for (axis, first, step, length) in [(Axis::Z, 23, 35, 9), (Axis::Y, 107, 7, 5), (Axis::X, 91, 1, 7)] {
            let memory = DeviceView::new(buffer.clone(), declared.view(&MemoryFocus { axis, ..Default::default() }));
            let readings = query.answer(&queue, &memory.picture(&queue).unwrap(), Some(&memory)).unwrap();
            let expected: Values = (0..length).map(|at| vec![value(first + at * step).into()]).collect();
            assert_eq!(readings.values_at([2, 3]).as_ref(), Some(&expected[length as usize / 2]));
            assert_eq!(readings.depth_profiles[0], ([2, 3], expected));
            let (row, cells) = readings.with_table(&queue, &memory, 2).unwrap().table.unwrap();
            assert_eq!((row, cells.len(), u64::from_le_bytes(cells[58])), (256, 59, value(314) as u64));
        }
    }
}
