//! What a seed makes of Riptide: the order of its stages, and its twist.

use super::claws::CLAWS;
use super::stages::STAGES;
use crate::game::sim::script::Stage;
use crate::game::sim::{Difficulty, Twist};

/// A twist is a line here, and its words. `./build.sh balance days` suggests the pars.
pub const TWISTS: [Twist; 8] = [
    Twist { name: "sinking", par: [38000, 3500, 3300], bubble_rise: -0.9, ..Twist::NONE },
    Twist { name: "blackout", par: [4000, 2500, 1100], darkness: 1.0, ..Twist::NONE },
    Twist { name: "feast", par: [3000, 1600, 1600], bubble_charge: 2.0, graze_charge: 0.0, ..Twist::NONE },
    Twist { name: "needle", par: [7400, 2400, 1500], claw: Some(CLAWS[1]), ..Twist::NONE },
    Twist { name: "drift", par: [5300, 2000, 1500], current: 0.35, ..Twist::NONE },
    Twist { name: "close-shave", par: [5600, 2000, 1500], graze_charge: 2.5, bubble_charge: 0.0, ..Twist::NONE },
    Twist { name: "fizz", par: [3200, 1200, 1100], bubble_rise: 2.2, catch_radius: 1.7, ..Twist::NONE },
    Twist { name: "spring", par: [3500, 750, 460], first_tide: 3, ..Twist::NONE },
];

/// Indices of [`STAGES`]. No two neighbours begin alike.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// Both lists go round, a step a day, so that a week repeats no twist.
#[derive(Clone, Copy)]
pub struct Day {
    pub twist: &'static Twist,
    pub stages: [&'static Stage; 3],
}

impl Day {
    pub fn of(seed: u64) -> Self {
        let (day, twists, orders) = (day_number(seed), TWISTS.len() as u64, ORDERS.len() as u64);
        // The orders skip a step whenever both lists come round together, so that every twist meets every order.
        let order = ORDERS[((day % orders + day / twists / 3) % orders) as usize];
        Self { twist: &TWISTS[(day % twists) as usize], stages: order.map(|index| STAGES[index]) }
    }

    pub fn par(self, difficulty: Difficulty) -> u64 {
        self.twist.par[difficulty as usize] * 1_000
    }
}

/// Counts days, for a seed that is a date's digits, such as 20260321. Any other seed is its own number.
fn day_number(seed: u64) -> u64 {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    if year == 0 || !(1..=12).contains(&month) {
        return seed;
    }
    // With years that begin in March, the leap day comes last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
}
