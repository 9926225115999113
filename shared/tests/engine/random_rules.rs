use dicerace_shared::Rules;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// A small playable rule set, with any `overshoot`, `order` and `collision`.
pub(crate) fn random_rules(rng: &mut impl RngExt, with_estate: bool) -> Rules {
    let attempts = (0..100).map(|_| serde_json::from_value(random_fields(rng, with_estate)));
    attempts.flatten().next().expect("most random rules are playable")
}

/// A small playable rule set with extra turns, busts or several pieces.
pub(crate) fn random_format_2(rng: &mut impl RngExt) -> Rules {
    let attempts = (0..100).map(|_| serde_json::from_value::<Rules>(format_2_fields(rng)));
    attempts.flatten().find(|rules| rules.format() == 2).expect("many random rules are playable")
}

fn format_2_fields(rng: &mut impl RngExt) -> Value {
    let mut fields = random_fields(rng, false);
    let [start, finish] = ["start", "finish"].map(|key| fields[key].as_u64().unwrap());
    fields["order"] = json!("turns");
    fields["racers"][1]["head_start"] = json!(rng.random_range(0..2));
    if let Some(dice) = fields["racers"][0]["dice"].as_str() {
        fields["racers"][0]["dice"] = json!(format!("{dice}{:+}", rng.random_range(-1..2)));
    }
    let mut square_keys = vec!["private", "safe"];
    if rng.random_ratio(1, 3) {
        fields["bust_on"] = json!([rng.random_range(1..4)]);
    } else {
        square_keys.extend(["again_at", "miss_at"]);
        fields["again_on"] = json!([rng.random_range(0..7)]);
        if fields["collision"] != "tumble" && finish - start < 12 {
            fields["pieces"] = json!(rng.random_range(2..4));
        }
    }
    for key in square_keys {
        fields[key] = (start + 1..finish).filter(|_| rng.random_bool(0.15)).collect();
    }
    fields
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
