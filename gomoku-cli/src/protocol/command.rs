//! The commands, and what a line says. Nothing here knows the state of the game.

use anyhow::{Context, Error, Result, bail, ensure};
use gomoku_core::{Board, Point};

use super::steps::Step;

/// Where a move went; `None` is a pass, written `-1,-1`.
pub type Place = Option<Point>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Move,
    Best(usize),
    Balance { stones: usize, target: i32 },
    Defences,
}

#[derive(Debug)]
pub enum Command {
    Start(u8),
    Restart,
    Begin,
    Turn(Place),
    TakeBack(Place),
    Board(Vec<Stone>),
    /// `YXBOARD`.
    SetBoard(Vec<Stone>),
    Swap2(Vec<Point>),
    /// Of the position as it stands.
    Search(Search),
    /// With the stones listed after it.
    Step(Step, Vec<Point>),
    Block(Blocking, Vec<Point>),
    ClearHash,
    ShowInfo,
    /// Of the marks that the database has for the board.
    DatabaseQuery,
    /// Any other command for it.
    Database,
    /// What the engine lacks, as the end of a sentence about it.
    Unsupported(&'static str),
    ShowForbidden,
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    Unknown(String),
    Malformed(Error),
}

/// A line of `BOARD`.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    pub place: Place,
    /// Whether it is the engine's.
    pub own: bool,
}

/// A change to the blocked points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocking {
    Add,
    Undo,
    Reset,
    AddPath,
    UndoPath,
    ResetPaths,
}

/// The lines that follow a command and belong to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Nothing,
    FileName,
    /// Lines until `DONE`. Whatever follows the name is the first.
    List,
    /// The same, after arguments.
    Arguments,
    /// The same, after a quoted text of any number of lines.
    Comment,
}

/// Yixin-Board's commands for a database of positions, which this engine does not keep.
const DATABASE: [(&str, Sequel); 22] = [
    ("YXQUERYDATABASEALL", Sequel::Arguments),
    ("YXQUERYDATABASEALLT", Sequel::Arguments),
    ("YXQUERYDATABASEONE", Sequel::Arguments),
    ("YXQUERYDATABASETEXT", Sequel::Arguments),
    ("YXEDITLABELDATABASE", Sequel::Arguments),
    ("YXEDITTVDDATABASE", Sequel::Arguments),
    ("YXEDITTEXTDATABASE", Sequel::Comment),
    ("YXSETBESTMOVEDATABASE", Sequel::Arguments),
    ("YXCLEARBESTMOVEDATABASE", Sequel::Arguments),
    ("YXDELETEDATABASEONE", Sequel::Arguments),
    ("YXDELETEDATABASEALL", Sequel::Arguments),
    ("YXSETDATABASE", Sequel::FileName),
    ("YXDBMERGE", Sequel::FileName),
    ("YXDBSPLIT", Sequel::FileName),
    ("YXDBTOPOS", Sequel::FileName),
    ("YXDBTOTXT", Sequel::FileName),
    ("YXDBTOTXTALL", Sequel::FileName),
    ("YXTXTTODB", Sequel::FileName),
    ("YXLIBTODB", Sequel::FileName),
    ("YXSAVEDATABASE", Sequel::Nothing),
    ("YXDBCHECK", Sequel::Nothing),
    ("YXDBFIX", Sequel::Nothing),
];

impl Sequel {
    /// That of the command called `name`.
    pub fn of(name: &str) -> Sequel {
        match name {
            "BOARD" | "YXBOARD" | "SWAP2BOARD" | "YXBLOCK" | "YXBLOCKUNDO" | "YXBLOCKPATH"
            | "YXBLOCKPATHUNDO" | "YXSOOSORVSTEP2" | "YXSOOSORVSTEP3" | "YXSOOSORVSTEP6" => {
                Sequel::List
            }
            "YXSOOSORVSTEP4" | "YXSOOSORVSTEP5" => Sequel::Arguments,
            "YXHASHDUMP" | "YXHASHLOAD" => Sequel::FileName,
            _ => DATABASE.iter().find(|it| it.0 == name).map_or(Sequel::Nothing, |it| it.1),
        }
    }
}

/// The command called `name`; `None` if there is no such command.
pub fn parse(name: &str, rest: &str) -> Result<Option<Command>> {
    let bare = |command| {
        ensure!(rest.is_empty(), "expected nothing after it, not {}", quote(rest));
        Ok(command)
    };
    let step = |step| Command::Step(step, Vec::new());
    let block = |how| Command::Block(how, Vec::new());
    let number = || {
        rest.parse()
            .ok()
            .with_context(|| format!("expected how many fifth moves, not {}", quote(rest)))
    };
    let balance = |stones| -> Result<Command> {
        let target = if rest.is_empty() { Some(0) } else { rest.parse().ok() };
        let target =
            target.with_context(|| format!("expected an evaluation, not {}", quote(rest)))?;
        Ok(Command::Search(Search::Balance { stones, target }))
    };
    Ok(Some(match name {
        "START" | "RECTSTART" => Command::Start(size(rest)?),
        "RESTART" => bare(Command::Restart)?,
        "BEGIN" => bare(Command::Begin)?,
        "TURN" => Command::Turn(place(rest)?),
        "TAKEBACK" => Command::TakeBack(place(rest)?),
        "BOARD" => Command::Board(Vec::new()),
        "YXBOARD" => Command::SetBoard(Vec::new()),
        "SWAP2BOARD" => Command::Swap2(Vec::new()),
        "YXNBEST" => match rest.parse() {
            Ok(count @ 1..) => Command::Search(Search::Best(count)),
            _ => bail!("expected how many moves, from 1, not {}", quote(rest)),
        },
        "YXSEARCHDEFEND" => bare(Command::Search(Search::Defences))?,
        "YXBALANCEONE" => balance(1)?,
        "YXBALANCETWO" => balance(2)?,
        "YXSWAP2STEP1" => bare(step(Step::Swap2Open))?,
        "YXSWAP2STEP2" => bare(step(Step::Swap2Answer))?,
        "YXSWAP2STEP3" => bare(step(Step::Swap2Pick))?,
        "YXSOOSORVSTEP1" => bare(step(Step::SoosyrvOpen))?,
        "YXSOOSORVSTEP2" => step(Step::FirstSwap),
        "YXSOOSORVSTEP3" => step(Step::Fourth),
        "YXSOOSORVSTEP4" => step(Step::SecondSwap(number()?)),
        "YXSOOSORVSTEP5" => step(Step::Offer(number()?)),
        "YXSOOSORVSTEP6" => step(Step::Choose),
        "YXBLOCK" => block(Blocking::Add),
        "YXBLOCKUNDO" => block(Blocking::Undo),
        "YXBLOCKRESET" => bare(block(Blocking::Reset))?,
        "YXBLOCKPATH" => block(Blocking::AddPath),
        "YXBLOCKPATHUNDO" => block(Blocking::UndoPath),
        "YXBLOCKPATHRESET" => bare(block(Blocking::ResetPaths))?,
        "YXHASHCLEAR" => bare(Command::ClearHash)?,
        "YXHASHDUMP" | "YXHASHLOAD" => Command::Unsupported("keeps its hash table in no file"),
        "YXSHOWHASHUSAGE" => Command::Unsupported("does not measure how full its hash table is"),
        "YXFORBID" => Command::Unsupported("forbids only what the rule does: use block"),
        "YXDRAW" | "YXRESIGN" => Command::Unsupported("plays every game to its end"),
        "YXPRINTFEATURE" => Command::Unsupported("has no features to print"),
        "YXSHOWINFO" => bare(Command::ShowInfo)?,
        "YXSHOWFORBID" => bare(Command::ShowForbidden)?,
        "INFO" => {
            let (key, value) = split_word(rest);
            Command::Info { key: key.to_ascii_lowercase(), value: value.into() }
        }
        "ABOUT" => bare(Command::About)?,
        "YXSTOP" | "STOP" => Command::Stop,
        "END" => Command::End,
        "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => Command::DatabaseQuery,
        _ if DATABASE.iter().any(|it| it.0 == name) => Command::Database,
        _ => return Ok(None),
    }))
}

pub fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// The start of a manager's text, safe to send back within one line.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(32).collect::<String>())
}

/// Whole numbers between commas or spaces; none at all if anything else is there.
fn numbers(text: &str) -> Vec<i64> {
    let fields: Vec<_> = if text.contains(',') {
        text.split(',').collect()
    } else {
        text.split_whitespace().collect()
    };
    fields.iter().map(|field| field.trim().parse().ok()).collect::<Option<_>>().unwrap_or_default()
}

fn size(text: &str) -> Result<u8> {
    let side = match numbers(text)[..] {
        [side] => side,
        [width, height] if width == height => width,
        [width, height] => bail!("the board must be square, not {width} by {height}"),
        _ => bail!("expected the board's size, not {}", quote(text)),
    };
    let sizes = Board::MIN_SIZE..=Board::MAX_SIZE;
    let size = u8::try_from(side).ok().filter(|size| sizes.contains(size));
    size.with_context(|| {
        format!("the size must be {} to {}, not {side}", sizes.start(), sizes.end())
    })
}

pub fn place(text: &str) -> Result<Place> {
    match numbers(text)[..] {
        [x, y] => place_at(x, y),
        _ => bail!("expected x,y, not {}", quote(text)),
    }
}

fn place_at(x: i64, y: i64) -> Result<Place> {
    match (u8::try_from(x), u8::try_from(y)) {
        (Ok(x), Ok(y)) => Ok(Some(Point::new(x, y))),
        _ if (x, y) == (-1, -1) => Ok(None),
        _ => bail!("{x},{y} is off the board"),
    }
}

pub fn stone(text: &str) -> Result<Stone> {
    match numbers(text)[..] {
        [x, y, field @ (1 | 2)] => Ok(Stone { place: place_at(x, y)?, own: field == 1 }),
        [_, _, 3] => bail!("field 3 belongs to continuous games, which are not played"),
        _ => bail!("expected x,y,1 or x,y,2, not {}", quote(text)),
    }
}

/// A place as the protocol writes it.
pub fn coordinates(place: Place) -> String {
    place.map_or("-1,-1".into(), |point| format!("{},{}", point.x(), point.y()))
}
