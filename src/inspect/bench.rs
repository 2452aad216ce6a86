//! The cases of `clscope bench`. Each is checked against its twin before it is timed.

use std::time::Duration;

use super::timing::seconds_for_pass;
use super::verify::{agree, build};
use crate::chain::{Origin, catalogue};
use crate::compute::{Frame, Launch, Queue};
use crate::error::Result;
use crate::filters::{Case, Exact, Moment, Object, Run, Settings, luma};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::scenes;

pub const BUDGET: Duration = Duration::from_millis(250);
/// The side of each corner that is checked, where the twin would take minutes for the whole frame.
const CORNER: usize = 300;

pub struct BenchCase {
    pub name: String,
    /// As it is typed after `-f`.
    filter: String,
    format: (Channels, Sample),
    /// How far a pixel's window reaches, if only the corners are checked.
    reach: Option<usize>,
}

pub fn cases() -> Vec<BenchCase> {
    let rgba8 = (Channels::Rgba, Sample::U8);
    let gray8 = (Channels::Gray, Sample::U8);
    let gray32f = (Channels::Gray, Sample::F32);
    let case = |name: String, filter: String, format: (Channels, Sample), reach| {
        let format_name = Layout::new(Size::new(1, 1), format.0, format.1).format_name();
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
    /// Absent unless the filter is a detector.
    pub detections: Option<usize>,
}

/// A case's input, on the host and on the device.
pub struct Stand {
    image: Image,
    pub frame: Frame,
    /// The twin's result for the whole frame, which most variants share.
    exact: Option<Exact>,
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
    pub fn stand(&self, queue: &Queue, size: Size) -> Result<Stand> {
        let layout = Layout::new(size, self.format.0, self.format.1);
        let portrait = scenes::astronaut();
        let image = match self.settings()?.filter.algorithm.detects() {
            true => Image::from_fn(layout, |x, y, _| {
                luma(portrait, x % portrait.layout.size.width, y % portrait.layout.size.height)
            }),
            false => Image::noise(layout, 1),
        };
        Ok(Stand { frame: queue.upload_image(&image)?, image, exact: None })
    }

    pub fn measure(&self, queue: &Queue, stand: &mut Stand, settings: &Settings) -> Result<Measured> {
        let mut pass = build(queue, settings, stand.frame.layout)?;
        let mut run = Run::new(queue);
        let result = queue.download(&(pass.apply)(&mut run, &stand.frame)?)?;
        self.check(stand, settings, None, &result, &run.findings.objects)?;
        // What remembers is checked and timed on its second frame. For a simulation, the time is that of one step.
        let previous = run.remembered.as_ref();
        if let Some(state) = previous.filter(|_| self.reach.is_none()) {
            let result = queue.download(&(pass.apply)(&mut Run { previous, ..Run::new(queue) }, &stand.frame)?)?;
            self.check(stand, settings, Some(&queue.download(state)?), &result, &[])?;
        }
        let seconds =
            seconds_for_pass(BUDGET, &mut pass, &stand.frame, || Run { previous, is_unseen: true, ..Run::new(queue) })?;
        queue.tidy();
        Ok(Measured { seconds, detections: run.findings.searched.then_some(run.findings.objects.len()) })
    }

    /// Those of one call, once the device is warm.
    pub fn launches(&self, queue: &Queue, stand: &Stand, settings: &Settings) -> Result<Vec<Launch>> {
        let queue = Queue::new(&queue.context)?;
        let mut pass = build(&queue, settings, stand.frame.layout)?;
        let mut first = Run::new(&queue);
        (pass.apply)(&mut first, &stand.frame)?;
        let mut call = || {
            (pass.apply)(&mut Run { previous: first.remembered.as_ref(), ..Run::new(&queue) }, &stand.frame).map(drop)
        };
        let (called, log) = (0..3).try_for_each(|_| call()).map(|()| queue.logged(call))?;
        called.and(queue.finish()).and_then(|()| log.timed())
    }

    fn check(
        &self,
        stand: &mut Stand,
        settings: &Settings,
        previous: Option<&Image>,
        result: &Image,
        objects: &[Object],
    ) -> Result<()> {
        let twin = |input: &Image| {
            settings.filter.algorithm.twin(&Case { settings, input, previous, moment: Moment::default() })
        };
        let size = stand.image.layout.size;
        let Some(reach) = self.reach.filter(|reach| size.width.min(size.height) > CORNER + reach) else {
            // A variant that approximates differently has a twin of its own.
            if stand.exact.as_ref().is_some_and(|exact| agree(exact, result, objects).is_ok()) {
                return Ok(());
            }
            return agree(stand.exact.insert(twin(&stand.image)?), result, objects).map(drop);
        };
        let crop = |image: &Image, side: usize, far: bool| {
            let (left, top) = if far { (size.width - side, size.height - side) } else { (0, 0) };
            Image::from_fn(Layout { size: Size::new(side, side), ..image.layout }, |x, y, lane| {
                image.get(left + x, top + y, lane)
            })
        };
        [false, true].into_iter().try_for_each(|far| {
            let wide = twin(&crop(&stand.image, CORNER + reach, far))?;
            let kept = crop(result, CORNER, far);
            let cut = if far { reach } else { 0 };
            let exact = Exact {
                tolerance: wide.tolerance,
                ..Exact::identical(kept.layout, |x, y, lane| wide.get(x + cut, y + cut, lane))
            };
            agree(&exact, &kept, objects).map(drop)
        })
    }
}
