//! Checks of the kernels that take frames into the chain and out of it.

use std::sync::Arc;

use super::selftest::FORMATS;
use crate::compute::{
    Alpha, Appearance, Convert, Corrections, DeviceImage, Frame, ImageCopier, ImageDescription, Outlines, Queue, Seen,
    Unpacker, pack, pack_reference, unpack_reference,
};
use crate::error::{Error, Result};
use crate::filters::verify::agree;
use crate::filters::{Expected, luma};
use crate::media::{
    Channels, Coded, Colour, ColourSpace, Image, Layout, Matrix, Model, PixelFormat, Pixels, Planes, Profile, Range,
    Rect, Sample, Size,
};
use crate::random::Random;

/// The decoder formats that are checked. The last is taken as interlaced.
const PIXEL_FORMATS: [&str; 10] =
    ["yuv420p", "yuvj422p", "nv12", "yuyv422", "yuva444p", "yuv420p10le", "gray", "bgra", "gbrap", "yuv420p"];
/// The tolerance of tone mapping, as a share of white. The PQ curve magnifies the error that OpenCL allows `pow`.
const TONE_MAP_ERROR: f64 = 5e-4;
/// The encoder formats that are checked, each with the frame that is converted to it.
const ENCODER_FORMATS: [(&str, Channels, Sample); 9] = [
    ("yuva420p", Channels::Rgba, Sample::U8),
    ("yuv420p", Channels::Rgb, Sample::U8),
    ("yuv444p", Channels::Rgba, Sample::U8),
    ("yuv422p10le", Channels::Rgb, Sample::U8),
    ("yuv420p10le", Channels::Rgb, Sample::F32),
    ("gray", Channels::Rgb, Sample::U16),
    ("yuv420p", Channels::Gray, Sample::U8),
    ("gbrp", Channels::Rgb, Sample::U8),
    ("gbrap16le", Channels::Rgba, Sample::U16),
];

/// The sizes, and the last again with even sides, which a CPU converts in vectors.
fn with_an_even_one(sizes: &[Size]) -> impl Iterator<Item = Size> {
    let even = |size: &Size| Size::new(size.width.next_multiple_of(2), size.height.next_multiple_of(2));
    sizes.iter().copied().chain(sizes.last().map(even))
}

pub fn try_unpacking(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let mut random = Random::new(1);
    let mut unpacker = Unpacker::default();
    let mut unpack =
        |pixels: Pixels, mirror| unpacker.run(queue, &pixels, queue.upload(pixels.bytes())?, |colour| colour, mirror);
    for (index, name) in PIXEL_FORMATS.into_iter().enumerate() {
        let mut format = PixelFormat::holding(name);
        format.is_interlaced = index + 1 == PIXEL_FORMATS.len();
        let mirror = index % 2 == 1;
        let (matrix, range) = [(Matrix::Bt709, Range::Limited), (Matrix::Bt601, Range::Full)][index % 2];
        for size in with_an_even_one(sizes) {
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

pub fn try_tone_mapping(queue: &Queue, sizes: &[Size]) -> Result<()> {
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

pub fn try_converting(queue: &Queue, sizes: &[Size]) -> Result<()> {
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

pub fn try_packing(queue: &Queue, sizes: &[Size]) -> Result<()> {
    for (size, (name, channels, sample)) in
        with_an_even_one(sizes).flat_map(|size| ENCODER_FORMATS.map(|format| (size, format)))
    {
        let format = PixelFormat::holding(name);
        let range = if format.model == Model::Yuv { Range::Limited } else { Range::Full };
        let shifts_chroma = matches!(name, "yuva420p" | "yuv420p10le");
        let planes =
            Planes { size, format: format.clone(), colour: Colour::assumed(Matrix::Bt709, range), shifts_chroma };
        let noise = Image::noise(Layout::new(size, channels, sample), 1);
        // Some values are beyond black and white.
        let input = Image::from_fn(noise.layout, |x, y, lane| 1.2 * noise.get(x, y, lane) - 0.1 * sample.white());
        let buffer = pack(queue, &queue.upload_image(&input)?, &planes)?;
        let parts = format.components(size);
        let coded = Coded { size, format, colour: planes.colour, bytes: queue.read(&buffer, 0..buffer.bytes())? };
        let found = Image::from_fn(coded.layout(), |x, y, component| coded.sample(parts[component].offset(x, y)));
        let mut expected = Expected::rounded(found.layout, pack_reference(&input, &planes));
        // The tolerance of 8 bits holds for any depth, so that a lossless video is exact.
        expected.tolerance = expected.tolerance.min(0.6);
        agree(&expected, &found, &[]).map_err(|error| Error::system(format!("{name} at {size}: {error}")))?;
    }
    Ok(())
}

pub fn try_appearance(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let profile = Profile::of(&moxcms::ColorProfile::new_display_p3());
    let table = profile.as_ref().and_then(|profile| profile.table().ok()?);
    let table = Some(table.ok_or_else(|| Error::internal("Display P3 has no table"))?);
    let cases = [
        (Channels::Rgba, Sample::U8, Corrections { flattens: true, ..Corrections::default() }),
        (Channels::Rgba, Sample::U16, Corrections { unpremultiplies: true, ..Corrections::default() }),
        (
            Channels::Rgba,
            Sample::U8,
            Corrections { profile: profile.as_ref(), flattens: true, ..Corrections::default() },
        ),
        (Channels::Rgb, Sample::F32, Corrections { profile: profile.as_ref(), ..Corrections::default() }),
        (Channels::Gray, Sample::U16, Corrections { profile: profile.as_ref(), ..Corrections::default() }),
    ];
    for (channels, sample, corrections) in cases {
        let mut appearance = Appearance::new(queue)?;
        let mut wanted = Seen { transparency: false, floats_out_of_range: false };
        for &size in sizes {
            let noise = Image::noise(Layout::new(size, channels, sample), 1);
            // Some values are beyond black and white.
            let input = Image::from_fn(noise.layout, |x, y, lane| 1.2 * noise.get(x, y, lane) - 0.1 * sample.white());
            let found = queue.download(&appearance.apply(queue, &queue.upload_image(&input)?, corrections)?)?;
            let table = table.as_ref().filter(|_| corrections.profile.is_some());
            let expected =
                Expected::rounded(found.layout, |x, y, lane| corrections.reference(&input, table, [x, y, lane]));
            agree(&expected, &found, &[]).map_err(|error| Error::system(format!("{}: {error}", input.layout)))?;
            for (x, y) in size.positions() {
                wanted.transparency |= corrections.flattens && input.get(x, y, 3) < sample.white();
                wanted.floats_out_of_range |=
                    sample == Sample::F32 && (0..3).any(|lane| (found.get(x, y, lane) - 0.5).abs() > 0.502);
            }
            if appearance.seen(queue)? != wanted {
                return Err(Error::system(format!("{}: it did not see {wanted:?}", input.layout)));
            }
        }
    }
    Ok(())
}

pub fn try_outlining(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let boxes = [[-3, -1, 40, 9], [2, 3, 1, 1], [50, 2, 400, 60], [20, 20, 3, 30], [900, 900, 5, 5], [7, 1, 0, 4]];
    let outlines = Outlines {
        boxes: boxes.map(|[x, y, w, h]| Rect { x, y, w, h }).to_vec(),
        thickness: 2,
        colour: [60, 230, 130],
    };
    for (&size, sample) in
        sizes.iter().flat_map(|size| [Sample::U8, Sample::U16, Sample::F32].map(|sample| (size, sample)))
    {
        let input = Image::noise(Layout::new(size, Channels::Rgba, sample), 1);
        let frame = queue.upload_image(&input)?;
        outlines.draw(queue, &frame)?;
        let expected = Expected::rounded(input.layout, |x, y, lane| outlines.reference(&input, x, y, lane));
        agree(&expected, &queue.download(&frame)?, &[])
            .map_err(|error| Error::system(format!("{}: {error}", input.layout)))?;
    }
    Ok(())
}

/// A frame goes into an image, and comes out at once, by way of another image, and late.
pub fn try_image_copies(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let copier = ImageCopier::with_kernels(queue);
    for &size in sizes.iter().filter(|_| queue.device().images) {
        let input = Image::noise(Layout::new(size, Channels::Rgba, Sample::U8), 1);
        let description = ImageDescription::rgba(size, Sample::U8);
        let image = Arc::new(queue.image(description)?);
        let check = |frame: &Frame, value: &dyn Fn(usize, usize, usize) -> f64| {
            agree(&Expected::identical(input.layout, value), &queue.download(frame)?, &[])
                .map_err(|error| Error::system(format!("{size}: {error}")))
        };
        let copied = |image: &DeviceImage| {
            let frame = queue.frame(input.layout)?;
            copier.to_buffer(image, &frame.buffer, Alpha::Kept).map(|()| frame)
        };
        copier.to_image(&queue.upload(&input.bytes)?, &image)?;
        check(&copied(&image)?, &|x, y, lane| input.get(x, y, lane))?;

        let late = queue.frame(input.layout)?;
        copier.defer_to_buffer(image.clone(), &late.buffer, Alpha::MadeOpaque);
        let handed_on = copier.image_behind(&late.buffer, description)?;
        let handed_on = handed_on.ok_or_else(|| Error::internal("an image was not handed on"))?;
        for frame in [copied(&handed_on)?, late] {
            check(&frame, &|x, y, lane| if lane == 3 { 255.0 } else { input.get(x, y, lane) })?;
        }
        copier.clear(&image)?;
        check(&copied(&image)?, &|_, _, _| 0.0)?;
    }
    Ok(())
}
