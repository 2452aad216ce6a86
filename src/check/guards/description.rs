//! The bytes that tell a guarded kernel about its launch. The capture layer compiles this file too.

/// A `clscope_launch`. An empty range of `groups` stands for all of them.
pub fn launch_description(
    number: u32,
    groups: [u32; 2],
    allowance: [u32; 2],
    sizes: &[u64],
    regions: usize,
) -> Vec<u8> {
    let words = [number, groups[0], groups[1], allowance[0], allowance[1], 0];
    let sizes = sizes.iter().copied().chain(std::iter::repeat(0)).take(regions + 1);
    words.into_iter().flat_map(u32::to_ne_bytes).chain(sizes.flat_map(u64::to_ne_bytes)).collect()
}

/// An image's size among the `sizes`: its width, and in the upper half the rows of all its slices.
pub fn image_size([width, height, depth]: [usize; 3]) -> u64 {
    width as u64 | ((height * depth) as u64) << 32
}
