use serde_json::json;

use crate::{Folder, number};

#[test]
fn a_game_without_an_estate_is_solved() {
    let folder = Folder::new();
    let odds = folder.json("odds");
    let keys: Vec<_> = odds.as_object().unwrap().keys().collect();
    assert_eq!(keys.len(), 5, "{keys:?}");
    assert_eq!(
        [&odds["exact"], &odds["tie"], &odds["none"]],
        [&json!(true), &json!(0.0), &json!(0.0)]
    );
    assert!((number(&odds["wins"][0]) - 0.592_089_380_4).abs() < 1e-9);
    assert!((number(&odds["mean_turns"]) - 11.025_115_558).abs() < 1e-8);

    let expected = "\
Turtle and Hare: exact odds

Turtle wins   61.230268%
Hare wins     38.626813%
Tie            0.142919%

A race takes 398.58 turns on average.
";
    assert_eq!(folder.stdout("odds --rules mountain"), expected);
}

#[test]
fn the_chances_of_the_lengths_add_up_and_give_the_mean() {
    let table = Folder::new().stdout("odds --csv");
    let cells = |row: &str| Vec::from_iter(row.split(',').map(|it| it.parse::<f64>().unwrap()));
    let rows: Vec<_> = table.lines().skip(1).map(cells).collect();
    assert!((rows.iter().map(|row| row[1]).sum::<f64>() - 1.0).abs() < 1e-6);
    assert!((rows.iter().map(|row| row[0] * row[1]).sum::<f64>() - 11.025_115).abs() < 1e-3);
}

#[test]
fn one_rule_can_be_changed_without_a_file() {
    let folder = Folder::new();
    let chance = |set| number(&folder.json(&format!("odds --set {set}"))["wins"][0]);
    assert!(chance("Jill.head_start=2") < 0.5 && chance("Jill.head_start=1") > 0.5);
    let (status, complaint) = folder.failure("odds --set finsh=9");
    assert!(status != 0 && complaint.contains("finish"), "{complaint}");
}

#[test]
fn a_game_with_an_estate_is_simulated_and_says_so() {
    let rich = "finish = 20\ncollision = 'tumble'\nestate = { cash = 100000 }\n\
        racers = [{ name = 'Jack', dice = 'd6' }, { name = 'Jill', dice = 'd6' }]";
    let folder = Folder::new().with("rich.toml", rich);
    let odds = folder.json("odds --rules rich.toml");
    assert_eq!((&odds["exact"], &odds["races"]), (&json!(false), &json!(20_000)));
    assert!((number(&odds["error"]) - 0.0068).abs() < 1e-4);
    // Nobody can go bankrupt, so this is `hill`.
    assert!((number(&odds["wins"][0]) - 0.5921).abs() < 2.0 * number(&odds["error"]));
    let text = folder.stdout("odds --rules rich.toml");
    assert!(text.starts_with("rich: odds simulated from 20,000 races, to ±0.68 points"), "{text}");
}
