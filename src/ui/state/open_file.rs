//! What is done with a file that the user chooses or drops.

use std::path::Path;

use super::{Other, Purpose, State};
use crate::capture::{Capture, Located};
use crate::catalogue;
use crate::chain::{Origin, Setup, Stage};
use crate::engine::DiffOther;
use crate::error::Result;
use crate::files::{extension, short_name};
use crate::filters::Settings;
use crate::params::Value;
use crate::pipeline::confinement::CAPTURE_INDEX;
use crate::pipeline::is_launch_file;

pub fn open_file(state: &mut State, purpose: Purpose, path: &Path) -> Result<()> {
    let kernel = path.to_owned();
    let load_kernel = move |()| Ok(catalogue::load(&kernel)?.settings());
    match (purpose, extension(path).as_str()) {
        (Purpose::SavePreset, _) => {
            state.setup.save(path)?;
            state.notify(Ok(format!("Saved {}", short_name(path))));
        }
        (Purpose::SavePatch, _) => state.save_patch(path)?,
        (Purpose::Value(id, key), _) => {
            state.setup.stage_mut(id).map_or(Ok(()), |stage| set_file(stage, &key, path))?
        }
        (Purpose::Reference, _) => state.inspection.compare.with = Some(Other::File(path.to_owned())),
        (purpose @ (Purpose::DiffKernel | Purpose::DiffCapture), _) => {
            let other = DiffOther::Named(path.to_string_lossy().into_owned());
            state.inspection.diff_keys = None;
            state.start_diff(short_name(path), other, purpose == Purpose::DiffKernel);
        }
        (Purpose::Anything | Purpose::Folder, _) if Capture::is_at(path) => state.open_capture(path)?,
        (Purpose::Anything, _) if let Some(folder) = path.parent().filter(|_| path.ends_with(CAPTURE_INDEX)) => {
            state.open_capture(folder)?
        }
        (Purpose::Anything, _) if let Some(located) = Located::find(path) => {
            let located = located?;
            state.adopt_when_read(move || Setup::of_launch(&located.capture, located.number))?
        }
        (Purpose::Anything, kind) if kind == "cl" || is_launch_file(path) => state.read(
            |_| (),
            load_kernel,
            |state, settings| {
                state.add(settings);
                Ok(())
            },
        )?,
        (Purpose::LoadPreset, _) | (Purpose::Anything, "toml") => {
            let path = path.to_owned();
            state.adopt_when_read(move || Setup::load(&path))?
        }
        (Purpose::Kernel, _) => state.read(|_| (), load_kernel, State::add_kernel)?,
        (Purpose::Anything, "xml") => give_to_filter(&mut state.setup, "cascade", "model", path)?,
        (Purpose::Anything, "txt" | "csv" | "tsv") => give_to_filter(&mut state.setup, "convolve", "mask", path)?,
        _ => state.open(Origin::Path(path.to_owned())),
    }
    Ok(())
}

fn with_file(mut settings: Settings, key: &str, path: &Path) -> Result<Settings> {
    settings.set(key, Value::Path(path.to_owned()));
    settings.check().map(|()| settings)
}

/// A file that cannot be used leaves the stage as it was.
fn set_file(stage: &mut Stage, key: &str, path: &Path) -> Result<()> {
    stage.settings = with_file(stage.settings.clone(), key, path)?;
    Ok(())
}

/// Uses the chain's last stage of that filter, or a new one.
fn give_to_filter(setup: &mut Setup, name: &str, key: &str, path: &Path) -> Result<()> {
    match setup.stages.iter_mut().rfind(|stage| stage.settings.filter.name == name) {
        Some(stage) => set_file(stage, key, path),
        None => setup.add(with_file(catalogue::parse(name)?, key, path)?).map(drop),
    }
}
