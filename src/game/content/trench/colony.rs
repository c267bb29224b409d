//! Buds drift off the colony, and each spins a pinwheel of its own. Turning a bud silences it.
//!
//! On hard, the buds swim after the player as they spin.

use crate::game::sim::script::*;

pub async fn colony(mut boss: Actor) {
    let buds = boss.by_difficulty(3, 4, 4);
    loop {
        boss.set_darkness(0.8);
        let lean = boss.random(-0.25, 0.25);
        for index in 0..buds {
            let (hue, spin) = if index % 2 == 0 { (Pink, 1.0) } else { (Gold, -1.0) };
            let across = index as f32 / (buds - 1) as f32 - 0.5;
            let bud = Volley::single().of(Globe, hue).toward(DOWN + lean + across * 2.6).speed(250.0);
            boss.fire_each(bud.easing_to(16.0, 0.6), "pinwheel", move |bud| pinwheel(bud, hue, spin));
        }
        boss.wait(2.6).await;
        boss.set_darkness(0.5);
        boss.wander(1.5);
        boss.wait(1.5).await;
        let stings = Volley::fan(3, 0.5).of(Spine, Red).toward(boss.aim());
        boss.fire(stings.speed(130.0).layers(boss.by_difficulty(2, 4, 6), 16.0));
        boss.wait(1.5).await;
    }
}

async fn pinwheel(mut bud: Actor, hue: Hue, spin: f32) {
    bud.wait(0.9).await;
    let arms = Volley::ring(bud.by_difficulty(3, 4, 4)).of(Petal, hue).turned(bud.random(0.0, TAU)).speed(84.0);
    for petal in 0..bud.by_difficulty(19, 19, 22) {
        if bud.on_hard() {
            bud.redirect(bud.aim(), 45.0);
        }
        bud.fire(arms.turned(spin * petal as f32 * 0.09));
        bud.wait(0.1).await;
    }
    bud.despawn();
}
