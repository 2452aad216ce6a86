//! `selftest`: runs the tests on several threads, since most of the time goes to the compiler.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::terminal::{print, progress};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result, unknown};
use crate::inspect::selftest::{SIZES, VariantTest, variant_tests};
use crate::media::Size;

pub fn run(device: Option<&str>, filters: &[String], thorough: bool, sizes: &[Size]) -> Result<()> {
    let mut tests = variant_tests(thorough);
    if let Some(name) = filters.iter().find(|name| tests.iter().all(|test| test.filter != **name)) {
        let mut known: Vec<&str> = tests.iter().map(|test| test.filter.as_str()).collect();
        known.dedup();
        return Err(unknown("filter", name, known));
    }
    tests.retain(|test| filters.is_empty() || filters.contains(&test.filter));
    let device = choose_device(device)?;
    let sizes = if sizes.is_empty() { &SIZES[..] } else { sizes };
    print(format!("{} ({})", device.name, device.platform))?;
    let bar = progress(Some(tests.len() as u64), "variants");
    let next = AtomicUsize::new(0);
    let failures = AtomicUsize::new(0);
    // Oclgrind's state is shared between threads without a lock.
    let threads =
        if device.is_simulator() { 1 } else { std::thread::available_parallelism().map_or(1, usize::from).min(8) };
    let context = Queue::on(device)?.context.clone();
    let work = || -> Result<()> {
        let queue = Queue::new(&context)?;
        queue.poison_buffers(true);
        while let Some(VariantTest { filter, variant, run }) = tests.get(next.fetch_add(1, Ordering::Relaxed)) {
            bar.set_message(format!("{filter} {variant}"));
            let line = match run(&queue, sizes) {
                Ok(()) => format!("ok    {filter} {variant}"),
                Err(error) => {
                    failures.fetch_add(1, Ordering::Relaxed);
                    format!("FAIL  {filter} {variant}: {error}")
                }
            };
            bar.suspend(|| print(line))?;
            bar.inc(1);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().unwrap_or(Err(Error::system("a test ended early"))))
    })?;
    drop(bar);
    match failures.into_inner() {
        0 => print(format!("All {} variants equal their references.", tests.len())),
        failures => Err(Error::system(format!("{failures} of {} variants differ from their references", tests.len()))),
    }
}
