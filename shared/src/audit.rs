//! Checking what a server announced against the proof that it published afterwards.

use serde::Serialize;
use serde_json::Value;

use crate::{Commits, DiceKind, Effect, Outcome, Proof, Race, Racer, Reason, Rules, State, Turn};

/// The first difference between what was announced and what the proof gives.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(pub(crate) String);

/// Replays a race from its proof, to compare with it whatever was seen of the race.
///
/// Turns and states may be left out or repeated; it is quickest to give them in order.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The race before its first turn and as far as it has been replayed, unless forfeited.
    replay: Option<[Race; 2]>,
    outcome: Outcome,
}

impl Audit {
    /// Checks the proof against the commits.
    pub fn new(
        rules: &Rules,
        dice: DiceKind,
        commits: &Commits,
        proof: &Proof,
    ) -> Result<Self, Mismatch> {
        if proof.secret.commit() != commits.server {
            return Err(Mismatch("the server's secret does not match its commit".into()));
        }
        if dice != DiceKind::Test && !proof.script.is_empty() {
            return Err(Mismatch("the proof has a script, but the dice were not test dice".into()));
        }
        for racer in Racer::BOTH {
            if proof.seeds[racer].is_some_and(|seed| Some(seed.commit()) != commits.racers[racer]) {
                let name = &rules.racers[racer].name;
                return Err(Mismatch(format!("the seed of {name} does not match their commit")));
            }
        }
        if let Some(outcome) = commits.forfeit(proof) {
            return Ok(Self { replay: None, outcome });
        }
        let start = Race::new(rules, proof);
        let outcome = start.clone().finish();
        Ok(Self { replay: Some([start.clone(), start]), outcome })
    }

    /// Compares a turn, apart from its `race`, `odds` and `auto` and any unknown effects.
    pub fn turn(&mut self, seen: &Turn) -> Result<(), Mismatch> {
        let what = format!("turn {}", seen.turn);
        let replayed = self.replay_to(seen.turn.saturating_sub(1))?.next();
        let replayed = replayed.ok_or_else(|| Mismatch(format!("{what} is after the finish")))?;
        let mut seen = Turn { race: replayed.race, odds: None, auto: false, ..seen.clone() };
        seen.effects.retain(|effect| *effect != Effect::Unknown);
        compare(&what, &seen, &replayed)
    }

    /// Compares a state, with its tiles, apart from its `odds`.
    pub fn state(&mut self, seen: &State) -> Result<(), Mismatch> {
        let replayed = self.replay_to(seen.turn)?.state();
        let what = format!("the board after turn {}", seen.turn);
        compare(&what, &State { odds: None, ..seen.clone() }, &replayed)
    }

    /// Compares the result.
    pub fn outcome(&self, seen: &Outcome) -> Result<(), Mismatch> {
        compare("the result", seen, &self.outcome)
    }

    fn replay_to(&mut self, turn: u32) -> Result<&mut Race, Mismatch> {
        let Some([start, race]) = &mut self.replay else {
            return Err(Mismatch("the race was run, but the proof lacks a committed seed".into()));
        };
        if race.turns_played() > turn {
            race.clone_from(start);
        }
        race.advance_to(turn);
        Ok(race)
    }
}

impl Commits {
    /// The forfeit that follows if the race ends with this proof, because it lacks a promised seed.
    pub fn forfeit(&self, proof: &Proof) -> Option<Outcome> {
        let withheld = |racer: Racer| self.racers[racer].is_some() && proof.seeds[racer].is_none();
        let winner = match Racer::BOTH.map(withheld) {
            [false, false] => return None,
            [false, true] => Some(Racer::First),
            [true, false] => Some(Racer::Second),
            [true, true] => None,
        };
        Some(Outcome { winner, reason: Reason::Forfeit })
    }
}

fn compare<T: PartialEq + Serialize>(what: &str, seen: &T, replayed: &T) -> Result<(), Mismatch> {
    if seen == replayed {
        return Ok(());
    }
    let [seen, replayed] = [seen, replayed].map(|it| serde_json::to_value(it).unwrap_or_default());
    let (path, seen, replayed) = first_difference(String::new(), &seen, &replayed);
    let path = path.trim_start_matches('.');
    Err(Mismatch(format!("{what}: {path} was announced as {seen}, but the dice give {replayed}")))
}

/// Descends through objects and lists of objects to the first value that differs.
fn first_difference<'v>(
    path: String,
    a: &'v Value,
    b: &'v Value,
) -> (String, &'v Value, &'v Value) {
    // Causes come before their consequences, so that a changed roll is reported as that.
    const CAUSES: [&str; 6] = ["turn", "racer", "draws", "move", "steps", "winner"];
    let inner = match (a, b) {
        (Value::Object(ours), Value::Object(theirs)) => CAUSES
            .into_iter()
            .chain(ours.keys().chain(theirs.keys()).map(String::as_str))
            .map(|key| (format!("{path}.{key}"), &a[key], &b[key]))
            .find(|(_, a, b)| a != b),
        (Value::Array(a), Value::Array(b))
            if a.len() == b.len() && a.iter().all(Value::is_object) =>
        {
            let index = a.iter().zip(b).position(|(a, b)| a != b);
            index.map(|index| (format!("{path}[{index}]"), &a[index], &b[index]))
        }
        _ => None,
    };
    match inner {
        Some((path, a, b)) => first_difference(path, a, b),
        None => (path, a, b),
    }
}
