//! Mistakes that are planted in the gallery and in a captured program must be named at their lines.

use super::{DEVELOP, capture, edited, line_of, parting};
use crate::support::Scratch;

/// The file, what is replaced, and by what. The first few are the quick test's.
const IN_GALLERY: [(&str, &str, &str); 28] = [
    ("histogram", "&group_counts[gray[i]]", "&group_counts[gray[i] / 2]"),
    ("histogram", "level <= entry", "level < entry"),
    ("canny", "dx * 13573", "dx * 23573"),
    ("local_tile", "(int2)(x, y) - HALO", "(int2)(x, y) - HALO + 1"),
    ("histogram", "bins[level], group_counts[level])", "bins[level], 2 * group_counts[level])"),
    ("histogram", "table[gray[i]] - gray[i]", "gray[i] - table[gray[i]]"),
    ("canny", "j * (2 - i * i)", "j * (2 + i * i)"),
    ("canny", "return size.x + size.y;", "return max(size.x, size.y);"),
    ("canny", "i < 9; i++", "i < 5; i++"),
    ("local_tile", "int x = -radius; x <= radius", "int x = -radius; x < radius"),
    ("local_tile", "(sum + count / 2) / count", "sum / count"),
    ("bilateral", "difference.xyz) / 3", "difference.xyz) / 4"),
    ("bilateral", "(i * i + j * j)", "(i * i - j * j)"),
    ("bilateral", "fetch(src, x + i, y + j, size)", "fetch(src, x + j, y + j, size)"),
    ("bloom", "(float2)(-reach, reach)", "(float2)(reach, reach)"),
    ("bloom", "+ 0.5f) / 2, 0.5f)", "+ 0.5f) / 2, 0.25f)"),
    (
        "bloom",
        "mix(read_imagef(fine, at), enlarge(coarse, at), spread)",
        "mix(enlarge(coarse, at), read_imagef(fine, at), spread)",
    ),
    ("lut", "(at.z * size + at.y) * size + at.x", "(at.x * size + at.y) * size + at.z"),
    ("lut", "corner + step(middle, part)", "corner + step(least, part)"),
    ("lut", "floor(position), part", "rint(position), part"),
    ("optical_flow", "xy += gradient.x * gradient.y", "xy -= gradient.x * gradient.y"),
    ("optical_flow", "/ 2 - 0.25f", "/ 2 + 0.25f"),
    ("optical_flow", "= sum / 64;", "= sum / 63;"),
    ("passes", "REACH + 1.0f - abs(distance)", "REACH + 1.0f - distance"),
    ("reaction_diffusion", "0.587f, 0.114f", "0.578f, 0.114f"),
    ("reaction_diffusion", "laplacian.y / 2 + reaction", "laplacian.y / 2 - reaction"),
    ("reaction_diffusion", "bits >> 15", "bits >> 16"),
    ("transition", "position - size / 2) * scale", "position - size / 2) * scale + 0.25f"),
];

const IN_PROGRAM: [(&str, &str); 12] = [
    ("/ 2 + curve / 8", "/ 2 - curve / 8"),
    ("sums[id + reach]", "sums[id + 1]"),
    ("return (y & 1) + (x & 1);", "return (y & 1) + (~x & 1);"),
    ("(given.white - given.black)", "given.white"),
    ("given.gains.y, given.gains.z}", "given.gains.z, given.gains.y}"),
    ("at(mosaic, x + 1, y + 1)) / 4", "at(mosaic, x + 1, y - 1)) / 4"),
    ("if (colour == 1) {", "if (colour != 1) {"),
    ("y & 1 ? (float3)", "x & 1 ? (float3)"),
    ("vstore3(result, y * width + x", "vstore3(result, y * width + (x ^ 1)"),
    ("+ x) + 1];", "+ x) + 2];"),
    ("reach > 0;", "reach > 1;"),
    ("0.4545f", "0.4546f"),
];

/// Gives a message for each mistake that is not named at its line.
fn misses_in_gallery(planted: &[(&str, &str, &str)]) -> Vec<String> {
    let files = Scratch::new();
    let example = |name: &str| {
        std::fs::read_to_string(format!("{}/kernels/examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    files.write("teal_orange.cube", example("teal_orange.cube"));
    let miss = |&(name, old, new): &(&str, &str, &str)| {
        let right = example(&format!("{name}.cl"));
        let (wrong, line) = edited(&right, old, new);
        files.write("right.cl", right);
        files.write("wrong.cl", wrong);
        let found = parting(files.run("diff demo:size=96x64 --start 20 -f wrong.cl --against right.cl --json"));
        (found["place"] != format!("wrong.cl:{line}") || found["rounding"] != false)
            .then(|| format!("{name}:{line}: {found}"))
    };
    planted.iter().filter_map(miss).collect()
}

fn misses_in_program(planted: &[(&str, &str)]) -> Vec<String> {
    let files = Scratch::new();
    capture(&files, "right", DEVELOP);
    let miss = |(index, &(old, new)): (usize, &(&str, &str))| {
        let (wrong, line) = edited(DEVELOP, old, new);
        capture(&files, &format!("wrong{index}"), &wrong);
        let found = parting(files.run(&format!("diff wrong{index} --against right --json")));
        (line_of(&found["place"]) != Some(line) || found["rounding"] != false)
            .then(|| format!("develop.cl:{line}: {found}"))
    };
    planted.iter().enumerate().filter_map(miss).collect()
}

#[test]
fn planted_mistakes_are_named_at_their_lines() {
    assert_eq!([misses_in_gallery(&IN_GALLERY[..2]), misses_in_program(&IN_PROGRAM[..1])].concat(), [""; 0]);
}

#[test]
#[ignore = "it compiles 40 programs"]
fn all_forty_planted_mistakes_are_named_at_their_lines() {
    let misses = [misses_in_gallery(&IN_GALLERY), misses_in_program(&IN_PROGRAM)].concat();
    assert!(misses.is_empty(), "{} of 40 were missed:\n{}", misses.len(), misses.join("\n"));
}
