//! The window, its GL context, textures, and the shaders that draw them. Knows no OpenCL.

mod painter;
mod texture;
mod window;

pub use painter::{Layer, Painter};
pub use texture::{Texture, check, finish};
pub use window::{Api, GlWindow, NativeHandles, event_loop};

pub type Gl = std::sync::Arc<glow::Context>;
