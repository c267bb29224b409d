use super::*;

const INSTRUMENTS: &str = "instrument bell\n  sine decay=1\n";
const HEAD: &str = "tune tempo=60\nscale C4 D4 E4 G4 A4\npart lead bell low=C3\n";

fn source(text: &str) -> Source<'_> {
    Source { file: "test.txt", text }
}

fn tune(text: &str) -> Result<Tune, ScoreError> {
    Tune::read(source(text), &Instruments::read(source(INSTRUMENTS))?)
}

/// Each note's start, length and pitch, at one beat a second.
fn notes(body: &str) -> Vec<(f64, f32, i32)> {
    let tune = tune(&format!("{HEAD}{body}")).unwrap();
    tune.notes.iter().map(|note| (note.start, note.length, note.pitch)).collect()
}

#[track_caller]
fn assert_error<T>(result: Result<T, ScoreError>, expected: &str) {
    assert_eq!(result.err().map(|error| error.to_string()), Some(format!("assets/music/test.txt{expected}")));
}

#[test]
fn a_bar_is_shared_among_its_words() {
    let found = notes("section A\nchords C | C\nlead A4 - . F#4 | - Bb3 # a comment\nloop A");
    assert_eq!(found, [(0.0, 2.0, 69), (3.0, 3.0, 66), (6.0, 2.0, 58)]);
}

#[test]
fn relative_notes_follow_the_chord() {
    let pitches: Vec<_> = notes("section A\nchords Am7/G\nlead r t f o 1 2 5 c\nloop A").iter().map(|n| n.2).collect();
    assert_eq!(pitches, [55, 60, 64, 67, 48, 52, 60, 48, 52, 55]);
}

#[test]
fn a_held_relative_note_moves_with_the_chord_and_a_held_pitch_does_not() {
    assert_eq!(notes("section A\nchords C G\nlead r\nloop A"), [(0.0, 2.0, 48), (2.0, 2.0, 55)]);
    assert_eq!(notes("section A\nchords C G\nlead G4\nloop A"), [(0.0, 4.0, 67)]);
}

#[test]
fn short_rows_repeat_and_sections_inherit() {
    let found = notes("section A\nchords C | F\nlead r\nsection B like=A\nchords G\nintro B\nloop A");
    assert_eq!(found, [(0.0, 4.0, 55), (4.0, 4.0, 48), (8.0, 4.0, 53)]);
}

#[test]
fn a_file_from_a_windows_editor_reads_the_same() {
    let text = format!("\u{feff}{HEAD}section A\nchords C\nlead r\nloop A\n").replace('\n', "\r\n");
    assert_eq!(tune(&text).unwrap().notes.len(), 1);
}

#[test]
fn a_fault_in_a_tune_is_named_with_its_line() {
    for (body, expected) in [
        ("section A\nchords C\nlead A4 H4", ":6: `H4` in bar 1 is no note"),
        ("section A\nchords C | é", ":5: `é` in bar 2 is no chord"),
        ("section A\nlead x | x x x", ":5: bar 2 has 3 words, which don't divide its 16 steps"),
        ("section A\nlead x |", ":5: bar 2 has 0 words, which don't divide its 16 steps"),
        ("section A\nchords C\nlead x | x\nloop A", ":4: `lead` has 2 bars, which don't divide this section's 1"),
        ("section A\nlead x\nloop A", ":4: this section has no `chords` line"),
        ("section A\nbass x", ":5: no part is named `bass`"),
        ("section A like=A", ":4: no section `A` stands above this line"),
        ("section A\nsection A", ":5: `A` is defined twice"),
        ("section A\npart bass bell", ":5: parts come before the first section"),
        ("lead x", ":4: expected `section NAME` before any bars"),
        ("part bass tuba", ":4: no instrument `tuba` in instruments.txt"),
        ("part bass bell gian=3", ":4: unknown or repeated setting `gian`"),
        ("part bass bell pan=NaN", ":4: `pan` needs a number from -1 to 1, not `NaN`"),
        ("scale C4 D4", ":4: a scale is five rising notes within an octave"),
        ("section A\nchords C", ": there is no `loop` line with the order of the sections"),
    ] {
        assert_error(tune(&format!("{HEAD}{body}")), expected);
    }
    assert_error(tune(""), ": the first line must be `tune tempo=…`");
}

#[test]
fn a_fault_in_an_instrument_or_effect_is_named_with_its_line() {
    for (text, expected) in [
        ("sine", ":1: expected `instrument NAME`"),
        ("instrument", ":1: `instrument` needs a name"),
        ("instrument a", ": `a` has no layers"),
        ("instrument a\ncosine", ":2: `cosine` is no wave: use sine, triangle, saw, square or noise"),
        ("instrument a\nsine bend=3", ":2: `bend` takes 2 number(s), not `3`"),
        ("instrument a\nsaw fm=1,1,1", ":2: only a sine takes `fm`"),
    ] {
        assert_error(Instruments::read(source(text)), expected);
    }
    let instruments = Instruments::read(source(INSTRUMENTS)).unwrap();
    for (text, expected) in [
        ("effect boing", ":1: the game has no effect `boing`"),
        ("effect snap\nplay bell up", ":2: a scale degree is a whole number from -15 to 25, not `up`"),
        ("effect snap\neffect snap", ":2: `snap` is defined twice"),
        ("effect snap", ": effect `menu-move` is missing"),
    ] {
        assert_error(patch::read_all(source(text), &instruments), expected);
    }
}

#[test]
fn losing_any_one_word_of_a_tune_never_panics() {
    let instruments = Instruments::read(INSTRUMENTS_FILE).unwrap();
    let words: Vec<_> = source_of(Theme::GameOver).text.split_inclusive([' ', '\n']).collect();
    let without = |lost: usize| [&words[..lost], &words[lost + 1..]].concat().concat();
    let refused = (0..words.len()).filter(|&lost| Tune::read(source(&without(lost)), &instruments).is_err()).count();
    assert!(refused > words.len() / 4, "only {refused} of {} were noticed", words.len());
}
