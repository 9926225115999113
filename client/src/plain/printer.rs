//! A race as lines of text. Players, spectators, `simulate` and `replay` all print the same ones.

use std::io::{self, Write};

use dicerace_shared::{Choice, Effect, Outcome, Racer, Reason, Rules, State, Turn, View};

pub(crate) struct Printer<W> {
    out: W,
    rules: Rules,
    /// The cash and assets that were last announced.
    money: Option<([u32; 2], [u32; 2])>,
}

impl<W: Write> Printer<W> {
    pub(crate) fn new(out: W, rules: Rules) -> Self {
        Self { out, rules, money: None }
    }

    /// Starts a race. One that is forfeited has no start.
    pub(crate) fn start(&mut self, board: &State) -> io::Result<()> {
        self.money = board.cash.zip(board.assets);
        if self.rules.view == View::Table {
            let [first, second] = Racer::BOTH.map(|racer| self.name(racer).to_owned());
            writeln!(self.out, "Roll\t{first}\t{second}\n{}", "-".repeat(31))?;
        }
        Ok(())
    }

    pub(crate) fn turn(&mut self, turn: &Turn) -> io::Result<()> {
        self.money = turn.cash.zip(turn.assets);
        let mid_round = turn.racer == Racer::First && turn.next == Some(Racer::Second);
        match self.rules.view {
            View::Lanes | View::Line if mid_round => Ok(()),
            View::Lanes => Racer::BOTH.iter().try_for_each(|it| self.print_positions(turn, &[*it])),
            View::Line => self.print_positions(turn, &Racer::BOTH),
            _ => self.print_row(turn),
        }
    }

    pub(crate) fn result(&mut self, outcome: &Outcome) -> io::Result<()> {
        let mut text = match outcome.winner {
            Some(winner) => format!("{} wins!\n", self.name(winner)),
            None if outcome.reason == Reason::Tie => "It's a tie.\n".into(),
            None => "Nobody wins.\n".into(),
        };
        if let Some(prize) = self.rules.prize.as_ref().filter(|_| outcome.winner.is_some()) {
            text += &format!("Prize: {prize}\n");
        }
        let money = self.money.take();
        if let Some(estate) = self.rules.estate {
            let (cash, assets) = money.unwrap_or(([estate.cash; 2], [0; 2]));
            let first = outcome.winner.unwrap_or(Racer::First);
            for racer in [first, first.other()] {
                text += &format!(
                    "Investor: {}\nCash Savings Balance: ${}\nTotal Value of Assets: ${}\n",
                    self.name(racer),
                    cash[racer],
                    assets[racer],
                );
            }
        }
        self.out.write_all(text.as_bytes())
    }

    fn print_row(&mut self, turn: &Turn) -> io::Result<()> {
        let is_tumble = |effect: &&Effect| matches!(effect, Effect::Tumble { .. });
        let (tumbles, others): (Vec<_>, Vec<_>) = turn.effects.iter().partition(is_tumble);
        let [first, second] = Racer::BOTH.map(|racer| {
            let moved = racer == turn.racer || !tumbles.is_empty();
            let squares = squares(turn, racer).iter().filter(|_| moved);
            squares.map(u32::to_string).collect::<Vec<_>>().join(",")
        });
        let notes: Vec<_> =
            tumbles.into_iter().chain(others).filter_map(|it| self.note(it)).collect();
        let what = match turn.choice {
            None => turn.steps.to_string(),
            Some(Choice::Piece(_)) => "move".into(),
            Some(choice) => choice.to_string(),
        };
        let row = format!("{what}\t{first}\t{second}\t{}", notes.join(" "));
        writeln!(self.out, "{}", row.trim_end_matches('\t'))
    }

    fn note(&self, effect: &Effect) -> Option<String> {
        Some(match *effect {
            Effect::Tumble { racer, .. } => format!("Tumble {}!", self.name(racer)),
            Effect::Overshoot => "Too far!".into(),
            Effect::Jump { from, to } if to > from => format!("Ladder from {from}!"),
            Effect::Jump { from, .. } => format!("Chute from {from}!"),
            Effect::Buy { cost, .. } => format!("Buys the tile for ${cost}."),
            Effect::Build { cost, .. } => format!("Builds a green house for ${cost}."),
            Effect::Pay { racer, amount, .. } => format!("Pays {} ${amount}.", self.name(racer)),
            Effect::Bankrupt => "Bankrupt!".into(),
            Effect::Advance { from, to } => format!("From {from} to {to}."),
            Effect::Bust { .. } => "Bust!".into(),
            Effect::Again => "Again!".into(),
            Effect::Miss => "Misses a turn!".into(),
            _ => return None,
        })
    }

    /// One line as wide as the track, with these racers' initials on their squares.
    fn print_positions(&mut self, turn: &Turn, racers: &[Racer]) -> io::Result<()> {
        let (start, finish) = (self.rules.start, self.rules.finish);
        let mut line = vec![' '; (finish - start + 1) as usize];
        for &racer in racers.iter().filter(|racer| !turn.out.unwrap_or_default()[**racer]) {
            let initial = self.name(racer).trim().chars().next().unwrap_or('?');
            for square in squares(turn, racer) {
                let square = &mut line[(square.clamp(&start, &finish) - start) as usize];
                *square = if *square == ' ' { initial } else { '*' };
            }
        }
        writeln!(self.out, "{}", String::from_iter(line))
    }

    fn name(&self, racer: Racer) -> &str {
        &self.rules.racers[racer].name
    }
}

fn squares(turn: &Turn, racer: Racer) -> &[u32] {
    turn.pieces.as_ref().map_or(std::slice::from_ref(&turn.positions[racer]), |it| &it[racer])
}
