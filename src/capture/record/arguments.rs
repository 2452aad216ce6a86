//! What a kernel's source says about its arguments, and their values as a launch file writes them.

use opencl3::memory as cl;

use super::link::Sources;
use crate::capture::wire::{Parameter, Value};
use crate::lang::usage::CallGraph;
use crate::lang::{DeclaredMember, DeclaredTypes, Numeric, Rewriter};
use crate::pipeline::Number;
use crate::pipeline::launch_file::Term;

pub struct Declared {
    pub name: String,
    /// Of the value, or of what it points to. `None` for a struct or an image.
    pub numeric: Option<Numeric>,
    /// It points to structs that cannot be pixels.
    pub has_records: bool,
    pub reads: bool,
    pub writes: bool,
    /// It may be written although it is `const`.
    pub casts_const_away: bool,
}

impl Declared {
    pub fn without_source(parameter: &Parameter) -> Self {
        let Parameter { name, read_only, write_only, .. } = parameter;
        Self {
            name: name.clone(),
            numeric: None,
            has_records: false,
            reads: !write_only,
            writes: !read_only,
            casts_const_away: false,
        }
    }
}

/// Whether a struct has at most four members, all of one scalar type.
fn may_be_pixel(members: &[DeclaredMember]) -> bool {
    let is_channel = |member: &DeclaredMember| {
        let is_vector = Numeric::named(&member.type_name).is_some_and(|numeric| numeric.lanes > 1);
        member.type_name == members[0].type_name && !is_vector && (member.dimensions == 0 || members.len() == 1)
    };
    members.len() <= 4 && members.iter().all(is_channel)
}

pub fn study(sources: &Sources, kernel: &str, parameters: &[Parameter]) -> Vec<Declared> {
    let defines = sources.options.defines().map(|(name, value)| format!("#define {name} {value}\n"));
    let text: String = defines.chain(sources.files.values().map(|text| format!("{text}\n"))).collect();
    let calls = CallGraph::new(Rewriter::new(&text));
    let types = DeclaredTypes::new(&calls.code);
    let declared = |argument: &Parameter| {
        let name = &argument.name;
        let usage = calls.pointer_usage(kernel, name);
        let type_name = argument.type_name.trim_end_matches(['*', ' ']).replace("unsigned ", "u");
        Declared {
            name: name.to_owned(),
            numeric: Numeric::named(types.resolve(&type_name)),
            has_records: !may_be_pixel(&types.members(&type_name)),
            reads: !argument.write_only && (usage.reads || usage.escapes || !usage.writes),
            writes: argument.write_only || (!argument.read_only && usage.writes),
            casts_const_away: argument.type_name.ends_with('*') && (usage.writes || usage.escapes),
        }
    };
    parameters.iter().map(declared).collect()
}

/// Each lane, if numbers give back the very same bytes.
pub fn numbers(numeric: Numeric, bytes: &[u8]) -> Option<Vec<Number>> {
    let lane = |bytes: &[u8]| {
        let value = numeric.decode(bytes);
        let number = match numeric.bytes {
            8 if !numeric.float => Number::Integer(i64::from_le_bytes(bytes.try_into().ok()?)),
            _ if !numeric.float => Number::Integer(value as i64),
            8 => Number::Real(value),
            // The shortest decimal of a `float`: 0.1, and not 0.10000000149.
            _ => Number::Real((value as f32).to_string().parse().ok()?),
        };
        let mut encoded = Vec::new();
        numeric.encode(number, &mut encoded);
        (encoded == bytes && value.is_finite() && (numeric.signed || number.real() >= 0.0)).then_some(number)
    };
    Some(bytes)
        .filter(|bytes| bytes.len() == numeric.size())?
        .chunks(numeric.bytes)
        .take(numeric.lanes)
        .map(lane)
        .collect()
}

/// `None` for memory.
pub fn term(value: &Value, declared: &Declared) -> Option<Term> {
    Some(match value {
        Value::Memory { .. } => return None,
        Value::Null => Term::count(0),
        Value::Local { bytes } => Term::text(format!("{bytes} bytes")),
        Value::Bytes { bytes } => match declared.numeric.and_then(|numeric| numbers(numeric, bytes)).as_deref() {
            Some([number]) => Term::Number(*number),
            Some(lanes) => Term::List(lanes.iter().copied().map(Term::Number).collect()),
            None => Term::text(format!("hex {}", bytes.chunks(4).map(hex::encode).collect::<Vec<_>>().join(" "))),
        },
        Value::Sampler { normalized, addressing, filter } => {
            let addressing = match *addressing as u32 {
                cl::CL_ADDRESS_CLAMP_TO_EDGE => "clamp_to_edge",
                cl::CL_ADDRESS_CLAMP => "clamp",
                cl::CL_ADDRESS_REPEAT => "repeat",
                cl::CL_ADDRESS_MIRRORED_REPEAT => "mirrored_repeat",
                _ => "none",
            };
            let filter = if *filter as u32 == cl::CL_FILTER_LINEAR { "linear" } else { "nearest" };
            Term::text(format!("{addressing} {filter}{}", if *normalized { " normalized" } else { "" }))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_struct_of_a_few_like_scalars_may_be_a_pixel() {
        for (members, expected) in [
            ("uchar r, g, b;", true),
            ("float lanes[3];", true),
            ("float score; int label;", false),
            ("float4 position, speed;", false),
            ("int a, b, c, d, e;", false),
        ] {
            let text = format!("typedef struct {{ {members} }} T;");
            assert_eq!(may_be_pixel(&DeclaredTypes::new(&Rewriter::new(&text)).members("T")), expected, "{members}");
        }
    }

    #[test]
    fn a_value_is_written_as_numbers_only_if_they_give_the_same_bytes() {
        let written = |type_name: &str, bytes: &[u8]| {
            let numeric = Numeric::named(type_name);
            let declared = Declared {
                name: String::new(),
                numeric,
                has_records: false,
                reads: true,
                writes: false,
                casts_const_away: false,
            };
            term(&Value::Bytes { bytes: bytes.to_vec() }, &declared).unwrap().to_string()
        };
        assert_eq!(written("float", &0.1f32.to_le_bytes()), "0.1");
        assert_eq!(written("float", &(-0f32).to_le_bytes()), "-0.0");
        assert_eq!(written("float", &f32::INFINITY.to_le_bytes()), "\"hex 0000807f\"");
        assert_eq!(written("long", &(i64::MAX - 1).to_le_bytes()), "9223372036854775806");
        assert_eq!(written("ulong", &u64::MAX.to_le_bytes()), "\"hex ffffffff ffffffff\"");
        assert_eq!(written("char3", &[1, 255, 3, 77]), "[1, -1, 3]");
        assert_eq!(written("params", &[1, 2]), "\"hex 0102\"");
    }
}
