//! Draws pictures into the window, under the panel.
#![expect(unsafe_code, reason = "calls OpenGL")]

use glow::HasContext;

use super::{Gl, Texture};
use crate::error::{Error, Result};

/// One drawing of a picture. Places are in screen pixels from the window's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layer {
    /// 0 for the picture, and 1 for what it is compared with.
    pub texture: usize,
    /// Left, top, right and bottom of the whole picture.
    pub place: [f32; 4],
    pub clip: [f32; 4],
    /// As shares of white.
    pub range: [f32; 2],
    pub channel: Option<usize>,
    pub false_colour: bool,
    /// Shows the two textures' difference, so many times as bright.
    pub difference_gain: Option<f32>,
}

pub struct Painter {
    gl: Gl,
    program: glow::Program,
    no_vertices: glow::VertexArray,
}

impl Painter {
    pub fn new(gl: &Gl) -> Result<Self> {
        let version = if gl.version().is_embedded {
            "#version 300 es\nprecision highp float;\nprecision highp sampler2D;"
        } else {
            "#version 330 core"
        };
        let stages = [
            (glow::VERTEX_SHADER, include_str!("../../shaders/picture.v.glsl")),
            (glow::FRAGMENT_SHADER, include_str!("../../shaders/picture.f.glsl")),
        ];
        // SAFETY: the context is current, and only names made here are used.
        unsafe {
            let (program, no_vertices) =
                (gl.create_program().map_err(Error::System)?, gl.create_vertex_array().map_err(Error::System)?);
            let (painter, mut log) = (Self { gl: gl.clone(), program, no_vertices }, String::new());
            for (stage, text) in stages {
                let shader = gl.create_shader(stage).map_err(Error::System)?;
                gl.shader_source(shader, &format!("{version}\n{text}"));
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(program, shader);
                gl.delete_shader(shader);
            }
            gl.link_program(program);
            match gl.get_program_link_status(program) {
                true => Ok(painter),
                false => Err(Error::system(format!(
                    "the OpenGL driver refuses the picture's shader: {log}{}",
                    gl.get_program_info_log(program)
                ))),
            }
        }
    }

    pub fn draw(&self, window: [u32; 2], layer: &Layer, textures: [Option<&Texture>; 2]) {
        let (Some(picture), gl, height) = (textures[layer.texture], &self.gl, window[1] as f32) else { return };
        let ([left, top, right, bottom], [columns, rows]) = (layer.place, picture.size().map(|side| side as f32));
        let ([x, y], [end_x, end_y]) = (
            [0, 1].map(|side| layer.clip[side].max(layer.place[side]).round()),
            [2, 3].map(|side| layer.clip[side].min(layer.place[side]).round()),
        );
        if end_x <= x || end_y <= y {
            return;
        }
        textures[1].unwrap_or(picture).bind(1);
        picture.bind(0);
        // SAFETY: the context is current, and the shader reads no vertices.
        unsafe {
            let uniform = |name| gl.get_uniform_location(self.program, name);
            gl.disable(glow::BLEND);
            gl.disable(glow::SCISSOR_TEST);
            gl.viewport(x as i32, (height - end_y) as i32, (end_x - x) as i32, (end_y - y) as i32);
            gl.use_program(Some(self.program));
            gl.uniform_1_i32(uniform("reference").as_ref(), 1);
            gl.uniform_2_f32(uniform("corner").as_ref(), left, height - top);
            gl.uniform_2_f32(uniform("pixel_size").as_ref(), (right - left) / columns, (top - bottom) / rows);
            gl.uniform_2_f32(uniform("range").as_ref(), layer.range[0], layer.range[1]);
            gl.uniform_1_i32(uniform("channel").as_ref(), layer.channel.map_or(-1, |channel| channel as i32));
            gl.uniform_1_i32(uniform("false_colour").as_ref(), layer.false_colour.into());
            gl.uniform_1_f32(uniform("difference_gain").as_ref(), layer.difference_gain.unwrap_or(0.0));
            gl.bind_vertex_array(Some(self.no_vertices));
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the names are this value's own.
        unsafe {
            self.gl.delete_program(self.program);
            self.gl.delete_vertex_array(self.no_vertices);
        }
    }
}
