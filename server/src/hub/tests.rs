//! A bug in a room. No request is known to cause one, so the test reaches in and plants it.

use std::net::Ipv4Addr;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, mpsc};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::*;
use crate::clock::Clock;
use crate::games::Games;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::net::converse;
use crate::store::{Database, Store};

type Client = WebSocketStream<TcpStream>;

/// A hub that works only when a client sends something.
struct Rig {
    hub: Hub,
    inbox: UnboundedReceiver<Mail>,
}

impl Rig {
    fn new() -> Self {
        let (hub, inbox) = mpsc::unbounded_channel();
        let context = Context {
            clock: Arc::new(Clock::new(true)),
            games: Arc::new(Games::new(vec![])),
            store: Store::spawn(Database::in_memory().unwrap()).unwrap().0,
            limits: Limits::new(false),
            metrics: Metrics::default(),
            hub,
            max_connections: 10,
            capacity: Arc::new(Semaphore::new(10)),
            record_bytes: Arc::new(Semaphore::new(0)),
            test_dice: None,
            public_url: None,
            trusted_proxies: vec![],
        };
        context.games.offered_as("hill").unwrap().solve();
        Self { hub: Hub::new(Arc::new(context)), inbox }
    }

    async fn connect(&self) -> Client {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let near = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (far, from) = listener.accept().await.unwrap();
        tokio::spawn(converse(Box::new(far), vec![], from.ip(), Arc::clone(&self.hub.context)));
        WebSocketStream::from_raw_socket(near, Role::Client, None).await
    }

    async fn send(&mut self, client: &mut Client, request: Value) {
        client.send(request.to_string().into()).await.unwrap();
        let mut batch = Vec::new();
        while !matches!(batch.last(), Some(Mail::Request(..))) {
            batch.extend(self.inbox.recv().await);
        }
        self.hub.work_through(batch).await;
    }

    /// The players of a new race, and the first one's request to join.
    async fn race(&mut self) -> ([Client; 2], Value) {
        let mut players = [self.connect().await, self.connect().await];
        self.send(&mut players[0], json!({"type": "create", "rules": "hill"})).await;
        let code = &next(&mut players[0], "created").await["code"];
        let joins = ["a", "b"].map(
            |name| json!({"type": "join", "code": code, "name": name, "token": name.repeat(32)}),
        );
        for (player, join) in players.iter_mut().zip(&joins) {
            self.send(player, join.clone()).await;
            self.send(player, json!({"type": "ready", "race": 1})).await;
        }
        (players, joins[0].clone())
    }
}

/// The next message of this type. A close frame has the type `close`.
async fn next(client: &mut Client, kind: &str) -> Value {
    loop {
        let heard = tokio::time::timeout(Duration::from_secs(30), client.next()).await;
        let message = match heard.unwrap().unwrap().unwrap() {
            Message::Close(Some(frame)) => json!({"type": "close", "code": u16::from(frame.code)}),
            message => serde_json::from_str(message.to_text().unwrap()).unwrap(),
        };
        if message["type"] == kind {
            return message;
        }
    }
}

#[tokio::test]
async fn a_room_that_panics_is_closed_alone_and_comes_back_as_it_was_stored() {
    let roll = |turn| json!({"type": "roll", "race": 1, "turn": turn});
    let mut rig = Rig::new();
    let (mut unlucky, rejoin) = rig.race().await;
    rig.send(&mut unlucky[0], roll(1)).await;
    rig.hub.tables.values_mut().for_each(|table| table.room.saved.turns = u32::MAX);
    let (mut others, _) = rig.race().await;

    rig.send(&mut unlucky[1], roll(2)).await;
    for player in &mut unlucky {
        assert_eq!(next(player, "close").await["code"], 1011);
    }

    rig.send(&mut others[0], roll(1)).await;
    assert_eq!(next(&mut others[1], "turn").await["turn"], 1);
    let mut returning = rig.connect().await;
    rig.send(&mut returning, rejoin).await;
    assert_eq!(next(&mut returning, "welcome").await["room"]["state"]["turn"], 1);
}
