//! The words of OpenCL C, of annotations and of launch files, each with what it means.

use std::sync::LazyLock;

use crate::lang::{KEYWORDS, Numeric, OTHER_TYPES};
use crate::pipeline::Format;

const SCALARS: [&str; 11] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"];
const LANES: [&str; 6] = ["", "2", "3", "4", "8", "16"];

#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub name: String,
    /// A signature, a declaration or an example.
    pub form: String,
    pub meaning: String,
}

impl Help {
    pub(super) fn new(name: &str, form: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self { name: name.to_owned(), form: form.into(), meaning: meaning.into() }
    }
}

/// Each line is `names | form | meaning`, where `$` in the form stands for the name.
fn parse(table: &str) -> Vec<Help> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entries = lines.flat_map(|line| {
        let (names, rest) = line.split_once(" | ").expect("a line has three parts");
        let (form, meaning) = rest.rsplit_once(" | ").expect("a line has three parts");
        names.split(' ').map(move |name| Help::new(name, form.replace('$', name), meaning))
    });
    entries.collect()
}

fn typed_functions() -> impl Iterator<Item = Help> {
    let types = SCALARS.into_iter().flat_map(|scalar| LANES.map(|lanes| format!("{scalar}{lanes}")));
    let of_types = types.flat_map(|type_name| {
        let function =
            |name: String, meaning: &str| Help::new(&name, format!("{type_name} {name}(gentype x)"), meaning);
        let is_integer = Numeric::named(&type_name).is_some_and(|numeric| !numeric.float);
        let saturating = [
            ("_sat", "Converts, and clamps to the type's range."),
            ("_sat_rte", "Rounds to nearest even, and clamps."),
        ];
        let mut entries = vec![
            Help::new(&type_name, &type_name, "A type."),
            function(format!("convert_{type_name}"), "Converts each lane. To an integer it rounds towards zero."),
            function(format!("as_{type_name}"), "The same bits as another type of the same size."),
        ];
        entries.extend(
            saturating
                .iter()
                .filter(|_| is_integer)
                .map(|(suffix, meaning)| function(format!("convert_{type_name}{suffix}"), meaning)),
        );
        entries
    });
    let of_widths = LANES[1..].iter().flat_map(|lanes| {
        let [load, store] = ["vload", "vstore"].map(|name| format!("{name}{lanes}"));
        let address = format!("at p + {lanes} * offset, which need only be aligned as a scalar.");
        [
            Help::new(
                &load,
                format!("gentype{lanes} {load}(size_t offset, const gentype *p)"),
                format!("Reads a vector {address}"),
            ),
            Help::new(
                &store,
                format!("void {store}(gentype{lanes} data, size_t offset, gentype *p)"),
                format!("Writes a vector {address}"),
            ),
        ]
    });
    of_types.chain(of_widths)
}

pub static OPENCL_C: LazyLock<Vec<Help>> = LazyLock::new(|| {
    let mut entries = parse(include_str!("../../assets/help/opencl_c.txt"));
    entries.extend(typed_functions());
    let words = KEYWORDS.split_whitespace().chain(OTHER_TYPES.split_whitespace());
    let plain: Vec<Help> = words
        .filter(|word| entries.iter().all(|entry| entry.name != *word))
        .map(|word| Help::new(word, word, ""))
        .collect();
    [entries, plain].concat()
});

pub static ANNOTATIONS: LazyLock<Vec<Help>> =
    LazyLock::new(|| parse(include_str!("../../assets/help/annotations.txt")));
pub static LAUNCH_KEYS: LazyLock<Vec<Help>> =
    LazyLock::new(|| parse(include_str!("../../assets/help/launch_keys.txt")));
pub static FORMATS: LazyLock<Vec<Help>> = LazyLock::new(|| {
    let help = |format: Format| {
        Help::new(&format.to_string(), format.to_string(), format!("{} bytes a pixel.", format.pixel_bytes()))
    };
    Format::all().map(help).collect()
});
