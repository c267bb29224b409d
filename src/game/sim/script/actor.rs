//! A script's view of the game: waiting, looking, moving and starting other scripts.

use crate::game::sim::state::angle::{angle_of, heading};
use crate::game::sim::state::*;
use crate::{AsScope, Co, Handle, Interval, Scope, Task};
use glam::{Vec2, vec2};
use std::pin::Pin;
use std::rc::Rc;

/// An `async fn(Actor)` as a table holds it: `|actor| Box::pin(name(actor))`.
pub type Script = fn(Actor) -> Pin<Box<dyn Future<Output = ()>>>;

const PER_TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Where a boss wanders.
const WANDER_AREA: (Vec2, Vec2) = (vec2(100.0, 95.0), vec2(WIDTH - 100.0, 185.0));

/// What a script is handed: an enemy, a bullet, or the stage itself, which has no body.
///
/// The script ends with its body's life, wherever it is waiting.
pub struct Actor {
    pub(super) co: Co<Game>,
    pub(super) body: Option<Handle>,
    /// The stage or attack that it belongs to, and that its enemies and scripted bullets go in.
    pub(super) scope: Scope,
    rng: Rc<Rng>,
    difficulty: Difficulty,
    /// Taken after each wait. Nothing moves between waits, so reads can use it and need only `&self`.
    snapshot: Snapshot,
}

#[derive(Clone, Copy)]
struct Snapshot {
    body: Body,
    player: Vec2,
    tempo: f32,
}

fn take_snapshot(game: &mut Game, body: Option<Handle>) -> Snapshot {
    let body = body.and_then(|handle| game.get_mut::<Body>(handle).copied());
    let state = game.state();
    Snapshot {
        body: body.unwrap_or(Body::at(vec2(WIDTH / 2.0, 0.0))),
        player: state.player.body.pos,
        tempo: state.tempo(),
    }
}

/// Starts a run's script, which wins the run by ending.
pub(crate) fn start_run<F>(game: &mut Game, script: impl FnOnce(Actor) -> F + 'static)
where
    F: Future<Output = ()> + 'static,
{
    let scope = game.new_scope("run");
    let started = game.start_in(scope, "script", async move |mut co| {
        let _ = co.start_child("start", async move |co| script(Actor::new(co, scope, None)).await).await;
        co.with(|game| {
            let state = game.state_mut();
            if state.outcome == Outcome::Running {
                state.outcome = Outcome::Won;
                state.events.push(Event::Won);
            }
        });
    });
    started.expect("the scope is new");
}

/// [`Actor::adopt`], from outside any script.
pub(super) fn start_script<F>(
    game: &mut Game,
    scope: Scope,
    body: Handle,
    name: &'static str,
    script: impl FnOnce(Actor) -> F + 'static,
) where
    F: Future<Output = ()> + 'static,
{
    // If the scope has ended meanwhile, the bullet flies on in none.
    let _ = game.put_in(scope, body);
    let _ = game.start_in(body, name, move |co| async move { script(Actor::new(co, scope, Some(body))).await });
}

impl Actor {
    fn new(mut co: Co<Game>, scope: Scope, body: Option<Handle>) -> Self {
        let (rng, difficulty, snapshot) =
            co.with(|game| (Rc::clone(&game.state().rng), game.state().setup.difficulty, take_snapshot(game, body)));
        Self { co, body, scope, rng, difficulty, snapshot }
    }

    /// Puts an object in this script's stage or attack, and gives it a script of its own.
    #[track_caller]
    pub(super) fn adopt<F>(&mut self, body: Handle, name: &'static str, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        // Either fails only if a full pool has recycled the body already.
        let scope = self.scope;
        let _ = self.co.with(|game| game.put_in(scope, body));
        let _ = self.co.start_in(body, name, move |co| async move { script(Actor::new(co, scope, Some(body))).await });
    }

    /// Starts a script in a new scope of that name, inside `outer`. All that the script spawns ends with that scope.
    #[track_caller]
    pub(super) fn start_scope<F>(
        &mut self,
        outer: impl AsScope<Game>,
        name: &'static str,
        body: Option<Handle>,
        script: impl FnOnce(Actor) -> F + 'static,
    ) -> (Scope, Option<Task<()>>)
    where
        F: Future<Output = ()> + 'static,
    {
        let scope = self.co.with(|game| {
            let scope = game.new_scope(name);
            if game.put_in(outer, scope).is_err() {
                game.end(scope);
            }
            scope
        });
        let task =
            self.co.start_in(scope, "script", move |co| async move { script(Actor::new(co, scope, body)).await });
        (scope, task.ok())
    }

    /// Plays a stage as a scope, and then ends that, with whatever the stage has left in the field.
    pub async fn play_stage<F>(&mut self, name: &'static str, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        let (stage, task) = self.start_scope(self.scope, name, None, script);
        if let Some(task) = task {
            let _ = task.await;
        }
        self.co.with(|game| game.end(stage));
        self.refresh();
    }

    pub(super) fn refresh(&mut self) {
        self.snapshot = self.co.with(|game| take_snapshot(game, self.body));
    }

    /// Shorter in Riptide, as it speeds up.
    pub async fn wait(&mut self, seconds: f32) {
        self.co.wait(seconds / self.snapshot.tempo).await;
        self.refresh();
    }

    /// A timer that is due every `seconds`, without drift, whatever the tide. Wait for it with [`Self::wait_for`].
    pub fn interval(&mut self, seconds: f32) -> Interval {
        self.co.interval(seconds)
    }

    /// Waits until an interval is due, and returns how many of its periods have ended.
    pub async fn wait_for(&mut self, interval: &mut Interval) -> u32 {
        let due = interval.tick().await;
        self.refresh();
        due
    }

    /// Starts a second script on the same body. It ends with this one.
    #[track_caller]
    pub fn start<F>(&mut self, name: &'static str, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        let (scope, body) = (self.scope, self.body);
        self.co.start_child(name, move |co| async move { script(Actor::new(co, scope, body)).await });
    }

    /// Runs a script as a child of this one, so that the overlay shows it by name, and waits for its end.
    #[track_caller]
    pub fn play<F>(&mut self, name: &'static str, script: impl FnOnce(Actor) -> F + 'static) -> impl Future<Output = ()>
    where
        F: Future<Output = ()> + 'static,
    {
        let (scope, body) = (self.scope, self.body);
        let child = self.co.start_child(name, move |co| async move { script(Actor::new(co, scope, body)).await });
        async {
            // Only the end of this script could stop the child.
            let _ = child.await;
            self.refresh();
        }
    }

    pub fn by_difficulty<T>(&self, easy: T, normal: T, hard: T) -> T {
        self.difficulty.pick(easy, normal, hard)
    }

    pub fn on_hard(&self) -> bool {
        self.difficulty == Difficulty::Hard
    }

    pub fn random(&self, low: f32, high: f32) -> f32 {
        self.rng.between(low, high)
    }

    /// -1 or 1.
    pub fn random_sign(&self) -> f32 {
        self.rng.sign()
    }

    pub fn choose<'a, T>(&self, choices: &'a [T]) -> &'a T {
        &choices[self.rng.below(choices.len() as u32) as usize]
    }

    pub fn pos(&self) -> Vec2 {
        self.snapshot.body.pos
    }

    /// The way that this body is going.
    pub fn bearing(&self) -> f32 {
        angle_of(self.snapshot.body.step())
    }

    pub fn player(&self) -> Vec2 {
        self.snapshot.player
    }

    /// The angle from here to the player.
    pub fn aim(&self) -> f32 {
        angle_of(self.player() - self.pos())
    }

    /// 1, but for Riptide, where it keeps rising.
    pub(super) fn tempo(&self) -> f32 {
        self.snapshot.tempo
    }

    /// How much faster than written bullets fly.
    pub(super) fn bullet_speed_scale(&self) -> f32 {
        self.tempo() * self.by_difficulty(0.88, 1.0, 1.12)
    }

    /// Changes a component of this body, if it has one.
    pub(super) fn change<C: hecs::Component>(&mut self, change: impl FnOnce(&mut C)) {
        self.co.with(|game| self.body.and_then(|body| game.get_mut::<C>(body)).map(change));
    }

    /// Puts this body somewhere else at once.
    pub fn appear_at(&mut self, at: Vec2) {
        self.change(|body| *body = Body::at(at));
        self.refresh();
    }

    /// Sets an enemy moving to a place, where it comes to rest. It doesn't wait.
    pub fn glide(&mut self, to: Vec2, seconds: f32) {
        let glide = Movement::Glide { from: self.pos(), to, elapsed: 0, ticks: ticks(seconds / self.tempo()).max(1) };
        self.change(|movement| *movement = glide);
    }

    /// Glides to a random place near the top, leaning towards the player's side so that a boss can be reached.
    pub fn wander(&mut self, seconds: f32) {
        let side = if (self.player().x - self.pos().x).abs() < 40.0 {
            self.random_sign()
        } else {
            (self.player().x - self.pos().x).signum()
        };
        let to = vec2(self.pos().x + side * self.random(55.0, 125.0), self.random(WANDER_AREA.0.y, WANDER_AREA.1.y));
        self.glide(to.clamp(WANDER_AREA.0, WANDER_AREA.1), seconds);
    }

    /// Sets an enemy swimming steadily.
    pub fn swim(&mut self, angle: f32, speed: f32) {
        self.swim_curving(angle, speed, 0.0);
    }

    /// Sets an enemy swimming in an arc, turning clockwise by `rate` each second.
    pub fn swim_curving(&mut self, angle: f32, speed: f32, rate: f32) {
        let per_tick = PER_TICK * self.tempo();
        let swim = Movement::Swim { velocity: heading(angle) * speed * per_tick, turn: heading(rate * per_tick) };
        self.change(|movement| *movement = swim);
    }

    /// Sets an enemy on the passing floor, walking across it to the right at this speed.
    pub fn crawl(&mut self, speed: f32) {
        let crawl = Movement::Swim { velocity: vec2(speed * PER_TICK, SCROLL_SPEED), turn: Vec2::X };
        self.change(|movement| *movement = crawl);
    }

    /// Sends a bullet off in a straight line.
    pub fn redirect(&mut self, angle: f32, speed: f32) {
        let straight = Motion::straight(heading(angle) * speed * PER_TICK * self.bullet_speed_scale());
        self.change(|motion| *motion = straight);
    }

    /// Gives this body back to the pool, which ends the script.
    pub fn despawn(&mut self) {
        self.co.with(|game| self.body.map(|body| pools::release(game, body)));
    }
}
