//! What defines a match. A saved match resumes only under the same settings.

use std::{fs, str::FromStr, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub players: [Player; 2],
    pub rule: String,
    pub size: u8,
    /// Tells one set of openings from another.
    pub openings: String,
}

/// An engine and its limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The program, then its arguments.
    pub command: Vec<String>,
    /// Of the program's file, so that games of two builds are never mixed.
    pub checksum: Option<u32>,
    pub ms: Option<u32>,
    pub nodes: Option<u64>,
    pub memory_mib: Option<u32>,
    pub threads: Option<u16>,
}

impl Player {
    /// Reads a path, or a program with arguments quoted as in a shell.
    pub fn new(command: &str) -> Result<Player> {
        let mut command = if fs::metadata(command).is_ok_and(|found| found.is_file()) {
            vec![command.to_owned()]
        } else {
            shell_words::split(command).with_context(|| format!("in the command {command:?}"))?
        };
        let program = command.first_mut().context("an engine's command is empty")?;
        let checksum = fs::read(&*program).ok().map(|bytes| crc32fast::hash(&bytes));
        // A bare name would be looked up in PATH, where it may be another build than this file.
        if checksum.is_some() && !program.contains(std::path::is_separator) {
            program.insert_str(0, "./");
        }
        Ok(Player { command, checksum, ..Player::default() })
    }

    /// The command without its directories.
    pub fn name(&self) -> String {
        let words = self.command.iter().filter_map(|word| word.rsplit(['/', '\\']).next());
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn turn_time(&self) -> Option<Duration> {
        self.ms.map(|ms| Duration::from_millis(ms.into()))
    }
}

/// How engines are waited for. It decides no game, so it may change when a match resumes.
#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    /// The least time between an engine's answer and its next command.
    pub pause: Duration,
    /// How long past its limit an engine may be silent.
    pub patience: Duration,
}

/// An option's value for each engine: `250` for both, `250,400`, or `250,-` for the first alone.
#[derive(Clone, Copy, Debug)]
pub struct Each<T>(pub [Option<T>; 2]);

impl<T: FromStr<Err: std::fmt::Display>> FromStr for Each<T> {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Each<T>> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        ensure!(!second.contains(','), "expected one value, or one for each of the two engines");
        let parse = |value: &str| match value.trim() {
            "-" => Ok(None),
            value => value.parse().map(Some).map_err(|error| anyhow!("{error}")),
        };
        Ok(Each([parse(first)?, parse(second)?]))
    }
}
