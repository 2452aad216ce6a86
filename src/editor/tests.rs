//! In the texts here, `‹` is the selection's anchor and `›` the cursor.

use std::path::Path;

use clap::ValueEnum;
use proptest::prelude::*;

use super::built_ins::{LAUNCH_KEYS, OPENCL_C};
use super::highlight::LexState;
use super::*;
use crate::pipeline::launch_file::{PassKey, ResourceKey, key_name};

fn buffer(marked: &str) -> Buffer {
    let position =
        |mark: char| marked.find(mark).map(|at| marked[..at].chars().filter(|letter| !"‹›".contains(*letter)).count());
    let mut buffer = Buffer::new(&marked.replace(['‹', '›'], ""), LexState::Code);
    let cursor = position('›').unwrap_or(0);
    buffer.select(Selection { anchor: position('‹').unwrap_or(cursor), cursor });
    buffer
}

#[track_caller]
fn check(before: &str, edit: impl FnOnce(&mut Buffer), after: &str) {
    let (mut edited, wanted) = (buffer(before), buffer(after));
    edit(&mut edited);
    assert_eq!((edited.text().to_string(), edited.selection), (wanted.text().to_string(), wanted.selection));
}

#[test]
fn tab_indents_a_selection_with_what_the_file_uses() {
    check("‹a\n\nb\n›c", Buffer::indent, "‹    a\n\n    b\n›c");
    check("{\n\tf(‹x›);\n}", Buffer::indent, "{\n\t\tf(‹x›);\n}");
    check("{\n  a\n  b›", Buffer::indent, "{\n  a\n  b ›");
    check("‹      a\n\tb\n c›", Buffer::outdent, "‹  a\nb\nc›");
    check("{\n    a\n        ›b", |edited| edited.delete(Motion::Left), "{\n    a\n    ›b");
}

#[test]
fn braces_indent_and_lines_end_as_their_neighbours_do() {
    check("  if (a) {›}\r\n", Buffer::new_line, "  if (a) {\r\n      ›\r\n  }\r\n");
    check("a\r\n  b›", Buffer::new_line, "a\r\n  b\r\n  ›");
    check("  f() { // }\n      x;\n      ›", |edited| edited.type_text("}"), "  f() { // }\n      x;\n  }›");
    check("a\r\n›b", |edited| edited.delete(Motion::Left), "a›b");
    check("›\r\n", |edited| edited.paste("x\ny"), "x\r\ny›\r\n");
    check("a\r\nb›b", |edited| edited.move_lines(false), "b›b\r\na");
}

#[test]
fn comments_are_toggled_in_code_and_in_a_launch() {
    check("‹  a\n\n    b›", Buffer::toggle_comment, "‹  // a\n\n  //   b›");
    check(
        "  //a\n  // ›b",
        |edited| {
            edited.select_all();
            edited.toggle_comment()
        },
        "‹  a\n  b›",
    );
    check("/* @launch\n›x = 1\n*/", Buffer::toggle_comment, "/* @launch\n# ›x = 1\n*/");
}

#[test]
fn the_cursor_keeps_its_column_past_short_lines_and_tabs() {
    let down_twice = |edited: &mut Buffer| (0..2).for_each(|_| edited.move_cursor(Motion::Lines(1), false));
    check("abcde›f\na\n\txyz", down_twice, "abcdef\na\n\tx›yz");
    check("a += ›né_w(x)", |edited| edited.move_cursor(Motion::WordRight, true), "a += ‹né_w›(x)");
}

#[test]
fn brackets_in_comments_and_strings_do_not_count() {
    assert_eq!(buffer("f›(a, ')' /* (\n) */, g(b))").matching_brackets(), Some([1, 24]));
    assert_eq!(buffer("{ [ ] }›").matching_brackets(), Some([6, 0]));
    assert_eq!(buffer("›( // )").matching_brackets(), None);
}

#[test]
fn a_search_goes_round_and_replacing_all_is_one_undo() {
    let mut text = buffer("é Sum sum ›summit");
    let mut search = Search { wanted: "sum".to_owned(), ..Search::default() };
    assert_eq!((text.find(&search, 10, true), text.selection.range()), (Some([3, 3]), 10..13));
    assert_eq!((text.find(&search, 13, true), text.find(&search, 2, false)), (Some([1, 3]), Some([3, 3])));
    search.whole_words = true;
    assert_eq!((text.replace_all(&search, "total"), text.text().to_string().as_str()), (2, "é total total summit"));
    text.undo();
    search.matches_case = true;
    text.find(&search, 0, true);
    assert_eq!((text.replace_match(&search, "x"), text.text().to_string().as_str()), (None, "é Sum x summit"));
}

#[test]
fn a_dragged_number_keeps_its_form() {
    for (before, steps, after) in [
        ("x * ›0.5f;", 7, "x * 0.57f;"),
        ("f(-›0.125)", 130, "f(0.005)"),
        ("x = ›3;", -5, "x = -2;"),
        ("x-›3", -5, "x-0"),
        ("›2u", -5, "0u"),
        ("// @param a 0 .. 4 = ›1.5", 10, "// @param a 0 .. 4 = 1.60"),
    ] {
        let mut text = buffer(before);
        let mut drag = text.number_at(text.selection.cursor).unwrap();
        for steps in [1, steps] {
            text.drag_number(&mut drag, steps);
        }
        assert_eq!(text.text().to_string(), after);
        text.undo();
        assert_eq!(text.text().to_string(), before.replace('›', ""));
    }
    for other in ["float›4", "0x›1f", "0›17", "1e-›3f", "// ›3", "v.s›0", "› 1"] {
        let mut text = buffer(other);
        assert_eq!(text.number_at(text.selection.cursor), None, "{other}");
    }
}

#[test]
fn a_problem_follows_its_word() {
    let mut text = buffer("›int a;\nfloat é = bad + 1;\n");
    let version = text.version();
    text.paste("// one\n// two\n");
    text.go_to_line(4);
    text.type_text("const ");
    assert_eq!(text.slice(text.locate(&version, 2, Some(12))), "bad");
    assert_eq!(text.slice(text.locate(&version, 1, None)), "int a;");
}

const PROGRAM: &str = "#include \"pixel.h\"
typedef struct { float gain, bias; } grade;
#define RADIUS 3
// Grades one value.
float apply(grade g,
            float level) { return level * g.gain; }
kernel void k(global grade *grades, int level) {
    int left = 0, limit = level * RADIUS;
    for (int line = 0; line < limit; line++) left += apply(grades[0], level);
";

fn completions(typed: &str) -> Vec<String> {
    let mut text = buffer(&format!("{PROGRAM}{typed}›\n}}"));
    let index = SymbolIndex::new(Path::new("k.cl"), &text.text().to_string(), &[]);
    text.completion(&index, false)
        .map_or(Vec::new(), |completion| completion.items.into_iter().map(|help| help.name).collect())
}

#[test]
fn completion_offers_what_can_stand_there() {
    assert_eq!(completions("x = le"), ["left", "level", "length"]);
    assert_eq!(completions("x = li"), ["limit", "line"]);
    assert_eq!(completions("x = ra")[..2], ["radians", "RADIUS"]);
    assert_eq!(completions("grades->bi"), ["bias"]);
    assert_eq!(completions("get_global_i"), ["get_global_id"]);
    assert_eq!(completions("// @pa"), ["param", "passes"]);
    assert_eq!(completions("/* @launch\nrep"), ["repeat"]);
    assert_eq!(completions("/* @launch\na = { format = \"bgra32"), ["bgra32f", "bgra32u", "bgra32i"]);
    for nothing in ["// le", "printf(\"le", "x = 1.le", "x = level", "else"] {
        assert_eq!(completions(nothing), [""; 0], "{nothing}");
    }
}

#[test]
fn help_and_definitions_know_scopes_and_includes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.cl");
    std::fs::write(folder.path().join("own.h"), "\nint helper(int x);\nint helper(int x) { return x; }\n").unwrap();
    let text = format!("{PROGRAM}    helper(LANES); mix(1, 2, 3);\n}}\n#include \"own.h\"\n");
    std::fs::write(&path, &text).unwrap();
    let mut document = Document::open(&path).unwrap();
    let mut definition_of = |part: &str| {
        let (file, line) = document.definition(text.rfind(part).unwrap(), &[])?;
        Some(format!("{}:{line}", crate::files::short_name(&file)))
    };
    let definitions =
        ["level);", "level * g", "gain; }", "helper(L", "own.h", "RADIUS;", "grade *", "mix"].map(&mut definition_of);
    let wanted = ["k.cl:7", "k.cl:6", "k.cl:2", "own.h:3", "own.h:1", "k.cl:3", "k.cl:2", ""];
    assert_eq!(definitions.map(Option::unwrap_or_default), wanted);

    let index = SymbolIndex::new(&path, &text, &[]);
    let help = document.buffer.help(&index, text.rfind("apply").unwrap()).unwrap();
    assert!(
        help.form.starts_with("float apply(grade g, float level)") && help.meaning == "Grades one value.",
        "{help:?}"
    );
    document.buffer.select(Selection::at(text.rfind("2, 3").unwrap()));
    assert_eq!(document.buffer.call_help(&index).unwrap().form, "gentype mix(gentype x, gentype y, gentype a)");
}

#[test]
fn every_launch_key_has_help_and_every_built_in_is_known_to_the_driver() {
    let keys = ResourceKey::value_variants().iter().map(key_name).chain(PassKey::value_variants().iter().map(key_name));
    for key in keys {
        assert!(LAUNCH_KEYS.iter().any(|help| help.name == key), "{key}");
    }

    // A call with no arguments is refused for its arguments, unless the name is unknown.
    let is_function = |help: &&Help| {
        help.form.contains(&format!(" {}(", help.name)) && !help.name.contains("half") && help.name != "vec_step"
    };
    let calls: String = OPENCL_C
        .iter()
        .filter(is_function)
        .filter(|help| !help.name.starts_with("as_") && !help.name.starts_with("convert_"))
        .map(|help| format!("{}();\n", help.name))
        .collect();
    for calls in calls.lines().collect::<Vec<_>>().chunks(15) {
        let text = format!("kernel void k() {{\nmisspelt();\n{}}}", calls.join("\n"));
        let source = crate::lang::Source::assemble(Path::new("k.cl"), &text, false).unwrap();
        let refusal = crate::testing::queue().context.program(&source).err().unwrap();
        let unknown: Vec<_> =
            refusal.diagnostics().into_iter().filter(|found| found.message.contains("undeclared")).collect();
        assert_eq!(unknown.len(), 1, "{unknown:?}");
    }
}

fn saved_after(bytes: &[u8], edit: impl FnOnce(&mut Buffer)) -> (Document, Vec<u8>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let mut document = Document::open(file.path()).unwrap();
    edit(&mut document.buffer);
    document.save().unwrap();
    (document, std::fs::read(file.path()).unwrap())
}

#[test]
fn saving_changes_no_byte_that_was_not_edited() {
    let mixed = "\u{feff}a\r\nb\nc\rd \t\u{c}é";
    assert_eq!(
        saved_after(mixed.as_bytes(), |edited| edited.type_text("x")).1,
        mixed.replacen('a', "xa", 1).as_bytes()
    );
    for other in [&b"// caf\xe9\n"[..], b"\xff\xfea\x00"] {
        let (document, bytes) = saved_after(other, |edited| edited.type_text("x"));
        assert!(bytes == other && document.why_read_only().unwrap().contains("not UTF-8") && !document.is_unsaved());
    }
}

#[test]
fn a_change_outside_is_followed_or_else_is_a_conflict() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "one\ntwo\n").unwrap();
    let mut document = Document::open(file.path()).unwrap();
    document.buffer.go_to_line(2);
    std::fs::write(&file, "zero\none\ntwo\n").unwrap();
    document.refresh();
    document.buffer.type_text("x");
    assert_eq!(document.contents(), "zero\none\nxtwo\n");
    std::fs::write(&file, "theirs").unwrap();
    document.save().unwrap();
    assert!(document.has_conflict && std::fs::read(&file).unwrap() == b"theirs");
    let copy = crate::files::write_new(file.path().parent().unwrap(), file.path(), &document.contents()).unwrap();
    assert_ne!(copy, file.path());
    std::fs::remove_file(copy).unwrap();
    document.discard();
    assert_eq!((document.contents().as_str(), document.has_conflict, document.is_unsaved()), ("theirs", false, false));
}

#[test]
fn a_draft_of_the_first_release_keeps_its_files_line_ends() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let draft = || Draft { path: file.path().to_owned(), text: "a\nnew\nb\n".to_owned(), base: "a\nb\n".to_owned() };
    std::fs::write(&file, "\u{feff}a\r\nb\r\n").unwrap();
    Document::restore(draft()).save().unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "\u{feff}a\r\nnew\r\nb\r\n");
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn undo_gives_back_the_text_whatever_the_keys(text in "([a{}(\"é\t ]|\r\n|\n|/\\*|\\*/|//|1.5){0,40}", keys in prop::collection::vec(0..22usize, 0..60)) {
        let mut fuzzed = Buffer::new(&text, LexState::Code);
        let motions = [Motion::Left, Motion::WordRight, Motion::Lines(1), Motion::Lines(-1), Motion::Home, Motion::WordLeft];
        for key in keys {
            match key {
                0..12 => fuzzed.move_cursor(motions[key / 2], key % 2 == 1),
                12 => fuzzed.type_text("}"),
                13 => fuzzed.new_line(),
                14 => fuzzed.delete(Motion::Left),
                15 => fuzzed.delete(Motion::WordRight),
                16 => fuzzed.indent(),
                17 => fuzzed.outdent(),
                18 => fuzzed.toggle_comment(),
                19 | 20 => fuzzed.move_lines(key == 19),
                _ => fuzzed.set_text(&text.replace('a', "é\r\n")),
            }
            let index = SymbolIndex::new(Path::new("k.cl"), &fuzzed.text().to_string(), &[]);
            let cursor = fuzzed.selection.cursor;
            prop_assert!(cursor <= fuzzed.line_range(fuzzed.line_of(cursor)).end);
            let _ = (fuzzed.matching_brackets(), fuzzed.completion(&index, true), fuzzed.call_help(&index), fuzzed.number_at(cursor));
        }
        let edited = fuzzed.text().to_string();
        for _ in 0..60 { fuzzed.undo(); }
        prop_assert_eq!((fuzzed.text().to_string(), fuzzed.state()), (text, 0));
        for _ in 0..60 { fuzzed.redo(); }
        prop_assert_eq!(fuzzed.text().to_string(), edited);
    }
}
