//! Pitches, chords and scales. A pitch is a MIDI number: C4 is 60 and A4 is 69.

const OCTAVE: i32 = 12;

/// Each chord suffix, and its tones in semitones above the root.
const QUALITIES: [(&str, &[i32]); 13] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("dim", &[0, 3, 6]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m7b5", &[0, 3, 6, 10]),
    ("7sus4", &[0, 5, 7, 10]),
    ("add9", &[0, 4, 7, 2]),
];

/// Splits `F#m7` into the semitones from C to F#, and `m7`.
fn split_letter(word: &str) -> Option<(i32, &str)> {
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(word.chars().next()?)?];
    Some(match word.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &word[2..]),
        Some(b'b') => (natural - 1, &word[2..]),
        _ => (natural, &word[1..]),
    })
}

/// Reads a note such as `F#4` or `Bb2`.
pub(super) fn pitch(word: &str) -> Option<i32> {
    let (semitones, octave) = split_letter(word)?;
    let octave: i32 = octave.parse().ok().filter(|octave| (0..=8).contains(octave))?;
    Some((octave + 1) * OCTAVE + semitones)
}

/// The lowest pitch at or above `low` with the pitch class of `tone`.
fn first_from(low: i32, tone: i32) -> i32 {
    low + (tone - low).rem_euclid(OCTAVE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chord {
    root: i32,
    bass: i32,
    tones: &'static [i32],
}

impl Chord {
    /// Reads a chord such as `Bm7` or `A/C#`.
    pub fn read(word: &str) -> Option<Self> {
        let (root, rest) = split_letter(word)?;
        let (quality, bass) = match rest.split_once('/') {
            Some((quality, bass)) => (quality, split_letter(bass).filter(|(_, extra)| extra.is_empty())?.0),
            None => (rest, root),
        };
        let &(_, tones) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
        Some(Self { root, bass, tones })
    }

    pub fn bass(self, low: i32) -> i32 {
        first_from(low, self.bass)
    }

    /// The third (1) or the fifth (2) next above the bass note.
    pub fn above_bass(self, low: i32, tone: usize) -> i32 {
        first_from(self.bass(low) + 1, self.root + self.tones[tone])
    }

    /// The chord's tone number `index`, counting up from `low`. Keeping to one range gives smooth voice leading.
    pub fn nth(self, low: i32, index: usize) -> i32 {
        let mut tones: Vec<i32> = self.tones.iter().map(|tone| first_from(low, self.root + tone)).collect();
        tones.sort_unstable();
        tones[index % tones.len()] + (index / tones.len()) as i32 * OCTAVE
    }

    /// Three of its tones. A chord of four leaves its root to the bass.
    pub fn voicing(self, low: i32) -> Vec<i32> {
        self.tones[self.tones.len() - 3..].iter().map(|tone| first_from(low, self.root + tone)).collect()
    }
}

/// The five notes that effects use while a tune plays, repeated in every octave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale([i32; 5]);

impl Scale {
    /// Five rising notes within an octave.
    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let pitches: [i32; 5] = words.iter().map(|word| pitch(word)).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        (pitches.is_sorted_by(|a, b| a < b) && pitches[4] - pitches[0] < OCTAVE).then_some(Self(pitches))
    }

    pub fn pitch(self, degree: i32) -> i32 {
        self.0[degree.rem_euclid(5) as usize] + degree.div_euclid(5) * OCTAVE
    }
}
