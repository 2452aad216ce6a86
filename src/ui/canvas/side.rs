//! One of the pictures on screen, and how its values become colours.

use crate::chain::{Lens, Span};
use crate::engine::Report;
use crate::inspect::Readings;
use crate::media::{Channels, Layout};
use crate::stage::{Levels, MemoryView};

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub layout: Layout,
    pub readings: &'a Readings,
    /// Present if it shows a resource.
    pub memory: Option<&'a MemoryView>,
}

impl<'a> Side<'a> {
    pub fn shown(report: &'a Report) -> Self {
        Self { layout: report.shown, readings: &report.readings, memory: report.insight.memory.as_ref() }
    }

    /// The second resource, unless a comparison has taken its place.
    pub fn beside(report: &'a Report) -> Option<Self> {
        static NOT_YET_READ: std::sync::LazyLock<Readings> = std::sync::LazyLock::new(Readings::default);
        let view = report.insight.beside.as_ref().filter(|_| !matches!(report.comparison, Some(Ok(_))))?;
        let readings = report.readings.other.as_ref().map_or(&*NOT_YET_READ, |(_, readings)| readings);
        Some(Self { layout: view.layout(), readings, memory: Some(view) })
    }

    /// The values that are shown as black and white, as shares of white.
    pub fn range(self, span: Span) -> [f64; 2] {
        let of_frame = Levels::of_frame(self.layout);
        let levels = match self.memory {
            Some(view) if view.is_scaled => Levels { white: of_frame.white, ..view.levels() },
            Some(view) => view.levels(),
            None => of_frame,
        };
        let range = match (span, &self.readings.survey) {
            (Span::Fixed(span), _) => return span,
            (_, None) => return [0.0, 1.0],
            (Span::Fitted, Some(survey)) => survey.fitted,
            (Span::Auto, Some(survey)) => levels.range(survey.fitted),
        };
        range.map(|value| value / self.layout.sample.white())
    }

    /// Whether a pixel is one number, which could be a label.
    pub fn may_be_labels(self, lens: Lens) -> bool {
        self.layout.channels == Channels::Gray || lens.channel.is_some()
    }

    /// The stored value of white, if each label gets a colour of its own.
    pub fn label_scale(self, lens: Lens) -> Option<f64> {
        let is_automatic = lens.span == Span::Auto && !lens.false_colour;
        let is_labels = lens.labels.unwrap_or(is_automatic && self.memory.is_some_and(|view| view.is_labels));
        let white = self.memory.filter(|view| view.is_scaled).and_then(|view| view.white);
        (is_labels && self.may_be_labels(lens)).then(|| white.unwrap_or(self.layout.sample.white()))
    }
}
