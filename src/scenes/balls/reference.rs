//! The reference of `balls.cl`. It works in float32 as well, since it must find exactly the same contacts.

use super::World;
use crate::filters::Expected;
use crate::media::Size;
use crate::scenes::{layout, scramble};

/// A ball's position and velocity.
pub type Ball = [[f32; 2]; 2];
type Vector = [f32; 2];

const PUSH_UNIT: f32 = 65536.0;

fn inner(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

/// a + factor b
fn add(a: Vector, factor: f32, b: Vector) -> Vector {
    [a[0] + factor * b[0], a[1] + factor * b[1]]
}

fn normal_of(apart: Vector, id: i32, other: i32) -> Vector {
    let apart = if inner(apart, apart) < 1e-12 {
        add([0.0; 2], if id < other { -1.0 } else { 1.0 }, [1.0, ((id + other) % 7 - 3) as f32])
    } else {
        apart
    };
    apart.map(|part| part / inner(apart, apart).sqrt())
}

fn reflected(velocity: Vector, normal: Vector, bounce: f32) -> Vector {
    add(velocity, -(1.0 + bounce) * inner(velocity, normal).min(0.0), normal)
}

pub fn scatter(world: &World, seed: u32) -> Vec<Ball> {
    let ball = |id: u32| {
        let [x, y, across, down] = [0, 1, 2, 3]
            .map(|part| ((scramble(scramble(seed).wrapping_add(4 * id + part)) >> 9) as f32 + 0.5) / 8_388_608.0);
        let position = [0, 1].map(|axis| world.radius + [x, y][axis] * (world.size[axis] - 2.0 * world.radius));
        [position, normal_of([across - 0.5, down - 0.5], 0, 0)]
    };
    (0..world.count as u32).map(ball).collect()
}

#[derive(Clone, Copy)]
struct Contacts {
    push: Vector,
    partner: Option<usize>,
}

/// Only balls that are close in x are compared.
fn contacts(balls: &[Ball], diameter: f32) -> Vec<Contacts> {
    let mut by_x: Vec<(Ball, usize)> = balls.iter().copied().zip(0..).collect();
    by_x.sort_by(|(a, _), (b, _)| a[0][0].total_cmp(&b[0][0]));
    let of_ball = |(id, &[position, velocity]): (usize, &Ball)| {
        let near = by_x[by_x.partition_point(|(ball, _)| ball[0][0] < position[0] - 1.1 * diameter)..].iter();
        let mut push = [0.0; 2];
        let mut partner = None;
        let mut fastest = 0.0;
        for &([other_position, other_velocity], other) in
            near.take_while(|(ball, _)| ball[0][0] <= position[0] + 1.1 * diameter)
        {
            let apart = add(position, -1.0, other_position);
            if inner(apart, apart) >= diameter * diameter || other == id {
                continue;
            }
            let depth = 1.0 - inner(apart, apart).sqrt() / diameter;
            let closing = -inner(add(velocity, -1.0, other_velocity), apart);
            push = add(
                push,
                1.0,
                normal_of(apart, id as i32, other as i32).map(|part| (part * (depth * PUSH_UNIT)).round_ties_even()),
            );
            if closing > fastest || (closing == fastest && Some(other) < partner) {
                fastest = closing;
                partner = Some(other);
            }
        }
        Contacts { push, partner }
    };
    balls.iter().enumerate().map(of_ball).collect()
}

pub fn step(balls: &[Ball], world: &World) -> Vec<Ball> {
    let found = contacts(balls, 2.0 * world.radius);
    let moved = |(id, &[position, mut velocity]): (usize, &Ball)| {
        let Contacts { push, partner } = found[id];
        if let Some(other) = partner {
            let normal = normal_of(add(position, -1.0, balls[other][0]), id as i32, other as i32);
            if world.is_mirror != 0 {
                velocity = reflected(velocity, normal, 1.0);
            } else if found[other].partner == Some(id) {
                velocity = add(
                    velocity,
                    -(1.0 + world.restitution) / 2.0 * inner(add(velocity, -1.0, balls[other][1]), normal),
                    normal,
                );
            }
        }
        let shift = add(
            add([0.0; 2], world.reach / PUSH_UNIT, push),
            world.travel,
            [velocity[0], velocity[1] + world.fall / 2.0],
        );
        let mut position = add(position, 1.0, shift);
        velocity[1] += world.fall;

        let away = add(position, -1.0, world.pointer);
        if inner(away, away) < world.obstacle * world.obstacle {
            let normal = normal_of(away, id as i32, -1);
            position = add(
                position,
                (world.obstacle - inner(away, away).sqrt()).min(world.radius + world.obstacle / 16.0),
                normal,
            );
            velocity = reflected(velocity, normal, 1.0);
        }
        let inside = [0, 1].map(|axis| position[axis].clamp(world.radius, world.size[axis] - world.radius));
        for axis in (0..2).filter(|&axis| inside[axis] != position[axis]) {
            velocity = reflected(
                velocity,
                [0, 1].map(|lane| if lane == axis { (inside[axis] - position[axis]).signum() } else { 0.0 }),
                world.restitution,
            );
        }
        [inside, velocity]
    };
    balls.iter().enumerate().map(moved).collect()
}

pub fn paint(balls: &[Ball], world: &World, size: Size) -> Expected {
    let mut canvas = vec![[0f32; 3]; size.area()];
    for &[position, velocity] in balls {
        let fraction = ((inner(velocity, velocity).sqrt() - 0.3) / 1.4).clamp(0.0, 1.0);
        let colour = [(40.0, 255.0), (120.0, 150.0), (255.0, 40.0)]
            .map(|(slow, fast)| slow + (fast - slow) * fraction * fraction * (3.0 - 2.0 * fraction));
        let covered = |axis: usize, side: usize| {
            (position[axis] - world.radius) as usize..=((position[axis] + world.radius) as usize).min(side - 1)
        };
        for (x, y) in covered(1, size.height).flat_map(|y| covered(0, size.width).map(move |x| (x, y))) {
            let away = add([x as f32 + 0.5, y as f32 + 0.5], -1.0, position);
            let cover = (world.radius + 0.5 - inner(away, away).sqrt()).clamp(0.0, 1.0);
            let pixel = &mut canvas[y * size.width + x];
            *pixel = [0, 1, 2].map(|lane| pixel[lane].max(colour[lane] * cover));
        }
    }
    Expected::rounded(layout(size), |x, y, lane| canvas[y * size.width + x][lane].into())
}
