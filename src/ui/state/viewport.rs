//! Where the pictures lie in the window.

mod memory;

use egui::{Pos2, Rect, Vec2, vec2};

use crate::chain::View;
use crate::display::Layer;
use crate::media;
use crate::stage::ExtremeChoice;

const ZOOMS: [f32; 2] = [1.0 / 64.0, 512.0];
const POINTS_FOR_VALUES: f32 = 56.0;

#[derive(Default)]
pub struct Viewport {
    /// What GL draws under the panels.
    pub layers: Vec<Layer>,
    /// The pane of the main picture.
    pub pane: Option<Pane>,
    /// The extreme to go to, once the engine has found it.
    wanted_extreme: Option<ExtremeChoice>,
}

/// One drawing of the picture, in points.
#[derive(Clone, Copy)]
pub struct Pane {
    pub clip: Rect,
    pub picture: Rect,
    /// The picture's width and height in pixels.
    pub pixels: Vec2,
    /// Screen pixels for each of the picture's, downwards.
    pub zoom: f32,
}

impl Pane {
    pub fn new(clip: Rect, pixels: Vec2, aspect: f32, view: &View, density: f32) -> Self {
        let natural = vec2(pixels.x * aspect, pixels.y) / density;
        let zoom = view.zoom.unwrap_or((clip.size() / natural).min_elem()).clamp(ZOOMS[0], ZOOMS[1]);
        Self::with_zoom(clip, pixels, natural, zoom, view, density)
    }

    /// A pane for a picture of any size, in which the same part of it is in view as in this one.
    pub fn linked(&self, clip: Rect, pixels: Vec2, view: &View, density: f32) -> Self {
        let fitted = |pixels: Vec2| (clip.size() / pixels).min_elem();
        let zoom = self.zoom * fitted(pixels) / fitted(self.pixels);
        let aspect = self.pixel_size().x / self.pixel_size().y;
        Self::with_zoom(clip, pixels, vec2(pixels.x * aspect, pixels.y) / density, zoom, view, density)
    }

    fn with_zoom(clip: Rect, pixels: Vec2, natural: Vec2, zoom: f32, view: &View, density: f32) -> Self {
        let centre = if view.zoom.is_some() { Vec2::from(view.centre) } else { Vec2::splat(0.5) };
        // On a whole screen pixel, or 1:1 would not be sharp.
        let corner = ((clip.center() - natural * zoom * centre) * density).round() / density;
        Self { clip, picture: Rect::from_min_size(corner, natural * zoom), pixels, zoom }
    }

    pub fn pixel_size(&self) -> Vec2 {
        self.picture.size() / self.pixels
    }

    /// Whether a pixel is large enough to have its values written inside it.
    pub fn shows_values(&self) -> bool {
        self.pixel_size().min_elem() >= POINTS_FOR_VALUES
    }

    pub fn to_screen(self, x: f32, y: f32) -> Pos2 {
        self.picture.min + vec2(x, y) * self.pixel_size()
    }

    pub fn share(&self, point: Pos2) -> Vec2 {
        (point - self.picture.min) / self.picture.size()
    }

    /// The picture's pixel that is nearest to a point.
    pub fn pixel(&self, point: Pos2) -> [i32; 2] {
        let position = (self.share(point) * self.pixels).floor().clamp(Vec2::ZERO, self.pixels - Vec2::splat(1.0));
        [position.x as i32, position.y as i32]
    }

    pub fn visible(&self) -> media::Rect {
        let [x, y] = self.pixel(self.clip.min);
        let [right, bottom] = self.pixel(self.clip.max);
        media::Rect { x, y, w: right - x + 1, h: bottom - y + 1 }
    }

    /// Keeps what is under `anchor` there.
    pub fn zoom_about(&self, view: &mut View, anchor: Pos2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
        let centre = self.share(anchor) + (self.clip.center() - anchor) / (self.picture.size() * zoom / self.zoom);
        view.zoom = Some(zoom);
        view.centre = centre.clamp(Vec2::ZERO, Vec2::splat(1.0)).into();
    }
}
