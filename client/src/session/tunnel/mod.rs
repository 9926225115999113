//! A way in from the internet, kept open by another program.

mod carrier;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader, Split};
use tokio::process::{Child, ChildStderr};
use tokio::time::{sleep, timeout};

pub(crate) use carrier::Carrier;
use carrier::Sign;

use crate::failure::Failure;

const OPENING_TIME: Duration = Duration::from_secs(30);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Dropping it ends the program.
#[derive(Debug)]
pub(super) struct Tunnel {
    carrier: Carrier,
    local: SocketAddr,
    /// The port to ask for at the far end: the last one, so that the links stay good.
    port: u16,
    program: Option<(Child, Split<BufReader<ChildStderr>>)>,
    /// What the host has yet to be told.
    notices: Vec<String>,
}

pub(super) enum News {
    Notice(String),
    Moved(String),
}

impl Tunnel {
    /// Returns it with its public URL.
    pub(super) async fn open(
        carrier: Carrier,
        local: SocketAddr,
    ) -> Result<(Self, String), Failure> {
        let port = local.port();
        let mut tunnel = Self { carrier, local, port, program: None, notices: Vec::new() };
        let url = tunnel.start().await?;
        // Without that, sshd listens on loopback, and does not say so.
        tunnel.notices.extend(tunnel.carrier.host().map(|host| {
            format!("For guests to get in, sshd on {host} needs `GatewayPorts clientspecified`.")
        }));
        Ok((tunnel, url))
    }

    /// Starts the program again whenever it ends. `url` is the one that the host knows.
    pub(super) async fn keep_open(&mut self, mut url: String, mut tell: impl FnMut(News)) -> ! {
        let mut pause = FIRST_PAUSE;
        loop {
            self.notices.drain(..).for_each(|notice| tell(News::Notice(notice)));
            while self.next_line().await.is_some() {}
            tell(News::Notice("The tunnel has dropped, and is being opened again.".into()));
            let new = loop {
                sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
                if let Ok(new) = self.start().await {
                    break new;
                }
            };
            pause = FIRST_PAUSE;
            if new == url {
                self.notices.push("The tunnel is open again, at the same address.".into());
            } else {
                self.notices.push("The tunnel's address has changed. Send the new links.".into());
                url.clone_from(&new);
                tell(News::Moved(new));
            }
        }
    }

    pub(super) async fn close(&mut self) {
        if let Some((mut child, _)) = self.program.take() {
            let _ = child.kill().await;
        }
    }

    async fn start(&mut self) -> Result<String, Failure> {
        let (wanted, host) = (self.port, self.carrier.host().unwrap_or_default());
        if let Some(url) = self.run(wanted).await? {
            return Ok(url);
        }
        let url = self.run(0).await?.ok_or_else(|| {
            Failure::new(format!(
                "{host} refused port {wanted}, and any other.\n\
                 Its sshd_config needs `AllowTcpForwarding yes`."
            ))
        })?;
        self.notices.push(format!("{host} refused port {wanted}, so the links use {}.", self.port));
        Ok(url)
    }

    /// The public URL, unless the port is refused.
    async fn run(&mut self, port: u16) -> Result<Option<String>, Failure> {
        self.close().await;
        let carrier = self.carrier.clone();
        let mut command = carrier.command(self.local, port);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn().map_err(|error| {
            Failure::new(match error.kind() {
                ErrorKind::NotFound => {
                    format!("{carrier} is not installed.\n{}", carrier.how_to_install())
                }
                _ => format!("cannot run {carrier}: {error}"),
            })
        })?;
        self.program = child.stderr.take().map(|log| (child, BufReader::new(log).split(b'\n')));
        let found = timeout(OPENING_TIME, self.read_address(port)).await;
        found.unwrap_or_else(|_| Err("it gave no address in time".into())).map_err(|cause| {
            Failure::new(format!(
                "{carrier} opened no tunnel: {cause}\n{}",
                carrier.what_to_check()
            ))
        })
    }

    async fn read_address(&mut self, port: u16) -> Result<Option<String>, String> {
        let (mut host, mut cause) =
            (self.carrier.host().unwrap_or_default(), "it ended".to_owned());
        while let Some(line) = self.next_line().await {
            match self.carrier.read(&line) {
                Sign::Url(url) => return Ok(Some(url)),
                Sign::Host(name) if name.contains(':') => host = format!("[{name}]"),
                Sign::Host(name) => host = name,
                Sign::Port(given) => {
                    self.port = given.unwrap_or(port);
                    return Ok(Some(format!("http://{host}:{}", self.port)));
                }
                Sign::PortRefused => return Ok(None),
                Sign::Remark => cause = line,
                Sign::Noise => {}
            }
        }
        Err(cause)
    }

    async fn next_line(&mut self) -> Option<String> {
        let line = self.program.as_mut()?.1.next_segment().await.ok()??;
        Some(String::from_utf8_lossy(&line).trim_end().into())
    }
}
