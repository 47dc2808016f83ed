//! The saved match: a line of JSON for the settings, then one for each game as it ends.

use std::{
    fs::{self, File},
    io::{Read, Seek, SeekFrom, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{played::Played, settings::Settings, system};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    arena: u32,
    settings: Settings,
}

pub struct Journal(File);

impl Journal {
    /// Opens a match to add to, with the games that it already holds.
    pub fn open(path: &Path, settings: &Settings) -> Result<(Journal, Vec<Played>)> {
        Journal::resume(path, settings).with_context(|| path.display().to_string())
    }

    fn resume(path: &Path, settings: &Settings) -> Result<(Journal, Vec<Played>)> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        ensure!(file.metadata()?.is_file(), "not a plain file");
        ensure!(system::claim(&file), "another arena is playing this match");
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut journal = Journal(file);
        let saved = (!bytes.is_empty()).then(|| parse(&bytes)).transpose()?;
        // A match without games, such as one whose engine did not start, is worth no refusal.
        let Some((saved, games)) = saved.filter(|(_, games)| !games.is_empty()) else {
            journal.cut(0)?;
            journal.write(&Header { arena: FORMAT, settings: settings.clone() })?;
            return Ok((journal, Vec::new()));
        };
        ensure!(
            saved == *settings,
            "it holds a match with {}; choose another --out",
            difference(&saved, settings)
        );
        journal.cut(whole_lines(&bytes).len() as u64)?;
        Ok((journal, games))
    }

    pub fn add(&mut self, game: &Played) -> Result<()> {
        self.write(game).context("cannot save the game")
    }

    fn cut(&mut self, length: u64) -> Result<()> {
        self.0.set_len(length)?;
        self.0.seek(SeekFrom::Start(length))?;
        Ok(())
    }

    fn write(&mut self, entry: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        Ok(self.0.write_all(line.as_bytes())?)
    }
}

/// Reads a match, which may still be running.
pub fn read(path: &Path) -> Result<(Settings, Vec<Played>)> {
    let read = || parse(&fs::read(path)?);
    read().with_context(|| path.display().to_string())
}

/// Leaves out a last line that was cut short when the arena was killed.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)]
}

fn parse(bytes: &[u8]) -> Result<(Settings, Vec<Played>)> {
    let mut lines = whole_lines(bytes).split_inclusive(|&byte| byte == b'\n');
    let header: Header = serde_json::from_slice(lines.next().unwrap_or_default())
        .context("not a match saved by the arena")?;
    ensure!(header.arena == FORMAT, "format {} is not known, only {FORMAT}", header.arena);
    let games = lines.zip(2..).map(|(line, number)| {
        serde_json::from_slice(line).with_context(|| format!("line {number} is not a game"))
    });
    Ok((header.settings, games.collect::<Result<_>>()?))
}

fn difference(saved: &Settings, wanted: &Settings) -> String {
    match saved.players.iter().zip(&wanted.players).find(|(saved, wanted)| saved != wanted) {
        Some((saved, wanted)) if saved.command != wanted.command => {
            format!("the engine {}", saved.command.join(" "))
        }
        Some((saved, wanted)) if saved.checksum != wanted.checksum => {
            format!("another build of {}", saved.name())
        }
        Some((saved, _)) => format!("other limits for {}", saved.name()),
        None => format!("{} on size {} from {}", saved.rule, saved.size, saved.openings),
    }
}
