//! What every stage has.

use crate::game::sim::script::*;

pub struct Stage {
    pub place: Place,
    /// The waves before the midboss.
    pub opening: Script,
    pub midboss: Boss,
    /// The waves between the midboss and the boss.
    pub middle: Script,
    pub boss: Boss,
    /// Named, for the endless mode.
    pub waves: &'static [(&'static str, Script)],
    /// The shot level of a run that starts here, and of one that starts at one of its attacks.
    pub shot_levels: (u8, u8),
}

impl Stage {
    pub async fn play(&'static self, mut stage: Actor) {
        stage.begin_stage(self.place);
        stage.play("opening", self.opening).await;
        stage.wait_for_calm(5.0).await;
        stage.fight(&self.midboss, self.midboss.attacks).await;
        stage.play("middle", self.middle).await;
        stage.wait_for_calm(5.0).await;
        stage.fight(&self.boss, self.boss.attacks).await;
        stage.clear_stage().await;
    }

    pub fn bosses(&'static self) -> [&'static Boss; 2] {
        [&self.midboss, &self.boss]
    }
}
