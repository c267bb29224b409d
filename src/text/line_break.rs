//! Where lines may break, in English and in Chinese.

/// No line begins with one of these.
const CLOSING: &str = "，。、；：！？）］｝〉》」』】〕”’…—～·・％%,.;:!?)]}";
/// No line ends with one of these.
const OPENING: &str = "（［｛〈《「『【〔“‘([{";

/// Breaks `text` into lines. `fitting` tells how many bytes of a text's beginning fit on one.
///
/// A word is split only if it is too long for a line of its own.
pub fn wrap(text: &str, fitting: impl Fn(&str) -> usize) -> impl Iterator<Item = &str> {
    let (mut paragraphs, mut unfinished) = (text.lines(), None);
    std::iter::from_fn(move || {
        let text = unfinished.take().or_else(|| paragraphs.next())?;
        let (line, rest) = text.split_at(line_end(text, fitting(text)));
        unfinished = Some(rest.trim_start()).filter(|rest| !rest.is_empty());
        Some(line.trim_end())
    })
}

fn line_end(text: &str, fitting: usize) -> usize {
    let at_least_one = fitting.max(text.chars().next().map_or(0, char::len_utf8));
    let mut breaks =
        (1..=at_least_one).rev().filter(|&at| text.is_char_boundary(at) && may_break(&text[..at], &text[at..]));
    let latest = breaks.next().unwrap_or(at_least_one);
    if is_orphan(&text[latest..]) { breaks.find(|&at| !is_orphan(&text[at..])).unwrap_or(latest) } else { latest }
}

/// Chinese typesetting doesn't leave one character on a paragraph's last line.
fn is_orphan(rest: &str) -> bool {
    let mut characters = rest.trim_start().chars().filter(|&character| !CLOSING.contains(character));
    characters.next().is_some_and(is_wide) && characters.next().is_none()
}

fn may_break(before: &str, after: &str) -> bool {
    let (head, tail) = (before.trim_end_matches(' '), after.trim_start_matches(' '));
    let (Some(last), Some(next)) = (head.chars().next_back(), tail.chars().next()) else { return tail.is_empty() };
    if is_wide(last) || is_wide(next) {
        !OPENING.contains(last) && !CLOSING.contains(next)
    } else {
        head.len() < before.len() || tail.len() < after.len()
    }
}

/// Ideographs, kana and their punctuation, which are written without spaces.
fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff60}' | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    fn wrap(text: &str, columns: usize) -> Vec<&str> {
        super::wrap(text, |line| line.chars().take(columns).map(char::len_utf8).sum()).collect()
    }

    #[test]
    fn english_breaks_at_spaces_and_newlines() {
        assert_eq!(wrap("one two three\n\nmid-game 1,000", 7), ["one two", "three", "", "mid-gam", "e 1,000"]);
        assert_eq!(wrap("a 10\u{a0}s", 5), ["a", "10\u{a0}s"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn chinese_breaks_between_ideographs_but_keeps_punctuation_and_words_attached() {
        assert_eq!(wrap("擦弹可以蓄力", 4), ["擦弹可以", "蓄力"]);
        assert_eq!(wrap("擦弹蓄力，然后夹击。", 4), ["擦弹蓄", "力，然后", "夹击。"]);
        assert_eq!(wrap("请按下「确认」。", 4), ["请按下", "「确", "认」。"]);
        assert_eq!(wrap("按住Shift得到1,000分", 6), ["按住", "Shift得", "到", "1,000分"]);
        assert_eq!(wrap("海底深处……还有", 5), ["海底深", "处……还有"]);
        assert_eq!(wrap("按下 Esc。", 6), ["按下", "Esc。"]);
    }

    #[test]
    fn one_ideograph_is_not_left_alone_on_the_last_line() {
        assert_eq!(wrap("本来就不饿。", 5), ["本来就", "不饿。"]);
        assert_eq!(wrap("得到 10 分", 5), ["得到", "10 分"]);
        assert_eq!(wrap("擦弹", 1), ["擦", "弹"]);
        assert_eq!(wrap("plan for a", 8), ["plan for", "a"]);
    }
}
