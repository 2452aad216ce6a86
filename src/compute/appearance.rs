//! Gives a frame the look that its source meant, for the window or for a file that cannot hold that meaning.

use super::{Buffer, Frame, Queue};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Profile, ProfileTable, Sample};

/// What is to be done to a frame.
#[derive(Clone, Copy, Default)]
pub struct Corrections<'a> {
    /// The frame is converted from this to sRGB.
    pub profile: Option<&'a Profile>,
    pub unpremultiplies: bool,
    /// The frame is laid over black, and loses its alpha.
    pub flattens: bool,
    /// Floats are looked at even if nothing else is to be done.
    pub checks_range: bool,
}

/// What the frames so far have had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    /// In a frame that was flattened.
    pub transparency: bool,
    pub floats_out_of_range: bool,
}

/// It serves one context.
pub struct Appearance {
    /// The last profile, and its table unless it is sRGB.
    table: Option<(Profile, Option<Buffer>)>,
    found: Buffer,
}

impl Corrections<'_> {
    fn output_layout(&self, input: Layout) -> Layout {
        if self.flattens && input.channels == Channels::Rgba { input.with_channels(Channels::Rgb) } else { input }
    }

    /// What `appearance` computes for each x, y and lane, before rounding. `table` is the profile's.
    pub fn reference(&self, image: &Image, table: Option<&ProfileTable>, [x, y, lane]: [usize; 3]) -> f64 {
        let Layout { channels, sample, .. } = image.layout;
        let share = |lane: usize| image.get(x, y, lane % channels.lanes()) / sample.white();
        if lane == 3 {
            return image.get(x, y, lane);
        }
        let alpha = if channels == Channels::Rgba { share(3).clamp(0.0, 1.0) } else { 1.0 };
        let divisor = if self.unpremultiplies && alpha > 0.0 { alpha } else { 1.0 };
        let colour = [0, 1, 2].map(|lane| share(lane) / divisor);
        let inside = colour.map(|value| value.clamp(0.0, 1.0));
        let lane = if channels == Channels::Gray { 1 } else { lane };
        let converted = table.map_or(colour[lane], |table| table.look_up(inside)[lane] + colour[lane] - inside[lane]);
        converted * if self.flattens { alpha } else { 1.0 } * sample.white()
    }
}

impl Appearance {
    pub fn new(queue: &Queue) -> Result<Self> {
        Ok(Self { table: None, found: queue.zeros(2 * size_of::<i32>())? })
    }

    /// `None` for sRGB.
    fn table_of(&mut self, queue: &Queue, profile: &Profile) -> Result<Option<Buffer>> {
        if self.table.as_ref().is_none_or(|(known, _)| known != profile) {
            let table = profile
                .table()
                .map_err(|cause| Error::system(format!("the colour profile cannot be applied: {cause}")))?;
            self.table = Some((profile.clone(), table.map(|table| queue.upload(&table.0)).transpose()?));
        }
        Ok(self.table.as_ref().and_then(|(_, table)| table.clone()))
    }

    pub fn changes_colours(&mut self, queue: &Queue, profile: &Profile) -> Result<bool> {
        Ok(self.table_of(queue, profile)?.is_some())
    }

    /// It gives the frame itself if there is nothing to do, as for sums, which have no white.
    pub fn apply(&mut self, queue: &Queue, frame: &Frame, corrections: Corrections) -> Result<Frame> {
        let table = corrections.profile.map(|profile| self.table_of(queue, profile)).transpose()?.flatten();
        let Layout { channels, sample, size } = frame.layout;
        let [unpremultiplies, flattens] =
            [corrections.unpremultiplies, corrections.flattens].map(|is_asked| is_asked && channels == Channels::Rgba);
        let has_work =
            table.is_some() || unpremultiplies || flattens || (corrections.checks_range && sample == Sample::F32);
        if !has_work || sample == Sample::U32 {
            return Ok(frame.clone());
        }
        let output = queue.frame(corrections.output_layout(frame.layout))?;
        let kernel =
            queue.program("appearance.cl", &Defines::pixels(frame.layout, output.layout))?.kernel("appearance")?;
        let side = if table.is_some() { ProfileTable::SIDE as i32 } else { 0 };
        let table = table.map_or_else(|| queue.buffer(size_of::<[f32; 4]>()), Ok)?;
        let [count, unpremultiplies, flattens] = [size.area() as i32, unpremultiplies.into(), flattens.into()];
        queue.run(
            &kernel,
            [size.area(), 1],
            &[frame, &output, &count, &table, &side, &unpremultiplies, &flattens, &self.found],
        )?;
        Ok(output)
    }

    /// Call it once the frames have been made.
    pub fn seen(&self, queue: &Queue) -> Result<Seen> {
        let found = queue.read::<i32>(&self.found, 0..2)?;
        Ok(Seen { transparency: found[0] != 0, floats_out_of_range: found[1] != 0 })
    }
}
