//! The status probe: what the game reports to a test that drives it from outside.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::locale::Language;
use crate::game::sim::{PoolKey, Sim};
use crate::game::ui::{Context, Role, TapTarget};

/// One frame's status. Positions on screen are centres, in logical pixels.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Status {
    pub frame: u64,
    pub screen: &'static str,
    /// Whether the screen takes every press yet.
    pub ready: bool,
    /// The id of the menu row that Enter would choose.
    pub selected: Option<String>,
    /// The menu rows that are in view.
    pub items: Vec<Item>,
    pub buttons: BTreeMap<String, [f32; 2]>,
    pub tick: u64,
    /// The player's place in the field.
    pub x: f32,
    pub y: f32,
    pub shots: u64,
    pub snaps: u32,
    pub score: u64,
    pub overlay: &'static str,
    /// The level drawn at. Only a window has one.
    pub quality: &'static str,
    pub language: &'static str,
    pub device: &'static str,
    pub clipboard: &'static str,
    pub muted: bool,
    /// Muted, or silent because the window is out of focus.
    pub silenced: bool,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    pub id: String,
    pub x: f32,
    pub y: f32,
}

impl Status {
    pub(super) fn new(
        frame: u64,
        screen: &'static str,
        targets: Vec<TapTarget>,
        (sim, cx): (Option<&Sim>, &Context),
    ) -> Self {
        let mut status = Self {
            frame,
            screen,
            overlay: cx.overlay_choice().name(),
            language: Language::current().code(),
            device: cx.device().name(),
            clipboard: cx.clipboard.name(),
            muted: cx.muted,
            silenced: cx.muted || !cx.input.is_focused(),
            notices: cx.toasts.notices().map(str::to_owned).collect(),
            ..Self::default()
        };
        for TapTarget { name: id, area, role } in targets {
            let [x, y] = area.center().to_array();
            if role == (Role::Row { selected: true }) {
                status.selected = Some(id.clone());
            }
            match role {
                Role::Row { .. } => status.items.push(Item { id, x, y }),
                Role::Button => drop(status.buttons.insert(id, [x, y])),
            }
        }
        if let Some(sim) = sim {
            status.tick = sim.ticks();
            [status.x, status.y] = sim.player().body.pos.to_array();
            status.shots = sim.pool_stats(PoolKey::Shot).taken;
            status.snaps = sim.tally().snaps;
            status.score = sim.tally().score;
        }
        status
    }
}
