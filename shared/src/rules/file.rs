//! Rule sets as TOML files.
//!
//! Unlike the wire format, a file is written by hand: it may be spelled more freely, an unknown
//! key is a typing mistake, and every error needs a line.

use super::check::MAX_TEXT_CHARS;
use super::encoding::decode;
use super::entry::{Entry, Read, Section};
use super::fields::default_tumble;
use super::racer::parse_dice;
use super::{
    Collision, EstateRules, Gait, Move, Order, Overshoot, RacerRules, RuleFields, Rules,
    RulesError, View, syntax,
};
use crate::{NEWEST_FORMAT, printable};

const TOP_KEYS: &[&str] = &[
    "title",
    "start",
    "finish",
    "overshoot",
    "order",
    "collision",
    "tumble",
    "jumps",
    "again_on",
    "again_at",
    "miss_at",
    "private",
    "safe",
    "bust_on",
    "pieces",
    "view",
    "prize",
    "racers",
    "estate",
    "format",
];
const RACER_KEYS: &[&str] = &["name", "dice", "moves", "head_start"];
const MOVE_KEYS: &[&str] = &["name", "weight", "steps"];
const ESTATE_KEYS: &[&str] = &["cash", "admission", "price", "house_cost", "house_rent"];

const OVERSHOOTS: &[(&str, Overshoot)] = &[
    ("pass", Overshoot::Pass),
    ("cap", Overshoot::Cap),
    ("stay", Overshoot::Stay),
    ("bounce", Overshoot::Bounce),
];
const ORDERS: &[(&str, Order)] = &[("turns", Order::Turns), ("rounds", Order::Rounds)];
const COLLISIONS: &[(&str, Collision)] =
    &[("none", Collision::None), ("tumble", Collision::Tumble), ("start", Collision::Start)];
const VIEWS: &[(&str, View)] =
    &[("table", View::Table), ("lanes", View::Lanes), ("line", View::Line)];

impl Rules {
    /// The size of the largest rules file.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// Reads the contents of a rules file. `id` is the file's stem, and the default title.
    ///
    /// ```
    /// use dicerace_shared::Rules;
    ///
    /// let error = Rules::from_toml("mine", b"start = 1\nfinsh = 30").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: unknown key `finsh`; did you mean `finish`?");
    /// ```
    pub fn from_toml(id: &str, contents: &[u8]) -> Result<Self, RulesError> {
        if contents.len() > Self::MAX_FILE_BYTES {
            return Err(RulesError::new("a rules file can be at most 1 MiB"));
        }
        let source = decode(contents)?;
        if source.trim().is_empty() {
            return Err(RulesError::new("the file is empty"));
        }
        let document = syntax::parse(&source)?;
        let root = Entry::root(&source, &document);
        Self::try_from(fields(id, root.table("a table")?)?)
            .map_err(|error| root.find(&error.field).blame(error.clone()))
    }
}

fn fields(id: &str, top: Section) -> Read<RuleFields> {
    // A later format's keys would look like mistakes, so the format comes first.
    top.optional("format", known_format)?;
    let top = top.with_keys(TOP_KEYS, &[])?;
    let text = |key| Ok(top.optional(key, Entry::text)?.filter(|text| !text.is_empty()));
    let squares =
        |key| top.optional(key, |it| it.list("a list of squares, like [4, 8]", Entry::unsigned));
    let steps = |key| top.optional(key, |it| it.list("a list of steps, like [6]", Entry::signed));
    Ok(RuleFields {
        title: text("title")?
            .unwrap_or_else(|| printable(id).chars().take(MAX_TEXT_CHARS).collect()),
        // Racers come early, so that a key which has strayed among them is not called missing.
        racers: top.required("racers", |it| it.pair("exactly two [[racers]] tables", racer))?,
        estate: top.optional("estate", estate)?,
        start: top.optional("start", Entry::unsigned)?.unwrap_or_default(),
        finish: top.required("finish", Entry::unsigned)?,
        overshoot: top.optional("overshoot", |it| it.choice(OVERSHOOTS))?.unwrap_or_default(),
        order: top.optional("order", |it| it.choice(ORDERS))?.unwrap_or_default(),
        collision: top.optional("collision", |it| it.choice(COLLISIONS))?.unwrap_or_default(),
        tumble: top.optional("tumble", range)?.unwrap_or_else(default_tumble),
        jumps: top.optional("jumps", jumps)?.unwrap_or_default(),
        view: top.optional("view", |it| it.choice(VIEWS))?.unwrap_or_default(),
        prize: text("prize")?,
        again_on: steps("again_on")?.unwrap_or_default(),
        again_at: squares("again_at")?.unwrap_or_default(),
        miss_at: squares("miss_at")?.unwrap_or_default(),
        private: squares("private")?.unwrap_or_default(),
        safe: squares("safe")?.unwrap_or_default(),
        bust_on: steps("bust_on")?.unwrap_or_default(),
        pieces: top.optional("pieces", Entry::unsigned)?.unwrap_or(1),
    })
}

fn known_format(entry: Entry) -> Read<()> {
    match entry.unsigned()? {
        0 => Err(entry.must_be("1 or more")),
        1..=NEWEST_FORMAT => Ok(()),
        newer => Err(entry.blame(RulesError::new(format!(
            "the file has format {newer}, and this version knows up to {NEWEST_FORMAT}; \
             update dicerace"
        )))),
    }
}

fn range(entry: Entry) -> Read<[u32; 2]> {
    entry.pair("[least, most]", Entry::unsigned)
}

fn jumps(entry: Entry) -> Read<Vec<[u32; 2]>> {
    const LIKE: &str = "[from, to] pairs in a list, like [[3, 9], [12, 4]]";
    entry.list(LIKE, |jump| jump.pair(LIKE, Entry::unsigned))
}

fn racer(entry: Entry) -> Read<RacerRules> {
    const MOVES: &str = "a list of rows like { name = \"Hop\", weight = 1, steps = 3 }";
    let table = entry.table("[[racers]] tables")?.with_keys(RACER_KEYS, TOP_KEYS)?;
    let name = table.required("name", Entry::text)?;
    let dice = table.optional("dice", |dice| {
        let parsed = dice.text().ok().and_then(|text| parse_dice(&text));
        parsed.ok_or_else(|| dice.must_be("like \"2d6\" or \"4d2-4\""))
    })?;
    let moves = table.optional("moves", |it| it.list(MOVES, |row| move_row(row.table(MOVES)?)))?;
    let head_start = table.optional("head_start", Entry::unsigned)?.unwrap_or_default();
    let cause = match (dice, moves.map(|moves| (Gait::Moves(moves), 0))) {
        (Some((gait, bonus)), None) | (None, Some((gait, bonus))) => {
            return Ok(RacerRules { name, gait, bonus, head_start });
        }
        (None, None) => "a racer needs `dice` or `moves`",
        (Some(_), Some(_)) => "a racer can have `dice` or `moves`, but not both",
    };
    Err(entry.blame(RulesError::new(cause)))
}

fn move_row(row: Section) -> Read<Move> {
    let row = row.with_keys(MOVE_KEYS, TOP_KEYS)?;
    Ok(Move {
        name: row.required("name", Entry::text)?,
        weight: row.required("weight", Entry::unsigned)?,
        steps: row.required("steps", Entry::signed)?,
    })
}

fn estate(entry: Entry) -> Read<EstateRules> {
    let table = entry.table("an [estate] table")?.with_keys(ESTATE_KEYS, TOP_KEYS)?;
    let usual = EstateRules::default();
    Ok(EstateRules {
        cash: table.optional("cash", Entry::unsigned)?.unwrap_or(usual.cash),
        admission: table.optional("admission", range)?.unwrap_or(usual.admission),
        price: table.optional("price", range)?.unwrap_or(usual.price),
        house_cost: table.optional("house_cost", Entry::unsigned)?.unwrap_or(usual.house_cost),
        house_rent: table.optional("house_rent", Entry::unsigned)?.unwrap_or(usual.house_rent),
    })
}
