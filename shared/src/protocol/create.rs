//! The request that opens a room.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::complaint;
use crate::{Level, Rules};

/// The lengths that a match can have.
pub const BEST_OF: [u32; 3] = [3, 5, 7];

/// The fields of [`Request::Create`](super::Request::Create).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(try_from = "OnWire", into = "OnWire")]
#[non_exhaustive]
pub struct Create {
    /// The id of a rule set that the server offers.
    pub rules: String,
    /// The time for a turn: 30 if not given, at most 3,600, and 0 for no timer.
    pub turn_seconds: Option<u32>,
    /// How well the computer plays, if it is to take seat 1.
    pub computer: Option<Level>,
    /// Makes the races into matches of this length: 3, 5 or 7.
    pub best_of: Option<u32>,
    /// Shows the room to strangers, on a server that has a lobby.
    pub listed: bool,
    /// The first draws of each race, on a server with test controls.
    pub dice: Option<Vec<u32>>,
    /// What the room's dice follow from, on a server with test controls.
    pub seed: Option<u64>,
    /// The version of the protocol: 1 if not given.
    pub v: Option<u32>,
    /// Left unchecked, as checking is work that most servers would then refuse.
    own_rules: Option<Value>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
struct OnWire {
    /// The id of a rule set that the server offers, or with test controls the rules themselves.
    #[cfg_attr(test, schemars(extend("type" = ["string", "object"])))]
    rules: Value,
    /// The time for a turn: 30 if not given, at most 3,600, and 0 for no timer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(range(max = 3600)))]
    turn_seconds: Option<u32>,
    /// How well the computer plays, if it is to take seat 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    /// Makes the races into matches of this length: 3, 5 or 7.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = [3, 5, 7, null])))]
    best_of: Option<u32>,
    /// Shows the room to strangers, on a server that has a lobby.
    #[serde(default, skip_serializing_if = "Not::not")]
    listed: bool,
    /// The first draws of each race, on a server with test controls.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Vec<u32>>,
    /// What the room's dice follow from, on a server with test controls.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    v: Option<u32>,
}

impl Create {
    /// Asks for a room with these rules and the default timer.
    pub fn new(rules: impl Into<String>) -> Self {
        Self {
            rules: rules.into(),
            turn_seconds: None,
            computer: None,
            best_of: None,
            listed: false,
            dice: None,
            seed: None,
            v: None,
            own_rules: None,
        }
    }

    /// Asks a server with test controls for a room with rules that it does not offer.
    pub fn with_own_rules(rules: &Rules) -> Self {
        Self { own_rules: serde_json::to_value(rules).ok(), ..Self::new("") }
    }

    /// Whether only a server with test controls would grant it.
    pub fn needs_test_controls(&self) -> bool {
        self.dice.is_some() || self.seed.is_some() || self.own_rules.is_some()
    }

    /// The rules that it holds in place of an id, or what is wrong with them.
    pub fn own_rules(&self) -> Option<Result<Rules, String>> {
        Some(Rules::deserialize(self.own_rules.as_ref()?).map_err(|error| complaint(&error)))
    }
}

impl TryFrom<OnWire> for Create {
    type Error = &'static str;

    fn try_from(wire: OnWire) -> Result<Self, Self::Error> {
        let OnWire { rules, turn_seconds, computer, best_of, listed, dice, seed, v } = wire;
        let (rules, own_rules) = match rules {
            Value::String(id) => (id, None),
            Value::Object(_) => (String::new(), Some(rules)),
            _ => return Err("`rules` is the id of a game"),
        };
        Ok(Self { rules, turn_seconds, computer, best_of, listed, dice, seed, v, own_rules })
    }
}

impl From<Create> for OnWire {
    fn from(create: Create) -> Self {
        let Create { turn_seconds, computer, best_of, listed, dice, seed, v, .. } = create;
        let rules = create.own_rules.unwrap_or(Value::String(create.rules));
        Self { rules, turn_seconds, computer, best_of, listed, dice, seed, v }
    }
}
