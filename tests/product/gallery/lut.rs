use super::picture::{Depth, Picture, mix};
use super::{EXAMPLES, FLOAT_ERROR, SIZE, render, render_still};
use crate::support::Scratch;

fn reference(input: &Picture, cube: &str, strength: f64) -> Picture {
    let rows = cube.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let table: Vec<Vec<f64>> = rows.map(|row| row.split(' ').map(|word| word.parse().unwrap()).collect()).collect();
    let side = (table.len() as f64).cbrt().round() as usize;
    Picture::from_fn(input.size, 3, |x, y, channel| {
        let position = [0, 1, 2].map(|axis| input.at(x, y, axis).clamp(0.0, 1.0) * (side - 1) as f64);
        let mut corner = position.map(|along| (along as usize).min(side - 2));
        let mut parts = [0, 1, 2].map(|axis| (position[axis] - corner[axis] as f64, axis));
        parts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let entry = |[red, green, blue]: [usize; 3]| table[(blue * side + green) * side + red][channel];
        let mut graded = entry(corner);
        for (part, axis) in parts {
            let before = entry(corner);
            corner[axis] += 1;
            graded += part * (entry(corner) - before);
        }
        mix(input.at(x, y, channel), graded, strength)
    })
}

/// With colours outside the table, and greys, whose fractions tie.
fn colours() -> Picture {
    let shapes = Picture::shapes(SIZE, 3);
    Picture::from_fn(SIZE, 3, |x, y, channel| 1.2 * shapes.at(x, y, if y < 8 { 0 } else { channel }) - 0.1)
}

#[test]
fn equals_its_reference() {
    let cube = std::fs::read_to_string(format!("{EXAMPLES}/teal_orange.cube")).unwrap();
    render_still(&colours(), Depth::F32, "lut", "").assert_near(&reference(&colours(), &cube, 1.0), FLOAT_ERROR);
}

#[test]
fn takes_another_table_by_its_key() {
    let row = |index: u32| format!("0.{:02} 0.{:02} 0.{:02}\n", index * 37 % 97, index * index % 89, index * 11 % 83);
    let cube = format!("LUT_3D_SIZE 4\n{}", (0..64).map(row).collect::<String>());
    let files = Scratch::new();
    files.write("other.cube", &cube);
    files.write("input.npy", colours().to_npy(Depth::F32));
    let output = render(&files, "input.npy", "lut", "table=other.cube,strength=0.6");
    output.assert_near(&reference(&colours(), &cube, 0.6), FLOAT_ERROR);
}
