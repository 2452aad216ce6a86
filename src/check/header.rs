//! The OpenCL C that comes before an instrumented program. The log's structs and constants are made from Rust's.

use std::fmt::Write;

use super::checks::{self, CHECKS, Key, RecordKind, Verdict};
use super::instrument::Mode;
use super::log::{self, Agent, Log, Record, Region};
use crate::error::Result;
use crate::lang::{IDLE_WATCH, Source};

/// A type that has the same layout in OpenCL C.
pub trait DeviceType {
    /// Such as `int name[3];`.
    fn declare(name: &str) -> String;
}

macro_rules! device_scalars {
    ($($rust:ty => $c:literal),*) => {$(
        impl DeviceType for $rust {
            fn declare(name: &str) -> String {
                format!("{} {name};", $c)
            }
        }
    )*};
}

device_scalars!(u8 => "uchar", i32 => "int", u32 => "uint", i64 => "long");

impl<T: DeviceType, const N: usize> DeviceType for [T; N] {
    fn declare(name: &str) -> String {
        T::declare(&format!("{name}[{N}]"))
    }
}

/// Declares a struct that the device shares. `Pod` refuses one with padding.
macro_rules! device_struct {
    ($(#[$doc:meta])* struct $name:ident as $c:literal { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        pub struct $name { $($(#[$field_doc])* pub $field: $type,)* }

        impl $name {
            pub fn typedef() -> String {
                let fields = [$(<$type as DeviceType>::declare(stringify!($field))),*].join(" ");
                format!("typedef struct {{ {fields} }} {};\n", $c)
            }
        }

        impl DeviceType for $name {
            fn declare(name: &str) -> String {
                format!("{} {name};", $c)
            }
        }
    };
}
pub(super) use device_struct;

/// What `log.h` and the checks' headers take from the host.
fn declarations() -> String {
    let kinds = checks::record_kinds().map(|kind| kind.constant).zip(0..);
    let of_checks = checks::all().flat_map(|check| check.constants).copied();
    let named = kinds.chain(of_checks).chain(log::CONSTANTS);
    let mut text = String::new();
    for (name, value) in named {
        let _ = writeln!(text, "#define {name} {value}");
    }
    let mut set = |name: &str, is_member: fn(&RecordKind) -> bool| {
        let bits: u64 = checks::record_kinds().enumerate().map(|(at, kind)| u64::from(is_member(kind)) << at).sum();
        let _ = writeln!(text, "#define CLSCOPE_{name} {bits:#x}UL");
    };
    set("WARNINGS", |kind| matches!(kind.verdict, Verdict::Warning(_)));
    set("KEYED_BY_BOTH_LINES", |kind| kind.key == Key::BothLines);
    set("KEYED_BY_OTHER_LINE", |kind| kind.key == Key::OtherLine);
    set("KEYED_BY_REGION_TOO", |kind| kind.key == Key::LineAndRegion);
    set("KEYED_BY_LAUNCH", |kind| kind.key == Key::Launch);
    let size_check = format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Log>());
    [text, Agent::typedef(), Region::typedef(), Record::typedef(), Log::typedef(), size_check].concat()
}

pub fn for_mode(mode: Mode) -> Result<String> {
    let headers: Vec<&str> = match mode {
        Mode::Clock => vec!["clock"],
        Mode::Guards => return super::guards::header(),
        Mode::Profile => vec!["logged_guards"],
        Mode::Debug => ["logged_guards", "trace"].into_iter().chain(CHECKS.iter().map(|(name, _)| *name)).collect(),
    };
    let includes: String = headers.iter().map(|name| format!("#include \"{name}.h\"\n")).collect();
    let watch = if mode == Mode::Debug { "" } else { IDLE_WATCH };
    Ok(format!("{}{}{watch}", declarations(), Source::assemble("hooks.h".as_ref(), &includes, false)?.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_check_has_its_header_and_each_kind_of_record_is_reported_by_some_header() {
        let headers = Source::built_in_names("check");
        let text: String = headers.iter().filter_map(|name| Source::built_in_text(name)).collect();
        for (name, check) in CHECKS {
            assert!(headers.contains(&format!("{name}.h").as_str()), "{name}");
            for kind in check.records {
                assert!(text.contains(kind.constant), "{}", kind.constant);
                if let Verdict::Fault(fault) = kind.verdict {
                    assert!(check.faults.iter().any(|listed| listed.code == fault.code), "{}", fault.code);
                }
            }
        }
    }

    #[test]
    fn the_device_finds_each_field_where_the_host_has_it() {
        let queue = crate::testing::queue();
        let kernel = "kernel void k(global clscope_log *log) {
            log->costs = 1, log->spent[1] = 2, log->records[3].values[1] = 3, log->regions[9].survey = 4;
            log->regions[511].extent[1] = 5;
        }";
        let source = Source::assemble("k.cl".as_ref(), &(declarations() + kernel), false).unwrap();
        let buffer = queue.zeros(size_of::<Log>()).unwrap();
        queue.run(&queue.context.program(&source).unwrap().kernel("k").unwrap(), [1, 1], &[&buffer]).unwrap();
        let log = &queue.read::<Log>(&buffer, 0..1).unwrap()[0];
        let found = [log.sections.0[log::Section::Costs as usize], log.spent[1].into(), log.records[3].values[1]];
        assert_eq!((found, log.regions[9].survey, log.regions[511].extent), ([1, 2, 3], 4, [0, 5, 0]));
    }
}
