//! Names that tell an arena's players apart.

use dicerace_shared::protocol::Code;

const ADJECTIVES: [&str; 16] = [
    "Bold", "Brave", "Bright", "Calm", "Clever", "Eager", "Gentle", "Happy", "Jolly", "Keen",
    "Kind", "Lucky", "Merry", "Nimble", "Swift", "Witty",
];
const ANIMALS: [&str; 17] = [
    "Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Heron", "Koala", "Lynx", "Otter", "Owl",
    "Panda", "Penguin", "Puffin", "Robin", "Seal", "Tiger", "Zebra",
];
/// Leaves room for a number, within the longest name.
const MAX_CHARS_BEFORE_NUMBER: usize = 18;

/// The two lists' lengths share no factor, so no name comes twice before all have come.
pub(super) fn made_up(arena: Code, player: usize) -> String {
    let index = arena.bits() as usize % 1000 + player;
    format!("{} {}", ADJECTIVES[index % ADJECTIVES.len()], ANIMALS[index % ANIMALS.len()])
}

/// The name, with a number if somebody has it already.
pub(super) fn unlike<'t>(name: &str, taken: impl Iterator<Item = &'t String>) -> String {
    let taken = Vec::from_iter(taken.map(|it| it.to_lowercase()).chain(["computer".into()]));
    let stem: String = name.chars().take(MAX_CHARS_BEFORE_NUMBER).collect();
    let numbered = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
    let mut candidates = std::iter::once(name.to_owned()).chain(numbered);
    candidates.find(|it| !taken.contains(&it.to_lowercase())).unwrap_or(stem.clone())
}
