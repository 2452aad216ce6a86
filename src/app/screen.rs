//! Draws one frame of the window: the pictures, and the panel over them.

use std::time::Duration;

use egui::ViewportId;
use winit::event::WindowEvent;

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
}

impl Screen {
    pub fn new(window: &GlWindow) -> Result<Self> {
        let (context, pictures) = (egui::Context::default(), Painter::new(&window.gl)?);
        ui::install(&context);
        let panel = egui_glow::Painter::new(window.gl.clone(), "", None, false).map_err(Error::system)?;
        let (density, most_side) = (Some(window.window.scale_factor() as f32), Some(panel.max_texture_side()));
        let input = egui_winit::State::new(context.clone(), ViewportId::ROOT, &window.window, density, None, most_side);
        Ok(Self { context, input, panel, pictures })
    }

    /// Whether the window should be drawn again.
    pub fn take_event(&mut self, window: &GlWindow, event: &WindowEvent) -> bool {
        self.input.on_window_event(&window.window, event).repaint
    }

    /// Draws into the back buffer, and says how soon the panel wants to be drawn again.
    pub fn draw(&mut self, window: &GlWindow, state: &mut State, canvas: Canvas) -> Result<Duration> {
        let mut output = self.context.run_ui(self.input.take_egui_input(&window.window), |root| ui::show(root, state));
        self.input.handle_platform_output(&window.window, output.platform_output);
        let (size, density) = (window.window.inner_size().into(), output.pixels_per_point);
        self.panel.clear(size, ui::BACKDROP.to_normalized_gamma_f32());
        state.layers.iter().for_each(|layer| self.pictures.draw(size, layer, canvas));
        let shapes = self.context.tessellate(output.shapes, density);
        self.panel.paint_and_update_textures(size, density, &shapes, &mut output.textures_delta);
        if cfg!(debug_assertions) {
            display::check(&window.gl, "drawing")?;
        }
        Ok(output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |viewport| viewport.repaint_delay))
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
