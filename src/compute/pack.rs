//! Converts a frame to an encoder's planes on the device, before it is read back.

use super::{Buffer, Frame, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Image, Layout, Model, Planes};

/// For each of three components: the weights of red, green and blue from 0 to 1, and then its zero level.
fn transform(planes: &Planes) -> [[f64; 4]; 3] {
    let Planes { format, colour, .. } = planes;
    let white = format.white();
    match format.model {
        Model::Rgb => [[white, 0.0, 0.0, 0.0], [0.0, white, 0.0, 0.0], [0.0, 0.0, white, 0.0]],
        Model::Gray | Model::Yuv => colour.yuv_rows(format.bits),
    }
}

/// `frame` has the planes' size. Floats are clamped to the range from black to white.
pub fn pack(queue: &Queue, frame: &Frame, planes: &Planes) -> Result<Buffer> {
    let Layout { size, sample, .. } = frame.layout;
    let parts = planes.format.components(size);
    let [block_width, block_height] = planes.format.chroma_shift().map(|shift| 1 << shift);
    let in_vectors = queue.device().has_vector_units()
        && (frame.layout.lanes(), sample.bytes(), parts.len()) == (4, 1, 3)
        && !planes.shifts_chroma
        && size.width >= 16
        && (size.width % block_width, size.height % block_height) == (0, 0);
    let defines = Defines::pixels(frame.layout, frame.layout.with_sample(planes.format.sample()))
        .with("PLANES", parts.len())
        .with("BLOCK_WIDTH", block_width)
        .with("BLOCK_HEIGHT", block_height)
        .flag("SHIFTS_CHROMA", planes.shifts_chroma)
        .flag("VECTORS", in_vectors);
    let kernel = queue.program("pack.cl", &defines)?.kernel(if in_vectors { "pack_vectors" } else { "pack" })?;

    let white = sample.white();
    let rows =
        transform(planes).map(|[r, g, b, zero]| [r / white, g / white, b / white, zero].map(|weight| weight as f32));
    // FFmpeg's planes of RGB begin with green.
    let [first, second, third] = if planes.format.model == Model::Rgb { [rows[1], rows[2], rows[0]] } else { rows };
    let alpha_gain = (planes.format.white() / white) as f32;
    let items = [if in_vectors { 1 } else { size.width.div_ceil(block_width) }, size.height.div_ceil(block_height)];
    let output = queue.buffer(planes.format.frame_bytes(size))?;
    queue.run(&kernel, items, &[frame, &output, &frame.size(), &first, &second, &third, &alpha_gain]).map(|()| output)
}

/// What `pack` computes for each component at each x and y, before rounding.
pub fn pack_reference(image: &Image, planes: &Planes) -> impl Fn(usize, usize, usize) -> f64 {
    let parts = planes.format.components(planes.size);
    let rows = transform(planes);
    move |x, y, component| {
        let Layout { size, sample, .. } = image.layout;
        let [width, height] = parts[component].shift.map(|shift| 1usize << shift);
        let mean = |lane: usize| {
            let share = |x: usize, y: usize| match image.layout.lanes() {
                1 if lane == 3 => 1.0,
                lanes => image.get(x.min(size.width - 1), y.min(size.height - 1), lane % lanes) / sample.white(),
            };
            let [left, top] = [x - x % width, y - y % height];
            let columns: Vec<usize> = if planes.shifts_chroma && width > 1 {
                vec![left.saturating_sub(1), left, left, left + 1]
            } else {
                (left..left + width).collect()
            };
            let block = (top..top + height).flat_map(|y| columns.iter().map(move |&x| share(x, y).clamp(0.0, 1.0)));
            block.sum::<f64>() / (columns.len() * height) as f64
        };
        match rows.get(component) {
            Some([red, green, blue, zero]) => red * mean(0) + green * mean(1) + blue * mean(2) + zero,
            None => mean(3) * planes.format.white(),
        }
    }
}
