//! The compressed form of a capture's data: gzip of a stride, and then of the differences in each plane of bytes.
//!
//! Plane `p` has the bytes `p`, `p + stride` and so on, each less the one before it, modulo 256. With the size of a
//! pixel as the stride, the high bytes of floats become nearly all zeros. A stride of 0 leaves the bytes as they are.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

use crate::error::{Error, InFile, Result};

pub const EXTENSION: &str = "planes";
const STRIDES: [u8; 8] = [0, 1, 2, 3, 4, 8, 12, 16];
/// A multiple of every stride.
const SAMPLE_BYTES: usize = 48 * 256;
/// A plane that is nearly noise is stored as it is, which is many times faster.
const MOST_BITS_A_BYTE: f64 = 7.6;

fn plane(bytes: &[u8], stride: usize, index: usize) -> Vec<u8> {
    let mut last = 0u8;
    bytes
        .iter()
        .skip(index)
        .step_by(stride)
        .map(|byte| byte.wrapping_sub(std::mem::replace(&mut last, *byte)))
        .collect()
}

fn planes(bytes: &[u8], stride: u8) -> impl Iterator<Item = Vec<u8>> {
    let stride = usize::from(stride);
    (0..stride.max(1)).map(move |index| if stride == 0 { bytes.to_vec() } else { plane(bytes, stride, index) })
}

/// What the bytes would take if each were coded by its frequency.
fn entropy_bits(bytes: &[u8]) -> f64 {
    let mut counts = [0u32; 256];
    for byte in bytes {
        counts[usize::from(*byte)] += 1;
    }
    let bits = |count: &u32| f64::from(*count) * (bytes.len() as f64 / f64::from(*count)).log2();
    counts.iter().filter(|count| **count > 0).map(bits).sum()
}

fn middle(bytes: &[u8]) -> &[u8] {
    let start = bytes.len().saturating_sub(SAMPLE_BYTES) / 2 / SAMPLE_BYTES * SAMPLE_BYTES;
    &bytes[start..bytes.len().min(start + SAMPLE_BYTES)]
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let cost = |stride: &u8| planes(middle(bytes), *stride).map(|plane| entropy_bits(&plane)).sum::<f64>() as u64;
    let stride = STRIDES.into_iter().min_by_key(cost).unwrap_or(0);
    let mut compressed = Vec::new();
    // A gzip file may have several members, which are read as one.
    for part in std::iter::once(vec![stride]).chain(planes(bytes, stride)) {
        let is_noise = entropy_bits(middle(&part)) > MOST_BITS_A_BYTE * middle(&part).len() as f64;
        let mut encoder = GzEncoder::new(&mut compressed, Compression::new(if is_noise { 0 } else { 1 }));
        encoder.write_all(&part).and_then(|()| encoder.finish()).expect("a vector takes any bytes");
    }
    compressed
}

/// A file with the [`EXTENSION`] is decompressed, and any other is taken as it is.
pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let (file, mut stored) = (File::open(path).in_file(path)?, Vec::new());
    let is_compressed = super::extension(path) == EXTENSION;
    let reader: Box<dyn Read> = if is_compressed { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
    reader.take(most_bytes + 2).read_to_end(&mut stored).in_file(path)?;
    if stored.len() as u64 > most_bytes + u64::from(is_compressed) {
        return Err(Error::file(path, format!("larger than the limit of {} MB", most_bytes / super::MEGABYTE)));
    }
    match stored.split_first() {
        _ if !is_compressed => Ok(stored),
        None => Err(Error::file(path, "it is empty")),
        Some((0, bytes)) => Ok(bytes.to_vec()),
        Some((&stride, planes)) => {
            let (mut bytes, mut differences) = (vec![0u8; planes.len()], planes.iter());
            for index in 0..stride.into() {
                let mut last = 0u8;
                for (byte, difference) in bytes.iter_mut().skip(index).step_by(stride.into()).zip(&mut differences) {
                    last = last.wrapping_add(*difference);
                    *byte = last;
                }
            }
            Ok(bytes)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back_and_a_smooth_picture_of_floats_takes_under_half() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.planes");
        let pixel = |at: u32| [(at as f32 / 900.0).sin() + 2.0, 0.5 + at as f32 / 1e6, 0.25, 1.0];
        let picture: Vec<u8> = (0..40_000).flat_map(pixel).flat_map(f32::to_le_bytes).collect();
        let noise: Vec<u8> =
            (0..30_011u64).map(|at| (at * at).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes()[0]).collect();
        for bytes in [&[][..], &[7], &picture[..13], &picture[..100_003], &noise, &picture] {
            std::fs::write(&path, compress(bytes)).unwrap();
            assert!(read(&path, 1 << 20).unwrap() == bytes, "{}", bytes.len());
        }
        assert!(path.metadata().unwrap().len() < picture.len() as u64 / 2);
        assert!(read(&path, 1000).unwrap_err().to_string().contains("larger than the limit"));
    }
}
