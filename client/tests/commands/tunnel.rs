//! `cloudflared` is a stand-in here, which logs what its `quick_tunnel.go` does.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::*;

const HOST: &str = "host --listen 127.0.0.1:0 --tunnel cloudflared";
const GREETING: &str = "echo '2026-01-01T00:00:00Z INF Terms of Use \
    (https://www.cloudflare.com/website-terms/). Requesting new quick Tunnel on trycloudflare.com...' >&2";

/// Its address has its process id in it.
const TUNNEL: &str = "echo \"$@\" > arguments\n\
    echo \"2026-01-01T00:00:00Z INF |  https://n$$.trycloudflare.com        |\" >&2\nexec sleep 600";

fn start_with(home: &Home, arguments: &str, script: &str) -> Running {
    let program = home.path("cloudflared");
    // Another thread's child could hold a file open that this process wrote, and so make it busy.
    fs::write(home.path("script"), format!("#!/bin/sh\n{GREETING}\n{script}")).unwrap();
    assert!(Command::new("cp").arg(home.path("script")).arg(&program).status().unwrap().success());
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:/usr/bin:/bin", home.path("").display());
    Running::new(home.command(arguments).env("PATH", path).spawn().unwrap())
}

fn last_pid(host: &Running) -> String {
    let log = host.stderr();
    log.rsplit_once("https://n").unwrap().1.split('.').next().unwrap().to_owned()
}

fn signal(name: &str, pid: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -{name} {pid}")])
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
fn the_links_follow_the_tunnel_and_it_ends_with_the_host() {
    let home = Home::new();
    let mut host = start_with(&home, HOST, TUNNEL);
    assert!(host.links()[0].contains(".trycloudflare.com/join/"));
    assert!(
        fs::read_to_string(home.path("arguments")).unwrap().contains("--url http://127.0.0.1:")
    );

    let first = last_pid(&host);
    assert!(signal("KILL", &first));
    let second = last_pid(host.says("address has changed"));
    assert_ne!(first, second);
    host.types("q\n");
    host.exit().with(0, "");
    assert!(!signal("0", &second));
}

#[test]
fn an_arenas_table_links_to_the_address_that_the_tunnel_has_at_the_end() {
    let home = Home::new();
    let arena = "arena --listen 127.0.0.1:0 --tunnel cloudflared --players 2 --csv results.csv";
    let mut organiser = start_with(&home, arena, TUNNEL);
    let [link, _] = organiser.links();
    assert!(signal("KILL", &last_pid(&organiser)));
    let second = last_pid(organiser.says("address has changed"));

    let arguments = fs::read_to_string(home.path("arguments")).unwrap();
    let server = arguments.split_whitespace().find(|word| word.starts_with("http:")).unwrap();
    let join = format!("join {server}/join/{} --races 1", link.rsplit_once('/').unwrap().1);
    let guests = ["Ada", "Bo"].map(|name| home.start(&format!("{join} --name {name}")).end_input());
    guests.into_iter().for_each(|guest| _ = guest.exit().with(0, VERIFIED));
    organiser.types("end\n");
    organiser.exit().with(0, "The results are in");
    let table = fs::read_to_string(home.path("results.csv")).unwrap();
    assert!(table.contains(&format!("https://n{second}.trycloudflare.com/api/")), "{table}");
}

#[test]
fn a_tunnel_that_cannot_be_opened_is_explained() {
    let home = Home::new();
    let script =
        "echo 'failed to request quick Tunnel: Post \"https://api.trycloudflare.com/tunnel\"' >&2";
    start_with(&home, HOST, script).exit().with(1, "failed to request quick Tunnel");
    let missing = home.command(HOST).env("PATH", home.path("nowhere")).spawn().unwrap();
    Running::new(missing).exit().with(1, "cloudflared is not installed");
    home.run("host --tunnel ngrok").with(2, "ssh:USER@HOST");
    assert!(home.files_in("games").is_empty());
}
