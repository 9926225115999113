//! Everything around the race, in sentences for standard error.

use dicerace_shared::protocol::{Phase, Player, Room};
use dicerace_shared::{Collision, DiceKind, Gait, Move, Racer, Reason, Rules, Seat};

use crate::session::{Connection, Finish, Links, Plan, Prompt, Update};

#[derive(Default)]
pub(super) struct Narrator {
    expects_guests: bool,
    rules: Option<Rules>,
    seats: [bool; 2],
    room: Option<Box<Room>>,
    reconnecting: bool,
    after_a_race: bool,
    last_refusal: String,
}

impl Narrator {
    pub(super) fn new(plan: &Plan) -> Self {
        Self { expects_guests: !matches!(plan, Plan::Play { .. }), ..Self::default() }
    }

    /// The lines that go with an update.
    pub(super) fn tell(&mut self, update: &Update) -> Vec<String> {
        match update {
            Update::Links(links) => invitation(links),
            Update::Entered { rules, seats } => {
                (self.rules, self.seats) = (Some(rules.clone()), *seats);
                introduction(rules)
            }
            Update::Room(room) => {
                let lines = self.changes(room);
                self.room = Some(room.clone());
                lines
            }
            Update::Race { number, .. } => self.line_up(*number).into_iter().collect(),
            Update::Turn { .. } => {
                self.last_refusal.clear();
                Vec::new()
            }
            Update::Finish(finish) => {
                self.after_a_race = true;
                self.summary(finish)
            }
            Update::Connection(connection) => self.connection(connection).into_iter().collect(),
            // A request that is retried every second is refused every second.
            Update::Refused(refusal) if refusal.message != self.last_refusal => {
                self.last_refusal.clone_from(&refusal.message);
                vec![format!("The server says: {refusal}")]
            }
            Update::Notice(notice) => vec![notice.clone()],
            Update::End(end) if end.resumable => {
                vec!["`dicerace resume` goes back to this game.".into()]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn prompt(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Roll(racer) => {
                format!("Your turn, {}: press Enter to roll.", self.racer(racer))
            }
            Prompt::Choose(_) | Prompt::MoveSeat => String::new(),
            Prompt::Ready if self.after_a_race => "Press Enter for a rematch, or q to quit.".into(),
            Prompt::Ready => "Press Enter to play by these rules, or q to quit.".into(),
        }
    }

    pub(super) fn is_after_a_race(&self) -> bool {
        self.after_a_race
    }

    /// Whether the server is rolling for somebody at this keyboard.
    pub(super) fn is_away(&self) -> bool {
        let mut players = self.room.iter().flat_map(|room| room.players.iter().zip(self.seats));
        players.any(|(player, own)| own && player.as_ref().is_some_and(|it| it.away))
    }

    fn changes(&self, room: &Room) -> Vec<String> {
        let mut lines = Vec::new();
        let before = self.room.as_deref();
        if room.dice == DiceKind::Test && before.is_none_or(|before| before.dice != room.dice) {
            lines.push("This room has test dice: its rolls are set in advance.".into());
        }
        for seat in Seat::BOTH {
            let was = before.and_then(|before| before.players[seat].as_ref());
            lines.extend(self.player_change(was, room.players[seat].as_ref(), self.seats[seat]));
        }
        let alone = room.players.iter().any(Option::is_none) && self.seats != [true; 2];
        if before.is_none() && self.expects_guests && alone && room.phase == Phase::Waiting {
            lines.push("The race starts when two players are in.".into());
        }
        lines
    }

    fn player_change(
        &self,
        was: Option<&Player>,
        is: Option<&Player>,
        own: bool,
    ) -> Option<String> {
        let Some(is) = is else { return was.map(|was| format!("{} has left.", was.name)) };
        let (name, racer) = (&is.name, self.racer(is.racer));
        Some(match was.filter(|was| was.name == *name) {
            None if own => format!("You are {name}, racing as {racer}."),
            None => format!("{name} is here, racing as {racer}."),
            Some(was) if is.away && !was.away && own => {
                "Your time ran out, so the server rolls for you. Press Enter to take over.".into()
            }
            Some(_) if own => return None,
            Some(was) if is.away && !was.away => format!("{name} is away, so the server rolls."),
            Some(was) if was.connected && !is.connected => format!("{name} has disconnected."),
            Some(was) if is.connected && (!was.connected || was.away && !is.away) => {
                format!("{name} is back.")
            }
            Some(was) if is.ready && !was.ready && self.after_a_race => {
                format!("{name} is ready for a rematch.")
            }
            Some(_) => return None,
        })
    }

    /// Sides swap with each race.
    fn line_up(&self, race: u32) -> Option<String> {
        let room = self.room.as_ref().filter(|room| room.race == race && self.after_a_race)?;
        let [first, second] = Racer::BOTH
            .map(|racer| Some(format!("{} is {}", room.player_of(racer)?.name, self.racer(racer))));
        Some(format!("Race {race}: {}, and {}.", first?, second?))
    }

    fn summary(&self, finish: &Finish) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(Reason::Other(reason)) = finish.outcome.as_ref().map(|it| &it.reason) {
            lines.push(format!("The server gives this reason: {reason}."));
        }
        lines.push(finish.verdict.to_string());
        lines.extend(finish.record.iter().map(|path| format!("Record: {}", path.display())));
        let players = self.room.as_ref().filter(|room| room.race > 1).map(|room| &room.players);
        if let (Some([Some(a), Some(b)]), Ok(())) = (players, finish.verdict.result()) {
            lines.push(format!("Score: {} {}, {} {}", a.name, a.wins, b.name, b.wins));
        }
        lines
    }

    fn connection(&mut self, connection: &Connection) -> Option<String> {
        let lost = matches!(connection, Connection::Reconnecting(_));
        match (std::mem::replace(&mut self.reconnecting, lost), connection) {
            (false, Connection::Reconnecting(cause)) => {
                Some(format!("Reconnecting: {}.", cause.trim_end_matches('.')))
            }
            (true, Connection::Online) => Some("Connected again.".into()),
            (_, Connection::HostGone) => Some("The host has quit.".into()),
            _ => None,
        }
    }

    fn racer(&self, racer: Racer) -> &str {
        self.rules.as_ref().map_or("", |rules| &rules.racers[racer].name)
    }
}

fn invitation(links: &Links) -> Vec<String> {
    let mut lines = vec![format!("To play:  {}", links.join), format!("To watch: {}", links.watch)];
    if !links.other_addresses.is_empty() {
        lines.push(format!("On other networks, use {}.", links.other_addresses.join(" or ")));
    }
    lines
}

fn introduction(rules: &Rules) -> Vec<String> {
    if !rules.is_house_rules() {
        return vec![format!("The game is {}.", rules.title)];
    }
    let mut lines = vec![format!("The game is {}, with these house rules:", rules.title)];
    let fields = serde_json::to_value(rules).unwrap_or_default();
    let keys = [
        "start",
        "finish",
        "overshoot",
        "order",
        "collision",
        "tumble",
        "jumps",
        "estate",
        "prize",
    ];
    let applies = |key: &&str| *key != "tumble" || rules.collision == Collision::Tumble;
    for key in keys.into_iter().filter(applies) {
        let value = fields[key].to_string();
        if !matches!(value.as_str(), "null" | "[]") {
            let value = fields[key].as_str().map_or(value.replace('"', ""), Into::into);
            lines.push(format!("  {key}: {value}"));
        }
    }
    lines.extend(
        rules.racers.iter().map(|racer| format!("  {}: {}", racer.name, gait(&racer.gait))),
    );
    lines
}

fn gait(gait: &Gait) -> String {
    match gait {
        Gait::Dice { count, sides } => format!("{count}d{sides}"),
        Gait::Moves(moves) => {
            let row = |row: &Move| format!("{} {:+} (weight {})", row.name, row.steps, row.weight);
            moves.iter().map(row).collect::<Vec<_>>().join(", ")
        }
        _ => String::new(),
    }
}
