//! Takes and releases that are recorded now and made later.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;

use hecs::{Bundle, CommandBuffer, Entity};

use super::host::PoolHost;
use super::{AsObject, Handle, Key, PoolError, ReleaseReason, release, take};

/// Queues takes and releases, as hecs's `CommandBuffer` queues spawns and despawns: for a system that holds only the
/// `World`. [`Runtime::apply`](crate::Runtime::apply) makes them, in order.
///
/// It keeps its storage, so one that is used again allocates nothing.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// fn moult(world: &mut hecs::World, commands: &mut Commands) {
///     for (crab, hp) in world.query_mut::<(hecs::Entity, &Hp)>() {
///         commands.release(crab);
///         commands.take(CRAB, (Hp(hp.0 + 1),));
///     }
/// }
///
/// let (mut game, mut commands) = (Runtime::new(()), Commands::new());
/// game.take(CRAB, (Hp(3),))?;
/// moult(game.world_mut(), &mut commands);
/// game.apply(&mut commands)?;
/// assert_eq!(game.pool().stats(CRAB)?.reused, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Commands {
    order: VecDeque<Command>,
    /// One for each type of parts.
    takes: Vec<Box<dyn Takes>>,
    /// One for each run of hecs's own commands, and how many of them are in use.
    buffers: Vec<CommandBuffer>,
    buffers_used: usize,
}

enum Command {
    /// The next one in that entry of `takes`.
    Take(usize),
    ReleaseHandle(Handle),
    ReleaseEntity(Entity),
    Buffer(usize),
}

trait Takes: Any + Send + Sync {
    fn take_next(&mut self, host: &mut dyn PoolHost) -> Result<(), PoolError>;
}

impl<T: Bundle + Send + Sync + 'static> Takes for VecDeque<(Key<T>, T)> {
    fn take_next(&mut self, host: &mut dyn PoolHost) -> Result<(), PoolError> {
        self.pop_front().map_or(Ok(()), |(key, parts)| take::take(host, key, parts, |_, _| {}).map(drop))
    }
}

impl Commands {
    /// An empty queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a take.
    pub fn take<T: Bundle + Send + Sync + 'static>(&mut self, key: Key<T>, parts: T) {
        let mut queues = self.takes.iter_mut().map(|takes| (&mut **takes as &mut dyn Any).downcast_mut()).enumerate();
        match queues.find_map(|(at, queue): (_, Option<&mut VecDeque<_>>)| Some((at, queue?))) {
            Some((at, queue)) => {
                queue.push_back((key, parts));
                self.order.push_back(Command::Take(at));
            }
            None => {
                self.order.push_back(Command::Take(self.takes.len()));
                self.takes.push(Box::new(VecDeque::from([(key, parts)])));
            }
        }
    }

    /// Queues a release. It does nothing if the object has gone by then.
    pub fn release(&mut self, object: impl AsObject) {
        self.order
            .push_back(object.to_handle().map_or(Command::ReleaseEntity(object.to_entity()), Command::ReleaseHandle));
    }

    /// A hecs `CommandBuffer`, for inserts, removals and plain spawns. They are made in order with the takes and releases.
    pub fn buffer(&mut self) -> &mut CommandBuffer {
        if !matches!(self.order.back(), Some(Command::Buffer(_))) {
            self.order.push_back(Command::Buffer(self.buffers_used));
            self.buffers_used += 1;
            self.buffers.resize_with(self.buffers.len().max(self.buffers_used), CommandBuffer::new);
        }
        &mut self.buffers[self.buffers_used - 1]
    }

    /// Makes every call, even after one has failed, and returns the first error.
    pub(crate) fn run(&mut self, host: &mut dyn PoolHost) -> Result<(), PoolError> {
        let mut outcome = Ok(());
        while let Some(command) = self.order.pop_front() {
            match command {
                Command::Take(at) => outcome = outcome.and(self.takes[at].take_next(host)),
                Command::ReleaseHandle(handle) => _ = release::release(host, handle, ReleaseReason::Call),
                Command::ReleaseEntity(entity) => _ = release::release(host, entity, ReleaseReason::Call),
                Command::Buffer(at) => self.buffers[at].run_on(host.lend_world()),
            }
        }
        self.buffers_used = 0;
        outcome
    }
}

impl fmt::Debug for Commands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Commands").field("queued", &self.order.len()).finish()
    }
}
