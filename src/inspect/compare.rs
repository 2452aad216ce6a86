//! A stage's output against something else.

use crate::chain::{Backstage, Chain, Look, Stage};
use crate::compute::{Defines, Frame, Queue};
use crate::error::{Error, Result};
use crate::filters::{Case, Moment, Settings};
use crate::media::Image;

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
        let [bits, place, ..] =
            findings.iter().copied().max_by_key(|&[bits, place, ..]| (bits, -place)).unwrap_or_default();
        let largest = f32::from_bits(bits as u32).into();
        let width = ours.size()[0];
        Ok(Self {
            largest,
            at: [place % width, place / width],
            pixels: findings.iter().map(|finding| finding[2] as usize).sum(),
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum Against {
    Input,
    Twin,
    /// The same input through another variant, or through the kernel as it was.
    Other(Settings),
}

/// Makes the picture that a stage is compared with.
pub struct Reference {
    chain: Chain,
    stage: Option<Stage>,
}

impl Reference {
    pub fn new(backstage: Backstage) -> Self {
        Self { chain: Chain::impatient(backstage), stage: None }
    }

    /// The picture and, if a kernel made it, the seconds that took.
    pub fn make(
        &mut self,
        queue: &Queue,
        against: &Against,
        settings: &Settings,
        input: &Frame,
        moment: Moment,
    ) -> Result<(Frame, Option<f64>)> {
        match against {
            Against::Input => Ok((input.clone(), None)),
            Against::Twin => {
                let exact = settings.filter.algorithm.twin(&Case {
                    settings,
                    input: &queue.download(input)?,
                    previous: None,
                    moment,
                })?;
                Ok((queue.upload_image(&Image::from_fn(exact.layout, |x, y, lane| exact.get(x, y, lane)))?, None))
            }
            Against::Other(settings) => {
                let stage = self.stage.get_or_insert_with(|| Stage::new(settings.clone()));
                stage.settings = settings.clone();
                let outcome =
                    self.chain.run(queue, std::slice::from_ref(stage), input, moment, &Look::default())?.whole()?;
                let seconds = outcome.stages[0].seconds();
                if outcome.is_building() { Err(Error::Building) } else { Ok((outcome.output, seconds)) }
            }
        }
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
