//! Carrying out a plan up to the point where there is a room to enter.

use std::path::Path;
use std::time::SystemTime;

use dicerace::{Connector, Error, Link};
use dicerace_shared::protocol::{Create, Created, ErrorCode};
use dicerace_shared::{Racer, Rules};
use rand::TryRng;
use rand::rngs::SysRng;

use super::hosting::EmbeddedServer;
use super::resume::{self, Taken};
use super::saved::{Embedded, GameFile, Invitation, SavedGame, SavedSeat};
use super::{Hosting, Plan, SetDice, Settings, Venue};
use crate::failure::Failure;
use crate::game_choice::GameChoice;

const SECOND_PLAYER: &str = "Guest";

/// A room and this client's seats in it.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) game: GameFile,
    /// Where `game` is kept. A spectator, and a game on a private server, have nothing to keep.
    pub(super) saved: Option<SavedGame>,
    pub(super) server: Option<EmbeddedServer>,
    /// Whether the second seat is the computer's.
    pub(super) computer: bool,
    /// When a game that is being resumed was last played.
    pub(super) last_played: Option<SystemTime>,
}

impl Table {
    pub(super) async fn lay(plan: Plan, settings: &Settings) -> Result<Self, Failure> {
        match plan {
            Plan::Play { game, both, dice } => Self::play(&game, both, &dice, settings).await,
            Plan::Host(hosting) => Self::host(hosting, settings).await,
            Plan::Join(link) => Self::join(link, settings).await,
            Plan::Watch(link) => Ok(Self::new(GameFile::new(link, Vec::new()))),
            Plan::Resume(id) => Self::resume(resume::take(id.as_deref())?).await,
        }
    }

    /// Whether the server is one that nobody else can be using.
    pub(super) fn is_private(&self) -> bool {
        self.server.is_some() && self.saved.is_none()
    }

    pub(super) fn save(&self) -> Result<(), Failure> {
        self.saved.as_ref().map_or(Ok(()), |saved| saved.write(&self.game))
    }

    fn new(game: GameFile) -> Self {
        Self { game, saved: None, server: None, computer: false, last_played: None }
    }

    async fn play(
        game: &GameChoice,
        both: bool,
        dice: &SetDice,
        settings: &Settings,
    ) -> Result<Self, Failure> {
        let second = if both { SECOND_PLAYER } else { "Computer" };
        let seats = seats(&[&settings.name, second], wish(settings, &game.rules)?)?;
        let server = EmbeddedServer::private(game, dice).await?;
        let (link, _) = open_room(&settings.connector, &server.url(), &game.id, Some(0)).await?;
        Ok(Self { server: Some(server), computer: !both, ..Self::new(GameFile::new(link, seats)) })
    }

    async fn host(hosting: Hosting, settings: &Settings) -> Result<Self, Failure> {
        if let Some(url) = &hosting.public_url {
            Link::join(url, "0").map_err(Failure::usage)?;
        }
        let saved = SavedGame::create()?;
        match Self::open_for_guests(hosting, settings, &saved).await {
            Ok(table) => Self { saved: Some(saved), ..table }.saved(),
            Err(failure) => {
                saved.remove();
                Err(failure)
            }
        }
    }

    async fn open_for_guests(
        Hosting { venue, seats: count, turn_seconds, mut public_url }: Hosting,
        settings: &Settings,
        saved: &SavedGame,
    ) -> Result<Self, Failure> {
        let connector = &settings.connector;
        let (link, created, side, embedded) = match venue {
            Venue::Here { game, listen, dice } => {
                let side = wish(settings, &game.rules)?;
                let (mut embedded, url) = (Embedded { listen, dice }, public_url.as_deref());
                let server =
                    EmbeddedServer::public(Some(&game), &embedded, url, saved.database()).await?;
                embedded.listen = server.addr();
                let (link, created) =
                    open_room(connector, &server.url(), &game.id, turn_seconds).await?;
                (link, created, side, Some((server, embedded)))
            }
            Venue::Server { url, rules } => {
                let (link, created) = open_room(connector, &url, &rules, turn_seconds).await?;
                if public_url.is_none() {
                    public_url = connector.public_url(&url).await;
                }
                let side = wish_in_room(settings, &link).await?;
                (link, created, side, None)
            }
        };
        let names = [settings.name.as_str(), SECOND_PLAYER];
        let mut game = GameFile::new(link, seats(&names[..count.min(2)], side)?);
        let server;
        (server, game.embedded) = embedded.unzip();
        game.invitation = Some(Invitation { watch: created.watch, public_url });
        Ok(Self { server, ..Self::new(game) })
    }

    async fn join(link: Link, settings: &Settings) -> Result<Self, Failure> {
        if let Some(taken) = resume::take_seat(&link, &settings.name)? {
            return Self::resume(taken).await;
        }
        let seats = seats(&[&settings.name], wish_in_room(settings, &link).await?)?;
        Self { saved: Some(SavedGame::create()?), ..Self::new(GameFile::new(link, seats)) }.saved()
    }

    async fn resume((saved, last_played): Taken) -> Result<Self, Failure> {
        let mut table = Self::new(saved.read()?);
        if let Some(embedded) = &table.game.embedded {
            let url = table.game.invitation.as_ref().and_then(|it| it.public_url.as_deref());
            let server = EmbeddedServer::public(None, embedded, url, saved.database()).await?;
            table.server = Some(server);
        }
        Ok(Self { saved: Some(saved), last_played: Some(last_played), ..table })
    }

    fn saved(self) -> Result<Self, Failure> {
        self.save().map(|()| self)
    }
}

/// Bytes from the operating system's generator, for a token or a seed.
pub(super) fn secret_bytes<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    let filled = SysRng.try_fill_bytes(&mut bytes);
    filled.map_err(|error| Failure::new(format!("the system gave no random numbers: {error}")))?;
    Ok(bytes)
}

/// New seats, of which the first wishes for `side`.
fn seats(names: &[&str], mut side: Option<Racer>) -> Result<Vec<SavedSeat>, Failure> {
    let seat = |name: &&str| {
        let (name, token) = (name.to_string(), secret_bytes::<16>()?.into());
        Ok(SavedSeat { name, token, wish: side.take(), memory: Default::default() })
    };
    names.iter().map(seat).collect()
}

async fn open_room(
    connector: &Connector,
    server: &str,
    rules: &str,
    turn_seconds: Option<u32>,
) -> Result<(Link, Created), Failure> {
    let mut create = Create::new(rules);
    create.turn_seconds = turn_seconds;
    let opened = async {
        let mut client = connector.connect(server).await?;
        let created = client.create(create).await;
        client.close().await;
        created.and_then(|created| Ok((Link::join(server, &created.code)?, created)))
    };
    opened.await.map_err(|error| match &error {
        Error::BadUrl(_) => Failure::usage(error),
        Error::Refused(it) if it.code == ErrorCode::UnknownRules && Path::new(rules).is_file() => {
            Failure::usage(format!(
                "{error}\nA server runs only its own games. Leave out --server to host this file."
            ))
        }
        _ => super::ending::explain(&error),
    })
}

/// `--as` for a room whose rules may have to be looked up first.
async fn wish_in_room(settings: &Settings, link: &Link) -> Result<Option<Racer>, Failure> {
    let Some(side) = &settings.side else { return Ok(None) };
    if let Some(racer) = by_index(side) {
        return Ok(Some(racer));
    }
    let look = async {
        let mut client = settings.connector.connect(&link.to_string()).await?;
        let welcome = client.watch(link.code()).await;
        client.close().await;
        welcome
    };
    wish(settings, &look.await.map_err(|error| super::ending::explain(&error))?.rules)
}

fn wish(settings: &Settings, rules: &Rules) -> Result<Option<Racer>, Failure> {
    let Some(side) = &settings.side else { return Ok(None) };
    let [first, second] = rules.racers.each_ref().map(|racer| &racer.name);
    let named = |name: &str| name.trim().to_lowercase() == side.trim().to_lowercase();
    let by_name = Racer::BOTH.into_iter().find(|racer| named(&rules.racers[*racer].name));
    let unknown = || format!("there is no racer \"{side}\": choose {first} (0) or {second} (1)");
    by_index(side).or(by_name).map(Some).ok_or_else(|| Failure::usage(unknown()))
}

fn by_index(side: &str) -> Option<Racer> {
    side.trim().parse::<u8>().ok()?.try_into().ok()
}
