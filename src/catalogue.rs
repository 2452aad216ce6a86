//! Every built-in filter, and the reading of what follows `-f`.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::detect::{cascade, ferns};
use crate::error::{Error, Result, unknown};
use crate::files::extension;
use crate::filters::{self, Filter, Settings};
use crate::lang::{Source, replacement};
use crate::pipeline::{KernelText, is_launch_file};

pub fn all() -> &'static [Arc<Filter>] {
    static ALL: LazyLock<Vec<Arc<Filter>>> = LazyLock::new(|| {
        filters::built_in().into_iter().chain([cascade::filter(), ferns::filter()]).map(Arc::new).collect()
    });
    &ALL
}

/// A built-in filter by name, or a kernel file. A relative path is taken from `folder`.
pub fn find(name: &str, folder: &Path) -> Result<Arc<Filter>> {
    let path = folder.join(name);
    match all().iter().find(|filter| filter.name == name) {
        Some(filter) => Ok(filter.clone()),
        None if is_kernel_name(&path) || path.is_file() => load(&path),
        None => Err(unknown("filter", name, all().iter().map(|filter| &filter.name))),
    }
}

fn is_kernel_name(path: &Path) -> bool {
    extension(path) == "cl" || is_launch_file(path)
}

/// A kernel file or a launch file.
pub fn load(path: &Path) -> Result<Arc<Filter>> {
    of_text(KernelText::load(path, Vec::new())?)
}

/// A user's kernel, or a built-in filter with the user's copy of one of its files.
pub fn of_text(text: KernelText) -> Result<Arc<Filter>> {
    let source = &text.source;
    let mut replaced = None;
    // A capture is not trusted to stand in for a built-in file.
    if let Some(replacement) = replacement(&source.text).filter(|_| !text.is_captured) {
        let filter = all().iter().find(|filter| filter.name == replacement.filter);
        match (filter, Source::built_in_text(replacement.file)) {
            (Some(filter), Some(_)) if !filter.is_kernel_file() => {
                // A copy that is refused is still a stage, so that its preset opens and its file is watched.
                let error = text.error.clone().or_else(|| filters::copy::check_text(source, &replacement).err());
                replaced = filter.with_replaced_file(replacement.file, KernelText { error, ..text.clone() });
            }
            (Some(_), Some(_)) => {}
            // The comment names nothing of clscope's, so it is not an annotation.
            (None, None) => {}
            _ => {
                let cause = format!("there is no built-in `{}` with a file `{}`", replacement.filter, replacement.file);
                return Err(Error::file(&source.files[0], format!("@replaces: {cause}")));
            }
        }
    }
    Ok(Arc::new(replaced.unwrap_or_else(|| Filter::of_user(text))))
}

/// Reads `name`, `name:key=value,...` or `file.cl:key=value,...`, and checks all that can be checked without a device.
pub fn parse(argument: &str) -> Result<Settings> {
    // A file's name may hold colons too, so the longest name that is a file wins.
    let ends = || argument.match_indices(':').map(|(at, _)| at).chain([argument.len()]);
    let built_in = ends()
        .next()
        .filter(|&end| all().iter().any(|filter| filter.name == argument[..end]) && !Path::new(argument).is_file());
    let file = || ends().rev().find(|&end| Path::new(&argument[..end]).is_file());
    let missing_file = || ends().find(|&end| is_kernel_name(Path::new(&argument[..end])));
    let end = built_in.or_else(file).or_else(missing_file).or(ends().next()).unwrap_or(0);
    let settings = find(&argument[..end], Path::new(""))?.settings().with(argument.get(end + 1..).unwrap_or(""))?;
    settings.check().map(|()| settings)
}

#[cfg(test)]
mod tests {
    use crate::chain::Origin;
    use crate::media::camera::Mode;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const SAMPLES: [&str; 6] = [
        "convolve:mask=[1 -2e1][0,5 1/4],border=zero",
        "recursive:poles=0.5:-0.25,direction=causal",
        "ferns:box=1:2:30:40,learn=no",
        "pattern:noise,seed=3,size=64x48",
        "camera:12",
        "1280x720@29.97:mjpeg",
    ];

    proptest! {
        #![proptest_config(seeded(3000))]
        #[test]
        fn whatever_is_typed_and_accepted_can_be_typed_again(bytes in prop::sample::select(&SAMPLES[..]).prop_flat_map(|text| damaged(text.as_bytes()))) {
            let text = String::from_utf8_lossy(&bytes);
            if let Ok(argument) = super::parse(&text).map(|settings| settings.to_argument()) {
                assert_eq!(super::parse(&argument).map(|settings| settings.to_argument()), Ok(argument));
            }
            let origin = |text: &str| Origin::parse(text.as_ref(), "".as_ref()).map(|origin| origin.to_argument(|path| path.display().to_string()));
            if let Ok(argument) = origin(&text) {
                assert_eq!(origin(&argument), Ok(argument));
            }
            if let Ok(mode) = text.parse::<Mode>() {
                assert!(mode.size.area() > 0 && mode.fps > 0.0 && mode.fps.is_finite(), "{text}");
            }
        }
    }
}
