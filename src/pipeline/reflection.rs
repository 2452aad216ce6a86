//! Kernels' signatures and types, from the compiler.
//!
//! Drivers report a typedef or a struct only by its name. So a probe kernel is built after the user's source, which
//! writes each such type's size, its members' offsets, and which built-in type each is.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use crate::compute::{BuildError, BuildResult, NdRange, Parameter, ParameterKind, Program, ProgramLoader};
use crate::lang::{
    Argument, DeclaredMember, DeclaredTypes, Member, Numeric, Rewriter, Signature, Source, Type, base_type, signatures,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reflection {
    /// The kernels, in the order of the source.
    pub kernels: Vec<Signature>,
    /// The types that the program declares, and that arguments or resources have.
    pub types: BTreeMap<String, Type>,
}

impl Reflection {
    /// What can be told without a compiler.
    pub fn of_text(source: &Source) -> Self {
        Self { kernels: signatures(&source.text), types: BTreeMap::new() }
    }

    /// `built` is what `program` was built from. Lines are those of `source`, the user's text, of which `code` holds
    /// the tokens that the preprocessor keeps. `more_types` are also described, if the program has them.
    pub fn of_program(
        loader: &ProgramLoader,
        program: &Program,
        built: &Source,
        source: &Source,
        code: &Rewriter,
        more_types: &[String],
    ) -> BuildResult<Self> {
        let in_text = code.signatures();
        let in_text: HashMap<&str, &Signature> = in_text.iter().map(|kernel| (kernel.name.as_str(), kernel)).collect();
        let signature = |(name, parameters): &(String, Vec<Parameter>)| {
            let written = in_text.get(name.as_str());
            let mention = || code.occurrences(name).first().map_or(1, |&at| code.tokens[at].line);
            let line = written.map_or_else(mention, |signature| signature.line);
            let argument = |Parameter { name, type_name, kind }: &Parameter| {
                let mut arguments = written.iter().flat_map(|kernel| &kernel.arguments);
                let line = arguments.find(|argument| argument.name == *name).map_or(line, |argument| argument.line);
                let type_name = pointee(type_name);
                Argument { name: name.clone(), kind: *kind, data_type: Type::named(&type_name), type_name, line }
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
        let is_mentioned = |name: &&String| name.rsplit(' ').take(1).any(|word| !code.occurrences(word).is_empty());
        let mut names: Vec<String> = of_arguments.chain(more_types.iter().filter(is_mentioned).cloned()).collect();
        // The types of `pixel.h` follow the frame's format, and need no probe.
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

    pub fn data_type(&self, name: &str) -> Type {
        let name = base_type(name.split_whitespace());
        self.types.get(&name).cloned().unwrap_or_else(|| Type::named(&name))
    }
}

/// Drivers spell a type as `uint*`, `unsigned int *`, `uchar (*)[6]` or `float __attribute__((ext_vector_type(4)))*`.
fn pointee(type_name: &str) -> String {
    let words = type_name.split(['*', '[', '(']).next().unwrap_or_default().split_whitespace();
    let lanes = type_name.split_once("ext_vector_type(").and_then(|(_, rest)| rest.split(')').next());
    base_type(words.filter(|word| *word != "__attribute__")) + lanes.unwrap_or_default()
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
        let optional = terms(&|numeric| numeric.float && numeric.bytes == bytes);
        let _ = write!(
            text,
            "#ifdef cl_khr_fp{bits}\n#pragma OPENCL EXTENSION cl_khr_fp{bits} : enable\n#define CLSCOPE_FP{bits}(T) {optional}\n\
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
) -> BuildResult<BTreeMap<String, Type>> {
    if names.is_empty() {
        return Ok(BTreeMap::new());
    }
    let declared = DeclaredTypes::new(code);
    let types: Vec<_> = names.iter().map(|name| (name.clone(), declared.members(name))).collect();
    // The driver has compiled the functions once already, and that is what takes its time.
    let mut only_types = Rewriter::new(&source.text);
    only_types.empty_functions();
    let source = &source.rewritten(only_types.finish());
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
    types: &[(String, Vec<DeclaredMember>)],
) -> BuildResult<BTreeMap<String, Type>> {
    let mut facts = Vec::new();
    for (name, members) in types {
        facts.extend([format!("sizeof({name})"), format!("CLSCOPE_TYPE({name})")]);
        for DeclaredMember { path, dimensions, .. } in members {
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
    loader.queue.launch(&kernel, NdRange::covering(&[1], &[1]), &[&buffer])?;
    let mut facts = loader.queue.read::<i32>(&buffer, 0..facts.len())?.into_iter();
    let mut next = || facts.next().unwrap_or(0) as usize;
    let built_in = built_in_types();
    let numeric = |number: usize| built_in.get(number.checked_sub(1)?).copied();
    let mut described = BTreeMap::new();
    for (name, declared) in types {
        let bytes = next();
        let as_number = numeric(next());
        let member = |member: &DeclaredMember| {
            let [offset, bytes, number] = [(); 3].map(|()| next());
            numeric(number).map(|numeric| Member {
                name: member.path.clone(),
                offset,
                numeric,
                count: bytes / numeric.size(),
            })
        };
        let members: Vec<Member> = declared.iter().filter_map(member).collect();
        described.insert(name.clone(), as_number.map_or_else(|| Type::measured(name, bytes, members), Type::from));
    }
    Ok(described)
}
