//! Finding words in a message: ignoring ASCII case, and not inside a longer identifier.

/// A text with a mark at both ends of each identifier, which makes the search a plain `contains`.
pub struct Searchable(String);

impl Searchable {
    /// Prepares `text`, in time proportional to its length.
    pub fn new(text: &str) -> Self {
        let mut marked = String::with_capacity(text.len() * 2);
        let mut inside = false;
        for c in text.chars() {
            if inside != (c.is_alphanumeric() || c == '_') {
                inside = !inside;
                marked.push(if inside { '\u{2}' } else { '\u{3}' });
            }
            marked.push(c.to_ascii_lowercase());
        }
        marked.extend(inside.then_some('\u{3}'));
        Self(marked)
    }

    /// Whether the text has `word`, which may be a phrase or a dotted name.
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&Self::new(word).0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Searchable;

    #[rstest]
    #[case("cannot read 'hp'", "read", true)]
    #[case("cannot READ 'hp'", "Read", true)]
    #[case("read", "read", true)]
    #[case("on this thread", "read", false)]
    #[case("thread, then read", "read", true)]
    #[case("readonly", "read", false)]
    #[case("read_field", "read", false)]
    #[case("hp2", "hp", false)]
    #[case("'game.mover' is gone", "game.mover", true)]
    #[case("'game.movers' is gone", "game.mover", false)]
    #[case("motion:2: boom", "motion:2:", true)]
    #[case("motion:2:boom", "motion:2:", true)]
    #[case("motion:21: boom", "motion:2", false)]
    #[case("C stack overflow", "stack overflow", true)]
    #[case("CAFÉ", "café", false)]
    fn matches_whole_words(#[case] text: &str, #[case] word: &str, #[case] found: bool) {
        assert_eq!(Searchable::new(text).has(word), found);
    }
}
