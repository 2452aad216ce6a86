//! What the layer in a program and `clscope` say to each other.
//!
//! [`Message`]s go through memory that both can reach, so they cost no system call and outlive a crash. Only a
//! [`Request`], which needs an answer, goes over the Unix socket.

use super::codec::{Wire, messages};
use super::orders::{Attempt, Change, GuardedBuild, Note, Orders};
use super::stream::{Command, Event, Failure};

/// The variable that holds the socket's path.
pub const SOCKET_VARIABLE: &str = "CLSCOPE_CAPTURE_SOCKET";
/// The extension of the file beside the socket that all of the program's processes map. Its words are [`Control`]s.
pub const CONTROL_EXTENSION: &str = "control";
/// The most bytes of one memory object, which is also the limit of a launch file's data files.
pub const LARGEST_MEMORY: u64 = 1 << 30;
/// The outbox begins with the number of bytes of messages that follow.
pub const OUTBOX_HEADER: usize = 8;
/// How the name of the kernel begins that is added to a program with program-scope variables.
pub const VARIABLES_KERNEL: &str = "clscope_variables_";
/// What that kernel does with its buffer: the values of its second argument.
pub const SET_VARIABLES: i32 = 0;
pub const GET_VARIABLES: i32 = 1;
pub const MEASURE_VARIABLES: i32 = 2;
/// The values of a snapshot's flags, which begin as 0.
pub const COPIED: u64 = 1;
pub const REFUSED: u64 = 2;
pub const FAILED: u64 = 3;

#[derive(Clone, Copy)]
pub enum Control {
    /// The launches so far.
    Launches,
    /// Those among them that `--skip` counts.
    Candidates,
    /// Not 0 while the capture waits for its start.
    IsWaiting,
    /// It grows whenever a live program's orders change.
    Revision,
    /// The beat that begins each of its frames, or 0.
    FrameStart,
    /// Not 0 while the window is ready for a picture. The layer that makes one clears it.
    WantsPicture,
    /// Not 0 while all of a live program is captured, which must begin before its first launch.
    CapturesAll,
    /// Not 0 once the layer is to pass calls on and report nothing.
    IsStopped,
}

messages! {
    /// Each has a connection of its own, and is answered by a [`Reply`].
    enum Request {
        /// `outbox` is a descriptor of the process.
        Hello { outbox: i32 },
        /// Asks for the outbox to be emptied.
        Drain,
        /// More memory for snapshots.
        Chunk { chunk: u64, descriptor: i32 },
        /// Asks what to add to a source.
        Source { source: Vec<u8> },
        /// Sent before the driver compiles, while the included files are sure to exist.
        Compile { unit: Unit },
        Link { programs: Vec<u64>, options: String },
        /// The program has been given the binaries of a program that has a source.
        Remember { program: u64, binaries: Vec<Vec<u8>>, kernels: Vec<Signature> },
        /// Asks for the source behind a binary.
        Recall { binary: Vec<u8> },
        /// Asks what a kernel's source says. The signature has no parameters if the driver does not describe them.
        Study { program: u64, signature: Signature },
        Orders,
        /// Asks what is to run in place of this launch's kernel.
        Changes { launch: Snapshot },
        Guarded { build: u64 },
        /// `Reply::Continue` accepts the attempt's results.
        Judge { attempt: Attempt },
    }

    enum Reply {
        Continue,
        Welcome { settings: Settings },
        /// `consumed` counts the bytes of snapshots that `clscope` has finished with.
        Drained { consumed: u64 },
        Addition { text: String },
        Program { number: u64 },
        Studied { signature: Signature, variables_kernel: Option<String>, obstacle: Option<String> },
        Orders { orders: Orders },
        Changes { changes: Vec<Change> },
        Guarded { build: GuardedBuild },
        Retry { allowance: [u64; 2] },
        /// The program's own version is to run instead.
        Undo,
        /// The layer is only to pass calls on.
        Stop,
    }

    #[derive(Default)]
    struct Settings {
        purpose: Purpose,
        /// Only these are captured, unless there are none.
        kernels: Vec<String>,
        skip: u64,
        /// Its first launch starts the capture.
        first_kernel: Option<String>,
        /// `OPENCL_LAYERS` as the program was given it.
        layers: Vec<u8>,
    }

    #[derive(Copy, Default)]
    enum Purpose {
        #[default]
        Timeline,
        Capture,
        /// The inputs of each distinct launch.
        Check,
        CheckEveryLaunch,
        /// What the orders ask for.
        Live,
    }

    enum Message {
        Event { event: Event },
        /// It is sent before the kernel can run and crash. The command follows as an event, if the driver accepts it.
        Snapshot { snapshot: Snapshot, command: Command },
        /// No later message names this chunk.
        ChunkDone { chunk: u64 },
        Note { note: Note },
    }

    struct Unit {
        source: Vec<u8>,
        options: String,
        /// The process's working folder, which relative `-I` options start from.
        folder: Vec<u8>,
        headers: Vec<Header>,
    }

    /// A header that was given to `clCompileProgram` as a program.
    struct Header {
        name: String,
        source: Vec<u8>,
    }

    struct Signature {
        kernel: String,
        parameters: Vec<Parameter>,
    }

    struct Parameter {
        name: String,
        type_name: String,
        kind: ParameterKind,
        /// It is `const`, `constant` or `read_only`, and the kernel does not cast that away.
        read_only: bool,
        /// It is a `write_only` image.
        write_only: bool,
    }

    #[derive(Copy)]
    enum ParameterKind {
        Value,
        Memory,
        Local,
        Pipe,
    }

    /// What a snapshot is for.
    #[derive(Copy, Default)]
    enum Role {
        #[default]
        Captured,
        /// Only its inputs are copied.
        Checked,
        /// It is a live program's held launch.
        Inspected,
    }

    /// A launch, and where the device will put its memory.
    #[derive(Default)]
    struct Snapshot {
        role: Role,
        number: u64,
        device: String,
        kernel: String,
        program: Option<u64>,
        offset: Vec<u64>,
        range: Vec<u64>,
        /// Empty where the driver chooses.
        group: Vec<u64>,
        arguments: Vec<Argument>,
        memory: Vec<MemoryCopy>,
        /// The kernel that sets and gets the program-scope variables, which are the last of `memory`.
        variables_kernel: Option<String>,
        /// Why it cannot be run again.
        reason: Option<String>,
        /// `None` if nothing is copied.
        place: Option<Place>,
    }

    /// Part of a chunk. It begins with two flags, for the copies before the launch and for those after it.
    #[derive(Copy)]
    struct Place {
        chunk: u64,
        offset: u64,
        bytes: u64,
    }

    struct Argument {
        parameter: Parameter,
        value: Value,
    }

    enum Value {
        Bytes { bytes: Vec<u8> },
        /// An index into the launch's memory.
        Memory { index: u64 },
        Null,
        Local { bytes: u64 },
        Sampler { normalized: bool, addressing: u64, filter: u64 },
    }

    /// An image's rows are copied without padding.
    #[derive(Copy, Default)]
    struct MemoryCopy {
        object: u64,
        /// A sub-buffer has its parent's, and an image may have a buffer's.
        storage: u64,
        /// Where it starts in the storage.
        origin: u64,
        bytes: u64,
        image: Option<Image>,
        /// Where the storage is, if it is shared virtual memory.
        address: Option<u64>,
        /// An offset into the place. `None` if the object is as it was when it was last copied.
        before: Option<u64>,
        /// `None` if the launch cannot change it, or if results are not wanted.
        after: Option<u64>,
    }

    #[derive(Copy)]
    struct Image {
        object_type: u64,
        channel_order: u64,
        channel_type: u64,
        /// As the region of `clEnqueueReadImage`, where an array's length takes the first unused place.
        width: u64,
        height: u64,
        depth: u64,
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event { event }
    }
}

impl From<Note> for Message {
    fn from(note: Note) -> Self {
        Self::Note { note }
    }
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        Event::Failure { failure }.into()
    }
}
