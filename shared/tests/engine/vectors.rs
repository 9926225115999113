use dicerace_shared::{Proof, Race, Rules, TestDice, Turn};
use serde_json::{Value, from_value, json};
use sha2::{Digest, Sha256};

fn vectors() -> Value {
    serde_json::from_str(include_str!("../fixtures/vectors.json")).unwrap()
}

pub(crate) fn assert_turn(turn: &Turn, expected: &Value, case: &Value) {
    let mut actual = json!(turn);
    for added_by_the_server in ["type", "race", "odds", "auto"] {
        actual.as_object_mut().unwrap().remove(added_by_the_server);
    }
    assert_eq!(&actual, expected, "{}", case["shows"]);
}

#[test]
fn every_race_in_the_vectors_is_reproduced() {
    let vectors = vectors();
    let cases = vectors["races"].as_array().unwrap();
    assert_eq!(cases.len(), 8);
    for case in cases {
        let rules = Rules::built_in(case["rules"].as_str().unwrap()).unwrap();
        let mut race = Race::new(&rules, &from_value(case["proof"].clone()).unwrap());
        let first_tiles = race.state().tiles.map(|tiles| tiles[..2].to_vec());
        assert_eq!(json!(first_tiles), case["first_tiles"]);

        let turns: Vec<_> = race.by_ref().collect();
        for (turn, expected) in turns.iter().zip(case["first_turns"].as_array().unwrap()) {
            assert_turn(turn, expected, case);
        }
        assert_turn(turns.last().unwrap(), &case["last_turn"], case);
        assert_eq!(json!(race.outcome()), case["result"]);
    }
}

#[test]
fn a_seed_gives_each_race_its_own_secret() {
    let expected: Proof = from_value(vectors()["races"][1]["proof"].clone()).unwrap();
    assert_eq!(TestDice::new(7, vec![]).proof(2), expected);
}

/// The first release played these. Each hash is of the turns as compact JSON with sorted keys.
#[test]
fn the_frozen_races_of_format_1_are_played_as_they_were() {
    let corpus: Vec<_> = include_str!("../fixtures/corpus-1.jsonl").lines().collect();
    assert_eq!(corpus.len(), 100);
    for line in corpus {
        let case: Value = serde_json::from_str(line).unwrap();
        let rules: Rules = from_value(case["rules"].clone()).unwrap();
        assert_eq!(json!(rules), case["rules"]);

        let proof = TestDice::new(case["seed"].as_u64().unwrap(), vec![]).proof(1);
        let mut race = Race::new(&rules, &proof);
        let mut turns = json!(race.by_ref().collect::<Vec<_>>());
        turns.sort_all_objects();
        assert_eq!(json!(race.turns_played()), case["turns"], "{line}");
        assert_eq!(json!(race.outcome()), case["result"], "{line}");
        assert_eq!(const_hex::encode(Sha256::digest(turns.to_string())), case["sha256"], "{line}");
    }
}
