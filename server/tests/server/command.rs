use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

#[track_caller]
fn assert_fails(arguments: &[&str], status: i32, cause: &str) {
    let output = command().arg("--memory").args(arguments).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(status) && log.contains(cause),
        "{:?} {log}",
        output.status
    );
}

#[test]
fn flags_and_variables_set_up_a_server_for_tests() {
    let folder = TempDir::new().unwrap();
    let rules = folder.path().join("my game.toml");
    fs::write(&rules, dicerace_shared::Rules::built_in_toml("ladders").unwrap()).unwrap();
    let mut command = command();
    command.args(["--dice", "4, 2", "--metrics-listen", "127.0.0.1:0"]);
    let server = Process::start(command.env("DICERACE_MEMORY", "1").env("DICERACE_RULES", rules));

    let [mut ada, _bo] = Room::create(server.addr, "my game").racing();
    assert_eq!(ada.ask(roll(1, 1))["positions"], json!([14, 0]));
    assert_eq!(
        metric(server.announcement["metrics"].as_str().unwrap().parse().unwrap(), "turns_total"),
        1
    );
}

#[test]
fn the_default_database_is_made_and_logged() {
    let home = TempDir::new().unwrap();
    let server = Process::start(command().env("DICERACE_HOME", home.path().join("new")));
    assert_eq!(server.announcement, json!({ "listening": server.addr }));
    let file = home.path().join("new").join("server.db");
    assert!(file.exists() && server.log().contains(file.to_str().unwrap()));
}

#[cfg(unix)]
#[test]
fn a_log_that_nobody_reads_does_not_end_the_server() {
    let mut server = Process::start(command().arg("--memory"));
    drop(server.child.stderr.take());
    server.signal("-TERM");
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}

#[test]
fn mistakes_name_their_cause() {
    let taken = server();
    assert_fails(&["--listen", &taken.addr().to_string()], 1, "already in use");
    assert_fails(&["--rules", "nowhere.toml"], 1, "nowhere.toml");
    assert_fails(&["--tls-cert", "nowhere.pem", "--tls-key", "nowhere.key"], 1, "nowhere.pem");
    assert_fails(&["--tls-cert", "alone.pem"], 2, "--tls-key");
    assert_fails(&["--data", "both.db"], 2, "together");
    assert_fails(&["--dice", "5,0"], 2, "from 1");
    assert_fails(&["--public-url", "example.org"], 2, "https://");
    assert_fails(&["--trusted-proxy", "nginx"], 2, "trusted proxy");
}

#[test]
fn it_describes_itself() {
    for (arguments, expected) in [
        (&["--version"][..], env!("CARGO_PKG_VERSION")),
        (&["--help"], "Examples:"),
        (&["--man"], ".TH dicerace-server 1"),
        (&["--completions", "bash"], "--max-connections"),
    ] {
        let output = command().args(arguments).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_closes_with_1012_and_exits_0() {
    for signal in ["-TERM", "-INT"] {
        let mut server = Process::start(command().arg("--memory"));
        let [mut ada, _bo] = Room::create(server.addr, "hill").racing();
        server.signal(signal);
        assert_eq!(ada.close_code(), Some(1012));
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_flag_beats_a_variable() {
    let (_folder, file) = scratch();
    drop(Process::start(command().env("DICERACE_DATA", &file).arg("--memory")));
    assert!(!file.exists());
    drop(Process::start(command().env("DICERACE_MEMORY", "1").arg("--data").arg(&file)));
    assert!(file.exists());
}

#[test]
fn the_variable_for_rules_lists_several_files() {
    let folder = TempDir::new().unwrap();
    for name in ["a.toml", "b.toml", "c, d.toml"] {
        let rules = dicerace_shared::Rules::built_in_toml("ladders").unwrap();
        fs::write(folder.path().join(name), rules).unwrap();
    }
    let as_in_path = std::env::join_paths(["a.toml", "b.toml"]).unwrap();
    for (list, ids) in [
        (as_in_path, &["a", "b"][..]),
        ("a.toml, b.toml".into(), &["a", "b"]),
        ("c, d.toml".into(), &["c, d"]),
    ] {
        let mut command = command();
        command.current_dir(&folder).env("DICERACE_RULES", list).arg("--memory");
        let server = Process::start(&mut command);
        let offered = get_json(server.addr, "/api/rules");
        assert!(ids.iter().all(|id| offered[id].is_object()), "{ids:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_at_the_start_is_named_and_costs_nothing() {
    let (_folder, file) = scratch();
    for _new_and_then_used in 0..2 {
        let mut full = std::process::Command::new("sh");
        full.args(["-c", r#"ulimit -f 1; exec "$0" --listen 127.0.0.1:0 --data "$1""#]);
        let output = full.arg(env!("CARGO_BIN_EXE_dicerace-server")).arg(&file).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && log.contains("free some disk space"), "{log}");
        let server = builder().data(&file).start().unwrap();
        Room::create(server.addr(), "hill");
    }
}
