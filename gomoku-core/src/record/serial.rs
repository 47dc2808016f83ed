//! Serde for the vocabulary, as names, and for games and records, as version 1 of the format.
//!
//! Every field is always written, so that formats without field names work too.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read::replay;
use super::{ReadOptions, Record, RecordError, StatedResult, Unsupported};
use crate::{Board, Color, Game, ParsePointError, Point, Rule};

/// Serialises each type as the text that it displays as and parses from.
macro_rules! by_name {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

by_name!(Point, Color, Rule, StatedResult, Turn);

/// A point, or `pass`.
struct Turn(Option<Point>);

impl Display for Turn {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.as_ref().map_or(&"pass" as &dyn Display, |point| point).fmt(f)
    }
}

impl FromStr for Turn {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Turn, ParsePointError> {
        Ok(Turn(if text.eq_ignore_ascii_case("pass") { None } else { Some(text.parse()?) }))
    }
}

/// The one version that there is. Any other does not deserialise.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub(super) struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> u64 {
        1
    }
}

impl TryFrom<u64> for Version {
    type Error = Unsupported;

    fn try_from(number: u64) -> Result<Version, Unsupported> {
        if number == u64::from(Version) { Ok(Version) } else { Err(Unsupported::Version(number)) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    black: Vec<Point>,
    white: Vec<Point>,
    to_move: Color,
}

/// A game is stored as a record with no notes, so that each opens as the other.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields, expecting = "a game")]
pub(super) struct Stored {
    version: Version,
    size: u8,
    rule: Rule,
    setup: Option<Setup>,
    moves: Vec<Turn>,
    black_name: Option<String>,
    white_name: Option<String>,
    stated_result: Option<StatedResult>,
    #[serde(default)]
    comments: BTreeMap<usize, String>,
}

impl Stored {
    fn new(game: &Game) -> Stored {
        let setup = super::write::is_set_up(game).then(|| {
            let [black, white] = Color::ALL.map(|color| game.setup().stones(color).collect());
            Setup { black, white, to_move: game.first_to_move() }
        });
        Stored {
            version: Version,
            size: game.size(),
            rule: game.rule(),
            setup,
            moves: game.history().iter().map(|played| Turn(played.point())).collect(),
            black_name: None,
            white_name: None,
            stated_result: None,
            comments: BTreeMap::new(),
        }
    }

    /// Plays the game again, so that nothing illegal gets in.
    pub(super) fn open(self, options: &ReadOptions) -> Result<Record, RecordError> {
        let size = u32::from(self.size);
        let mut board = options.board(Some((size, size)), Board::DEFAULT_SIZE)?;
        let mut to_move = Color::Black;
        if let Some(setup) = self.setup {
            for (color, stones) in Color::ALL.into_iter().zip([setup.black, setup.white]) {
                stones.into_iter().try_for_each(|stone| board.place(stone, color))?;
            }
            to_move = setup.to_move;
        }
        let mut game = Game::from_board(board, options.rule(Some(self.rule)), to_move)?;
        self.moves.into_iter().try_for_each(|Turn(point)| replay(&mut game, point))?;
        let mut record = Record { stated_result: self.stated_result, ..game.into() };
        record.set_black_name(&self.black_name.unwrap_or_default());
        record.set_white_name(&self.white_name.unwrap_or_default());
        self.comments.iter().try_for_each(|(&number, text)| record.set_comment(number, text))?;
        Ok(record)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Record::deserialize(deserializer).map(Record::into_game)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            black_name: self.black_name.clone(),
            white_name: self.white_name.clone(),
            stated_result: self.stated_result,
            comments: self.comments.clone(),
            ..Stored::new(&self.game)
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        Stored::deserialize(deserializer)?.open(&ReadOptions::new()).map_err(de::Error::custom)
    }
}
