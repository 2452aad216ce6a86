//! Draws one frame of the window: the pictures, and the panel over them.

use std::time::Duration;

use egui::ViewportId;
use winit::event::WindowEvent;

use super::accessibility_dump::AccessibilityDump;
use crate::display::{self, Canvas, GlWindow, Painter};
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::ui::{self, State};

/// It must be dropped before its window.
pub struct Screen {
    context: egui::Context,
    input: egui_winit::State,
    panel: egui_glow::Painter,
    pictures: Painter,
    shapes: Vec<egui::ClippedPrimitive>,
    new_textures: egui::TexturesDelta,
    dump: Option<AccessibilityDump>,
}

impl Screen {
    pub fn new(window: &GlWindow) -> Result<Self> {
        let context = egui::Context::default();
        let pictures = Painter::new(&window.gl)?;
        ui::install(&context);
        let panel = egui_glow::Painter::new(window.gl.clone(), "", None, false).map_err(Error::system)?;
        let density = Some(window.window.scale_factor() as f32);
        let most_side = Some(panel.max_texture_side());
        let input = egui_winit::State::new(context.clone(), ViewportId::ROOT, &window.window, density, None, most_side);
        let dump = AccessibilityDump::from_env(&context);
        Ok(Self { context, input, panel, pictures, shapes: Vec::new(), new_textures: Default::default(), dump })
    }

    /// Whether the window should be drawn again.
    pub fn take_event(&mut self, window: &GlWindow, event: &WindowEvent) -> bool {
        self.input.on_window_event(&window.window, event).repaint
    }

    /// Runs the panel, and says how soon it wants to be run again.
    pub fn lay_out(&mut self, window: &GlWindow, state: &mut State) -> Duration {
        let output = self.context.run_ui(self.input.take_egui_input(&window.window), |root| ui::show(root, state));
        if let Some(dump) = &mut self.dump {
            dump.update(&self.context, &output);
        }
        self.input.handle_platform_output(&window.window, output.platform_output);
        self.shapes = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.new_textures.append(output.textures_delta);
        output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |viewport| viewport.repaint_delay)
    }

    /// Into the back buffer, with the panel as it was last laid out.
    pub fn draw(&mut self, window: &GlWindow, state: &State, canvas: Canvas) -> Result<()> {
        let size = window.window.inner_size().into();
        let density = self.context.pixels_per_point();
        self.panel.clear(size, ui::surround().to_normalized_gamma_f32());
        for layer in &state.viewport.layers {
            self.pictures.draw(size, layer, canvas);
        }
        let boxes = self.context.tessellate(ui::boxes(state), density);
        let count = boxes.len();
        self.shapes.splice(0..0, boxes);
        self.panel.paint_and_update_textures(size, density, &self.shapes, &mut self.new_textures);
        self.shapes.drain(..count);
        if cfg!(debug_assertions) { display::check(&window.gl, "drawing") } else { Ok(()) }
    }

    /// What has just been drawn.
    pub fn capture(&self, window: &GlWindow) -> Image {
        let pixels = self.panel.read_screen_rgba(window.window.inner_size().into());
        let layout = Layout::new(Size::new(pixels.width(), pixels.height()), Channels::Rgb, Sample::U8);
        Image::from_fn(layout, |x, y, lane| pixels[(x, y)][lane].into())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.panel.destroy();
    }
}
