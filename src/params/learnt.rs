//! What a filter learns while it runs. It is one of the filter's values, so that presets keep it.

use std::fmt::{self, Display};
use std::sync::Arc;

use parking_lot::Mutex;

/// The learnt state. Clones share it, so the panel's copy of the settings has what the engine's copy has learnt.
#[derive(Clone, Default)]
pub struct LearntState(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// What has been learnt. It can change on every frame, so it becomes text only when that is asked for.
    learnt: Option<Box<dyn Display + Send>>,
    revision: u64,
}

impl LearntState {
    pub fn from_text(text: &str) -> Self {
        let state = Self::default();
        if !text.is_empty() {
            state.set(text.to_owned());
        }
        state
    }

    pub fn set(&self, learnt: impl Display + Send + 'static) {
        let mut contents = self.0.lock();
        contents.learnt = Some(Box::new(learnt));
        contents.revision += 1;
    }

    pub fn to_text(&self) -> String {
        self.0.lock().learnt.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().learnt.is_none()
    }

    /// A counter that grows whenever something is learnt.
    pub fn revision(&self) -> u64 {
        self.0.lock().revision
    }
}

/// The contents are not compared, so that learning does not rebuild the filter.
impl PartialEq for LearntState {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for LearntState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("LearntState")
    }
}
