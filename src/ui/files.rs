//! Files that the user chooses or drops, and what is done with each.

use std::path::Path;

use super::State;
use crate::chain::{Origin, Setup, StageId, catalogue};
use crate::error::Result;
use crate::files::{extension, short_name};
use crate::filters::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// Its name decides.
    Anything,
    Folder,
    Kernel,
    /// The value of a stage's key.
    Value(StageId, String),
    LoadPreset,
    SavePreset,
    SavePicture,
    Record,
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Anything => "Open a video, picture, kernel or preset",
            Self::Folder => "Open a folder of pictures",
            Self::Kernel => "Add a kernel",
            Self::Value(..) => "Choose a file",
            Self::LoadPreset => "Load a preset",
            Self::SavePreset => "Save the preset",
            Self::SavePicture => "Save the picture",
            Self::Record => "Record to",
        }
    }

    /// Empty for any.
    pub fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Anything | Self::Folder | Self::Value(..) => &[],
            Self::Kernel => &["cl"],
            Self::LoadPreset | Self::SavePreset => &["toml"],
            Self::SavePicture => &["png", "jpg", "npy"],
            Self::Record => &["mp4", "mkv", "webm", "y4m"],
        }
    }

    /// Present if a file is to be written.
    pub fn suggested_name(&self) -> Option<&'static str> {
        match self {
            Self::SavePreset => Some("preset.toml"),
            Self::SavePicture => Some("picture.png"),
            Self::Record => Some("recording.mp4"),
            _ => None,
        }
    }
}

impl State {
    pub fn use_file(&mut self, purpose: Purpose, path: &Path) -> Result<()> {
        match (purpose, extension(path).as_str()) {
            (Purpose::SavePreset, _) => {
                self.setup.save(path)?;
                self.notify(Ok(format!("Saved {}", short_name(path))));
            }
            (Purpose::Value(id, key), _) => self.set_file(id, &key, path)?,
            (Purpose::LoadPreset, _) | (Purpose::Anything, "toml") => self.adopt(Setup::load(path)?),
            (Purpose::Kernel, _) | (Purpose::Anything, "cl") => self.add(catalogue::load(path)?.settings()),
            (Purpose::Anything, "xml") => self.give_to_filter("cascade", "model", path)?,
            (Purpose::Anything, "txt" | "csv" | "tsv") => self.give_to_filter("convolve", "mask", path)?,
            _ => self.open(Origin::Path(path.to_owned())),
        }
        Ok(())
    }

    /// A camera never starts because of a file.
    pub fn adopt(&mut self, mut setup: Setup) {
        if matches!(setup.input.origin, Origin::Camera(_) | Origin::Stdin)
            && setup.input.origin != self.setup.input.origin
        {
            self.notify(Ok(format!(
                "These settings were made with {}, which has not been started.",
                setup.input.origin.label()
            )));
            setup.input = self.setup.input.clone();
        }
        self.shows_inspector |= setup.view.focus.view.is_some();
        self.setup = setup;
        self.source_error = None;
        self.offers_earlier = false;
        self.debugged = None;
        self.switch_off_suspects();
    }

    /// A file that cannot be used leaves the stage as it was.
    fn set_file(&mut self, id: StageId, key: &str, path: &Path) -> Result<()> {
        let Some(stage) = self.setup.stage_mut(id) else { return Ok(()) };
        let mut settings = stage.settings.clone();
        settings.set(key, Value::Path(path.to_owned()));
        settings.check().map(|()| stage.settings = settings)
    }

    /// Uses the chain's last stage of that filter, or a new one.
    fn give_to_filter(&mut self, name: &str, key: &str, path: &Path) -> Result<()> {
        if let Some(stage) = self.setup.stages.iter().rfind(|stage| stage.settings.filter.name == name) {
            return self.set_file(stage.id, key, path);
        }
        let mut settings = catalogue::parse(name)?;
        settings.set(key, Value::Path(path.to_owned()));
        settings.check().map(|()| self.add(settings))
    }
}
