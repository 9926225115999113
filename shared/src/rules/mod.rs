//! Rule sets. A game is data: the engine never asks which one it is running.

mod built_in;
mod check;
mod encoding;
mod entry;
mod error;
mod fields;
mod file;
mod racer;
mod syntax;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use error::RulesError;
pub use fields::{Collision, EstateRules, Order, Overshoot, RuleFields, View};
pub use racer::{Gait, Move, RacerRules};

/// A rule set that has passed every check, so that a race under it can be played.
///
/// It is cheap to clone, and dereferences to its [`RuleFields`]. Deserialising runs the same
/// checks as reading a file, but ignores unknown keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "RuleFields")]
pub struct Rules(Arc<RuleFields>);

impl TryFrom<RuleFields> for Rules {
    type Error = RulesError;

    fn try_from(fields: RuleFields) -> Result<Self, RulesError> {
        check::check(&fields)?;
        Ok(Self(Arc::new(fields)))
    }
}

impl Deref for Rules {
    type Target = RuleFields;

    fn deref(&self) -> &RuleFields {
        &self.0
    }
}
