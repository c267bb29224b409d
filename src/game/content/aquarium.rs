//! A calm tank with one vent, and nothing lethal.

use crate::game::sim::script::*;
use crate::game::sim::{Event, VENT_RATE, ticks};
use std::cell::Cell;
use std::rc::Rc;

const VENT: Vec2 = vec2(WIDTH / 2.0, 600.0);
/// From the vent to the surface.
const RISE_SECONDS: f32 = 2.5;

/// The vent's bubbles a second. Clones share the value, so the Aquarium's screen can change it while the vent runs.
#[derive(Clone)]
pub struct VentRate(Rc<Cell<f32>>);

impl Default for VentRate {
    fn default() -> Self {
        Self(Rc::new(Cell::new(VENT_RATE)))
    }
}

impl VentRate {
    pub fn get(&self) -> f32 {
        self.0.get()
    }

    pub fn set(&self, bubbles_per_second: f32) {
        self.0.set(bubbles_per_second);
    }
}

pub async fn aquarium(mut tank: Actor, rate: VentRate) {
    tank.spawn(Species::Vent, VENT, |body| vent(body, rate));
    // A run is won when its script ends, and a visit never is.
    tank.wait(f32::INFINITY).await;
}

async fn vent(mut vent: Actor, setting: VentRate) {
    let climb = VENT.y / ticks(RISE_SECONDS) as f32;
    loop {
        let rate = setting.get();
        let mut every = vent.interval(1.0 / rate);
        while setting.get() == rate {
            let due = vent.wait_for(&mut every).await;
            // A faster vent sprays wider, and bubbles due in one tick are spread over that tick's climb.
            let spray = (0.3 + rate / 100.0).min(1.9);
            for bubble in 0..due {
                let rise = vec2((vent.random(-spray, spray) + vent.random(-spray, spray)) / 2.0, -climb);
                let radius = vent.random(5.0, 10.0) / (1.0 + libm::sqrtf(rate) / 60.0);
                vent.spawn_bubble(VENT + rise * (bubble as f32 / due as f32), radius, rise);
            }
            vent.emit(Event::Vented { at: VENT });
        }
    }
}
