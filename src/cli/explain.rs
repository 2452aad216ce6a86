//! `explain`: the whole launch file of the chain's last stage.

use std::path::Path;

use super::args::ChainArgs;
use super::batch::{Batch, warn};
use super::terminal::print;
use crate::compute::{ProgramLoader, Queue, choose_device};
use crate::error::{Error, Result};

/// A launch that cannot run is printed as far as it is known, since that is what the user needs to fix it.
pub fn run(args: &ChainArgs, device: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    let refusal = || Error::usage("there is nothing to explain: name a kernel with -f FILE.cl");
    setup
        .stages
        .iter()
        .rfind(|stage| !stage.bypassed)
        .and_then(|stage| stage.settings.filter.users_kernel())
        .ok_or_else(refusal)?;
    let queue = Queue::on(choose_device(device)?)?;
    let (stage, inputs) = Batch::new(args, &setup, &queue).last_stage_inputs()?;
    let settings = ProgramLoader::blocking(&queue, |loader| stage.settings.resolve(loader, inputs.frame.layout))?;
    let file = settings.filter.users_kernel().ok_or_else(refusal)?;
    print(file.explain(settings.values(), Path::new(""))?.trim_end())?;
    for warning in file.warnings(settings.values()) {
        warn(stage, &warning);
    }
    settings.compile(&queue, inputs.layouts()).map(drop)
}
