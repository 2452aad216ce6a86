//! What the guarded launches of one frame tell the host, and the part of `guards.h` that declares it.

use bytemuck::{Pod, Zeroable};

use crate::check::instrument::SiteNumber;
use crate::error::Result;
use crate::lang::{Defines, Source};

/// The first slot is for faults that stop a stage. The lines that have warnings share the rest.
const SLOTS: usize = 15;
const EXAMPLES: usize = 7;
const FORM_BITS: u32 = 3;
/// The bits of a form and a region. The upper bits of the value follow them.
const DETAIL_BITS: u32 = 12;

/// What a fault's value means.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Bytes from the start of a region.
    Offset,
    /// An index into a region.
    ElementIndex,
    ArrayIndex,
    Misaligned,
    Null,
    /// The row is in the upper half of the value, and the column in the lower.
    Texel,
    /// The value is the site of the branch that made a work-item miss a barrier.
    Divergence,
}

const FORMS: [(Form, &str); 7] = [
    (Form::Offset, "CLSCOPE_OFFSET"),
    (Form::ElementIndex, "CLSCOPE_ELEMENT_INDEX"),
    (Form::ArrayIndex, "CLSCOPE_ARRAY_INDEX"),
    (Form::Misaligned, "CLSCOPE_MISALIGNED"),
    (Form::Null, "CLSCOPE_NULL"),
    (Form::Texel, "CLSCOPE_TEXEL"),
    (Form::Divergence, "CLSCOPE_DIVERGENCE"),
];

const DECLARATIONS: &str = "
typedef struct { uint launch, best_rank, count, padding; int4 examples[CLSCOPE_EXAMPLES]; } clscope_slot;
typedef struct { uint spent[2]; int stopped_item, stopped_site, stopped_launch, padding[27]; clscope_slot slots[CLSCOPE_SLOTS]; } clscope_log;
";

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Slot {
    launch: u32,
    best_rank: u32,
    count: u32,
    padding: u32,
    examples: [[i32; 4]; EXAMPLES],
}

/// Launches and work-items are counted from 1, so that a buffer of zeros says that all is well.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Flags {
    pub spent: [u32; 2],
    pub stopped_item: i32,
    pub stopped_site: i32,
    pub stopped_launch: u32,
    /// It aligns the spare memory that follows the flags for the widest vector.
    padding: [i32; 27],
    slots: [Slot; SLOTS],
}

/// The lowest work-item that a slot knows of.
pub struct Example {
    pub is_fatal: bool,
    pub launch: usize,
    pub item: i32,
    pub site: SiteNumber,
    pub form: Form,
    pub region: usize,
    pub value: i64,
}

impl Flags {
    /// The fatal one comes first.
    pub fn examples(&self) -> impl Iterator<Item = Example> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| {
            let &[item, site, detail, low] = slot.examples.iter().filter(|[item, ..]| *item != 0).min()?;
            Some(Example {
                is_fatal: index == 0,
                launch: slot.launch as usize,
                item,
                site: SiteNumber(site),
                form: FORMS.get(detail as usize % (1 << FORM_BITS))?.0,
                region: (detail as usize % (1 << DETAIL_BITS)) >> FORM_BITS,
                value: i64::from(detail >> DETAIL_BITS) << 32 | i64::from(low as u32),
            })
        })
    }
}

/// The OpenCL C that comes before a guarded program.
pub fn header() -> Result<String> {
    let sizes = Defines::default()
        .with("CLSCOPE_SLOTS", SLOTS)
        .with("CLSCOPE_EXAMPLES", EXAMPLES)
        .with("CLSCOPE_FORM_BITS", FORM_BITS)
        .with("CLSCOPE_DETAIL_BITS", DETAIL_BITS);
    let defines = (0..).zip(FORMS).fold(sizes, |defines, (number, (_, name))| defines.with(name, number));
    let size_check = format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Flags>());
    Ok([defines.text(), DECLARATIONS, &size_check, &Source::built_in("guards.h")?.text].concat())
}
