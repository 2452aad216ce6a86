//! Makes the picture that a stage's output is compared with in the window.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use super::Difference;
use super::metrics::{MetricOptions, Metrics, measure};
use crate::chain::{Builder, FileInput, Invocation, LiveBuild};
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::filters::{Settings, Visibility};
use crate::media::Image;
use crate::params::{InputSource, Value};
use crate::pipeline::LaunchKey;
use crate::pipeline::launch_file::PassKey;
use crate::stage::{DataView, Focus, StageInputs};

#[derive(Clone, PartialEq)]
pub enum Against {
    Input,
    Reference,
    /// The same input through another variant, another kernel, or the kernel as it was.
    Other(Settings),
    /// Another of the stage's views, or another layer of the same view.
    View(Focus),
    /// A picture, an array, or a video in step by time.
    File(PathBuf),
    /// What the program got from the captured launch that the stage is.
    Captured,
}

/// Settings whose resources start as the program's kernel left them, and that run nothing. So they are shown just as
/// the stage's are.
fn captured_results(settings: &Settings) -> Result<Settings> {
    let located = settings.captured_launch().ok_or_else(|| Error::usage("This stage is not a captured launch."))?;
    if let Some(reason) = located.launch().shortfall() {
        return Err(Error::system(format!("There is nothing to compare with: {reason}.")));
    }
    let mut results = settings.clone();
    results.set_launch_key(&LaunchKey::Pass(None, PassKey::Repeat), Some("0"))?;
    for resource in &located.launch().resources {
        let digest = resource.after.as_ref().unwrap_or(&resource.before);
        results.set(&resource.name, Value::Path(located.capture.data_file(digest)?));
    }
    Ok(results)
}

/// What another kernel keeps from frame to frame.
#[derive(Default)]
struct OwnState {
    /// The kernel's name, and the number of the frame that it last ran.
    of: (String, u64),
    before: BTreeMap<String, Frame>,
    after: Option<BTreeMap<String, Frame>>,
}

impl OwnState {
    /// Running a frame again does not advance it.
    fn for_frame(&mut self, kernel: &str, index: u64) -> BTreeMap<String, Frame> {
        if self.of.0 != kernel {
            *self = Self::default();
        } else if let Some(after) = self.after.take_if(|_| self.of.1 != index) {
            self.before = after;
        }
        self.of = (kernel.to_owned(), index);
        self.before.clone()
    }
}

pub struct Baseline {
    build: LiveBuild,
    file: Option<FileInput>,
    /// The further inputs that only the other kernel reads.
    input_files: HashMap<PathBuf, FileInput>,
    kept: OwnState,
    /// A captured launch, and the settings that give its captured results.
    captured: Option<[Settings; 2]>,
}

pub struct BaselineFrame {
    pub frame: Frame,
    /// The baseline's time on the device, if kernels made it.
    pub seconds: Option<f64>,
    /// The exact values, if the frame only shows them.
    data: Option<Arc<DataView>>,
}

impl BaselineFrame {
    fn of_picture(frame: Frame) -> Self {
        Self { frame, seconds: None, data: None }
    }

    /// Compares the picture that is `shown`. The exact difference is that of its `data`, whose large integers and
    /// doubles a picture rounds.
    pub fn compare(
        &self,
        queue: &Queue,
        shown: &Frame,
        data: Option<&DataView>,
        options: &MetricOptions,
    ) -> Result<(Metrics, Difference)> {
        let (metrics, difference) = measure(queue, shown, &self.frame, options)?;
        match data.zip(self.data.as_deref()) {
            Some((found, expected))
                if shown.layout == self.frame.layout
                    && found.type_code == expected.type_code
                    && found.packed.len() == expected.packed.len() =>
            {
                let lanes = if found.is_picture() { found.columns.len() } else { 1 };
                Ok((metrics, Difference::of_memory(&found.packed, &expected.packed, found.scalar(), lanes, 0.0)))
            }
            _ => Ok((metrics, difference)),
        }
    }
}

impl Baseline {
    pub fn new(builder: &Builder) -> Self {
        Self {
            build: LiveBuild::detached(builder),
            file: None,
            input_files: HashMap::new(),
            kept: OwnState::default(),
            captured: None,
        }
    }

    /// Whether a worker is making the picture.
    pub fn is_waiting(&self) -> bool {
        self.build.is_waiting()
    }

    /// Whether its time is being measured.
    pub fn is_busy(&self) -> bool {
        self.build.is_busy()
    }

    /// `settings`, `inputs` and `focus` are the stage's, and `revision` is its outcome's. `None` while the other filter is being built.
    pub fn make(
        &mut self,
        queue: &Queue,
        against: &Against,
        settings: &Settings,
        inputs: &StageInputs,
        focus: &Focus,
        revision: u64,
    ) -> Result<Option<BaselineFrame>> {
        Ok(Some(match against {
            Against::Input => BaselineFrame::of_picture(inputs.frame.clone()),
            Against::Reference => {
                let expected = settings.reference(&inputs.download(queue)?)?;
                let image = Image::from_fn(expected.layout, |x, y, lane| expected.get(x, y, lane));
                BaselineFrame::of_picture(queue.upload_image(&image)?)
            }
            Against::File(path) => {
                self.file.take_if(|file| file.path != *path);
                let frame =
                    self.file.get_or_insert_with(|| FileInput::open(path)).frame_at(queue, inputs.uniforms.time)?;
                BaselineFrame::of_picture(frame)
            }
            Against::Captured => {
                if focus.view.is_none() && settings.captured_launch().is_some_and(|at| !at.launch().writes_picture()) {
                    return Err(Error::usage(
                        "This launch writes no picture. Show one of its resources to compare it.",
                    ));
                }
                let known = self.captured.take().filter(|[of, _]| of == settings);
                let pair =
                    known.map_or_else(|| captured_results(settings).map(|results| [settings.clone(), results]), Ok)?;
                let results = self.captured.insert(pair)[1].clone();
                let made = self.run(queue, &results, inputs, &Focus { layer: 0, ..focus.clone() }, revision)?;
                return Ok(made.map(|made| BaselineFrame { seconds: None, ..made }));
            }
            Against::Other(other) => {
                let inputs = self.inputs_for(queue, other, settings, inputs)?;
                return self.run(queue, other, &inputs, focus, revision);
            }
            Against::View(focus) => return self.run(queue, settings, inputs, focus, revision),
        }))
    }

    /// The `inputs` of the stage that has these `settings`, with the further ones that the `other` kernel names.
    pub fn inputs_for(
        &mut self,
        queue: &Queue,
        other: &Settings,
        settings: &Settings,
        inputs: &StageInputs,
    ) -> Result<StageInputs> {
        let (wanted, present) = (other.other_inputs(), settings.other_inputs());
        self.input_files.retain(|path, _| wanted.iter().any(|(_, source)| *source == InputSource::File(path.clone())));
        let frame = |(key, source): (String, InputSource)| {
            let shared = present.iter().find(|(_, known)| *known == source).and_then(|(key, _)| inputs.others.get(key));
            let frame = match (shared, source) {
                (Some(frame), _) => frame.clone(),
                (None, InputSource::File(path)) => {
                    let file = self.input_files.entry(path).or_insert_with_key(|path| FileInput::open(path));
                    file.frame_at(queue, inputs.uniforms.time)?
                }
                (None, InputSource::Stage(number)) => {
                    let cause = format!("`{key}=@{number}` is at hand only if the shown stage reads it too");
                    return Err(other.filter.name_in(Error::usage(cause)));
                }
            };
            Ok((key, frame))
        };
        let others = wanted.into_iter().map(frame).collect::<Result<_>>()?;
        // What the stage has kept may have names and formats that mean something else to another kernel.
        let is_same_kernel = other.filter.name == settings.filter.name;
        let kept = if is_same_kernel {
            inputs.kept.clone()
        } else {
            self.kept.for_frame(&other.filter.name, inputs.uniforms.index)
        };
        Ok(StageInputs { others, kept, ..inputs.clone() })
    }

    fn run(
        &mut self,
        queue: &Queue,
        settings: &Settings,
        inputs: &StageInputs,
        focus: &Focus,
        revision: u64,
    ) -> Result<Option<BaselineFrame>> {
        let focus = Focus { wants_diagram: false, ..focus.clone() };
        let visibility = if focus.view.is_some() { Visibility::Focused(&focus) } else { Visibility::Output };
        let ran = self.build.run_and_wait(queue, settings, Invocation { inputs, visibility, revision })?;
        if let Some((output, _)) = ran.as_ref().filter(|_| self.kept.of.0 == settings.filter.name) {
            self.kept.after = Some(output.kept.clone());
        }
        Ok(ran.map(|(output, seconds)| BaselineFrame {
            frame: output.view.unwrap_or(output.frame),
            seconds: seconds.filter(|_| focus.view.is_none()),
            data: output.insight.data,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Layout, Sample, Size};

    #[test]
    fn data_is_compared_by_its_values_and_not_by_its_picture() {
        let queue = crate::testing::queue();
        let picture = Image::from_fn(Layout::new(Size::new(2, 1), Channels::Gray, Sample::F32), |_, _, _| 2e9);
        let frame = queue.upload_image(&picture).unwrap();
        let data = |last: i32| DataView {
            columns: vec![String::new()],
            values: vec![2e9, last.into()],
            packed: bytemuck::pod_collect_to_vec(&[2_000_000_000, last]),
            type_code: "i4".to_owned(),
        };
        let baseline = BaselineFrame { frame: frame.clone(), seconds: None, data: Some(Arc::new(data(2_000_000_000))) };
        let (_, difference) =
            baseline.compare(&queue, &frame, Some(&data(2_000_000_001)), &Default::default()).unwrap();
        assert_eq!((difference.pixels, difference.largest, difference.worst.unwrap().pixel), (1, 1.0, 1));
    }
}
