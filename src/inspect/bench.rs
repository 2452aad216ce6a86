//! The cases of `clscope bench`. Each is checked against its reference before it is timed.

use std::time::Duration;

use crate::catalogue;
use crate::chain::Origin;
use crate::compute::{Frame, Queue, TimedCommand};
use crate::error::Result;
use crate::filters::verify::agree;
use crate::filters::{Expected, Settings, Visibility, luma};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::scenes;
use crate::stage::{Object, StageInputs};

pub const BUDGET: Duration = Duration::from_millis(250);
/// The side of each corner that is checked, where the reference would take minutes for the whole frame.
const CORNER: usize = 300;

pub struct BenchCase {
    pub name: String,
    /// The filter, as it is typed after `-f`.
    filter: String,
    format: (Channels, Sample),
    /// How far a pixel's window reaches, if only the corners are checked.
    reach: Option<usize>,
}

pub fn cases() -> Vec<BenchCase> {
    let rgba8 = (Channels::Rgba, Sample::U8);
    let gray8 = (Channels::Gray, Sample::U8);
    let gray32f = (Channels::Gray, Sample::F32);
    let case = |name: String, filter: String, format @ (channels, sample), reach| {
        let format_name = Layout::new(Size::new(1, 1), channels, sample).format_name();
        BenchCase { name: format!("{name} {format_name}"), filter, format, reach }
    };
    let windowed = |name: &str, options: &str, size: usize| {
        case(format!("{name} {size}"), format!("{name}:{options}size={size}"), rgba8, Some(size / 2))
    };
    let mut cases = Vec::from([3, 5, 7, 9, 15].map(|size| windowed("median", "", size)));
    cases.extend([3, 7, 15, 31].map(|size| windowed("convolve", "mask=random,", size)));
    cases.extend([3, 7, 15, 31].map(|size| windowed("separable", "taps=random,", size)));
    cases.extend([15, 500].map(|radius| {
        case(format!("box {}", 2 * radius + 1), format!("box:radius={radius}"), rgba8, (radius < 100).then_some(radius))
    }));
    cases.push(case("sat".to_owned(), "sat".to_owned(), gray8, None));
    cases.extend(
        [2.5, 10.0, 50.0]
            .map(|sigma| case(format!("gaussian {sigma}"), format!("gaussian:sigma={sigma}"), gray32f, None)),
    );
    cases.extend([3, 5].map(|order| case(format!("bspline {order}"), format!("bspline:order={order}"), gray32f, None)));
    let others = [("recursive", gray32f), ("zoom", rgba8), ("threshold", gray8), ("unsharp", rgba8), ("smooth", rgba8)];
    cases.extend(
        others.map(|(name, format)| case(name.to_owned(), name.to_owned(), format, (name != "zoom").then_some(100))),
    );
    cases.extend(["gray", "invert", "sobel"].map(|name| case(name.to_owned(), name.to_owned(), rgba8, Some(1))));
    let whole = |name: &str, filter: &str| BenchCase {
        name: name.to_owned(),
        filter: filter.to_owned(),
        format: gray8,
        reach: None,
    };
    cases.push(whole("cascade", "cascade"));
    cases.extend(
        ["pixel", "pattern"]
            .map(|kind| whole(&format!("ferns {kind}"), &format!("ferns:box=177:66:95:95,features={kind}"))),
    );
    cases.extend([20_000, 1_000_000].map(|count| whole(&format!("balls {count}"), &format!("balls:count={count}"))));
    cases
}

pub struct Measured {
    pub seconds: f64,
    /// The number of objects found, or `None` unless the filter is a detector.
    pub detections: Option<usize>,
}

/// A case's input, on the host and on the device.
pub struct Fixture {
    image: Image,
    pub frame: Frame,
    /// The reference's result for the whole frame, which most variants share.
    expected: Option<Expected>,
}

impl BenchCase {
    pub fn settings(&self) -> Result<Settings> {
        match Origin::parse(self.filter.as_ref(), "".as_ref())? {
            Origin::Scene(settings, _) => Ok(settings),
            _ => catalogue::parse(&self.filter),
        }
    }

    /// The ferns' box is on the portrait's face, which the frame must hold.
    pub fn fits(&self, size: Size) -> bool {
        !self.filter.starts_with("ferns") || size.width.min(size.height) >= 272
    }

    /// Noise; or for a detector, the grey portrait tiled from the top left.
    pub fn fixture(&self, queue: &Queue, size: Size) -> Result<Fixture> {
        let (channels, sample) = self.format;
        let layout = Layout::new(size, channels, sample);
        let portrait = scenes::astronaut();
        let image = if self.settings()?.filter.properties.detects {
            Image::from_fn(layout, |x, y, _| {
                luma(portrait, x % portrait.layout.size.width, y % portrait.layout.size.height)
            })
        } else {
            Image::noise(layout, 1)
        };
        Ok(Fixture { frame: queue.upload_image(&image)?, image, expected: None })
    }

    pub fn measure(&self, queue: &Queue, fixture: &mut Fixture, settings: &Settings) -> Result<Measured> {
        let mut compiled = settings.detached().compile(queue, fixture.frame.layout)?;
        let inputs = StageInputs::still(fixture.frame.clone());
        let first = compiled.run(queue, &inputs, Visibility::Output)?;
        self.check(fixture, settings, None, &queue.download(&first.frame)?, &first.findings.objects)?;
        // A filter with a state is checked and timed on its second frame. For a simulation, the time is one step's.
        let inputs = inputs.with_kept(first.kept);
        if let Some(state) = inputs.previous().filter(|_| self.reach.is_none()) {
            let result = queue.download(&compiled.run(queue, &inputs, Visibility::Output)?.frame)?;
            self.check(fixture, settings, Some(&queue.download(state)?), &result, &[])?;
        }
        drop(first.frame);
        let seconds = compiled.seconds_per_frame(queue, &inputs, BUDGET)?;
        queue.trim_pool();
        Ok(Measured { seconds, detections: first.findings.searched.then_some(first.findings.objects.len()) })
    }

    /// The launches of one call, once the device is warm.
    pub fn launches(&self, queue: &Queue, fixture: &Fixture, settings: &Settings) -> Result<Vec<TimedCommand>> {
        let queue = Queue::new(&queue.context)?;
        let mut compiled = settings.detached().compile(&queue, fixture.frame.layout)?;
        let inputs = StageInputs::still(fixture.frame.clone());
        let state = compiled.run(&queue, &inputs, Visibility::Output)?.kept;
        let inputs = inputs.with_kept(state);
        let mut call = || compiled.run(&queue, &inputs, Visibility::Output).map(drop);
        let (called, log) = (0..3).try_for_each(|_| call()).map(|()| queue.logged(call))?;
        called.and(queue.finish()).and_then(|()| log.timed())
    }

    fn check(
        &self,
        fixture: &mut Fixture,
        settings: &Settings,
        previous: Option<&Image>,
        result: &Image,
        objects: &[Object],
    ) -> Result<()> {
        let reference = |input: &Image| {
            settings.reference(&StageInputs::still(input.clone()).with_kept(
                previous.map(|state| (crate::stage::PREVIOUS.to_owned(), state.clone())).into_iter().collect(),
            ))
        };
        let size = fixture.image.layout.size;
        let Some(reach) = self.reach.filter(|reach| size.width.min(size.height) > CORNER + reach) else {
            // A variant that approximates differently has a separate reference.
            if fixture.expected.as_ref().is_some_and(|expected| agree(expected, result, objects).is_ok()) {
                return Ok(());
            }
            return agree(fixture.expected.insert(reference(&fixture.image)?), result, objects).map(drop);
        };
        let crop = |image: &Image, side: usize, far: bool| {
            let (left, top) = if far { (size.width - side, size.height - side) } else { (0, 0) };
            Image::from_fn(Layout { size: Size::new(side, side), ..image.layout }, |x, y, lane| {
                image.get(left + x, top + y, lane)
            })
        };
        [false, true].into_iter().try_for_each(|far| {
            let wide = reference(&crop(&fixture.image, CORNER + reach, far))?;
            let kept = crop(result, CORNER, far);
            let cut = if far { reach } else { 0 };
            let expected = Expected {
                tolerance: wide.tolerance,
                ..Expected::identical(kept.layout, |x, y, lane| wide.get(x + cut, y + cut, lane))
            };
            agree(&expected, &kept, objects).map(drop)
        })
    }
}
