use super::picture::{Picture, mix, smoothstep, window};
use super::{SIZE, render};
use crate::support::Scratch;

const CELL: i32 = 2;
const STEPS: usize = 15;
/// Rounding errors grow as a pattern forms.
const CELL_ERROR: f64 = 1e-4;

fn seeds(size: [usize; 2]) -> Picture {
    Picture::from_pixels(size, |x, y| {
        let bits = (x as u32 / 4).wrapping_mul(0x9e37_79b1).wrapping_add((y as u32 / 4).wrapping_mul(0x85eb_ca6b));
        if (bits ^ (bits >> 15)).wrapping_mul(0xc2b2_ae35) < 1 << 30 { vec![0.5, 0.5] } else { vec![1.0, 0.0] }
    })
}

fn step(cells: &Picture, frame: &Picture) -> Picture {
    Picture::from_pixels(cells.size, |x, y| {
        let weight = |i: i32, j: i32| [-1.0, 0.2, 0.05][(i * i + j * j) as usize];
        let laplacian = |of| window(1).map(|(i, j)| weight(i, j) * cells.at(x + i, y + j, of)).sum::<f64>();
        let [red, green, blue] = [0, 1, 2].map(|channel| frame.at(x * CELL + CELL / 2, y * CELL + CELL / 2, channel));
        let (feed, kill) = (0.037, mix(0.0655, 0.057, 0.299 * red + 0.587 * green + 0.114 * blue));
        let [u, v] = [0, 1].map(|of| cells.at(x, y, of));
        let next =
            [u + laplacian(0) - u * v * v + feed * (1.0 - u), v + laplacian(1) / 2.0 + u * v * v - (feed + kill) * v];
        next.map(|amount| amount.clamp(0.0, 1.0)).to_vec()
    })
}

#[test]
fn equals_its_reference_over_several_frames() {
    let (files, shapes) = (Scratch::new(), Picture::shapes([SIZE[0] + 40, SIZE[1]], 3));
    let frames =
        [0, 1, 2, 3].map(|index| Picture::from_fn(SIZE, 3, |x, y, channel| shapes.at(x + 11 * index, y, channel)));
    let mut cells = seeds(SIZE.map(|side| side.div_ceil(CELL as usize)));
    for (index, frame) in frames.iter().enumerate() {
        files.write(&format!("clip/{index}.ppm"), frame.to_pnm());
        cells = (0..STEPS).fold(cells, |cells, _| step(&cells, frame));
    }
    assert!(cells.values.chunks(2).any(|cell| cell[1] > 0.24), "the pattern has died");

    let keys = format!("steps={STEPS}");
    let found = render(&files, "clip --resource cells", "reaction_diffusion", &keys);
    Picture::from_fn(found.size, 2, |x, y, of| found.at(x, y, of)).assert_near(&cells, CELL_ERROR);

    let expected = Picture::from_fn(SIZE, 3, |x, y, channel| {
        let colour = frames[3].at(x, y, channel);
        let [x, y] = [x, y].map(|along| (f64::from(along) + 0.5) / f64::from(CELL) - 0.5);
        mix(0.2 * colour, 0.15 + 0.85 * colour, smoothstep(0.12, 0.24, cells.bilinear(x, y, 1)))
    });
    // OpenCL lets an image write be 0.6 of a level out.
    render(&files, "clip", "reaction_diffusion", &keys).assert_near(&expected, 0.6 / 255.0);
}
