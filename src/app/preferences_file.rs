//! Keeps the window's arrangement on disk. Losing it costs little, so no failure is reported.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::files::{state_folder, write_private};
use crate::ui::Preferences;

const VERSION: u64 = 1;
const DELAY: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(flatten)]
    preferences: Preferences,
}

pub struct PreferencesFile {
    /// `None` if a newer clscope wrote it, so that it is left as it is.
    path: Option<PathBuf>,
    pub stored: Preferences,
    pub due: Option<Instant>,
}

impl PreferencesFile {
    pub fn open() -> Self {
        let path = state_folder().join("preferences.json");
        let json: serde_json::Value =
            std::fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        let is_newer = json["version"].as_u64() > Some(VERSION);
        let stored = serde_json::from_value::<Stored>(json).ok().filter(|_| !is_newer);
        Self {
            path: (!is_newer).then_some(path),
            stored: stored.map(|stored| stored.preferences).unwrap_or_default(),
            due: None,
        }
    }

    /// Call it after anything may have changed, and when it is `due`.
    pub fn update(&mut self, preferences: &Preferences) {
        if *preferences == self.stored || *self.due.get_or_insert(Instant::now() + DELAY) <= Instant::now() {
            self.save(preferences);
        }
    }

    pub fn save(&mut self, preferences: &Preferences) {
        self.due = None;
        if *preferences != self.stored {
            self.stored = preferences.clone();
            let json = serde_json::to_vec_pretty(&Stored { version: VERSION, preferences: preferences.clone() });
            let _ = self.path.as_ref().zip(json.ok()).map(|(path, json)| write_private(path, &json));
        }
    }
}
