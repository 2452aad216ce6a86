//! `export`: the chain's last stage as a program of its own.

use std::path::Path;

use super::args::ChainArgs;
use super::batch::Batch;
use super::terminal::say;
use crate::chain::Retained;
use crate::compute::{ProgramLoader, Queue, choose_device};
use crate::error::{Error, Result};
use crate::export::{self, ExportedStage, Folder, Language};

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
    let folder = Folder::check(output, &args.input_files(&setup))?;

    // The frame is rendered first, so that export warns and fails as `render` does.
    let queue = Queue::on(choose_device(device)?)?;
    let first_frame = ChainArgs { frames: Some(1), ..args.clone() };
    let retained = Retained { inputs_of: vec![stage.id], ..setup.retaining_result()? };
    let mut inputs = None;
    Batch { retained, ..Batch::new(&first_frame, &setup, &queue) }.play(|_, _, outcome| {
        inputs = outcome.inputs_of(stage.id).cloned();
        Ok(())
    })?;
    let inputs = inputs.ok_or_else(|| Error::internal("the last stage got no frame"))?;

    let settings = ProgramLoader::blocking(&queue, |loader| stage.settings.resolve(loader, inputs.frame.layout))?;
    let (file, executor) =
        ProgramLoader::blocking(&queue, |loader| settings.build_pipeline(loader, &inputs.layouts()))?;
    let subject = ExportedStage {
        name,
        file: &file,
        values: settings.values(),
        executor: &executor,
        queue: &queue,
        inputs: &inputs,
    };
    let export = export::files(subject, language)?;
    folder.write(&export)?;
    // Whoever passes the folder on must know whose pictures and numbers are in it.
    for (name, origin) in &export.data {
        say(format!(
            "clscope: copied {origin} to {} ({} bytes)",
            output.join(name).display(),
            export.files[name].len()
        ));
    }
    say(format!("clscope: the exported program writes {}", export.results.join(", ")));
    Ok(())
}
