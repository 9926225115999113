//! Text that people write and other people see.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer};

const MAX_NAME_CHARS: usize = 24;

/// Whether showing this character could move the cursor, break the line or reorder what follows.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Replaces control and direction characters with U+FFFD, so that the text is safe to show.
///
/// ```
/// assert_eq!(dicerace_shared::printable("\x1b[2JAda"), "\u{FFFD}[2JAda");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.replace(is_unprintable, "\u{FFFD}").into()
    } else {
        text.into()
    }
}

/// Why a name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left after trimming.
    #[error("a name cannot be empty")]
    Empty,
    /// More than 24 characters are left after trimming.
    #[error("a name can have at most {MAX_NAME_CHARS} characters")]
    TooLong,
    /// It holds something that [`printable`] would replace.
    #[error("a name cannot hold control or direction characters")]
    Unprintable,
}

/// Trims a player's name, and checks what is left.
pub fn check_name(name: &str) -> Result<&str, NameError> {
    let name = name.trim();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.contains(is_unprintable) {
        Err(NameError::Unprintable)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(NameError::TooLong)
    } else {
        Ok(name)
    }
}

/// Reads text from a peer. It is made printable here, so that no front end has to remember to.
pub(crate) fn read_printable<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Scrub,
{
    T::deserialize(deserializer).map(Scrub::scrub)
}

/// The known word that `written` is most like, if it looks like a slip for one.
///
/// ```
/// assert_eq!(dicerace_shared::nearest("Montain", ["hill", "mountain"]), Some("mountain"));
/// assert_eq!(dicerace_shared::nearest("chess", ["hill", "mountain"]), None);
/// ```
pub fn nearest<'k>(written: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let written = written.chars().take(100).collect::<String>().to_lowercase();
    let likeness = |word: &str| strsim::jaro_winkler(&written, &word.to_lowercase());
    let best = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|word| likeness(word) > 0.75)
}

/// The shapes in which text arrives.
pub(crate) trait Scrub {
    fn scrub(self) -> Self;
}

impl Scrub for String {
    fn scrub(self) -> Self {
        printable(&self).into_owned()
    }
}

impl<T: Scrub> Scrub for Option<T> {
    fn scrub(self) -> Self {
        self.map(Scrub::scrub)
    }
}

impl<T: Scrub> Scrub for Vec<T> {
    fn scrub(self) -> Self {
        self.into_iter().map(Scrub::scrub).collect()
    }
}

impl<T: Scrub> Scrub for [T; 2] {
    fn scrub(self) -> Self {
        self.map(Scrub::scrub)
    }
}

/// A parser's complaint may quote the input, at any length.
pub(crate) fn complaint(error: &impl ToString) -> String {
    const MAX_CHARS: usize = 400;
    printable(&error.to_string()).chars().take(MAX_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_counted_in_characters() {
        assert_eq!(check_name("  Ada \n"), Ok("Ada"));
        assert!(check_name(&"亀".repeat(24)).is_ok());
        assert!(check_name("👩\u{200D}🚀 می\u{200C}نا").is_ok());
        assert_eq!(check_name(&"a".repeat(25)), Err(NameError::TooLong));
        assert_eq!(check_name(" \t"), Err(NameError::Empty));
    }

    #[test]
    fn escape_and_direction_codes_are_refused_or_replaced() {
        for name in ["a\x1b[2Jb", "a\u{9b}b", "a\u{202E}b", "a\u{2066}b", "a\nb"] {
            assert_eq!(check_name(name), Err(NameError::Unprintable));
            assert!(check_name(&printable(name)).is_ok());
        }
    }
}
