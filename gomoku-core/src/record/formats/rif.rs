//! RenjuNet's database: XML with tables of players, tournaments and rules, and then the games.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, format, vec::Vec};

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use crate::record::draft::{Draft, Info, Step};
use crate::record::error::Fault;
use crate::record::result::StatedResult;
use crate::record::rule_name;
use crate::record::text;
use crate::record::tree::NodeId;
use crate::{Color, Rule};

const EXPECTED: &str = "a column letter and a row number, like h8";
/// The rows that games refer to.
const TABLES: [&str; 6] = ["player", "tournament", "rule", "opening", "city", "country"];

/// Whether the root element is a database.
pub(super) fn opens(text: &str) -> bool {
    let root = Tokenizer::from(text).map_while(Result::ok).find_map(|token| match token {
        Token::ElementStart { local, .. } => Some(local.as_str()),
        _ => None,
    });
    root == Some("database")
}

type Attributes<'a> = Vec<(&'a str, Cow<'a, str>)>;
type Row = Vec<(&'static str, String)>;

#[derive(Default)]
pub(in crate::record) struct Reader {
    /// For each of [`TABLES`], the rows by their ids.
    tables: [BTreeMap<u64, Row>; TABLES.len()],
    has_begun: bool,
    pub is_closed: bool,
}

/// The element of one game.
#[derive(Default)]
struct Entry<'a> {
    at: usize,
    attributes: Attributes<'a>,
    moves: String,
    note: String,
    is_closed: bool,
}

/// Where the next `game` element opens.
fn find_game(text: &str, from: usize) -> Option<usize> {
    let ends_name = |rest: &str| rest.starts_with(|c: char| c.is_whitespace() || "/>".contains(c));
    let mut tags = text[from..].match_indices('<').map(|(at, _)| from + at);
    tags.find(|&at| text[at..].strip_prefix("<game").is_some_and(ends_name))
}

impl Reader {
    /// Reads up to where the game after the next opens, so that broken XML costs one game.
    pub fn next(&mut self, text: &str, is_last: bool) -> Step {
        let after = find_game(text, 0).and_then(|first| find_game(text, first + 1));
        let Some(end) = after.or(is_last.then_some(text.len())) else { return Step::More };
        let entry = self.parse(&text[..end]);
        self.has_begun = true;
        match entry {
            Ok(Some(entry)) if entry.is_closed => Step::Game(end, self.draft(&entry)),
            Ok(None) if self.is_closed => Step::End,
            Ok(Some(entry)) if after.is_some() => {
                Step::Game(end, Err(Fault::malformed(entry.at, "the game is never closed")))
            }
            Err(fault) if after.is_some() => Step::Game(end, Err(fault)),
            Err(fault) => Step::Stop(fault),
            Ok(_) => Step::Stop(Fault::malformed(end, "the database is cut short")),
        }
    }

    fn parse<'a>(&mut self, text: &'a str) -> Result<Option<Entry<'a>>, Fault> {
        let mut tokens = match self.has_begun {
            true => Tokenizer::from_fragment(text, 0..text.len()),
            false => Tokenizer::from(text),
        };
        let (mut entry, mut element, mut attributes) = (None::<Entry<'a>>, "", Vec::new());
        let mut at = 0;
        while let Some(token) = tokens.next() {
            let token = token.map_err(|error| {
                // The library's own place counts from this game, not from the top of the file.
                let message = error.to_string();
                let problem = message.split(" at ").next().unwrap_or_default();
                Fault::malformed(at, format!("XML: {}", problem.escape_debug()))
            })?;
            at = tokens.stream().pos().min(text.len());
            let open = entry.as_mut().filter(|entry| !entry.is_closed);
            match (token, open) {
                (Token::ElementStart { local, span, .. }, _) => {
                    element = local.as_str();
                    attributes.clear();
                    if element == "game" {
                        entry = Some(Entry { at: span.start(), ..Entry::default() });
                    }
                }
                (Token::Attribute { local, value, .. }, _) => {
                    attributes.push((local.as_str(), unescape(value.as_str())));
                }
                (Token::ElementEnd { end: ElementEnd::Close(_, name), .. }, open) => {
                    element = "";
                    self.is_closed |= name == "database";
                    open.into_iter().for_each(|entry| entry.is_closed = name == "game");
                }
                (Token::ElementEnd { end, .. }, Some(entry)) if element == "game" => {
                    entry.attributes = core::mem::take(&mut attributes);
                    entry.is_closed = end == ElementEnd::Empty;
                }
                (Token::ElementEnd { end, .. }, None) => {
                    self.is_closed |= element == "database" && end == ElementEnd::Empty;
                    self.remember(element, &attributes);
                }
                (Token::Text { text }, Some(entry)) => {
                    entry.take(element, &unescape(text.as_str()))
                }
                (Token::Cdata { text, .. }, Some(entry)) => entry.take(element, text.as_str()),
                _ => {}
            }
        }
        Ok(entry)
    }

    fn remember(&mut self, element: &str, attributes: &Attributes<'_>) {
        const KEPT: [&str; 7] = ["name", "surname", "start", "year", "rule", "city", "country"];
        let table = TABLES.iter().position(|table| *table == element);
        if let Some((table, id)) =
            table.zip(attribute(attributes, "id").and_then(|id| id.parse().ok()))
        {
            let kept = |name| Some((name, String::from(attribute(attributes, name)?)));
            self.tables[table].insert(id, KEPT.into_iter().filter_map(kept).collect());
        }
    }

    fn look_up(&self, table: &str, id: Option<&str>, column: &str) -> Option<&str> {
        let row =
            self.tables[TABLES.iter().position(|name| *name == table)?].get(&id?.parse().ok()?)?;
        row.iter().find(|(name, _)| *name == column).map(|(_, value)| value.as_str())
    }

    fn draft(&self, entry: &Entry<'_>) -> Result<Draft, Fault> {
        let at = entry.at;
        let mut draft = Draft::new(at, self.info(entry)?);
        // Gomoku tournaments are won by exactly five.
        let is_gomoku =
            draft.info.rule.as_ref().is_some_and(|(_, name)| !rule_name::says_more(name));
        draft.usual_rule = if is_gomoku { Rule::Standard } else { Rule::Renju };
        draft.add_comment(NodeId::ROOT, entry.note.trim());
        for word in entry.moves.split_whitespace() {
            let point = match word.parse() {
                Ok(point) => Some(point),
                Err(_) if word.eq_ignore_ascii_case("pass") => None,
                Err(_) => return Err(Fault::not_a_move(at, draft.moves() + 1, word, EXPECTED)),
            };
            draft.push_move(at, point)?;
        }
        Ok(draft)
    }

    fn info(&self, entry: &Entry<'_>) -> Result<Info, Fault> {
        let given = |name| attribute(&entry.attributes, name);
        let of_event = |column| self.look_up("tournament", given("tournament"), column);
        let mut info = Info { size: Some((entry.at, (15, 15))), ..Info::default() };
        info.names = Color::ALL.map(|color| {
            let part = |column| self.look_up("player", given(color.name()), column);
            let parts: Vec<_> = ["name", "surname"].into_iter().filter_map(part).collect();
            text::note(&parts.join(" "))
        });
        info.result = match given("bresult") {
            None => None,
            Some("1" | "1.0") => Some(StatedResult::Won(Color::Black)),
            Some("0.5") => Some(StatedResult::Draw),
            Some("0" | "0.0") => Some(StatedResult::Won(Color::White)),
            Some(other) => {
                let problem = format!("bresult {:?} is not 1, 0.5 or 0", crate::excerpt(other));
                return Err(Fault::malformed(entry.at, problem));
            }
        };
        if let Some(id) = given("rule").or(of_event("rule")) {
            let name = self.look_up("rule", Some(id), "name");
            info.rule = Some((entry.at, name.map_or_else(|| format!("id {id}"), String::from)));
        }
        let place = ["city", "country"].map(|table| self.look_up(table, of_event(table), "name"));
        info.add_tag("place", &place.into_iter().flatten().collect::<Vec<_>>().join(", "));
        info.add_tag("date", of_event("start").or(of_event("year")).unwrap_or_default());
        for (name, value) in &entry.attributes {
            let named = |table| self.look_up(table, Some(value.trim()), "name");
            let (tag, value) = match *name {
                "bresult" | "rule" => continue,
                "black" | "white" if info.names[usize::from(*name == "white")].is_some() => {
                    continue;
                }
                "black" => ("black_id", &**value),
                "white" => ("white_id", &**value),
                "tournament" => named("tournament").map_or((*name, &**value), |it| ("event", it)),
                "opening" => (*name, named("opening").unwrap_or(value)),
                _ => (*name, &**value),
            };
            info.add_tag(tag, value);
        }
        Ok(info)
    }
}

impl Entry<'_> {
    fn take(&mut self, element: &str, text: &str) {
        match element {
            "move" => self.moves.extend([text, " "]),
            _ => self.note.push_str(text),
        }
    }
}

/// An attribute's value, unless it is missing or blank.
fn attribute<'a>(attributes: &'a Attributes<'_>, name: &str) -> Option<&'a str> {
    let (_, value) = attributes.iter().find(|(other, _)| *other == name)?;
    Some(value.trim()).filter(|value| !value.is_empty())
}

/// The text with XML's own entities replaced. Any other `&` stays as it is.
fn unescape(text: &str) -> Cow<'_, str> {
    let mut pieces = text.split('&');
    let first = pieces.next().unwrap_or_default();
    if first.len() == text.len() {
        return text.into();
    }
    let (mut plain, mut at) = (String::from(first), first.len());
    for piece in pieces {
        let reference = &text[at..at + 1 + piece.len()];
        let mut stream = Stream::from(reference);
        match stream.try_consume_reference() {
            Some(Reference::Char(c)) => {
                plain.push(c);
                plain.push_str(&reference[stream.pos()..]);
            }
            _ => plain.push_str(reference),
        }
        at += reference.len();
    }
    plain.into()
}
