//! How fast games are solved and played, on one core: `cargo bench -p dicerace-shared`.

use dicerace_shared::{Odds, OddsTable, Race, Rules, TestDice};
use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use sha2::block_api::compress256;
use sha2::{Digest, Sha256};

const SOLVABLE: [&str; 4] = ["hill", "mountain", "classic", "ladders"];

fn main() {
    divan::main();
}

fn built_in(id: &str) -> Rules {
    Rules::built_in(id).expect("a built-in game")
}

/// What `dicerace odds` does.
#[divan::bench(args = SOLVABLE)]
fn exact_odds(bencher: Bencher, id: &str) {
    let rules = built_in(id);
    bencher.bench(|| Odds::exact(&rules).expect("within the budget"));
}

/// What a server does once for each game.
#[divan::bench(args = SOLVABLE, sample_count = 20)]
fn live_odds_table(bencher: Bencher, id: &str) {
    let rules = built_in(id);
    bencher.bench(|| OddsTable::solve(&rules).expect("within the budget"));
}

/// Whole races from their seeds, as `dicerace simulate` plays them. An item is a turn.
#[divan::bench(args = Rules::built_ins().map(|(id, _)| id), sample_count = 300)]
fn turns(bencher: Bencher, id: &str) {
    let (rules, dice) = (built_in(id), TestDice::new(1, Vec::new()));
    let play = |number| {
        let mut race = Race::new(&rules, &dice.proof(black_box(number)));
        race.finish();
        race.turns_played()
    };
    let turns = || (1..=100).map(play).sum::<u32>();
    bencher.counter(ItemsCount::new(turns())).bench(turns);
}

/// The SHA-256 of a key and a counter, which every draw needs. An item is a hash.
#[divan::bench(sample_count = 300)]
fn hashing_alone(bencher: Bencher) {
    const DRAWS: u64 = 40_000;
    bencher.counter(ItemsCount::new(DRAWS)).bench(|| {
        let mut message = [7; 40];
        for index in 0..DRAWS {
            message[32..].copy_from_slice(&index.to_be_bytes());
            black_box(Sha256::digest(black_box(&message)));
        }
    });
}

/// The floor under that: SHA-256's compression function, on a block that is ready.
#[divan::bench(sample_count = 300)]
fn compression_alone(bencher: Bencher) {
    const BLOCKS: usize = 40_000;
    bencher.counter(ItemsCount::new(BLOCKS)).bench(|| {
        for _ in 0..BLOCKS {
            let mut state = [7; 8];
            compress256(&mut state, black_box(&[[7; 64]]));
            black_box(&state);
        }
    });
}
