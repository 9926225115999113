//! Reading a request. `ready` and `reveal` are each two variants of [`Request`], told apart by a
//! field, which a derived reader cannot do.

use serde::{Deserialize, Deserializer};

use super::{Create, CreateArena, Enter, Join, Order, Queue, Request, Watch};
use crate::{Choice, Commit, Seed};

/// One variant for each `type`.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "a request")]
enum Message {
    Create(Create),
    Join(Join),
    Watch(Watch),
    Ready { race: u32, commit: Option<Commit>, changes: Option<u32> },
    Reveal { race: u32, turn: Option<u32>, seed: Seed },
    Roll { race: u32, turn: u32 },
    History { race: u32, after: u32 },
    Leave,
    Ping,
    Unready,
    Choose { race: u32, turn: u32, choice: Choice },
    Resign { race: u32 },
    Claim { race: u32, turn: u32 },
    Dismiss,
    Change { rules: String },
    StepDown,
    Queue(Queue),
    Unqueue,
    Say { text: String },
    CreateArena(CreateArena),
    Enter(Enter),
    Pause { paused: bool },
    Organise { order: Order },
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Message::deserialize(deserializer)? {
            Message::Create(create) => Self::Create(create),
            Message::Join(join) => Self::Join(join),
            Message::Watch(watch) => Self::Watch(watch),
            Message::Ready { race, commit, changes } => match changes {
                None => Self::Ready { race, commit },
                Some(changes) => Self::ReadyFor { race, commit, changes },
            },
            Message::Reveal { race, turn, seed } => match turn {
                None => Self::Reveal { race, seed },
                Some(turn) => Self::RevealFor { race, turn, seed },
            },
            Message::Roll { race, turn } => Self::Roll { race, turn },
            Message::History { race, after } => Self::History { race, after },
            Message::Leave => Self::Leave,
            Message::Ping => Self::Ping,
            Message::Unready => Self::Unready,
            Message::Choose { race, turn, choice } => Self::Choose { race, turn, choice },
            Message::Resign { race } => Self::Resign { race },
            Message::Claim { race, turn } => Self::Claim { race, turn },
            Message::Dismiss => Self::Dismiss,
            Message::Change { rules } => Self::Change { rules },
            Message::StepDown => Self::StepDown,
            Message::Queue(queue) => Self::Queue(queue),
            Message::Unqueue => Self::Unqueue,
            Message::Say { text } => Self::Say { text },
            Message::CreateArena(create) => Self::CreateArena(create),
            Message::Enter(enter) => Self::Enter(enter),
            Message::Pause { paused } => Self::Pause { paused },
            Message::Organise { order } => Self::Organise { order },
        })
    }
}
