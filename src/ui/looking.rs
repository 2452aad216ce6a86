//! Which picture is looked at, where, and with what range.

use super::State;
use crate::chain::{Shown, Span, Stage, StageId};
use crate::filters::Focus;
use crate::filters::kernel_file::debug::Scrutiny;
use crate::media::{Sample, Size};

impl State {
    /// The stage whose output, or intermediate picture, is on screen.
    pub fn shown_stage(&self) -> Option<&Stage> {
        match self.setup.view.shown {
            Shown::Output => self.setup.stages.iter().rfind(|stage| !stage.bypassed),
            Shown::Stage(id) => self.setup.stages.iter().find(|stage| stage.id == id),
            Shown::Source => None,
        }
    }

    /// The last stage that is one of the user's own files.
    pub fn own_stage(&self) -> Option<&Stage> {
        self.shown_stage().filter(|stage| stage.settings.filter.file().is_some()).or(self
            .setup
            .stages
            .iter()
            .rfind(|stage| stage.settings.filter.file().is_some()))
    }

    /// `view` names one of the stage's intermediate pictures.
    pub fn look_at(&mut self, shown: Shown, view: Option<&str>) {
        self.setup.view.shown = shown;
        self.setup.view.focus = Focus { view: view.map(str::to_owned), ..Focus::default() };
        self.shows_inspector |= view.is_some();
        self.debugged = None;
    }

    pub fn debug(&mut self, id: Option<StageId>) {
        self.look_at(id.map_or(Shown::Output, Shown::Stage), None);
        self.debugged = id;
        self.scrutiny = Scrutiny::default();
        self.shows_inspector |= id.is_some();
    }

    /// Pauses, and zooms in on a pixel until its values can be read.
    pub fn go_to(&mut self, [x, y]: [i32; 2], size: Size, density: f32) {
        let centre = [(x as f32 + 0.5) / size.width as f32, (y as f32 + 0.5) / size.height as f32];
        self.setup.view.zoom = Some(72.0 * density);
        self.setup.view.centre = centre;
        self.transport.playing = false;
    }

    /// The values that are shown as black and white, as shares of white.
    pub fn span(&self) -> [f64; 2] {
        let fitted = self.report.as_ref().and_then(|report| {
            let range = report.readings.statistics.as_ref()?.range().map(|value| value / report.shown.sample.white());
            Some((range, report.shown.sample))
        });
        match (self.setup.view.lens.span, fitted) {
            (Span::Fixed(span), _) => span,
            (Span::Fitted, Some((range, _))) | (Span::Auto, Some((range, Sample::U32))) => range,
            (Span::Auto, Some(([low, high], Sample::F32))) if low < -0.02 || high > 1.02 => [low, high],
            _ => [0.0, 1.0],
        }
    }
}
