//! Where the program calls from. Each distinct stack is sent once, and is then known by its id.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Mutex;

use crate::stream::{Event, Frame};
use crate::{lock, outbox, python, registry, system};

/// With those of the layer and the loader.
const MOST_FRAMES: usize = 24;

/// By the hash of the stack.
static SITES: Mutex<BTreeMap<u64, u64>> = Mutex::new(BTreeMap::new());

/// 0 where sites are not wanted.
pub fn current() -> u64 {
    if outbox::is_light() || outbox::is_stopped() {
        return 0;
    }
    let (script, mut addresses, mut hasher) = (python::frames(), Vec::new(), DefaultHasher::new());
    if script.is_empty() {
        addresses.reserve_exact(MOST_FRAMES);
        system::backtrace(&mut addresses);
    }
    addresses.hash(&mut hasher);
    for frame in &script {
        (&frame.file, frame.line).hash(&mut hasher);
    }
    if let Some(id) = lock(&SITES).get(&hasher.finish()) {
        return *id;
    }
    let id = registry::new_id();
    outbox::post(Event::Site { id, frames: if script.is_empty() { native_frames(&addresses) } else { script } });
    lock(&SITES).insert(hasher.finish(), id);
    id
}

/// Those outside the layers and the loader.
fn native_frames(addresses: &[usize]) -> Vec<Frame> {
    let layers = String::from_utf8_lossy(&outbox::settings().layers);
    let is_plumbing =
        |frame: &Frame| frame.file.contains("libOpenCL") || layers.split(':').any(|path| path == frame.file);
    let frame = |address: &usize| {
        // A return address may be on the line after the call's.
        let (module, offset) = system::module_of(address.checked_sub(1)?)?;
        let path = match module.to_bytes() {
            b"" => std::env::current_exe(),
            name => std::path::absolute(Path::new(OsStr::from_bytes(name))),
        };
        Some(Frame { file: path.ok()?.to_string_lossy().into_owned(), offset: offset as u64, ..Frame::default() })
    };
    addresses.iter().filter_map(frame).filter(|frame| !is_plumbing(frame)).collect()
}
