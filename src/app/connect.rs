//! Finds a window, a device and a way between them that all work together.

use winit::application::ApplicationHandler;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use crate::compute::{Device, ranked_devices};
use crate::display::{self, Api, GlContext, GlWindow};
use crate::error::{Error, Result};
use crate::interop::{Bridge, Sharing};

/// The best kind of device that `selector` allows, with the one behind the window first.
fn candidates(context: &GlContext, selector: Option<&str>) -> Result<Vec<Device>> {
    let mut devices = ranked_devices(selector)?;
    let renderer = context.renderer();
    let best = devices[0].kind;
    devices.retain(|device| device.kind == best);
    devices.sort_by_key(|device| !renderer.contains(&device.name));
    Ok(devices)
}

/// The first of the `ways` that works on some device. Each refusal is added to `reasons`.
fn first_way(window: &GlWindow, devices: &[Device], ways: &[Sharing], reasons: &mut Vec<String>) -> Option<Bridge> {
    let mut pairs = ways.iter().flat_map(|&way| devices.iter().map(move |device| (way, device)));
    pairs.find_map(|(way, device)| {
        let on = if devices.len() > 1 { format!(" on {}", device.name) } else { String::new() };
        let refused =
            |error: &Error| reasons.push(format!("{} through {}{on}: {error}", way.name(), window.api.name()));
        Bridge::connect(window, device, way).inspect_err(refused).ok()
    })
}

fn ways(sharing: Sharing) -> Vec<Sharing> {
    if sharing == Sharing::Auto { Sharing::WAYS.to_vec() } else { vec![sharing] }
}

fn refusal(sharing: Sharing, reasons: &[String]) -> Error {
    Error::system(format!("--sharing {} cannot work here:\n  {}", sharing.name(), reasons.join("\n  ")))
}

/// For a window that is already open. Also gives the reasons why better ways were not taken.
pub fn bridge(window: &GlWindow, selector: Option<&str>, sharing: Sharing) -> Result<(Bridge, Vec<String>)> {
    let mut reasons = Vec::new();
    let bridge = first_way(window, &candidates(window, selector)?, &ways(sharing), &mut reasons);
    bridge.ok_or_else(|| refusal(sharing, &reasons)).map(|bridge| (bridge, reasons))
}

/// Some drivers share only through GLX and some only through EGL, so both are tried before frames are copied.
pub fn open(
    events: &ActiveEventLoop,
    attributes: &WindowAttributes,
    api: Api,
    selector: Option<&str>,
    sharing: Sharing,
) -> Result<(Bridge, GlWindow, Vec<String>)> {
    let apis = api.candidates(events);
    let mut reasons = Vec::new();
    let mut no_window = None;
    let (copying, sharing_ways): (Vec<_>, Vec<_>) = ways(sharing).into_iter().partition(|way| *way == Sharing::Copy);
    let mut attempts: Vec<_> = [sharing_ways, copying]
        .into_iter()
        .filter(|ways| !ways.is_empty())
        .flat_map(|ways| apis.iter().map(move |&api| (api, ways.clone())))
        .collect();
    // Opening a window is slow, so where no device could share through any, the first one serves throughout.
    if !ranked_devices(selector)?.iter().any(Bridge::might_share) {
        attempts = apis.iter().map(|&api| (api, ways(sharing))).collect();
    }
    for (api, ways) in attempts {
        match GlWindow::open(events, attributes.clone(), api) {
            Ok(window) => {
                if let Some(bridge) = first_way(&window, &candidates(&window, selector)?, &ways, &mut reasons) {
                    return Ok((bridge, window, reasons));
                }
            }
            Err(error) => no_window = no_window.or(Some(error)),
        }
    }
    Err(no_window.filter(|_| reasons.is_empty()).unwrap_or_else(|| refusal(sharing, &reasons)))
}

struct Survey<'a> {
    selector: Option<&'a str>,
    has_opencl: bool,
    findings: Vec<(String, Result<String>)>,
}

impl Survey<'_> {
    fn try_ways(&mut self, title: String, context: Result<&GlContext, &Error>) {
        self.findings.push((title, context.map(GlContext::renderer).map_err(Error::clone)));
        let Some(context) = context.ok().filter(|_| self.has_opencl) else { return };
        for way in Sharing::WAYS {
            let bridge =
                candidates(context, self.selector).and_then(|devices| Bridge::connect(context, &devices[0], way));
            self.findings.push((format!("  --sharing {}", way.name()), bridge.map(|_| way.description().to_owned())));
        }
    }
}

impl ApplicationHandler for Survey<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        for api in Api::Auto.candidates(events) {
            let window = GlWindow::open(events, Window::default_attributes().with_visible(false), api);
            self.try_ways(format!("OpenGL through {}", api.name()), window.as_ref().map(|window| &window.context));
        }
        events.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: winit::window::WindowId, _: winit::event::WindowEvent) {}
}

/// Tries every way through every kind of window.
pub fn survey(selector: Option<&str>, has_opencl: bool) -> Vec<(String, Result<String>)> {
    let mut survey = Survey { selector, has_opencl, findings: Vec::new() };
    let ran = display::event_loop(Api::Auto).and_then(|events| events.run_app(&mut survey).map_err(Error::system));
    // A server's GPU can then still show what it could share under EGL.
    #[cfg(target_os = "linux")]
    if ran.is_err() {
        survey.try_ways("OpenGL offscreen".to_owned(), GlContext::offscreen().as_ref());
    }
    survey.findings.extend(ran.err().map(|error| ("Display".to_owned(), Err(error))));
    survey.findings
}
