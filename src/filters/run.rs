//! What a filter is told about the frame in hand, and what it tells in return.

use serde::Serialize;

use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::media::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
pub struct Moment {
    pub index: u64,
    /// In seconds.
    pub time: f64,
    /// The pointer, in the frame's pixels.
    pub mouse: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Object {
    #[serde(flatten)]
    pub rect: Rect,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// How many windows agreed.
    Count(u32),
    /// A confidence from 0 to 1.
    Thousandths(u32),
}

impl Score {
    pub fn value(self) -> f64 {
        match self {
            Self::Count(count) => count.into(),
            Self::Thousandths(parts) => f64::from(parts) / 1000.0,
        }
    }
}

impl Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(serializer),
            Self::Thousandths(_) => self.value().serialize(serializer),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub objects: Vec<Object>,
    /// The windows behind the objects, if they are to be shown.
    pub windows: Vec<Rect>,
    /// They were looked for inside other objects.
    pub nested: bool,
    /// The stage is a detector, whether or not it found anything.
    pub searched: bool,
}

impl Findings {
    pub const WINDOW_COLOUR: [u8; 3] = [255, 200, 60];

    pub fn colour(&self) -> [u8; 3] {
        if self.nested { [80, 180, 255] } else { [60, 230, 130] }
    }
}

/// What the user is looking at inside a stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// One of the views that the stage offers, or else its output.
    pub view: Option<String>,
    /// One of the view's layers.
    pub layer: usize,
    /// The pixel that was clicked.
    pub point: Option<[i32; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: &'static str,
    pub points: Vec<[f64; 2]>,
    /// The values are counts that span many powers of ten.
    pub logarithmic: bool,
}

impl Chart {
    /// What a filter makes of a single bright pixel in the middle of a line.
    pub fn response(values: &[f64]) -> Self {
        let points = values.iter().enumerate().map(|(place, &value)| [place as f64 - (values.len() / 2) as f64, value]);
        Self { title: "Impulse response", points: points.collect(), logarithmic: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Outline,
    Good,
    Bad,
}

/// A quadrilateral to draw over the picture, in its pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub corners: [[f32; 2]; 4],
    pub tone: Tone,
}

/// What a stage shows of its workings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insight {
    /// The names of its intermediate pictures.
    pub views: Vec<&'static str>,
    /// The names of the chosen view's layers.
    pub layers: Vec<String>,
    /// How to read the chosen view.
    pub legend: Option<Legend>,
    pub chart: Option<Chart>,
    pub notes: Vec<String>,
    pub marks: Vec<Mark>,
}

/// Colours at even steps, and what the two ends mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    pub colours: Vec<[u8; 3]>,
    pub ends: [String; 2],
}

pub struct Run<'a> {
    pub queue: &'a Queue,
    pub moment: Moment,
    /// What this stage remembered from the frame before.
    pub previous: Option<&'a Frame>,
    /// What it wants to be given with the next frame.
    pub remembered: Option<Frame>,
    /// What the stages before this one found in the whole frame.
    pub earlier: &'a [Object],
    /// Absent unless the user is looking at this stage.
    pub focus: Option<&'a Focus>,
    /// No one will see this frame, so a simulation need not paint it.
    pub is_unseen: bool,
    /// What is remembered is the places of discs of this radius.
    pub disc_radius: Option<f32>,
    pub findings: Findings,
    pub insight: Insight,
    /// The view that the focus named.
    pub shown: Option<Frame>,
}

impl<'a> Run<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self {
            queue,
            moment: Moment::default(),
            previous: None,
            remembered: None,
            earlier: &[],
            focus: None,
            is_unseen: false,
            disc_radius: None,
            findings: Findings::default(),
            insight: Insight::default(),
            shown: None,
        }
    }

    /// Lists an intermediate picture, and makes it only if it is being looked at.
    pub fn offer(&mut self, name: &'static str, make: impl FnOnce(&mut Self) -> Result<Frame>) -> Result<()> {
        self.insight.views.push(name);
        if self.focus.is_some_and(|focus| focus.view.as_deref() == Some(name)) {
            self.shown = Some(make(self)?);
        }
        Ok(())
    }

    /// Lists an intermediate picture that exists anyway.
    pub fn expose(&mut self, name: &'static str, frame: &Frame) -> Result<()> {
        self.offer(name, |_| Ok(frame.clone()))
    }
}
