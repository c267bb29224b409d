//! What a cascade does to the enemies that it reaches: it hurts them by its length, and those that die burst.

use super::{enemies, lure};
use crate::game::sim::state::*;

/// What any blast does to a creature, however short its chain. It kills all but the armoured.
const CREATURE_DAMAGE: u32 = 400;
const CREATURE_DAMAGE_A_LINK: u32 = 20;
/// A dead creature's blast reaches this far beyond its body, in px: far enough to jump between clouds of bullets.
const BURST_REACH: f32 = 62.0;
/// The share of a boss's health that an endless chain would take, in percent. Not even three end an attack, so each
/// gets to show its pattern.
const MOST_OF_A_BOSS: u32 = 34;
const STAGGER_HIT_STOP_TICKS: u32 = 4;

pub(crate) fn burst_radius(species: Species) -> f32 {
    species.radius() + BURST_REACH
}

pub(crate) fn creature_damage(chain: u32) -> u32 {
    CREATURE_DAMAGE + chain * CREATURE_DAMAGE_A_LINK
}

pub(crate) fn deal(game: &mut Game, cascades: &mut Cascades) {
    for index in 0..game.state().targets.len() {
        let state = game.state();
        let (now, claw) = (state.now, state.setup.claw);
        let (finale, attack) = (state.in_finale(), state.fight.as_ref().and_then(|fight| fight.attack));
        let Target { handle, serial, body, boss, weak_spot: Some((spot, radius)), .. } = state.targets[index] else {
            continue;
        };
        let Some(enemy) = game.get_mut::<Enemy>(handle) else { continue };
        let of_this_attack = |it: &Cascade| it.scoring && attack.is_some_and(|attack| it.id >= attack.snaps_before);
        let can_hurt = |it: &Cascade| if boss { of_this_attack(it) } else { serial < it.newest };
        // A later cascade takes over from an earlier one, but never the other way round.
        let touching = cascades.blasts.iter().find(|blast| {
            blast.begins < now
                && enemy.link.is_none_or(|link| link.cascade < blast.cascade)
                && blast.at.distance(spot) <= blast.radius(now as f32) + radius
                && cascades.list.iter().any(|it| it.id == blast.cascade && can_hurt(it))
        });
        let newly_reached = touching.is_some();
        if let Some(blast) = touching {
            (enemy.link, enemy.staggered) = (Some(Link { cascade: blast.cascade, dealt: 0 }), Some(now));
        }
        let Some(link) = &mut enemy.link else { continue };
        let Some(cascade) = cascades.list.iter_mut().find(|cascade| cascade.id == link.cascade) else { continue };
        let total = match (boss, finale) {
            (true, true) => enemy.full_health.div_ceil(lure::STRIKES),
            (true, false) => {
                enemy.full_health * MOST_OF_A_BOSS / 100 * cascade.chain / (cascade.chain + claw.half_damage_chain)
            }
            (false, _) => creature_damage(cascade.chain),
        };
        let damage = total.saturating_sub(std::mem::replace(&mut link.dealt, total));
        let (species, dies) = (enemy.species, !boss && damage >= enemy.health);

        let (state, at) = (game.state_mut(), body.pos);
        if newly_reached && boss {
            cascade.reached_boss = true;
            state.hit_stop = state.hit_stop.max(STAGGER_HIT_STOP_TICKS);
            state.events.push(Event::BossStaggered { at, cascade: cascade.id });
            if finale {
                lure::set_lit(state, false);
            }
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
        // A burst takes bullets fired since the snap too. Creatures that came since are spared, so it still ends.
        let (begins, newest) = (now + FUSE_TICKS, state.next_serial());
        cascades.blasts.push(Blast { at, full_radius, kind: BlastKind::Link(1), cascade: id, begins, newest });
        enemies::kill(game, handle, species, at, Source::Cascade(id));
    }
}
