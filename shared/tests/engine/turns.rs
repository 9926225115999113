//! Corners of the rules, as draws in and turns out.

use dicerace_shared::{Race, Rules, TestDice, Turn};
use serde_json::{Value, json};

/// Plays `count` turns of a ten-square game with one twelve-sided die each, changed by `fields`.
fn play(fields: Value, script: &[u32], count: usize) -> (Turn, Race) {
    let mut rules = json!({
        "finish": 10,
        "racers": [{ "name": "A", "dice": "1d12" }, { "name": "B", "dice": "1d12" }],
    });
    rules.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let rules: Rules = serde_json::from_value(rules).unwrap();
    let mut race = Race::new(&rules, &TestDice::new(0, script.to_vec()).proof(1));
    (race.nth(count - 1).unwrap(), race)
}

#[test]
fn each_overshoot_rule_applies() {
    let overshot = json!([{ "kind": "overshoot" }]);
    for (overshoot, square, effects) in [
        ("pass", 12, json!([])),
        ("cap", 10, json!([])),
        ("stay", 0, overshot.clone()),
        ("bounce", 8, overshot),
    ] {
        let (turn, _) = play(json!({ "overshoot": overshoot }), &[12], 1);
        assert_eq!((turn.positions[0], json!(turn.effects)), (square, effects));
    }
}

#[test]
fn bouncing_back_to_the_same_square_is_no_landing() {
    let fields = json!({ "overshoot": "bounce", "jumps": [[3, 8], [8, 1]] });
    let (turn, _) = play(fields, &[3, 2, 4], 3);
    assert_eq!(turn.positions, [8, 2]);
    assert_eq!(json!(turn.effects), json!([{ "kind": "overshoot" }]));
}

#[test]
fn a_tumble_follows_a_jump_and_the_opponent_takes_none() {
    let fields = json!({ "collision": "tumble", "jumps": [[2, 5], [4, 9]] });
    let (turn, _) = play(fields, &[5, 2, 1], 2);
    assert_eq!((turn.positions, turn.draws), ([4, 5], vec![2, 1]));
}

#[test]
fn being_sent_to_the_start_uses_no_draw() {
    let (turn, _) = play(json!({ "collision": "start" }), &[5, 5], 2);
    assert_eq!((turn.positions, turn.draws), ([0, 5], vec![5]));
}

#[test]
fn going_bankrupt_on_the_finish_loses_the_race() {
    let estate = json!({ "cash": 6, "admission": [7, 7], "price": [6, 6] });
    let script = [vec![1; 22], vec![10, 12]].concat();
    let (turn, race) = play(json!({ "order": "rounds", "estate": estate }), &script, 2);
    let paid = json!({ "kind": "pay", "racer": 0, "square": 10, "amount": 6 });
    assert_eq!(json!(turn.effects), json!([paid, { "kind": "bankrupt" }]));
    assert_eq!(json!(race.outcome()), json!({ "winner": 0, "reason": "finish" }));
}

#[test]
fn nobody_wins_at_the_turn_limit() {
    let (turn, race) = play(json!({ "overshoot": "stay" }), &[12; 20_000], 20_000);
    assert_eq!(turn.next, None);
    assert_eq!(json!(race.outcome()), json!({ "winner": null, "reason": "limit" }));
}
