//! The stream of events that the layer reports. The timeline, the host's checks and captures all read it.
//!
//! A capture stores these types as JSON, so a change to them needs a new format version. Ids are those of one process,
//! and are never used twice. Times are nanoseconds of the host's monotonic clock, unless they are said to be the device's.

use std::borrow::Cow;
use std::ops::Range;

use super::codec::{Wire, messages};

/// The storage that stands for the host's own memory. Its offsets are addresses.
pub const HOST: u64 = 0;

messages! {
    enum Event {
        /// The innermost frame comes first.
        Site { id: u64, frames: Vec<Frame> },
        Created { id: u64, site: u64, object: Object },
        /// The program has given up its last reference.
        Released { id: u64 },
        Command { command: Command },
        /// A command's times on the device's clock.
        Times { command: u64, queued: u64, start: u64, end: u64 },
        /// `clFinish` of a queue, or `clWaitForEvents`.
        Wait { call: HostCall, queue: Option<u64>, events: Vec<u64> },
        /// The program has learnt without waiting that an event is complete, or has set a user event.
        Completed { event: u64 },
        /// `program` is the same for equal sources and options, and `None` for a binary.
        Build { call: HostCall, program: Option<u64>, kernels: Vec<String> },
        Failure { failure: Failure },
        /// A command whose effects the layer does not know.
        Unseen { call: HostCall },
        /// The process has begun to exit in the ordinary way. Its destructors may still release objects.
        Exit,
    }

    /// The layer gives a script's file and line, or a module's file and an offset into it, which `clscope` looks up.
    #[derive(Default)]
    struct Frame {
        function: String,
        file: String,
        /// 0 where `file` is a module.
        line: u64,
        offset: u64,
    }

    enum Object {
        Queue { device: String, is_in_order: bool },
        /// A buffer, an image or shared virtual memory that owns its storage, which has this object's id.
        Storage { has_contents: bool, is_shared_with_gl: bool },
        UserEvent,
        /// `kind` is a noun, such as `kernel`. Objects with different labels are not copies of each other.
        Other { kind: Cow<'static, str>, label: String },
    }

    /// One call of an OpenCL function.
    #[derive(Default)]
    struct HostCall {
        function: Cow<'static, str>,
        thread: u64,
        /// 0 if it is not known.
        site: u64,
        start: u64,
        end: u64,
    }

    struct Command {
        /// Also that of its event.
        id: u64,
        call: HostCall,
        queue: u64,
        kind: CommandKind,
        waits: Vec<u64>,
        /// The program holds its event.
        has_event: bool,
        is_blocking: bool,
        /// A transfer's source comes before its destination.
        accesses: Vec<Access>,
    }

    enum CommandKind {
        /// Launches with one `shape` differ only in their memory's contents and in their `values`. Both are hashes.
        Launch { number: u64, kernel: String, shape: u64, values: u64 },
        Upload,
        Download,
        Copy,
        Fill,
        Map { pointer: u64 },
        Unmap { pointer: u64 },
        Migrate,
        Acquire,
        Release,
        Marker,
        Barrier,
    }

    /// Bytes that a command may touch.
    #[derive(Default)]
    struct Access {
        storage: u64,
        span: Span,
        reads: bool,
        writes: bool,
        /// The kernel's parameter, for a launch.
        argument: String,
        /// The memory object's `cl_mem_flags`.
        flags: u64,
    }

    /// A box of bytes in some storage.
    #[derive(Copy, Default)]
    struct Span {
        start: u64,
        /// The bytes of a row, the rows of a slice, and the slices.
        size: [u64; 3],
        /// Of rows and of slices.
        pitches: [u64; 2],
    }

    #[derive(Default)]
    struct Failure {
        call: HostCall,
        status: i32,
        /// What the call was given, in words.
        facts: String,
        /// The kernel that was to be launched or given an argument, or those of the program that was to be built.
        kernels: Vec<String>,
        program: Option<u64>,
        build_log: String,
        /// The line of the program's source at which the log's first error is, or 0.
        line: u64,
    }
}

impl Span {
    pub fn linear(start: u64, bytes: u64) -> Self {
        Self { start, size: [bytes, 1, 1], pitches: [bytes; 2] }
    }

    /// A pitch of 0 stands for no padding.
    pub fn of_box(origin: [u64; 3], size: [u64; 3], [row_pitch, slice_pitch]: [u64; 2]) -> Self {
        let row_pitch = if row_pitch == 0 { size[0] } else { row_pitch };
        let slice_pitch = if slice_pitch == 0 { row_pitch.wrapping_mul(size[1]) } else { slice_pitch };
        let start = origin[0].wrapping_add(origin[1].wrapping_mul(row_pitch));
        Self { start: start.wrapping_add(origin[2].wrapping_mul(slice_pitch)), size, pitches: [row_pitch, slice_pitch] }
    }

    pub fn moved_by(self, bytes: u64) -> Self {
        Self { start: self.start.wrapping_add(bytes), ..self }
    }

    pub fn bytes(&self) -> u64 {
        self.size.iter().fold(1, |bytes, side| bytes.saturating_mul(*side))
    }

    fn is_dense(&self) -> bool {
        let [row, rows, slices] = self.size;
        (rows == 1 || self.pitches[0] == row) && (slices == 1 || self.pitches[1] == row * rows)
    }

    /// Where some of its bytes are in the storage. `packed` counts them as if rows had no padding.
    pub fn locate(&self, packed: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
        let span = if self.is_dense() { Self::linear(self.start, self.bytes()) } else { *self };
        let (mut next, end) = (packed.start, packed.end.min(span.bytes()));
        std::iter::from_fn(move || {
            if next >= end {
                return None;
            }
            let (row, column) = (next / span.size[0], next % span.size[0]);
            let start =
                span.start + row / span.size[1] * span.pitches[1] + row % span.size[1] * span.pitches[0] + column;
            let length = (span.size[0] - column).min(end - next);
            next += length;
            Some(start..start + length)
        })
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        self.locate(0..self.bytes())
    }

    /// The pieces of a copy to `other`: each as a range of this span's storage, and where it starts in the other's.
    pub fn paired_with(&self, other: &Self) -> Vec<(Range<u64>, u64)> {
        let (mut pairs, mut done) = (Vec::new(), 0);
        for source in self.ranges() {
            let (mut start, length) = (source.start, source.end - source.start);
            for target in other.locate(done..done + length) {
                pairs.push((start..start + (target.end - target.start), target.start));
                start += target.end - target.start;
            }
            done += length;
        }
        pairs
    }
}
