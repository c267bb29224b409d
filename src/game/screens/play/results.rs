//! How a run went.

use std::cmp::Ordering;

use glam::vec2;
use macroquad::math::Rect;

use super::attacks::{advice, headline};
use super::attempt::Attempt;
use super::verdict::{UNSAVED_HEIGHT, Verdict, draw_verdict};
use crate::game::content::{CLAWS, Day, Start};
use crate::game::earnings::{AttackEarnings, Earnings};
use crate::game::input::{Action, Intent, Nav};
use crate::game::locale::{names, tr};
use crate::game::screens::menus::{Scores, draw_par};
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{Difficulty, Outcome, Tally};
use crate::game::store::{GameMode, RunId, Score, TopTenKey};
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, formatting, prompts};
use crate::game::view::palette::{ACCENT, GHOST, GOLD, MUTED, TEXT};
use crate::game::view::{Canvas, Style, medal};

/// How long the score takes to count up.
const COUNT_SECONDS: f32 = 0.7;
/// The heights of the body's parts, from the top.
const SCORE_HEIGHT: f32 = 88.0;
const FIGURES_HEIGHT: f32 = 124.0;
const MEDALS_HEIGHT: f32 = 50.0;
const PAR_HEIGHT: f32 = 24.0;
const RACE_HEIGHT: f32 = 24.0;
const CLAW_HEIGHT: f32 = 24.0;

pub struct Results {
    title: &'static str,
    subtitle: String,
    tally: Tally,
    ticks: u64,
    verdict: Verdict,
    /// The other run's score, in a race.
    to_beat: Option<u64>,
    /// `None` in the trainer.
    mode: Option<GameMode>,
    difficulty: Difficulty,
    id: RunId,
    score: Score,
    earnings: Earnings,
    is_one_attack: bool,
    earned_claw: bool,
    is_game_over: bool,
    can_continue: bool,
    initial_choice: Option<RunChoice>,
    reply: Reply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Choose(RunChoice),
    Scores(GameMode),
}

impl Results {
    /// It opens at the row of `initial_choice`, or else at the first.
    pub fn new(
        attempt: &Attempt,
        earnings: Earnings,
        verdict: Verdict,
        to_beat: Option<u64>,
        initial_choice: Option<RunChoice>,
        reply: Reply,
    ) -> Self {
        let (options, sim) = (attempt.run.options(), attempt.run.sim());
        let title = match (sim.outcome(), options.start) {
            (Outcome::Running, _) => tr("ended-early"),
            (Outcome::Won, Start::Riptide) => tr("ended-riptide-won"),
            (Outcome::Won, Start::Story(_)) if sim.boss_escaped() => tr("ended-escape"),
            (Outcome::Won, Start::Story(_)) => tr("ended-home"),
            (Outcome::Won, _) if sim.boss_escaped() => tr("timed-out"),
            (Outcome::Won, _) if matches!(earnings.clear, Some(Err(_))) => tr("ended-beaten"),
            (Outcome::Won, _) => tr("ended-cleared"),
            (Outcome::Lost, Start::Riptide) => tr("ended-riptide-lost"),
            (Outcome::Lost, _) => tr("out-of-lives"),
        };
        let reached = match (options.start, sim.tide()) {
            (_, Some(tide)) => tr!("tide-number", tide = tide),
            (Start::Story(_), _) => names::place(sim.water().place).into(),
            (start, _) => names::start(start).into(),
        };
        let (difficulty, claw) = (names::difficulty(options.difficulty), names::claw(sim.claw()));
        Self {
            title,
            subtitle: format!(
                "{reached} · {difficulty} · {claw} · {}",
                tr!("seed-number", seed = options.seed.to_string())
            ),
            tally: sim.tally().clone(),
            ticks: sim.ticks(),
            verdict,
            to_beat,
            mode: attempt.mode(),
            difficulty: options.difficulty,
            id: attempt.id,
            score: attempt.score(),
            earnings,
            is_one_attack: matches!(options.start, Start::Attack(_)),
            earned_claw: attempt.earned_claw(),
            is_game_over: attempt.is_game_over(),
            can_continue: attempt.can_continue(),
            initial_choice,
            reply,
        }
    }

    /// The attack, in a practice of just one.
    fn only_attack(&self) -> Option<&AttackEarnings> {
        self.earnings.attacks.first().filter(|_| self.is_one_attack)
    }

    fn medals_height(&self) -> f32 {
        match self.mode {
            Some(GameMode::Riptide) => PAR_HEIGHT,
            _ if self.earnings.attacks.is_empty() => 0.0,
            _ => MEDALS_HEIGHT,
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, age: f32, cx: &Context) {
        let score = self.earnings.score;
        let left_to_count = f64::from(1.0 - age / COUNT_SECONDS).max(0.0);
        let uncounted = (score as f64 * left_to_count * left_to_count) as u64;
        let style = Style::new(44.0, TEXT).bold().centered().fit(&formatting::grouped(score), BODY_WIDTH);
        canvas.text(&formatting::grouped(score.saturating_sub(uncounted)), vec2(BODY_WIDTH / 2.0, 26.0), style);
        draw_verdict(canvas, self.verdict, 66.0, cx);
        if let Some(to_beat) = self.to_beat {
            let margin = formatting::grouped(score.abs_diff(to_beat));
            let (line, colour) = match score.cmp(&to_beat) {
                Ordering::Greater => (tr!("race-won", margin = margin), GOLD),
                Ordering::Equal => (tr("race-tied").into(), MUTED),
                Ordering::Less => (tr!("race-lost", margin = margin), GHOST),
            };
            let at = vec2(BODY_WIDTH / 2.0, self.score_height(cx) - RACE_HEIGHT);
            canvas.text(&line, at, Style::new(16.0, colour).bold().centered().fit(&line, BODY_WIDTH));
        }
    }

    fn score_height(&self, cx: &Context) -> f32 {
        let unsaved = if cx.store.has_unsaved_scores() { UNSAVED_HEIGHT } else { 0.0 };
        SCORE_HEIGHT + unsaved + if self.to_beat.is_some() { RACE_HEIGHT } else { 0.0 }
    }

    fn draw_figures(&self, canvas: &mut Canvas, top: f32) {
        let tally = &self.tally;
        let caught = formatting::percentage(tally.cascade_bubbles_caught, tally.cascade_bubbles)
            .filter(|_| tally.best_chain > 0);
        let figures = [
            (tr("best-chain"), formatting::grouped(tally.best_chain)),
            (tr("bubbles-caught"), caught.unwrap_or_else(|| "–".into())),
            (tr("hits"), formatting::grouped(tally.hits)),
            (tr("snaps"), formatting::grouped(tally.snaps)),
            (tr("grazes"), formatting::grouped(tally.grazes)),
            (tr("time"), formatting::duration(self.ticks)),
        ];
        let pitch = vec2((BODY_WIDTH + 8.0) / 3.0, FIGURES_HEIGHT / 2.0);
        for (index, (label, figure)) in figures.iter().enumerate() {
            let corner = vec2((index % 3) as f32, (index / 3) as f32) * pitch + vec2(0.0, top);
            let tile = Rect::new(corner.x, corner.y, pitch.x - 8.0, pitch.y - 8.0);
            canvas.panel(tile, 10.0, ACCENT.with_alpha(0.07));
            let style = Style::new(22.0, if index == 0 { ACCENT } else { TEXT }).bold().centered();
            canvas.text(figure, tile.center() - vec2(0.0, 8.0), style.fit(figure, tile.w - 12.0));
            canvas.text(label, tile.center() + vec2(0.0, 15.0), Style::new(13.0, MUTED).centered());
        }
    }

    fn draw_medals(&self, canvas: &mut Canvas, top: f32) {
        let new_medals = self.earnings.attacks.iter().filter(|attack| attack.is_new_medal).count() as u32;
        if let Some(attack) = self.only_attack() {
            let (headline, advice, left) = (headline(attack), advice(attack), 52.0);
            medal(canvas, attack.medal(), vec2(24.0, top + 21.0), 21.0);
            let style = Style::new(16.0, if new_medals > 0 { GOLD } else { TEXT }).bold();
            canvas.text(&headline, vec2(left, top + 11.0), style.fit(&headline, BODY_WIDTH - left));
            canvas.text(&advice, vec2(left, top + 31.0), Style::new(13.5, MUTED).fit(&advice, BODY_WIDTH - left));
            return;
        }
        let count = self.earnings.attacks.len() as f32;
        let pitch = (BODY_WIDTH / count).min(26.0);
        for (index, attack) in self.earnings.attacks.iter().enumerate() {
            let x = BODY_WIDTH / 2.0 + (index as f32 - (count - 1.0) / 2.0) * pitch;
            medal(canvas, attack.medal(), vec2(x, top + 11.0), pitch * 0.49);
        }
        let (caption, colour) = (tr!("new-medals", count = new_medals), if new_medals > 0 { GOLD } else { MUTED });
        canvas.text(&caption, vec2(BODY_WIDTH / 2.0, top + 35.0), Style::new(13.5, colour).centered());
    }
}

impl Menu for Results {
    type Id = Id;
    const NAME: &'static str = "results";
    const IS_OFFER: bool = true;

    fn page(&self, cx: &Context) -> Page<Id> {
        let choice_row = |choice, label| Row::button(Id::Choose(choice), label);
        let won_race = self.to_beat.is_some_and(|to_beat| self.earnings.score > to_beat);
        let again = match (self.to_beat, self.mode) {
            (Some(_), _) => "race-again",
            (_, Some(_)) => "play-again",
            _ => "retry",
        };
        let rows = [
            self.can_continue.then(|| choice_row(RunChoice::Continue, "continue").drastic()),
            won_race.then(|| choice_row(RunChoice::Share, "send-it-back")),
            won_race.then(|| choice_row(RunChoice::Race, "race-new-best").drastic()),
            (!won_race).then(|| choice_row(RunChoice::Restart, again).drastic()),
            (!won_race && self.earnings.score > 0).then(|| choice_row(RunChoice::Share, "share")),
            (!self.is_one_attack && !self.earnings.attacks.is_empty())
                .then(|| choice_row(RunChoice::Attacks, "attack-by-attack")),
            Some(match self.mode {
                Some(mode) => Row::button(Id::Scores(mode), "top-ten"),
                None => choice_row(RunChoice::Rewind, "rewind-3-seconds").drastic(),
            }),
            Some(choice_row(RunChoice::WatchReplay, "watch-replay")),
            Some(choice_row(RunChoice::Leave, "leave").drastic()),
        ];
        let height = self.score_height(cx)
            + FIGURES_HEIGHT
            + self.medals_height()
            + if self.earned_claw { CLAW_HEIGHT } else { 0.0 };
        Page::new(self.title, rows.into_iter().flatten().collect())
            .subtitle(&self.subtitle)
            .body(height)
            .kind(PageKind::Dialog)
    }

    fn initial_row(&self, _: &Context) -> Option<Id> {
        self.initial_choice.map(Id::Choose)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::Choose(choice) => self.reply.send(choice),
            Id::Scores(mode) => {
                menu::push(Scores::of_run(TopTenKey::current(mode, self.difficulty, self.score.seed), self.id), cx)
            }
        }
    }

    fn back(&mut self) -> Command {
        self.reply.send(if self.is_game_over { RunChoice::GameOver } else { RunChoice::Leave })
    }

    fn intercept(&mut self, intent: Intent, cx: &mut Context) -> Option<Command> {
        let is_left_over = intent.action() == Some(Action::Snap) && cx.guard.is_still_pressing(Nav::Back);
        if is_left_over && intent.nav() == Some(Nav::Back) && !self.is_game_over {
            cx.toasts.feedback(tr("choose-leave"));
            return Some(Command::Stay);
        }
        match intent.action().filter(|_| intent.nav().is_none())? {
            Action::Restart => Some(self.reply.send(RunChoice::Restart)),
            Action::Rewind if self.mode.is_none() => Some(self.reply.send(RunChoice::Rewind)),
            _ => None,
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, cx: &Context) {
        self.draw_score(canvas, age, cx);
        self.draw_figures(canvas, self.score_height(cx));
        let top = self.score_height(cx) + FIGURES_HEIGHT;
        if self.mode == Some(GameMode::Riptide) {
            draw_par(canvas, Day::of(self.score.seed), self.difficulty, self.earnings.score, top + 9.0);
        } else if self.medals_height() > 0.0 {
            self.draw_medals(canvas, top);
        }
        if self.earned_claw {
            let line = tr!("claw-earned", claw = names::claw(CLAWS[1]));
            let at = vec2(BODY_WIDTH / 2.0, top + self.medals_height() + 8.0);
            canvas.text(&line, at, Style::new(16.0, GOLD).bold().centered());
        }
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Restart, tr("restart"))])
    }
}
