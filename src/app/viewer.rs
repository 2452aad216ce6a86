//! An open window, and what happens in it.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Icon, Window, WindowId};

use super::autosave::Autosave;
use super::engine::{Delivery, Engine, Order, Terms};
use super::screen::Screen;
use super::watcher::Watcher;
use super::{Event, Options, Post, connect, dialogs};
use crate::chain::{Condition, Input, Origin};
use crate::compute::devices;
use crate::display::GlWindow;
use crate::error::{Error, Result};
use crate::interop::Bridge;
use crate::media::sink::Target;
use crate::media::{Size, camera, picture};
use crate::stats::Stats;
use crate::ui::{Machine, Purpose, Request, State, Wish};

const USUAL_SIZE: Size = Size::new(1440, 860);
/// Pictures that come faster than this are drawn under the same panel, since laying that out costs more than they do.
const PANEL_INTERVAL: Duration = Duration::from_millis(30);
const LEAST_SIZE: LogicalSize<u32> = LogicalSize::new(760, 480);

/// The fields are in the order in which they must be dropped: OpenCL's objects, then GL's, then the context.
pub struct Viewer {
    engine: Engine,
    arrived: Option<Box<Delivery>>,
    bridge: Bridge,
    screen: Screen,
    window: GlWindow,
    state: State,
    /// What the engine was last told.
    wish: Wish,
    options: Options,
    stats: Stats,
    autosave: Autosave,
    watcher: Watcher,
    post: Post,
    generation: u64,
    /// When the panel next wants laying out, and when that was last done.
    lay_out_at: Option<Instant>,
    laid_out: Instant,
    is_hidden: bool,
    pub is_done: bool,
}

fn title(input: &Input) -> String {
    format!("{} - clscope", input.origin.label())
}

fn icon() -> Option<Icon> {
    let image = picture::decode(std::io::Cursor::new(include_bytes!("../../assets/icon.png"))).ok()?;
    Icon::from_rgba(image.bytes, image.layout.size.width as u32, image.layout.size.height as u32).ok()
}

fn describe(bridge: &Bridge, window: &GlWindow, reasons: Vec<String>) -> Result<Machine> {
    let device = bridge.device();
    let way = bridge.way;
    let why: String = reasons.iter().map(|reason| format!("\n  not {reason}")).collect();
    let _ =
        writeln!(std::io::stderr(), "clscope: {}; sharing: {} ({}){why}", device.name, way.name(), way.description());
    Ok(Machine {
        devices: devices()?.into_iter().map(|device| device.name).collect(),
        device: device.index,
        is_cpu: device.is_cpu(),
        gl: format!("{} through {}", window.renderer(), window.api.name()),
        sharing: way.name(),
        how: way.description(),
        reasons,
    })
}

impl Viewer {
    pub fn open(events: &ActiveEventLoop, options: Options, post: Post) -> Result<Self> {
        let screen = events
            .primary_monitor()
            .map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()))
            .filter(|size| size.width > 1);
        let most = screen.map_or(USUAL_SIZE, |screen| Size::new(screen.width as usize, screen.height as usize));
        let size = options
            .window_size
            .unwrap_or(Size::new(USUAL_SIZE.width.min(most.width), USUAL_SIZE.height.min(most.height)));
        let attributes = Window::default_attributes()
            .with_title(title(&options.setup.input))
            .with_window_icon(icon())
            .with_visible(false)
            .with_min_inner_size(LEAST_SIZE);
        let attributes = attributes.with_inner_size(LogicalSize::new(size.width as u32, size.height as u32));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "clscope", "clscope");
        let (unordered, window, reasons) =
            connect::open(events, &attributes, options.api, options.device.as_deref(), options.sharing)?;
        // Declared after the window, so that an early return drops it first.
        let bridge = unordered;
        let screen = Screen::new(&window)?;
        let (autosave, leftovers) = Autosave::start(&options.setup);
        let mut state = State::new(options.setup.clone(), describe(&bridge, &window, reasons)?);
        state.earlier = leftovers.setup;
        state.offers_earlier = leftovers.was_unclean && options.frames.is_none();
        for suspect in &leftovers.suspects {
            let _ = writeln!(
                std::io::stderr(),
                "clscope: {} was running when clscope last ended abruptly, so it starts switched off",
                suspect.display()
            );
        }
        state.take_over(leftovers.drafts, leftovers.suspects);
        window.set_vsync(!options.unpaced);
        window.window.set_visible(true);
        let wish = state.wish();
        let terms = Terms { start: options.start, frames: options.frames, unpaced: options.unpaced };
        let engine = Engine::start(bridge.courier(), wish.clone(), terms, autosave.witness(), post.clone());

        Ok(Self {
            engine,
            arrived: None,
            bridge,
            screen,
            window,
            state,
            wish,
            options,
            stats: Stats::default(),
            autosave,
            watcher: Watcher::new(post.clone()),
            post,
            generation: 0,
            lay_out_at: Some(Instant::now()),
            laid_out: Instant::now(),
            is_hidden: false,
            is_done: false,
        })
    }

    pub fn on_window_event(&mut self, id: WindowId, event: &WindowEvent) -> Result<()> {
        match event {
            // Windows that were only tried still have a few things to say.
            _ if id != self.window.window.id() => return Ok(()),
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested => self.is_done = true,
            WindowEvent::Resized(_) => self.window.fit_surface(),
            WindowEvent::Occluded(hidden) => self.is_hidden = *hidden,
            _ => {}
        }
        if self.screen.take_event(&self.window, event) {
            self.lay_out_at = Some(Instant::now());
        }
        Ok(())
    }

    pub fn on_event(&mut self, event: Event) -> Result<()> {
        let state = &mut self.state;
        let is_scripted = self.options.frames.is_some();
        match event {
            Event::Picture(delivery) => {
                let keeps_its_shape = state.report.as_ref().is_some_and(|report| report.shown == delivery.report.shown);
                let wanted = if keeps_its_shape { self.laid_out + PANEL_INTERVAL } else { Instant::now() };
                self.arrived = Some(delivery);
                self.lay_out_at = Some(self.lay_out_at.map_or(wanted, |at| at.min(wanted)));
                self.window.window.request_redraw();
                return Ok(());
            }
            Event::Readings(readings) => state.report.iter_mut().for_each(|report| report.readings = readings.clone()),
            Event::Ended => (state.transport.playing, self.is_done) = (false, is_scripted),
            // What was named on the command line and never gave a frame is a wrong command.
            Event::SourceFailed(error)
                if is_scripted || (state.report.is_none() && state.setup.input == self.options.setup.input) =>
            {
                return Err(error);
            }
            Event::SourceFailed(error) => state.source_error = Some(error.to_string()),
            Event::ChainFailed(error) if is_scripted => return Err(error),
            Event::ChainFailed(error) => {
                state.transport.playing = false;
                state.notify(Err(error));
            }
            Event::Notice(notice) => state.notify(notice),
            Event::Race(id, race) => state.notes.entry(id).or_default().race = Some(race),
            Event::Review(id, review) => state.notes.entry(id).or_default().review = Some(review),
            Event::Tuning(id, tuning) => state.take_tuning(id, tuning),
            Event::FileChanged => self.watcher.note_change(),
            Event::Chosen(purpose, path) => state.requests.push(Request::Use(purpose, path)),
            Event::NoDialog(purpose) => state.browse(purpose),
            Event::Cameras(cameras) => state.cameras = Some(cameras),
            Event::Quit => self.is_done = true,
        }
        self.lay_out_at = Some(Instant::now());
        Ok(())
    }

    pub fn before_waiting(&mut self, events: &ActiveEventLoop) -> Result<()> {
        // A hidden window may get no chance to draw, and a recording must go on.
        if self.is_hidden && self.receive() {
            self.engine.send(Order::Shown);
        }
        if self.watcher.due.take_if(|at| *at <= Instant::now()).is_some() {
            self.state.reload();
            self.lay_out_at = Some(Instant::now());
        }
        self.watcher.watch(self.state.watched_files()).unwrap_or_else(|error| self.state.notify(Err(error)));
        let is_due = self.lay_out_at.is_some_and(|at| at <= Instant::now());
        if is_due {
            self.window.window.request_redraw();
        }
        if let Err(error) = self.autosave.update(&self.state.setup, &self.state.documents) {
            self.state.notify(Err(Error::system(format!("The settings are not being kept: {error}"))));
        }
        events.set_control_flow(
            self.lay_out_at
                .filter(|_| !is_due)
                .into_iter()
                .chain(self.autosave.due)
                .chain(self.watcher.due)
                .min()
                .map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
        Ok(())
    }

    /// Whether a delivery was waiting.
    fn receive(&mut self) -> bool {
        let Some(delivery) = self.arrived.take() else { return false };
        let Delivery { generation, parcels, report, dropped } = *delivery;
        if generation == self.generation {
            if let Err(error) = self.bridge.show(parcels) {
                self.state.notify(Err(error));
            }
            if let Some(dropped) = dropped {
                self.stats.count_frame();
                self.stats.dropped += dropped;
                self.state.source_error = None;
            }
            self.state.take_report(report, self.stats.rate(1.0), self.stats.dropped);
        }
        self.is_done |= self.options.frames.is_some_and(|frames| self.stats.frames >= frames);
        true
    }

    fn redraw(&mut self) -> Result<()> {
        let start = Instant::now();
        let is_new = self.receive();
        let received = start.elapsed();
        if self.lay_out_at.is_some_and(|at| at <= Instant::now()) {
            self.laid_out = Instant::now();
            self.lay_out_at = self.laid_out.checked_add(self.screen.lay_out(&self.window, &mut self.state));
        }
        self.screen.draw(&self.window, &self.state, self.bridge.canvas())?;
        let requests = std::mem::take(&mut self.state.requests);
        self.tell_engine();
        for request in requests {
            self.fulfil(request).unwrap_or_else(|error| self.state.notify(Err(error)));
            self.tell_engine();
            self.lay_out_at = Some(Instant::now());
        }
        // Only now, so that the next frame's kernels do not reach the GPU ahead of this frame's drawing.
        if is_new {
            self.engine.send(Order::Shown);
        }
        if !self.options.unpaced {
            self.window.window.pre_present_notify();
        }
        let drawn = start.elapsed();
        self.window.swap()?;
        tracing::debug!(
            "µs to share {}, to draw {}, to swap {}",
            received.as_micros(),
            (drawn - received).as_micros(),
            (start.elapsed() - drawn).as_micros()
        );
        Ok(())
    }

    fn tell_engine(&mut self) {
        let wish = self.state.wish();
        if wish != self.wish {
            if wish.input.origin.label() != self.wish.input.origin.label() {
                self.window.window.set_title(&title(&wish.input));
            }
            self.wish = wish.clone();
            self.engine.send(Order::Wish(Box::new(wish)));
        }
        if !self.wish.playing {
            self.stats.pause();
        }
    }

    fn target(&self, path: &Path) -> Result<Target> {
        let target = Target::new(path)?;
        match &self.state.setup.input.origin {
            Origin::Path(input) => target.check_spares(input).map(|()| target),
            _ => Ok(target),
        }
    }

    fn fulfil(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Seek(index) => self.engine.send(Order::Seek(index)),
            Request::Step(by) => self.engine.send(Order::Step(by)),
            Request::Race(id) => self.engine.send(Order::Race(id)),
            Request::Tune(id) => self.engine.send(Order::Tune(id)),
            Request::Review(id) => {
                self.state.before_save(id).into_iter().for_each(|before| self.engine.send(Order::Review(id, before)))
            }
            Request::SaveDocument => {
                self.state.edited.map_or(Ok(()), |place| self.state.documents[place].save())?;
                self.state.reload();
            }
            Request::StopRecording => self.engine.send(Order::Record(None)),
            Request::Ask(purpose) => dialogs::ask(purpose, self.post.clone()),
            Request::Use(Purpose::SavePicture, path) => self.engine.send(Order::Save(self.target(&path)?)),
            Request::Use(Purpose::Record, path) => self.engine.send(Order::Record(Some(self.target(&path)?))),
            Request::Use(purpose, path) => self.state.use_file(purpose, &path)?,
            Request::ListCameras => {
                let post = self.post.clone();
                std::thread::spawn(move || post.send(Event::Cameras(camera::list())));
            }
            Request::Device(index) => {
                let (bridge, reasons) = connect::bridge(&self.window, Some(&index.to_string()), self.options.sharing)?;
                self.state.machine = describe(&bridge, &self.window, reasons)?;
                self.engine.send(Order::Device(bridge.courier()));
                self.bridge = bridge;
                self.generation = self.generation + 1;
                self.state.notes.values_mut().for_each(|notes| (notes.race, notes.tuning) = (None, None));
            }
            Request::Quit => self.is_done = true,
        }
        Ok(())
    }

    pub fn close(mut self) -> Result<()> {
        if self.engine.is_stuck() {
            // Nothing can end a kernel but the end of its process. What is left behind looks like a crash, as it should.
            let _ = self.autosave.save(&self.state.setup, &self.state.documents);
            let _ =
                writeln!(std::io::stderr(), "clscope: a kernel does not finish. It will start switched off next time.");
            crate::process::exit_at_once(1);
        }
        let stopped = self.engine.stop();
        let screenshot = self.options.screenshot.as_ref().map_or(Ok(()), |target| {
            // The panel settles its layout in the first of these.
            for _ in 0..2 {
                self.screen.lay_out(&self.window, &mut self.state);
                self.screen.draw(&self.window, &self.state, self.bridge.canvas())?;
            }
            target.save(self.screen.capture(&self.window))
        });
        let machine = &self.state.machine;
        let facts = [("device", self.bridge.device().name.as_str()), ("gl", &machine.gl), ("sharing", machine.sharing)];
        let stats = self.options.stats.as_ref().map_or(Ok(()), |path| self.stats.save(path, &facts));
        self.autosave.close(&self.state.setup, &self.state.documents);
        // Someone who sits at the window has seen a stage fail; a script has not.
        let mut stages =
            self.state.report.iter().flat_map(|report| &report.stages).filter(|_| self.options.frames.is_some());
        let failure = stages
            .find_map(|stage| if let Condition::Failed(error) = &stage.condition { Some(error.clone()) } else { None });
        stopped.and(screenshot).and(stats).and(failure.map_or(Ok(()), Err))
    }
}
