//! A run to send: a message that holds its result and, if it is short, the run itself; and its file.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::content::Start;
use crate::game::locale::{names, tr};
use crate::game::platform::{self, Date};
use crate::game::replay::{MAX_LINK_CHARS, Recording, Trace, code_of};
use crate::game::run::RunOptions;
use crate::game::sim::{Outcome, Sim};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Clipboard, Command, Context, formatting};
use crate::game::view::palette::{ACCENT, GOLD, INK, MUTED, TEXT, WARNING};
use crate::game::view::{Canvas, Style};

const PADDING: f32 = 12.0;
const TIDES_HEIGHT: f32 = 24.0;
const STATUS_HEIGHT: f32 = 46.0;
const RESULT_STYLE: Style = Style::new(15.0, TEXT);
const INVITATION_STYLE: Style = Style::new(13.0, MUTED);
/// How much of a code is shown.
const SHOWN_CHARS: usize = 12;
/// A tide with no hit, with one, and with more. The fonts have no emoji, so the screen draws squares.
const TIDE_MARKS: [(char, macroquad::color::Color); 3] = [('🟦', ACCENT), ('🟨', GOLD), ('🟥', WARNING)];

/// A tide goes by its day, unless its seed was chosen.
pub fn tide_name(seed: u64) -> String {
    Date::from_seed(seed).map_or_else(|| tr!("seed-number", seed = seed.to_string()), |date| date.to_string())
}

pub struct Share {
    result: String,
    /// For each tide of a Riptide, an index of [`TIDE_MARKS`].
    tides: Vec<usize>,
    /// It ends in a link or a command, or where `code` begins.
    invitation: String,
    /// `None` for a run that is too long for a link.
    code: Option<String>,
    file_name: String,
    file: Vec<u8>,
    last_done: Option<Done>,
}

enum Done {
    Copy,
    Save(std::io::Result<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Copy,
    Save,
    Done,
}

impl Share {
    /// `sim` and `trace` are what the recording's inputs made, so the message can claim nothing else.
    pub fn new(recording: &Recording, sim: &Sim, trace: &Trace) -> Self {
        Self::at(platform::page_address().as_deref(), recording, sim, trace)
    }

    /// `address` is the page's, on the web.
    fn at(address: Option<&str>, recording: &Recording, sim: &Sim, trace: &Trace) -> Self {
        let (file, link) = (recording.to_file(), address.map(|address| format!("{address}#replay=")));
        let code = Some(code_of(&file)).filter(|it| link.as_deref().map_or(0, str::len) + it.len() <= MAX_LINK_CHARS);
        let invitation = match (&code, link) {
            (Some(_), Some(link)) => tr!("share-link", link = link),
            (Some(_), None) => tr!("share-code", code = ""),
            (None, _) => tr!("share-same-run", link = way_to_play(&recording.options, address)),
        };
        Self {
            result: result(recording, sim),
            tides: trace.hits_by_tide().into_iter().map(|hits| hits.min(TIDE_MARKS.len() - 1)).collect(),
            invitation,
            code,
            file_name: recording.file_name(),
            file,
            last_done: None,
        }
    }

    fn message(&self) -> String {
        let tides = String::from_iter(self.tides.iter().map(|&mark| TIDE_MARKS[mark].0));
        let invitation = format!("{}{}", self.invitation, self.code.as_deref().unwrap_or_default());
        Vec::from_iter([self.result.clone(), tides, invitation].into_iter().filter(|line| !line.is_empty())).join("\n")
    }

    fn shown_invitation(&self) -> String {
        let code = self.code.as_ref().map(|code| format!("{}...", &code[..SHOWN_CHARS]));
        format!("{}{}", self.invitation, code.unwrap_or_default())
    }

    /// The tops of the tides and of the invitation, and the panel's bottom.
    fn layout(&self) -> [f32; 3] {
        let height =
            |style: Style, text| style.wrap(text, BODY_WIDTH - 2.0 * PADDING).len() as f32 * style.line_height();
        let (tides, shown) = (PADDING + height(RESULT_STYLE, &self.result) + 4.0, self.shown_invitation());
        let invitation = tides + if self.tides.is_empty() { 0.0 } else { TIDES_HEIGHT };
        [tides, invitation, invitation + height(INVITATION_STYLE, &shown) + PADDING]
    }

    fn status(&self, cx: &Context) -> Option<Result<String, String>> {
        Some(match (self.last_done.as_ref()?, &cx.clipboard) {
            (Done::Copy, Clipboard::Copied) => Ok(tr("copy.done").into()),
            (Done::Copy, Clipboard::Refused) => Err(tr!(
                "copy.failed",
                advice = tr(if platform::IN_A_BROWSER { "copy-advice-web" } else { "copy-advice-native" })
            )),
            (Done::Copy, _) => return None,
            (Done::Save(Ok(location)), _) => Ok(tr!("save-file.done", location = location.as_str())),
            (Done::Save(Err(error)), _) => Err(tr!("replay-cannot-save", cause = error.to_string())),
        })
    }
}

fn result(recording: &Recording, sim: &Sim) -> String {
    let RunOptions { start, difficulty, seed, .. } = recording.options;
    let run = match (start, sim.twist()) {
        (_, Some(twist)) => tr!("share-riptide", day = tide_name(seed), twist = tr(&names::twist_id(twist))),
        _ => tr!("share-run", name = names::run(start)),
    };
    let end = match (sim.outcome(), sim.tide(), start) {
        (Outcome::Won, Some(_), _) => "lasted",
        (_, Some(_), _) => "tide",
        (Outcome::Won, ..) if !sim.boss_escaped() => "cleared",
        (_, _, Start::Story(_)) => "stage",
        _ => "other",
    };
    let line = tr!(
        "share-result",
        run = run,
        difficulty = names::difficulty_in_a_sentence(difficulty),
        score = formatting::grouped(recording.label.score),
        end = end,
        tide = sim.tide().unwrap_or(0),
        stage = names::place(sim.water().place),
        chain = sim.tally().best_chain
    );
    let aids = formatting::aids(&recording.handling.aids(&recording.options, sim), recording.handling.speed);
    aids.map_or(line.clone(), |aids| format!("{line} {aids}"))
}

/// A link to the page at `address`, or else a command.
fn way_to_play(&RunOptions { start, seed, difficulty, claw, .. }: &RunOptions, address: Option<&str>) -> String {
    let (difficulty, claw) = (difficulty.name(), claw.name);
    match address {
        Some(address) => format!("{address}?start={start}&seed={seed}&difficulty={difficulty}&claw={claw}"),
        None => format!("tidepool play --start {start} --seed {seed} --difficulty {difficulty} --claw {claw}"),
    }
}

impl Menu for Share {
    type Id = Id;
    const NAME: &'static str = "share";

    fn page(&self, _: &Context) -> Page<Id> {
        let rows =
            vec![Row::button(Id::Copy, "copy"), Row::button(Id::Save, "save-file"), Row::button(Id::Done, "done")];
        let subtitle = if self.code.is_some() { tr("share.short") } else { tr("share.long") };
        Page::new(tr("share"), rows).subtitle(subtitle).body(self.layout()[2] + STATUS_HEIGHT)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        self.last_done = Some(match id {
            Id::Copy => {
                cx.clipboard = Clipboard::Requested(self.message());
                Done::Copy
            }
            Id::Save => Done::Save(cx.store.replays().export(&self.file_name, &self.file)),
            Id::Done => return Command::Pop,
        });
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        let ([tides, invitation, bottom], width) = (self.layout(), BODY_WIDTH - 2.0 * PADDING);
        canvas.panel(Rect::new(0.0, 2.0, BODY_WIDTH, bottom - 2.0), 10.0, INK.with_alpha(0.7));
        canvas.paragraph(&self.result, vec2(PADDING, PADDING), width, RESULT_STYLE);
        let pitch = (width / self.tides.len().max(1) as f32).min(20.0);
        for (index, &mark) in self.tides.iter().enumerate() {
            let square = Rect::new(PADDING + index as f32 * pitch, tides + 1.0, pitch - 3.0, 17.0);
            canvas.panel(square, 3.0, TIDE_MARKS[mark].1);
        }
        canvas.paragraph(&self.shown_invitation(), vec2(PADDING, invitation), width, INVITATION_STYLE);
        if let Some(status) = self.status(cx) {
            let (text, colour) = status.map_or_else(|text| (text, WARNING), |text| (text, ACCENT));
            let style = Style::new(13.5, colour).fit(&text, 1.7 * width);
            canvas.paragraph(&text, vec2(PADDING, bottom + 5.0), width, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::bot::BotKind;
    use crate::game::replay::{Handling, Proof};
    use crate::game::run::Run;
    use crate::game::store::pools;

    fn message_after(ticks: u64) -> String {
        let (start, bot) = (Start::Riptide, Some(BotKind::Novice));
        let mut run = Run::new(RunOptions { start, bot, seed: 20_260_321, ..RunOptions::new(pools::shipped()) });
        run.play_until(ticks);
        let proof = Proof::of(Recording::of(&run, Handling::default(), Date::from_unix_seconds(0)));
        Share::at(Some("https://example.com/game/"), proof.recording(), proof.sim(), proof.trace()).message()
    }

    #[test]
    fn on_the_web_a_short_run_is_in_the_link_and_a_long_one_links_to_its_seed() {
        let short = message_after(300);
        assert!(short.contains("\n🟦\nWatch it or race it: https://example.com/game/#replay=H4sI"), "{short}");
        assert_eq!(Recording::read(short.as_bytes()).unwrap().label.ticks, 300);
        let link = "https://example.com/game/?start=riptide&seed=20260321&difficulty=normal&claw=pistol";
        assert!(message_after(20_000).ends_with(link));
    }
}
