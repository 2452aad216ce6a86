//! Debugging, profiling and tuning a running program's launch, which is held and opened as a capture for that.

use std::path::PathBuf;
use std::sync::Arc;

use crate::capture::{self, Program as CapturedProgram};
use crate::chain::Setup;
use crate::error::{Error, Result};
use crate::files::{ScratchFolder, read_text};
use crate::lang::{MOST_SOURCE_BYTES, signatures};
use crate::live::{Command, KernelSource};
use crate::ui::State;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Debug,
    Profile,
    Tune,
}

/// The capture of the launch that was last held for a tool.
pub struct Inspected {
    folder: Arc<ScratchFolder>,
    number: usize,
    /// The file through which edits of the capture's source reach the program, once there are any.
    copy: Option<PathBuf>,
}

impl State {
    /// Holds the program after the chosen launch, unless it is held there, and opens that launch in a tool.
    pub fn use_tool(&mut self, tool: Tool) {
        self.show_program();
        let Some(program) = self.program.as_mut().filter(|program| program.plan.chosen.is_some()) else { return };
        let is_chosen = |held: &&crate::live::Held| {
            program.plan.chosen.iter().all(|choice| choice.covers(&held.kernel, held.position))
        };
        let held = program.status.held.as_ref().filter(is_chosen).cloned();
        program.wanted_tool = Some(tool);
        match (held, &program.inspected) {
            // A launch that a break has stopped has not run, and its capture is there already.
            (Some(held), Some(Inspected { folder, number, .. })) if held.finding.is_some() => {
                let (folder, number) = (folder.clone(), *number);
                self.open_inspected(folder, number).unwrap_or_else(|error| self.notify(Err(error)));
            }
            (Some(_), _) => program.send(Command::Inspect),
            (None, _) => {
                program.run_until(Some(program.pause_at_chosen()));
                program.send(Command::Inspect);
            }
        }
    }

    pub fn awaits_tool(&self) -> bool {
        self.program.as_ref().is_some_and(|program| program.wanted_tool.is_some() && program.is_running())
    }

    fn stash_setup(&mut self) {
        let setup = self.shows_program().then(|| self.setup.clone());
        if let Some(program) = &mut self.program {
            program.stashed = setup.or(program.stashed.take());
        }
    }

    pub fn open_last_capture(&mut self) -> Result<()> {
        let Some((folder, _)) = self.program.as_ref().and_then(|program| program.last_capture.clone()) else {
            return Ok(());
        };
        self.stash_setup();
        self.open_capture(&folder)
    }

    pub(super) fn open_inspected(&mut self, folder: Arc<ScratchFolder>, number: usize) -> Result<()> {
        let capture = capture::open(folder.path())?;
        self.stash_setup();
        let Some(program) = &mut self.program else { return Ok(()) };
        let tool = program.wanted_tool.take().unwrap_or(Tool::Debug);
        program.inspected = Some(Inspected { folder, number, copy: None });
        self.editor.close();
        let open = move |state: &mut Self, setup: Setup| {
            let id = setup.stages[0].id;
            state.adopt(setup);
            state.follow_capture();
            state.forget_history();
            match tool {
                Tool::Debug => state.debug(Some(id)),
                Tool::Profile => state.profile(Some(id)),
                Tool::Tune => state.toggle_tuning(id),
            }
            Ok(())
        };
        self.read(|_| (), move |()| Setup::of_launch(&capture, number), open)
    }

    /// Whether the open capture is the program's held launch.
    pub fn inspects_program(&self) -> bool {
        let inspected = self.program.as_ref().and_then(|program| program.inspected.as_ref());
        inspected
            .zip(self.capture.as_ref())
            .is_some_and(|(held, open)| open.located.capture.folder == held.folder.path())
    }

    /// A fix that is made in the debugger is a fix of the program, so it goes into a copy that stands in for the kernel.
    pub(in crate::ui::state) fn pass_edits_to_program(&mut self) -> Result<()> {
        let parent = self.folder_for_copies();
        let Some(located) = self.capture.as_ref().filter(|_| self.inspects_program()).map(|open| open.located.clone())
        else {
            return Ok(());
        };
        let (Some(program), Some(index)) = (&mut self.program, located.launch().program) else { return Ok(()) };
        let Some(inspected) = &mut program.inspected else { return Ok(()) };
        if inspected.copy.is_none() && located.capture.edited_files(index).is_empty() {
            return Ok(());
        }
        let mut source = KernelSource { kernel: located.launch().kernel.clone(), ..KernelSource::default() };
        for name in located.capture.programs[index].files.keys() {
            let text =
                read_text(&located.capture.folder.join(CapturedProgram::folder(index)).join(name), MOST_SOURCE_BYTES)?;
            if !name.starts_with("program") {
                source.headers.insert(name.clone(), text);
            } else if source.text.is_empty() || signatures(&text).iter().any(|found| found.name == source.kernel) {
                source.text = text;
            }
        }
        let file = match inspected.copy.as_ref().and_then(|file| file.parent()) {
            Some(folder) => source.write_to(folder)?,
            None => {
                let Some(own) = program.status.details.as_ref().and_then(|details| details.source.as_ref()) else {
                    return Err(Error::usage("The program's own text is not known, so the edit has not reached it."));
                };
                source.copy_to(&parent, &own.text)?
            }
        };
        inspected.copy = Some(file.clone());
        program.replace_with(file);
        Ok(())
    }
}
