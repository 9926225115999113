//! How long the commands take, from start to exit: `cargo bench -p dicerace --bench maths`.

use std::process::Command;

use dicerace_shared::Rules;
use divan::Bencher;
use divan::counter::ItemsCount;
use serde_json::Value;

fn main() {
    divan::main();
}

fn dicerace(args: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_dicerace")).args(args).arg("--json").output();
    serde_json::from_slice(&output.expect("dicerace starts").stdout).expect("an answer in JSON")
}

#[divan::bench(args = Rules::built_ins().map(|(id, _)| id), sample_count = 10)]
fn odds(id: &str) -> Value {
    dicerace(&["odds", "--rules", id])
}

/// 20,000 races of `mountain`, on this many threads. An item is a turn.
#[divan::bench(args = ["1", "2"], sample_count = 10)]
fn simulate(bencher: Bencher, threads: &str) {
    let args = ["simulate", "--rules=mountain", "--races=20000", "--seed=1", "--threads", threads];
    let turns = 20_000.0 * dicerace(&args)["mean_turns"].as_f64().expect("a mean");
    bencher.counter(ItemsCount::new(turns as u64)).bench(|| dicerace(&args));
}
