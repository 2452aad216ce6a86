//! What has been made from Clang's reading of a source, on disk. Clang takes most of a check whose builds are cached.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::compute::disk_cache;
use crate::error::{Location, Result};
use crate::lang::{Clang, Source};

/// `what` tells apart the things that are made from one source. `locations` lists those in the result, which are moved
/// to the source's present files, since a captured program is in a new folder each time.
pub fn cached<T: Serialize + DeserializeOwned>(
    (clang, source, what): (&Clang, &Source, &str),
    locations: impl FnOnce(&mut T) -> Vec<&mut Location>,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let tool = format!("{clang:?} {}", disk_cache::version_of(clang.program()));
    let parts = [&tool[..], what, &source.text, &source.options.join(" "), &source.line_map()];
    let (files, mut made): (Vec<PathBuf>, T) =
        disk_cache::remembered(&parts, || make().map(|made| (source.files.clone(), made)))?;
    for location in locations(&mut made) {
        if let Some((_, now)) = files.iter().zip(&source.files).find(|(then, _)| **then == location.file) {
            location.file.clone_from(now);
        }
    }
    Ok(made)
}
