//! Finds cascades by name or by path: the built-in ones, those of the system's OpenCV, and the user's.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;

use super::model::Model;
use super::xml;
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, read_text};
use crate::params::FileParam;

const MOST_BYTES: u64 = 64 * MEGABYTE;
const MODELS_KEPT: usize = 8;

const BUNDLED: [(&str, &str); 6] = [
    ("frontalface_default", include_str!("../../../assets/cascades/haarcascade_frontalface_default.xml")),
    ("frontalface_alt2", include_str!("../../../assets/cascades/haarcascade_frontalface_alt2.xml")),
    ("profileface", include_str!("../../../assets/cascades/haarcascade_profileface.xml")),
    ("eye", include_str!("../../../assets/cascades/haarcascade_eye.xml")),
    ("smile", include_str!("../../../assets/cascades/haarcascade_smile.xml")),
    ("lbpcascade_frontalface", include_str!("../../../assets/cascades/lbpcascade_frontalface.xml")),
];

/// A file's name without `.xml` and, for Haar models, without `haarcascade_`.
fn short_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.trim_end_matches(".xml").trim_start_matches("haarcascade_").to_owned())
}

fn installed() -> Vec<(String, PathBuf)> {
    let roots = ["/usr/share", "/usr/local/share", "/opt/homebrew/share"].map(Path::new);
    let folders =
        roots.iter().flat_map(|root| ["opencv4/haarcascades", "opencv4/lbpcascades"].map(|folder| root.join(folder)));
    let files = folders.flat_map(|folder| folder.read_dir()).flatten().flatten().map(|entry| entry.path());
    let mut found: Vec<_> = files
        .filter(|path| path.extension() == Some("xml".as_ref()))
        .filter_map(|path| Some((short_name(&path)?, path)))
        .collect();
    found.sort();
    found.dedup_by(|a, b| a.0 == b.0);
    found
}

/// The names of all models, the default first.
pub fn names() -> Vec<String> {
    let bundled = BUNDLED.map(|(name, _)| name.to_owned());
    let others = installed().into_iter().map(|(name, _)| name).filter(|name| !bundled.contains(name));
    bundled.iter().cloned().chain(others).collect()
}

/// Recent models are cached, since every slider move loads the model again.
pub fn load(choice: &FileParam) -> Result<Arc<Model>> {
    type Key = (PathBuf, Option<(SystemTime, u64)>);
    static RECENT: Mutex<Vec<(Key, Arc<Model>)>> = Mutex::new(Vec::new());

    let (given, file) = match choice {
        FileParam::Path(path) => (path.clone(), path.exists().then(|| path.clone())),
        FileParam::Named(name) => (PathBuf::from(name), None),
    };
    // OpenCV's file name is accepted as a name too.
    let name = short_name(&given).filter(|_| file.is_none() && given.parent() == Some(Path::new("")));
    let bundled = BUNDLED.iter().find(|(known, _)| Some(*known) == name.as_deref()).map(|(_, text)| *text);
    let system = || installed().into_iter().find(|(known, _)| Some(known) == name.as_ref()).map(|(_, path)| path);
    let path = if bundled.is_some() {
        given
    } else {
        file.or_else(system).ok_or_else(|| Error::file(&given, "no such cascade file"))?
    };

    let stamp = path
        .metadata()
        .ok()
        .filter(|_| bundled.is_none())
        .and_then(|found| Some((found.modified().ok()?, found.len())));
    let key = (path.clone(), stamp);
    if let Some((_, model)) = RECENT.lock().iter().find(|(known, _)| *known == key) {
        return Ok(model.clone());
    }
    let model = match bundled {
        Some(text) => xml::parse(text),
        None => xml::parse(&read_text(&path, MOST_BYTES)?),
    };
    let model = Arc::new(model.in_file(&path)?);
    let mut recent = RECENT.lock();
    recent.insert(0, (key, model.clone()));
    recent.truncate(MODELS_KEPT);
    Ok(model)
}
