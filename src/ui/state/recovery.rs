//! What the viewer before this one left behind.

use std::path::PathBuf;

use super::Analyses;
use crate::chain::Setup;
use crate::files::is_same_file;

#[derive(Default)]
pub struct Recovery {
    pub last_setup: Option<Setup>,
    /// That viewer crashed, so a banner offers its settings.
    pub offers_last_setup: bool,
    /// The kernels that were running when it crashed.
    pub suspects: Vec<PathBuf>,
}

impl Recovery {
    pub fn bypass_suspects(&self, setup: &mut Setup, analyses: &mut Analyses) {
        for stage in &mut setup.stages {
            let file = stage.settings.filter.file();
            if file.is_some_and(|file| self.suspects.iter().any(|suspect| is_same_file(suspect, file))) {
                stage.bypassed = true;
                analyses.entry(stage.id).is_suspect = true;
            }
        }
    }
}
