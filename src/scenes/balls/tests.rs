//! Conservation laws and other invariants of the simulation.

use std::sync::Arc;

use super::reference::Ball;
use super::{BallsParams, World, filter};
use crate::compute::Frame;
use crate::filters::Visibility;
use crate::media::Size;
use crate::params::Params;
use crate::scenes::layout;
use crate::stage::{FrameUniforms, StageInputs};
use crate::testing::queue;

const BOX: Size = Size::new(301, 199);

/// The state after each of `steps` steps, with the pointer at (150, 60).
fn simulate(options: &str, start: Option<&[Ball]>, steps: usize) -> Vec<Vec<Ball>> {
    let queue = queue();
    let settings = Arc::new(filter()).settings().with(&format!("obstacle=0,{options}")).unwrap();
    let mut compiled = settings.compile(&queue, layout(BOX)).unwrap();
    let world = World::new(&BallsParams::read(settings.values()).unwrap(), BOX).unwrap();
    let state = start.map(|balls| Frame { layout: world.state(), buffer: queue.upload(balls).unwrap() });
    let mut kept = state.map(|state| (crate::stage::PREVIOUS.to_owned(), state)).into_iter().collect();
    let step = |_| {
        let uniforms = FrameUniforms { mouse: [150.0, 60.0], ..FrameUniforms::default() };
        let inputs = StageInputs::new(queue.frame(layout(BOX)).unwrap(), uniforms).with_kept(std::mem::take(&mut kept));
        kept = compiled.run(&queue, &inputs, Visibility::Hidden).unwrap().kept;
        queue.read(&kept[crate::stage::PREVIOUS].buffer, 0..world.count as usize).unwrap()
    };
    (0..steps).map(step).collect()
}

fn energy(balls: &[Ball]) -> f64 {
    balls.iter().map(|[_, [x, y]]| f64::from(x * x + y * y)).sum()
}

#[test]
fn the_grid_equals_all_pairs_bit_for_bit() {
    for options in ["count=701,gravity=20,restitution=0.8,obstacle=30", "count=333,response=mirror,radius=6"] {
        let [grid, all, local] = ["grid", "all-pairs", "local-pairs"]
            .map(|variant| simulate(&format!("{options},variant={variant}"), None, 100));
        assert!(grid == all && grid == local && grid[0] != grid[99], "{options}");
    }
    assert!(simulate("seed=1", None, 1) != simulate("seed=2", None, 1));
}

#[test]
fn a_mirror_bounce_keeps_every_speed_and_an_elastic_crowd_its_energy() {
    let mirrored = simulate("count=900,response=mirror,obstacle=30", None, 400);
    assert!(mirrored[399].iter().all(|ball| (energy(&[*ball]) - 1.0).abs() < 1e-4));
    let elastic = simulate("count=900,radius=3.5", None, 400);
    assert!(
        (energy(&elastic[399]) / 900.0 - 1.0).abs() < 1e-4 && elastic[399].iter().any(|ball| energy(&[*ball]) > 3.0)
    );
}

#[test]
fn two_balls_keep_their_momentum_and_energy_even_when_they_graze() {
    for offset in [0.0, 7.0, 19.0, 19.999] {
        let start = [[[100.0, 100.0], [1.5, 0.0]], [[140.0, 100.0 + offset], [-0.5, 0.0]]];
        let after = simulate("count=2,radius=10,speed=3", Some(&start), 40).pop().unwrap();
        let momentum = [0, 1].map(|axis| after[0][1][axis] + after[1][1][axis]);
        assert!(
            (momentum[0] - 1.0).abs() < 1e-6 && momentum[1].abs() < 1e-6 && (energy(&after) - 2.5).abs() < 1e-5,
            "{offset}: {after:?}"
        );
        assert!(offset > 0.0 || (after[0][1], after[1][1]) == (start[1][1], start[0][1]));
        assert!(offset > 19.0 || after[0][1] != start[0][1]);
    }
}

#[test]
fn no_ball_leaves_the_box_or_sticks_to_a_wall() {
    let states = simulate("count=500,radius=4,speed=60,gravity=50,obstacle=50", None, 300);
    assert!(states.iter().flatten().all(|[[x, y], _]| (4.0..=297.0).contains(x) && (4.0..=195.0).contains(y)));
    let cornered = simulate("count=1,radius=5", Some(&[[[5.0, 194.0], [-1.0, 1.0]]]), 10);
    assert!(cornered[9][0][0][0] > 20.0 && cornered[9][0][0][1] < 180.0 && cornered[9][0][1] == [1.0, -1.0]);
}

#[test]
fn coincident_balls_separate_and_the_pointer_pushes_balls_away() {
    let parted = simulate("count=5,radius=5", Some(&[[[150.0, 100.0], [0.0; 2]]; 5]), 60).pop().unwrap();
    let distance = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    assert!((0..5).all(|one| (0..one).all(|other| distance(parted[one][0], parted[other][0]) > 9.9)), "{parted:?}");
    assert!(simulate("count=400,obstacle=40", None, 60)[59].iter().all(|ball| distance(ball[0], [150.0, 60.0]) > 40.0));
}
