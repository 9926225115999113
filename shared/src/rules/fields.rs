//! The fields of a rule set, as they stand in a file and on the wire.

use serde::{Deserialize, Serialize};

/// The fields of a rule set. They can be played only once checked, as [`Rules`](crate::Rules).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct RuleFields {
    /// The game's name, for people.
    #[serde(default)]
    pub title: String,
    /// The first square. Nobody falls below it.
    #[serde(default)]
    pub start: u32,
    /// The last square.
    #[cfg_attr(test, schemars(range(min = 1, max = 300)))]
    pub finish: u32,
    /// What becomes of a move past the finish.
    #[serde(default)]
    pub overshoot: Overshoot,
    /// When the finish is tested.
    #[serde(default)]
    pub order: Order,
    /// What landing on the opponent does to them.
    #[serde(default)]
    pub collision: Collision,
    /// The least and the most squares that a tumble costs.
    #[serde(default = "default_tumble")]
    pub tumble: [u32; 2],
    /// Ladders and chutes, as `[from, to]`.
    #[serde(default)]
    pub jumps: Vec<[u32; 2]>,
    /// How plain output draws the race.
    #[serde(default)]
    pub view: View,
    /// What the winner gets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<String>,
    /// The two sides.
    pub racers: [RacerRules; 2],
    /// Money, if the game has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estate: Option<EstateRules>,
}

pub(super) fn default_tumble() -> [u32; 2] {
    [1, 3]
}

/// What becomes of a move past the finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Overshoot {
    /// The racer goes past it.
    #[default]
    Pass,
    /// The racer stops on it.
    Cap,
    /// The racer does not move.
    Stay,
    /// The racer walks the extra steps backwards.
    Bounce,
}

/// When the finish is tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// After every turn.
    #[default]
    Turns,
    /// After both have moved, so a race can be tied.
    Rounds,
}

/// What landing on the opponent does to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Collision {
    /// Nothing.
    #[default]
    None,
    /// They fall back a few squares.
    Tumble,
    /// They go back to the start.
    Start,
}

/// How plain output draws the race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum View {
    /// A row for each turn.
    #[default]
    Table,
    /// A line for each racer after each round.
    Lanes,
    /// One line for both after each round.
    Line,
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "WrittenRacer", into = "WrittenRacer")]
#[non_exhaustive]
pub struct RacerRules {
    /// Such as "Jack".
    pub name: String,
    /// How the racer's steps are chosen.
    pub gait: Gait,
}

/// How a racer's steps are chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gait {
    /// The sum of some dice.
    Dice {
        /// How many dice.
        count: u32,
        /// How many sides each has.
        sides: u32,
    },
    /// One row of a weighted table.
    Moves(Vec<Move>),
}

/// A row in a racer's table of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Move {
    /// Such as "Big hop".
    pub name: String,
    /// The row's chance is this over the sum of the table's weights.
    pub weight: u32,
    /// Squares forwards, or backwards if negative.
    pub steps: i32,
}

/// The money in a game, in whole dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct EstateRules {
    /// What each investor starts with.
    pub cash: u32,
    /// The range from which each tile's admission is drawn.
    pub admission: [u32; 2],
    /// The range from which each tile's price is drawn.
    pub price: [u32; 2],
    /// A green house costs this many times its tile's price.
    pub house_cost: u32,
    /// Each green house adds this many times the tile's admission.
    pub house_rent: u32,
}

impl Default for EstateRules {
    fn default() -> Self {
        Self { cash: 1500, admission: [3, 10], price: [6, 20], house_cost: 5, house_rent: 1 }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(extend("oneOf" = [{ "required": ["dice"] }, { "required": ["moves"] }])))]
struct WrittenRacer {
    /// Such as "Jack".
    name: String,
    /// Such as "2d6". A racer has either this or `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(pattern("^[0-9]+d[0-9]+$")))]
    dice: Option<String>,
    /// A weighted table, from which one row is drawn each turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
}

impl TryFrom<WrittenRacer> for RacerRules {
    type Error = &'static str;

    fn try_from(written: WrittenRacer) -> Result<Self, Self::Error> {
        let gait = match (written.dice, written.moves) {
            (Some(dice), None) => parse_dice(&dice).ok_or("write `dice` like \"2d6\"")?,
            (None, Some(moves)) => Gait::Moves(moves),
            _ => return Err("a racer needs either `dice` or `moves`"),
        };
        Ok(Self { name: written.name, gait })
    }
}

impl From<RacerRules> for WrittenRacer {
    fn from(RacerRules { name, gait }: RacerRules) -> Self {
        let (dice, moves) = match gait {
            Gait::Dice { count, sides } => (Some(format!("{count}d{sides}")), None),
            Gait::Moves(moves) => (None, Some(moves)),
        };
        Self { name, dice, moves }
    }
}

pub(super) fn parse_dice(text: &str) -> Option<Gait> {
    let (count, sides) = text.trim().split_once(['d', 'D'])?;
    let count = if count.is_empty() { 1 } else { count.trim().parse().ok()? };
    Some(Gait::Dice { count, sides: sides.trim().parse().ok()? })
}
