//! Colours, fonts and spacing. The greys are neutral enough not to tint the picture.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};

pub const BACKDROP: Color32 = Color32::from_rgb(12, 13, 15);
pub const PANEL: Color32 = Color32::from_rgb(23, 25, 29);
pub const CARD: Color32 = Color32::from_rgb(32, 35, 40);
pub const FIELD: Color32 = Color32::from_rgb(47, 51, 59);
pub const LINE: Color32 = Color32::from_rgb(44, 48, 55);
pub const TEXT: Color32 = Color32::from_rgb(222, 226, 232);
pub const DIM: Color32 = Color32::from_rgb(146, 154, 167);
pub const ACCENT: Color32 = Color32::from_rgb(88, 166, 255);
pub const GOOD: Color32 = Color32::from_rgb(78, 210, 140);
pub const WARNING: Color32 = Color32::from_rgb(240, 190, 80);
pub const BAD: Color32 = Color32::from_rgb(255, 118, 112);
/// Red, green, blue and alpha.
pub const CHANNELS: [Color32; 4] =
    [Color32::from_rgb(255, 110, 100), Color32::from_rgb(90, 215, 120), Color32::from_rgb(100, 160, 255), DIM];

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
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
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

        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = CARD;
        visuals.extreme_bg_color = BACKDROP;
        visuals.window_stroke = Stroke::new(1.0, FIELD);
        visuals.weak_text_color = Some(DIM);
        visuals.error_fg_color = BAD;
        visuals.warn_fg_color = WARNING;
        visuals.hyperlink_color = ACCENT;
        visuals.selection.bg_fill = Color32::from_rgb(44, 96, 164);
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.55 };
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let hovered = Color32::from_rgb(62, 68, 79);
        let pressed = Color32::from_rgb(74, 81, 94);
        for (look, fill) in [
            (&mut widgets.inactive, FIELD),
            (&mut widgets.hovered, hovered),
            (&mut widgets.active, pressed),
            (&mut widgets.open, hovered),
        ] {
            look.bg_fill = fill;
            look.weak_bg_fill = fill;
            look.bg_stroke = Stroke::NONE;
            look.expansion = 0.0;
            look.fg_stroke = Stroke::new(1.2, TEXT);
            look.corner_radius = CornerRadius::same(5);
        }
        widgets.noninteractive.fg_stroke.color = TEXT;
        widgets.noninteractive.bg_stroke.color = LINE;
    });
}
