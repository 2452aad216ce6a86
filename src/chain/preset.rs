//! A setup as a TOML file. Paths in it are relative to the file, so it can move together with its kernels.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Input, Lens, Origin, Setup, Shown, Span, View};
use crate::catalogue;
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, OutputPath, read_text, relative};
use crate::media::{Matrix, Range};
use crate::params::Value;
use crate::stage::{Axis, Focus, Interpretation, MemoryFocus};

const VERSION: i64 = 1;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Preset {
    version: i64,
    source: Option<String>,
    camera_mode: Option<String>,
    matrix: Option<Matrix>,
    range: Option<Range>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mirror: bool,
    tone_map: Option<bool>,
    stage: Vec<StoredStage>,
    view: StoredView,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredStage {
    filter: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bypass: bool,
    #[serde(default, skip_serializing_if = "toml::Table::is_empty")]
    values: toml::Table,
    /// How the window reads its resources, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    view_as: BTreeMap<String, Interpretation>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct StoredView {
    zoom: Option<f32>,
    centre: Option<[f32; 2]>,
    /// Counted from 1, with 0 for the source.
    stage: Option<usize>,
    picture: Option<String>,
    layer: Option<usize>,
    boxes: Option<bool>,
    channel: Option<usize>,
    /// The values shown as black and white, as shares of white.
    span: Option<[f64; 2]>,
    fitted: Option<bool>,
    false_colour: Option<bool>,
    labels: Option<bool>,
    axis: Option<Axis>,
    position: Option<[usize; 3]>,
    /// A resource's name and layer.
    beside: Option<(String, usize)>,
}

fn stored_key(key: &str, folder: &Path) -> String {
    key.strip_prefix("-I").map_or(key.to_owned(), |include| format!("-I{}", relative(include.as_ref(), folder)))
}

fn store(value: &Value, folder: &Path) -> toml::Value {
    let number = |&number: &f64| {
        if number.fract() == 0.0 && number.abs() < 1e15 { toml::Value::Integer(number as i64) } else { number.into() }
    };
    let list = |numbers: &[f64]| toml::Value::Array(numbers.iter().map(number).collect());
    match value {
        Value::Number(value) => number(value),
        Value::Switch(on) => (*on).into(),
        Value::Learnt(state) => state.to_text().into(),
        Value::Name(name) => name.as_str().into(),
        Value::Path(path) => relative(path, folder).into(),
        Value::List(numbers) => list(numbers),
        Value::Table(table) => toml::Value::Array(table.values.chunks(table.columns).map(list).collect()),
    }
}

impl Setup {
    pub fn save(&self, path: &Path) -> Result<()> {
        OutputPath::file(path, &self.input_files())?.write(self.to_preset(path)?.as_bytes())
    }

    /// The text of a preset that is to be stored at `path`.
    pub fn to_preset(&self, path: &Path) -> Result<String> {
        let absolute = std::path::absolute(path).in_file(path)?;
        let folder = absolute
            .parent()
            .and_then(|folder| folder.canonicalize().ok())
            .ok_or_else(|| Error::file(path, "its folder does not exist"))?;
        if matches!(&self.input.origin, Origin::Path(source) if source.to_str().is_none()) {
            return Err(Error::file(
                path,
                "a preset is Unicode text, and the source's file name is not; rename the source",
            ));
        }
        let stage = |stage: &super::Stage| StoredStage {
            filter: stage
                .settings
                .filter
                .file()
                .map_or(stage.settings.filter.name.clone(), |file| relative(file, &folder)),
            bypass: stage.bypassed,
            values: stage
                .settings
                .given()
                .iter()
                .map(|(key, value)| (stored_key(key, &folder), store(value, &folder)))
                .collect(),
            view_as: self.view.interpretations.get(&Some(stage.id)).cloned().unwrap_or_default(),
        };
        let Input { origin, camera_mode, matrix, range, tone_map, mirror, .. } = self.input.clone();
        let view = &self.view;
        let shown = match view.shown {
            Shown::Output => None,
            Shown::Source => Some(0),
            Shown::Stage(id) => self.stages.iter().position(|stage| stage.id == id).map(|index| index + 1),
        };
        let preset = Preset {
            version: VERSION,
            source: Some(origin.to_argument(|file| relative(file, &folder))),
            camera_mode: camera_mode.map(|mode| mode.to_string()),
            matrix,
            range,
            mirror,
            tone_map: (!tone_map).then_some(false),
            stage: self.stages.iter().map(stage).collect(),
            view: StoredView {
                zoom: view.zoom,
                centre: view.zoom.map(|_| view.centre),
                stage: shown,
                picture: view.focus.view.clone(),
                layer: Some(view.focus.layer).filter(|layer| *layer > 0),
                boxes: Some(view.boxes),
                channel: view.lens.channel,
                span: if let Span::Fixed(span) = view.lens.span { Some(span) } else { None },
                fitted: (view.lens.span == Span::Fitted).then_some(true),
                false_colour: view.lens.false_colour.then_some(true),
                labels: view.lens.labels,
                axis: Some(view.focus.memory.axis).filter(|axis| *axis != Axis::default()),
                position: view.focus.memory.position,
                beside: view.focus.memory.beside.clone(),
            },
        };
        toml::to_string(&preset).in_file(path)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let text = read_text(path, 4 * MEGABYTE)?;
        let at_line = |error: toml::de::Error| {
            let line =
                error.span().map_or(0, |span| text[..text.floor_char_boundary(span.start)].matches('\n').count()) + 1;
            Error::file(path, format!("line {line}: {}", error.message().replace("field", "key")))
        };
        // The version comes first, since a newer file's keys would only confuse.
        match text.parse::<toml::Table>().map_err(at_line)?.get("version").and_then(toml::Value::as_integer) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => {
                return Err(Error::file(path, format!("its format version is {version}; it needs a newer clscope")));
            }
            _ => {
                return Err(Error::file(
                    path,
                    format!("not a clscope preset, which begins with `version = {VERSION}`"),
                ));
            }
        }
        Self::restore(toml::from_str(&text).map_err(at_line)?, path.parent().unwrap_or(Path::new(""))).in_file(path)
    }

    fn restore(preset: Preset, folder: &Path) -> Result<Self> {
        let Preset { source, camera_mode, matrix, range, mirror, tone_map, stage: stages, view, .. } = preset;
        let origin = source.map_or(Ok(Origin::demo()), |source| Origin::parse(source.as_ref(), folder))?;
        let mut setup = Self::new(origin);
        setup.input = Input {
            camera_mode: camera_mode.map(|mode| mode.parse()).transpose()?,
            matrix,
            range,
            mirror,
            tone_map: tone_map.unwrap_or(true),
            ..setup.input
        };
        let mut usual = View::default();
        for stage in stages {
            let mut settings = catalogue::find(&stage.filter, folder)?.settings();
            let texts: Vec<String> = stage
                .values
                .values()
                .map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
                .collect();
            settings
                .set_all(stage.values.keys().zip(&texts).map(|(key, text)| (key.as_str(), text.as_str())), folder)?;
            let added = setup.add(settings)?;
            added.bypassed = stage.bypass;
            usual.interpretations.extend((!stage.view_as.is_empty()).then_some((Some(added.id), stage.view_as)));
        }
        let memory = MemoryFocus {
            axis: view.axis.unwrap_or_default(),
            position: view.position,
            beside: view.beside,
            ..MemoryFocus::default()
        };
        setup.view = View {
            zoom: view.zoom.filter(|zoom| zoom.is_normal() && *zoom > 0.0),
            centre: view.centre.filter(|centre| centre.iter().all(|share| share.is_finite())).unwrap_or(usual.centre),
            shown: match view.stage {
                Some(0) => Shown::Source,
                number => number
                    .and_then(|number| setup.stages.get(number - 1))
                    .map_or(Shown::Output, |stage| Shown::Stage(stage.id)),
            },
            focus: Focus { view: view.picture, layer: view.layer.unwrap_or(0), memory, ..Focus::default() },
            boxes: view.boxes.unwrap_or(usual.boxes),
            lens: Lens {
                channel: view.channel.filter(|channel| *channel < 4),
                span: match view.span.filter(|[black, white]| (white - black).is_normal()) {
                    Some(span) => Span::Fixed(span),
                    None if view.fitted == Some(true) => Span::Fitted,
                    None => Span::Auto,
                },
                false_colour: view.false_colour.unwrap_or(false),
                labels: view.labels,
            },
            interpretations: usual.interpretations,
        };
        Ok(setup)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    const SAMPLE: &str = "version = 1\nsource = \"pattern:noise,seed=3,size=64x48\"\ncamera_mode = \"640x480@30:yuyv422\"\ntone_map = false\n\
        [[stage]]\nfilter = \"convolve\"\nvalues = { mask = [[1, 2], [3, 4.5]], border = \"zero\" }\n\
        [[stage]]\nfilter = \"ferns\"\nbypass = true\nvalues = { box = [1, 2, 30, 40], learn = false }\n\
        view_as.cost = { type = \"int\", member = \"x\", width = 9, depth = 4, depth_innermost = true }\n\
        [view]\nzoom = 2.5\ncentre = [0.25, 0.5]\nstage = 2\nchannel = 1\nspan = [0.0, 0.5]\n\
        labels = true\naxis = \"y\"\nposition = [1, 2, 3]\nbeside = [\"input\", 1]\n";

    fn read_back(bytes: &[u8]) -> Result<[Vec<u8>; 2]> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().canonicalize().unwrap().join("preset.toml");
        std::fs::write(&path, bytes).unwrap();
        let again = || Setup::load(&path)?.save(&path).map(|()| std::fs::read(&path).unwrap());
        Ok([again()?, again().unwrap()])
    }

    #[test]
    fn every_key_is_saved_again() {
        let [saved, _] = read_back(SAMPLE.as_bytes()).unwrap();
        let [mut saved, sample] =
            [&String::from_utf8(saved).unwrap(), SAMPLE].map(|text| text.parse::<toml::Table>().unwrap());
        saved["view"].as_table_mut().unwrap().remove("boxes");
        assert_eq!(saved, sample);
    }

    proptest::proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn whatever_opens_is_saved_and_opens_the_same(bytes in damaged(SAMPLE.as_bytes())) {
            if let Ok([first, second]) = read_back(&bytes) {
                assert_eq!(String::from_utf8(first), String::from_utf8(second));
            }
        }
    }
}
