//! Portable float maps: four words of text, and then raw floats from the bottom row up.
//! Read here because FFmpeg 5 turns them upside down, and `zune-ppm` garbles odd heights.

use std::path::Path;

use super::Failure;
use crate::media::{Channels, Image, Layout, Sample, Size};

pub fn recognises(start: &[u8]) -> bool {
    matches!(start, [b'P', b'f' | b'F', space, ..] if space.is_ascii_whitespace())
}

pub fn read(path: &Path) -> Result<Image, Failure> {
    decode(&std::fs::read(path)?)
}

fn decode(file: &[u8]) -> Result<Image, Failure> {
    let mut rest = file;
    let mut word = || {
        let text = rest.trim_ascii_start();
        let word;
        (word, rest) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
        String::from_utf8_lossy(word)
    };
    let channels = if word() == "PF" { Channels::Rgb } else { Channels::Gray };
    let (Ok(width), Ok(height), Ok(scale)) = (word().parse(), word().parse(), word().parse::<f32>()) else {
        return Err("the header does not give a width, a height and a scale".into());
    };
    let size = Size::checked(width, height)?;
    let bytes = 4 * size.area() * channels.count();
    let line_end = if rest.starts_with(b"\r\n") && rest.len() > bytes + 1 { 2 } else { 1 };
    let values = rest.get(line_end..line_end + bytes).ok_or("the file is cut off")?.as_chunks().0;
    // The scale's sign is the byte order. Its size is a unit, which is not applied.
    let float = if scale < 0.0 { f32::from_le_bytes } else { f32::from_be_bytes };
    Ok(Image::from_fn(Layout::new(size, channels, Sample::F32), |x, y, lane| {
        float(values[((size.height - 1 - y) * size.width + x) * channels.count() + lane]).into()
    }))
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(1000))]
        #[test]
        fn a_damaged_file_gives_a_whole_frame_or_an_error(bytes in crate::testing::damaged(b"Pf\n2 1\n-1.0\n12345678")) {
            if let Ok(image) = super::decode(&bytes) {
                assert_eq!(image.bytes.len(), image.layout.bytes());
            }
        }
    }
}
