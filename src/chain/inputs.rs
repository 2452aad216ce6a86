//! The files that a chain reads, which no output may replace.

use std::path::PathBuf;

use super::{Origin, Setup, Stage};
use crate::capture::Located;
use crate::params::{InputSource, Value};

impl Stage {
    /// Its kernel with what that includes, its launch file, and the files that its keys name.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let settings = &self.settings;
        let mut files: Vec<PathBuf> = settings.filter.user_text.iter().flat_map(|text| text.files.clone()).collect();
        for param in &settings.filter.params {
            if let Value::Path(path) = settings.get(param) {
                files.push(path.clone());
            }
        }
        for (_, source) in settings.other_inputs() {
            if let InputSource::File(path) = source {
                files.push(path);
            }
        }
        files
    }
}

impl Setup {
    /// A folder stands for the files in it.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.stages.iter().flat_map(Stage::input_files).collect();
        match &self.input.origin {
            Origin::Path(path) => {
                files.push(path.clone());
                if let Some(Ok(located)) = Located::find(path) {
                    files.push(located.capture.folder.clone());
                }
            }
            // The shell may have connected a file.
            Origin::Stdin => files.push("/dev/stdin".into()),
            Origin::Scene(..) | Origin::Camera(_) | Origin::Stream(_) | Origin::Program(_) => {}
        }
        files
    }
}
