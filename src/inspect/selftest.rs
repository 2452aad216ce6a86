//! The tests that show whether a device runs every kernel correctly.

use std::sync::Arc;

use crate::chain::catalogue;
use crate::compute::{Convert, Queue, Unpacker, unpack_reference};
use crate::error::{Error, Result};
use crate::filters::verify::{against_reference, agree};
use crate::filters::{Expected, Filter, Settings, luma};
use crate::media::{
    Channels, Coded, Colour, ColourSpace, Image, Layout, Matrix, PixelFormat, Pixels, Range, Sample, Size,
};
use crate::random::Random;
use crate::scenes;

/// They divide no work-group. The last is wider than any tile.
pub const SIZES: [Size; 4] = [Size::new(1, 1), Size::new(3, 70), Size::new(97, 67), Size::new(300, 5)];
/// Each variant gets at least so many of the formats.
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
/// The last is taken as interlaced.
const PIXEL_FORMATS: [&str; 10] =
    ["yuv420p", "yuvj422p", "nv12", "yuyv422", "yuva444p", "yuv420p10le", "gray", "bgra", "gbrap", "yuv420p"];
/// A share of white. The PQ curve magnifies the error that OpenCL allows `pow`.
const TONE_MAP_ERROR: f64 = 5e-4;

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
    ];
    let frames = frames.map(|(variant, run)| VariantTest { filter: "frame".to_owned(), variant, run });
    frames.into_iter().chain(scenes::all().iter().chain(catalogue::all()).flat_map(of_filter)).collect()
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

fn try_unpacking(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let mut random = Random::new(1);
    let mut unpacker = Unpacker::default();
    let mut unpack =
        |pixels: Pixels, mirror| unpacker.run(queue, &pixels, queue.upload(pixels.bytes())?, |colour| colour, mirror);
    for (index, name) in PIXEL_FORMATS.into_iter().enumerate() {
        let mut format = PixelFormat::holding(name);
        format.is_interlaced = index + 1 == PIXEL_FORMATS.len();
        let mirror = index % 2 == 1;
        let (matrix, range) = [(Matrix::Bt709, Range::Limited), (Matrix::Bt601, Range::Full)][index % 2];
        for &size in sizes {
            let byte =
                |offset: usize| (random.unit() * if format.bits > 8 && offset % 2 == 1 { 4.0 } else { 256.0 }) as u8;
            let bytes = (0..format.frame_bytes(size)).map(byte).collect();
            let coded = Coded { size, format: format.clone(), colour: Colour::assumed(matrix, range), bytes };
            let expected = unpack_reference(&coded, mirror);
            let frame = unpack(Pixels::Coded(coded), mirror)?;
            let expected = Expected::rounded(frame.layout, expected);
            agree(&expected, &queue.download(&frame)?, &[])
                .map_err(|error| Error::system(format!("{name} at {size}: {error}")))?;
            let ready = Image::noise(frame.layout, 1);
            let expected = Expected::identical(ready.layout, |x, y, lane| ready.get(size.width - 1 - x, y, lane));
            agree(&expected, &queue.download(&unpack(Pixels::Ready(ready), true)?)?, &[])?;
        }
    }
    Ok(())
}

fn try_tone_mapping(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let mut random = Random::new(1);
    for transfer in ["bt709", "arib-std-b67", "smpte2084"] {
        let colour =
            Colour { space: ColourSpace::named("bt2020", transfer), ..Colour::assumed(Matrix::Bt2020, Range::Limited) };
        for &size in sizes {
            // Chroma stays inside BT.709, at whose edge the display's gamma has no bounded slope.
            let code = |index: usize| {
                if index < size.area() { 300.0 + 700.0 * random.unit() } else { 496.0 + 32.0 * random.unit() }
            };
            let bytes = (0..3 * size.area()).map(code).flat_map(|code| (code as u16).to_le_bytes()).collect();
            let coded = Coded { size, format: PixelFormat::holding("yuv444p10le"), colour, bytes };
            let expected = Expected {
                tolerance: TONE_MAP_ERROR * Sample::U16.white(),
                ..Expected::rounded(coded.layout(), unpack_reference(&coded, false))
            };
            let samples = queue.upload(&coded.bytes)?;
            let frame = Unpacker::default().run(queue, &Pixels::Coded(coded), samples, |colour| colour, false)?;
            agree(&expected, &queue.download(&frame)?, &[])
                .map_err(|error| Error::system(format!("{} at {size}: {error}", colour.space)))?;
        }
    }
    Ok(())
}

fn try_converting(queue: &Queue, sizes: &[Size]) -> Result<()> {
    for (&size, pair) in sizes.iter().flat_map(|size| FORMATS.windows(2).map(move |pair| (size, pair))) {
        let [from, to] = [pair[0], pair[1]].map(|(channels, sample)| Layout::new(size, channels, sample));
        let input = Image::noise(from, 1);
        let gain = to.sample.white() / from.sample.white();
        let expected = Expected::rounded(to, |x, y, lane| match (from.channels, to.channels) {
            (Channels::Gray, _) if lane == 3 => to.sample.white(),
            (Channels::Gray, _) | (_, Channels::Gray) => gain * luma(&input, x, y),
            _ => gain * input.get(x, y, lane),
        });
        let frame = Convert::new(from, to, |file, defines| queue.program(file, defines))?
            .run(queue, &queue.upload_image(&input)?)?;
        agree(&expected, &queue.download(&frame)?, &[])
            .map_err(|error| Error::system(format!("{from} to {to}: {error}")))?;
    }
    Ok(())
}
