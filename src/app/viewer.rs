//! An open window, and what happens in it.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Icon, Window, WindowId};

use super::autosave::Autosave;
use super::preferences_file::PreferencesFile;
use super::screen::Screen;
use super::watcher::Watcher;
use super::{Event, Options, Post, connect, dialogs};
use crate::background::catch_panic;
use crate::chain::{Input, first_failure};
use crate::compute::devices;
use crate::display::GlWindow;
use crate::engine::{Command, Delivery, Engine, EngineConfig, EngineOptions, Update};
use crate::error::{Error, Result};
use crate::files::extension;
use crate::interop::Bridge;
use crate::media::sink::OutputTarget;
use crate::media::{Size, camera, picture};
use crate::stats::Stats;
use crate::ui::{Browser, Machine, Purpose, Recovery, Request, State, engine_config, open_file};

const USUAL_SIZE: Size = Size::new(1440, 860);
/// Pictures that come faster than this are drawn under the same panel, since laying that out costs more than they do.
const PANEL_INTERVAL: Duration = Duration::from_millis(30);
/// A window that has not been drawn this long after a frame came is taken to be hidden. Wayland and Windows do not say.
const HIDDEN_AFTER: Duration = Duration::from_millis(100);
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
    config: EngineConfig,
    options: Options,
    stats: Stats,
    autosave: Autosave,
    preferences: PreferencesFile,
    watcher: Watcher,
    post: Post,
    generation: u64,
    /// When the panel next wants laying out, and when that was last done.
    lay_out_at: Option<Instant>,
    laid_out: Instant,
    /// From when frames are taken without being drawn.
    hidden_from: Option<Instant>,
    pub is_done: bool,
}

fn title(input: &Input) -> String {
    format!("{} - clscope", input.origin.label())
}

fn icon() -> Option<Icon> {
    let image = picture::decode(include_bytes!("../../assets/icon.png")).ok()?;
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
        takes_drops: !window.is_on_wayland(),
        sharing: way.name(),
        how: way.description(),
        reasons,
    })
}

impl Viewer {
    pub fn open(events: &ActiveEventLoop, mut options: Options, post: Post) -> Result<Self> {
        let screen = events
            .primary_monitor()
            .or_else(|| events.available_monitors().next())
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
        let program = options.program.take().map(|start| start()).transpose()?;
        if let Some(program) = &program {
            options.setup.input.origin = program.origin();
            window.window.set_title(&title(&options.setup.input));
        }
        let (autosave, leftovers) = Autosave::start(&options.setup);
        let mut state = State::new(options.setup.clone(), describe(&bridge, &window, reasons)?);
        for found in leftovers.damaged.into_iter().chain(crate::files::unfinished::settle()) {
            let _ = writeln!(std::io::stderr(), "clscope: {found}");
            // As an error, it stays until it is closed.
            state.notify(Err(Error::System(found)));
        }
        state.program = program;
        state.reading.is_in_window = true;
        let preferences = PreferencesFile::open();
        state.preferences = preferences.stored.clone();
        state.editor.restore(leftovers.drafts);
        state.recovery = Recovery {
            last_setup: leftovers.setup,
            offers_last_setup: leftovers.was_unclean && options.frames.is_none(),
        };
        window.set_vsync(!options.unpaced);
        window.window.set_visible(true);
        let config = engine_config(&state);
        let engine_options = EngineOptions {
            start: options.start,
            frames: options.frames,
            unpaced: options.unpaced,
            uses_guards: options.uses_guards,
        };
        let updates = post.clone();
        let send = Arc::new(move |update| updates.send(Event::Engine(update)));
        let engine = Engine::start(bridge.exporter(), config.clone(), engine_options, send);

        Ok(Self {
            engine,
            arrived: None,
            bridge,
            screen,
            window,
            state,
            config,
            options,
            stats: Stats::default(),
            autosave,
            preferences,
            watcher: Watcher::new(post.clone()),
            post,
            generation: 0,
            lay_out_at: Some(Instant::now()),
            laid_out: Instant::now(),
            hidden_from: None,
            is_done: false,
        })
    }

    pub fn on_window_event(&mut self, id: WindowId, event: &WindowEvent) -> Result<()> {
        match event {
            // Windows that were opened only to try sharing still send a few events.
            _ if id != self.window.window.id() => return Ok(()),
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested => {
                self.state.ask_to_close();
                // A window that is hidden is not drawn, and so would not take the request.
                self.is_done |= self.state.requests.contains(&Request::Quit);
                self.lay_out_at = Some(Instant::now());
            }
            WindowEvent::Resized(_) => self.window.fit_surface(),
            _ => {}
        }
        if self.screen.take_event(&self.window, event) {
            self.lay_out_at = Some(Instant::now());
        }
        Ok(())
    }

    pub fn on_event(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Engine(update) => return self.on_update(update),
            Event::FileChanged { is_closed } => self.watcher.note_change(is_closed),
            Event::Chosen(purpose, path) => self.state.requests.push(Request::Use(purpose, path)),
            Event::NoDialog(purpose) => self.state.panels.browser = Some(Browser::new(purpose)),
            Event::Cameras(cameras) => self.state.status.cameras = Some(cameras),
            Event::Quit => self.is_done = true,
        }
        self.lay_out_at = Some(Instant::now());
        Ok(())
    }

    fn on_update(&mut self, update: Update) -> Result<()> {
        let state = &mut self.state;
        let is_scripted = self.options.frames.is_some();
        match update {
            Update::Frame(delivery) => {
                let keeps_its_shape =
                    state.status.report.as_ref().is_some_and(|report| report.shown == delivery.report.shown);
                let wanted = if keeps_its_shape { self.laid_out + PANEL_INTERVAL } else { Instant::now() };
                self.arrived = Some(delivery);
                self.hidden_from.get_or_insert(Instant::now() + HIDDEN_AFTER);
                self.lay_out_at = Some(self.lay_out_at.map_or(wanted, |at| at.min(wanted)));
                self.window.window.request_redraw();
                return Ok(());
            }
            Update::Readings(readings) => {
                if let Some(report) = &mut state.status.report {
                    report.readings = readings;
                }
            }
            Update::Awaited(id) => {
                state.status.awaited.get_or_insert((id, Instant::now())).0 = id;
            }
            Update::SourceEnded => {
                state.transport.playing = false;
                self.is_done |= is_scripted;
            }
            // A source from the command line that never gave a frame ends the viewer with an error.
            Update::SourceFailed(error)
                if is_scripted || (state.status.report.is_none() && state.setup.input == self.options.setup.input) =>
            {
                return Err(error);
            }
            Update::SourceFailed(error) => state.status.source_error = Some(error.to_string()),
            Update::ChainFailed(error) if is_scripted => return Err(error),
            Update::ChainFailed(error) => {
                state.transport.playing = false;
                state.notify(Err(error));
            }
            Update::Notice(notice) => state.notify(notice),
            Update::VariantBenchmark(id, benchmark) => state.analyses.take_benchmark(id, benchmark),
            Update::Review(id, review) => state.analyses.entry(id).review = Some(review),
            Update::Tuning(id, tuning) => {
                if let Some(stage) = state.setup.stage_mut(id) {
                    state.analyses.take_tuning(stage, tuning);
                }
            }
            Update::Sweep(number, sweep) => state.take_sweep(number, sweep.map(|sweep| *sweep)),
            Update::Costs(number, costs) => state.take_costs(number, *costs),
            Update::Profile(id, settings, profile) => state.take_profile(id, settings, profile),
            Update::VariantProfile(id, name, profile) => state.analyses.take_variant_profile(id, name, profile),
            Update::Replayed(number, result) => state.take_replayed(number, result),
            Update::Diff(number, result) => state.take_diff(number, result),
            Update::Checked(checked) => state.take_checked(checked),
            Update::Preview(number, preview) => state.saves.take_preview(number, preview),
            Update::Stopped => self.is_done = true,
        }
        self.lay_out_at = Some(Instant::now());
        Ok(())
    }

    pub fn before_waiting(&mut self, events: &ActiveEventLoop) -> Result<()> {
        // A hidden window gets no chance to draw, and the chain must go on.
        if self.hidden_from.is_some_and(|at| at <= Instant::now()) && self.receive() {
            self.configure_engine();
            self.engine.send(Command::FrameShown);
        }
        if self.watcher.due.take_if(|at| *at <= Instant::now()).is_some() {
            self.state.reload();
            self.lay_out_at = Some(Instant::now());
        }
        let watched = [self.state.editor.watched_files(&self.state.setup.stages), self.state.compared_kernel_files()];
        self.watcher.watch(watched.concat()).unwrap_or_else(|error| self.state.notify(Err(error)));
        let is_due = self.lay_out_at.is_some_and(|at| at <= Instant::now());
        if is_due {
            self.window.window.request_redraw();
        }
        if let Err(error) = self.autosave.update(&self.state.setup, &self.state.editor.documents) {
            self.state.notify(Err(Error::system(format!("The settings are not being kept: {error}"))));
        }
        self.preferences.update(&self.state.preferences);
        events.set_control_flow(
            self.lay_out_at
                .filter(|_| !is_due)
                .into_iter()
                .chain(self.autosave.due)
                .chain(self.preferences.due)
                .chain(self.watcher.due)
                .chain(self.hidden_from.filter(|_| self.arrived.is_some()))
                .min()
                .map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
        Ok(())
    }

    /// Whether a delivery was waiting.
    fn receive(&mut self) -> bool {
        let Some(delivery) = self.arrived.take() else { return false };
        let Delivery { generation, frames, report, dropped } = *delivery;
        if generation == self.generation {
            if let Err(error) = self.bridge.show(frames) {
                self.state.notify(Err(error));
            }
            if let Some(dropped) = dropped {
                self.stats.count_frame();
                self.stats.dropped += dropped;
                self.state.status.source_error = None;
            }
            self.state.take_report(report, self.stats.rate(1.0), self.stats.dropped);
        }
        self.is_done |= self.options.frames.is_some_and(|frames| self.stats.frames >= frames);
        true
    }

    fn redraw(&mut self) -> Result<()> {
        let start = Instant::now();
        self.hidden_from = None;
        let is_new = self.receive();
        let received = start.elapsed();
        if self.lay_out_at.is_some_and(|at| at <= Instant::now()) {
            self.laid_out = Instant::now();
            self.lay_out_at = self.laid_out.checked_add(self.screen.lay_out(&self.window, &mut self.state));
        }
        self.screen.draw(&self.window, &self.state, self.bridge.canvas())?;
        self.is_done |=
            self.options.frames.is_some() && self.state.program.as_ref().is_some_and(|program| !program.is_running());
        let requests = std::mem::take(&mut self.state.requests);
        self.configure_engine();
        for request in requests {
            self.handle_request(request).unwrap_or_else(|error| self.state.notify(Err(error)));
            self.configure_engine();
            self.lay_out_at = Some(Instant::now());
        }
        // Only now, so that the next frame's kernels do not reach the GPU ahead of this frame's drawing.
        if is_new {
            self.engine.send(Command::FrameShown);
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

    fn configure_engine(&mut self) {
        let config = engine_config(&self.state);
        if config != self.config {
            if config.input.origin.label() != self.config.input.origin.label() {
                self.window.window.set_title(&title(&config.input));
            }
            self.config = config.clone();
            self.engine.send(Command::Configure(Box::new(config)));
        }
        if !self.config.playing {
            self.stats.pause();
        }
    }

    fn handle_request(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Seek(index) => self.engine.send(Command::Seek(index)),
            Request::Step(by) => self.engine.send(Command::Step(by)),
            Request::RunAgain(id) => self.engine.send(Command::RunAgain(id)),
            Request::TimeVariants(id) => self.engine.send(Command::TimeVariants(id)),
            Request::Tune(id) => {
                self.engine.send(Command::Tune(id.map(|id| (id, self.state.analyses.entry(id).tolerance))))
            }
            Request::Sweep(request) => self.engine.send(Command::Sweep(request)),
            Request::Costs(number) => self.engine.send(Command::Costs(number)),
            Request::Profile(id) => self.engine.send(Command::Profile(id)),
            Request::ProfileVariants(id) => self.engine.send(Command::ProfileVariants(id)),
            Request::Review(id) => {
                let before = self.state.setup.stage(id).and_then(|stage| self.state.analyses.before_save(stage));
                if let Some(before) = before {
                    self.engine.send(Command::Review(id, self.state.as_run(id, before)));
                }
            }
            Request::Replay => self.engine.send(Command::Replay(self.state.replay_request())),
            Request::Diff => self.engine.send(Command::Diff(self.state.diff_request())),
            Request::Check => {
                if let Some((id, texts)) = self.state.texts_to_check() {
                    self.engine.send(Command::Check(id, texts));
                } else {
                    self.state.check_for_program();
                }
            }
            Request::Preview(number, id) => {
                match self.state.setup.stage(id).and_then(|stage| self.state.saves.settings(number, stage)) {
                    Some(settings) => self.engine.send(Command::Preview(number, id, self.state.as_run(id, settings))),
                    None => self.state.saves.previewing = None,
                }
            }
            Request::OpenOutside(path) => dialogs::open_in_editor(path, self.post.clone()),
            Request::SaveDocument => {
                self.state.editor.save_shown()?;
                self.state.reload();
            }
            Request::StopRecording => self.engine.send(Command::Record(None)),
            Request::Ask(purpose) => dialogs::ask(purpose, self.post.clone()),
            Request::Use(Purpose::SavePicture, path) => {
                self.engine.send(Command::Save(OutputTarget::picture(&path, &self.state.input_files())?))
            }
            Request::Use(Purpose::Record, path) => {
                let target = OutputTarget::new(&path, &self.state.input_files())?
                    .with_encoding(self.state.preferences.encoding)?;
                self.engine.send(Command::Record(Some(target)))
            }
            Request::Use(Purpose::OtherKernel, path) => self.state.compare_with_kernel_file(&path)?,
            Request::Use(Purpose::Reference, path) if extension(&path) == "cl" => {
                self.state.compare_with_kernel_file(&path)?
            }
            Request::Use(purpose, path) => open_file(&mut self.state, purpose, &path)?,
            Request::ListCameras => {
                let post = self.post.clone();
                std::thread::spawn(move || post.send(Event::Cameras(catch_panic("listing the cameras", camera::list))));
            }
            Request::Device(index) => {
                let (bridge, reasons) = connect::bridge(&self.window, Some(&index.to_string()), self.options.sharing)?;
                self.state.status.machine = describe(&bridge, &self.window, reasons)?;
                self.engine.send(Command::SwitchDevice(bridge.exporter()));
                self.bridge = bridge;
                self.generation += 1;
                self.state.analyses.forget_timings();
                self.state.measure_costs_again();
                self.state.stop_sweep();
                self.state.replay(false);
                self.state.saves.previewing = None;
                self.state.check_again();
            }
            Request::Quit => self.is_done = true,
        }
        Ok(())
    }

    pub fn close(mut self) -> Result<()> {
        if !self.options.uses_guards && self.engine.is_stuck() {
            // Nothing can end a kernel but the end of its process. The next viewer offers these settings.
            let _ = self.autosave.save(&self.state.setup, &self.state.editor.documents);
            let _ = writeln!(
                std::io::stderr(),
                "clscope: a kernel does not finish. Without --no-guards, its loop is named."
            );
            crate::process::exit_at_once(1);
        }
        crate::process::note_stopping();
        let stopped = self.engine.stop();
        let screenshot = self.options.screenshot.as_ref().map_or(Ok(()), |target| {
            // The panel settles its layout in the first of these.
            for _ in 0..2 {
                self.screen.lay_out(&self.window, &mut self.state);
                self.screen.draw(&self.window, &self.state, self.bridge.canvas())?;
            }
            target.save(self.screen.capture(&self.window))
        });
        let machine = &self.state.status.machine;
        let facts = [("device", self.bridge.device().name.as_str()), ("gl", &machine.gl), ("sharing", machine.sharing)];
        let stats = self.options.stats.as_ref().map_or(Ok(()), |output| self.stats.save(output, &facts));
        // With `--frames` no one may be there to end it.
        if let Some(program) = self.state.program.as_mut().filter(|_| self.options.frames.is_some()) {
            program.end();
        }
        self.preferences.save(&self.state.preferences);
        self.autosave.close(&self.state.setup, &self.state.editor.documents);
        // With `--frames` no one may be watching, so a failed stage must show in the exit status.
        let report = self.state.status.report.as_ref().filter(|_| self.options.frames.is_some());
        let failure = report.and_then(|report| first_failure(&report.stages));
        stopped.and(screenshot).and(stats).and(failure.map_or(Ok(()), Err))
    }
}
