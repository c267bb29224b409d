//! Eels of bullets wriggle down through a swaying current. They touch at the bends, and near the moray's jaws.
//!
//! On hard, the eels' heads break away and turn on the player.

use crate::game::sim::script::*;

pub async fn slither(mut boss: Actor) {
    let eels = boss.by_difficulty(5, 7, 9);
    let mut sway = boss.random_sign();
    loop {
        boss.set_current(0.0, 0.0);
        let aim = boss.aim();
        let heads = Volley::fan(eels, 2.5).of(Globe, Red).toward(aim).speed(132.0);
        if boss.on_hard() {
            boss.fire_each(heads, "head", turn_on_player);
        } else {
            boss.fire(heads);
        }
        for link in 1..40 {
            boss.wait(0.06).await;
            let bodies = Volley::fan(eels, 2.5).of(Petal, if link % 6 < 3 { Orange } else { Gold });
            // The tails trail behind, and lead a chain back to the moray.
            let tail = (link - 30).max(0) as f32;
            let speed = 132.0 - tail * 11.0;
            boss.fire(bodies.toward(aim + 0.17 * sin(link as f32 * 0.36)).speed(speed).easing_to(132.0, 0.8));
        }
        boss.set_current(sway * 34.0, sway * -40.0);
        sway = -sway;
        boss.wander(1.5);
        boss.wait(1.6).await;
        boss.set_current(0.0, 0.0);
        boss.wait(0.6).await;
        boss.fire(Volley::ring(boss.by_difficulty(12, 20, 28)).of(Orb, Pink).toward(boss.aim()).speed(125.0));
        boss.wait(0.9).await;
    }
}

async fn turn_on_player(mut head: Actor) {
    head.wait(1.2).await;
    head.redirect(head.aim(), 120.0);
}
