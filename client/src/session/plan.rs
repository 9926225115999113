//! What a session is asked to do.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use dicerace::{Connector, Link};
use dicerace_shared::check_name;

use crate::game_choice::GameChoice;

pub(crate) const DEFAULT_LISTEN: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 7420);

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// Against the computer, or with `both` two at one keyboard, on a private server.
    Play {
        game: GameChoice,
        both: bool,
        dice: SetDice,
    },
    Host(Hosting),
    Join(Link),
    Watch(Link),
    /// The saved game with this id, or else the latest.
    Resume(Option<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Hosting {
    pub(crate) venue: Venue,
    /// How many seats are played at this keyboard: 0, 1 or 2.
    pub(crate) seats: usize,
    pub(crate) turn_seconds: Option<u32>,
    /// The base of the links, if it is not the server's own address.
    pub(crate) public_url: Option<String>,
}

impl Hosting {
    /// One seat, on this machine's usual port.
    pub(crate) fn new(game: GameChoice) -> Self {
        let venue = Venue::Here { game, listen: DEFAULT_LISTEN, dice: SetDice::default() };
        Self { venue, seats: 1, turn_seconds: None, public_url: None }
    }
}

/// Where a hosted room lives.
#[derive(Clone, Debug)]
pub(crate) enum Venue {
    /// On a server in this process.
    Here { game: GameChoice, listen: SocketAddr, dice: SetDice },
    /// On the server at `url`, which offers the rules with this id.
    Server { url: String, rules: String },
}

/// `--seed` and `--dice`. With neither, the dice are fair.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct SetDice {
    pub(crate) seed: Option<u64>,
    pub(crate) script: Vec<u32>,
}

/// What holds for any plan.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) name: String,
    /// The side to ask for, by name or index.
    pub(crate) side: Option<String>,
    pub(crate) auto: bool,
    /// The pause before an automatic roll, the computer's too.
    pub(crate) pace: Duration,
    /// The session ends after this many races. Until then, `auto` also agrees to rematches.
    pub(crate) races: Option<u64>,
    /// Whether a guest waits for [`Command::Ready`](super::Command::Ready) under house rules.
    pub(crate) confirm_house_rules: bool,
    /// How long to try to reconnect, if not for ever.
    pub(crate) retry_for: Option<Duration>,
    /// A file for the last race's record, besides the one that is always kept.
    pub(crate) record: Option<PathBuf>,
    pub(crate) connector: Connector,
}

impl Default for Settings {
    /// For a person at a terminal.
    fn default() -> Self {
        Self {
            name: login_name(),
            side: None,
            auto: false,
            pace: Duration::from_millis(500),
            races: None,
            confirm_house_rules: true,
            retry_for: None,
            record: None,
            connector: Connector::new(),
        }
    }
}

fn login_name() -> String {
    let login = ["USER", "USERNAME", "LOGNAME"].into_iter().find_map(|it| std::env::var(it).ok());
    check_name(&login.unwrap_or_default()).unwrap_or("Player").into()
}
