//! A random scenario: keys, coroutine scripts and a list of turns. Also what is compared after each turn.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::Union;
use tidepool::Settings;

use super::any_settings;

pub const KEYS: usize = 2;
pub const SCRIPTS: usize = 4;
/// Times are whole numbers of these, which an `f32` holds exactly.
pub const TIME_UNIT_SECONDS: f32 = 1.0 / 64.0;
/// How many operations and starts a turn may set off, since hooks and scripts can call each other for ever.
pub const FUEL_PER_TURN: u32 = 40;

/// Chooses an object or a coroutine, ended or not, by counting back from the latest.
#[derive(Clone, Copy, Debug)]
pub struct Pick(usize);

impl Pick {
    pub fn among(self, count: usize) -> Option<usize> {
        (count > 0).then(|| count - 1 - self.0 % count)
    }
}

/// Something that a system, a hook, a coroutine or a destructor can do.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Take { key: usize },
    TakeBatch { key: usize, count: usize },
    Release(Pick),
    ReleaseBatch([Pick; 3]),
    ReleaseInLoop,
    ReleaseKey { key: usize },
    Set { key: usize, settings: Settings },
    ReleaseAfter(Pick, u32),
    CancelRelease(Pick),
    Start(usize),
    Stop(Pick),
    Scale(u32),
    Send,
    StopScripts,
    NewScope { is_entity: bool },
    On(Target, ScopeOp),
}

/// Chooses a pooled object, or one of the scopes and plain entities.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Life(Pick),
    Scope(Pick),
}

#[derive(Clone, Copy, Debug)]
pub enum ScopeOp {
    Start(usize),
    Restart(usize),
    PutIn(Target),
    TakeOut,
    Pause,
    Resume,
    PauseFor(u32),
    CancelPauseFor,
    /// The scale in halves, and the time.
    SlowFor(u32, u32),
    Scale(u32),
    StopScripts,
    End,
    /// Through the world.
    Despawn,
}

/// A line of a coroutine's script.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Do(Op),
    OnDrop(Op),
    Frames(u32),
    Seconds(u32),
    Unscaled(u32),
    Tween(u32),
    UntilFrameDivisibleBy(u64),
    Child(usize),
    AwaitChild(usize),
    AwaitDetached(usize),
    Race(usize, usize),
    Receive,
    RaceChildWithSeconds(usize, u32),
    RaceChildWithCondition(usize, u64),
}

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Do(Op),
    Tick(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct KeyConfig {
    pub settings: Settings,
    pub on_take: Option<Op>,
    /// Without one, releases take the fast path.
    pub on_release: Option<Op>,
    pub behaviour: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub keys: Vec<KeyConfig>,
    pub scripts: Vec<Vec<Step>>,
    pub turns: Vec<Turn>,
    /// For each script, whether its waits are polled only when they wake their waker. It must make no difference.
    pub strict: Vec<bool>,
}

/// Lives and coroutines are numbered in the order asked for, and entities in the order made.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Taken { life: usize, entity: usize },
    Refused(usize),
    Released { life: usize, by_scope: bool },
    Received(u32),
    Succeeded(bool),
    Stale(usize),
    Stopped(bool),
    Stepped { coroutine: usize, step: usize },
    Awaited { place: usize, finished: bool },
    Dropped { coroutine: usize },
}

#[derive(Debug, PartialEq)]
pub struct Observation {
    pub events: Vec<Event>,
    /// In order of taking.
    pub live: Vec<usize>,
    pub entities: usize,
    /// Each key's live, idle, peak, taken, reused, created, grown, refused, recycled and stale.
    pub counts: Vec<[u64; 10]>,
    /// Live, started and resumed.
    pub coroutines: [u64; 3],
    /// The time scale of each live object, and then of each scope and plain entity that has not ended.
    pub time_scales: Vec<f32>,
    /// For each live object.
    pub times_left: Vec<TimesLeft>,
}

/// In seconds: of a delay, of a stun, and of each slow, after its scale.
pub type TimesLeft = (Option<f32>, Option<f32>, Vec<(f32, f32)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    Pool,
    Scheduler,
    Both,
    /// Both, and scopes.
    Scopes,
}

fn any_op(mix: Mix) -> BoxedStrategy<Op> {
    let (key, script, pick) = (|| 0..KEYS, || 0..SCRIPTS, || (0..7_usize).prop_map(Pick));
    let mut ops = Vec::new();
    if mix != Mix::Scheduler {
        ops.extend([
            (6, key().prop_map(|key| Op::Take { key }).boxed()),
            (3, (key(), 0..6_usize).prop_map(|(key, count)| Op::TakeBatch { key, count }).boxed()),
            (4, pick().prop_map(Op::Release).boxed()),
            (2, [pick(), pick(), pick()].prop_map(Op::ReleaseBatch).boxed()),
            (1, Just(Op::ReleaseInLoop).boxed()),
            (1, key().prop_map(|key| Op::ReleaseKey { key }).boxed()),
            (1, (key(), any_settings()).prop_map(|(key, settings)| Op::Set { key, settings }).boxed()),
        ]);
    }
    if mix != Mix::Pool {
        ops.extend([
            (8, script().prop_map(Op::Start).boxed()),
            (5, pick().prop_map(Op::Stop).boxed()),
            (1, Just(Op::StopScripts).boxed()),
            (1, (0..3_u32).prop_map(Op::Scale).boxed()),
            (3, Just(Op::Send).boxed()),
        ]);
    }
    if mix == Mix::Scopes {
        let target = || {
            prop_oneof![
                (0..3_usize).prop_map(Pick).prop_map(Target::Life),
                (0..3_usize).prop_map(Pick).prop_map(Target::Scope)
            ]
        };
        let op = prop_oneof![
            8 => script().prop_map(ScopeOp::Start),
            3 => script().prop_map(ScopeOp::Restart),
            4 => (0..6_u32).prop_map(ScopeOp::PauseFor),
            1 => Just(ScopeOp::CancelPauseFor),
            4 => (prop_oneof![0..3_u32, Just(4)], 0..6_u32).prop_map(|(halves, units)| ScopeOp::SlowFor(halves, units)),
            8 => target().prop_map(ScopeOp::PutIn),
            1 => Just(ScopeOp::TakeOut),
            4 => Just(ScopeOp::Pause),
            6 => Just(ScopeOp::Resume),
            4 => (0..3_u32).prop_map(ScopeOp::Scale),
            1 => Just(ScopeOp::StopScripts),
            2 => Just(ScopeOp::End),
            1 => Just(ScopeOp::Despawn),
        ];
        ops.extend([
            (15, any::<bool>().prop_map(|is_entity| Op::NewScope { is_entity }).boxed()),
            (100, (target(), op).prop_map(|(target, op)| Op::On(target, op)).boxed()),
            (10, key().prop_map(|key| Op::Take { key }).boxed()),
        ]);
    }
    if matches!(mix, Mix::Both | Mix::Scopes) {
        ops.extend([
            (1, pick().prop_map(Op::CancelRelease).boxed()),
            (4, (pick(), 0..5_u32).prop_map(|(life, units)| Op::ReleaseAfter(life, units)).boxed()),
            (
                5,
                (pick(), script())
                    .prop_map(|(life, script)| Op::On(Target::Life(life), ScopeOp::Start(script)))
                    .boxed(),
            ),
            (2, pick().prop_map(|life| Op::On(Target::Life(life), ScopeOp::Despawn)).boxed()),
        ]);
    }
    Union::new_weighted(ops).boxed()
}

fn any_step(mix: Mix) -> impl Strategy<Value = Step> {
    prop_oneof![
        7 => any_op(mix).prop_map(Step::Do),
        2 => any_op(mix).prop_map(Step::OnDrop),
        4 => (0..4_u32).prop_map(Step::Frames),
        5 => (0..5_u32, any::<bool>()).prop_map(|(n, scaled)| if scaled { Step::Seconds(n) } else { Step::Unscaled(n) }),
        1 => (0..5_u32).prop_map(Step::Tween),
        1 => (1..4_u64).prop_map(Step::UntilFrameDivisibleBy),
        3 => Just(Step::Receive),
        1 => (0..SCRIPTS, 1..5_u32).prop_map(|(script, units)| Step::RaceChildWithSeconds(script, units)),
        1 => (0..SCRIPTS, 2..5_u64).prop_map(|(script, divisor)| Step::RaceChildWithCondition(script, divisor)),
        1 => (0..SCRIPTS).prop_map(Step::Child),
        2 => (0..SCRIPTS).prop_map(Step::AwaitChild),
        2 => (0..SCRIPTS).prop_map(Step::AwaitDetached),
        1 => (0..SCRIPTS, 0..SCRIPTS).prop_map(|(a, b)| Step::Race(a, b)),
    ]
}

pub fn any_scenario(mix: Mix) -> impl Strategy<Value = Scenario> {
    let hook = || proptest::option::weighted(0.4, any_op(mix));
    let key = (any_settings(), hook(), hook(), proptest::option::weighted(0.4, 0..SCRIPTS)).prop_map(
        move |(settings, on_take, on_release, behaviour)| KeyConfig {
            settings,
            on_take,
            on_release,
            behaviour: behaviour.filter(|_| matches!(mix, Mix::Both | Mix::Scopes)),
        },
    );
    let turn = prop_oneof![
20 => any_op(mix).prop_map(Turn::Do),
20 => prop_oneof![0..3_u32, Just(4)].prop_map(Turn::Tick),
1 => Just(Turn::Tick(16))];
    (vec(key, KEYS), vec(vec(any_step(mix), 0..7), SCRIPTS), vec(turn, 0..60), vec(any::<bool>(), SCRIPTS))
        .prop_map(|(keys, scripts, turns, strict)| Scenario { keys, scripts, turns, strict })
}
