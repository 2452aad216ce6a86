//! Sharpening by a frame's difference from its own blur.

use super::gaussian;
use crate::error::Result;
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::Sample;

pub fn filter() -> Filter {
    let amount = Param::real("amount", [0.0, 10.0], 1.0, "How many times the difference from the blur is added.");
    let params = vec![amount, gaussian::sigma(2.0), Border::param()];
    Filter::new(
        "unsharp",
        "Sharpens by adding the difference from a Gaussian blur.",
        &gaussian::variants(),
        params,
        Unsharp,
    )
}

struct Unsharp;

impl Algorithm for Unsharp {
    fn build(&self, job: &Job) -> Result<Pass> {
        let (variant, blur) = gaussian::blur(job, job.input.with_sample(Sample::F32))?;
        let kernel = job.program("blend.cl", &job.bordered().flag("KEEPS", false))?.kernel("blend")?;
        let share = 1.0 + job.settings.number("amount") as f32;
        let count = job.input.size.area();
        Ok(Pass::new(variant, move |run, input| {
            let blurred = blur.run(run, input)?;
            let output = run.queue.frame(input.layout)?;
            let unused = run.queue.buffer(0)?;
            run.expose("Blur", &blurred)?;
            run.queue
                .run(&kernel, [count, 1], &[input, &blurred, &output, &unused, &(count as i32), &share])
                .map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let blurred = gaussian::twin(settings, input);
        let amount = settings.number("amount");
        Ok(Exact::rounded(input.layout, |x, y, lane| {
            input.get(x, y, lane) + amount * (input.get(x, y, lane) - blurred.get(x, y, lane))
        }))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["amount=0.7,sigma=2.5"]
    }

    fn check(&self, settings: &Settings) -> Result<()> {
        gaussian::check(settings)
    }
}
