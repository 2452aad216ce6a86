//! Finds a TIFF's pages, and shows each to the `tiff` crate as a file's first, in a form that the crate reads.
//!
//! The crate follows no sub-directories, where raw files keep their picture, and refuses palettes and mosaics.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use tiff::tags::Tag;

/// The bits of NewSubfileType that mark a thumbnail, a level of a pyramid, or a mask.
const NOT_A_PAGE: u64 = 0b101;
const SUB_DIRECTORIES: u16 = 330;
const MOST_SUB_DIRECTORIES: u64 = 64;

/// The values of PhotometricInterpretation that matter here.
const BLACK_IS_ZERO: u64 = 1;
const RGB: u64 = 2;
const PALETTE: u64 = 3;
const MOSAIC: u64 = 32_803;
const LINEAR_RAW: u64 = 34_892;

/// A file in which some bytes read as others.
pub struct Patched {
    file: BufReader<File>,
    position: u64,
    patches: BTreeMap<u64, u8>,
}

impl Read for Patched {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(bytes)?;
        for (at, byte) in self.patches.range(self.position..self.position + count as u64) {
            bytes[(at - self.position) as usize] = *byte;
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Patched {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.file.seek(to)?;
        Ok(self.position)
    }
}

pub struct Page {
    pub has_palette: bool,
    /// Whether the page holds a camera's sensor values.
    pub is_raw: bool,
    is_thumbnail: bool,
    patches: BTreeMap<u64, u8>,
}

impl Page {
    pub fn open(&self, path: &Path) -> io::Result<Patched> {
        Ok(Patched { file: BufReader::new(File::open(path)?), position: 0, patches: self.patches.clone() })
    }
}

/// Where a tag's unsigned values lie.
#[derive(Clone, Copy)]
struct Entry {
    at: u64,
    value_bytes: u64,
    count: u64,
}

struct Directories {
    file: BufReader<File>,
    is_big_endian: bool,
    /// 4, or 8 in BigTIFF. The offset of the first directory also lies so far into the file.
    offset_bytes: u64,
}

impl Directories {
    fn number(&mut self, at: u64, bytes: u64) -> io::Result<u64> {
        let mut number = vec![0; bytes as usize];
        let position = self.file.stream_position()?;
        // A relative seek keeps what has been buffered.
        self.file.seek_relative(at.wrapping_sub(position) as i64)?;
        self.file.read_exact(&mut number)?;
        if !self.is_big_endian {
            number.reverse();
        }
        Ok(number.into_iter().fold(0, |number, byte| number << 8 | u64::from(byte)))
    }

    fn patch(&self, at: u64, bytes: u64, number: u64) -> impl Iterator<Item = (u64, u8)> {
        let shift = move |index| 8 * if self.is_big_endian { bytes - 1 - index } else { index };
        (0..bytes).map(move |index| (at + index, (number >> shift(index)) as u8))
    }

    /// Its entries by their tags, and the offset of the next directory.
    fn read(&mut self, offset: u64) -> io::Result<(BTreeMap<u16, Entry>, u64)> {
        let word = self.offset_bytes;
        let count_bytes = if word == 8 { 8 } else { 2 };
        let count = self.number(offset, count_bytes)?.min(u16::MAX.into());
        let mut entries = BTreeMap::new();
        let mut at = offset + count_bytes;
        for _ in 0..count {
            let tag = self.number(at, 2)? as u16;
            let value_bytes = match self.number(at + 2, 2)? {
                3 => 2,
                4 | 13 => 4,
                16 | 18 => 8,
                _ => 1,
            };
            let count = self.number(at + 4, word)?;
            let field = at + 4 + word;
            let values = if count <= word / value_bytes { field } else { self.number(field, word)? };
            entries.insert(tag, Entry { at: values, value_bytes, count });
            at = field + word;
        }
        Ok((entries, self.number(at, word)?))
    }

    fn page(&mut self, offset: u64, entries: &BTreeMap<u16, Entry>) -> io::Result<Page> {
        let entry = |tag: Tag| entries.get(&tag.to_u16());
        let mut first = |tag| entry(tag).map_or(Ok(0), |entry| self.number(entry.at, entry.value_bytes));
        let (kind, interpretation) = (first(Tag::NewSubfileType)?, first(Tag::PhotometricInterpretation)?);
        let read_as = match interpretation {
            LINEAR_RAW if first(Tag::SamplesPerPixel)? > 1 => RGB,
            PALETTE | MOSAIC | LINEAR_RAW => BLACK_IS_ZERO,
            other => other,
        };
        let mut patches: BTreeMap<u64, u8> = self.patch(self.offset_bytes, self.offset_bytes, offset).collect();
        if let Some(entry) = entry(Tag::PhotometricInterpretation) {
            patches.extend(self.patch(entry.at, entry.value_bytes, read_as));
        }
        Ok(Page {
            has_palette: interpretation == PALETTE,
            is_raw: matches!(interpretation, MOSAIC | LINEAR_RAW),
            is_thumbnail: kind & NOT_A_PAGE != 0,
            patches,
        })
    }

    /// Adds the directory's page, or for a thumbnail also those below it. It gives the next directory's offset.
    fn add_pages(&mut self, offset: u64, pages: &mut Vec<Page>) -> io::Result<u64> {
        let (entries, next) = self.read(offset)?;
        let page = self.page(offset, &entries)?;
        let below = entries.get(&SUB_DIRECTORIES).filter(|_| !page.is_raw);
        let is_thumbnail = page.is_thumbnail;
        pages.push(page);
        for index in 0..below.map_or(0, |below| below.count.min(MOST_SUB_DIRECTORIES)) {
            let Entry { at, value_bytes, .. } = entries[&SUB_DIRECTORIES];
            let offset = self.number(at.wrapping_add(index * value_bytes), value_bytes)?;
            let (entries, _) = self.read(offset)?;
            pages.extend(Some(self.page(offset, &entries)?).filter(|page| is_thumbnail || page.is_raw));
        }
        Ok(next)
    }
}

/// The pages, and what kept later ones from being read. `start` is the file's first four bytes or more.
pub fn list(path: &Path, start: &[u8]) -> io::Result<(Vec<Page>, Option<io::Error>)> {
    let mut directories = Directories {
        file: BufReader::new(File::open(path)?),
        is_big_endian: start.starts_with(b"MM"),
        offset_bytes: if start[2..4].contains(&43) { 8 } else { 4 },
    };
    let mut offset = directories.number(directories.offset_bytes, directories.offset_bytes)?;
    let mut seen = BTreeSet::new();
    let mut pages = Vec::new();
    let mut damage = None;
    while offset != 0 && seen.insert(offset) {
        match directories.add_pages(offset, &mut pages) {
            Ok(next) => offset = next,
            Err(cause) if pages.iter().all(|page| page.is_thumbnail) => return Err(cause),
            Err(cause) => damage = Some(cause),
        }
    }
    // A raw file's other pictures are previews, whatever they are marked as.
    if pages.iter().any(|page| page.is_raw) {
        pages.retain(|page| page.is_raw);
    }
    if pages.iter().any(|page| !page.is_thumbnail) {
        pages.retain(|page| !page.is_thumbnail);
    } else {
        pages.truncate(1);
    }
    Ok((pages, damage))
}
