//! Buffers, images and shared virtual memory, and the storage behind them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use crate::driver::Handle;
use crate::objects::{Info, Result};
use crate::registry::{self, Data};
use crate::stream::{Access, Event, HOST, Object, Span};
use crate::wire::{Image, MemoryCopy};
use crate::{lock, outbox};

const MEM_TYPE: u32 = 0x1100;
const MEM_FLAGS: u32 = 0x1101;
const MEM_SIZE: u32 = 0x1102;
const MEM_ASSOCIATED_MEMOBJECT: u32 = 0x1107;
const MEM_OFFSET: u32 = 0x1108;
const IMAGE_FORMAT: u32 = 0x1110;
const IMAGE_ELEMENT_SIZE: u32 = 0x1111;
const IMAGE_ROW_PITCH: u32 = 0x1112;
const IMAGE_WIDTH: u32 = 0x1114;
const IMAGE_HEIGHT: u32 = 0x1115;
const IMAGE_DEPTH: u32 = 0x1116;
const IMAGE_ARRAY_SIZE: u32 = 0x1117;
const OBJECT_BUFFER: u32 = 0x10F0;
const OBJECT_IMAGE2D: u32 = 0x10F1;
const OBJECT_IMAGE3D: u32 = 0x10F2;
const OBJECT_IMAGE2D_ARRAY: u32 = 0x10F3;
const OBJECT_IMAGE1D_ARRAY: u32 = 0x10F5;
const OBJECT_IMAGE1D_BUFFER: u32 = 0x10F6;
const MEM_USE_HOST_PTR: u64 = 1 << 3;
const MEM_COPY_HOST_PTR: u64 = 1 << 5;
const MEM_HOST_WRITE_ONLY: u64 = 1 << 7;
const MEM_HOST_NO_ACCESS: u64 = 1 << 9;

/// Who made some memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Maker {
    OpenCl,
    Gl,
    /// Another API, or an extension that the layer does not know.
    Foreign,
}

#[derive(Default)]
pub struct Storage {
    pub id: u64,
    pub has_contents: bool,
    /// It can change with no command.
    pub is_volatile: bool,
    /// It grows with each command that may write it.
    pub version: AtomicU64,
    pub maps: AtomicI64,
}

#[derive(Clone, Copy)]
pub enum Source {
    Object(Handle),
    /// `base` is the allocation's start, and `memcpy` the address of the function that enqueues a copy of it.
    Pointer {
        base: usize,
        memcpy: usize,
    },
}

pub struct Memory {
    pub id: u64,
    pub storage: Arc<Storage>,
    pub source: Source,
    pub span: Span,
    pub flags: u64,
    pub image: Option<Image>,
    /// The buffer whose first bytes it is, if it is an `image1d_buffer_t`.
    pub buffer_behind: Option<Handle>,
    pub is_released: AtomicBool,
    /// The storage's version when this was last copied, and the queue that did it.
    pub last_copy: Mutex<Option<(u64, u64)>>,
}

/// An [`Access`] with its memory, which is `None` for the host's.
pub struct Touch {
    pub access: Access,
    pub memory: Option<Arc<Memory>>,
}

/// By their addresses.
static ALLOCATIONS: Mutex<BTreeMap<usize, Arc<Memory>>> = Mutex::new(BTreeMap::new());

impl Memory {
    fn new(id: u64, storage: Arc<Storage>, source: Source, span: Span, flags: u64) -> Self {
        Self {
            id,
            storage,
            source,
            span,
            flags,
            image: None,
            buffer_behind: None,
            is_released: false.into(),
            last_copy: None.into(),
        }
    }

    /// Adds a memory object to the registry.
    pub fn register(handle: Handle, maker: Maker) -> Result<Arc<Self>> {
        let (about, id) = (Info::Memory(handle), registry::new_id());
        let (flags, object_type) = (about.ulong(MEM_FLAGS)?, about.uint(MEM_TYPE)?);
        let associated = about.handle(MEM_ASSOCIATED_MEMOBJECT)?;
        let parent = registry::memory(associated);
        let buffer_behind =
            Some(associated).filter(|buffer| object_type == OBJECT_IMAGE1D_BUFFER && *buffer != Handle::NULL);
        let start = parent.as_ref().map_or(0, |parent| parent.span.start);
        let image = (object_type != OBJECT_BUFFER).then(|| describe_image(handle, object_type)).transpose()?;
        let span = match image {
            None => Span::linear(start + about.ulong(MEM_OFFSET)?, about.ulong(MEM_SIZE)?),
            Some(Image { width, height, depth, .. }) => {
                let is_over_buffer = parent.as_ref().is_some_and(|parent| parent.image.is_none());
                let row_pitch = if is_over_buffer { Info::Image(handle).ulong(IMAGE_ROW_PITCH)? } else { 0 };
                let size = [width * Info::Image(handle).ulong(IMAGE_ELEMENT_SIZE)?, height, depth];
                Span::of_box([start, 0, 0], size, [row_pitch, 0])
            }
        };
        let is_volatile = maker != Maker::OpenCl || flags & MEM_USE_HOST_PTR != 0;
        let has_contents = is_volatile || flags & MEM_COPY_HOST_PTR != 0;
        let (storage, object) = match &parent {
            Some(parent) => {
                (parent.storage.clone(), Object::Other { kind: "memory object".into(), label: String::new() })
            }
            None => (
                Arc::new(Storage { id, has_contents, is_volatile, ..Storage::default() }),
                Object::Storage { has_contents, is_shared_with_gl: maker == Maker::Gl },
            ),
        };
        let hidden = parent.map_or(0, |parent| parent.flags & (MEM_HOST_WRITE_ONLY | MEM_HOST_NO_ACCESS));
        let memory = Arc::new(Self {
            image,
            buffer_behind,
            ..Self::new(id, storage, Source::Object(handle), span, flags | hidden)
        });
        registry::insert(handle, id, Data::Memory(memory.clone()));
        registry::announce(id, object);
        Ok(memory)
    }

    /// Shared virtual memory, or Intel's unified shared memory. With `is_direct` the host needs no command to use it.
    pub fn allocate(base: usize, bytes: u64, flags: u64, is_direct: bool, memcpy: usize) -> Arc<Self> {
        let id = registry::new_id();
        let storage = Arc::new(Storage { id, has_contents: is_direct, is_volatile: true, ..Storage::default() });
        let memory = Arc::new(Self::new(id, storage, Source::Pointer { base, memcpy }, Span::linear(0, bytes), flags));
        lock(&ALLOCATIONS).insert(base, memory.clone());
        registry::announce(id, Object::Storage { has_contents: is_direct, is_shared_with_gl: false });
        memory
    }

    pub fn free(base: usize) {
        let freed = lock(&ALLOCATIONS).remove(&base);
        if let Some(memory) = freed.filter(|_| !outbox::is_light()) {
            outbox::post(Event::Released { id: memory.id });
        }
    }

    pub fn allocations() -> Vec<Arc<Self>> {
        lock(&ALLOCATIONS).values().cloned().collect()
    }

    /// The rest of the allocation that holds an address.
    pub fn from_address(address: usize) -> Option<Arc<Self>> {
        let (base, whole) = lock(&ALLOCATIONS).range(..=address).next_back().map(|(at, whole)| (*at, whole.clone()))?;
        let offset = (address - base) as u64;
        let span = Span::linear(offset, whole.span.bytes().checked_sub(offset).filter(|rest| *rest > 0)?);
        Some(Arc::new(Self::new(whole.id, whole.storage.clone(), whole.source, span, whole.flags)))
    }

    /// With no place for its contents.
    pub fn describe(&self) -> MemoryCopy {
        let Self { id: object, image, span, .. } = *self;
        let address = if let Source::Pointer { base, .. } = self.source { Some(base as u64) } else { None };
        let (storage, origin, bytes) = (self.storage.id, span.start, span.bytes());
        MemoryCopy { object, storage, origin, bytes, image, address, ..MemoryCopy::default() }
    }

    pub fn is_host_readable(&self) -> bool {
        self.flags & (MEM_HOST_WRITE_ONLY | MEM_HOST_NO_ACCESS) == 0
    }

    /// Nothing has given it any contents.
    pub fn is_fresh(&self) -> bool {
        !self.storage.has_contents && self.storage.version.load(Ordering::Relaxed) == 0
    }

    pub fn region(&self) -> Option<[usize; 3]> {
        self.image.map(|image| [image.width, image.height, image.depth].map(|side| side as usize))
    }
}

impl Touch {
    /// `span` is counted from the start of the storage.
    pub fn whole(memory: Arc<Memory>, span: Span) -> Self {
        let access = Access { storage: memory.storage.id, span, flags: memory.flags, ..Access::default() };
        Self { access, memory: Some(memory) }
    }

    /// `span` is counted from the start of the buffer.
    pub fn of_buffer(buffer: Handle, span: Span) -> Option<Self> {
        let memory = registry::memory(buffer)?;
        let span = span.moved_by(memory.span.start);
        Some(Self::whole(memory, span))
    }

    /// `origin` and `region` are in pixels.
    pub fn of_image(image: Handle, [x, y, z]: [u64; 3], [width, height, depth]: [u64; 3]) -> Option<Self> {
        let memory = registry::memory(image)?;
        let pixel = memory.span.size[0] / memory.image?.width.max(1);
        let [x, width] = [x, width].map(|pixels| pixels.wrapping_mul(pixel));
        let span = Span::of_box([x, y, z], [width, height, depth], memory.span.pitches).moved_by(memory.span.start);
        Some(Self::whole(memory, span))
    }

    /// The host's memory, or shared virtual memory. `span` is counted from `address`.
    pub fn of_pointer(address: usize, span: Span) -> Option<Self> {
        Some(match Memory::from_address(address) {
            Some(memory) => {
                let span = span.moved_by(memory.span.start);
                Self::whole(memory, span)
            }
            None => {
                let access = Access { storage: HOST, span: span.moved_by(address as u64), ..Access::default() };
                Self { access, memory: None }
            }
        })
    }

    pub fn with(mut self, reads: bool, writes: bool) -> Self {
        (self.access.reads, self.access.writes) = (reads, writes);
        self
    }

    pub fn note_write(&self) {
        if let Some(memory) = self.memory.as_ref().filter(|_| self.access.writes) {
            memory.storage.version.fetch_add(1, Ordering::Relaxed);
        }
    }
}

fn describe_image(image: Handle, object_type: u32) -> Result<Image> {
    let side = |name| Info::Image(image).ulong(name);
    let (height, depth) = match object_type {
        OBJECT_IMAGE2D => (side(IMAGE_HEIGHT)?, 1),
        OBJECT_IMAGE3D => (side(IMAGE_HEIGHT)?, side(IMAGE_DEPTH)?),
        OBJECT_IMAGE2D_ARRAY => (side(IMAGE_HEIGHT)?, side(IMAGE_ARRAY_SIZE)?),
        OBJECT_IMAGE1D_ARRAY => (side(IMAGE_ARRAY_SIZE)?, 1),
        _ => (1, 1),
    };
    let [a, b, c, d, e, f, g, h] = Info::Image(image).array(IMAGE_FORMAT)?;
    Ok(Image {
        object_type: object_type.into(),
        channel_order: u32::from_ne_bytes([a, b, c, d]).into(),
        channel_type: u32::from_ne_bytes([e, f, g, h]).into(),
        width: side(IMAGE_WIDTH)?,
        height,
        depth,
    })
}
