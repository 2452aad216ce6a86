//! NumPy arrays, for reading and writing a frame's exact values.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use npyz::{AutoSerialize, DType, Deserialize, NpyFile, Order, TypeChar, WriterBuilder};

use super::{Channels, Image, Layout, Sample, Size, Still};
use crate::error::{InFile, Result};

pub const MAGIC: &[u8] = b"\x93NUMPY";

type Failure = Box<dyn std::error::Error>;

pub fn read(path: &Path) -> Result<Still> {
    decode(BufReader::new(File::open(path).in_file(path)?)).in_file(path)
}

fn decode(file: impl Read) -> Result<Still, Failure> {
    let array = NpyFile::new(file)?;
    let refusal = || format!("values of type {} are not plain numbers", array.dtype().descr());
    let DType::Plain(kind) = array.dtype() else { return Err(refusal().into()) };
    let bits = 8 * kind.size_field();
    // NumPy's default integers say nothing of a picture's depth, so they get the least that holds them.
    let narrowest = None;
    let (image, is_rounded) = match (kind.type_char(), bits) {
        (TypeChar::Bool, _) => gather(array, Some(Sample::U8), |on: bool| 255.0 * f64::from(on)),
        (TypeChar::Uint, 8) => gather::<u8>(array, Some(Sample::U8), f64::from),
        (TypeChar::Uint, 16) => gather::<u16>(array, Some(Sample::U16), f64::from),
        (TypeChar::Uint, 32) => gather::<u32>(array, Some(Sample::U32), f64::from),
        (TypeChar::Uint, 64) => gather(array, narrowest, |value: u64| value as f64),
        (TypeChar::Int, 8) => gather::<i8>(array, Some(Sample::F32), f64::from),
        (TypeChar::Int, 16) => gather::<i16>(array, Some(Sample::F32), f64::from),
        (TypeChar::Int, 32) => gather::<i32>(array, narrowest, f64::from),
        (TypeChar::Int, 64) => gather(array, narrowest, |value: i64| value as f64),
        (TypeChar::Float, 16) => gather::<half::f16>(array, Some(Sample::F32), f64::from),
        (TypeChar::Float, 32) => gather::<f32>(array, Some(Sample::F32), f64::from),
        (TypeChar::Float, 64) => gather::<f64>(array, Some(Sample::F32), f64::from),
        _ => return Err(refusal().into()),
    }?;
    let (name, has_white) = match kind.type_char() {
        TypeChar::Int => ("int", false),
        TypeChar::Uint => ("uint", bits < 64),
        _ => ("float", true),
    };
    Ok(Still::of_numbers(image, &format!("{name}{bits}"), has_white, is_rounded))
}

/// Reads the values, and also returns whether any was rounded. Without a `sample` type, takes the narrowest that holds
/// them.
fn gather<T: Deserialize + Copy>(
    array: NpyFile<impl Read>,
    sample: Option<Sample>,
    widen: impl Fn(T) -> f64,
) -> Result<(Image, bool), Failure> {
    let shape = array.shape();
    let refusal = || format!("an array of shape {shape:?} is not H x W, or H x W x C with 1 to 4 channels");
    let (height, width, count) = match *shape {
        [height, width] => (height, width, 1),
        [height, width, count] => (height, width, count as usize),
        _ => return Err(refusal().into()),
    };
    let channels = Channels::of_count(count).ok_or_else(refusal)?;
    let size = Size::checked(width, height)?;
    let [down, across, between] = match array.order() {
        Order::C => [size.width * count, count, 1],
        Order::Fortran => [1, size.height, size.area()],
    };
    let values = array.into_vec::<T>().map_err(|cause| format!("the array is cut off or damaged: {cause}"))?;
    let holds_all = |sample: &Sample| values.iter().all(|&value| (0.0..=sample.white()).contains(&widen(value)));
    let sample =
        sample.or_else(|| [Sample::U8, Sample::U16, Sample::U32].into_iter().find(holds_all)).unwrap_or(Sample::F32);
    let image = Image::from_fn(Layout::new(size, channels, sample), |x, y, lane| {
        widen(values[y * down + x * across + Channels::stored_channel(count, lane) * between])
    });
    Ok((image, values.iter().any(|&value| sample.rounds(widen(value)))))
}

/// An array of any shape and numeric type, in C's order.
pub struct Values {
    pub shape: Vec<usize>,
    pub values: Vec<f64>,
    /// The value of white. `None` for the integer types that pictures do not have.
    pub white: Option<f64>,
}

pub fn read_values(path: &Path) -> Result<Values> {
    decode_values(BufReader::new(File::open(path).in_file(path)?)).in_file(path)
}

fn decode_values(file: impl Read) -> Result<Values, Failure> {
    fn all<T: Deserialize>(array: NpyFile<impl Read>, widen: impl Fn(T) -> f64) -> Result<Vec<f64>, Failure> {
        let values = array.data::<T>()?.map(|value| value.map(&widen)).collect::<io::Result<_>>();
        Ok(values.map_err(|cause| format!("the array is cut off or damaged: {cause}"))?)
    }
    let array = NpyFile::new(file)?;
    let shape: Vec<usize> = array.shape().iter().map(|&side| side as usize).collect();
    let order = array.order();
    let refusal = format!("values of type {} are not plain numbers", array.dtype().descr());
    let DType::Plain(kind) = array.dtype() else { return Err(refusal.into()) };
    let (mut values, white) = match (kind.type_char(), kind.size_field()) {
        (TypeChar::Bool, _) => (all::<bool>(array, f64::from)?, Some(1.0)),
        (TypeChar::Uint, 1) => (all::<u8>(array, f64::from)?, Some(Sample::U8.white())),
        (TypeChar::Uint, 2) => (all::<u16>(array, f64::from)?, Some(Sample::U16.white())),
        (TypeChar::Uint, 4) => (all::<u32>(array, f64::from)?, None),
        (TypeChar::Uint, 8) => (all(array, |value: u64| value as f64)?, None),
        (TypeChar::Int, 1) => (all::<i8>(array, f64::from)?, None),
        (TypeChar::Int, 2) => (all::<i16>(array, f64::from)?, None),
        (TypeChar::Int, 4) => (all::<i32>(array, f64::from)?, None),
        (TypeChar::Int, 8) => (all(array, |value: i64| value as f64)?, None),
        (TypeChar::Float, 2) => (all::<half::f16>(array, f64::from)?, Some(1.0)),
        (TypeChar::Float, 4) => (all::<f32>(array, f64::from)?, Some(1.0)),
        (TypeChar::Float, 8) => (all::<f64>(array, f64::from)?, Some(1.0)),
        _ => return Err(refusal.into()),
    };
    if order == Order::Fortran {
        let transposed = |index: usize| {
            shape.iter().rev().fold((index, 0), |(rest, stored), side| (rest / side, stored * side + rest % side)).1
        };
        values = (0..values.len()).map(|index| values[transposed(index)]).collect();
    }
    Ok(Values { shape, values, white })
}

/// Little-endian values as they lie in `bytes`, as an array of that `shape` or else of one dimension.
/// `type_code` is NumPy's, such as `u4`.
pub fn encode_flat(type_code: &str, bytes: &[u8], shape: Option<[usize; 3]>) -> Result<Vec<u8>, Failure> {
    fn write<T: AutoSerialize + bytemuck::Pod>(bytes: &[u8], shape: Option<[usize; 3]>) -> Result<Vec<u8>, Failure> {
        let values = bytemuck::pod_collect_to_vec::<u8, T>(bytes);
        let shape = shape.map_or(vec![values.len() as u64], |shape| shape.map(|side| side as u64).into());
        let mut file = Vec::new();
        let mut writer = npyz::WriteOptions::new().default_dtype().shape(&shape).writer(&mut file).begin_nd()?;
        writer.extend(values)?;
        writer.finish()?;
        Ok(file)
    }
    match type_code {
        "i1" => write::<i8>(bytes, shape),
        "i2" => write::<i16>(bytes, shape),
        "i4" => write::<i32>(bytes, shape),
        "i8" => write::<i64>(bytes, shape),
        "u2" => write::<u16>(bytes, shape),
        "u4" => write::<u32>(bytes, shape),
        "u8" => write::<u64>(bytes, shape),
        "f2" => write::<half::f16>(bytes, shape),
        "f4" => write::<f32>(bytes, shape),
        "f8" => write::<f64>(bytes, shape),
        _ => write::<u8>(bytes, shape),
    }
}

pub fn encode(image: &Image) -> io::Result<Vec<u8>> {
    match image.layout.sample {
        Sample::U8 => encode_as::<u8>(image),
        Sample::U16 => encode_as::<u16>(image),
        Sample::U32 => encode_as::<u32>(image),
        Sample::F32 => encode_as::<f32>(image),
    }
}

fn encode_as<T: AutoSerialize + bytemuck::Pod>(image: &Image) -> io::Result<Vec<u8>> {
    let Layout { size, channels, .. } = image.layout;
    let shape = [size.height, size.width, channels.count()].map(|side| side as u64);
    let mut file = Vec::new();
    let mut writer = npyz::WriteOptions::new().default_dtype().shape(&shape).writer(&mut file).begin_nd()?;
    writer.extend(bytemuck::pod_collect_to_vec::<u8, T>(&image.meaningful_bytes()))?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Pixels;

    fn decode(file: &[u8]) -> Result<Image, Failure> {
        let Pixels::Ready(image) = super::decode(file)?.pixels else { panic!("an array needs no conversion") };
        Ok(image)
    }

    #[test]
    fn every_layout_round_trips() {
        for channels in [Channels::Gray, Channels::Rgb, Channels::Rgba] {
            for sample in [Sample::U8, Sample::U16, Sample::U32, Sample::F32] {
                let image = Image::noise(Layout::new(Size::new(5, 3), channels, sample), 1);
                assert_eq!(decode(&encode(&image).unwrap()[..]).unwrap(), image);
            }
        }
    }

    #[test]
    fn column_major_big_endian_arrays_are_read_upright() {
        let header = b"{'descr': '>u2', 'fortran_order': True, 'shape': (2, 3), }\n";
        let file = [MAGIC, &[1, 0, header.len() as u8, 0], header, &[0, 1, 0, 4, 0, 2, 0, 5, 0, 3, 1, 0]].concat();
        let image = decode(&file[..]).unwrap();
        let values: Vec<f64> = image.layout.size.positions().map(|(x, y)| image.get(x, y, 0)).collect();
        assert_eq!(values, [1.0, 2.0, 3.0, 4.0, 5.0, 256.0]);
        assert_eq!(decode_values(&file[..]).unwrap().values, values);
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(1000))]
        #[test]
        fn a_damaged_array_gives_a_whole_frame_or_an_error(bytes in crate::testing::damaged(&encode(&Image::noise(Layout::new(Size::new(3, 2), Channels::Rgb, Sample::U16), 1)).unwrap())) {
            if let Ok(image) = decode(&bytes) {
                assert_eq!(image.bytes.len(), image.layout.bytes());
            }
        }
    }
}
