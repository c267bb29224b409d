//! How a script runs the finale: lighting the lure, and filling the field for the last snap.

use super::actor::Actor;
use crate::game::sim::state::*;
use crate::game::sim::systems::{bullets, lure};

const STILLNESS_TICKS: u32 = 50;

impl Actor {
    /// Lights the lure, and waits until a cascade strikes it. It also goes out if the field comes to rest with fewer
    /// bullets than `fewest`.
    pub async fn light_lure(&mut self, fewest: usize) {
        self.co.with(|game| lure::set_lit(game.state_mut(), true));
        let emptied = move |game: &Game| game.state().cascades.blasts.is_empty() && bullets::in_field(game) < fewest;
        self.co.until(|game| !game.state().lure_is_lit() || emptied(game)).await;
        self.co.with(|game| lure::set_lit(game.state_mut(), false));
        self.refresh();
    }

    /// Jams the claw until the field holds this many bullets. With no snap to undo a hit, the player gets a shield.
    pub async fn dazzle_until(&mut self, count: usize) {
        self.co.with(|game| {
            let state = game.state_mut();
            (state.player.shield, state.prompt) = (true, Some(Prompt::Dazzled));
        });
        let jam_until_full = |game: &mut Game| {
            let player = &mut game.state_mut().player;
            // A tick's systems count it down once before they read it.
            player.jammed_ticks = player.jammed_ticks.max(2);
            bullets::in_field(game) >= count
        };
        self.co.until(jam_until_full).await;
        self.refresh();
    }

    /// Brakes every bullet to a stop, and waits for a moment of stillness, with the claw still jammed.
    pub async fn hold_bullets(&mut self) {
        self.co.with(|game| {
            bullets::hold(game);
            let player = &mut game.state_mut().player;
            player.jammed_ticks = player.jammed_ticks.max(STILLNESS_TICKS);
        });
        self.co.frames(STILLNESS_TICKS).await;
        self.refresh();
    }
}
