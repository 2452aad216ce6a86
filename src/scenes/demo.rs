//! A slow pan and zoom over NASA's portrait of Eileen Collins.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::{LENGTH, layout};
use crate::compute::Defines;
use crate::error::Result;
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Pass};
use crate::media::{Image, Size, picture};

/// Where the face is, as a share of the picture. Every crop holds it.
const FACE: [f64; 2] = [0.44, 0.2];

pub fn astronaut() -> &'static Image {
    static PICTURE: LazyLock<Image> = LazyLock::new(|| {
        picture::decode(std::io::Cursor::new(include_bytes!("../../assets/astronaut.png")))
            .expect("the tests decode the bundled picture")
    });
    &PICTURE
}

pub fn filter() -> Filter {
    Filter::new("demo", "A slow pan and zoom over a portrait.", &[], Vec::new(), Demo)
}

/// The picture's position under the first pixel of a frame, and the distance between pixels there.
fn view(size: Size, index: u64) -> [f32; 4] {
    let side = astronaut().layout.size.width as f64;
    let phase = TAU * (index % LENGTH) as f64 / LENGTH as f64;
    let spacing = side / size.width.max(size.height) as f64 * (0.88 + 0.12 * phase.cos());
    let start = |pixels: usize, share: f64| (side - pixels as f64 * spacing) * share + (spacing - 1.0) / 2.0;
    [
        start(size.width, FACE[0] + 0.4 * (2.0 * phase).sin()),
        start(size.height, FACE[1] * (0.3 + 0.3 * phase.sin())),
        spacing,
        0.0,
    ]
    .map(|value| value as f32)
}

struct Demo;

impl Algorithm for Demo {
    fn build(&self, job: &Job) -> Result<Pass> {
        let kernel = job.program("demo.cl", &Defines::default())?.kernel("demo")?;
        let picture = job.queue.upload_image(astronaut())?;
        Ok(Pass::new("auto", move |run, input| {
            let output = run.queue.frame(layout(input.layout.size))?;
            let view = view(input.layout.size, run.moment.index);
            run.queue.run(&kernel, output.extent(), &[&picture, &picture.size(), &view, &output, &output.size()])?;
            Ok(output)
        }))
    }

    fn twin(&self, case: &Case) -> Result<Exact> {
        let [left, top, spacing, _] = view(case.input.layout.size, case.moment.index).map(f64::from);
        let cubic = |distance: f64| match distance.abs() {
            near @ ..1.0 => (1.5 * near - 2.5) * near * near + 1.0,
            far => ((2.5 - 0.5 * far) * far - 4.0) * far + 2.0,
        };
        let taps = |position: f64| {
            (-1..3).map(move |step| position.floor() as i64 + step).map(move |at| (at, cubic(position - at as f64)))
        };
        Ok(Exact::rounded(layout(case.input.layout.size), |x, y, lane| {
            let row = |row| {
                taps(left + x as f64 * spacing)
                    .map(|(column, weight)| weight * Border::Clamp.fetch(astronaut(), column, row, lane))
                    .sum::<f64>()
            };
            taps(top + y as f64 * spacing).map(|(at, weight)| weight * row(at)).sum()
        }))
    }
}
