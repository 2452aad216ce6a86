//! A window with a current GL context. All platform-specific window code is here.
#![expect(unsafe_code, reason = "creates GL displays, contexts and surfaces")]

use std::ffi::c_void;
use std::num::NonZeroU32;
use std::sync::Arc;

use glow::HasContext;
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{
    AsRawContext, ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, RawContext, Version,
};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::GlWindow as _;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle};
use winit::window::{Window, WindowAttributes};

use super::Gl;
use crate::error::{Error, Result};

const INSTALL_GL: &str = "Install your GPU's driver, or Mesa (`apt install libgl1 libegl1 libgl1-mesa-dri`)";

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Api {
    #[default]
    Auto,
    Glx,
    Egl,
}

impl Api {
    /// The APIs to try, in order. On Windows and macOS there is only the native one.
    pub fn candidates(self, events: &ActiveEventLoop) -> Vec<Self> {
        match (self, events.display_handle().map(|handle| handle.as_raw())) {
            (Self::Auto, Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_))) => vec![Self::Glx, Self::Egl],
            (Self::Auto, Ok(RawDisplayHandle::Wayland(_))) => vec![Self::Egl],
            _ => vec![self],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            _ if cfg!(windows) => "WGL",
            _ if cfg!(target_os = "macos") => "CGL",
            Self::Egl => "EGL",
            Self::Glx | Self::Auto => "GLX",
        }
    }
}

pub fn event_loop<T>(api: Api) -> Result<EventLoop<T>> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET") {
            let advice = "`clscope render` needs none, and `xvfb-run` (`apt install xvfb`) makes a virtual one";
            return Err(Error::system(format!(
                "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {advice}"
            )));
        }
        if api == Api::Glx && !is_set("DISPLAY") {
            return Err(Error::system(
                "GLX needs an X server, and this Wayland desktop has none (DISPLAY is not set). Leave out --gl, or switch \
                on XWayland",
            ));
        }
        if api == Api::Glx || !is_set("WAYLAND_DISPLAY") {
            // winit panics without this library.
            load_globally("libxkbcommon-x11.so.0")
                .ok_or_else(|| Error::system("libxkbcommon-x11 is missing (`apt install libxkbcommon-x11-0`)"))?;
            winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
        }
        // glutin opens these privately, while the OpenCL drivers of Mesa, Intel and AMD look for GL in the global scope.
        for library in ["libGL.so.1", "libEGL.so.1"] {
            load_globally(library);
        }
    }
    #[cfg(not(target_os = "linux"))]
    if api != Api::Auto {
        return Err(Error::usage("--gl is for Linux only"));
    }
    builder.build().map_err(|error| {
        let cause = error.to_string();
        let libraries = "libx11-xcb1 libxcursor1 libxi6 libxrandr2";
        let cause = cause.rsplit(": ").next().unwrap_or_default();
        Error::system(format!(
            "the display cannot be opened ({cause}). Check DISPLAY, and that these are installed: {libraries}"
        ))
    })
}

#[cfg(target_os = "linux")]
fn load_globally(name: &str) -> Option<()> {
    use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};
    // SAFETY: these system libraries are about to be loaded anyway, and they are never unloaded.
    unsafe { Library::open(Some(name), RTLD_LAZY | RTLD_GLOBAL) }.ok().map(std::mem::forget)
}

/// What OpenCL needs in order to share with a context.
#[derive(Clone, Copy)]
pub enum NativeHandles {
    #[cfg(target_os = "linux")]
    Glx { display: *const c_void, context: *const c_void },
    #[cfg(not(target_os = "macos"))]
    Egl { display: *const c_void, context: *const c_void },
    #[cfg(windows)]
    Wgl { device_context: *const c_void, context: *const c_void },
    #[cfg(target_os = "macos")]
    Cgl { share_group: *const c_void },
}

/// A GL context, which is current on this thread for as long as it exists.
pub struct GlContext {
    pub gl: Gl,
    pub api: Api,
    raw: PossiblyCurrentContext,
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "there it only has to outlive the context"))]
    display: Display,
}

/// The fields are in the order in which they must be dropped.
pub struct GlWindow {
    pub context: GlContext,
    surface: Surface<WindowSurface>,
    pub window: Window,
}

impl std::ops::Deref for GlWindow {
    type Target = GlContext;

    fn deref(&self) -> &GlContext {
        &self.context
    }
}

type Failure = Box<dyn std::error::Error>;

fn plainest_config(display: &Display) -> Result<Config, Failure> {
    // SAFETY: the template names no window.
    let configs = unsafe {
        display.find_configs(
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0).build(),
        )
    }?;
    let is_8_bit = |config: &Config| {
        matches!(config.color_buffer_type(), Some(glutin::config::ColorBufferType::Rgb { r_size: 8, .. }))
    };
    let cost = |config: &Config| {
        (!is_8_bit(config), config.supports_transparency() == Some(true), config.num_samples(), config.depth_size())
    };
    Ok(configs.min_by_key(cost).ok_or("the driver offers no pixel format")?)
}

#[cfg(not(windows))]
fn make_window(
    events: &ActiveEventLoop,
    attributes: WindowAttributes,
    api: Api,
) -> Result<(Window, Display, Config), Failure> {
    let preference = match api {
        #[cfg(target_os = "macos")]
        _ => DisplayApiPreference::Cgl,
        #[cfg(not(target_os = "macos"))]
        Api::Egl => DisplayApiPreference::Egl,
        #[cfg(not(target_os = "macos"))]
        Api::Glx | Api::Auto => DisplayApiPreference::Glx(Box::new(winit::platform::x11::register_xlib_error_hook)),
    };
    // SAFETY: the handle is the event loop's, which outlives every window.
    let display = unsafe { Display::new(events.display_handle()?.as_raw(), preference) }?;
    let config = plainest_config(&display)?;
    Ok((glutin_winit::finalize_window(events, attributes, &config)?, display, config))
}

/// WGL offers modern contexts only to a window that already exists.
#[cfg(windows)]
fn make_window(
    events: &ActiveEventLoop,
    attributes: WindowAttributes,
    _: Api,
) -> Result<(Window, Display, Config), Failure> {
    let window = events.create_window(attributes)?;
    let preference = DisplayApiPreference::Wgl(Some(window.window_handle()?.as_raw()));
    // SAFETY: both handles outlive the display.
    let display = unsafe { Display::new(events.display_handle()?.as_raw(), preference) }?;
    let config = plainest_config(&display)?;
    Ok((window, display, config))
}

impl GlContext {
    fn new(raw: PossiblyCurrentContext, display: Display, api: Api) -> Self {
        // SAFETY: the context is current, and the addresses are its display's.
        let gl = Arc::new(unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) });
        Self { gl, api, raw, display }
    }

    /// Makes a context on EGL's first device, with no display server.
    #[cfg(target_os = "linux")]
    pub fn offscreen() -> Result<Self> {
        use glutin::api::egl;
        let open = || -> Result<Self, Failure> {
            let device = egl::device::Device::query_devices()?.next().ok_or("EGL lists no device")?;
            let template = ConfigTemplateBuilder::new().with_surface_type(glutin::config::ConfigSurfaceTypes::empty());
            let attributes =
                ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))));
            // SAFETY: no native display or window is named.
            let (display, context) = unsafe {
                let display = egl::display::Display::with_device(&device, None)?;
                let config =
                    display.find_configs(template.build())?.next().ok_or("the driver offers no pixel format")?;
                let context = display.create_context(&config, &attributes.build(None))?;
                (display, context)
            };
            Ok(Self::new(
                PossiblyCurrentContext::Egl(context.make_current_surfaceless()?),
                Display::Egl(display),
                Api::Egl,
            ))
        };
        open().map_err(Error::system)
    }

    pub fn renderer(&self) -> String {
        // SAFETY: the context is current.
        unsafe { self.gl.get_parameter_string(glow::RENDERER) }
    }

    /// A GL function's address, or null if the driver has no such function.
    #[cfg(target_os = "linux")]
    pub fn function(&self, name: &std::ffi::CStr) -> *const c_void {
        self.display.get_proc_address(name)
    }

    pub fn native_handles(&self) -> NativeHandles {
        match self.raw.raw_context() {
            #[cfg(target_os = "linux")]
            RawContext::Glx(context) => NativeHandles::Glx { display: self.raw_display(), context },
            #[cfg(not(target_os = "macos"))]
            RawContext::Egl(context) => NativeHandles::Egl { display: self.raw_display(), context },
            #[cfg(windows)]
            RawContext::Wgl(context) => {
                #[link(name = "opengl32")]
                unsafe extern "system" {
                    safe fn wglGetCurrentDC() -> *const c_void;
                }
                NativeHandles::Wgl { device_context: wglGetCurrentDC(), context }
            }
            #[cfg(target_os = "macos")]
            RawContext::Cgl(_) => {
                #[link(name = "OpenGL", kind = "framework")]
                unsafe extern "C" {
                    safe fn CGLGetCurrentContext() -> *const c_void;
                    fn CGLGetShareGroup(context: *const c_void) -> *const c_void;
                }
                // SAFETY: this window's context is the current one.
                NativeHandles::Cgl { share_group: unsafe { CGLGetShareGroup(CGLGetCurrentContext()) } }
            }
        }
    }

    #[cfg(not(target_os = "macos"))]
    fn raw_display(&self) -> *const c_void {
        use glutin::display::{AsRawDisplay, RawDisplay};
        match self.display.raw_display() {
            RawDisplay::Egl(display) => display,
            #[cfg(target_os = "linux")]
            RawDisplay::Glx(display) => display,
            #[cfg(windows)]
            RawDisplay::Wgl => std::ptr::null(),
        }
    }
}

impl GlWindow {
    pub fn open(events: &ActiveEventLoop, attributes: WindowAttributes, api: Api) -> Result<Self> {
        let opened = Self::try_open(events, attributes, api);
        opened.map_err(|cause| {
            Error::system(format!("no OpenGL 3.3 window can be had through {} ({cause}). {INSTALL_GL}", api.name()))
        })
    }

    fn try_open(events: &ActiveEventLoop, attributes: WindowAttributes, api: Api) -> Result<Self, Failure> {
        let (window, display, config) = make_window(events, attributes, api)?;
        let handle = window.window_handle()?.as_raw();
        // SAFETY: the window is dropped after the context.
        let create = |kind| unsafe {
            display.create_context(&config, &ContextAttributesBuilder::new().with_context_api(kind).build(Some(handle)))
        };
        let context = create(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .or_else(|_| create(ContextApi::Gles(Some(Version::new(3, 0)))))?;
        // SAFETY: the window is dropped after the surface.
        let surface =
            unsafe { display.create_window_surface(&config, &window.build_surface_attributes(Default::default())?) }?;
        Ok(Self { context: GlContext::new(context.make_current(&surface)?, display, api), surface, window })
    }

    /// Failure is ignored: a driver without vsync still draws. Wayland paces by frame callbacks, and a swap
    /// that waited there would hang while the window is hidden.
    pub fn set_vsync(&self, on: bool) {
        let interval =
            if on && !self.is_on_wayland() { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
        let _ = self.surface.set_swap_interval(&self.context.raw, interval);
    }

    pub fn is_on_wayland(&self) -> bool {
        matches!(self.window.display_handle().map(|handle| handle.as_raw()), Ok(RawDisplayHandle::Wayland(_)))
    }

    pub fn fit_surface(&self) {
        self.window.resize_surface(&self.surface, &self.context.raw);
    }

    pub fn swap(&self) -> Result<()> {
        self.surface
            .swap_buffers(&self.context.raw)
            .map_err(|cause| Error::system(format!("the window cannot be drawn: {cause}")))
    }
}

impl Drop for GlContext {
    fn drop(&mut self) {
        // A context of the other API cannot be made current while this one is.
        let _ = self.raw.make_not_current_in_place();
    }
}
