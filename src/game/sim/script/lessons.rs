//! How a script teaches: prompts, and what it needs to know of the player's progress.

use super::actor::Actor;
use crate::game::sim::state::*;
use crate::game::sim::systems::forecast::Forecaster;
use crate::game::sim::systems::{bullets, player};

/// The snap's prompt changes no more often than this, so that it can be read.
const PROMPT_CHECK_TICKS: u32 = 12;
/// A snap this long before its prompt still counts.
const EARLY_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Actor {
    /// Shows a prompt for this long, unless another takes its place.
    pub async fn show_prompt(&mut self, prompt: Prompt, seconds: f32) {
        self.co.with(|game| game.state_mut().prompt = Some(prompt));
        self.wait(seconds).await;
        self.co.with(|game| game.state_mut().prompt.take_if(|shown| *shown == prompt));
    }

    /// Whether the player made a real chain before this run.
    pub fn snap_learnt(&mut self) -> bool {
        self.co.with(|game| game.state().setup.snap_learnt)
    }

    /// Prompts for a snap until one makes a real chain, or for `longest`, and returns whether one did. It keeps a snap
    /// in the claw, and asks for it only where it would make that chain.
    pub async fn teach_snap(&mut self, longest: f32) -> bool {
        let (mut forecaster, began) = (Forecaster::default(), self.co.with(|game| game.state().now));
        // A keen player snaps as the bullets come in, before being asked.
        let is_real = move |it: &Cascade| it.scoring && it.chain >= FIRST_CHAIN && it.began + EARLY_TICKS >= began;
        let mut learnt = false;
        for _ in 0..ticks(longest) / PROMPT_CHECK_TICKS {
            learnt = self.co.with(|game| {
                let chain = forecaster.forecast(game, game.state().player.body.pos).chain;
                let state = game.state_mut();
                let learnt = state.cascades.list.iter().any(is_real);
                if !learnt {
                    state.prompt = Some(if chain >= FIRST_CHAIN { Prompt::Snap } else { Prompt::Approach });
                }
                if !learnt && state.cascades.blasts.is_empty() {
                    player::add_charge(state, (SNAP_COST - state.player.charge).max(0.0));
                }
                learnt
            });
            if learnt {
                break;
            }
            self.co.frames(PROMPT_CHECK_TICKS).await;
        }
        self.co.with(|game| game.state_mut().prompt.take_if(|shown| matches!(shown, Prompt::Snap | Prompt::Approach)));
        self.refresh();
        learnt
    }

    /// Prompts for the chase until the goal is caught, or for `longest`, and returns whether it was.
    pub async fn teach_chase(&mut self, longest: f32) -> bool {
        self.co.with(|game| game.state_mut().prompt = Some(Prompt::Chase));
        let caught = self.co.until(|game| game.state().cascades.list.iter().any(|it| it.caught >= CHASE_GOAL));
        let caught = self.co.within(longest, caught).await.is_ok();
        // The count is left up for a moment.
        self.show_prompt(Prompt::Chase, 1.0).await;
        caught
    }

    /// While a lesson is repeated, nothing scores until it is learnt.
    pub fn set_repeating_lesson(&mut self, repeating: bool) {
        self.co.with(|game| game.state_mut().tally.repeating_lesson = repeating);
    }

    /// Waits for any cascade to end, and then clears the bullets that are left.
    pub async fn clear_bullets(&mut self) {
        self.co.until(|game| game.state().cascades.blasts.is_empty()).await;
        self.co.with(bullets::fizzle);
        self.refresh();
    }
}
