//! Notices when kernel files change. It watches their folders, since many editors save by renaming a new file.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use parking_lot::Mutex;

use super::{Event, Post};
use crate::error::{Error, Result};

/// An editor's save is several changes, and the file is whole only after the last.
const SETTLING: Duration = Duration::from_millis(60);
/// Linux also says when the writer has closed the file, after which at most a rename follows.
const SETTLING_WHEN_CLOSED: Duration = Duration::from_millis(10);

pub struct Watcher {
    system: Option<RecommendedWatcher>,
    /// As they were named, and as the system will name them.
    asked: Vec<PathBuf>,
    files: Arc<Mutex<BTreeSet<PathBuf>>>,
    post: Post,
    pub due: Option<Instant>,
}

impl Watcher {
    pub fn new(post: Post) -> Self {
        Self { system: None, asked: Vec::new(), files: Arc::default(), post, due: None }
    }

    pub fn watch(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        if paths == self.asked {
            return Ok(());
        }
        // A link may be replaced, or its target written to.
        let in_real_folder = |path: &PathBuf| {
            Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        let files: BTreeSet<PathBuf> =
            paths.iter().flat_map(|path| [in_real_folder(path), path.canonicalize().ok()]).flatten().collect();
        self.asked = paths;
        self.system = None;
        *self.files.lock() = files.clone();
        if files.is_empty() {
            return Ok(());
        }
        let wanted = self.files.clone();
        let post = self.post.clone();
        let on_change = move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let is_closed = event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
            if (is_closed || !event.kind.is_access()) && event.paths.iter().any(|path| wanted.lock().contains(path)) {
                post.send(Event::FileChanged { is_closed });
            }
        };
        let started = notify::recommended_watcher(on_change).and_then(|system| {
            let system = self.system.insert(system);
            files
                .iter()
                .filter_map(|file| file.parent())
                .try_for_each(|folder| system.watch(folder, RecursiveMode::NonRecursive))
        });
        started.map_err(|cause| Error::system(format!("Kernels cannot be reloaded when they are saved: {cause}")))
    }

    pub fn note_change(&mut self, is_closed: bool) {
        self.due = Some(Instant::now() + if is_closed { SETTLING_WHEN_CLOSED } else { SETTLING });
    }
}
