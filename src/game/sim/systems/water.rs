//! The current and the darkness change gradually, each by a tween that a newer one replaces.

use crate::Ease;
use crate::game::sim::state::*;

/// Two thirds of a change are over in the first half second.
const CHANGE_SECONDS: f32 = 1.6;

pub(crate) fn set_current(game: &mut Game, to: Current) {
    let (from, drift) = (game.state().water.current, game.state().twist.current);
    let to = Current { top: to.top + drift, bottom: to.bottom + drift };
    change(game, "current", move |water, t| {
        water.current = Current { top: mix(from.top, to.top, t), bottom: mix(from.bottom, to.bottom, t) };
    });
}

pub(crate) fn set_darkness(game: &mut Game, to: f32) {
    let (from, to) = (game.state().water.darkness, to.max(game.state().twist.darkness));
    change(game, "darkness", move |water, t| water.darkness = mix(from, to, t));
}

/// Back to how the place is when no script has a say.
pub(crate) fn calm(game: &mut Game) {
    set_current(game, Current::STILL);
    set_darkness(game, game.state().water.place.darkness());
}

fn change(game: &mut Game, name: &'static str, step: impl Fn(&mut Water, f32) + 'static) {
    let started = game.restart_in(game.state().water.scope, name, |co| async move {
        co.tween(CHANGE_SECONDS, Ease::OutCubic, |game, t| step(&mut game.state_mut().water, t)).await;
    });
    started.expect("the water's scope lasts as long as the run");
}

/// Exactly `to` at 1.
fn mix(from: f32, to: f32, t: f32) -> f32 {
    from * (1.0 - t) + to * t
}
