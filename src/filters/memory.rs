//! What a filter learns while it runs. It is one of the filter's values, so that presets keep it.

use std::fmt::{self, Display};
use std::sync::Arc;

use parking_lot::Mutex;

/// Clones share it, so the panel's copy of the settings has what the engine's has learnt. It becomes text only when asked.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Option<Box<dyn Display + Send>>>>);

impl Memory {
    pub fn holding(text: &str) -> Self {
        let memory = Self::default();
        if !text.is_empty() {
            memory.set(text.to_owned());
        }
        memory
    }

    pub fn set(&self, learnt: impl Display + Send + 'static) {
        *self.0.lock() = Some(Box::new(learnt));
    }

    pub fn get(&self) -> String {
        self.0.lock().as_ref().map(ToString::to_string).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().is_none()
    }
}

/// Learning is no change of settings, so it rebuilds nothing.
impl PartialEq for Memory {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Memory")
    }
}
