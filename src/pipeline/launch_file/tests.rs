use super::*;
use crate::testing::{damaged, seeded};

const SAMPLE: &str = r#"# Equalises.
version = 1
source = ["helpers.cl", "equalize.cl"]
options = "-D T=uchar"

[params]
strength = "0 .. 1 = 1  How much"

[resources]
input = { format = "gray8", pad = 2 }
bins = { type = "uint", count = 256 }   # one for each level

[[pass]]
kernel = "count"
range = ["width * height"]   # flat
args = { pixels = "input", bins = "bins", at = [1, 2.5], options = { gain = "2 * strength" } }

# The second pass.
[[pass]]
kernel = "apply"
repeat = 3
"#;

fn read(text: &str) -> Result<LaunchFile> {
    LaunchText { path: "k.launch.toml".into(), text: text.to_owned(), first_line: 1 }.read()
}

#[test]
fn a_mistake_is_refused_at_its_line_with_a_suggestion() {
    for (from, to, expected) in [
        ("options =", "option =", "4: error: unknown key `option`; did you mean `options`?"),
        ("pad =", "pda =", "10: error: unknown key `pda`"),
        ("count = 256", "cuont = 256", "11: error: unknown key `cuont`; did you mean `count`?"),
        ("range =", "rnage =", "15: error: unknown key `rnage`; did you mean `range`?"),
        ("version = 1", "version = 2", "2: error: its format version is 2; it needs a newer clscope"),
        ("repeat = 3", "repeat = ", "21: error: "),
        ("kernel = \"apply\"", "kernel = 7", "20: error: expected a kernel's name in quotes, not 7"),
        ("bins = {", "\"a b\" = {", "11: error: `a b` is not a name"),
    ] {
        let error = read(&SAMPLE.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("k.launch.toml:{expected}")), "{error}");
    }
}

#[test]
fn a_launch_in_a_comment_has_the_lines_of_the_kernel() {
    let kernel = "// \"/* @launch no */\"\n/* @launch\n * version = 1\n * wrong = 1\n */\nkernel void k() {}";
    let error = LaunchText::in_kernel("k.cl".into(), kernel).unwrap().read().unwrap_err().to_string();
    assert!(error.starts_with("k.cl:4: error: unknown key `wrong`"), "{error}");
    assert_eq!(LaunchText::in_kernel("k.cl".into(), "/* @launcher */"), None);
}

#[test]
fn edits_keep_every_comment_and_every_other_line() {
    let mut launch = read(SAMPLE).unwrap();
    let edit = |text| Field { term: Term::from_typed(text), origin: Origin::Key(String::new()) };
    launch.passes[0].fields.insert(PassKey::Range, edit("width:height"));
    launch.passes[1].set_arg("mix", edit("0.5"));
    launch.resource_mut("bins", &Origin::Key(String::new())).fields.insert(ResourceKey::Count, edit("1024"));
    let expected = SAMPLE.replace("[\"width * height\"]", "[\"width\", \"height\"]").replace("256", "1024");
    assert_eq!(with_edits(SAMPLE, &launch).unwrap(), expected + "args = { mix = 0.5 }\n");
}

proptest::proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(bytes in damaged(SAMPLE.as_bytes())) {
        let text = String::from_utf8_lossy(&bytes);
        match read(&text) {
            Ok(launch) => {
                let written = write(&launch);
                assert_eq!(read(&written).map(|again| write(&again)), Ok(written));
            }
            Err(error) => {
                let line = error.diagnostics()[0].location.as_ref().unwrap().line;
                assert!((1..=text.split('\n').count()).contains(&line), "{error}");
            }
        }
    }
}
