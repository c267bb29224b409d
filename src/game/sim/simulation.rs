//! `Sim`, the outside of the simulation: tick it, and read it.

use super::checksum;
use super::script::{self, Actor};
use super::state::*;
use super::systems::forecast::{Forecast, Forecaster};
use super::systems::*;
use crate::{KeyStats, Runtime};

pub struct Sim {
    game: Game,
    ticks: u64,
    /// A snap pressed during hit-stop, which counts on the first tick after it.
    buffered_snap: bool,
    frozen: bool,
}

/// The systems, in the order that they run. Scripts come last, so what they make is first seen where they put it.
fn step(game: &mut Game, input: Input) {
    let state = game.state_mut();
    state.now += 1;
    state.water.scroll();
    state.warnings.retain(|warning| warning.until > state.now);

    player::walk(game, input);
    enemies::swim(game);
    shots::fly(game);
    shots::fire(game);
    bullets::fly(game);
    cascade::snap(game, input);
    hits::detect(game);
    cascade::spread(game);
    hits::resolve(game);
    enemies::apply_damage(game);
    bubbles::rise(game);
    pearls::sink(game);
    decoration::scroll_footprints(game);
    bullets::fire_postponed(game);
    fight::update(game.state_mut());
    lure::charge_claw(game.state_mut());
    player::grant_lives(game.state_mut());
    game.tick(1.0 / TICKS_PER_SECOND as f32);
}

impl Sim {
    /// Starts `script`. The run is won when the script ends.
    pub fn new<F: Future<Output = ()> + 'static>(setup: Setup, script: impl FnOnce(Actor) -> F + 'static) -> Self {
        let mut game = Runtime::new(State::new(setup));
        pools::register(&mut game, &setup.pools);
        game.state_mut().water.scope = game.new_scope("water");
        script::start_run(&mut game, script);
        Self { game, ticks: 0, buffered_snap: false, frozen: false }
    }

    /// Plays one tick. Once the run is won or lost, nothing more happens.
    pub fn tick(&mut self, mut input: Input) {
        let state = self.game.state_mut();
        // What the script said before the first tick belongs to that tick.
        if self.ticks > 0 {
            state.events.clear();
        }
        if state.outcome != Outcome::Running {
            self.frozen = true;
            return;
        }
        self.ticks += 1;
        input.snap |= std::mem::take(&mut self.buffered_snap);
        self.frozen = state.hit_stop > 0;
        if self.frozen {
            state.hit_stop -= 1;
            self.buffered_snap = input.snap;
        } else {
            step(&mut self.game, input);
        }
    }

    /// Ticks played, hit-stop included.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The world's clock, in ticks. It stands still during hit-stop.
    pub fn now(&self) -> u32 {
        self.state().now
    }

    /// Nothing moved in the last tick, so there is nothing to interpolate.
    pub fn frozen(&self) -> bool {
        self.frozen
    }

    pub fn seed(&self) -> u64 {
        self.state().setup.seed
    }

    pub fn difficulty(&self) -> Difficulty {
        self.state().setup.difficulty
    }

    pub fn claw(&self) -> &'static Claw {
        self.state().setup.claw
    }

    pub fn invincible(&self) -> bool {
        self.state().setup.invincible
    }

    pub fn outcome(&self) -> Outcome {
        self.state().outcome
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.state().events
    }

    pub fn water(&self) -> &Water {
        &self.state().water
    }

    pub fn player(&self) -> &Player {
        &self.state().player
    }

    pub fn tally(&self) -> &Tally {
        &self.state().tally
    }

    pub fn boss(&self) -> Option<BossStatus> {
        fight::status(&self.game)
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.state().prompt
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.state().warnings
    }

    /// The recent cascades, including all that may still have bubbles afloat.
    pub fn cascades(&self) -> &[Cascade] {
        &self.state().cascades.list
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.state().cascades.blasts
    }

    /// In Riptide, the number of the tide, counted from 1.
    pub fn tide(&self) -> Option<u32> {
        self.state().tide
    }

    /// In Riptide, the day's twist.
    pub fn twist(&self) -> Option<&'static Twist> {
        self.tide().map(|_| self.state().twist)
    }

    /// From the player's centre, in px.
    pub fn catch_radius(&self) -> f32 {
        bubbles::catch_radius(self.state())
    }

    /// What a snap would do now.
    pub fn forecast(&self, forecaster: &mut Forecaster) -> Forecast {
        forecaster.forecast(&self.game, self.player().body.pos)
    }

    /// Each attack met so far. The last may still be under way.
    pub fn attacks(&self) -> &[AttackResult] {
        &self.state().attacks
    }

    /// Whether the last attack has ended, and is yet to be scored.
    pub fn is_collecting(&self) -> bool {
        self.state().fight.as_ref().and_then(|fight| fight.attack).is_some_and(|attack| attack.ended.is_some())
    }

    /// Whether the last boss met swam off unbeaten.
    pub fn boss_escaped(&self) -> bool {
        self.state().boss_escaped
    }

    /// Covers every gameplay object, the player, the score and the count of random draws, and no decoration.
    pub fn checksum(&self) -> u64 {
        checksum::of(&self.game)
    }

    pub fn each_shot(&self, mut visit: impl FnMut(&Body, &Shot)) {
        self.game.world().query::<(&Body, &Shot)>().iter().for_each(|(body, shot)| visit(body, shot));
    }

    pub fn each_bullet(&self, mut visit: impl FnMut(&Body, &Bullet, &Motion)) {
        self.game
            .world()
            .query::<(&Body, &Bullet, &Motion)>()
            .iter()
            .for_each(|(body, bullet, motion)| visit(body, bullet, motion));
    }

    pub fn each_bubble(&self, mut visit: impl FnMut(&Body, &Bubble)) {
        self.game.world().query::<(&Body, &Bubble)>().iter().for_each(|(body, bubble)| visit(body, bubble));
    }

    pub fn each_pearl(&self, mut visit: impl FnMut(&Body, &Pearl)) {
        self.game.world().query::<(&Body, &Pearl)>().iter().for_each(|(body, pearl)| visit(body, pearl));
    }

    pub fn each_enemy(&self, mut visit: impl FnMut(&Body, &Enemy)) {
        self.game.world().query::<(&Body, &Enemy)>().iter().for_each(|(body, enemy)| visit(body, enemy));
    }

    pub fn each_effect(&self, mut visit: impl FnMut(&Body, &Effect)) {
        self.game.world().query::<(&Body, &Effect)>().iter().for_each(|(body, effect)| visit(body, effect));
    }

    pub fn each_footprint(&self, mut visit: impl FnMut(&Body, &Footprint)) {
        self.game.world().query::<(&Body, &Footprint)>().iter().for_each(|(body, footprint)| visit(body, footprint));
    }

    pub fn runtime(&self) -> &Runtime<State> {
        &self.game
    }

    pub fn pool_stats(&self, key: PoolKey) -> KeyStats {
        pools::stats(&self.game, key)
    }

    pub fn pool_config(&self) -> &PoolConfig {
        &self.state().setup.pools
    }

    /// A gameplay object was refused or recycled, which makes this a different game.
    pub fn altered_by_pools(&self) -> bool {
        PoolKey::ALL.into_iter().any(|key| self.is_altered_by_cap(key))
    }

    /// The same, of one key.
    pub fn is_altered_by_cap(&self, key: PoolKey) -> bool {
        let KeyStats { refused, recycled, .. } = self.pool_stats(key);
        !key.is_decoration() && refused + recycled > 0
    }

    /// This run's config, with prewarms that fit the peaks seen.
    pub fn suggested_pools(&self) -> PoolConfig {
        pools::suggest(&self.game)
    }

    /// Changes a key's limits in mid-run. The input log doesn't record it.
    pub fn configure_key(&mut self, key: PoolKey, config: KeyConfig) {
        self.game.state_mut().setup.pools[key] = config;
        pools::configure(&mut self.game, key, config);
    }

    /// Sets the time scale of each vent's scope, and at 0 pauses it. The input log doesn't record it.
    pub fn set_vent_speed(&mut self, speed: f32) {
        let mut vents = Vec::new();
        self.game.each::<&Enemy>(|handle, enemy| vents.extend((enemy.species == Species::Vent).then_some(handle)));
        for vent in vents {
            self.game.resume(vent);
            if speed > 0.0 {
                self.game.set_time_scale_of(vent, speed)
            } else {
                self.game.pause(vent)
            };
        }
    }

    fn state(&self) -> &State {
        self.game.state()
    }
}
