//! `export`: the chain's last stage as a program of its own.

use std::path::{Path, PathBuf};

use super::args::ChainArgs;
use super::batch::Batch;
use crate::chain::{Origin, Retained, Setup};
use crate::compute::{ProgramLoader, Queue, choose_device};
use crate::error::{Error, Result};
use crate::export::{self, Folder, Language, Subject};
use crate::params::Value;

pub fn run(args: &ChainArgs, device: Option<&str>, language: Language, output: &Path) -> Result<()> {
    let setup = args.setup_with_source()?;
    let stage = setup.stages.iter().rfind(|stage| !stage.bypassed);
    let stage = stage.ok_or_else(|| Error::usage("there is nothing to export: name a kernel with -f FILE.cl"))?;
    let name = &stage.settings.filter.name;
    if !stage.settings.filter.is_kernel_file() {
        return Err(Error::usage(format!(
            "`{name}` cannot be exported, since clscope's own code chooses its kernels and launches them. \
             A kernel file can be, and so can gray, invert and sobel"
        )));
    }
    let folder = Folder::check(output, &sources(args, &setup))?;

    // The frame is rendered first, so that export warns and fails as `render` does.
    let queue = Queue::on(choose_device(device)?)?;
    let first_frame = ChainArgs { frames: Some(1), ..args.clone() };
    let retained = Retained { inputs_of: vec![stage.id], ..Retained::default() };
    let mut inputs = None;
    Batch { retained, ..Batch::new(&first_frame, &setup, &queue) }.play(|_, _, outcome| {
        inputs = outcome.inputs_of(stage.id).cloned();
        Ok(())
    })?;
    let inputs = inputs.ok_or_else(|| Error::internal("the last stage got no frame"))?;

    let (file, executor) =
        ProgramLoader::blocking(&queue, |loader| stage.settings.build_pipeline(loader, &inputs.layouts()))?;
    let subject = Subject { name, file: &file, executor: &executor, queue: &queue, inputs: &inputs };
    folder.write(&export::files(subject, language)?)
}

/// The files that the chain reads.
fn sources(args: &ChainArgs, setup: &Setup) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = args.preset.iter().cloned().collect();
    if let Origin::Path(path) = &setup.input.origin {
        paths.push(path.clone());
    }
    for settings in setup.stages.iter().map(|stage| &stage.settings) {
        paths.extend(settings.filter.own_text.iter().flat_map(|text| text.files.clone()));
        for param in &settings.filter.params {
            if let Value::Path(path) = settings.get(param) {
                paths.push(path.clone());
            }
        }
    }
    paths
}
