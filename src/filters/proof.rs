//! `auto` takes only a variant that has given the reference's result on this driver, since some miscompile in silence.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use super::filter::Variant;
use super::verify::against_reference;
use super::{AutoChoice, CompiledFilter, Proof, Settings, copy};
use crate::compute::{BuildError, BuildResult, ProgramLoader, Queue, disk_cache, loop_limit};
use crate::error::{Diagnostic, Error, Result};
use crate::media::{Image, Layout, Size};

/// The size of the frame for a proof, which no work-group divides and which is higher than the tallest tile.
const SIZE: Size = Size::new(97, 67);

/// What was wrong with each build, or an empty string if it passed. The key covers its programs and the driver.
static VERDICTS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

pub fn build_proven(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    build: impl Fn(&Settings) -> BuildResult<CompiledFilter>,
) -> BuildResult<CompiledFilter> {
    // Loops grow with the frame, so a proof on a small frame cannot rule this out.
    let limit = if settings.filter.is_kernel_file() { None } else { loop_limit(loader)? };
    let mut compiled = match settings.filter.copy() {
        Some(_) => copy::build_filter(settings, loader, layout, build)?,
        None => first_proven(settings, loader, layout, build)?,
    };
    compiled.warnings.extend(limit.map(|limit| {
        let message = format!(
            "this driver ends a work-item's loops after {limit} iterations in all, so the result may be wrong on large \
            frames; choose another device"
        );
        Diagnostic::launch_warning(message, [])
    }));
    Ok(compiled)
}

fn first_proven(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    build: impl Fn(&Settings) -> BuildResult<CompiledFilter>,
) -> BuildResult<CompiledFilter> {
    let filter = &settings.filter;
    let mut compiled = build(settings)?;
    let is_choice =
        filter.param("variant").is_some_and(|param| *settings.get(param) == param.default && settings.applies(param));
    let is_known = filter.distinct_variants().iter().any(|variant| variant.name == compiled.variant);
    let is_exempt = loader.queue.device().is_simulator() || filter.variants.len() == 1;
    if !is_choice || !is_known || is_exempt {
        return Ok(compiled);
    }
    let first = compiled.variant.clone();
    let Some(fault) = verdict(settings, loader, layout, &first)? else {
        let choice = AutoChoice::recall(settings, loader, layout, &first);
        let fastest = choice.as_ref().and_then(|choice| choice.fastest.as_deref()).filter(|name| *name != first);
        if let Some((name, other)) = fastest.and_then(|name| Some((name, settings.with_variant(name).ok()?))) {
            match build(&other) {
                Ok(faster) if verdict(settings, loader, layout, name)?.is_none() => compiled = faster,
                Err(BuildError::WouldBlock) => return Err(BuildError::WouldBlock),
                _ => {}
            }
        }
        compiled.choice = choice;
        return Ok(compiled);
    };
    // Variants are listed from the plainest to the fastest.
    let can_stand_in =
        |variant: &&Variant| variant.name != first && Some(variant.name) != filter.properties.distinct_result;
    for variant in filter.distinct_variants().iter().rev().filter(can_stand_in) {
        let Ok(other) = settings.with_variant(variant.name) else { continue };
        compiled = match build(&other) {
            Err(BuildError::Failed(_)) => continue,
            built => built?,
        };
        if verdict(settings, loader, layout, variant.name)?.is_none() {
            let message =
                format!("`{first}` is wrong on this driver ({fault}), so `{}` runs instead", compiled.variant);
            compiled.warnings.push(Diagnostic::launch_warning(message, []));
            return Ok(compiled);
        }
    }
    Err(Error::System(format!(
        "{}: no variant gives the right result on this driver (`{first}`: {fault}). Choose another device, or name a \
        variant to run it all the same",
        filter.name
    ))
    .into())
}

/// What is wrong with a variant that `loader` has just built, if anything.
fn verdict(settings: &Settings, loader: &ProgramLoader, layout: Layout, variant: &str) -> BuildResult<Option<String>> {
    let key = disk_cache::key(&[env!("CARGO_PKG_VERSION"), variant, &format!("{:?}", loader.loaded())]);
    let known = VERDICTS.lock().get(&key).cloned().or_else(|| disk_cache::load_text(disk_cache::Shelf::Programs, &key));
    let fault = match known {
        Some(fault) => fault,
        None if !loader.is_blocking() => return Err(BuildError::WouldBlock),
        None => {
            let fault = prove(settings, &Queue::new(&loader.queue.context)?, layout, variant)?;
            disk_cache::store_text(disk_cache::Shelf::Programs, &key, &fault);
            fault
        }
    };
    VERDICTS.lock().insert(key, fault.clone());
    Ok(Some(fault).filter(|fault| !fault.is_empty()))
}

/// Returns the difference from the reference, or an empty string if there is none.
fn prove(settings: &Settings, queue: &Queue, layout: Layout, variant: &str) -> Result<String> {
    let with_size = |size| Layout::new(size, layout.channels, layout.sample);
    let (options, input) = match settings.filter.properties.proof {
        Proof::None => return Ok(String::new()),
        Proof::OnNoise => ("", Image::noise(with_size(SIZE), 1)),
        Proof::OnPicture(picture, options) => {
            let picture = picture();
            let gain = layout.sample.white() / picture.layout.sample.white();
            (options, Image::from_fn(with_size(picture.layout.size), |x, y, lane| gain * picture.get(x, y, lane)))
        }
    };
    let compared = settings
        .clone()
        .with(options)
        .and_then(|changed| against_reference(queue, &changed.with_variant(variant)?, &input));
    match compared {
        // Values that do not suit the small frame say nothing about the driver.
        Ok(_) | Err(Error::Usage(_)) => Ok(String::new()),
        Err(Error::System(difference)) => Ok(difference),
        // This failure may be temporary, as when memory is short, so it is not remembered.
        Err(error) => Err(error),
    }
}
