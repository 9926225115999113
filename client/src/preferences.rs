//! What the menu remembers from one day to the next, in `preferences.json`.

use std::fs;
use std::io;
use std::path::Path;

use serde_json::{Map, Value};

use crate::failure::Failure;
use crate::home::{self, Readers};
use crate::names;

const FILE: &str = "preferences.json";
/// Every key is optional, so a new one needs no new format.
const FORMAT: u64 = 1;

/// Something that the menu offers again as it was last chosen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Last {
    Game,
    Level,
    Server,
}

impl Last {
    fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Level => "level",
            Self::Server => "server",
        }
    }
}

/// The name that was chosen in the menu. A file that cannot be read keeps nobody from playing.
pub(crate) fn name() -> Option<String> {
    names::tidy(&get("name")?)
}

pub(crate) fn remember_name(name: &str) -> Result<(), Failure> {
    set("name", name)
}

pub(crate) fn last(choice: Last) -> Option<String> {
    get(choice.key())
}

pub(crate) fn remember(choice: Last, value: &str) -> Result<(), Failure> {
    set(choice.key(), value)
}

fn get(key: &str) -> Option<String> {
    Some(read(&home::path(FILE).ok()?).get(key)?.as_str()?.to_owned())
}

fn set(key: &str, value: &str) -> Result<(), Failure> {
    let save = || {
        let path = home::path(FILE)?;
        let mut preferences = read(&path);
        if preferences.get("format").and_then(Value::as_u64) > Some(FORMAT) {
            return Err(io::Error::other(format!("a newer dicerace wrote {}", path.display())));
        }
        preferences.extend([("format".into(), FORMAT.into()), (key.into(), value.into())]);
        home::create_private_folder(home::folder_of(&path))?;
        home::replace_file(&path, &serde_json::to_vec(&preferences)?, Readers::Owner)
    };
    save()
        .map_err(|cause| Failure::new(format!("Your {key} cannot be kept for next time: {cause}.")))
}

fn read(path: &Path) -> Map<String, Value> {
    serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default()
}
