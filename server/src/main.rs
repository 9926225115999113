//! The `dicerace-server` command.

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::BoolishValueParser;
use clap::{CommandFactory, Parser, value_parser};
use dicerace_server::{Builder, Server, StartError, read_rules};
use dicerace_shared::printable;
use serde_json::json;

const EXAMPLES: &str = "\
Examples:
  dicerace-server --listen 0.0.0.0:7420
      Serve the local network, and keep rooms in your data directory.
  dicerace-server --memory --listen 127.0.0.1:0 --dice 5,5,3
      A server for a test. Its first line of output gives the port.
  dicerace-server --public-url https://example.org/dice --trusted-proxy 127.0.0.1
      Run behind a proxy on this machine.";

/// Hosts dicerace rooms: it owns the dice and the board, and serves the page.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Flags {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "DICERACE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:7420")]
    listen: SocketAddr,
    /// The SQLite file for rooms and records [default: server.db in your data directory]
    #[arg(long, env = "DICERACE_DATA", value_name = "FILE")]
    data: Option<PathBuf>,
    /// Keep everything in memory
    #[arg(long, env = "DICERACE_MEMORY", value_parser = BoolishValueParser::new())]
    memory: bool,
    /// Also offer this rules file, under its name without the extension; may be repeated
    #[arg(long, env = "DICERACE_RULES", value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// Use test dice that follow from this number
    #[arg(long, env = "DICERACE_SEED", value_name = "N")]
    seed: Option<u64>,
    /// Use test dice that draw these numbers first, such as 5,5,3
    #[arg(long, env = "DICERACE_DICE", value_name = "LIST", value_delimiter = ',', value_parser = draw)]
    dice: Option<Vec<u32>>,
    /// Where people reach this server, for the links that the page shows
    #[arg(long, env = "DICERACE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Serve HTTPS with this PEM certificate chain
    #[arg(long, env = "DICERACE_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's PEM private key
    #[arg(long, env = "DICERACE_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, env = "DICERACE_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    trusted_proxy: Vec<String>,
    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "DICERACE_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<SocketAddr>,
    /// The most WebSockets at once [default: 10000]
    #[arg(long, env = "DICERACE_MAX_CONNECTIONS", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_connections: Option<u32>,
    /// Turn off the limits for each connection and each address
    #[arg(long, env = "DICERACE_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// Print completions for this shell, and exit
    #[arg(long, value_name = "SHELL")]
    completions: Option<clap_complete::Shell>,
    /// Print the man page, and exit
    #[arg(long)]
    man: bool,
}

fn draw(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().ok().filter(|&draw| draw > 0).ok_or("each draw is a whole number from 1")
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    if flags.memory && flags.data.is_some() {
        let message = "--data and --memory cannot be used together";
        Flags::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    if let Some(manual) = manual(&flags) {
        // A reader that has seen enough is no error.
        let _ = io::stdout().write_all(&manual);
        return ExitCode::SUCCESS;
    }
    start_logging();
    let Err(error) = serve(flags) else { return ExitCode::SUCCESS };
    let report = error.to_string();
    let lines: Vec<_> = report.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "dicerace-server: {}", lines.join("\n"));
    match error.downcast_ref() {
        Some(StartError::Setting(_)) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}

/// The `log` crate is not bridged: tungstenite's records hold whole messages, seeds and all.
fn start_logging() {
    // Reporting a failed write would panic once stderr is closed.
    let log = tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false);
    log.with_target(false).init();
}

/// The completions or the man page, if either was asked for.
fn manual(flags: &Flags) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    if let Some(shell) = flags.completions {
        clap_complete::generate(shell, &mut Flags::command(), "dicerace-server", &mut text);
    } else if flags.man {
        clap_mangen::Man::new(Flags::command()).render(&mut text).ok()?;
    }
    Some(text).filter(|text| !text.is_empty())
}

fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!("cannot raise the limit on open files: {error}");
    }
    let signals = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    // Caught before the address is announced, so that an early signal also stops it cleanly.
    let stop = signals.block_on(async { catch_signals() })?;
    let server = settings(flags)?.start()?;

    let mut announcement = json!({ "listening": server.addr() });
    if let Some(addr) = server.metrics_addr() {
        announcement["metrics"] = json!(addr);
    }
    // A closed stdout is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{announcement}");
    tracing::info!("open {} to start a race", server.url());

    signals.block_on(stop);
    tracing::info!("stopping");
    Ok(())
}

fn settings(flags: Flags) -> Result<Builder, Box<dyn Error>> {
    let mut builder = Server::builder().listen(flags.listen).rate_limits(!flags.no_rate_limits);
    for file in flags.rules {
        let (id, rules) = read_rules(&file)?;
        builder = builder.rules(id, rules);
    }
    if !flags.memory {
        let file = flags.data.or_else(default_database);
        let file = file.ok_or("there is no home directory; give --data FILE or --memory")?;
        tracing::info!("keeping data in {}", printable(&file.to_string_lossy()));
        builder = builder.data(file);
    }
    if flags.seed.is_some() || flags.dice.is_some() {
        tracing::warn!("using test dice: every roll is known in advance");
        builder = builder.seed(flags.seed.unwrap_or(0)).dice(flags.dice.unwrap_or_default());
    }
    if let Some((certificate, key)) = flags.tls_cert.zip(flags.tls_key) {
        builder = builder.tls(certificate, key);
    }
    builder = flags.public_url.into_iter().fold(builder, Builder::public_url);
    builder = flags.trusted_proxy.into_iter().fold(builder, Builder::trusted_proxy);
    builder = flags.metrics_listen.into_iter().fold(builder, Builder::metrics_listen);
    Ok(flags.max_connections.into_iter().fold(builder, Builder::max_connections))
}

fn default_database() -> Option<PathBuf> {
    let home = std::env::var_os("DICERACE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let standard =
        || Some(directories::ProjectDirs::from("", "", "dicerace")?.data_local_dir().into());
    Some(home.or_else(standard)?.join("server.db"))
}

/// Returns a future that ends when the server is asked to stop.
#[cfg(unix)]
fn catch_signals() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Caught, a limit on file size fails a write as a full disk does, instead of ending the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn catch_signals() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
