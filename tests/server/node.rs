//! A server process.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use alkort_rules::Game;
use serde_json::Value;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::client::{Client, text};

/// Far more than anything takes, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Flags for a node that soon drops an unused table, and whose metrics show that.
pub const QUICK_EVICTION: [&str; 3] =
    ["--test-evict-ms=20", "--metrics-listen=127.0.0.1:0", "--log-format=json"];

pub struct Node {
    pub child: Child,
    /// A spectator.
    pub api: Client,
    home: TempDir,
    args: Vec<String>,
}

/// The binary, with none of the settings of whoever runs the tests.
pub fn alkort(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_alkort"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("ALKORT_")) {
        command.env_remove(name);
    }
    command.current_dir(home).env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    command.env("ALKORT_LISTEN", "127.0.0.1:0").env("ALKORT_DATABASE", "tables.sqlite");
    command
}

/// Starts a server and waits until it says where it listens.
pub fn listening(command: &mut Command) -> (Child, Client) {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let url = line.trim_end().strip_prefix("listening on ").expect("the server did not start");
    (child, Client::new(url))
}

impl Node {
    pub fn start() -> Node {
        Node::with(&["--no-rate-limit"])
    }

    pub fn with(args: &[&str]) -> Node {
        let (home, args) =
            (TempDir::new().unwrap(), args.iter().map(|&arg| arg.to_owned()).collect::<Vec<_>>());
        let (child, api) = Node::spawn(&home, &args);
        Node { child, api, home, args }
    }

    fn spawn(home: &TempDir, args: &[String]) -> (Child, Client) {
        let log = File::options().create(true).append(true).open(home.path().join("log")).unwrap();
        listening(alkort(home).arg("serve").args(args).stderr(log))
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    /// On the same database, but another port.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.api) = Node::spawn(&self.home, &self.args);
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// The latest line of a JSON log with that message, once there is one.
    pub fn logged(&self, message: &str) -> Value {
        eventually(|| {
            let log = self.log();
            let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            let mut lines = whole_lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
            lines.rfind(|line| line["message"] == message)
        })
    }

    pub fn metrics(&self) -> String {
        let address = text(&self.logged("serving metrics")["address"]);
        Client::new(&format!("http://{address}")).get("/metrics").text
    }

    /// A table stays in memory while a stream, a request or a bot's move holds it.
    pub fn until_tables_in_memory(&self, count: usize) {
        let sample = format!("alkort_tables_in_memory {count}");
        eventually(|| self.metrics().lines().any(|line| line == sample).then_some(()));
    }

    /// Waits until a new table has left memory again. The node must have one other, which stays.
    pub fn outlast_eviction_delay(&self) {
        self.api.host(Game::AlkortTwo, 2);
        self.until_tables_in_memory(1);
    }

    /// Waits until someone who is last seen now, at a new table, counts as away.
    pub fn outlast_away_delay(&self) {
        let spectator = self.api.table(Game::AlkortTwo, 2)[0].spectator();
        eventually(|| (spectator.room()["seats"][1]["can_stand_in"] == true).then_some(()));
    }

    /// The most memory that the server has had so far. Only Linux says; elsewhere it is 0.
    pub fn peak_megabytes(&self) -> u64 {
        if !cfg!(target_os = "linux") {
            return 0;
        }
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap()
            / 1_000
    }

    /// Reaches into the SQLite file, as its owner might.
    pub fn sql(&self, statement: &'static str) {
        let options = sqlx::sqlite::SqliteConnectOptions::new().filename(self.file("tables.sqlite"));
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut connection = SqliteConnection::connect_with(&options).await.unwrap();
            sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        });
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        }
    }
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(3));
    }
}
