//! A test hook: writes the window's widgets and text as JSON to the file that `CLSCOPE_ACCESSIBILITY_DUMP` names.

use std::path::PathBuf;

use egui::accesskit::{Node, Role, Toggled};
use egui::{Color32, Context, FullOutput, Shape};
use serde_json::{Value, json};

use crate::files::write_whole;

pub struct AccessibilityDump {
    path: PathBuf,
    written: String,
}

impl AccessibilityDump {
    /// `None` if the variable is unset, and egui then builds no accessibility tree.
    pub fn from_env(context: &Context) -> Option<Self> {
        let path = std::env::var_os("CLSCOPE_ACCESSIBILITY_DUMP").filter(|path| !path.is_empty())?;
        context.enable_accesskit();
        Some(Self { path: path.into(), written: String::new() })
    }

    /// Replaces the file atomically if this layout differs from the last. Positions are in window pixels.
    pub fn update(&mut self, context: &Context, output: &FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else { return };
        let scale = output.pixels_per_point;
        let mut nodes: Vec<_> = tree.nodes.iter().filter(|(_, node)| node.role() != Role::TextRun).collect();
        nodes.sort_by_key(|(id, _)| *id);
        let widgets: Vec<Value> =
            nodes.iter().filter_map(|(id, node)| describe_widget(node, *id == tree.focus, scale)).collect();
        let mut texts = Vec::new();
        let error_colour = context.global_style().visuals.error_fg_color;
        for clipped in &output.shapes {
            collect_texts(&clipped.shape, error_colour, &mut texts);
        }
        // The pointer tells a test that a layout has seen its move.
        let pointer = context.input(|input| input.pointer.latest_pos());
        let pointer = pointer.map(|point| [point.x, point.y].map(|points| to_pixels(points.into(), scale)));

        let dump = json!({"pointer": pointer, "widgets": widgets, "texts": texts}).to_string();
        if dump != self.written {
            match write_whole(&self.path, dump.as_bytes()) {
                Ok(()) => self.written = dump,
                Err(error) => tracing::warn!("the accessibility dump was not written: {error}"),
            }
        }
    }
}

fn to_pixels(points: f64, scale: f32) -> i32 {
    (points * f64::from(scale)).round() as i32
}

/// `None` for an unnamed container.
fn describe_widget(node: &Node, focused: bool, scale: f32) -> Option<Value> {
    let name = node.label().or(node.value())?;
    let bounds = node.bounds()?;
    let [left, top, right, bottom] = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| to_pixels(edge, scale));
    Some(json!({
        "name": name,
        "value": node.value(),
        "role": format!("{:?}", node.role()),
        "rect": {"left": left, "top": top, "right": right, "bottom": bottom},
        "focused": focused,
        "selected": node.toggled() == Some(Toggled::True) || node.is_selected() == Some(true),
        "disabled": node.is_disabled(),
    }))
}

/// The accessibility tree has neither the text that charts paint nor the colour that marks an error.
fn collect_texts(shape: &Shape, error_colour: Color32, texts: &mut Vec<Value>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect_texts(shape, error_colour, texts);
            }
        }
        Shape::Text(text) => {
            let is_error = text.galley.job.sections.iter().any(|section| section.format.color == error_colour);
            texts.push(json!({"text": text.galley.text(), "is_error": is_error}));
        }
        _ => {}
    }
}
