//! Nobody accuses an honest server, whatever befalls them.

use std::collections::BTreeMap;

use serde_json::json;

use super::evening::{CHAIN, Evening};
use crate::model::Verdict;

const HAPPENINGS: usize = 120;

/// How often each verdict is given on these evenings.
fn tally(seeds: std::ops::Range<u64>, with_power_cuts: bool) -> BTreeMap<&'static str, u64> {
    let mut tally = BTreeMap::new();
    for seed in seeds {
        let mut evening = Evening::new(seed);
        (0..HAPPENINGS).for_each(|_| evening.happen(with_power_cuts));
        for verdict in evening.people.iter().flat_map(|person| &person.verdicts) {
            assert!(!matches!(verdict, Verdict::Failed(_)), "evening {seed}: {verdict}");
            *tally.entry(verdict.word()).or_default() += 1;
        }
    }
    tally
}

#[test]
fn every_race_that_a_server_keeps_gets_its_proof() {
    let tally = tally(0..1000, false);
    assert_eq!(Vec::from_iter(tally.keys()), [&"consistent", &"disputed", &"forfeit", &"verified"]);
    assert!(tally["verified"] > 1000 && tally["disputed"] < tally["verified"] / 5, "{tally:?}");
}

#[test]
fn a_power_cut_is_not_taken_for_a_lie() {
    let tally = tally(1000..2000, true);
    assert!(tally["verified"] > 1000 && tally["abandoned"] > 0, "{tally:?}");
}

/// One person's evening as a scenario, up to the first step that scenarios have no word for.
fn scenario(seed: u64) -> Option<String> {
    let (mut evening, who) = (Evening::new(seed), seed as usize % 3);
    evening.people[who].steps = Some(Vec::new());
    (0..HAPPENINGS).for_each(|_| evening.happen(true));
    let person = &evening.people[who];
    let steps = Vec::from_iter(person.steps.iter().flatten().take_while(|step| !step.is_null()));
    let last_verdict = steps.iter().rposition(|step| step["verdict"].is_string())?;
    let steps = Vec::from_iter(steps[..=last_verdict].iter().map(|step| step.to_string()));
    let seeds = &person.seeds[..person.seeds.len() - person.rig.undrawn()];
    let head = json!({"name": format!("evening {seed}"), "player": person.rig.ticket.name,
        "watch": who == 2, "chain": CHAIN, "seeds": seeds});
    let head = head.to_string();
    Some(format!("{},\"steps\":[\n{}\n]}}", head.strip_suffix('}')?, steps.join(",\n")))
}

#[test]
#[ignore = "it writes a file for the page's model: see scenarios/README.md"]
fn record_evenings() {
    let [path, count] = ["EVENINGS_FILE", "EVENINGS"].map(|name| std::env::var(name).expect(name));
    let count: usize = count.parse().unwrap();
    let scenarios = Vec::from_iter((0..count as u64 * 10).filter_map(scenario).take(count));
    assert_eq!(scenarios.len(), count);
    std::fs::write(path, format!("[\n{}\n]\n", scenarios.join(",\n"))).unwrap();
}
