//! The window, its GL context, textures, and the shaders that draw them. Does not depend on OpenCL.

mod painter;
mod texture;
mod vertices;
mod window;

pub use painter::{Canvas, Layer, Painter, Sprites};
pub use texture::{Texture, check, finish};
pub use vertices::Vertices;
pub use window::{Api, GlContext, GlWindow, NativeHandles, event_loop};

pub type Gl = std::sync::Arc<glow::Context>;
