//! The tests that show whether a device runs every kernel correctly.

use std::sync::Arc;

use super::frame_checks::{
    try_appearance, try_converting, try_image_copies, try_outlining, try_packing, try_tone_mapping, try_unpacking,
};
use super::metrics::try_metrics;
use crate::catalogue;
use crate::compute::Queue;
use crate::detect::try_block_matching;
use crate::error::{Error, Result};
use crate::filters::verify::against_reference;
use crate::filters::{Filter, Settings};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::scenes;

/// The frame sizes, which no work-group divides. The last is wider than any tile.
pub const SIZES: [Size; 4] = [Size::new(1, 1), Size::new(3, 70), Size::new(97, 67), Size::new(300, 5)];
/// The least number of formats that each variant is tested with.
const LEAST_FORMATS: usize = 4;
pub const FORMATS: [(Channels, Sample); 8] = [
    (Channels::Rgba, Sample::U8),
    (Channels::Gray, Sample::F32),
    (Channels::Gray, Sample::U8),
    (Channels::Rgb, Sample::F32),
    (Channels::Rgb, Sample::U8),
    (Channels::Rgb, Sample::U16),
    (Channels::Rgba, Sample::F32),
    (Channels::Gray, Sample::U16),
];

type Check = dyn Fn(&Queue, &[Size]) -> Result<()> + Send + Sync;

/// All the checks of one variant.
pub struct VariantTest {
    pub filter: String,
    pub variant: &'static str,
    pub run: Box<Check>,
}

/// If `thorough`, every setting meets every format; otherwise they are paired off.
pub fn variant_tests(thorough: bool) -> Vec<VariantTest> {
    let of_filter = |filter: &Arc<Filter>| {
        let test = |variant: &'static str| {
            let filter = filter.clone();
            VariantTest {
                filter: filter.name.clone(),
                variant,
                run: Box::new(move |queue, sizes| try_variant(queue, &filter, variant, sizes, thorough)),
            }
        };
        filter.distinct_variants().iter().map(|variant| test(variant.name)).collect::<Vec<_>>()
    };
    let frames = [
        ("unpack", Box::new(try_unpacking) as Box<Check>),
        ("tone-map", Box::new(try_tone_mapping)),
        ("convert", Box::new(try_converting)),
        ("pack", Box::new(try_packing)),
        ("appearance", Box::new(try_appearance)),
        ("image", Box::new(try_image_copies)),
        ("outline", Box::new(try_outlining)),
        ("metrics", Box::new(try_metrics)),
    ];
    let frames = frames.map(|(variant, run)| VariantTest { filter: "frame".to_owned(), variant, run });
    let auxiliary = [
        VariantTest { filter: "box".to_owned(), variant: "large-floats", run: Box::new(try_large_floats) },
        VariantTest { filter: "cascade".to_owned(), variant: "tracking", run: Box::new(try_block_matching) },
    ];
    frames
        .into_iter()
        .chain(scenes::all().iter().chain(catalogue::all()).flat_map(of_filter))
        .chain(auxiliary)
        .collect()
}

/// Noise stays below 1, and so never reaches the kernels that split a frame by magnitude.
fn try_large_floats(queue: &Queue, sizes: &[Size]) -> Result<()> {
    for &size in sizes {
        let layout = Layout::new(size, Channels::Gray, Sample::F32);
        let noise = Image::noise(layout, 1);
        let large = |x, y| 1e6 * noise.get(x, y, 0).powi(3);
        let finite = Image::from_fn(layout, |x, y, _| large(x, y));
        let infinite = Image::from_fn(layout, |x, y, _| if (x, y) == (0, 0) { f64::INFINITY } else { large(x, y) });
        for (filter, input) in [("box:radius=2", infinite), ("threshold", finite)] {
            against_reference(queue, &catalogue::parse(filter)?, &input)
                .map_err(|error| Error::system(format!("{filter} on {layout}: {error}")))?;
        }
    }
    Ok(())
}

fn try_variant(queue: &Queue, filter: &Arc<Filter>, variant: &str, sizes: &[Size], thorough: bool) -> Result<()> {
    let all: Vec<Settings> =
        filter.properties.test_options.iter().map(|options| filter.settings().with(options)).collect::<Result<_>>()?;
    let able: Vec<Settings> = all.iter().filter_map(|settings| settings.with_variant(variant).ok()).collect();
    if able.is_empty() {
        return Err(Error::system("none of the filter's test options suits this variant"));
    }
    let attempt = |settings: &Settings, input: &Image| {
        let in_context = |error| Error::system(format!("{} on {}: {error}", settings.to_argument(), input.layout));
        against_reference(queue, settings, input).map_err(in_context)
    };
    for round in 0..if thorough { able.len() * FORMATS.len() } else { able.len().max(LEAST_FORMATS) } {
        let (channels, sample) = FORMATS[if thorough { round / able.len() } else { round % FORMATS.len() }];
        let least = filter.properties.least_test_size;
        for size in sizes.iter().map(|size| Size::new(size.width.max(least.width), size.height.max(least.height))) {
            attempt(&able[round % able.len()], &Image::noise(Layout::new(size, channels, sample), round as u64))?;
        }
    }
    // Noise never reaches a detector's later stages.
    if let Some(options) = filter.properties.portrait_test_options.filter(|_| sizes == SIZES) {
        attempt(&filter.settings().with(options)?.with_variant(variant)?, scenes::astronaut())?;
    }
    Ok(())
}
