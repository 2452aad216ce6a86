//! What the layer in the captured program says to `clscope capture`, over a Unix socket.
//!
//! Both ends compile this file, and the layer can use the standard library alone. They always come from one build, so
//! the encoding has no version.

use std::io::{self, Read, Write};

/// The variable that holds the socket's path.
pub const SOCKET_VARIABLE: &str = "CLSCOPE_CAPTURE_SOCKET";
/// The variable that holds the names of the wanted kernels, joined by commas. Empty means all.
pub const KERNELS_VARIABLE: &str = "CLSCOPE_CAPTURE_KERNELS";
/// The variable that holds how many wanted launches to pass over first.
pub const SKIP_VARIABLE: &str = "CLSCOPE_CAPTURE_SKIP";
/// The extension of the file beside the socket that grows by a byte for each launch passed over, in any process.
pub const SKIP_COUNTER_EXTENSION: &str = "skipped";
/// The most bytes of one memory object, which is also the limit of a launch file's data files.
pub const LARGEST_MEMORY: u64 = 1 << 30;

pub trait Wire: Sized {
    fn write(&self, to: &mut dyn Write) -> io::Result<()>;
    fn read(from: &mut dyn Read) -> io::Result<Self>;
}

macro_rules! messages {
    () => {};
    ($(#[$meta:meta])* struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* } $($rest:tt)*) => {
        $(#[$meta])*
        pub struct $name { $($(#[$doc])* pub $field: $type,)* }

        impl Wire for $name {
            fn write(&self, to: &mut dyn Write) -> io::Result<()> {
                $(self.$field.write(to)?;)*
                Ok(())
            }

            fn read(from: &mut dyn Read) -> io::Result<Self> {
                Ok(Self { $($field: Wire::read(from)?,)* })
            }
        }

        messages!($($rest)*);
    };
    (
        $(#[$meta:meta])*
        enum $name:ident { $($(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* },)* }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* $variant { $($field: $type),* },)* }

        impl Wire for $name {
            fn write(&self, to: &mut dyn Write) -> io::Result<()> {
                match self {
                    $(Self::$variant { $($field),* } => {
                        stringify!($variant).to_owned().write(to)?;
                        $($field.write(to)?;)*
                    })*
                }
                Ok(())
            }

            fn read(from: &mut dyn Read) -> io::Result<Self> {
                match String::read(from)?.as_str() {
                    $(stringify!($variant) => Ok(Self::$variant { $($field: Wire::read(from)?),* }),)*
                    _ => Err(io::ErrorKind::InvalidData.into()),
                }
            }
        }

        messages!($($rest)*);
    };
}

messages! {
    /// Each is answered by a [`Reply`]. A connection carries one, or a `Begin` and its `End`.
    enum Request {
        Loaded {},
        /// Sent before the driver compiles, while the included files are sure to exist.
        Compile { unit: Unit },
        Link { programs: Vec<u64>, options: String },
        Begin { launch: Launch },
        /// `after` has the contents of each memory object that changed.
        End { failure: Option<String>, nanoseconds: Option<u64>, after: Vec<Option<Vec<u8>>> },
    }

    enum Reply {
        Continue {},
        Program { number: u64 },
        /// The capture is over, and the layer only passes calls on.
        Stop {},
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

    #[derive(Default)]
    struct Launch {
        process: u64,
        queue: u64,
        device: String,
        kernel: String,
        program: Option<u64>,
        offset: Vec<u64>,
        range: Vec<u64>,
        /// Empty where the driver chooses.
        group: Vec<u64>,
        arguments: Vec<Argument>,
        memory: Vec<MemoryCopy>,
        /// Why it cannot be captured. It then has no arguments and no memory.
        reason: Option<String>,
    }

    #[derive(Clone)]
    struct Argument {
        name: String,
        type_name: String,
        /// It is `const`, `constant` or `read_only`.
        read_only: bool,
        /// It is a `write_only` image.
        write_only: bool,
        value: Value,
    }

    #[derive(Clone)]
    enum Value {
        Bytes { bytes: Vec<u8> },
        /// An index into the launch's memory.
        Memory { index: u64 },
        Null {},
        Local { bytes: u64 },
        Sampler { normalized: bool, addressing: u64, filter: u64 },
    }

    struct MemoryCopy {
        /// The handle of the object that owns the storage: a sub-buffer's parent, or an image's buffer.
        owner: u64,
        /// Where it starts in the owner's storage, in bytes.
        origin: u64,
        image: Option<Image>,
        /// An image's rows follow each other without padding.
        contents: Vec<u8>,
    }

    #[derive(Clone, Copy)]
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

impl Wire for u64 {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        to.write_all(&self.to_ne_bytes())
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        let mut bytes = [0; 8];
        from.read_exact(&mut bytes)?;
        Ok(Self::from_ne_bytes(bytes))
    }
}

impl Wire for bool {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        u64::from(*self).write(to)
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        Ok(u64::read(from)? != 0)
    }
}

impl Wire for Vec<u8> {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        (self.len() as u64).write(to)?;
        to.write_all(self)
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        let length = u64::read(from)?;
        if length > LARGEST_MEMORY {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut bytes = vec![0; length as usize];
        from.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl Wire for String {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        self.as_bytes().to_vec().write(to)
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        Self::from_utf8(Wire::read(from)?).map_err(io::Error::other)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        self.is_some().write(to)?;
        self.iter().try_for_each(|value| value.write(to))
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        bool::read(from)?.then(|| T::read(from)).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, to: &mut dyn Write) -> io::Result<()> {
        (self.len() as u64).write(to)?;
        self.iter().try_for_each(|item| item.write(to))
    }

    fn read(from: &mut dyn Read) -> io::Result<Self> {
        (0..u64::read(from)?).map(|_| T::read(from)).collect()
    }
}

/// Writes a message whole, in few system calls.
pub fn send(message: &impl Wire, to: impl Write) -> io::Result<()> {
    let mut buffered = io::BufWriter::new(to);
    message.write(&mut buffered)?;
    buffered.flush()
}
