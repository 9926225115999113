//! On any small game, the odds add up, and the live odds start where the game's odds are.
#![no_main]

use dicerace_shared::{Odds, OddsTable, Race, Racer, Rules, TestDice};
use serde_json::{Value, json};

/// A racer's rows, as weights and steps.
type Moves = [(u8, i8); 3];

libfuzzer_sys::fuzz_target!(|input: ([u8; 7], [Moves; 2], Vec<[u8; 2]>)| {
    let ([start, length, overshoot, order, collision, least, spread], moves, jumps) = input;
    let (start, length) = (start % 3, 1 + length % 9);
    let row = |(weight, steps)| json!({ "name": "", "weight": weight % 5, "steps": steps % 12 });
    let jumps: Vec<_> = jumps.iter().map(|jump| jump.map(|it| start + it % (length + 1))).collect();
    let fields: Value = json!({
        "start": start,
        "finish": start + length,
        "overshoot": (["pass", "cap", "stay", "bounce"][usize::from(overshoot % 4)]),
        "order": (["turns", "rounds"][usize::from(order % 2)]),
        "collision": (["none", "tumble", "start"][usize::from(collision % 3)]),
        "tumble": [least % 4, least % 4 + spread % 16],
        "jumps": jumps,
        "racers": moves.map(|moves| json!({ "name": "A", "moves": moves.map(row) })),
    });
    let Ok(rules) = serde_json::from_value::<Rules>(fields) else { return };

    let odds = Odds::exact(&rules).unwrap();
    let finished = odds.wins[0] + odds.wins[1] + odds.tie;
    assert!(finished > 0.0, "these rules should have been refused");
    assert!((finished + odds.none - 1.0).abs() < 1e-9);
    assert!((1.0 - 1e-9..=20_000.001).contains(&odds.mean_turns));

    let Some(table) = OddsTable::solve(&rules) else { return };
    let at_start = table.chances([rules.start; 2], Some(Racer::First)).unwrap();
    assert!(Racer::BOTH.iter().all(|&racer| (at_start[racer] - odds.wins[racer]).abs() < 1e-6));

    // Whoever wins a real race must have had a chance all along.
    let mut race = Race::new(&rules, &TestDice::default().proof(1));
    let turns: Vec<_> = race.by_ref().take(200).collect();
    if let Some(winner) = race.outcome().and_then(|outcome| outcome.winner) {
        assert!(
            turns
                .iter()
                .all(|turn| table.chances(turn.positions, turn.next).unwrap()[winner] > 0.0)
        );
    }
});
