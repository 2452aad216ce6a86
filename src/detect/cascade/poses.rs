//! The search for tilted objects and for faces in profile, and the check that keeps its false alarms out.
//!
//! Each further scan brings as many false alarms as the upright one. So each box is scanned again, enlarged and
//! at several tilts, by a second model: few things but a face pass both.

use std::cmp::Reverse;
use std::sync::Arc;

use super::group::group;
use super::library;
use super::model::Model;
use super::plan::Search;
use super::scanner::Scanner;
use crate::compute::{BuildResult, Frame, Queue};
use crate::detect::track::{Certainty, Sighting};
use crate::detect::trail::Position;
use crate::detect::warp::{Strip, Viewpoint, Warp};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::media::{Image, Rect, Size};
use crate::params::FileParam;
use crate::stage::{Object, Score};

/// The tilt of the extra scans, in degrees. A cascade tolerates about 15 to each side.
const TILT: f64 = 30.0;
const CHECKED_TILTS: [f64; 3] = [-15.0, 0.0, 15.0];
/// The check scales a box to `CHECKED_SIDE`, in a tile of this size.
const CHECK_TILE: Size = Size::new(96, 96);
const CHECKED_SIDE: f64 = 64.0;
const CHECK_SEARCH: Search = Search { factor: 1.1, min: 48, max: 84, classic_step: None };
/// The intersection over union from which two scans have found one object.
const SAME_OBJECT: f64 = 0.25;
/// Half the width of a body, in face widths from the middle of the face.
const BODY_HALF_WIDTH: f64 = 1.75;
const BODY_HEIGHT: f64 = 5.5;

// These numbers of windows are multiples of `neighbors`, so that it remains the one control of sensitivity.
/// An upright group that is larger is kept even if it fails the check. Where there is no check, it is strong.
const LARGE_GROUP: u32 = 3;
/// The frontal check must pass more windows than these limits, for a weak sighting and for a strong one.
const WEAK_VOTES: u32 = 5;
const STRONG_VOTES: u32 = 10;
/// The number of windows that a profile needs if it fails the frontal check.
const PROFILE_VOTES: u32 = 13;

/// One scan of the pose search, with its model, its search and its picture size.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Tilted,
    Profile,
    FrontalCheck,
    ProfileCheck,
}

struct Candidate {
    object: Object,
    /// The scan that found the candidate, or `None` for the upright scan.
    pass: Option<Pass>,
    degrees: f64,
    is_mirrored: bool,
}

pub struct Poses {
    passes: Vec<(Pass, Arc<Model>, Search)>,
    neighbours: u32,
}

/// The size of a view that shows all of a tilted region.
fn tilted_size(Size { width, height }: Size) -> Size {
    let (sine, cosine) = TILT.to_radians().sin_cos();
    let side = |along: usize, across: usize| (cosine * along as f64 + sine * across as f64).ceil() as usize;
    Size::new(side(width, height), side(height, width))
}

/// Whether the middle of a box lies on the person who has this face. Clothes and hands give most false alarms.
fn is_on_body(rect: Rect, face: Rect) -> bool {
    let [Position { centre: [x, y], .. }, Position { centre, size }] = [rect, face].map(Position::from);
    (x - centre[0]).abs() < BODY_HALF_WIDTH * size[0] && (-0.5..BODY_HEIGHT).contains(&((y - centre[1]) / size[1]))
}

/// Without a check, only the size of its group tells how sure a detection is.
pub fn unchecked(object: Object, neighbours: u32) -> Sighting {
    let is_strong = object.score > Score::Count(LARGE_GROUP * neighbours);
    Sighting { object, certainty: if is_strong { Certainty::Strong } else { Certainty::Weak } }
}

impl Poses {
    /// Only the name of a `model` tells that it finds faces. Any other is just tilted.
    pub fn new(name: &FileParam, model: Arc<Model>, search: Search, neighbours: u32) -> Result<Self> {
        let name = match name {
            FileParam::Named(name) => name.into(),
            FileParam::Path(path) => path.file_name().unwrap_or_default().to_string_lossy(),
        };
        let search = Search { classic_step: None, ..search };
        let bundled = |name: &str| library::load(&FileParam::Named(name.to_owned()));
        let mut passes = vec![(Pass::Tilted, model.clone(), search)];
        if name.contains("frontalface") {
            let profile = bundled("profileface")?;
            let second = if name.contains("alt") { "frontalface_default" } else { "frontalface_alt2" };
            passes.push((Pass::FrontalCheck, bundled(second)?, CHECK_SEARCH));
            passes.extend([(Pass::Profile, profile.clone(), search), (Pass::ProfileCheck, profile, CHECK_SEARCH)]);
        } else if name.contains("profileface") {
            passes.push((Pass::Profile, model, search));
        }
        Ok(Self { passes, neighbours })
    }

    fn index_of(&self, wanted: Pass) -> Option<usize> {
        self.passes.iter().position(|(pass, ..)| *pass == wanted)
    }

    /// `scan` gives the windows of a strip that pass, by an index of `passes`.
    fn find(
        &self,
        region: Rect,
        upright: Vec<Object>,
        mut scan: impl FnMut(usize, &Strip) -> Result<Vec<Rect>>,
    ) -> Result<Vec<Sighting>> {
        let upright =
            upright.into_iter().map(|object| Candidate { object, pass: None, degrees: 0.0, is_mirrored: false });
        let mut candidates: Vec<Candidate> = upright.collect();
        for (pass, degrees, is_mirrored) in [
            (Pass::Tilted, -TILT, false),
            (Pass::Tilted, TILT, false),
            (Pass::Profile, 0.0, false),
            (Pass::Profile, 0.0, true),
        ] {
            let Some(index) = self.index_of(pass) else { continue };
            let tile = if pass == Pass::Tilted { tilted_size(region.size()) } else { region.size() };
            let view = Viewpoint { centre: Position::from(region).centre, step: 1.0, degrees, is_mirrored };
            for object in group(scan(index, &Strip { tile, views: vec![view] })?, self.neighbours, tile) {
                let in_view = Position::from(object.rect);
                let rect = Position { centre: view.to_frame(tile, in_view.centre), ..in_view }.rect();
                let Some(rect) = rect.intersection(region).filter(|part| 2.0 * part.area() > rect.area()) else {
                    continue;
                };
                candidates.push(Candidate {
                    object: Object { rect, ..object },
                    pass: Some(pass),
                    degrees,
                    is_mirrored,
                });
            }
        }
        let is_kept = |candidate: &Candidate| {
            candidate.pass.is_none() && candidate.object.score > Score::Count(LARGE_GROUP * self.neighbours)
        };
        // A frontal box fits a face better than a profile's.
        candidates.sort_by_key(|candidate| {
            (!is_kept(candidate), candidate.pass == Some(Pass::Profile), Reverse(candidate.object.score))
        });
        let mut sightings = Vec::new();
        for candidate in candidates {
            let is_same = |known: &Sighting| {
                known.certainty.is_accepted()
                    && known.certainty != Certainty::Unverified
                    && known.object.rect.overlap(candidate.object.rect) > SAME_OBJECT
            };
            // With no neighbours, every window is an object.
            if is_kept(&candidate) || self.neighbours == 0 || !sightings.iter().any(is_same) {
                let least = match candidate.pass {
                    _ if is_kept(&candidate) => Certainty::Weak,
                    None => Certainty::Unverified,
                    Some(_) => Certainty::Rejected,
                };
                sightings.push(Sighting {
                    object: candidate.object,
                    certainty: self.check(&candidate, &mut scan)?.max(least),
                });
            }
        }
        let is_face = |sighting: &&Sighting| sighting.certainty >= Certainty::Weak;
        let faces: Vec<Rect> = sightings.iter().filter(is_face).map(|sighting| sighting.object.rect).collect();
        for sighting in sightings.iter_mut().filter(|sighting| sighting.certainty == Certainty::Unverified) {
            let rect = sighting.object.rect;
            if faces.iter().any(|face| face.overlap(rect) > SAME_OBJECT) {
                sighting.certainty = Certainty::Rejected;
            } else if faces.iter().any(|&face| is_on_body(rect, face)) {
                sighting.certainty = Certainty::OnBody;
            }
        }
        Ok(sightings)
    }

    fn check(
        &self,
        candidate: &Candidate,
        scan: &mut impl FnMut(usize, &Strip) -> Result<Vec<Rect>>,
    ) -> Result<Certainty> {
        let Some(frontal) = self.index_of(Pass::FrontalCheck).filter(|_| self.neighbours > 0) else {
            return Ok(unchecked(candidate.object, self.neighbours).certainty);
        };
        let Position { centre, size } = candidate.object.rect.into();
        let mut votes = |index: usize, mirrors: &[bool]| -> Result<u32> {
            let step = size[0].max(size[1]) / CHECKED_SIDE;
            let tilted = |&is_mirrored: &bool| {
                CHECKED_TILTS.map(|tilt| Viewpoint { centre, step, degrees: candidate.degrees + tilt, is_mirrored })
            };
            let windows = scan(index, &Strip { tile: CHECK_TILE, views: mirrors.iter().flat_map(tilted).collect() })?;
            let side = CHECK_TILE.width as i32;
            Ok(windows.iter().filter(|window| window.x % side + window.w <= side).count() as u32)
        };
        let frontal_votes = votes(frontal, &[false, true])?;
        Ok(match self.index_of(Pass::ProfileCheck).filter(|_| candidate.pass == Some(Pass::Profile)) {
            _ if frontal_votes > STRONG_VOTES * self.neighbours => Certainty::Strong,
            _ if frontal_votes > WEAK_VOTES * self.neighbours => Certainty::Weak,
            Some(index) if votes(index, &[candidate.is_mirrored])? > PROFILE_VOTES * self.neighbours => {
                Certainty::Doubtful
            }
            _ => Certainty::Rejected,
        })
    }

    pub fn reference(&self, gray: &Image, region: Rect, upright: Vec<Object>) -> Result<Vec<Sighting>> {
        self.find(region, upright, |index, strip| {
            let (_, model, search) = &self.passes[index];
            Ok(super::reference::scan(&strip.reference(gray), model, search))
        })
    }
}

/// [`Poses`] on the device.
pub struct PoseScanner {
    poses: Poses,
    warp: Warp,
    /// One scanner for each pass.
    scanners: Vec<Scanner>,
}

impl PoseScanner {
    pub fn new(build: &BuildContext, poses: Poses, variant: &str) -> BuildResult<Self> {
        let scanner = |(pass, model, search): &(Pass, Arc<Model>, Search)| {
            let width = match pass {
                Pass::Tilted => tilted_size(build.input.size).width,
                Pass::Profile => build.input.size.width,
                Pass::FrontalCheck | Pass::ProfileCheck => 2 * CHECKED_TILTS.len() * CHECK_TILE.width,
            };
            Scanner::new(build, model.clone(), *search, variant, width)
        };
        let scanners = poses.passes.iter().map(scanner).collect::<BuildResult<_>>()?;
        Ok(Self { poses, warp: Warp::new(|file, defines| build.program(file, defines))?, scanners })
    }

    /// `upright` is what the plain scan of the `region` has found.
    pub fn find(&mut self, queue: &Queue, gray: &Frame, region: Rect, upright: Vec<Object>) -> Result<Vec<Sighting>> {
        self.poses.find(region, upright, |index, strip| {
            let picture = self.warp.run(queue, gray, strip)?;
            let scan = self.scanners[index].scan(queue, &picture, picture.layout.size.into())?;
            Ok(scan.map(|scan| scan.windows).unwrap_or_default())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A blurred face can fail the check too.
    #[test]
    fn an_upright_box_that_fails_its_check_is_kept_unless_it_lies_on_a_body() {
        let name = FileParam::Named("frontalface_default".to_owned());
        let poses = Poses::new(&name, library::load(&name).unwrap(), CHECK_SEARCH, 3).unwrap();
        let at = |x, y, count| Object::new(Rect { x, y, w: 50, h: 50 }, Score::Count(count));
        let upright = vec![at(100, 20, 30), at(120, 150, 5), at(400, 150, 4)];
        let sightings = poses.find(Size::new(640, 480).into(), upright, |_, _| Ok(Vec::new())).unwrap();
        let found: Vec<_> = sightings.iter().map(|seen| seen.certainty).collect();
        assert_eq!(found, [Certainty::Weak, Certainty::OnBody, Certainty::Unverified]);
    }

    /// The scans are scripted, since the project has no picture of a profile.
    #[test]
    fn a_profile_is_found_facing_either_way_and_judged_by_its_checks() {
        let name = FileParam::Named("frontalface_default".to_owned());
        let poses = Poses::new(&name, library::load(&name).unwrap(), CHECK_SEARCH, 3).unwrap();
        for (is_mirrored, x, [frontal_votes, profile_votes], certainty) in [
            (false, 10, [0, 60], Certainty::Doubtful),
            (true, 140, [0, 60], Certainty::Doubtful),
            (true, 140, [5, 20], Certainty::Rejected),
            (false, 10, [20, 0], Certainty::Weak),
            (false, 10, [40, 0], Certainty::Strong),
        ] {
            let scan = |index: usize, strip: &Strip| {
                let faces_that_way = usize::from(strip.views[0].is_mirrored == is_mirrored);
                let count = match poses.passes[index].0 {
                    Pass::Tilted => 0,
                    Pass::Profile => 8 * faces_that_way,
                    Pass::FrontalCheck => frontal_votes,
                    Pass::ProfileCheck => profile_votes * faces_that_way,
                };
                Ok(vec![Rect { x: 10, y: 20, w: 50, h: 50 }; count])
            };
            let sightings = poses.find(Size::new(200, 100).into(), Vec::new(), scan).unwrap();
            let found: Vec<_> = sightings.iter().map(|seen| (seen.object.rect, seen.certainty)).collect();
            assert_eq!(found, [(Rect { x, y: 20, w: 50, h: 50 }, certainty)]);
        }
    }
}
