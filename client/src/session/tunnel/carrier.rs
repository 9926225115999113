//! The programs that can carry a tunnel: how each is run, and what its log means.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tokio::process::Command;
use url::Url;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Carrier {
    Cloudflared,
    /// `[USER@]HOST[:PORT]`, where the port is that of `sshd`.
    Ssh(String),
}

/// What a line of the log says.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Url(String),
    /// The name behind what may be an alias.
    Host(String),
    /// The port that was asked for is open, or else this one.
    Port(Option<u16>),
    PortRefused,
    /// It may explain why the program ends.
    Remark,
    Noise,
}

impl Carrier {
    /// Whether it passes each guest's address on. Through `ssh`, a guest could claim any.
    pub(crate) fn names_guests(&self) -> bool {
        *self == Self::Cloudflared
    }

    /// `port` is the one to ask for at the far end, where there is a choice.
    pub(super) fn command(&self, local: SocketAddr, port: u16) -> Command {
        let mut command = Command::new(self.to_string());
        match self {
            Self::Cloudflared => {
                command.args(["tunnel", "--no-autoupdate", "--url", &format!("http://{local}")])
            }
            Self::Ssh(destination) => {
                // It shares the terminal, so it must not ask; and it must end with its connection.
                let options = [
                    "BatchMode=yes",
                    "ControlPath=none",
                    "ExitOnForwardFailure=yes",
                    "ServerAliveInterval=5",
                    "ConnectTimeout=15",
                ];
                command.args(options.iter().flat_map(|option| ["-o", option]));
                command.args(["-v", "-N", "-R", &format!("*:{port}:{local}")]);
                command.arg(format!("ssh://{destination}"))
            }
        };
        command
    }

    pub(super) fn read(&self, line: &str) -> Sign {
        let word_after = |words| line.split_once(words)?.1.split([' ', ',']).next();
        match self {
            // Its log names other pages too, but only the tunnel's stands in a box.
            Self::Cloudflared => match word_after("|  https://") {
                Some(host) => Sign::Url(format!("https://{host}")),
                None if line.contains(" INF ") => Sign::Noise,
                None => Sign::Remark,
            },
            Self::Ssh(_) if let Some(host) = word_after("Authenticated to ") => {
                Sign::Host(host.into())
            }
            Self::Ssh(_) if let Some(port) = word_after("Allocated port ") => {
                Sign::Port(port.parse().ok())
            }
            Self::Ssh(_) if let Some(listen) = word_after("forward success for: listen ") => {
                if listen.ends_with(":0") {
                    Sign::Noise
                } else {
                    Sign::Port(None)
                }
            }
            Self::Ssh(_) if line.contains("remote port forwarding failed") => Sign::PortRefused,
            Self::Ssh(_) if line.starts_with("debug") || line.starts_with("OpenSSH") => Sign::Noise,
            Self::Ssh(_) => Sign::Remark,
        }
    }

    /// The host as it was given.
    pub(super) fn host(&self) -> Option<String> {
        let Self::Ssh(destination) = self else { return None };
        Url::parse(&format!("ssh://{destination}")).ok()?.host_str().map(Into::into)
    }

    pub(super) fn how_to_install(&self) -> &'static str {
        match self {
            Self::Cloudflared => "Install it from Cloudflare, or use --tunnel ssh:USER@HOST.",
            Self::Ssh(_) => "Install OpenSSH's client, or use --tunnel cloudflared.",
        }
    }

    pub(super) fn what_to_check(&self) -> String {
        match self {
            Self::Cloudflared => "Is this machine online?".into(),
            Self::Ssh(destination) => {
                format!("`ssh ssh://{destination}` must log in without asking anything.")
            }
        }
    }
}

impl FromStr for Carrier {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let ssh = text.strip_prefix("ssh:").map(|it| Self::Ssh(it.trim_start_matches('/').into()));
        match ssh.filter(|ssh| ssh.host().is_some_and(|host| !host.starts_with('-'))) {
            Some(ssh) => Ok(ssh),
            None if text.eq_ignore_ascii_case("cloudflared") => Ok(Self::Cloudflared),
            None => Err("write cloudflared, or ssh:USER@HOST"),
        }
    }
}

/// The program's name.
impl fmt::Display for Carrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Cloudflared { "cloudflared" } else { "ssh" })
    }
}
