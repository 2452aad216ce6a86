//! Follows detections from frame to frame: each keeps an id, moves with the picture, and outlasts frames without one.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::trail::{DUPLICATE, Follower, FramePair, Hold, Trail};
use crate::compute::Frame;
use crate::error::{Error, Result};
use crate::filters::FrameContext;
use crate::media::{Image, Size};
use crate::stage::{Object, Score, TrackEvent};

const MOST_OBJECTS: usize = 1000;
/// The name under which a stage keeps its tracks for the next frame.
const KEPT_AS: &str = "tracks";
/// The intersection over union from which a detection may belong to a track.
pub const SAME_PLACE: f64 = 0.2;
/// The evidence that confirms a track: two strong sightings, or six of any kind.
const CONFIRMED: u32 = 6;
/// How long an unconfirmed track waits, uncovered, for its next sighting.
const UNCONFIRMED_HOLD: Hold = Hold(Some(5));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// The sighting has failed its check, and only keeps a confirmed track from ending.
    Rejected,
    /// The sighting has failed its check, and the upright scan found it below a face. It is left uncovered, and the
    /// report names it.
    OnBody,
    /// Only the profile model sees the object. A sleeve can do as well for a few frames, so within a shot it must be
    /// confirmed.
    Doubtful,
    /// The upright scan found the object, which then failed its check. It is covered where it is seen, and confirms
    /// nothing.
    Unverified,
    Weak,
    Strong,
}

impl Certainty {
    pub fn is_accepted(self) -> bool {
        self > Self::OnBody
    }

    /// How much a sighting counts towards [`CONFIRMED`].
    fn evidence(self) -> u32 {
        match self {
            Self::Strong => 3,
            Self::Weak | Self::Doubtful => 1,
            Self::Unverified | Self::OnBody | Self::Rejected => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub object: Object,
    pub certainty: Certainty,
}

#[derive(Serialize, Deserialize)]
struct Track {
    id: NonZeroU32,
    trail: Trail,
    evidence: u32,
    /// Whether the track was among the objects of the previous frame.
    was_reported: bool,
}

impl Track {
    fn is_confirmed(&self) -> bool {
        self.evidence >= CONFIRMED
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Tracks {
    index: u64,
    ids_given: u32,
    tracks: Vec<Track>,
}

/// For each track, the index of its sighting. Confirmed tracks choose first, and then the pairs that overlap most.
fn associate(tracks: &[Track], sightings: &[Sighting]) -> Vec<Option<usize>> {
    let overlap = |&(track, sighting): &(usize, usize)| {
        tracks[track].trail.position.rect().overlap(sightings[sighting].object.rect)
    };
    let mut pairs: Vec<_> =
        Size::new(tracks.len(), sightings.len()).positions().filter(|pair| overlap(pair) >= SAME_PLACE).collect();
    pairs.sort_by(|a, b| {
        tracks[b.0].is_confirmed().cmp(&tracks[a.0].is_confirmed()).then(overlap(b).total_cmp(&overlap(a)))
    });
    let mut chosen = vec![None; tracks.len()];
    for (track, sighting) in pairs {
        if chosen[track].is_none() && !chosen.contains(&Some(sighting)) {
            chosen[track] = Some(sighting);
        }
    }
    chosen
}

pub struct Tracker {
    pub follower: Follower,
    pub hold: Hold,
    /// Whether the stage hides objects. An object is then held only once it is confirmed, but for as long as it can be
    /// matched.
    pub hides: bool,
}

impl Tracker {
    /// Adds this frame's objects and events to the findings. An object that the detector has missed has a score of 0.
    pub fn update(&self, context: &mut FrameContext, gray: &Frame, sightings: Vec<Sighting>) -> Result<()> {
        let (rejected, sightings): (Vec<_>, Vec<_>) =
            sightings.into_iter().partition(|sighting| !sighting.certainty.is_accepted());
        let on_bodies = rejected.iter().filter(|sighting| sighting.certainty == Certainty::OnBody);
        context.findings.events.extend(on_bodies.map(|sighting| (TrackEvent::Doubted, sighting.object)));
        if sightings.len() > MOST_OBJECTS {
            return Err(Error::usage(format!(
                "`track` follows up to {MOST_OBJECTS} objects, and there are {}; raise `neighbors`, or give `track=off`",
                sightings.len()
            )));
        }
        let (inputs, now) = (context.inputs, context.inputs.uniforms);
        let kept = inputs.kept.get(KEPT_AS).map(|kept| context.queue.download(kept)).transpose()?;
        let state: Option<Tracks> = kept.and_then(|kept| serde_json::from_slice(&kept.bytes).ok());
        // After a seek there is no previous frame, and so no track goes on.
        let previous = inputs.previous().filter(|_| state.as_ref().is_some_and(|state| now.index > state.index));
        let mut pair = previous.map(|previous| FramePair::new(context.queue, &self.follower, [previous, gray]));
        let Tracks { mut ids_given, tracks: earlier, .. } = state.unwrap_or_default();
        let mut tracks = Vec::new();
        if let Some(pair) = &mut pair {
            for track in earlier {
                tracks.extend(track.trail.follow(pair)?.map(|trail| Track { trail, ..track }));
            }
        }
        let mut chosen = associate(&tracks, &sightings);
        for (number, sighting) in sightings.iter().enumerate() {
            if !chosen.contains(&Some(number)) {
                let id = NonZeroU32::MIN.saturating_add(ids_given);
                ids_given = id.get();
                let trail = Trail::detected(sighting.object.rect.into(), now);
                tracks.push(Track { id, trail, evidence: if self.hides { 0 } else { CONFIRMED }, was_reported: false });
                chosen.push(Some(number));
            }
        }

        let mut kept = Vec::new();
        for (mut track, sighting) in tracks.into_iter().zip(chosen) {
            let sighting = sighting.map(|number| sightings[number]);
            let was_confirmed = track.is_confirmed();
            let rect = track.trail.position.rect();
            let is_here = |other: &Sighting| other.object.rect.overlap(rect) > DUPLICATE;
            if let Some(Sighting { object, certainty }) = sighting {
                track.trail = Trail::detected(track.trail.position.approach(object.rect.into()), now);
                track.evidence = CONFIRMED.min(track.evidence + certainty.evidence());
            } else if sightings.iter().any(is_here) {
                continue;
            } else if let Some(pair) = pair.as_ref().filter(|_| self.hides && was_confirmed) {
                track.trail.match_again(pair, now)?;
                if rejected.iter().any(is_here) {
                    track.trail.renew(now);
                }
            }
            let Some(rect) = track.trail.position.visible(gray.layout.size) else { continue };
            let object =
                Object { id: Some(track.id), rect, score: sighting.map_or(Score::Count(0), |seen| seen.object.score) };
            let lasts = track.trail.lasts(if track.is_confirmed() { self.hold } else { UNCONFIRMED_HOLD }, now);
            let is_late = match &mut pair {
                Some(pair) if sighting.is_some() && !track.was_reported => pair.is_same_shot()?,
                _ => false,
            };
            let is_reported = match sighting {
                _ if track.is_confirmed() => lasts,
                Some(sighting) => sighting.certainty > Certainty::Doubtful || !is_late,
                None => false,
            };
            // What has failed every check is covered, but is not known to be a face.
            let is_face = track.evidence > 0;
            let events = [
                (TrackEvent::Confirmed, track.is_confirmed() && !was_confirmed),
                (TrackEvent::Appeared, is_face && is_reported && is_late),
                (TrackEvent::Lost, is_face && track.was_reported && !is_reported),
                (TrackEvent::Doubted, sighting.is_some() && !is_reported),
            ];
            context
                .findings
                .events
                .extend(events.into_iter().filter_map(|(event, happens)| happens.then_some((event, object))));
            context.findings.objects.extend(is_reported.then_some(object));
            kept.extend(lasts.then_some(Track { was_reported: is_reported, ..track }));
        }
        let state =
            serde_json::to_vec(&Tracks { index: now.index, ids_given, tracks: kept }).map_err(Error::internal)?;
        context.kept.insert(KEPT_AS.to_owned(), context.queue.upload_image(&Image::of_bytes(state))?);
        context.keep_as_previous(gray);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filters::{CompiledFilter, Visibility};
    use crate::media::{Channels, Layout, Rect, Sample};
    use crate::stage::{FrameUniforms, StageInputs};
    use crate::testing::queue;

    /// Each letter is a frame's sighting on a still picture, and `#` is a frame that is covered.
    #[test]
    fn a_sighting_is_covered_and_held_by_its_certainty() {
        let queue = queue();
        let picture = Image::noise(Layout::new(Size::new(64, 48), Channels::Gray, Sample::U8), 1);
        let frame = queue.upload_image(&picture).unwrap();
        for (seen, expected) in [
            (".S.......S.", ".#.......#."),
            (".S.S.......", ".#.########"),
            (".WW.WWW.W..", ".##.###.###"),
            (".DDDDD.....", "..........."),
            (".DDDDDD....", "......#####"),
            ("DD.........", "##........."),
            ("UUUUUUU..U.", "#######..#."),
            ("RRRRRRRRRRR", "..........."),
        ] {
            let follower = Follower::new(|file, defines| queue.program(file, defines)).unwrap();
            let tracker = Tracker { follower, hold: Hold(Some(1)), hides: true };
            let mut filter = CompiledFilter::new("", move |context, gray| {
                let certainty = match seen.as_bytes()[context.inputs.uniforms.index as usize] {
                    b'S' => Some(Certainty::Strong),
                    b'W' => Some(Certainty::Weak),
                    b'D' => Some(Certainty::Doubtful),
                    b'U' => Some(Certainty::Unverified),
                    b'R' => Some(Certainty::Rejected),
                    _ => None,
                };
                let object = Object::new(Rect { x: 10, y: 10, w: 30, h: 30 }, Score::Count(5));
                let sightings = Vec::from_iter(certainty.map(|certainty| Sighting { object, certainty }));
                tracker.update(context, gray, sightings).map(|()| gray.clone())
            });
            let mut inputs = StageInputs::still(frame.clone());
            let mut covered = String::new();
            for index in 0..seen.len() as u64 {
                inputs.uniforms = FrameUniforms { index, ..inputs.uniforms };
                let output = filter.run(&queue, &inputs, Visibility::Output).unwrap();
                covered.push(if output.findings.objects.is_empty() { '.' } else { '#' });
                inputs.kept = output.kept;
            }
            assert_eq!(covered, expected, "{seen}");
        }
    }
}
