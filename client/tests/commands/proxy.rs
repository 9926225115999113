//! A proxy that can cut or stall a client's connection, and alter the messages on it.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime;
use tokio::sync::{oneshot, watch};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use crate::support::Room;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    Open,
    /// Connections are dropped, and new ones too.
    Cut,
    /// The connections that there are stay open, and pass nothing ever again.
    Stalled,
}

/// Sees the messages in both directions. One that it turns into an `error` goes to the client,
/// and `{"close": CODE}` is sent as a closing frame.
type Meddler = Arc<Mutex<Box<dyn FnMut(&mut Value) + Send>>>;

pub(crate) struct Proxy {
    pub(crate) link: String,
    line: watch::Sender<Line>,
    meddler: Meddler,
    _stop: oneshot::Sender<()>,
}

impl Proxy {
    pub(crate) fn to(room: &Room) -> Self {
        Self::with_record(room, "")
    }

    /// Unless `record` is empty, it is the answer to every request but for the WebSocket.
    pub(crate) fn with_record(room: &Room, record: &str) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let link = format!("http://{}/join/{}", listener.local_addr().unwrap(), room.codes.code);
        let (line, lines) = watch::channel(Line::Open);
        let (stop, stopped) = oneshot::channel();
        let meddler: Meddler = Arc::new(Mutex::new(Box::new(|_| {})));
        let (server, meddling) =
            (Upstream { addr: room.server.addr(), record: record.into() }, meddler.clone());
        std::thread::spawn(move || {
            let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.spawn(async move {
                let listener = TcpListener::from_std(listener).unwrap();
                while let Ok((client, _)) = listener.accept().await {
                    tokio::spawn(serve(client, server.clone(), lines.clone(), meddling.clone()));
                }
            });
            let _ = runtime.block_on(stopped);
        });
        Self { link, line, meddler, _stop: stop }
    }

    pub(crate) fn set(&self, line: Line) {
        self.line.send_replace(line);
    }

    pub(crate) fn meddle(&self, meddler: impl FnMut(&mut Value) + Send + 'static) {
        *self.meddler.lock().unwrap() = Box::new(meddler);
    }
}

#[derive(Clone)]
struct Upstream {
    addr: SocketAddr,
    record: String,
}

async fn serve(
    client: TcpStream,
    server: Upstream,
    mut line: watch::Receiver<Line>,
    meddler: Meddler,
) {
    if *line.borrow_and_update() == Line::Cut {
        return;
    }
    let mut relay = std::pin::pin!(relay(client, server, meddler));
    let change = async {
        while line.changed().await.is_ok() && *line.borrow() == Line::Open {}
        *line.borrow()
    };
    tokio::select! {
        biased;
        line = change => if line == Line::Stalled { std::future::pending().await },
        _ = &mut relay => {}
    }
}

async fn relay(
    mut client: TcpStream,
    Upstream { addr, record }: Upstream,
    meddler: Meddler,
) -> Option<()> {
    let mut server = TcpStream::connect(addr).await.ok()?;
    let _ = (client.set_nodelay(true), server.set_nodelay(true));
    let mut start = [0; 7];
    client.peek(&mut start).await.ok()?;
    if &start != b"GET /ws" && !record.is_empty() {
        let answer = format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{record}", record.len());
        client.write_all(answer.as_bytes()).await.ok()?;
        return client.read_to_end(&mut Vec::new()).await.ok().map(drop);
    } else if &start != b"GET /ws" {
        return tokio::io::copy_bidirectional(&mut client, &mut server).await.ok().map(drop);
    }
    let mut client = tokio_tungstenite::accept_async(client).await.ok()?;
    let mut server =
        tokio_tungstenite::client_async(format!("ws://{addr}/ws"), server).await.ok()?.0;
    loop {
        let (mut message, mut for_client) = tokio::select! {
            message = client.next() => (message?.ok()?, false),
            message = server.next() => (message?.ok()?, true),
        };
        if let Message::Text(text) = &message {
            let mut json: Value = serde_json::from_str(text).unwrap();
            meddler.lock().unwrap()(&mut json);
            for_client |= json["type"] == "error";
            message = match json["close"].as_u64() {
                Some(code) => Message::Close(Some(CloseFrame {
                    code: (code as u16).into(),
                    reason: "".into(),
                })),
                None => Message::text(json.to_string()),
            };
        }
        if for_client { client.send(message).await } else { server.send(message).await }.ok()?;
    }
}
