//! What `clscope` and the layer say to each other about a program that is watched and changed while it runs.
//!
//! The layer fetches the [`Orders`] at its next launch after `Control::Revision` has changed, and reports in [`Note`]s.

use super::codec::{Wire, messages};
use super::wire::{Place, Snapshot};

messages! {
    /// Some of a kernel's launches.
    #[derive(Default)]
    struct Choice {
        kernel: String,
        /// Only this one in each of the program's frames, counted from 0.
        turn: Option<u64>,
        /// With this, turns are counted round so many launches from the program's start, and no frame need be known.
        period: Option<u64>,
    }

    /// Which launch of its kernel a launch is, counted from 0.
    #[derive(Copy, Default)]
    struct Position {
        in_frame: u64,
        in_process: u64,
    }

    #[derive(Default)]
    struct Orders {
        /// It grows whenever the answer to `Request::Changes` may have changed. 0 while nothing is changed.
        changes: u64,
        /// The kernels that may be changed. `None` for any.
        changed: Option<Vec<String>>,
        /// The launches whose arguments are shown.
        chosen: Option<Choice>,
        watch: Option<Watch>,
        pause: Option<Pause>,
        /// Each launch is held until `clscope` has checked it.
        checks: bool,
        /// The holds that are over, by [`hold_id`].
        released: Vec<u64>,
        /// It grows whenever a snapshot of the held launch is wanted.
        inspection: u64,
        capture: Option<CaptureOrder>,
    }

    /// The memory of the chosen launch that is shown.
    #[derive(Default)]
    struct Watch {
        id: u64,
        /// `None` for the largest that the launch may write.
        argument: Option<String>,
        is_before: bool,
        /// If the launch is changed, the result of the program's own version is wanted too.
        compares: bool,
    }

    enum Pause {
        AtNextLaunch,
        At { choice: Choice },
    }

    #[derive(Copy)]
    struct CaptureOrder {
        id: u64,
        /// Otherwise it goes on until the order is withdrawn.
        is_one_frame: bool,
    }

    /// What runs in place of some launches.
    struct Change {
        choice: Choice,
        values: Vec<Override>,
        /// For `Request::Guarded`.
        build: u64,
        /// The number of its source among the programs.
        program: u64,
        /// It has had a fault, so it runs only to be inspected.
        is_withdrawn: bool,
    }

    struct Override {
        index: u64,
        bytes: Vec<u8>,
    }

    /// A kernel with guards, whose first two arguments are its flags and a description of the launch.
    struct GuardedBuild {
        text: String,
        options: String,
        /// Of the flags that only count iterations, of all the flags, and of the spare memory that follows them.
        bytes: [u64; 3],
        regions: u64,
        allowance: [u64; 2],
    }

    /// A changed launch whose flags say that something happened.
    struct Attempt {
        change: Change,
        number: u64,
        flags: Vec<u8>,
        offset: Vec<u64>,
        range: Vec<u64>,
        /// Of each argument's memory, as the guards were told.
        sizes: Vec<u64>,
        allowance: [u64; 2],
        /// `None` for the first attempt, for which the driver may have compiled.
        nanoseconds: Option<u64>,
        /// What the program's own version takes, once that has been measured.
        own_nanoseconds: u64,
    }

    enum Note {
        /// It is sent before the kernel can run and crash. A beat is a hash of a command and of the one before it.
        Launch { number: u64, command: u64, kernel: String, position: Position, beat: u64 },
        /// Any other command, or a wait.
        Transfer { beat: u64 },
        /// Only a CPU's launches are reported as they end, since only they can crash the process.
        Finished { number: u64 },
        /// A launch as the program gave it, without its memory's contents.
        Arguments { snapshot: Snapshot, position: Position },
        Picture { picture: Picture },
        /// The launch waits to be released, and the program's other launches wait for it.
        Held { number: u64, kernel: String, position: Position, has_run: bool },
        /// Without a change, no change at all could be made to the launch.
        Refused { kernel: String, change: Option<Change>, reason: String },
        FrameCaptured { id: u64 },
    }

    /// A copy of the watched memory. The next is made only after `Control::WantsPicture` has been set again.
    struct Picture {
        watch: u64,
        /// Its `reason` says why there is no copy, if there is none.
        snapshot: Snapshot,
        argument: u64,
        time: u64,
        /// For a comparison it has two halves, of which the second is the result of the program's own version.
        place: Option<Place>,
        /// What the launch took, and for a comparison what the program's own version did.
        nanoseconds: Vec<u64>,
    }
}

/// A launch may be held before it runs, and again afterwards.
pub fn hold_id(number: u64, has_run: bool) -> u64 {
    2 * number + u64::from(has_run)
}

impl Choice {
    pub fn covers(&self, kernel: &str, position: Position) -> bool {
        let turn = self.period.map_or(position.in_frame, |period| position.in_process % period);
        self.kernel == kernel && self.turn.is_none_or(|wanted| wanted == turn)
    }
}
