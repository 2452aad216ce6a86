//! Draws pictures into the window, under the panel.
#![expect(unsafe_code, reason = "calls OpenGL")]

use glow::HasContext;

use super::{Gl, Texture, Vertices};
use crate::error::{Error, Result};

/// The largest disc, in screen pixels, that is drawn as a point. There can be millions this small, and a point needs
/// one vertex where a quad needs four.
const LARGEST_POINT_RADIUS: f32 = 1.5;

/// One drawing of a picture. Positions are in screen pixels from the window's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layer {
    /// 0 for the picture, and 1 for what it is compared with.
    pub texture: usize,
    /// Left, top, right and bottom of the whole picture.
    pub bounds: [f32; 4],
    pub clip: [f32; 4],
    /// The values shown as black and white, as fractions of white.
    pub range: [f32; 2],
    pub channel: Option<usize>,
    pub false_colour: bool,
    /// Gives each label a colour of its own. A texture's value, multiplied by this, is its label.
    pub label_scale: Option<f32>,
    /// Shows the two textures' difference, multiplied by this.
    pub difference_gain: Option<f32>,
    /// The canvas's sprites, if it has any, are drawn in place of the picture.
    pub allows_sprites: bool,
}

/// What there is to draw.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub textures: [Option<&'a Texture>; 2],
    pub sprites: Option<Sprites<'a>>,
}

/// A disc at each vertex.
#[derive(Clone, Copy)]
pub struct Sprites<'a> {
    pub vertices: &'a Vertices,
    /// The radius, in the picture's pixels.
    pub radius: f32,
}

/// Two linked shaders, and the vertex array that they read.
struct Program {
    gl: Gl,
    name: glow::Program,
    array: glow::VertexArray,
}

impl Program {
    fn new(gl: &Gl, vertex: &str, fragment: &str) -> Result<Self> {
        let version = if gl.version().is_embedded {
            "#version 300 es\nprecision highp float;\nprecision highp sampler2D;"
        } else {
            "#version 330 core"
        };
        // SAFETY: the context is current, and only names made here are used.
        unsafe {
            let name = gl.create_program().map_err(Error::System)?;
            let array = gl.create_vertex_array().map_err(Error::System)?;
            let program = Self { gl: gl.clone(), name, array };
            let mut log = String::new();
            for (stage, text) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
                let shader = gl.create_shader(stage).map_err(Error::System)?;
                gl.shader_source(shader, &format!("{version}\n{text}"));
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(name, shader);
                gl.delete_shader(shader);
            }
            gl.link_program(name);
            if gl.get_program_link_status(name) {
                Ok(program)
            } else {
                Err(Error::system(format!(
                    "the OpenGL driver refuses a shader: {log}{}",
                    gl.get_program_info_log(name)
                )))
            }
        }
    }

    /// Makes the program current, with these uniforms.
    fn select(&self, integers: &[(&str, i32)], floats: &[(&str, f32)], pairs: &[(&str, [f32; 2])]) {
        let gl = &self.gl;
        // SAFETY: the context is current, and this value owns the GL objects.
        unsafe {
            gl.use_program(Some(self.name));
            gl.bind_vertex_array(Some(self.array));
            let location = |name| gl.get_uniform_location(self.name, name);
            for &(name, value) in integers.iter() {
                gl.uniform_1_i32(location(name).as_ref(), value);
            }
            for &(name, value) in floats.iter() {
                gl.uniform_1_f32(location(name).as_ref(), value);
            }
            for &(name, [x, y]) in pairs.iter() {
                gl.uniform_2_f32(location(name).as_ref(), x, y);
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current, and this value owns the GL objects.
        unsafe {
            self.gl.delete_program(self.name);
            self.gl.delete_vertex_array(self.array);
        }
    }
}

pub struct Painter {
    gl: Gl,
    picture: Program,
    discs: Program,
}

impl Painter {
    pub fn new(gl: &Gl) -> Result<Self> {
        Ok(Self {
            gl: gl.clone(),
            picture: Program::new(
                gl,
                include_str!("../../shaders/picture.v.glsl"),
                include_str!("../../shaders/picture.f.glsl"),
            )?,
            discs: Program::new(
                gl,
                include_str!("../../shaders/discs.v.glsl"),
                include_str!("../../shaders/discs.f.glsl"),
            )?,
        })
    }

    pub fn draw(&self, window: [u32; 2], layer: &Layer, canvas: Canvas) {
        let Some(picture) = canvas.textures[layer.texture] else { return };
        let gl = &self.gl;
        let height = window[1] as f32;
        let [left, top, right, bottom] = layer.bounds;
        let [columns, rows] = picture.size().map(|side| side as f32);
        let [x, y] = [0, 1].map(|side| layer.clip[side].max(layer.bounds[side]).round());
        let [end_x, end_y] = [2, 3].map(|side| layer.clip[side].min(layer.bounds[side]).round());
        if end_x <= x || end_y <= y {
            return;
        }
        let pixel_size = [(right - left) / columns, (top - bottom) / rows];
        let area = [x, height - end_y, end_x - x, end_y - y].map(|part| part as i32);
        // SAFETY: the context is current.
        unsafe {
            gl.disable(glow::BLEND);
            gl.enable(glow::SCISSOR_TEST);
            gl.scissor(area[0], area[1], area[2], area[3]);
            gl.viewport(area[0], area[1], area[2], area[3]);
        }
        if let Some(Sprites { vertices, radius }) = canvas.sprites.filter(|_| layer.allows_sprites) {
            let pairs = [
                ("corner", [left - x, end_y - top]),
                ("pixel_size", pixel_size),
                ("viewport", [end_x - x, end_y - y]),
                ("viewport_corner", [x, height - end_y]),
            ];
            let radius = radius * pixel_size[0];
            let as_points = radius < LARGEST_POINT_RADIUS;
            self.discs.select(&[("as_points", as_points.into())], &[("radius", radius)], &pairs);
            return self.draw_discs(vertices, as_points);
        }
        canvas.textures[1].unwrap_or(picture).bind(1);
        picture.bind(0);
        self.picture.select(
            &[
                ("reference", 1),
                ("channel", layer.channel.map_or(-1, |channel| channel as i32)),
                ("false_colour", layer.false_colour.into()),
            ],
            &[
                ("difference_gain", layer.difference_gain.unwrap_or(0.0)),
                ("label_scale", layer.label_scale.unwrap_or(0.0)),
            ],
            &[("corner", [left, height - top]), ("pixel_size", pixel_size), ("range", layer.range)],
        );
        // SAFETY: the context is current, and the shader reads no vertices.
        unsafe { gl.draw_arrays(glow::TRIANGLES, 0, 3) }
    }

    fn draw_discs(&self, vertices: &Vertices, as_points: bool) {
        let gl = &self.gl;
        let count = (vertices.bytes / size_of::<[f32; 4]>()) as i32;
        // SAFETY: the context is current, and each instance reads one `vec4` that the buffer has.
        unsafe {
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.enable(glow::BLEND);
            gl.blend_equation(glow::MAX);
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices.name));
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 4, glow::FLOAT, false, 0, 0);
            gl.vertex_attrib_divisor(0, u32::from(!as_points));
            if as_points {
                if !gl.version().is_embedded {
                    gl.enable(glow::PROGRAM_POINT_SIZE);
                }
                gl.draw_arrays(glow::POINTS, 0, count);
            } else {
                gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, count);
            }
        }
    }
}
