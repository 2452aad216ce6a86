//! What `auto` remembers of timing a filter's variants on a device.

use super::{Proof, Settings};
use crate::compute::{ProgramLoader, disk_cache};
use crate::media::{Image, Layout, Size};
use crate::stage::StageInputs;

/// The environment variable that, set to `rules`, makes `auto` time nothing and use no earlier timing.
const VARIABLE: &str = "CLSCOPE_AUTO";
/// The frame size on which two variants' references are compared.
const SIZE: Size = Size::new(37, 23);

#[derive(Clone, Debug, PartialEq)]
pub struct AutoChoice {
    /// The variant that the rules choose.
    pub usual: String,
    /// The fastest variant, once they have been timed.
    pub fastest: Option<String>,
    key: String,
}

impl AutoChoice {
    /// Looks up an earlier timing. `loader` has just built the `usual` variant, and its programs identify the driver
    /// and the settings that matter.
    pub(super) fn recall(settings: &Settings, loader: &ProgramLoader, layout: Layout, usual: &str) -> Option<Self> {
        let is_allowed = std::env::var_os(VARIABLE).is_none_or(|value| value != "rules");
        // llvmpipe cuts long loops short, so what is right on a small frame there can be wrong on a large one.
        if !is_allowed || matches!(settings.filter.properties.proof, Proof::None) || loader.queue.device().is_llvmpipe()
        {
            return None;
        }
        // Frames within a factor of four in area share a choice.
        let case = format!("{} {usual} {} {:?}", settings.filter.name, layout.size.area().ilog(4), loader.loaded());
        let key = disk_cache::key(&["fastest", env!("CARGO_PKG_VERSION"), &case]);
        Some(Self { usual: usual.to_owned(), fastest: disk_cache::load_text(disk_cache::Shelf::Programs, &key), key })
    }

    pub fn remember(&self, fastest: &str) {
        disk_cache::store_text(disk_cache::Shelf::Programs, &self.key, fastest);
    }

    /// The other variants that have the same reference as the usual one, and so give its picture.
    pub fn candidates(&self, settings: &Settings, layout: Layout) -> Vec<&'static str> {
        let properties = &settings.filter.properties;
        let inputs = StageInputs::still(Image::noise(Layout { size: SIZE, ..layout }, 1));
        let reference = |name: &str| Some(settings.with_variant(name).ok()?.detached().reference(&inputs).ok()?.values);
        let usual = reference(&self.usual);
        let names = settings.filter.distinct_variants().iter().map(|variant| variant.name);
        names
            .filter(|name| *name != self.usual && Some(*name) != properties.distinct_result)
            .filter(|name| usual.is_some() && reference(name) == usual)
            .collect()
    }
}
