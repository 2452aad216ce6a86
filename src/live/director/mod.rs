//! Follows a live program on a thread of its own, and steers it as the session says.

mod activity;
mod builds;
mod changes;
mod details;
mod follower;
mod inspector;
mod output;
mod recording;
mod replacement;
mod rhythm;
mod steering;
mod viewing;

use std::sync::mpsc;
use std::thread::JoinHandle;

use super::session::Link;
use super::{Invocation, Plan};
use crate::background::{STACK_BYTES, catch_panic};
use crate::capture::Purpose;
use crate::capture::record::{self, Options, Programs};
use crate::error::{Error, Result};
use follower::Follower;
use output::Output;
use steering::Steering;

/// Returns once the program runs, with the thread that ends when the program does or is left.
pub fn start(invocation: Invocation, plan: Plan, link: Link) -> Result<JoinHandle<()>> {
    let (started, start) = mpsc::channel();
    let follow = move || {
        let programs = Programs::default();
        let steering = Steering::start(&programs, invocation.limit);
        let followed = catch_panic("following the program", || {
            let output = invocation.folder.as_ref().map(|_| Output::new()).transpose()?;
            let mut follower = Follower::new(&invocation, &steering, &programs, link, output.as_ref(), started.clone());
            follower.prepare(plan)?;
            let options = Options {
                command: &invocation.command,
                purpose: Purpose::Live,
                programs: programs.clone(),
                director: Some(steering.clone()),
                leaves_signals: invocation.has_window,
                surroundings: invocation.folder.as_deref().zip(output.as_ref().map(|output| &output.file)),
                ..Options::default()
            };
            let ended = record::run(&options, &mut follower);
            follower.finish(ended)
        });
        steering.update(|shared| shared.is_over = true);
        let _ = started.send(followed);
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(follow).map_err(Error::system)?;
    start.recv().map_err(Error::internal)?.map(|()| thread)
}
