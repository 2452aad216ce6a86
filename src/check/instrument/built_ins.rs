//! The specification's built-in functions that touch memory, order it, or have an undefined range.
//!
//! A function with no row only computes a value, unless it takes a pointer or returns nothing. Then it is listed as unchecked.

use crate::lang::{Node, Numeric, TypeKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Undefined(Undefined),
    /// It asks whether a value is a NaN or infinite.
    TestsFiniteness,
    /// It writes a second result through its pointer.
    SecondResult,
    VectorAccess,
    ImageAccess,
    Atomic(Atomic),
    /// A fence with this order, unless an argument gives one.
    Fence(Order),
    Barrier,
    SubGroupBarrier,
    /// Every work-item of the group must reach it, but it orders no memory.
    Collective,
    Copy,
    Wait,
    Print,
    /// It takes a pointer or an image, or returns nothing, and yet touches no memory.
    NoAccess,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Atomic {
    /// A plain store.
    Init,
    Load,
    Store,
    Update,
    /// It returns the old value.
    CompareAndSwap,
    /// It returns whether it succeeded, and its second argument points to the expected value.
    CompareExchange,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub releases: bool,
    pub acquires: bool,
}

/// The types of result that a row is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Types {
    All,
    Floats,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Undefined {
    types: Types,
    /// In OpenCL C, of the arguments `a`, `b` and `c`, which have as many lanes as the result.
    pub condition: &'static str,
    /// The arguments that the message gives.
    pub shown: &'static [usize],
    pub reason: &'static str,
}

const fn undefined(types: Types, condition: &'static str, shown: &'static [usize], reason: &'static str) -> Effect {
    Effect::Undefined(Undefined { types, condition, shown, reason })
}

const WIDE_FACTOR: &str = "a factor has more than 24 bits";

/// A name that ends in `*` stands for all that begin so. The first row for a name says how its call is rewritten.
#[rustfmt::skip]
const BUILT_INS: &[(&str, Effect)] = {
    use {self::Atomic::*, Effect::{Atomic as A, *}, Types::*};
    &[
        ("mul24 mad24", undefined(Signed, "a < -0x800000 | a > 0x7fffff | b < -0x800000 | b > 0x7fffff", &[0, 1], WIDE_FACTOR)),
        ("mul24 mad24", undefined(Unsigned, "(a | b) > 0xffffffu", &[0, 1], WIDE_FACTOR)),
        ("clamp", undefined(All, "b > c", &[1, 2], "its lower limit is above its upper one")),
        ("smoothstep", undefined(Floats, "!(a < b)", &[0, 1], "its first edge is not below its second")),
        ("mix", undefined(Floats, "c < 0 | c > 1", &[2], "its share is outside 0 to 1")),
        ("min max", undefined(Floats, "!isfinite(a) | !isfinite(b)", &[0, 1], "only `fmin` and `fmax` take a NaN or an infinity")),
        ("powr half_powr native_powr", undefined(Floats, "a < 0", &[0], "its base is negative")),
        ("half_sin half_cos half_tan", undefined(Floats, "fabs(a) > 65536", &[0], "its angle is beyond 65536")),
        ("fast_normalize", undefined(Floats, "(__typeof__(a))dot(a, a) > FLT_MAX", &[], "the square of its length overflows")),
        ("sub_group_broadcast sub_group_shuffle", undefined(All, "b >= get_sub_group_size()", &[1], "the sub-group has no such work-item")),
        ("isnan isinf isfinite isordered isunordered", TestsFiniteness),
        ("sincos fract modf frexp lgamma_r remquo", SecondResult),
        ("vload* vstore*", VectorAccess),
        ("read_image* write_image*", ImageAccess),
        ("mem_fence atomic_work_item_fence", Fence(Order { releases: true, acquires: true })),
        ("write_mem_fence", Fence(Order { releases: true, acquires: false })),
        ("read_mem_fence", Fence(Order { releases: false, acquires: true })),
        ("atomic_init", A(Init)),
        ("atomic_load*", A(Load)),
        ("atomic_store* atomic_flag_clear*", A(Store)),
        ("atomic_cmpxchg atom_cmpxchg", A(CompareAndSwap)),
        ("atomic_compare_exchange_*", A(CompareExchange)),
        ("atomic_* atom_*", A(Update)),
        ("barrier work_group_barrier", Barrier),
        ("sub_group_barrier", SubGroupBarrier),
        ("work_group_*", Collective),
        ("work_group_broadcast", undefined(All, "b >= (uint)get_local_size(0)", &[1], "the work-group has no such work-item")),
        ("async_work_group_copy async_work_group_strided_copy", Copy),
        ("wait_group_events", Wait),
        ("printf", Print),
        ("prefetch to_global to_local to_private get_fence get_image_*", NoAccess),
        ("__builtin_prefetch __builtin_assume __builtin_assume_aligned", NoAccess),
    ]
};

fn effects(name: &str) -> impl Iterator<Item = Effect> {
    let matches =
        move |pattern: &str| pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start));
    BUILT_INS.iter().filter(move |(names, _)| names.split(' ').any(matches)).map(|(_, effect)| *effect)
}

pub fn effect(name: &str) -> Option<Effect> {
    effects(name).next()
}

/// When a function's result of this type is undefined.
pub fn undefined_range(name: &str, result: Numeric) -> Option<Undefined> {
    let suits = |row: &Undefined| match row.types {
        Types::All => true,
        Types::Floats => result.float,
        Types::Signed | Types::Unsigned => !result.float && result.signed == (row.types == Types::Signed),
    };
    effects(name).find_map(|effect| if let Effect::Undefined(row) = effect { Some(row).filter(suits) } else { None })
}

/// True if a call of a function with no hooks can do more than compute a value from its arguments.
pub fn has_unknown_effects(name: &str, call: &Node) -> bool {
    let is_value = |argument: &Node| {
        argument.has_guessed_type
            || matches!(argument.data_type.kind, TypeKind::Number(_) | TypeKind::Bool | TypeKind::Record(_))
    };
    match effect(name) {
        Some(Effect::SecondResult | Effect::Atomic(_)) => false,
        // Not even the result of a function that Clang lacks is known, so it may be a barrier or may return a pointer.
        _ if call.callee().is_some_and(|callee| callee.has_guessed_type) => true,
        Some(Effect::NoAccess | Effect::Fence(_) | Effect::Barrier | Effect::SubGroupBarrier) => false,
        _ => call.data_type.kind == TypeKind::Void || !call.children[1..].iter().all(is_value),
    }
}

/// What the name of a `vload` or a `vstore` says.
pub struct VectorAccess {
    pub is_store: bool,
    pub lanes: usize,
    /// The elements for each unit of the offset.
    pub stride: usize,
}

impl VectorAccess {
    pub fn named(name: &str) -> Option<Self> {
        let rest = name.strip_prefix("vload").or(name.strip_prefix("vstore"))?;
        let digits: String = rest.chars().filter(char::is_ascii_digit).collect();
        let lanes: usize = digits.parse().unwrap_or(1);
        let stride = if rest.starts_with('a') { lanes.next_power_of_two() } else { lanes };
        Some(Self { is_store: name.starts_with("vstore"), lanes, stride })
    }
}

/// A call of `read_image` or `write_image`, in a form that the device's headers have a hook for.
pub struct ImageAccess<'a> {
    pub is_store: bool,
    pub is_half: bool,
    pub is_read_write: bool,
    /// Such as `image2d_t`.
    pub shape: &'a str,
}

impl<'a> ImageAccess<'a> {
    pub fn of(name: &str, arguments: &'a [Node]) -> Option<Self> {
        let (direction, texel) = name.split_once("_image")?;
        let TypeKind::Image(image) = &arguments.first()?.data_type.kind else { return None };
        let (access, shape) = image.split_once(' ')?;
        let (is_store, is_read_write) = (direction == "write", access == "read_write");
        let has_sampler = arguments.get(1)?.data_type.kind == TypeKind::Sampler;
        let other_shapes = ["image1d_t", "image1d_buffer_t", "image1d_array_t", "image2d_array_t", "image3d_t"];
        let has_hook = matches!(direction, "read" | "write")
            && matches!(texel, "f" | "i" | "ui" | "h")
            && (shape == "image2d_t" || (other_shapes.contains(&shape) && !is_read_write))
            && arguments.len() == 2 + usize::from(is_store || has_sampler);
        has_hook.then_some(Self { is_store, is_half: texel == "h", is_read_write, shape })
    }
}
