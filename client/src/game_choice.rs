//! What `--rules ID|FILE` names.

use std::path::{Path, is_separator};

use dicerace_server::read_rules;
use dicerace_shared::{NEWEST_FORMAT, Rules, nearest};

use crate::dropped;
use crate::failure::Failure;

/// How long a turn takes when people roll by hand.
const SECONDS_A_TURN: f64 = 1.5;

/// A rule set with its id.
#[derive(Clone, Debug)]
pub(crate) struct GameChoice {
    pub(crate) id: String,
    pub(crate) rules: Rules,
}

impl GameChoice {
    /// A built-in id, in any letter case, wins over a file of that name; `./hill` is the file.
    pub(crate) fn resolve(id_or_file: &str) -> Result<Self, Failure> {
        let id = id_or_file.trim().to_lowercase();
        if let Some(rules) = Rules::built_in(&id) {
            return Ok(Self { id, rules });
        }
        let file = dropped::path(id_or_file);
        if file.contains(|c| c == '.' || is_separator(c)) || Path::new(&file).exists() {
            let (id, rules) = read_rules(&file).map_err(Failure::new)?;
            return Ok(Self { id, rules });
        }
        Err(Failure::usage(format!(
            "there is no game called \"{id_or_file}\"; {}",
            advice(id_or_file)
        )))
    }
}

/// How long a race takes by hand, like "about 10 minutes".
pub(crate) fn length(mean_turns: f64) -> String {
    match (mean_turns * SECONDS_A_TURN / 60.0).round() as u32 {
        0 | 1 => "about a minute".into(),
        minutes => format!("about {minutes} minutes"),
    }
}

fn advice(unknown: &str) -> String {
    let ids: Vec<_> = Rules::built_ins_up_to(NEWEST_FORMAT).map(|(id, _)| id).collect();
    let file = format!("{unknown}.toml");
    if Path::new(&file).is_file() {
        format!("did you mean the file \"{file}\"?")
    } else if let Some(id) = nearest(unknown, ids.iter().copied()) {
        format!("did you mean \"{id}\"?")
    } else {
        format!("choose {}, or a file of house rules", ids.join(", "))
    }
}
