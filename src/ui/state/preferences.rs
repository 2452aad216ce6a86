//! How the user has arranged the window, and what they opened last. It is kept from run to run.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::media::sink::Encoding;

const MOST_RECENT: usize = 10;
const TEXT_SIZES: [f32; 2] = [8.0, 36.0];
const USUAL_TEXT_SIZE: f32 = 13.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditorPosition {
    /// Beside the picture if the window is wide.
    #[default]
    Auto,
    Beside,
    Below,
}

/// The stored preferences, whose fields are only ever added to. Widths are in points, and shares are of the room that
/// is left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub is_light: bool,
    pub is_live: bool,
    text_size: f32,
    #[serde(rename = "editor_place")]
    pub editor_position: EditorPosition,
    pub chain_width: f32,
    pub inspector_width: f32,
    pub inspector_height_share: f32,
    pub editor_width_share: f32,
    pub editor_height_share: f32,
    /// The encoding of recordings.
    pub encoding: Encoding,
    /// The recent kernels, newest first.
    pub recent_kernels: Vec<PathBuf>,
    pub recent_sources: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            is_light: false,
            is_live: false,
            text_size: USUAL_TEXT_SIZE,
            editor_position: EditorPosition::Auto,
            chain_width: 320.0,
            inspector_width: 300.0,
            inspector_height_share: 0.5,
            editor_width_share: 0.58,
            editor_height_share: 0.55,
            encoding: Encoding::default(),
            recent_kernels: Vec::new(),
            recent_sources: Vec::new(),
        }
    }
}

impl Preferences {
    pub fn text_size(&self) -> f32 {
        self.text_size.clamp(TEXT_SIZES[0], TEXT_SIZES[1])
    }

    /// Changes the text size by `by` points, or with 0 back to the usual size.
    pub fn change_text_size(&mut self, by: i8) {
        self.text_size = if by == 0 { USUAL_TEXT_SIZE } else { self.text_size() + f32::from(by) };
    }
}

pub(super) fn note_recent(list: &mut Vec<PathBuf>, path: &Path) {
    // The list is stored as JSON, which holds only Unicode.
    if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
        list.retain(|recent| *recent != path);
        list.insert(0, path);
        list.truncate(MOST_RECENT);
    }
}
