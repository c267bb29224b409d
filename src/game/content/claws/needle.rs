//! The claw that a clear earns. Its ring is small, so it must get close, but its blasts fade slowly.

use crate::game::sim::{Claw, ClawLook, Gun, Spread};

pub const CLAW: Claw = Claw {
    name: "needle",
    look: ClawLook { colour: 0xc0a8ff, slenderness: 1.6 },
    walk_speed: 4.5,
    focus_speed: 2.0,
    ring_radius: 60.0,
    blast_radius: 50.0,
    blast_retention: 0.97,
    half_damage_chain: 42,
    gun: Gun {
        reload_ticks: 7,
        speed: 20.0,
        levels: [(1, 17), (2, 11), (2, 14), (3, 12)],
        unfocused: Spread { gap: 18.0, angle: 0.0 },
        focused: Spread { gap: 6.0, angle: 0.0 },
    },
};
