//! `gomoku convert`: writes games in another record format.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use gomoku_core::{Format, Point, Record, RecordError, WriteError};

use crate::input::{self, Entry, Source};
use crate::options::Options;
use crate::{files, output, words};

#[derive(Args)]
pub struct Convert {
    /// A move list such as h8i9, a record file, or - for move lists on standard input, one a line
    game: OsString,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// pos, psq, sgf or json [default: by OUTPUT's extension]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Replace OUTPUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        let target = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = self.to.or_else(|| files::format_of(target?)).context(
            "no format is named: pass --to pos, psq, sgf or json, or a file with such an extension",
        )?;
        target.map_or(Ok(()), |path| self.check_target(path))?;

        // One bad game stops everything: a file that silently lacks it would pass for whole.
        let mut source = Source::new(&self.game, options);
        let records = source.games().take(Record::MAX_GAMES + 1).map(Entry::into_record);
        let records = records.collect::<Result<Vec<_>>>()?;
        ensure!(records.len() <= Record::MAX_GAMES, RecordError::TooManyGames);
        let text = match Record::write_all(&records, format) {
            Err(error @ WriteError::SeveralGames(_)) => bail!("{error}, picked with --game N"),
            text => text?,
        };
        match target {
            Some(path) => files::write(path, &text)?,
            None => output::print_verbatim(&text)?,
        }
        let losses = records.iter().flat_map(|record| record.losses(format));
        if let Some(losses) = words::losses(format, losses) {
            output::warning(&losses);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn check_target(&self, path: &Path) -> Result<()> {
        let name = path.display();
        ensure!(
            name.to_string().parse::<Point>().is_err(),
            "{name} is a move, not a file: put the moves in one pair of quotes, or write ./{name}"
        );
        let input =
            if self.game == "-" { Some(Path::new("/dev/stdin")) } else { input::file(&self.game) };
        let is_input = path.is_file() && input.is_some_and(|input| files::is_same(input, path));
        ensure!(!is_input, "{name} is the input: write to another file");
        ensure!(self.force || !path.is_file(), "{name} already exists: pass --force to replace it");
        Ok(())
    }
}
