//! A capture that is made of a live program: of one frame, or of all of it.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::capture::record::{Limits, Recorder, Sink, Taken};
use crate::capture::stream::Event;
use crate::error::{Error, Result};
use crate::files::MEGABYTE;

const LIMITS: Limits = Limits { launches: 10_000, bytes: 2048 * MEGABYTE };

pub struct Recording {
    pub id: u64,
    folder: PathBuf,
    recorder: Recorder,
    pub launches: usize,
    last_number: Option<u64>,
    /// Events are dropped until the first launch.
    is_waiting: bool,
}

impl Recording {
    /// `known` are the earlier events that later ones may refer to.
    pub fn start<'a>(
        (id, folder): (u64, PathBuf),
        command: &[OsString],
        is_waiting: bool,
        known: impl Iterator<Item = (u64, &'a Event)>,
    ) -> Result<Self> {
        let mut recorder = Recorder::create(&folder, command, LIMITS, |_| ())?;
        known.for_each(|(process, event)| recorder.event(process, event.clone()));
        Ok(Self { id, folder, recorder, launches: 0, last_number: None, is_waiting })
    }

    pub fn event(&mut self, process: u64, event: &Event) {
        if !self.is_waiting || matches!(event, Event::Site { .. }) {
            self.recorder.event(process, event.clone());
        }
    }

    pub fn launch(&mut self, process: u64, taken: &Taken) {
        self.is_waiting = false;
        self.launches += usize::from(self.last_number.replace(taken.snapshot.number) != Some(taken.snapshot.number));
        self.recorder.launch(process, taken);
    }

    pub fn is_full(&self) -> bool {
        self.recorder.is_full()
    }

    /// `status` says how the program has ended. Gives the folder, and the number of its launches.
    pub fn finish(self, status: String) -> Result<(PathBuf, usize)> {
        let summary = self.recorder.finish(status, None);
        match summary.damage {
            Some(damage) => Err(Error::file(self.folder, format!("the capture is incomplete: {damage}"))),
            None if summary.launches == 0 => Err(Error::system("Nothing was captured, since no launch came.")),
            None => Ok((self.folder, summary.launches)),
        }
    }
}
