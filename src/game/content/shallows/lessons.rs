//! The first minute: moving, grazing, the snap, the chase and focus.

use crate::game::sim::script::*;

/// The most times that the curtain comes for a player who has never made a chain.
const CURTAINS: u32 = 4;
/// The most chases that a new player is given to catch enough, and how long each lasts: until the last bubbles are high.
const CHASES: u32 = 2;
const CHASE_SECONDS: f32 = 7.0;
/// How long it hangs, if it isn't snapped, and how long for a player who knows how.
const HANGING_SECONDS: (f32, f32) = (8.0, 4.0);
/// Where its lowest row stops, in px: within either claw's ring of where the player starts.
const HEM: f32 = 508.0;

pub async fn move_and_graze(mut stage: Actor) {
    stage.show_prompt(Prompt::Move, 4.5).await;
    stage.show_prompt(Prompt::Graze, 4.5).await;
}

pub async fn snap(mut stage: Actor) {
    // Nothing else may be in the water: a snap that undid a hit would make no chain.
    stage.wait_until_clear(3.0).await;
    stage.clear_bullets().await;
    let is_new = !stage.snap_learnt();
    let mut chases_left = CHASES;
    for repeat in 0..if is_new { CURTAINS } else { 1 } {
        stage.set_repeating_lesson(repeat > 0);
        stage.play("curtain", curtain).await;
        let snapped = stage.teach_snap(if is_new { HANGING_SECONDS.0 } else { HANGING_SECONDS.1 }).await;
        stage.start("clear", async |mut stage| stage.clear_bullets().await);
        if snapped {
            chases_left -= 1;
            if stage.teach_chase(CHASE_SECONDS).await || chases_left == 0 {
                break;
            }
        }
        stage.clear_bullets().await;
    }
    stage.set_repeating_lesson(false);
    stage.spawn_vent(WIDTH / 2.0);
}

pub async fn focus(mut stage: Actor) {
    stage.wait(3.0).await;
    stage.show_prompt(Prompt::Focus, 5.0).await;
}

/// Dense rows that slow to a stop, so that a first snap is a long chain however late it comes. A lane runs through
/// them for whoever is caught beneath.
async fn curtain(mut stage: Actor) {
    const LAG: f32 = 1.0;
    let lane = if stage.random_sign() < 0.0 { 3.0 } else { 12.0 };
    for row in 0..8 {
        let ripple = sin(row as f32 * 0.8);
        // A bullet that eases to a stop travels its speed times its lag.
        let drop = HEM + 10.0 - row as f32 * 26.0;
        let beads = Volley::row(18, 27.0).of(Bead, if row % 2 == 0 { Pink } else { Red }).bowed(0.08);
        let beads = beads.speed(drop / LAG).easing_to(0.0, LAG).from(vec2(WIDTH / 2.0 + ripple * 6.0, -10.0));
        stage.fire(beads.gap((lane + ripple) as u32, stage.by_difficulty(3, 2, 2)));
        stage.wait(0.15).await;
    }
    stage.wait(1.8).await;
}
