//! One launch together with its capture, found from the path of its launch file.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;
use toml_edit::{DocumentMut, value};

use super::{Appearance, Capture, CapturedLaunch, CapturedResource};
use crate::error::{Error, InFile, Result};
use crate::files::{short_name, write_whole};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::confinement::CAPTURE_INDEX;
use crate::pipeline::launch_file::{LaunchFile, Term};
use crate::pipeline::{Format, KernelText, is_launch_file};

#[derive(Clone, PartialEq)]
pub struct Located {
    pub capture: Arc<Capture>,
    pub number: usize,
}

impl Located {
    /// `None` unless it is the launch file of a captured launch.
    pub fn find(launch_file: &Path) -> Option<Result<Self>> {
        let folder = launch_file.parent().filter(|parent| parent.ends_with("launches"))?.parent()?;
        let folder = if folder == "" { Path::new(".") } else { folder };
        let name = short_name(launch_file);
        let number =
            name.split('-').next()?.parse().ok().filter(|_| is_launch_file(launch_file) && Capture::is_at(folder))?;
        let capture = match open_or_reuse(folder) {
            Ok(capture) => capture,
            Err(error) => return Some(Err(error)),
        };
        let is_listed =
            capture.find(number).is_some_and(|launch: &CapturedLaunch| launch_file.ends_with(launch.path()));
        is_listed.then_some(Ok(Self { capture, number }))
    }

    pub fn launch(&self) -> &CapturedLaunch {
        self.capture.find(self.number).expect("it was found when this was made")
    }

    /// The capture's launches before it, and those after it.
    pub fn neighbours(&self) -> (&[CapturedLaunch], &[CapturedLaunch]) {
        let (earlier, rest) = self.capture.launches.split_at(self.capture.position(self.number).unwrap_or(0));
        (earlier, &rest[1..])
    }

    /// The largest picture that it reads, or else its largest resource.
    pub fn main_input(&self, file: &LaunchFile) -> Option<&CapturedResource> {
        self.launch().resources.iter().rev().max_by_key(|resource| {
            let is_picture = Appearance::of(file.resource(&resource.name), resource.bytes).format.is_some();
            (is_picture, resource.is_read, !resource.is_written, resource.bytes)
        })
    }

    /// Writes into its launch file that a buffer is a picture of this format and width, or without a width plain data.
    pub fn correct(&self, resource: &CapturedResource, format: Format, width: Option<usize>) -> Result<()> {
        let path = self.capture.launch_file(self.launch());
        let text = KernelText::load(&path, Vec::new())?.launch.map(|launch| launch.text).unwrap_or_default();
        let mut document: DocumentMut = text.parse().in_file(&path)?;
        let table = document.get_mut("resources").and_then(|all| all.get_mut(&resource.name)?.as_table_like_mut());
        let table = table.ok_or_else(|| Error::file(&path, format!("it has no resource `{}`", resource.name)))?;
        for key in ["type", "count", "format", "size", "white", "alpha"] {
            table.remove(key);
        }
        let too_few = || Error::usage(format!("`{}` has too few bytes for one such row", resource.name));
        let Size { width: columns, height } =
            Appearance::corrected(format, width, resource.bytes).ok_or_else(too_few)?.size;
        if width.is_some() {
            table.insert("format", value(format.to_string()));
            table.insert("size", value(Term::List([columns, height].map(Term::count).into()).to_toml()));
        } else {
            table.insert("type", value(format.scalar().to_string()));
        }
        write_whole(&path, document.to_string().as_bytes())
    }

    /// The main input before the launch, which is the source of a chain that starts with the launch.
    pub fn input_picture(&self) -> Result<Image> {
        // A mistake in the launch file is the stage's to report.
        let file =
            KernelText::load(&self.capture.launch_file(self.launch()), Vec::new())?.launch_file().unwrap_or_default();
        let Some(input) = self.main_input(&file) else {
            return Ok(Image::from_fn(Layout::new(Size::new(1, 1), Channels::Gray, Sample::U8), |_, _, _| 0.0));
        };
        Ok(Appearance::of(file.resource(&input.name), input.bytes).image(self.capture.contents(input, &input.before)?))
    }
}

/// An index of many launches takes a while to read, so the last is kept until it changes.
pub fn open_or_reuse(folder: &Path) -> Result<Arc<Capture>> {
    type Version = (u64, Option<SystemTime>);
    static LAST: Mutex<Option<(Version, Arc<Capture>)>> = Mutex::new(None);
    folder.metadata().in_file(folder)?;
    let version =
        folder.join(CAPTURE_INDEX).metadata().map_or((0, None), |metadata| (metadata.len(), metadata.modified().ok()));
    let mut last = LAST.lock();
    match last.as_ref().filter(|(known, capture)| *known == version && capture.folder == folder) {
        Some((_, capture)) => Ok(capture.clone()),
        None => Ok(last.insert((version, Arc::new(Capture::open(folder)?))).1.clone()),
    }
}
