//! The rule sets in use, each with its table of odds.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use dicerace_shared::protocol::{ErrorCode, Refusal};
use dicerace_shared::{OddsTable, Racer, Rules, nearest};
use parking_lot::Mutex;

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) rules: Rules,
    /// The rules as they are stored.
    pub(crate) json: String,
    odds: OnceLock<Option<OddsTable>>,
    claimed: AtomicBool,
}

impl Game {
    pub(crate) fn new(rules: Rules) -> Arc<Self> {
        let json = serde_json::to_string(&rules).unwrap_or_default();
        Arc::new(Self { rules, json, odds: OnceLock::new(), claimed: AtomicBool::new(false) })
    }

    /// Solves the odds, the first time. It blocks, so it is not for the async thread.
    pub(crate) fn solve(&self) {
        self.odds.get_or_init(|| OddsTable::solve(&self.rules));
    }

    /// True for the first caller only, so that a crowd at the door starts one solver.
    pub(crate) fn claim_solving(&self) -> bool {
        !self.claimed.swap(true, Ordering::Relaxed)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.odds.get().is_some()
    }

    /// Each racer's chance, to six places, if the game has exact odds.
    pub(crate) fn odds(&self, positions: [u32; 2], next: Option<Racer>) -> Option<[f64; 2]> {
        let chances = self.odds.get()?.as_ref()?.chances(positions, next)?;
        Some(chances.map(|chance| (chance * 1e6).round() / 1e6))
    }
}

#[derive(Debug)]
pub(crate) struct Games {
    offered: BTreeMap<String, Arc<Game>>,
    /// By stored form. A room keeps its rules even when the server no longer offers them.
    known: Mutex<HashMap<String, Arc<Game>>>,
}

impl Games {
    /// Offers the built-in games and `house_rules`, which replace any of the same id.
    pub(crate) fn new(house_rules: Vec<(String, Rules)>) -> Self {
        let built_in = Rules::built_ins().map(|(id, rules)| (id.to_owned(), rules));
        let mut known = HashMap::new();
        let offered = built_in.chain(house_rules).map(|(id, rules)| {
            let game = Game::new(rules);
            (id, Arc::clone(known.entry(game.json.clone()).or_insert(game)))
        });
        Self { offered: offered.collect(), known: Mutex::new(known) }
    }

    pub(crate) fn offered(&self) -> &BTreeMap<String, Arc<Game>> {
        &self.offered
    }

    pub(crate) fn offered_as(&self, id: &str) -> Result<Arc<Game>, Refusal> {
        self.offered.get(id).cloned().ok_or_else(|| {
            let ids: Vec<_> = self.offered.keys().map(String::as_str).collect();
            let advice = match nearest(id, ids.iter().copied()) {
                Some(meant) => format!("Did you mean \"{meant}\"?"),
                None => format!("It has {}.", ids.join(", ")),
            };
            let message = format!("This server has no game called \"{id}\". {advice}");
            Refusal::new(ErrorCode::UnknownRules, message)
        })
    }

    pub(crate) fn stored_as(&self, json: &str) -> serde_json::Result<Arc<Game>> {
        if let Some(game) = self.known.lock().get(json) {
            return Ok(Arc::clone(game));
        }
        let game = Game::new(serde_json::from_str(json)?);
        Ok(Arc::clone(self.known.lock().entry(json.to_owned()).or_insert(game)))
    }
}
