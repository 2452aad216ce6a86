//! What the panels ask the viewer to do.

use std::path::PathBuf;

use crate::chain::StageId;
use crate::inspect::control_sweep::SweepRequest;

/// Something to be done once.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Seek(u64),
    Step(i64),
    /// Lift the fault that has stopped a stage.
    RunAgain(StageId),
    TimeVariants(StageId),
    Tune(Option<StageId>),
    /// Start or stop the comparison's sweep of controls, or the measuring of its costs.
    Sweep(Option<(u64, SweepRequest)>),
    Costs(Option<u64>),
    Profile(Option<StageId>),
    ProfileVariants(Option<StageId>),
    /// Report how a stage differs from its previous save.
    Review(StageId),
    /// Start the replay that the state has a request for, or stop.
    Replay,
    /// The same for a diff.
    Diff,
    /// Compile the editor's unsaved text.
    Check,
    /// Make the thumbnail of the save with this number.
    Preview(u64, StageId),
    SaveDocument,
    /// Open a file in an external editor.
    OpenOutside(PathBuf),
    /// Open a file dialog.
    Ask(Purpose),
    Use(Purpose, PathBuf),
    StopRecording,
    ListCameras,
    Device(usize),
    Quit,
}

/// What a chosen file is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// The file's name decides.
    Anything,
    Folder,
    Kernel,
    /// The value of a stage's key.
    Value(StageId, String),
    /// A picture to compare with.
    Reference,
    /// The other run of a diff.
    DiffKernel,
    DiffCapture,
    /// A kernel to compare with.
    OtherKernel,
    LoadPreset,
    SavePreset,
    SavePicture,
    /// For the edit of a running program's kernel.
    SavePatch,
    Record,
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Anything => "Open a video, picture, kernel or preset",
            Self::Folder => "Open a capture, or a folder of pictures",
            Self::Kernel => "Add a kernel",
            Self::Value(..) => "Choose a file",
            Self::Reference => "Compare with a picture, array or video",
            Self::DiffKernel => "Find where this kernel parts from another",
            Self::DiffCapture => "Find where this capture parts from another",
            Self::OtherKernel => "Compare with a kernel",
            Self::LoadPreset => "Load a preset",
            Self::SavePreset => "Save the preset",
            Self::SavePicture => "Save the picture",
            Self::SavePatch => "Save the edit as a patch",
            Self::Record => "Record to",
        }
    }

    /// The extensions that the dialog offers. Empty for any.
    pub fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Anything | Self::Folder | Self::DiffCapture | Self::Value(..) | Self::Reference => &[],
            Self::Kernel | Self::DiffKernel | Self::OtherKernel => &["cl", "toml"],
            Self::LoadPreset | Self::SavePreset => &["toml"],
            Self::SavePicture => &["png", "jpg", "npy"],
            Self::SavePatch => &["patch", "diff"],
            Self::Record => &["mp4", "mkv", "webm", "y4m"],
        }
    }

    pub fn takes_folder(&self) -> bool {
        matches!(self, Self::Folder | Self::DiffCapture)
    }

    /// The name to suggest, if a file is to be written.
    pub fn suggested_name(&self) -> Option<&'static str> {
        match self {
            Self::SavePreset => Some("preset.toml"),
            Self::SavePicture => Some("picture.png"),
            Self::SavePatch => Some("kernel.patch"),
            Self::Record => Some("recording.mp4"),
            _ => None,
        }
    }
}
