//! Records which of the user's kernels are running, so that a hang or a crash can be traced to them.

use std::fs::File;
use std::io::{Seek, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::filters::Settings;

pub struct CrashMarker {
    /// For the next viewer: it holds the kernels' paths, each ended by a zero byte, and is otherwise empty.
    file: Option<File>,
    /// For this viewer's event loop.
    pub(super) is_running: Arc<AtomicBool>,
}

impl CrashMarker {
    pub fn new(file: Option<File>) -> Self {
        Self { file, is_running: Arc::default() }
    }

    /// `work` launches these filters, and waits for them.
    pub fn while_running<'a, T>(&self, filters: impl IntoIterator<Item = &'a Settings>, work: impl FnOnce() -> T) -> T {
        let paths = filters.into_iter().filter_map(|settings| std::path::absolute(settings.filter.file()?).ok());
        let names: String = paths.map(|path| format!("{}\0", path.display())).collect();
        if names.is_empty() {
            return work();
        }
        self.set(&names);
        let result = work();
        self.set("");
        result
    }

    fn set(&self, names: &str) {
        self.is_running.store(!names.is_empty(), Ordering::Relaxed);
        if let Some(mut file) = self.file.as_ref() {
            // If the marker cannot be written, a crash will not be traced to these kernels.
            let _ = file.set_len(0).and_then(|()| file.rewind()).and_then(|()| file.write_all(names.as_bytes()));
        }
    }
}
