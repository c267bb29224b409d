//! The claw that everyone starts with: a wide ring, and a shot that fans out.

use crate::game::sim::{Claw, ClawLook, Gun, Spread};

pub const CLAW: Claw = Claw {
    name: "pistol",
    look: ClawLook { colour: 0x6fffe0, slenderness: 1.0 },
    walk_speed: 4.5,
    focus_speed: 2.0,
    ring_radius: 96.0,
    blast_radius: 48.0,
    blast_retention: 0.95,
    half_damage_chain: 42,
    gun: Gun {
        reload_ticks: 5,
        speed: 14.0,
        levels: [(2, 6), (3, 5), (4, 5), (5, 5)],
        unfocused: Spread { gap: 9.0, angle: 0.085 },
        focused: Spread { gap: 7.0, angle: 0.008 },
    },
};
