//! What a detector found in a frame.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Placement;
use crate::media::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Object {
    pub rect: Rect,
    pub score: Score,
    /// It stays the same while the object is tracked.
    pub id: Option<NonZeroU32>,
}

impl Object {
    pub fn new(rect: Rect, score: Score) -> Self {
        Self { rect, score, id: None }
    }

    /// Otherwise tracking has carried it here from another frame.
    pub fn was_detected(&self) -> bool {
        self.score != Score::Count(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// An object as `detect` prints it.
#[derive(Serialize)]
pub struct ObjectJson {
    #[serde(flatten)]
    rect: Rect,
    score: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<NonZeroU32>,
}

impl From<Object> for ObjectJson {
    fn from(Object { rect, score, id }: Object) -> Self {
        let score = match score {
            Score::Count(count) => Some(count.into()),
            Score::Thousandths(_) => serde_json::Number::from_f64(score.value()),
        };
        Self { rect, score, id }
    }
}

/// What happens to a tracked object in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrackEvent {
    /// It has been seen often enough to be held.
    Confirmed,
    /// It has a box, and had none in the frame before, which is of the same shot.
    Appeared,
    /// Its box has ended, and neither at an edge nor at a cut.
    Lost,
    /// It was seen, but too doubtfully to get a box.
    Doubted,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub objects: Vec<Object>,
    pub events: Vec<(TrackEvent, Object)>,
    /// The stage has covered its objects, so files get no boxes round them.
    pub hidden: bool,
    /// The windows behind the objects, if they are to be shown.
    pub windows: Vec<Rect>,
    /// They were looked for inside other objects.
    pub nested: bool,
    /// The stage is a detector, whether or not it found anything.
    pub searched: bool,
}

impl Findings {
    pub const WINDOW_COLOUR: [u8; 3] = [255, 200, 60];

    pub fn objects_with(&self, wanted: TrackEvent) -> impl Iterator<Item = Object> {
        self.events.iter().filter(move |(event, _)| *event == wanted).map(|(_, object)| *object)
    }

    /// In the pixels of the frame at `to`.
    pub fn moved(&self, from: Placement, to: Placement) -> Self {
        let moved = |object: &Object| Object { rect: to.import(object.rect, from), ..*object };
        Self {
            objects: self.objects.iter().map(moved).collect(),
            events: self.events.iter().map(|(event, object)| (*event, moved(object))).collect(),
            windows: self.windows.iter().map(|window| to.import(*window, from)).collect(),
            ..*self
        }
    }

    pub fn colour(&self) -> [u8; 3] {
        if self.nested { [80, 180, 255] } else { [60, 230, 130] }
    }
}
