//! One connection to a server.

use std::fmt;
use std::time::Duration;

use dicerace_shared::printable;
use dicerace_shared::protocol::{
    Create, Created, Event, EventError, Join, Request, Watch, Welcome,
};
use futures::{SinkExt, StreamExt};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::connector::Transport;
use super::{Connector, Error};

/// After this much silence the client sends a WebSocket ping,
const QUIET: Duration = Duration::from_secs(5);
/// and after this much more it takes the connection for dead.
const DEAD: Duration = Duration::from_secs(10);
const GOODBYE: Duration = Duration::from_secs(1);

/// A connection to a server. It is in at most one room, and does not reconnect.
///
/// The server drops a connection that is silent for 30 seconds. Waiting in
/// [`receive`](Self::receive) keeps it alive.
pub struct Client {
    socket: WebSocketStream<Box<dyn Transport>>,
    deadline: Instant,
    pinged: bool,
}

impl Client {
    pub(super) fn new(socket: WebSocketStream<Box<dyn Transport>>) -> Self {
        Self { socket, deadline: Instant::now() + QUIET, pinged: false }
    }

    /// Connects as [`Connector::connect`] does, trusting the system's certificate authorities.
    pub async fn connect(url: &str) -> Result<Self, Error> {
        Connector::new().connect(url).await
    }

    /// Opens a room, without entering it.
    pub async fn create(&mut self, create: Create) -> Result<Created, Error> {
        self.ask(&Request::Create(create), |event| match event {
            Event::Created(created) => Some(created),
            _ => None,
        })
        .await
    }

    /// Takes a seat, or takes one back.
    ///
    /// ```
    /// use dicerace::{Client, Error};
    /// use dicerace_shared::protocol::{ErrorCode, Join};
    ///
    /// # #[tokio::main(flavor = "current_thread")]
    /// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let server = dicerace_server::Server::builder().start()?;
    /// let mut client = Client::connect(&server.ws_url()).await?;
    ///
    /// let answer = client.join(Join::new("K7M2-X9QP", "Ada")).await;
    /// assert!(matches!(answer, Err(Error::Refused(why)) if why.code == ErrorCode::NoSuchRoom));
    /// # Ok(())
    /// # }
    /// ```
    pub async fn join(&mut self, join: Join) -> Result<Welcome, Error> {
        self.enter(&Request::Join(join)).await
    }

    /// Enters the room with this code as a spectator.
    pub async fn watch(&mut self, code: &str) -> Result<Welcome, Error> {
        self.enter(&Request::Watch(Watch::new(code))).await
    }

    /// Sends a request. Its answer, which may be an [`Event::Error`], comes from
    /// [`receive`](Self::receive).
    pub async fn send(&mut self, request: &Request) -> Result<(), Error> {
        self.write(Message::text(request.to_json())).await
    }

    /// Waits for the next message. A server that answers no ping for 15 seconds is [`Error::Lost`].
    ///
    /// This is cancel-safe: if it loses a `select!`, no message is lost.
    pub async fn receive(&mut self) -> Result<Event, Error> {
        loop {
            let message = match timeout_at(self.deadline, self.socket.next()).await {
                Ok(Some(message)) => message.map_err(lost)?,
                Ok(None) => return Err(lost("it is closed")),
                Err(_) if self.pinged => return Err(lost("the server stopped answering")),
                Err(_) => {
                    (self.deadline, self.pinged) = (Instant::now() + DEAD, true);
                    self.write(Message::Ping(Default::default())).await?;
                    continue;
                }
            };
            (self.deadline, self.pinged) = (Instant::now() + QUIET, false);
            match message {
                Message::Text(text) => return Ok(Event::parse(&text)?),
                Message::Binary(_) => Err(EventError::Malformed("it is binary".into()))?,
                Message::Close(Some(frame)) => return Err(Error::Closed(frame.code.into())),
                Message::Close(None) => return Err(lost("the server closed it")),
                _ => {}
            }
        }
    }

    /// Closes the connection, once the server has read what was sent. A seat stays taken.
    pub async fn close(mut self) {
        let goodbye = async {
            let _ = self.socket.close(None).await;
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        let _ = timeout(GOODBYE, goodbye).await;
    }

    async fn write(&mut self, message: Message) -> Result<(), Error> {
        let sent = timeout(DEAD, self.socket.send(message)).await;
        sent.map_err(|_| lost("the server stopped reading"))?.map_err(lost)
    }

    async fn enter(&mut self, request: &Request) -> Result<Welcome, Error> {
        self.ask(request, |event| match event {
            Event::Welcome(welcome) => Some(*welcome),
            _ => None,
        })
        .await
    }

    /// Sends a request, and waits for a refusal or for an event that `pick` takes.
    async fn ask<T>(
        &mut self,
        request: &Request,
        pick: fn(Event) -> Option<T>,
    ) -> Result<T, Error> {
        // If the server has closed the connection, reading tells why.
        let _ = self.send(request).await;
        let answer = async {
            loop {
                match self.receive().await? {
                    Event::Error(refusal) => return Err(refusal.into()),
                    event => {
                        if let Some(answer) = pick(event) {
                            return Ok(answer);
                        }
                    }
                }
            }
        };
        timeout(QUIET + DEAD, answer).await.map_err(|_| lost("the server did not answer"))?
    }
}

fn lost(cause: impl ToString) -> Error {
    Error::Lost(printable(&cause.to_string()).into())
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").finish_non_exhaustive()
    }
}
