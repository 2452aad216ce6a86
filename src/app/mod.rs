//! The viewer: the event loop that joins the panel, the engine and the window.

mod accessibility_dump;
mod autosave;
mod connect;
mod dialogs;
mod preferences_file;
mod screen;
mod viewer;
mod watcher;

use std::path::PathBuf;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::WindowId;

pub use connect::survey;

use crate::chain::Setup;
use crate::display::{self, Api};
use crate::engine::Update;
use crate::error::{Error, Result};
use crate::files::OutputPath;
use crate::interop::Sharing;
use crate::media::Size;
use crate::media::camera::Camera;
use crate::media::sink::OutputTarget;
use crate::ui::{Program, Purpose};
use viewer::Viewer;

pub struct Options {
    pub setup: Setup,
    pub device: Option<String>,
    pub sharing: Sharing,
    pub api: Api,
    pub window_size: Option<Size>,
    pub start: u64,
    pub frames: Option<u64>,
    pub unpaced: bool,
    pub uses_guards: bool,
    pub screenshot: Option<OutputTarget>,
    pub stats: Option<OutputPath>,
    /// It is started once the window is sure to open.
    pub program: Option<Box<dyn FnOnce() -> Result<Program>>>,
}

/// What other threads tell the event loop.
enum Event {
    Engine(Update),
    FileChanged {
        is_closed: bool,
    },
    Chosen(Purpose, PathBuf),
    /// The system has no file dialog.
    NoDialog(Purpose),
    Cameras(Result<Vec<Camera>>),
    Quit,
}

#[derive(Clone)]
struct Post(EventLoopProxy<Event>);

impl Post {
    fn send(&self, event: Event) {
        // This fails only once the event loop has ended.
        let _ = self.0.send_event(event);
    }
}

struct App {
    /// Taken when the window opens.
    options: Option<Options>,
    viewer: Option<Viewer>,
    post: Post,
    result: Result<()>,
}

impl App {
    fn with_viewer(&mut self, events: &ActiveEventLoop, act: impl FnOnce(&mut Viewer) -> Result<()>) {
        let Some(viewer) = &mut self.viewer else { return };
        let acted = act(viewer);
        if acted.is_err() || viewer.is_done {
            self.result = acted.and(self.viewer.take().map_or(Ok(()), Viewer::close));
            events.exit();
        }
    }
}

impl ApplicationHandler<Event> for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.options.take().map(|options| Viewer::open(events, options, self.post.clone())) {
            Some(Ok(viewer)) => self.viewer = Some(viewer),
            Some(Err(error)) => {
                self.result = Err(error);
                events.exit();
            }
            None => {}
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.with_viewer(events, |viewer| viewer.on_window_event(window, &event));
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: Event) {
        self.with_viewer(events, |viewer| viewer.on_event(event));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.with_viewer(events, |viewer| viewer.before_waiting(events));
    }

    /// The system can end the loop by itself, and a recording must still be finished.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(viewer) = self.viewer.take() {
            self.result = viewer.close();
        }
    }
}

pub fn run(options: Options) -> Result<()> {
    let events = display::event_loop(options.api)?;
    let mut app = App { options: Some(options), viewer: None, post: Post(events.create_proxy()), result: Ok(()) };
    let post = app.post.clone();
    crate::process::on_interrupt(move || post.send(Event::Quit));
    events.run_app(&mut app).map_err(|cause| Error::system(format!("the display failed: {cause}")))?;
    app.result
}
