//! A bot that joins by link, commits to a seed, plays one race and checks the dice.
//!
//! Run `dicerace host`, and then `cargo run --example bot -- LINK`.

use std::error::Error;

use dicerace::{Client, Link};
use dicerace_shared::protocol::{Event, Join, Phase, Request, Room};
use dicerace_shared::{Audit, DiceKind, Racer, Seat, Seed};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let link = std::env::args().nth(1).ok_or("usage: bot LINK")?;
    println!("{}", play(&link.parse()?).await?);
    Ok(())
}

/// Plays one race, and says how it went. Any sign of cheating is an error.
pub(crate) async fn play(link: &Link) -> Result<String, Box<dyn Error>> {
    let mut client = Client::connect(&link.to_string()).await?;
    let welcome = client.join(Join::new(link.code(), "Rust bot")).await?;
    let seat = welcome.player.ok_or("the server gave no seat")?;

    // The commit binds the bot to its seed, without giving the seed away.
    let (race, seed) = (welcome.room.race + 1, Seed::from(rand::random::<[u8; 32]>()));
    client.send(&Request::Ready { race, commit: Some(seed.commit()) }).await?;
    let start = loop {
        match client.receive().await? {
            Event::Room(room) if room.race == race => break room,
            Event::Error(refusal) => return Err(refusal.into()),
            _ => {}
        }
    };

    // Everybody else is bound too now, so the seed can be revealed.
    let (side, commits) = (side_of(seat, &start)?, start.commits.ok_or("there are no commits")?);
    let is_fair = start.dice == DiceKind::Committed;
    if is_fair {
        if commits.racers[side] != Some(seed.commit()) {
            return Err("the bot's commit is not among the commits".into());
        }
        client.send(&Request::Reveal { race, seed }).await?;
    }

    let (mut turns, mut rolled) = (Vec::new(), 0);
    let mut event = Event::Room(start.clone());
    let end = loop {
        let (played, next) = match event {
            Event::Room(room) if room.phase == Phase::Finished => break room,
            Event::Room(room) => room.state.map_or((0, None), |state| (state.turn, state.next)),
            Event::Turn(turn) => {
                let progress = (turn.turn, turn.next);
                turns.push(turn);
                progress
            }
            _ => (0, None),
        };
        if next == Some(side) && rolled <= played {
            rolled = played + 1;
            client.send(&Request::Roll { race, turn: rolled }).await?;
        }
        event = client.receive().await?;
    };
    client.close().await;

    // The proof must fit the commits from before the race, and give every turn that was announced.
    let (proof, result) = end.proof.zip(end.result).ok_or("there is no proof")?;
    let mut audit = Audit::new(&welcome.rules, start.dice, &commits, &proof)?;
    turns.iter().try_for_each(|turn| audit.turn(turn))?;
    audit.outcome(&result)?;
    if is_fair && proof.seeds[side] != Some(seed) {
        return Err("the bot's seed is not in the proof".into());
    }

    let winner = result.winner.map_or("Nobody", |racer| &welcome.rules.racers[racer].name);
    let verdict = match (turns.is_empty(), is_fair) {
        (true, _) => "forfeit",
        (false, true) => "verified",
        (false, false) => "test dice",
    };
    Ok(format!("{winner} wins after {} turns: {verdict}", turns.len()))
}

fn side_of(seat: Seat, room: &Room) -> Result<Racer, &'static str> {
    room.players[seat].as_ref().map(|player| player.racer).ok_or("the bot has lost its seat")
}
