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

/// The curves bend at their middle entry, and the lattice halves red and exchanges it with blue.
#[test]
fn applies_curves_domains_and_shapers() {
    const CURVES: &str = "0 1 0\n0.75 0.5 0.25\n1 0 1\n";
    let lattice: String = (0..8).map(|i| format!("{} {} {}\n", i >> 2, i >> 1 & 1, f64::from(i & 1) / 2.0)).collect();
    fn within(colour: [f64; 3], low: [f64; 3], high: [f64; 3]) -> [f64; 3] {
        [0, 1, 2].map(|lane| ((colour[lane] - low[lane]) / (high[lane] - low[lane])).clamp(0.0, 1.0))
    }
    fn bend(colour: [f64; 3], low: f64, high: f64) -> [f64; 3] {
        let [red, green, blue] = within(colour, [low; 3], [high; 3]);
        [(1.5 * red).min(0.5 + red / 2.0), 1.0 - green, (blue / 2.0).max(1.5 * blue - 0.5)]
    }
    fn exchange([red, green, blue]: [f64; 3]) -> [f64; 3] {
        [blue, green, red / 2.0]
    }
    type Grade = fn([f64; 3]) -> [f64; 3];
    let cases: [(String, Grade); 5] = [
        (format!("LUT_1D_SIZE 3\n{CURVES}"), |colour| bend(colour, 0.0, 1.0)),
        (format!("LUT_1D_SIZE 3\nDOMAIN_MAX 2 2 2\n{CURVES}"), |colour| bend(colour, 0.0, 2.0)),
        (format!("LUT_3D_SIZE 2\nDOMAIN_MIN -1 0 0.25\nDOMAIN_MAX 1 4 0.5\n{lattice}"), |colour| {
            exchange(within(colour, [-1.0, 0.0, 0.25], [1.0, 4.0, 0.5]))
        }),
        (format!("LUT_1D_SIZE 3\nLUT_3D_SIZE 2\n{CURVES}{lattice}"), |colour| exchange(bend(colour, 0.0, 1.0))),
        (
            format!(
                "LUT_1D_SIZE 3\nLUT_1D_INPUT_RANGE -0.5 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 0.5\n{CURVES}{lattice}"
            ),
            |colour| exchange(within(bend(colour, -0.5, 2.0), [0.0; 3], [0.5; 3])),
        ),
    ];
    let (files, input) = (Scratch::new(), colours());
    files.write("input.npy", input.to_npy(Depth::F32));
    for (cube, grade) in cases {
        files.write("other.cube", cube);
        let expected =
            Picture::from_fn(SIZE, 3, |x, y, channel| grade([0, 1, 2].map(|lane| input.at(x, y, lane)))[channel]);
        render(&files, "input.npy", "lut", "table=other.cube").assert_near(&expected, FLOAT_ERROR);
    }

    files.write(
        "image.cl",
        "/* @launch\n[resources]\ntable = { from = \"other.cube\" }\n*/\n\
         kernel void k(read_only image2d_t src, read_only image3d_t table, write_only image2d_t dst) {\n\
         write_imagef(dst, (int2)(get_global_id(0), get_global_id(1)), read_imagef(table, (int4)0)); }",
    );
    let refusal = || files.run("render input.npy -f image.cl -o out.npy").stderr;
    assert!(refusal().contains("a shaper or a domain fits no image"), "{}", refusal());
    files.write("other.cube", "LUT_1D_SIZE 2\n0 0 0\n1 1 1\n");
    assert!(refusal().contains("holds three curves"), "{}", refusal());
}
