use dicerace_shared::Rules;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// A small playable rule set, with any `overshoot`, `order` and `collision`.
pub(crate) fn random_rules(rng: &mut impl RngExt, with_estate: bool) -> Rules {
    let attempts = (0..100).map(|_| serde_json::from_value(random_fields(rng, with_estate)));
    attempts.flatten().next().expect("most random rules are playable")
}

fn random_fields(rng: &mut impl RngExt, with_estate: bool) -> Value {
    let start = rng.random_range(0..4);
    let finish = start + rng.random_range(2..25);
    let least = rng.random_range(0..3);
    let mut jumps = Vec::new();
    for from in start + 1..finish {
        if rng.random_bool(0.1) {
            jumps.push([from, rng.random_range(start..=finish)]);
        }
    }
    let mut fields = json!({
        "title": "Random",
        "start": start,
        "finish": finish,
        "overshoot": (["pass", "cap", "stay", "bounce"].choose(rng)),
        "order": (["turns", "rounds"].choose(rng)),
        "collision": (["none", "tumble", "start"].choose(rng)),
        "tumble": [least, least + rng.random_range(0..4)],
        "jumps": jumps,
        "racers": [random_racer(rng, "A"), random_racer(rng, "B")],
    });
    if with_estate {
        fields["estate"] = json!({
            "cash": rng.random_range(0..120),
            "house_cost": rng.random_range(0..3),
            "house_rent": rng.random_range(0..4),
        });
    }
    fields
}

fn random_racer(rng: &mut impl RngExt, name: &str) -> Value {
    if rng.random() {
        let dice = format!("{}d{}", rng.random_range(1..3), rng.random_range(2..7));
        return json!({ "name": name, "dice": dice });
    }
    let moves = [1..3, 1..9, -6..1].map(|steps| {
        json!({ "name": "Move", "weight": rng.random_range(1..9), "steps": rng.random_range(steps) })
    });
    json!({ "name": name, "moves": moves })
}
