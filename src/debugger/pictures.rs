//! Makes a picture of what a variable or an expression is in every work-item.

use super::Watch;
use super::inquiry::Inquiry;
use super::pixel_map::PixelMap;
use crate::check::tracer::{Probe, WatchedBytes};
use crate::check::{Checked, Grid};
use crate::error::Result;
use crate::media::{Channels, Image, Layout, Sample, Size};

/// Each `WATCH` of a launch's program: its name in the panel, and its site.
pub fn watches(checked: &Checked) -> impl Iterator<Item = (String, usize)> {
    checked.program().into_iter().flat_map(|program| {
        let sites = &program.sites;
        sites.watches().map(|site| (format!("{}  (line {})", sites.all[site].text, sites.location_of(site).line), site))
    })
}

impl Inquiry<'_, '_> {
    /// A `WATCH` is taken from every launch that has it, and anything else from the launch that is `shown`.
    pub(super) fn picture(&mut self, watch: &Watch, shown: usize) -> Result<Image> {
        let (ledger, result) = (&self.session.ledger, &self.session.result);
        let size = result.output.size;
        let mut values: Vec<WatchedBytes> = vec![[0; 16]; size.area()];
        for (index, entry) in ledger.entries.iter().enumerate() {
            let (typed, site, occurrence, offset) = match watch {
                Watch::Expression(number) => {
                    let is_wanted = |(name, _): &(String, usize)| result.report.watches.get(*number) == Some(name);
                    let Some((_, site)) = watches(ledger.checked(index)?).find(is_wanted) else { continue };
                    (None, Some(site), None, 0)
                }
                Watch::Variable { site, occurrence, offset, .. } if index == shown => {
                    (None, Some(*site), *occurrence, *offset)
                }
                Watch::Typed { expression, occurrence } if index == shown && expression.pass == entry.run.pass => {
                    (Some(self.typed(index, expression, false)?.1), None, *occurrence, 0)
                }
                _ => continue,
            };
            let (grid, watched) = ledger.with_tracer(self.programs, index, typed, self.timeout, |launch, tracer| {
                let site = site.map_or_else(|| tracer.typed_site(), Ok)?;
                Ok((Grid::of(launch), tracer.probe(&Probe { site, occurrence, offset })?))
            })?;
            let map = PixelMap::new(grid, size);
            // A pixel keeps its value from an earlier pass, unless this one has given it another than zero.
            for (position, kept) in size.positions().zip(&mut values) {
                *kept =
                    map.in_grid(position).map(|pixel| watched[pixel]).find(|value| *value != [0; 16]).unwrap_or(*kept);
            }
        }
        Ok(watch_picture(watch, &values, size))
    }
}

/// Grey if every value is a scalar, and without alpha unless some have one.
fn watch_picture(watch: &Watch, values: &[WatchedBytes], size: Size) -> Image {
    let floats = |bytes: &WatchedBytes| -> [f32; 4] {
        let Watch::Variable { numeric, .. } = watch else { return bytemuck::cast(*bytes) };
        let lanes = numeric.lanes.min(4).min(bytes.len() / numeric.bytes);
        let lane = |index: usize| numeric.decode(&bytes[index * numeric.bytes..]) as f32;
        match lanes {
            1 => [lane(0), lane(0), lane(0), 1.0],
            2 => [lane(0), lane(1), 0.0, 1.0],
            // The fourth lane is seldom an opacity, and can be watched by itself.
            _ => [lane(0), lane(1), lane(2), 1.0],
        }
    };
    let values: Vec<[f32; 4]> = values.iter().map(floats).collect();
    let is_grey = |value: &[f32; 4]| value[1..3].iter().all(|lane| lane.to_bits() == value[0].to_bits());
    let channels = if values.iter().any(|value| value[3] != 1.0 && *value != [0.0; 4]) {
        Channels::Rgba
    } else if values.iter().all(is_grey) {
        Channels::Gray
    } else {
        Channels::Rgb
    };
    Image::from_fn(Layout::new(size, channels, Sample::F32), |x, y, lane| values[y * size.width + x][lane].into())
}
