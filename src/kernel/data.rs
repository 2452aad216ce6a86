//! Files of numbers that fill a resource: `.npy`, `.cube`, raw bytes and text tables.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;

use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, extension, read_text};
use crate::media::npy;
use crate::params::{Table, is_media_file};

const MOST_FILE_BYTES: u64 = 1024 * MEGABYTE;
const MOST_CUBE_BYTES: u64 = 64 * MEGABYTE;
const FILES_KEPT: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum DataFile {
    Bytes(Arc<Vec<u8>>),
    Array(Arc<Array>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    /// The slowest axis first, as in NumPy.
    pub shape: Vec<usize>,
    pub values: Vec<f64>,
    /// The value of white, if its type has one.
    pub white: Option<f64>,
    /// Its last axis is red, green and blue, whatever the resource makes of the others.
    pub is_colour: bool,
}

impl From<Table> for Array {
    fn from(table: Table) -> Self {
        Self { shape: vec![table.rows(), table.columns], values: table.values, white: None, is_colour: false }
    }
}

/// Whether a `from` stands for plain numbers, and not for a picture.
pub fn names_numbers(from: &str) -> bool {
    from.starts_with('[') || (from.contains('.') && !is_media_file(from.as_ref()) && extension(from.as_ref()) != "npy")
}

/// A pipeline is made again whenever a control moves, so files are kept until they change.
pub fn read(path: &Path) -> Result<DataFile> {
    type Version = (PathBuf, u64, Option<SystemTime>);
    static RECENT: Mutex<VecDeque<(Version, DataFile)>> = Mutex::new(VecDeque::new());
    let metadata = path.metadata().in_file(path)?;
    let version = (path.to_owned(), metadata.len(), metadata.modified().ok());
    if let Some((_, file)) = RECENT.lock().iter().find(|(known, _)| *known == version) {
        return Ok(file.clone());
    }
    if metadata.len() > MOST_FILE_BYTES {
        return Err(Error::file(path, format!("larger than the limit of {} MB", MOST_FILE_BYTES / MEGABYTE)));
    }
    let file = match extension(path).as_str() {
        "bin" | "raw" => DataFile::Bytes(Arc::new(std::fs::read(path).in_file(path)?)),
        "npy" => {
            let npy::Values { shape, values, white } = npy::read_values(path)?;
            DataFile::Array(Arc::new(Array { shape, values, white, is_colour: false }))
        }
        "cube" => DataFile::Array(Arc::new(parse_cube(&read_text(path, MOST_CUBE_BYTES)?).in_file(path)?)),
        _ => DataFile::Array(Arc::new(Table::read(path, usize::MAX, usize::MAX)?.into())),
    };
    let mut recent = RECENT.lock();
    recent.push_front((version, file.clone()));
    recent.truncate(FILES_KEPT);
    Ok(file)
}

/// A colour look-up table in Adobe's and Resolve's form. Red changes fastest.
fn parse_cube(text: &str) -> Result<Array, String> {
    let mut shape = None;
    let mut values = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let words: Vec<&str> = text.split('#').next().unwrap_or_default().split_whitespace().collect();
        let numbers = |words: &[&str]| -> Result<Vec<f64>, String> {
            let number = |word: &&str| {
                word.parse()
                    .ok()
                    .filter(|number: &f64| number.is_finite())
                    .ok_or(format!("line {line}: `{word}` is not a number"))
            };
            words.iter().map(number).collect()
        };
        let side = |word: &str, most: usize| {
            word.parse()
                .ok()
                .filter(|side| (2..=most).contains(side))
                .ok_or(format!("line {line}: the size must be from 2 to {most}"))
        };
        match words[..] {
            [] | ["TITLE", ..] => {}
            ["LUT_1D_SIZE" | "LUT_3D_SIZE", _] if shape.is_some() => {
                return Err(format!("line {line}: a second table, such as a shaper, is not supported"));
            }
            ["LUT_3D_SIZE", size] => shape = Some([vec![side(size, 256)?; 3], vec![3]].concat()),
            ["LUT_1D_SIZE", size] => shape = Some(vec![side(size, 65_536)?, 3]),
            [key @ ("DOMAIN_MIN" | "DOMAIN_MAX" | "LUT_3D_INPUT_RANGE" | "LUT_1D_INPUT_RANGE"), ref ends @ ..] => {
                let usual: &[f64] = match key {
                    "DOMAIN_MIN" => &[0.0; 3],
                    "DOMAIN_MAX" => &[1.0; 3],
                    _ => &[0.0, 1.0],
                };
                if numbers(ends)? != usual {
                    return Err(format!("line {line}: a kernel gets only the table, so its domain must be 0 to 1"));
                }
            }
            [_, _, _] => values.extend(numbers(&words)?),
            _ => return Err(format!("line {line}: expected three numbers, not `{}`", text.trim())),
        }
    }
    let shape: Vec<usize> = shape.ok_or("there is no LUT_3D_SIZE or LUT_1D_SIZE")?;
    match shape.iter().product::<usize>() {
        expected if expected == values.len() => Ok(Array { shape, values, white: Some(1.0), is_colour: true }),
        expected => Err(format!("there are {} colours, and its size calls for {}", values.len() / 3, expected / 3)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    const CUBE: &str = "TITLE \"a # b\"\n# note\nLUT_3D_SIZE 2\nDOMAIN_MAX 1 1 1.0\n\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 5e-1\n";

    #[test]
    fn a_cube_is_read_or_refused_with_the_cause() {
        let array = parse_cube(CUBE).unwrap();
        assert_eq!((array.shape, &array.values[21..]), (vec![2, 2, 2, 3], &[1.0, 1.0, 0.5][..]));
        for (from, to, cause) in [
            ("0 1 1\n", "", "there are 7 colours, and its size calls for 8"),
            ("1 1 1.0", "2 2 2", "line 4: a kernel gets only the table"),
            ("5e-1", "0,5", "line 13: `0,5` is not a number"),
            ("SIZE 2", "SIZE 9999", "line 3: the size must be from 2 to 256"),
        ] {
            assert!(parse_cube(&CUBE.replace(from, to)).unwrap_err().starts_with(cause), "{cause}");
        }
    }

    proptest::proptest! {
        #![proptest_config(seeded(1000))]
        #[test]
        fn whatever_is_read_fills_its_shape(bytes in damaged(CUBE.as_bytes())) {
            if let Ok(array) = parse_cube(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(array.values.len(), array.shape.iter().product::<usize>());
            }
        }
    }
}
