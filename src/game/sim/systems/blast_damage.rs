//! What a cascade does to the enemies that it reaches: it hurts them by its length, and those that die burst.

use super::enemies;
use crate::game::sim::state::*;

/// What any blast does to a creature, however short its chain. It kills all but the armoured.
const CREATURE_DAMAGE: u32 = 400;
/// A dead creature's blast reaches this far beyond its body, in px: far enough to jump between clouds of bullets.
const BURST_REACH: f32 = 62.0;
const STAGGER_HIT_STOP_TICKS: u32 = 4;

pub(crate) fn burst_radius(species: Species) -> f32 {
    species.radius() + BURST_REACH
}

/// Whether a cascade with this chain kills a creature with this health.
pub(crate) fn kills(claw: &Claw, chain: u32, health: u32) -> bool {
    CREATURE_DAMAGE + chain * claw.link_damage >= health
}

pub(crate) fn deal(game: &mut Game, cascades: &mut Cascades) {
    for index in 0..game.state().targets.len() {
        let state = game.state();
        let (now, claw) = (state.now, state.setup.claw);
        let Target { handle, serial, body, boss, weak_spot: Some((spot, radius)), .. } = state.targets[index] else {
            continue;
        };
        let Some(enemy) = game.get_mut::<Enemy>(handle) else { continue };
        // A later cascade takes over from an earlier one, but never the other way round.
        let touching = cascades.blasts.iter().find(|blast| {
            (blast.begins < now && serial < blast.newest && enemy.link.is_none_or(|link| link.cascade < blast.cascade))
                && blast.at.distance(spot) <= blast.radius(now as f32) + radius
        });
        let newly_reached = touching.is_some();
        if let Some(blast) = touching {
            (enemy.link, enemy.staggered) = (Some(Link { cascade: blast.cascade, paid: 0 }), Some(now));
        }
        let Some(link) = &mut enemy.link else { continue };
        let Some(cascade) = cascades.list.iter_mut().find(|cascade| cascade.id == link.cascade) else { continue };
        let unpaid = cascade.chain - std::mem::replace(&mut link.paid, cascade.chain);
        let damage = unpaid * claw.link_damage + if newly_reached && !boss { CREATURE_DAMAGE } else { 0 };
        let (species, dies) = (enemy.species, !boss && damage >= enemy.health);

        let (state, at) = (game.state_mut(), body.pos);
        if newly_reached && boss {
            cascade.reached_boss = true;
            state.hit_stop = state.hit_stop.max(STAGGER_HIT_STOP_TICKS);
            state.events.push(Event::BossStaggered { at, cascade: cascade.id });
        }
        if !dies {
            state.targets[index].damage += damage;
            continue;
        }
        let (links, full_radius, id) = (species.stats().bubbles, burst_radius(species), cascade.id);
        cascade.add_links(links, at, &mut state.tally);
        cascade.score(&mut state.tally, now);
        state
            .events
            .extend([Event::EnemyKilled { at, species }, Event::Burst { cascade: id, at, radius: full_radius, links }]);
        let (begins, newest) = (now + FUSE_TICKS, cascade.newest);
        cascades.blasts.push(Blast { at, full_radius, generation: 1, cascade: id, begins, newest });
        enemies::kill(game, handle, species, at, Source::Cascade(id));
    }
}
