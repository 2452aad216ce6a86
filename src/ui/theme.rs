//! Colours, fonts and spacing. The greys are neutral enough not to tint the picture.

use std::cell::Cell;
use std::sync::Arc;

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2,
};

use crate::editor::Style;

thread_local! {
    /// All panels are laid out on one thread, and asking this spares each colour an argument.
    static IS_LIGHT: Cell<bool> = const { Cell::new(false) };
}

/// The theme's colour, of two that are given as `0xRRGGBB`.
fn pick(dark: u32, light: u32) -> Color32 {
    let [_, red, green, blue] = if IS_LIGHT.get() { light } else { dark }.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

macro_rules! colours {
    ($($(#[$doc:meta])* $name:ident = $dark:literal, $light:literal;)*) => {
        $($(#[$doc])* pub fn $name() -> Color32 { pick($dark, $light) })*
    };
}

colours! {
    /// The colour around the picture.
    surround = 0x0c0d0f, 0xd2d4d8;
    /// The colour behind text and thumbnails.
    backdrop = 0x0c0d0f, 0xffffff;
    panel = 0x17191d, 0xeceef1;
    card = 0x202328, 0xfafbfc;
    field = 0x2f333b, 0xdde1e7;
    line = 0x2c3037, 0xc9ced6;
    text = 0xdee2e8, 0x16191e;
    dim = 0x929aa7, 0x525a67;
    accent = 0x58a6ff, 0x0a58c0;
    switched_on = 0x2a62a8, 0x2a6fd0;
    good = 0x4ed28c, 0x0b6e3a;
    warning = 0xf0be50, 0x855400;
    bad = 0xff7670, 0xb81e1e;
    /// The fills of the fastest and the slowest cell of a heat map.
    fast = 0x1e8755, 0x8fdcb2;
    slow = 0x963737, 0xf3a5a5;
}

/// The colour behind words that lie on the picture.
pub fn shade() -> Color32 {
    pick(0x000000, 0xffffff).gamma_multiply(0.78)
}

/// The colour of red, green, blue or alpha.
pub fn channel(lane: usize) -> Color32 {
    [pick(0xff6e64, 0xc01e14), pick(0x5ad778, 0x0b752c), pick(0x64a0ff, 0x1050c8), dim()][lane]
}

pub fn syntax(style: Style) -> Color32 {
    match style {
        Style::Plain => text(),
        Style::Keyword => pick(0xc896ff, 0x7a24c4),
        Style::Type => pick(0x64cdd7, 0x066b78),
        Style::Function => pick(0x7db9ff, 0x0a50b0),
        Style::Number => pick(0xf5a56e, 0xa84400),
        Style::Quoted => warning(),
        Style::Comment => pick(0x7d8796, 0x626b78),
        Style::Annotation => good(),
        Style::Directive => pick(0xdc96be, 0xa3246e),
    }
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let files: [(&str, &[u8]); 4] = [
        ("code", include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf")),
        ("regular", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
        ("strong", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        ("icons", include_bytes!("../../assets/fonts/Phosphor.ttf")),
    ];
    for (name, bytes) in files {
        // The icons would otherwise sit a little above the text.
        let tweak = egui::FontTweak { y_offset_factor: if name == "icons" { 0.08 } else { 0.0 }, ..Default::default() };
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, first) in
        [(FontFamily::Proportional, "regular"), (strong(0.0).family, "strong"), (FontFamily::Monospace, "code")]
    {
        fonts.families.insert(family, [&[first.to_owned(), "icons".to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

pub fn install(context: &Context) {
    context.set_fonts(fonts());
    set_style(context);
}

pub fn choose(ui: &mut Ui, is_light: bool) {
    if IS_LIGHT.replace(is_light) != is_light {
        set_style(ui.ctx());
        ui.set_style(ui.ctx().global_style());
    }
}

fn set_style(context: &Context) {
    let theme = if IS_LIGHT.get() { Theme::Light } else { Theme::Dark };
    context.set_theme(theme);
    context.style_mut_of(theme, |style| {
        let sizes = [(TextStyle::Body, 13.0), (TextStyle::Button, 13.0), (TextStyle::Small, 11.5)];
        style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
        style.text_styles.extend([(TextStyle::Heading, strong(16.0)), (TextStyle::Monospace, FontId::monospace(12.0))]);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;

        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.button_padding = vec2(8.0, 3.0);
        spacing.interact_size = vec2(52.0, 22.0);
        spacing.slider_rail_height = 4.0;
        spacing.tooltip_width = 340.0;
        spacing.combo_height = 420.0;
        // A bar that is always there says that there is more.
        spacing.scroll =
            ScrollStyle { bar_width: 7.0, bar_inner_margin: 0.0, bar_outer_margin: 2.0, ..ScrollStyle::solid() };

        let visuals = &mut style.visuals;
        visuals.panel_fill = panel();
        visuals.window_fill = card();
        visuals.extreme_bg_color = backdrop();
        visuals.window_stroke = Stroke::new(1.0, field());
        visuals.weak_text_color = Some(dim());
        visuals.error_fg_color = bad();
        visuals.warn_fg_color = warning();
        visuals.hyperlink_color = accent();
        visuals.selection.bg_fill = pick(0x2c60a4, 0xaecdf7);
        visuals.selection.stroke = Stroke::new(1.0, pick(0xffffff, 0x0a2a58));
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.55 };
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let hovered = pick(0x3e444f, 0xcdd3db);
        let pressed = pick(0x4a515e, 0xbcc4cf);
        for (look, fill) in [
            (&mut widgets.inactive, field()),
            (&mut widgets.hovered, hovered),
            (&mut widgets.active, pressed),
            (&mut widgets.open, hovered),
        ] {
            look.bg_fill = fill;
            look.weak_bg_fill = fill;
            look.bg_stroke = Stroke::NONE;
            look.expansion = 0.0;
            look.fg_stroke = Stroke::new(1.2, text());
            look.corner_radius = CornerRadius::same(5);
        }
        widgets.noninteractive.fg_stroke.color = text();
        widgets.noninteractive.bg_stroke.color = line();
    });
}
