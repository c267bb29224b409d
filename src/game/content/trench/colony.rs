//! Buds drift off the colony, and each spins a pinwheel of its own. Turning a bud silences it.

use crate::game::sim::script::*;

pub async fn colony(mut boss: Actor) {
    loop {
        boss.set_darkness(0.8);
        let buds =
            Volley::fan(boss.by_difficulty(3, 4, 5), 2.6).of(Globe, Pink).toward(DOWN + boss.random(-0.25, 0.25));
        boss.fire_each(buds.speed(250.0).easing_to(16.0, 0.6), "bud", bud);
        boss.wait(2.6).await;
        boss.set_darkness(0.5);
        boss.wander(1.8);
        boss.fire(
            Volley::fan(3, 0.5)
                .of(Spine, Red)
                .toward(boss.aim())
                .speed(130.0)
                .layers(boss.by_difficulty(2, 4, 6), 16.0),
        );
        boss.wait(2.6).await;
    }
}

async fn bud(mut bud: Actor) {
    bud.wait(0.9).await;
    let (start, spin) = (bud.random(0.0, TAU), bud.coin());
    let hue = if spin < 0.0 { Gold } else { Orange };
    for bead in 0..bud.by_difficulty(19, 19, 22) {
        bud.fire(
            Volley::ring(bud.by_difficulty(3, 4, 4))
                .of(Bead, hue)
                .turned(start + spin * bead as f32 * 0.17)
                .speed(84.0),
        );
        bud.wait(0.1).await;
    }
    bud.vanish();
}
