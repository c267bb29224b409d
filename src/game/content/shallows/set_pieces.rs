//! The set pieces of the shallows.

use crate::game::content::set_piece::*;
use crate::game::sim::script::*;

/// Clams blow a bank of sand down each side, and two files of crabs cross between the banks.
pub async fn crab_convoy(mut stage: Actor) {
    stage.start("drizzle", drizzle);
    let files = [(-1.0, 190.0), (1.0, 230.0)];
    stage.warn(Threat::Entry, files.map(|(side, y)| vec2(WIDTH / 2.0 * (1.0 + side), y)), 1.4).await;
    for side in [-1.0, 1.0] {
        stage.spawn(Species::Clam, vec2(WIDTH / 2.0 + side * 182.0, -24.0), blowing_clam);
    }
    for _ in 0..8 {
        for (side, y) in files {
            let at = vec2(WIDTH / 2.0 + side * (WIDTH / 2.0 + 20.0), y);
            stage.spawn(Species::Crab, at, move |mut crab| async move { crab.crawl(-side * 90.0) });
        }
        stage.wait(0.55).await;
    }
    stage.wait(4.2).await;
}

async fn blowing_clam(mut clam: Actor) {
    clam.crawl(0.0);
    clam.wait(1.6).await;
    for (y, hue) in [(230.0, Gold), (345.0, Orange)] {
        let (to, sand) = (vec2(clam.pos().x, y), Volley::cloud(clam.by_difficulty(40, 50, 56)).of(Bead, hue));
        lob(&mut clam, to, sand.stopping_at(66.0), 3.8);
    }
}

/// Five starfish in wreaths draw a star. Its lines are too thin to carry a chain far, but each starfish renews it.
pub async fn star_chart(mut stage: Actor) {
    stage.start("drizzle", drizzle);
    stage.wait(2.0).await;
    let centre = vec2(WIDTH / 2.0 + stage.random(-25.0, 25.0), 250.0);
    let point = move |index: u32| centre + heading(UP + index as f32 * TAU / 5.0) * 155.0;
    for index in 0..5 {
        let (post, across) = (point(index), point(index + 2));
        stage.spawn(Species::Starfish, vec2(post.x, -30.0), move |star| charting_starfish(star, post, across));
    }
    stage.wait(7.5).await;
}

async fn charting_starfish(mut star: Actor, post: Vec2, across: Vec2) {
    const HANGING_SECONDS: f32 = 3.8;
    star.glide(post, 1.6);
    star.wait(1.6).await;
    let line = Volley::strand(9).of(Star, Gold).from(post).toward(angle_of(across - post));
    hang(&mut star, line.stopping_at(post.distance(across) * 0.9), HANGING_SECONDS);
    for (count, hue, reach) in [(15, Pink, 32.0), (star.by_difficulty(15, 20, 25), Red, 50.0)] {
        let wreath = Volley::ring(count).of(Bead, hue).from(post).lobed(5, 0.15);
        hang(&mut star, wreath.stopping_at(reach), HANGING_SECONDS);
    }
    star.wait(HANGING_SECONDS).await;
    star.swim(UP, 160.0);
}
