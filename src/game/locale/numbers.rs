//! Number formats for the player.

/// Formats a number with commas between the thousands.
pub fn grouped(number: u64) -> String {
    let mut text = number.to_string();
    for cut in (1..=(text.len() - 1) / 3).map(|group| group * 3).rev() {
        text.insert(text.len() - cut, ',');
    }
    text
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 1_000, 12_345_678].map(grouped), ["0", "999", "1,000", "12,345,678"]);
    assert_eq!(grouped(u64::MAX), "18,446,744,073,709,551,615");
}
