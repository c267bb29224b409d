//! Scans the scopes and coroutines into one tree of rows, a part of them in each frame.

use super::source::Source;
use super::tree_rows::{ROOT, Row, Rows};
use crate::{CoroutineId, CoroutineInfo, Handle, Owner, Pool, Scope, ScopeInfo};

/// No row, or no orphan. An orphan whose ancestors have no row goes at the top.
const NONE: u32 = ROOT;
/// Scopes and coroutines together.
const READS_PER_FRAME: usize = 1500;

/// The index at which a scan continues. It reads the scopes first.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Scope(usize),
    Coroutine(usize),
}

#[derive(Default)]
pub struct CoroutineTree {
    /// The rows of the last complete scan.
    shown: Rows,
    /// The rows of the scan in progress.
    rows: Rows,
    next: Option<Next>,
    /// For each scope index: the scope that was read there, and the row that its contents go under.
    scopes: Vec<Option<(Scope, u32)>>,
    /// Scratch space for `row_of_scope`.
    unread_scopes: Vec<ScopeInfo<Owner>>,
    /// For each coroutine index: its row, and its index in `orphans`. Either may be `NONE`.
    positions: Vec<(u32, u32)>,
    /// Children that were listed before their parents.
    orphans: Vec<CoroutineInfo<Handle>>,
}

impl CoroutineTree {
    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn row(&self, position: usize) -> &Row {
        self.shown.at(position)
    }

    /// Makes the next call of `update` scan everything at once.
    pub fn invalidate(&mut self) {
        self.next = None;
    }

    /// Scans the scopes and coroutines. A scan of thousands is spread over several calls, so that no frame pays for
    /// them all; those that start or end meanwhile can be miscounted until the next scan.
    pub fn update(&mut self, source: &impl Source) {
        // With no rows to show yet, scan everything at once: otherwise the panel would say that none is running.
        let next = self.next.filter(|_| self.len() > 0 || source.coroutine_stats().live == 0);
        let (next, mut left) = next.map_or((Next::Scope(0), usize::MAX), |next| (next, READS_PER_FRAME));
        if next == Next::Scope(0) {
            self.begin_scan();
        }
        if let Next::Scope(first) = next {
            for scope in source.scopes_from(first) {
                if left == 0 {
                    self.next = Some(Next::Scope(scope.id.index()));
                    return;
                }
                left -= 1;
                self.row_of_scope(scope.id, source);
            }
        }
        for coroutine in source.coroutines_from(if let Next::Coroutine(first) = next { first } else { 0 }) {
            if left == 0 {
                self.next = Some(Next::Coroutine(coroutine.id.index()));
                return;
            }
            left -= 1;
            self.visit(&coroutine, source);
        }
        self.adopt_orphans(source.pool());
        self.rows.sort();
        std::mem::swap(&mut self.rows, &mut self.shown);
        self.next = Some(Next::Scope(0));
    }

    fn begin_scan(&mut self) {
        self.rows.clear();
        self.scopes.clear();
        self.positions.clear();
        self.orphans.clear();
    }

    /// The row that a scope's contents go under. It first adds the scope and those around it, if they are new to this
    /// scan, in a loop because they can nest too deep for recursion.
    fn row_of_scope(&mut self, scope: Scope, source: &impl Source) -> u32 {
        let (mut next, mut row) = (Some(scope), ROOT);
        while let Some(scope) = next {
            if let Some(&Some((known, its_row))) = self.scopes.get(scope.index())
                && known == scope
            {
                row = its_row;
                break;
            }
            let info = source.scope_info(scope);
            next = info.and_then(|info| info.parent);
            self.unread_scopes.extend(info);
        }
        while let Some(scope) = self.unread_scopes.pop() {
            row = self.rows.add_scope(&scope, row, source.pool());
            let index = scope.id.index();
            if self.scopes.len() <= index {
                self.scopes.resize(2 * index + 1, None);
            }
            self.scopes[index] = Some((scope.id, row));
        }
        row
    }

    #[inline(always)]
    fn visit(&mut self, coroutine: &CoroutineInfo<Handle>, source: &impl Source) {
        let index = coroutine.id.index();
        if self.positions.len() <= index {
            self.positions.resize(2 * index + 1, (NONE, NONE));
        }
        let parent = match coroutine.parent.map(|parent| self.position(parent.index()).0) {
            Some(NONE) => {
                self.positions[index].1 = self.orphans.len() as u32;
                return self.orphans.push(*coroutine);
            }
            Some(row) => row,
            None => coroutine.scope.map_or(ROOT, |scope| self.row_of_scope(scope, source)),
        };
        self.positions[index].0 = self.rows.add_coroutine(coroutine, parent, source.pool());
    }

    fn position(&self, index: usize) -> (u32, u32) {
        self.positions.get(index).copied().unwrap_or((NONE, NONE))
    }

    /// Walks up from each orphan to an ancestor that has a row, then groups them on the way down. It loops because a
    /// chain can be too deep for recursion.
    fn adopt_orphans(&mut self, pool: &Pool) {
        let mut path = Vec::new();
        for first in 0..self.orphans.len() {
            let mut position = self.position(self.orphans[first].id.index());
            while position.0 == NONE && position.1 != NONE {
                path.push(position.1 as usize);
                // During a scan of several frames, a parent's index can be reused, even by its own descendant.
                let same = |parent: &CoroutineId| {
                    self.orphans.get(self.position(parent.index()).1 as usize).is_none_or(|orphan| orphan.id == *parent)
                };
                let parent = self.orphans[position.1 as usize].parent.filter(same);
                position = parent.map_or((NONE, NONE), |parent| self.position(parent.index()));
            }
            let mut row = position.0;
            while let Some(orphan) = path.pop().map(|orphan| self.orphans[orphan]) {
                row = self.rows.add_coroutine(&orphan, row, pool);
                self.positions[orphan.id.index()].0 = row;
            }
        }
    }
}
