//! What the menu remembers from one day to the next, in `preferences.json`.

use std::fs;
use std::io;
use std::path::Path;

use dicerace_shared::check_name;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::home::{self, Readers};

const FILE: &str = "preferences.json";
const FORMAT: u64 = 1;

/// The name that was chosen in the menu. A file that cannot be read keeps nobody from playing.
pub(crate) fn name() -> Option<String> {
    let preferences = read(&home::path(FILE).ok()?);
    check_name(preferences["name"].as_str()?).ok().map(str::to_owned)
}

pub(crate) fn remember_name(name: &str) -> Result<(), Failure> {
    let save = || {
        let path = home::path(FILE)?;
        if read(&path)["format"].as_u64() > Some(FORMAT) {
            return Err(io::Error::other(format!("a newer dicerace wrote {}", path.display())));
        }
        home::create_private_folder(home::folder_of(&path))?;
        let preferences = json!({ "format": FORMAT, "name": name });
        home::replace_file(&path, preferences.to_string().as_bytes(), Readers::Owner)
    };
    save()
        .map_err(|cause| Failure::new(format!("Your name cannot be kept for next time: {cause}.")))
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default()
}
