//! A real server on loopback and a client for it, shared by the tests and the benchmarks.

#![allow(dead_code, reason = "each user of this module needs only a part of it")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use gomoku_core::{Game, Rule};
use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

/// The `gomoku-web` binary, which is killed without warning when this is dropped.
pub struct Process {
    child: Child,
    pub url: String,
}

impl Process {
    pub fn command(db: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-web"));
        command.arg("--db").arg(db);
        command
    }

    pub fn start(db: &Path) -> Process {
        let mut child =
            Self::command(db).args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("Play Gomoku at ").expect("an address").to_owned();
        Process { child, url }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Checks that this is a refusal in JSON, and that its message holds `words`.
    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        let body: Value = serde_json::from_str(&self.text).unwrap();
        assert!(body["error"].as_str().unwrap().contains(words), "{body}");
        assert!(body["code"].is_string(), "{body}");
    }
}

/// One browser: its cookie, and what it was last told.
pub struct Client {
    agent: ureq::Agent,
    pub url: String,
    pub cookie: String,
    pub game: Value,
    pub player: Value,
}

impl Client {
    pub fn stranger(url: &str) -> Client {
        let agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Client { agent, url: url.into(), cookie: String::new(), game: json!({}), player: json!({}) }
    }

    pub fn join(url: &str, name: &str) -> Client {
        let mut client = Client::stranger(url);
        client.session().ok();
        client.rename(name).ok();
        client
    }

    pub fn send(
        &mut self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Reply {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for &(name, value) in [("cookie", self.cookie.as_str())].iter().chain(headers) {
            request = request.header(name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).unwrap().into_parts();
        let text = body.read_to_string().unwrap();
        if let Some(cookie) = head.headers.get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().to_owned();
        }
        let mut answer: Value = serde_json::from_str(&text).unwrap_or_default();
        if answer["game"].is_object() {
            (self.game, self.player) = (answer["game"].take(), answer["player"].take());
        }
        Reply { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub fn json(&mut self, method: &str, path: &str, body: Value) -> Reply {
        self.send(
            method,
            path,
            &[("content-type", "application/json")],
            body.to_string().as_bytes(),
        )
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn session(&mut self) -> Reply {
        self.send("POST", "/api/session", &[], b"")
    }

    pub fn rename(&mut self, name: &str) -> Reply {
        self.json("PUT", "/api/player", json!({ "name": name }))
    }

    pub fn start(&mut self, settings: Value) -> Reply {
        self.json("POST", "/api/games", settings)
    }

    /// Asks for a change to the current game at its current revision.
    pub fn act(&mut self, action: &str, mut body: Value) -> Reply {
        body["revision"] = self.game["revision"].clone();
        self.json("POST", &format!("/api/games/{}/{action}", self.game["id"]), body)
    }

    pub fn play(&mut self, point: &str) -> Reply {
        self.act("moves", json!({ "point": point }))
    }

    pub fn reply(&mut self) -> Reply {
        self.act("reply", json!({}))
    }

    pub fn is_over(&self) -> bool {
        self.game["result"] != "ongoing"
    }

    /// The current game, if it began with an empty board.
    pub fn position(&self) -> Game {
        let moves = self.game["moves"].as_array().unwrap().iter();
        let moves: String =
            moves.map(|played| played["point"].as_str().unwrap_or("pass")).collect();
        let rule: Rule = self.game["rule"].as_str().unwrap().parse().unwrap();
        Game::from_moves(&moves, self.game["size"].as_u64().unwrap() as u8, rule).unwrap()
    }

    pub fn ranking(&mut self, mode: &str) -> Vec<Value> {
        self.get(&format!("/api/leaderboard?mode={mode}")).ok()["rows"].as_array().unwrap().clone()
    }
}
