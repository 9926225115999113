//! The order of a turn. Play, replay, the solver and the computer all take this one step.

use crate::pieces::Pieces;
use crate::track::{Referee, Unwatched, collide, is_won, judge, move_racer};
use crate::{Choice, Effect, Outcome, Racer, RuleFields, Rules, State, Turn};

/// All that decides how a race can go on, apart from the dice and any money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: [Pieces; 2],
    pub(crate) mover: Racer,
    pub(crate) due: Due,
    /// Where the mover took the die, in a game with `bust_on`. Otherwise 0.
    pub(crate) camp: u16,
    /// Whether the racer who is waiting will miss their turn.
    pub(crate) rival_misses: bool,
    /// Who is bankrupt.
    pub(crate) out: [bool; 2],
}

/// What the mover must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Due {
    Roll,
    RollOrHold,
    /// Choose the piece that moves these steps.
    Piece(i16),
    /// The race is over.
    Nothing,
}

/// What takes one position to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The dice gave these steps.
    Roll(i32),
    Choose(Choice),
}

impl Position {
    /// The position before the first turn.
    pub fn start(rules: &RuleFields) -> Self {
        let on_start = |racer: Racer| rules.start + rules.racers[racer].head_start;
        let pieces = Racer::BOTH.map(|racer| Pieces::together(rules.pieces, on_start(racer)));
        let mover = Racer::First;
        let mut position =
            Self { pieces, mover, due: Due::Roll, camp: 0, rival_misses: false, out: [false; 2] };
        position.take_die(rules, mover);
        position
    }

    /// The position on a board that a server announced, unless these rules cannot give it.
    ///
    /// `recent` ends with the last turn that was played. It tells what the board does not: the
    /// steps that a choice will spend, and whether a turn will be missed.
    pub fn seen(rules: &Rules, state: &State, recent: &[Turn]) -> Option<Self> {
        let side = |racer: Racer| {
            let single = std::slice::from_ref(&state.positions[racer]);
            let squares = state.pieces.as_ref().map_or(single, |pieces| &pieces[racer]);
            let fits = squares.len() == rules.pieces as usize
                && squares.iter().all(|&square| square >= rules.start);
            Pieces::on(squares).filter(|_| fits)
        };
        let recent = &recent[..recent.partition_point(|turn| turn.turn <= state.turn)];
        let due = match (state.next, state.choices.first()) {
            (None, _) => Due::Nothing,
            (_, None) => Due::Roll,
            (_, Some(Choice::Piece(_))) => Due::Piece(recent.last()?.steps.try_into().ok()?),
            _ if rules.bust_on.is_empty() => return None,
            _ => Due::RollOrHold,
        };
        let camp = if rules.bust_on.is_empty() || due == Due::Nothing {
            0
        } else {
            state.camp.filter(|camp| (rules.start..rules.finish).contains(camp))? as u16
        };
        // When both racers owe a turn, the two debts cancel.
        let keeps_die = |it: &Turn| !it.choices.is_empty() || it.effects.contains(&Effect::Again);
        let handovers = recent.iter().rev().filter(|turn| !keeps_die(turn));
        let misses = handovers.take_while(|turn| turn.effects.contains(&Effect::Miss)).count();
        let position = Self {
            pieces: [side(Racer::First)?, side(Racer::Second)?],
            mover: state.next.unwrap_or_default(),
            due,
            camp,
            rival_misses: misses % 2 == 1,
            out: state.out.unwrap_or_default(),
        };
        let is_over = is_won(rules, position.mover.other(), false, position.finishers(rules));
        let is_sound = position.choices(rules) == state.choices
            && (due == Due::Nothing || !is_over || state.out.is_some());
        is_sound.then_some(position)
    }

    /// Who rolls or chooses next, unless the race is over.
    pub fn mover(&self) -> Option<Racer> {
        (self.due != Due::Nothing).then_some(self.mover)
    }

    /// What the mover can choose from. It is empty if a roll is due.
    pub fn choices(&self, rules: &RuleFields) -> Vec<Choice> {
        let mut choices = Vec::new();
        self.each_choice(rules, |choice| choices.push(choice));
        choices
    }

    /// The same without allocating, for the solver.
    #[inline]
    pub(crate) fn each_choice(&self, rules: &RuleFields, mut each: impl FnMut(Choice)) {
        match self.due {
            Due::Roll | Due::Nothing => {}
            Due::RollOrHold => {
                each(Choice::Roll);
                each(Choice::Hold);
            }
            Due::Piece(steps) => {
                self.movable(rules, steps.into()).for_each(|from| each(Choice::Piece(from)));
            }
        }
    }

    #[inline]
    pub(crate) fn is_choosing(&self) -> bool {
        matches!(self.due, Due::RollOrHold | Due::Piece(_))
    }

    /// Takes a step. A roll must be due, or the choice on offer.
    pub(crate) fn play(&mut self, rules: &RuleFields, step: Step, referee: &mut impl Referee) {
        match (step, self.due) {
            (Step::Roll(steps), _) if rules.bust_on.contains(&steps) => self.bust(rules, referee),
            (Step::Roll(steps), _) => self.spend(rules, steps, referee),
            (Step::Choose(Choice::Piece(from)), Due::Piece(steps)) => {
                self.make_move(rules, Some(from), steps.into(), referee);
            }
            (Step::Choose(Choice::Hold), _) => self.hand_over(rules),
            (Step::Choose(_), _) => self.due = Due::Roll,
        }
    }

    /// Ends the race where it stands.
    pub(crate) fn stop(&mut self) {
        (self.due, self.camp) = (Due::Nothing, 0);
    }

    /// The outcome, if the race were over now.
    pub(crate) fn outcome(&self, rules: &RuleFields) -> Outcome {
        judge(self.finishers(rules))
    }

    pub(crate) fn finishers(&self, rules: &RuleFields) -> [bool; 2] {
        Racer::BOTH.map(|racer| self.pieces[racer].rearmost() >= rules.finish && !self.out[racer])
    }

    fn bust(&mut self, rules: &RuleFields, referee: &mut impl Referee) {
        let (from, to) = (self.pieces[self.mover].rearmost(), self.camp.into());
        self.pieces[self.mover].shift(from, to);
        referee.note(Effect::Bust { from, to });
        self.hand_over(rules);
    }

    fn spend(&mut self, rules: &RuleFields, steps: i32, referee: &mut impl Referee) {
        let movable = {
            let mut squares = self.movable(rules, steps);
            (squares.next(), squares.next())
        };
        match movable {
            (Some(_), Some(_)) => self.due = Due::Piece(steps as i16),
            (only, _) => self.make_move(rules, only, steps, referee),
        }
    }

    /// The squares, rising, from which the mover can take these steps.
    fn movable(&self, rules: &RuleFields, steps: i32) -> impl Iterator<Item = u32> {
        let mut last = None;
        self.pieces[self.mover].squares().filter(move |&from| {
            last.replace(from) != Some(from)
                && from < rules.finish
                && rules.destination(from, steps).is_some_and(|to| self.is_open(rules, from, to))
        })
    }

    fn is_open(&self, rules: &RuleFields, from: u32, to: u32) -> bool {
        // A chute can bring a piece back to where it stood, and it is not in its own way.
        let is_own = self.pieces[self.mover].count_on(to) > usize::from(from == to);
        !(rules.is_inside(to) && is_own || rules.safe.contains(&to) && self.meets_rival(rules, to))
    }

    fn meets_rival(&self, rules: &RuleFields, square: u32) -> bool {
        let rival = self.mover.other();
        self.pieces[rival].count_on(square) > 0
            && !self.out[rival]
            && !rules.private.contains(&square)
    }

    /// Moves the piece on `from`, if any can move, and settles who is next.
    fn make_move(
        &mut self,
        rules: &RuleFields,
        from: Option<u32>,
        steps: i32,
        referee: &mut impl Referee,
    ) {
        let landed = from.and_then(|from| self.land(rules, from, steps, referee));
        let only = self.pieces[self.mover].rearmost();
        if from.is_none() && rules.pieces == 1 && rules.destination(only, steps).is_none() {
            // The piece stays, but the referee hears whether that is for overshooting.
            move_racer(rules, only, steps, referee);
        }
        let is_on = |squares: &[u32]| landed.is_some_and(|square| squares.contains(&square));
        if is_won(rules, self.mover, self.out[Racer::Second], self.finishers(rules)) {
            self.stop();
        } else if !rules.bust_on.is_empty() {
            self.due = Due::RollOrHold;
        } else if is_on(&rules.miss_at) {
            referee.note(Effect::Miss);
            self.rival_misses = !self.rival_misses;
            self.take_die(rules, self.mover.other());
        } else if is_on(&rules.again_at) || rules.again_on.contains(&steps) {
            referee.note(Effect::Again);
            self.due = Due::Roll;
        } else {
            self.hand_over(rules);
        }
    }

    fn land(
        &mut self,
        rules: &RuleFields,
        from: u32,
        steps: i32,
        referee: &mut impl Referee,
    ) -> Option<u32> {
        let (mover, rival) = (self.mover, self.mover.other());
        if rules.pieces > 1 {
            let to = move_racer(rules, from, steps, &mut Unwatched)?;
            referee.note(Effect::Advance { from, to });
        }
        let to = move_racer(rules, from, steps, referee)?;
        self.pieces[mover].shift(from, to);
        if self.meets_rival(rules, to) {
            self.pieces[rival].shift(to, collide(rules, rival, to, referee));
        }
        self.out[mover] = referee.bankrupts(mover, to);
        Some(to)
    }

    fn hand_over(&mut self, rules: &RuleFields) {
        let rival = self.mover.other();
        let is_skipped = std::mem::take(&mut self.rival_misses) || self.out[rival];
        self.take_die(rules, if is_skipped { self.mover } else { rival });
    }

    fn take_die(&mut self, rules: &RuleFields, racer: Racer) {
        (self.mover, self.due) = (racer, Due::Roll);
        if !rules.bust_on.is_empty() {
            self.camp = self.pieces[racer].rearmost() as u16;
        }
    }
}
