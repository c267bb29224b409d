//! A search over inputs for an attack's best score. It finds the ways to play that nobody meant there to be.
//!
//! A route is a list of legs. The search keeps the best route with a hit and the best without, and changes each at
//! random, so that either can grow out of the other.

use glam::{Vec2, vec2};
use tidepool::game::bot::{Bot, PlayStyle};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::*;

/// The most that the best route with a hit may score, as a share of the best without.
pub const MOST_WITH_A_HIT: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
enum Steering {
    /// The expert steers, and snaps when it likes.
    Expert,
    /// The expert steers, and only the route snaps.
    Dodge,
    /// Straight to a place, through whatever is there.
    To(Vec2),
    /// The same, to a place measured from the boss.
    ToBoss(Vec2),
    /// Into the nearest bullet or the boss.
    Ram,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    ticks: u32,
    steering: Steering,
    /// On its first tick.
    snap: bool,
}

/// It begins with the boss's entrance. After its last leg, the expert plays on.
#[derive(Clone, Debug, Default)]
struct Route {
    legs: Vec<Leg>,
    /// The expert keeps the attack going for its cascades.
    stalls: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Best {
    pub score: u64,
    ticks: u32,
    route: Route,
}

#[derive(Debug, Default)]
pub struct Found {
    pub unhit: Best,
    pub hit: Best,
    /// The hits, over all routes, that the attack didn't count.
    pub stray_hits: u32,
}

impl Found {
    pub fn share_with_a_hit(&self) -> f64 {
        self.hit.score as f64 / self.unhit.score as f64
    }

    fn try_route(&mut self, options: &RunOptions, route: Route) {
        let sim = play(options, &route);
        let (score, hits, ticks) = sim.attacks().first().map_or((0, 0, 0), |it| (it.score, it.hits, it.ticks));
        self.stray_hits += sim.tally().hits - hits;
        let best = if sim.tally().hits > 0 { &mut self.hit } else { &mut self.unhit };
        if score > best.score {
            *best = Best { score, ticks, route };
        }
    }
}

/// Plays a few openings, and then `tries` variations, with lives that can be lost.
pub fn best_routes(options: &RunOptions, tries: u32) -> Found {
    let (mut found, rng) = (Found::default(), Rng::new(options.seed));
    let leg = |ticks, steering| Leg { ticks, steering, snap: false };
    let inside = Steering::ToBoss(Vec2::ZERO);
    for (legs, stalls) in [
        (vec![], false),
        (vec![leg(300, inside), Leg { snap: true, ..leg(60, inside) }], false),
        (vec![leg(420, Steering::Expert), leg(90, Steering::Ram)], false),
        (vec![leg(180, Steering::Ram)], true),
    ] {
        found.try_route(options, Route { legs, stalls });
    }
    for _ in 0..tries {
        let parent = if rng.below(2) == 0 { &found.hit } else { &found.unhit };
        found.try_route(options, vary(parent, &rng));
    }
    found
}

fn vary(parent: &Best, rng: &Rng) -> Route {
    let mut route = parent.route.clone();
    let index = rng.below(route.legs.len() as u32) as usize;
    match (rng.below(10), route.legs.get_mut(index)) {
        (0, _) => route.stalls = !route.stalls,
        (1 | 2, Some(leg)) => leg.ticks = (leg.ticks + rng.below(61)).saturating_sub(30).max(1),
        (3, Some(leg)) => leg.snap = !leg.snap,
        (4, Some(leg)) => leg.steering = any_steering(rng),
        _ => {
            let leg = Leg { ticks: 10 + rng.below(170), steering: any_steering(rng), snap: rng.below(3) == 0 };
            insert(&mut route.legs, rng.below(parent.ticks + ticks(2.5)), leg);
        }
    }
    route
}

fn any_steering(rng: &Rng) -> Steering {
    match rng.below(6) {
        0 => Steering::Expert,
        1 | 2 => Steering::Dodge,
        3 => Steering::To(vec2(rng.between(0.0, WIDTH), rng.between(0.0, HEIGHT))),
        4 => Steering::ToBoss(vec2(rng.between(-60.0, 60.0), rng.between(0.0, 140.0))),
        _ => Steering::Ram,
    }
}

/// Puts a leg in at a tick, and cuts short the one that was under way.
fn insert(legs: &mut Vec<Leg>, mut tick: u32, new: Leg) {
    for (index, leg) in legs.iter_mut().enumerate() {
        if tick < leg.ticks {
            leg.ticks = tick;
            return legs.insert(index + 1, new);
        }
        tick -= leg.ticks;
    }
    legs.extend([Leg { ticks: tick, steering: Steering::Expert, snap: false }, new]);
}

fn play(options: &RunOptions, route: &Route) -> Sim {
    let mut sim = options.simulation();
    let mut expert = Bot::expert_with(PlayStyle { stalls: route.stalls, ..PlayStyle::BOLD }, options.claw);
    let rest = Leg { ticks: u32::MAX, steering: Steering::Expert, snap: false };
    for leg in route.legs.iter().chain([&rest]) {
        for tick in 0..leg.ticks {
            if sim.outcome() != Outcome::Running {
                return sim;
            }
            let boss = sim.boss().map_or(Vec2::ZERO, |boss| boss.pos);
            let mut input = match leg.steering {
                Steering::Expert => expert.play(&sim),
                Steering::Dodge => Input { snap: false, ..expert.play(&sim) },
                Steering::To(place) => charge_at(&sim, place),
                Steering::ToBoss(offset) => charge_at(&sim, boss + offset),
                Steering::Ram => charge_at(&sim, nearest_bullet_or(&sim, boss)),
            };
            input.snap |= leg.snap && tick == 0;
            sim.tick(input);
        }
    }
    sim
}

fn charge_at(sim: &Sim, place: Vec2) -> Input {
    Input { fire: true, ..Input::steering((place - sim.player().body.pos) / sim.claw().walk_speed) }
}

fn nearest_bullet_or(sim: &Sim, mut nearest: Vec2) -> Vec2 {
    let me = sim.player().body.pos;
    sim.each_bullet(|body, _, _| {
        if body.pos.distance_squared(me) < nearest.distance_squared(me) {
            nearest = body.pos + body.step();
        }
    });
    nearest
}
