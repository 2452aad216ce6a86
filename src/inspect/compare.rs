//! A stage's output against something else.

use std::path::PathBuf;

use crate::chain::{AsyncBuilder, FileInput, LiveBuild};
use crate::compute::{Defines, Frame, Queue};
use crate::error::{Error, Result};
use crate::filters::{Settings, Visibility};
use crate::kernel::LaunchKey;
use crate::kernel::launch::PassKey;
use crate::media::Image;
use crate::params::Value;
use crate::stage::{Focus, StageInputs};

const ITEMS: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    /// In the units of the first frame.
    pub largest: f64,
    pub at: [i32; 2],
    /// How many pixels differ at all.
    pub pixels: usize,
}

impl Difference {
    pub fn between(queue: &Queue, ours: &Frame, theirs: &Frame) -> Result<Self> {
        if ours.layout.size != theirs.layout.size {
            return Err(Error::system(format!("the two pictures are {} and {}", ours.layout.size, theirs.layout.size)));
        }
        let kernel = queue.program("difference.cl", &Defines::pixels(ours.layout, theirs.layout))?.kernel("differ")?;
        let findings = queue.buffer(ITEMS * size_of::<[i32; 4]>())?;
        queue.run(&kernel, [ITEMS, 1], &[ours, theirs, &(ours.layout.size.area() as i32), &findings])?;
        let findings: Vec<[i32; 4]> = queue.read(&findings, 0..ITEMS)?;
        // The bits of floats that are not negative sort as integers do.
        let [bits, index, ..] =
            findings.iter().copied().max_by_key(|&[bits, index, ..]| (bits, -index)).unwrap_or_default();
        let largest = f32::from_bits(bits as u32).into();
        let width = ours.size()[0];
        Ok(Self {
            largest,
            at: [index % width, index / width],
            pixels: findings.iter().map(|finding| finding[2] as usize).sum(),
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum Against {
    Input,
    Reference,
    /// The same input through another variant, or through the kernel as it was.
    Other(Settings),
    /// Another of the stage's own views, or another layer of the same.
    View(Focus),
    /// A picture, an array, or a video in step by time.
    File(PathBuf),
    /// What the program got from the captured launch that the stage is.
    Captured,
}

/// Its resources start as the program's kernel left them, and nothing runs. So they are shown just as the stage's are.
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

/// Makes the picture that a stage is compared with.
pub struct Baseline {
    build: LiveBuild,
    file: Option<FileInput>,
    /// A captured launch, and the settings that give its captured results.
    captured: Option<[Settings; 2]>,
}

pub struct BaselineFrame {
    pub frame: Frame,
    /// Its time on the device, if kernels made it.
    pub seconds: Option<f64>,
}

impl Baseline {
    pub fn new(builder: &AsyncBuilder) -> Self {
        Self { build: LiveBuild::detached(builder), file: None, captured: None }
    }

    /// `settings`, `inputs` and `focus` are the stage's. Absent while the other filter is being built.
    pub fn make(
        &mut self,
        queue: &Queue,
        against: &Against,
        settings: &Settings,
        inputs: &StageInputs,
        focus: &Focus,
    ) -> Result<Option<BaselineFrame>> {
        Ok(Some(match against {
            Against::Input => BaselineFrame { frame: inputs.frame.clone(), seconds: None },
            Against::Reference => {
                let expected = settings.reference(&inputs.download(queue)?)?;
                let image = Image::from_fn(expected.layout, |x, y, lane| expected.get(x, y, lane));
                BaselineFrame { frame: queue.upload_image(&image)?, seconds: None }
            }
            Against::File(path) => {
                self.file.take_if(|file| file.path != *path);
                let frame =
                    self.file.get_or_insert_with(|| FileInput::open(path)).frame_at(queue, inputs.uniforms.time)?;
                BaselineFrame { frame, seconds: None }
            }
            Against::Captured => {
                let known = self.captured.take().filter(|[of, _]| of == settings);
                let pair =
                    known.map_or_else(|| captured_results(settings).map(|results| [settings.clone(), results]), Ok)?;
                let results = self.captured.insert(pair)[1].clone();
                let made = self.run(queue, &results, inputs, &Focus { layer: 0, ..focus.clone() })?;
                return Ok(made.map(|made| BaselineFrame { seconds: None, ..made }));
            }
            Against::Other(other) => return self.run(queue, other, inputs, focus),
            Against::View(focus) => return self.run(queue, settings, inputs, focus),
        }))
    }

    fn run(
        &mut self,
        queue: &Queue,
        settings: &Settings,
        inputs: &StageInputs,
        focus: &Focus,
    ) -> Result<Option<BaselineFrame>> {
        let Some(compiled) = self.build.get(queue, settings, inputs)? else { return Ok(None) };
        let focus = Focus { wants_diagram: false, ..focus.clone() };
        let visibility = if focus.view.is_some() { Visibility::Focused(&focus) } else { Visibility::Output };
        let (output, log) = queue.logged(|| compiled.run(queue, inputs, visibility));
        let frame = output.map(|output| output.view.unwrap_or(output.frame))?;
        queue.finish()?;
        let seconds = log.timed()?.iter().map(|launch| launch.seconds).sum();
        Ok(Some(BaselineFrame { frame, seconds: focus.view.is_none().then_some(seconds) }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Layout, Sample, Size};

    #[test]
    fn the_largest_error_is_found_where_it_is() {
        let queue = crate::testing::queue();
        let frame = |channels, sample: Sample, level: f64, odd: f64| {
            let value = |x, y, _| if (x, y) == (200, 90) { odd } else { level };
            queue.upload_image(&Image::from_fn(Layout::new(Size::new(301, 97), channels, sample), value)).unwrap()
        };
        let differ = |ours: Frame, theirs: Frame| Difference::between(&queue, &ours, &theirs).unwrap();
        let one_pixel = |largest| Difference { largest, at: [200, 90], pixels: 1 };
        assert_eq!(
            differ(frame(Channels::Rgb, Sample::U8, 9.0, 30.0), frame(Channels::Gray, Sample::U8, 9.0, 9.0)),
            one_pixel(21.0)
        );
        assert_eq!(
            differ(frame(Channels::Gray, Sample::U32, 4e9, 4e9 + 1.0), frame(Channels::Gray, Sample::U32, 4e9, 4e9)),
            one_pixel(1.0)
        );
        assert_eq!(
            differ(frame(Channels::Rgba, Sample::F32, 0.5, f64::NAN), frame(Channels::Rgba, Sample::F32, 0.5, 0.5)),
            one_pixel(f64::INFINITY)
        );
        assert_eq!(
            differ(frame(Channels::Gray, Sample::F32, 1.0, 0.0), frame(Channels::Rgb, Sample::U8, 255.0, 0.0)).pixels,
            0
        );
    }
}
