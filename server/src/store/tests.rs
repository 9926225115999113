//! One suite for both databases. `DICERACE_TEST_DATABASE` is the URL of a PostgreSQL in which the
//! ignored half may create databases.

use std::sync::Arc;

use dicerace_shared::protocol::{Code, Create, CreateArena};

use super::*;
use crate::arena::{self, Additions};
use crate::games::Games;
use crate::room::{LIFETIME, Room, Saved};

const NOW: Millis = 100 * LIFETIME;

fn new_room(bits: u64, state: State) -> Write {
    let (code, watch) = (Code::from_bits(bits), Code::from_bits(bits + 1));
    let game = Games::new(Vec::new()).offered_as("hill").unwrap();
    Write::Create(Box::new(NewRoom { code, watch, game, state, now: NOW }))
}

fn saved() -> Saved {
    Saved::new(&Create::new("hill")).unwrap()
}

async fn claim(store: &dyn Store, bits: u64) -> Room {
    match store.claim(Code::from_bits(bits), NOW).await.unwrap() {
        Some(Found::Room(it)) => Room::restore(it.setup, it.game, it.stored, NOW, NOW).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn listing(mut room: Room) -> Write {
    Arc::make_mut(&mut room.saved).listed = true;
    Write::Change(Change::new(None, &room, false))
}

async fn a_room_is_found_by_either_code_as_it_was_last_changed(store: &dyn Store) {
    assert!(store.commit(vec![new_room(10, saved().into())]).await[0].is_ok());
    let room = claim(store, 10).await;
    assert_eq!(*room.saved, saved());
    assert!(store.commit(vec![listing(room)]).await[0].is_ok());
    assert!(claim(store, 11).await.saved.listed);
    assert!(store.find(Code::from_bits(12), NOW).await.unwrap().is_none());
}

async fn a_taken_code_fails_alone(store: &dyn Store) {
    let written = store.commit([10, 11, 20].map(|it| new_room(it, saved().into())).into()).await;
    assert!(matches!(written[..], [Ok(()), Err(StoreError::CodeTaken), Ok(())]), "{written:?}");
    claim(store, 20).await;
}

async fn an_unused_room_expires_and_keeps_its_list_of_races(store: &dyn Store) {
    store.commit(vec![new_room(10, saved().into())]).await;
    let (id, later) = (claim(store, 10).await.setup.id, NOW + 2 * LIFETIME);
    assert!(store.expired(NOW, 9).await.unwrap().is_empty());
    assert_eq!(store.races(Code::from_bits(11), 1..=9).await.unwrap().unwrap().len(), 0);
    assert!(store.races(Code::from_bits(10), 1..=9).await.unwrap().is_none());

    store.commit(vec![Write::Expire(id, NOW)]).await;
    assert_eq!(store.expired(later, 9).await.unwrap(), [id]);
    assert!(store.find(Code::from_bits(10), later).await.unwrap().is_none());
    store.commit(vec![Write::Expire(id, later)]).await;
    assert!(store.expired(later, 9).await.unwrap().is_empty());
}

async fn an_arena_is_stored_together_with_its_pairings(store: &dyn Store) {
    let state = arena::Saved::new(&CreateArena::new("hill", [7; 16].into(), 60)).unwrap();
    store.commit(vec![new_room(10, State::Arena(state.into()))]).await;
    let Ok(Some(Found::Arena(arena))) = store.claim(Code::from_bits(10), NOW).await else {
        panic!("no arena");
    };
    let pairing = |bits: u64| {
        let room = Saved::paired(arena.setup.watch, [None, None], 20);
        ([bits, bits + 1].map(Code::from_bits), room)
    };
    let step =
        |rooms| Write::Change(Change::of_arena(&arena, Additions { rooms, results: Vec::new() }));

    assert!(store.commit(vec![step(vec![pairing(20), pairing(10)])]).await[0].is_err());
    assert!(store.find(Code::from_bits(20), NOW).await.unwrap().is_none());
    assert!(store.commit(vec![step(vec![pairing(20)])]).await[0].is_ok());
    assert!(store.find(Code::from_bits(20), NOW).await.unwrap().is_some());
    assert!(store.results(Code::from_bits(11)).await.unwrap().is_some());
    assert!(store.results(Code::from_bits(21)).await.unwrap().is_none());
}

macro_rules! suite {
    ($($name:ident),*) => {
        mod on_sqlite {
            use super::*;
            $(
                #[tokio::test]
                async fn $name() {
                    let database = Database::in_memory().unwrap();
                    let (store, _threads) = Sqlite::start(database, Arc::default(), Arc::default()).unwrap();
                    super::$name(&store).await;
                }
            )*
        }

        #[cfg(feature = "postgres")]
        mod on_postgres {
            use super::*;
            $(
                #[tokio::test]
                #[ignore = "needs PostgreSQL"]
                async fn $name() {
                    super::$name(&shared::node(&shared::new_database().await).await).await;
                }
            )*
        }
    };
}

suite!(
    a_room_is_found_by_either_code_as_it_was_last_changed,
    a_taken_code_fails_alone,
    an_unused_room_expires_and_keeps_its_list_of_races,
    an_arena_is_stored_together_with_its_pairings
);

#[cfg(feature = "postgres")]
mod shared {
    use super::*;
    use crate::line::Node;

    pub(super) async fn new_database() -> String {
        let mut url = url::Url::parse(&std::env::var("DICERACE_TEST_DATABASE").unwrap()).unwrap();
        let (client, socket) =
            tokio_postgres::connect(url.as_str(), tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(socket);
        let name = format!("test_{:x}", rand::random::<u64>());
        client.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        url.set_path(&name);
        url.into()
    }

    pub(super) async fn node(url: &str) -> Postgres {
        let node = Node { id: 0, address: "127.0.0.1:1".parse().unwrap(), secret: [0; 32] };
        Postgres::open(url, node, Arc::default()).await.unwrap()
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn on_postgres_an_owner_who_has_been_replaced_cannot_write() {
        let url = new_database().await;
        let (old, new, _) = tokio::join!(node(&url), node(&url), node(&url));
        old.commit(vec![new_room(10, saved().into())]).await;
        let stale = claim(&old, 10).await;
        let found = new.claim(Code::from_bits(10), NOW).await;
        assert!(matches!(found, Ok(Some(Found::Elsewhere(_)))), "{found:?}");

        old.leave().await;
        claim(&new, 10).await;
        let written = old.commit(vec![listing(stale)]).await;
        assert!(matches!(written[..], [Err(StoreError::TakenOver)]), "{written:?}");
        assert!(!claim(&new, 10).await.saved.listed);
    }
}
