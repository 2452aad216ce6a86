//! The encoding of what the layer and `clscope` say to each other.
//!
//! The layer can use the standard library alone. Both ends always come from one build, so there is no version.

use std::borrow::Cow;
use std::io::{self, Read, Write};

const LONGEST_MESSAGE: u64 = 1 << 30;

pub trait Wire: Sized {
    fn write(&self, to: &mut Vec<u8>);
    /// `None` if the bytes end early or mean nothing.
    fn read(from: &mut &[u8]) -> Option<Self>;
}

/// Declares structs with public fields and enums, and implements [`Wire`] for them.
macro_rules! messages {
    () => {};
    ($(#[$meta:meta])* struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* } $($rest:tt)*) => {
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(not(standalone), derive(serde::Serialize, serde::Deserialize))]
        $(#[$meta])*
        pub struct $name { $($(#[$doc])* pub $field: $type,)* }

        impl Wire for $name {
            fn write(&self, to: &mut Vec<u8>) {
                $(self.$field.write(to);)*
            }

            fn read(from: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::read(from)?,)* })
            }
        }

        messages!($($rest)*);
    };
    (
        $(#[$meta:meta])*
        enum $name:ident { $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* })?,)* }
        $($rest:tt)*
    ) => {
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(not(standalone), derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* $variant $({ $($field: $type),* })?,)* }

        const _: () = {
            enum Tag { $($variant,)* }

            impl Wire for $name {
                fn write(&self, to: &mut Vec<u8>) {
                    match self {
                        $(Self::$variant $({ $($field),* })? => {
                            to.push(Tag::$variant as u8);
                            $($($field.write(to);)*)?
                        })*
                    }
                }

                fn read(from: &mut &[u8]) -> Option<Self> {
                    match *from.split_off_first()? {
                        $(tag if tag == Tag::$variant as u8 => {
                            Some(Self::$variant $({ $($field: Wire::read(from)?),* })?)
                        })*
                        _ => None,
                    }
                }
            }
        };

        messages!($($rest)*);
    };
}
pub(crate) use messages;

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Wire for $type {
            fn write(&self, to: &mut Vec<u8>) {
                to.extend_from_slice(&self.to_ne_bytes());
            }

            fn read(from: &mut &[u8]) -> Option<Self> {
                Some(Self::from_ne_bytes(from.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )*};
}
numbers!(u64 i32);

impl Wire for bool {
    fn write(&self, to: &mut Vec<u8>) {
        to.push((*self).into());
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        Some(*from.split_off_first()? != 0)
    }
}

fn write_bytes(bytes: &[u8], to: &mut Vec<u8>) {
    (bytes.len() as u64).write(to);
    to.extend_from_slice(bytes);
}

impl Wire for Vec<u8> {
    fn write(&self, to: &mut Vec<u8>) {
        write_bytes(self, to);
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        let length = u64::read(from)? as usize;
        Some(from.split_off(..length)?.to_vec())
    }
}

impl Wire for String {
    fn write(&self, to: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), to);
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        Self::from_utf8(Wire::read(from)?).ok()
    }
}

impl Wire for Cow<'static, str> {
    fn write(&self, to: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), to);
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        String::read(from).map(Cow::Owned)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, to: &mut Vec<u8>) {
        self.is_some().write(to);
        if let Some(value) = self {
            value.write(to);
        }
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        if bool::read(from)? { T::read(from).map(Some) } else { Some(None) }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, to: &mut Vec<u8>) {
        (self.len() as u64).write(to);
        for item in self {
            item.write(to);
        }
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        (0..u64::read(from)?).map(|_| T::read(from)).collect()
    }
}

impl<const LENGTH: usize> Wire for [u64; LENGTH] {
    fn write(&self, to: &mut Vec<u8>) {
        for item in self {
            item.write(to);
        }
    }

    fn read(from: &mut &[u8]) -> Option<Self> {
        let mut items = [0; LENGTH];
        for item in &mut items {
            *item = Wire::read(from)?;
        }
        Some(items)
    }
}

pub fn send(message: &impl Wire, mut to: impl Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    message.write(&mut bytes);
    to.write_all(&[&(bytes.len() as u64).to_ne_bytes()[..], &bytes].concat())
}

pub fn receive<T: Wire>(mut from: impl Read) -> io::Result<T> {
    let mut length = [0; 8];
    from.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    from.take(u64::from_ne_bytes(length).min(LONGEST_MESSAGE)).read_to_end(&mut bytes)?;
    T::read(&mut &bytes[..]).ok_or(io::ErrorKind::InvalidData.into())
}
