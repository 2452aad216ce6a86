//! Files of numbers that fill a resource: `.npy`, `.cube`, raw bytes and text tables.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;

use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, extension, planes, read_text};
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
    /// The size of each axis, slowest first, as in NumPy.
    pub shape: Vec<usize>,
    pub values: Vec<f64>,
    /// The value of white, if its type has one.
    pub white: Option<f64>,
    /// Whether the last axis is red, green and blue, whatever the resource makes of the others.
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

/// Reads a file, which is then cached until it changes, since a pipeline is made again whenever a control moves.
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
        "bin" | "raw" | planes::EXTENSION => DataFile::Bytes(Arc::new(planes::read(path, MOST_FILE_BYTES)?)),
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

/// One of the two tables of a `.cube` file: a curve for each channel, or a lattice.
#[derive(Clone, Copy)]
struct CubeTable {
    /// The entries along an axis, or 0 if the file has no such table.
    size: usize,
    /// The colours of its first entry's input and of its last one's.
    domain: [[f64; 3]; 2],
}

impl CubeTable {
    const ABSENT: Self = Self { size: 0, domain: [[0.0; 3], [1.0; 3]] };
}

/// A colour look-up table in Adobe's and Resolve's form. Red changes fastest.
///
/// A single table with a domain of 0 to 1 is an array of colours. Any other file is a flat list, which begins with
/// the size and the domain of the curves and of the lattice. That list fits only a resource of plain numbers, so a
/// kernel that would ignore a domain or a shaper is refused.
fn parse_cube(text: &str) -> Result<Array, String> {
    let mut tables = [CubeTable::ABSENT; 2];
    let mut domain = [None; 2];
    let mut values = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let words: Vec<&str> = text.split('#').next().unwrap_or_default().split_whitespace().collect();
        let number = |word: &str| {
            let number = word.parse().ok().filter(|number: &f64| (*number as f32).is_finite());
            number.ok_or_else(|| format!("line {line}: `{word}` is not a number"))
        };
        let colour = |[red, green, blue]: [&str; 3]| Ok::<_, String>([number(red)?, number(green)?, number(blue)?]);
        match words[..] {
            [] | ["TITLE", ..] => {}
            [key @ ("LUT_1D_SIZE" | "LUT_3D_SIZE"), size] => {
                let (table, most) = if key == "LUT_1D_SIZE" { (&mut tables[0], 65_536) } else { (&mut tables[1], 256) };
                if table.size > 0 {
                    return Err(format!("line {line}: there is a {key} already"));
                }
                let size = size.parse().ok().filter(|size| (2..=most).contains(size));
                table.size = size.ok_or(format!("line {line}: the size must be from 2 to {most}"))?;
            }
            [key @ ("LUT_1D_INPUT_RANGE" | "LUT_3D_INPUT_RANGE"), low, high] => {
                tables[usize::from(key == "LUT_3D_INPUT_RANGE")].domain = [[number(low)?; 3], [number(high)?; 3]];
            }
            [key @ ("DOMAIN_MIN" | "DOMAIN_MAX"), red, green, blue] => {
                domain[usize::from(key == "DOMAIN_MAX")] = Some(colour([red, green, blue])?);
            }
            [red, green, blue] => values.extend(colour([red, green, blue])?),
            _ => return Err(format!("line {line}: expected three numbers, not `{}`", text.trim())),
        }
    }
    // Adobe's keys give the file's domain, which is that of the table that is applied first.
    let first = tables.iter_mut().find(|table| table.size > 0).ok_or("there is no LUT_3D_SIZE or LUT_1D_SIZE")?;
    first.domain = [0, 1].map(|end| domain[end].unwrap_or(first.domain[end]));
    let first = *first;
    if tables
        .iter()
        .any(|CubeTable { domain: [low, high], .. }| (0..3).any(|lane| low[lane] as f32 >= high[lane] as f32))
    {
        return Err("the domain's minimum must be below its maximum".to_owned());
    }
    let [curves, lattice] = tables.map(|table| table.size);
    let expected = curves + lattice.pow(3);
    if values.len() != 3 * expected {
        return Err(format!("there are {} colours, and its size calls for {expected}", values.len() / 3));
    }
    let shape = match (curves, lattice) {
        (size, 0) if first.domain == CubeTable::ABSENT.domain => vec![size, 3],
        (0, size) if first.domain == CubeTable::ABSENT.domain => vec![size, size, size, 3],
        _ => {
            let header = |table: CubeTable| [table.size as f64].into_iter().chain(table.domain.into_iter().flatten());
            values.splice(0..0, tables.into_iter().flat_map(header));
            vec![values.len()]
        }
    };
    Ok(Array { shape, values, white: Some(1.0), is_colour: true })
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
            ("1 1 1.0", "1 0 1", "the domain's minimum must be below its maximum"),
            ("# note", "LUT_3D_SIZE 2", "line 3: there is a LUT_3D_SIZE already"),
            ("# note", "LUT_1D_SIZE 3", "there are 8 colours, and its size calls for 11"),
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
