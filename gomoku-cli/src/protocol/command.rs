//! Turns lines into commands. Nothing here knows the state of the game.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use gomoku_core::{Board, Point};

/// No command needs a longer line, in bytes.
pub const LONGEST_LINE: usize = 4096;
/// A full board with a pass after every stone.
const LONGEST_LIST: usize = 2 * (Board::MAX_SIZE as usize).pow(2);

/// Where a move went; `None` is a pass, written `-1,-1`.
pub type Place = Option<Point>;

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
    /// `YXNBEST`.
    Best(usize),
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

/// A command whose lines run until `DONE`.
struct List {
    name: String,
    /// What it has gathered, or the first thing that was wrong with it.
    command: Command,
    lines: usize,
}

#[derive(Default)]
pub struct Parser {
    list: Option<List>,
}

impl Parser {
    /// The commands that `line` completes: two, if it breaks into an unfinished list.
    pub fn read(&mut self, line: &str) -> Vec<Command> {
        let too_long = line.len() > LONGEST_LINE;
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = split_word(line);
        let name = word.to_ascii_uppercase();
        if name.is_empty() {
            return Vec::new();
        }
        let command = match parse(&name, rest) {
            _ if too_long && name != "INFO" => {
                Command::Malformed(anyhow!("the line is longer than {LONGEST_LINE} bytes"))
            }
            Ok(Some(command)) => command,
            Err(error) => Command::Malformed(error.context(name.clone())),
            Ok(None) => match &mut self.list {
                Some(_) if name == "DONE" => {
                    return self.list.take().map(|list| list.command).into_iter().collect();
                }
                Some(list) => {
                    list.add(line);
                    return Vec::new();
                }
                None => Command::Unknown(quote(word)),
            },
        };
        // These two have no answer and no bearing on a list, so they need not end one.
        if matches!(command, Command::Info { .. } | Command::Stop) {
            return vec![command];
        }
        let mut commands: Vec<_> = self.finish().into_iter().collect();
        if matches!(command, Command::Board(_) | Command::SetBoard(_) | Command::Swap2(_)) {
            self.list = Some(List { name, command, lines: 0 });
            // Whatever follows the name is the first line of the list.
            if let Some(list) = self.list.as_mut().filter(|_| !rest.is_empty()) {
                list.add(rest);
            }
        } else {
            commands.push(command);
        }
        commands
    }

    /// Gives up on a list that has not had its `DONE`.
    pub fn finish(&mut self) -> Option<Command> {
        self.list.take().map(|list| Command::Malformed(anyhow!("{} has no DONE", list.name)))
    }
}

impl List {
    fn add(&mut self, line: &str) {
        self.lines += 1;
        let added = match &mut self.command {
            Command::Malformed(_) => Ok(()),
            _ if self.lines > LONGEST_LIST => Err(anyhow!("no board holds so many stones")),
            Command::Board(stones) | Command::SetBoard(stones) => {
                stone(line).map(|stone| stones.push(stone))
            }
            Command::Swap2(points) => place(line)
                .and_then(|place| place.context("an opening has no passes"))
                .map(|point| points.push(point)),
            _ => Ok(()),
        };
        if let Err(error) = added {
            let place = format!("{}, line {}", self.name, self.lines);
            self.command = Command::Malformed(error.context(place));
        }
    }
}

/// The command called `name`; `None` if there is no such command.
fn parse(name: &str, rest: &str) -> Result<Option<Command>> {
    let bare = |command| {
        ensure!(rest.is_empty(), "expected nothing after it, not {}", quote(rest));
        Ok(command)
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
            Ok(count @ 1..) => Command::Best(count),
            _ => bail!("expected how many moves, from 1, not {}", quote(rest)),
        },
        "YXSHOWFORBID" => bare(Command::ShowForbidden)?,
        "INFO" => {
            let (key, value) = split_word(rest);
            Command::Info { key: key.to_ascii_lowercase(), value: value.into() }
        }
        "ABOUT" => bare(Command::About)?,
        "YXSTOP" | "STOP" => Command::Stop,
        "END" => Command::End,
        _ => return Ok(None),
    }))
}

fn split_word(text: &str) -> (&str, &str) {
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

fn place(text: &str) -> Result<Place> {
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

fn stone(text: &str) -> Result<Stone> {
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
