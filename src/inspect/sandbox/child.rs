//! The child's side of the sandbox.

use std::io::{self, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::{Reply, Request, Task, receive, send};
use crate::chain::catalogue;
use crate::compute::{Device, Queue};
use crate::error::{Error, Result};
use crate::filters::kernel_file::debug::Examined;
use crate::filters::{Job, Run};
use crate::inspect::timing::seconds_for_pass;
use crate::inspect::verify::build;
use crate::media::Image;
use crate::process;

const TIMING_BUDGET: Duration = Duration::from_millis(60);

fn reply(message: &Reply, images: &[&Image]) {
    process::flush_c_output();
    if send(&mut BufWriter::new(io::stdout().lock()), message, images).is_err() {
        process::exit_at_once(1);
    }
}

pub fn serve(device: Device) -> Result<()> {
    let (queue, (sender, requests)) = (Queue::on(device)?, mpsc::channel());
    // The pipe closes when the parent dies, and then even a kernel that hangs must end.
    std::thread::spawn(move || {
        while receive::<Request>(&mut io::stdin().lock()).is_ok_and(|request| sender.send(request).is_ok()) {}
        process::exit_at_once(0);
    });
    for (request, images, _) in requests {
        fulfil(&queue, request, &images).unwrap_or_else(|error| reply(&Reply::Failed(error), &[]));
        queue.tidy();
    }
    Ok(())
}

fn fulfil(queue: &Queue, Request { task, filter, source, values, moment }: Request, images: &[Image]) -> Result<()> {
    let mut settings = source.map_or_else(|| catalogue::find(&filter, Path::new("")), catalogue::of_source)?.settings();
    values.iter().try_for_each(|(key, text)| settings.set_text(key, text, Path::new("")))?;
    let frames = images.iter().map(|image| queue.upload_image(image)).collect::<Result<Vec<_>>>()?;
    let (input, run, programs) =
        (&frames[0], || Run { moment, previous: frames.get(1), ..Run::new(queue) }, queue.context.builds_so_far());
    let begin = || reply(&Reply::Built(queue.context.builds_so_far() > programs), &[]);
    if let Task::Examine(scrutiny) = task {
        let file = settings
            .filter
            .algorithm
            .kernel_file()
            .ok_or_else(|| Error::usage(format!("{filter} is not a kernel in the form that users write")))?;
        let examiner = file.examiner(&Job::new(queue, &settings, input.layout))?;
        begin();
        let Examined { examination, map, output, watched } = examiner.examine(&run(), input, scrutiny)?;
        reply(&Reply::Examined(examination), &[&map, &output].into_iter().chain(&watched).collect::<Vec<_>>());
        return Ok(());
    }
    let mut pass = build(queue, &settings, input.layout)?;
    // Or a pixel that is never written would show what the last setting left there.
    queue.poison_buffers(true);
    begin();
    let output = queue.download(&(pass.apply)(&mut run(), input)?)?;
    queue.poison_buffers(false);
    match task {
        Task::Time => reply(&Reply::Timed(seconds_for_pass(TIMING_BUDGET, &mut pass, input, run)?), &[&output]),
        _ => reply(&Reply::Ran, &[]),
    }
    Ok(())
}
