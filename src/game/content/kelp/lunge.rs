//! The moray strikes down a warned line, and its wake peels off like a fish's bones. Snap beside the spine.

use crate::game::sim::script::*;

const RIBS: u32 = 18;

pub async fn lunge(mut boss: Actor) {
    boss.set_current(0.0, 0.0);
    loop {
        let (den, aim) = (boss.pos(), boss.aim());
        let prey = (den + heading(aim) * 400.0).clamp(vec2(50.0, 80.0), vec2(WIDTH - 50.0, HEIGHT - 130.0));
        let along = angle_of(prey - den);
        boss.beam(den, along);
        boss.wait(1.1).await;
        boss.glide(prey, 1.0);
        for rib in 1..=RIBS {
            boss.wait(1.0 / RIBS as f32).await;
            let wake = Volley::fan(2, 4.0).from(den.lerp(prey, rib as f32 / (RIBS + 3) as f32)).toward(along);
            if boss.by_difficulty(rib % 3 == 0, rib % 2 == 0, rib % 3 != 0) {
                for bone in 0..7 {
                    let look = if bone == 6 { (Orb, Red) } else { (Spine, Orange) };
                    boss.fire(
                        wake.of(look.0, look.1).speed(bone as f32 * 6.0).easing_to(42.0 + bone as f32 * 9.0, 1.0),
                    );
                }
            }
        }
        boss.wait(0.3).await;
        boss.wander(1.3);
        boss.wait(1.3).await;
        for hue in [Pink, Gold, Pink] {
            boss.fire(
                Volley::ring(boss.by_difficulty(16, 32, 44)).of(Petal, hue).turned(boss.random(0.0, TAU)).speed(105.0),
            );
            boss.wait(0.25).await;
        }
        boss.wait(0.9).await;
    }
}
