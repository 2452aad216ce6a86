//! Typing in the editor. What needs a compiler is tested in the real window.

use tempfile::TempDir;

use super::*;

const KERNEL: &str = "#include \"level.h\"
kernel void k(global uchar *dst) {
    int amount = 20;
    dst[get_global_id(0)] = amount + LEVEL;
}
";

/// A panel with the cursor at the start of the text, as E leaves it.
fn editing(bytes: impl AsRef<[u8]>) -> (Panel, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level.h"), "\n#define LEVEL 100\n").unwrap();
    std::fs::write(folder.path().join("k.cl"), bytes).unwrap();
    let mut panel = panel(&["invert", folder.path().join("k.cl").to_str().unwrap()]);
    resize(&mut panel, 1280.0, 720.0);
    press(&mut panel, Key::E);
    wait_for_names(&mut panel);
    (panel, folder)
}

fn wait_for_names(panel: &mut Panel) {
    while panel.state_mut().editor.update_symbols(|_| Vec::new()) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

fn line(panel: &Panel, number: usize) -> String {
    panel.state().editor.document().unwrap().buffer.line(number - 1).into_owned()
}

fn go_to_line(panel: &mut Panel, number: usize) {
    press_with(panel, CTRL, Key::G);
    type_text(panel, &number.to_string());
    press(panel, Key::Enter);
}

fn select_first(panel: &mut Panel, words: &str) {
    press_with(panel, CTRL, Key::Home);
    press_with(panel, CTRL, Key::F);
    type_text(panel, words);
    press(panel, Key::Enter);
    press(panel, Key::Escape);
}

fn cursor_on_screen(panel: &Panel) -> egui::Rect {
    panel.output().platform_output.ime.as_ref().expect("the text has the keyboard").cursor_rect
}

#[test]
fn tab_indents_a_selection_and_a_brace_indents_the_next_line() {
    let (mut panel, _folder) = editing(KERNEL);
    go_to_line(&mut panel, 3);
    press_with(&mut panel, Modifiers::SHIFT, Key::ArrowDown);
    press(&mut panel, Key::Tab);
    assert_eq!(line(&panel, 3), "        int amount = 20;");
    assert!(line(&panel, 4).starts_with("        dst["));
    press_with(&mut panel, Modifiers::SHIFT, Key::Tab);
    press_with(&mut panel, CTRL, Key::Slash);
    assert_eq!(line(&panel, 3), "    // int amount = 20;");
    press_with(&mut panel, CTRL, Key::Z);
    assert_eq!(panel.state().editor.document().unwrap().contents(), KERNEL);

    go_to_line(&mut panel, 2);
    press(&mut panel, Key::End);
    press_with(&mut panel, CTRL, Key::M);
    assert!(has(&panel, "Line 5, column 1"));
    press_with(&mut panel, CTRL, Key::M);
    press(&mut panel, Key::End);
    press(&mut panel, Key::Enter);
    // Letters that are shortcuts outside the text.
    type_text(&mut panel, "a, h;");
    assert_eq!(line(&panel, 3), "    a, h;");
    assert!(panel.state().panels.dialog.is_none() && panel.state().panels.are_shown);
}

#[test]
fn enter_selects_a_match_and_escape_returns_to_the_text() {
    let (mut panel, _folder) = editing(KERNEL);
    select_first(&mut panel, "20");
    type_text(&mut panel, "7");
    assert_eq!(line(&panel, 3), "    int amount = 7;");

    press_with(&mut panel, CTRL, Key::H);
    type_text(&mut panel, "amount");
    press(&mut panel, Key::Tab);
    type_text(&mut panel, "gain");
    click(&mut panel, "Replace all");
    assert!(has(&panel, "2 replaced"));
    assert_eq!(
        panel.state().editor.document().unwrap().contents(),
        KERNEL.replace("20", "7").replace("amount", "gain")
    );
}

#[test]
fn the_cursor_comes_back_after_the_palette() {
    let (mut panel, _folder) = editing(KERNEL);
    go_to_line(&mut panel, 6);
    press_with(&mut panel, CTRL_SHIFT, Key::P);
    type_text(&mut panel, "theme");
    press(&mut panel, Key::Escape);
    type_text(&mut panel, "// a");
    assert_eq!(line(&panel, 6), "// a");
}

#[test]
fn keys_that_come_together_keep_their_order() {
    let (mut panel, _folder) = editing(KERNEL);
    let key = |modifiers, key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let text = |text: &str| Event::Text(text.into());
    let events = [text(" "), key(CTRL, Key::G), text("6"), key(Modifiers::NONE, Key::Enter), text(";")];
    panel.input_mut().events.extend(events);
    panel.run_steps(6);
    assert_eq!(panel.state().editor.document().unwrap().contents(), format!(" {KERNEL};"));
}

#[test]
fn the_text_size_changes() {
    let (mut panel, _folder) = editing(KERNEL);
    let usual = cursor_on_screen(&panel).height();
    for _ in 0..3 {
        press_with(&mut panel, CTRL, Key::Plus);
    }
    assert!(cursor_on_screen(&panel).height() > usual + 3.0);
    press_with(&mut panel, CTRL, Key::Num0);
    assert_eq!(cursor_on_screen(&panel).height(), usual);
}

#[test]
fn words_are_completed_and_explained() {
    let (mut panel, _folder) = editing(KERNEL);
    go_to_line(&mut panel, 4);
    press(&mut panel, Key::End);
    press(&mut panel, Key::Enter);
    type_text(&mut panel, "amo");
    press(&mut panel, Key::Tab);
    type_text(&mut panel, " = get_local_s");
    assert!(has(&panel, "size_t get_local_size(uint dimension)"));
    press(&mut panel, Key::Enter);
    type_text(&mut panel, "(LEV");
    click(&mut panel, "Complete LEVEL");
    type_text(&mut panel, "); // @par");
    assert!(line(&panel, 5).starts_with("    amount = get_local_size(LEVEL); "));

    select_first(&mut panel, "get_glo");
    panel.event(Event::PointerMoved(cursor_on_screen(&panel).center() - vec2(1.0, 0.0)));
    panel.run_steps(2);
    panel.event(Event::PointerMoved(cursor_on_screen(&panel).center()));
    panel.run_steps(8);
    assert!(has(&panel, "size_t get_global_id(uint dimension)"));
}

#[test]
fn a_definition_is_found_in_an_include() {
    let (mut panel, _folder) = editing(KERNEL);
    select_first(&mut panel, "+ LEV");
    press(&mut panel, Key::F12);
    assert!(panel.state().editor.document().unwrap().path.ends_with("level.h") && has(&panel, "Line 2, "));
    press_with(&mut panel, Modifiers::SHIFT, Key::F12);
    assert!(panel.state().editor.document().unwrap().path.ends_with("k.cl") && has(&panel, "Line 4, "));
}

#[test]
fn a_number_is_dragged_and_that_is_one_undo() {
    let (mut panel, _folder) = editing(KERNEL);
    select_first(&mut panel, "= 2");
    let from = cursor_on_screen(&panel).center();
    panel.event(Event::ModifiersChanged(CTRL));
    drag(&mut panel, from, from + vec2(41.0, 0.0));
    panel.event(Event::ModifiersChanged(Modifiers::NONE));
    assert_eq!(line(&panel, 3), "    int amount = 30;");
    assert!(requests(&mut panel).contains(&Request::Check));
    press_with(&mut panel, CTRL, Key::Z);
    assert_eq!(line(&panel, 3), "    int amount = 20;");
}

#[test]
fn a_file_that_is_not_utf_8_can_only_be_read() {
    let bytes = [b"// d\xe9j\xe0\n", KERNEL.as_bytes()].concat();
    let (mut panel, folder) = editing(&bytes);
    type_text(&mut panel, "x");
    press(&mut panel, Key::Delete);
    assert!(has(&panel, "not UTF-8") && line(&panel, 1).starts_with("// d"));
    let _ = panel.state_mut().editor.save_shown();
    assert_eq!(std::fs::read(folder.path().join("k.cl")).unwrap(), bytes);
}

#[test]
fn a_long_file_lays_out_no_more_than_a_short_one() {
    let letters_after_a_key = |lines: usize| {
        let (mut panel, _folder) = editing(KERNEL.to_owned() + &"// One of many lines, all alike.\n".repeat(lines));
        go_to_line(&mut panel, lines / 3);
        type_text(&mut panel, " ");
        let letters = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text().contains("many lines") => text.galley.text().len(),
            _ => 0,
        };
        panel.output().shapes.iter().map(letters).sum::<usize>()
    };
    let [short, long] = [300, 30_000].map(letters_after_a_key);
    assert!((30 * 32..40 * 32).contains(&short) && long == short, "{short} and {long}");
}

#[test]
fn line_numbers_stay_while_the_text_scrolls_sideways() {
    let (mut panel, _folder) = editing(format!("// {}\n{KERNEL}", "long ".repeat(60)));
    let position_of_number = |panel: &Panel| {
        panel.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text() == "6" => Some(text.pos.round()),
            _ => None,
        })
    };
    let before = position_of_number(&panel).unwrap();
    press(&mut panel, Key::End);
    assert!(panel.get_by_label("Kernel text").rect().contains(cursor_on_screen(&panel).left_center()));
    assert_eq!(position_of_number(&panel), Some(before));
}

#[test]
fn a_built_in_filter_opens_to_be_read() {
    let (mut panel, _folder) = editing(KERNEL);
    click(&mut panel, "Stage invert");
    press(&mut panel, Key::E);
    assert!(panel.state().editor.document().unwrap().is_built_in && has(&panel, "Edit a copy"));
}
