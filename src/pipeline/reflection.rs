//! Kernels' signatures and types, from the compiler.
//!
//! Drivers report a typedef or a struct only by its name. So a probe kernel is built after the user's source, which
//! writes each such type's size, its members' offsets, and which built-in type each is.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use super::signature::{Argument, base_type};
use super::types::{Member, Struct};
use super::{DataType, Signature, signatures};
use crate::compute::{BuildError, BuildResult, Parameter, ParameterKind, Program, ProgramLoader};
use crate::lang::{Numeric, Rewriter, Source};

const DEEPEST_STRUCT: usize = 8;
const MOST_MEMBERS: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reflection {
    /// In the order of the source.
    pub kernels: Vec<Signature>,
    /// The program's own types that arguments or resources have.
    pub types: BTreeMap<String, DataType>,
}

impl Reflection {
    /// What can be told without a compiler.
    pub fn of_text(source: &Source) -> Self {
        Self { kernels: signatures(&source.text), types: BTreeMap::new() }
    }

    /// `built` is what `program` was built from. Lines are those of `source`, the user's own text, of which `code` holds
    /// the tokens that the preprocessor keeps. `more_types` are also described, if the program has them.
    pub fn of_program(
        loader: &ProgramLoader,
        program: &Program,
        built: &Source,
        source: &Source,
        code: &Rewriter,
        more_types: &[String],
    ) -> BuildResult<Self> {
        let written = signatures(&source.text);
        let signature = |(name, parameters): &(String, Vec<Parameter>)| {
            let own = written.iter().find(|signature| signature.name == *name);
            let mention = || code.tokens.iter().find(|token| token.text == name).map_or(1, |token| token.line);
            let line = own.map_or_else(mention, |signature| signature.line);
            let argument = |Parameter { name, type_name, kind }: &Parameter| {
                let line = own
                    .iter()
                    .flat_map(|own| &own.arguments)
                    .find(|own| own.name == *name)
                    .map_or(line, |own| own.line);
                let type_name = pointee(type_name);
                Argument { name: name.clone(), kind: *kind, data_type: DataType::named(&type_name), type_name, line }
            };
            Signature { name: name.clone(), arguments: parameters.iter().map(argument).collect(), line }
        };
        let mut kernels: Vec<Signature> = program.signatures().iter().map(signature).collect();
        kernels.sort_by_key(|kernel| kernel.line);

        let has_data = |argument: &&Argument| {
            !argument.is_image() && !matches!(argument.kind, ParameterKind::Sampler | ParameterKind::Unsupported)
        };
        let of_arguments = kernels
            .iter()
            .flat_map(|kernel| &kernel.arguments)
            .filter(has_data)
            .map(|argument| argument.type_name.clone());
        let is_mentioned =
            |name: &&String| code.tokens.iter().any(|token| name.split(' ').next_back() == Some(token.text));
        let mut names: Vec<String> = of_arguments.chain(more_types.iter().filter(is_mentioned).cloned()).collect();
        // Those of `pixel.h` follow the frame's format, and need no probe.
        let is_of_pixel_h =
            |name: &str| matches!(name, "pixel" | "out_pixel") && source.files.iter().any(|file| file == "pixel.h");
        names.retain(|name| Numeric::named(name).is_none() && name != "void" && !is_of_pixel_h(name));
        names.sort();
        names.dedup();
        let types = describe(loader, built, code, &names)?;
        for argument in kernels.iter_mut().flat_map(|kernel| &mut kernel.arguments) {
            argument.data_type = types.get(&argument.type_name).unwrap_or(&argument.data_type).clone();
        }
        Ok(Self { kernels, types })
    }

    pub fn kernel(&self, name: &str) -> Option<&Signature> {
        self.kernels.iter().find(|kernel| kernel.name == name)
    }

    pub fn data_type(&self, name: &str) -> DataType {
        let name = base_type(name.split_whitespace());
        self.types.get(&name).cloned().unwrap_or_else(|| DataType::named(&name))
    }
}

/// Drivers spell a type as `uint*`, `unsigned int *`, `uchar (*)[6]` or `float __attribute__((ext_vector_type(4)))*`.
fn pointee(type_name: &str) -> String {
    let words = type_name.split(['*', '[', '(']).next().unwrap_or_default().split_whitespace();
    let lanes = type_name.split_once("ext_vector_type(").and_then(|(_, rest)| rest.split(')').next());
    base_type(words.filter(|word| *word != "__attribute__")) + lanes.unwrap_or_default()
}

/// A member as it is declared.
struct Declared {
    /// Such as `outer.inner`.
    path: String,
    dimensions: usize,
}

/// The tokens between the braces of the struct that `name` stands for.
fn struct_body(code: &Rewriter, name: &str, depth: usize) -> Option<Range<usize>> {
    let body = |opening: usize| Some(opening + 1..code.closing(opening));
    let all = || (0..code.tokens.len()).filter(|_| depth < DEEPEST_STRUCT);
    if let Some((tag, name)) = name.split_once(' ') {
        let named = all().filter(|&at| code.text(at) == name && code.text(at + 1) == "{");
        return named.filter(|_| tag != "enum").map(|at| at + 1).next().and_then(body);
    }
    all().filter(|&at| code.text(at) == "typedef").find_map(|start| {
        let parts = std::iter::successors(Some(start + 1), |&at| Some(code.skip_group(at)));
        let parts: Vec<usize> = parts.take_while(|&at| !matches!(code.text(at), ";" | "")).collect();
        parts.iter().skip(1).rfind(|&&at| code.text(at) == name)?;
        match parts.iter().find(|&&at| code.text(at) == "{") {
            Some(&opening) => body(opening).filter(|_| code.text(start + 1) != "enum"),
            None => struct_body(code, &base_type(parts.iter().map(|&at| code.text(at))), depth + 1),
        }
    })
}

fn declared_members(code: &Rewriter, body: Range<usize>, prefix: &str, depth: usize, members: &mut Vec<Declared>) {
    let parts = std::iter::successors(Some(body.start), |&at| Some(code.skip_group(at)));
    let parts: Vec<usize> = parts.take_while(|&at| at < body.end).filter(|&at| !code.tokens[at].in_directive).collect();
    for declaration in parts.split(|&at| code.text(at) == ";") {
        let inline = declaration.iter().find(|&&at| code.text(at) == "{").map(|&at| at + 1..code.closing(at));
        let nested =
            inline.or_else(|| struct_body(code, &base_type(declaration.iter().map(|&at| code.text(at))), depth + 1));
        for declarator in declaration.split(|&at| code.text(at) == ",") {
            let is_name = |&&at: &&usize| code.is_word(at) && code.text(at) != "__attribute__";
            let Some(&name) = declarator.iter().rfind(is_name).filter(|_| members.len() < MOST_MEMBERS) else {
                continue;
            };
            let path = format!("{prefix}{}", code.text(name));
            match (&nested, declarator.iter().filter(|&&at| code.text(at) == "[").count()) {
                (Some(body), 0) if depth < DEEPEST_STRUCT => {
                    declared_members(code, body.clone(), &format!("{path}."), depth + 1, members)
                }
                (_, dimensions) => members.push(Declared { path, dimensions }),
            }
        }
    }
}

fn built_in_types() -> Vec<Numeric> {
    let scalars = "char uchar short ushort int uint long ulong float half double".split(' ').filter_map(Numeric::named);
    scalars.flat_map(|scalar| [1, 2, 3, 4, 8, 16].map(|lanes| Numeric { lanes, ..scalar })).collect()
}

/// Defines `CLSCOPE_TYPE(T)` as one more than the index of `T` among the built-in types, or else 0.
fn classifier() -> String {
    let terms = |is_wanted: &dyn Fn(Numeric) -> bool| -> String {
        let numbered = (1..).zip(built_in_types()).filter(|(_, numeric)| is_wanted(*numeric));
        numbered.map(|(number, numeric)| format!("__builtin_types_compatible_p(T, {numeric}) ? {number} : ")).collect()
    };
    let mut text = String::new();
    for (bits, bytes) in [(16, 2), (64, 8)] {
        let own = terms(&|numeric| numeric.float && numeric.bytes == bytes);
        let _ = write!(
            text,
            "#ifdef cl_khr_fp{bits}\n#pragma OPENCL EXTENSION cl_khr_fp{bits} : enable\n#define CLSCOPE_FP{bits}(T) {own}\n\
             #else\n#define CLSCOPE_FP{bits}(T)\n#endif\n"
        );
    }
    let others = terms(&|numeric| !numeric.float || numeric.bytes == 4);
    text + &format!(
        "#define CLSCOPE_TYPE(T) ({others}CLSCOPE_FP16(T) CLSCOPE_FP64(T) __builtin_types_compatible_p(T, signed char))\n"
    )
}

fn describe(
    loader: &ProgramLoader,
    source: &Source,
    code: &Rewriter,
    names: &[String],
) -> BuildResult<BTreeMap<String, DataType>> {
    let members_of = |name: &String| {
        let mut members = Vec::new();
        struct_body(code, name, 0).into_iter().for_each(|body| declared_members(code, body, "", 0, &mut members));
        (name.clone(), members)
    };
    let types: Vec<(String, Vec<Declared>)> = names.iter().map(members_of).collect();
    match probe(loader, source, &types) {
        // One type that cannot be probed, such as a struct whose members come from a macro, must not hide the others.
        Err(BuildError::Failed(_)) => {
            let mut described = BTreeMap::new();
            for (name, members) in types {
                let found = match probe(loader, source, &[(name.clone(), members)]) {
                    Err(BuildError::Failed(_)) => probe(loader, source, &[(name, Vec::new())]),
                    found => found,
                };
                match found {
                    Err(BuildError::Failed(_)) => {}
                    found => described.extend(found?),
                }
            }
            Ok(described)
        }
        described => described,
    }
}

fn probe(
    loader: &ProgramLoader,
    source: &Source,
    types: &[(String, Vec<Declared>)],
) -> BuildResult<BTreeMap<String, DataType>> {
    if types.is_empty() {
        return Ok(BTreeMap::new());
    }
    let mut facts = Vec::new();
    for (name, members) in types {
        facts.extend([format!("sizeof({name})"), format!("CLSCOPE_TYPE({name})")]);
        for Declared { path, dimensions } in members {
            let member = format!("(({name} *)0)->{path}");
            let element = format!("__typeof__({member}{})", "[0]".repeat(*dimensions));
            facts.extend([
                format!("__builtin_offsetof({name}, {path})"),
                format!("sizeof({member})"),
                format!("CLSCOPE_TYPE({element})"),
            ]);
        }
    }
    let stores: String = facts.iter().map(|fact| format!("*clscope_facts++ = {fact};\n")).collect();
    let text = format!(
        "{}\n{}__kernel void clscope_probe(__global int *clscope_facts) {{\n{stores}}}\n",
        source.text,
        classifier()
    );
    let kernel = loader.load_auxiliary(&source.rewritten(text))?.kernel("clscope_probe")?;
    let buffer = loader.queue.buffer(4 * facts.len())?;
    loader.queue.launch(&kernel, crate::compute::NdRange::covering(&[1], &[1]), &[&buffer])?;
    let mut facts = loader.queue.read::<i32>(&buffer, 0..facts.len())?.into_iter();
    let mut next = || facts.next().unwrap_or(0) as usize;
    let built_in = built_in_types();
    let numeric = |number: usize| built_in.get(number.checked_sub(1)?).copied();
    let mut described = BTreeMap::new();
    for (name, declared) in types {
        let bytes = next();
        let own = numeric(next());
        let member = |member: &Declared| {
            let [offset, bytes, number] = [(); 3].map(|()| next());
            numeric(number).map(|numeric| Member {
                name: member.path.clone(),
                offset,
                numeric,
                count: bytes / numeric.size(),
            })
        };
        let members = declared.iter().filter_map(member).collect();
        described.insert(
            name.clone(),
            own.map_or(DataType::Struct(Struct { name: name.clone(), bytes, members }), DataType::Number),
        );
    }
    Ok(described)
}
