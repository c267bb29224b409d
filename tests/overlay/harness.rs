//! A runtime and a full overlay, with helpers to read the overlay's text and press its buttons.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use tidepool::overlay::{Input, Mode, Overlay};
use tidepool::{Key, Prefab, Runtime, Settings};

pub const SPARK: Key<(f32,)> = Key::new("spark");
pub const AREA: Rect = Rect::new(880.0, 0.0, 400.0, 720.0);

pub struct Harness {
    pub game: Runtime,
    pub overlay: Overlay,
    pub area: Rect,
}

impl Harness {
    /// With one key, `spark`.
    pub fn new(settings: Settings) -> Self {
        let (mut game, mut overlay) = (Runtime::new(()), Overlay::new().with_controls());
        game.register(SPARK, Prefab::new((0.0,)).settings(settings)).unwrap();
        overlay.set_mode(Mode::Full);
        let mut harness = Self { game, overlay, area: AREA };
        harness.lay_out();
        harness
    }

    pub fn lay_out(&mut self) {
        self.overlay.lay_out(&self.game, self.area);
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.game.tick(1.0 / 60.0);
            self.lay_out();
        }
    }

    pub fn find(&self, wanted: &str) -> Option<Rect> {
        self.overlay.texts().find(|&(text, _)| text == wanted).map(|(_, area)| area)
    }

    /// The texts on the line that holds `wanted`, from left to right.
    #[track_caller]
    pub fn line(&self, wanted: &str) -> Vec<&str> {
        let y = self.find(wanted).unwrap_or_else(|| panic!("no {wanted:?} in {:?}", self.all_text())).center().y;
        let mut line: Vec<_> = self.overlay.texts().filter(|(_, area)| (area.center().y - y).abs() < 1.0).collect();
        line.sort_by(|one, other| one.1.x.total_cmp(&other.1.x));
        line.into_iter().map(|(text, _)| text).collect()
    }

    pub fn all_text(&self) -> String {
        self.overlay.texts().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        self.lay_out();
        assert!(self.all_text().contains(words), "no {words:?} in {:?}", self.all_text());
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let at = self.find(label).unwrap_or_else(|| panic!("no {label:?} in {:?}", self.all_text())).center();
        assert!(self.overlay.input(Input::Press(at)) && self.overlay.input(Input::Release));
        self.lay_out();
    }

    pub fn key(&mut self, key: KeyCode) -> bool {
        let used = self.overlay.input(Input::Key(key));
        self.lay_out();
        used
    }
}
