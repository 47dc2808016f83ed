//! Threats, hints and pictures of a position.

use std::ffi::c_char;

use gomoku_core::{Reason, Svg, Threat, ThreatKind};

use crate::boundary::{Buffer, require};
use crate::engine::{GomokuEngine, lock};
use crate::error::guard;
use crate::game::GomokuGame;
use crate::limits::{GomokuLimits, read_limits};
use crate::status::GomokuStatus;
use crate::vocabulary::{GomokuColor, GomokuPoint, color, decode, encode, padded};

/// A `GOMOKU_THREAT_*`: what a line of stones threatens.
pub type GomokuThreatKind = i32;
/// One more stone wins, and no single stone stops it.
pub const GOMOKU_THREAT_OPEN_FOUR: GomokuThreatKind = 0;
/// One more stone wins, unless the opponent stops it.
pub const GOMOKU_THREAT_FOUR: GomokuThreatKind = 1;
/// One more stone makes an open four.
pub const GOMOKU_THREAT_OPEN_THREE: GomokuThreatKind = 2;

/// A four or an open three on one line, with or without gaps.
#[repr(C)]
pub struct GomokuThreat {
    /// What the stones threaten.
    pub kind: GomokuThreatKind,
    /// How many of `stones` are used.
    pub stone_count: u32,
    /// How many of `points` are used.
    pub point_count: u32,
    /// The stones that make the threat.
    pub stones: [GomokuPoint; 22],
    /// The empty points that carry it out.
    pub points: [GomokuPoint; 22],
}

impl From<Threat> for GomokuThreat {
    fn from(threat: Threat) -> GomokuThreat {
        let kinds = [ThreatKind::OpenFour, ThreatKind::Four, ThreatKind::OpenThree];
        GomokuThreat {
            kind: encode(&kinds, GOMOKU_THREAT_OPEN_FOUR, Some(threat.kind())),
            stone_count: threat.stones().len() as u32,
            point_count: threat.points().len() as u32,
            stones: padded(threat.stones()),
            points: padded(threat.points()),
        }
    }
}

/// A kind of threat in English, such as "open three"; "" for any other number. Never free it.
#[unsafe(no_mangle)]
pub extern "C" fn gomoku_threat_kind_name(kind: GomokuThreatKind) -> *const c_char {
    let names = [c"open four", c"four", c"open three"];
    decode(&names, GOMOKU_THREAT_OPEN_FOUR, kind, "a threat").unwrap_or_default().as_ptr()
}

/// A `GOMOKU_REASON_*`: why a hint suggests its move.
pub type GomokuReason = i32;
/// It makes five.
pub const GOMOKU_REASON_WINS_NOW: GomokuReason = 0;
/// It blocks a four.
pub const GOMOKU_REASON_BLOCKS_FOUR: GomokuReason = 1;
/// It stops an open three.
pub const GOMOKU_REASON_STOPS_OPEN_THREE: GomokuReason = 2;
/// It makes two threats at once.
pub const GOMOKU_REASON_MAKES_DOUBLE_THREAT: GomokuReason = 3;
/// It starts a forced win.
pub const GOMOKU_REASON_STARTS_FORCED_WIN: GomokuReason = 4;
/// It improves the position.
pub const GOMOKU_REASON_BUILDS: GomokuReason = 5;

/// A suggested move, with its reason.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GomokuHint {
    /// The move.
    pub point: GomokuPoint,
    /// Why to play it.
    pub reason: GomokuReason,
    /// For a forced win, how many of one's own moves it takes; otherwise 0.
    pub moves: u16,
}

const fn reasons(moves: u16) -> [Reason; 6] {
    [
        Reason::WinsNow,
        Reason::BlocksFour,
        Reason::StopsOpenThree,
        Reason::MakesDoubleThreat,
        Reason::StartsForcedWin { moves },
        Reason::Builds,
    ]
}

/// Lists the fours and open threes of a side, whoever is to move, the most urgent first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_threats(
    game: Option<&GomokuGame>,
    side: GomokuColor,
    threats: *mut GomokuThreat,
    capacity: usize,
    count: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(threats, capacity, count) };
    guard(|| {
        require!(game);
        buffer.list_with(game.0.threats(color(side)?), GomokuThreat::from)
    })
}

/// Lists the points on which the side to move answers the threats against it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_must_block(
    game: Option<&GomokuGame>,
    points: *mut GomokuPoint,
    capacity: usize,
    count: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(points, capacity, count) };
    guard(|| {
        require!(game);
        buffer.points(&game.0.must_block())
    })
}

/// Writes the position as an SVG picture, with each move's number on its stone if asked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_game_svg(
    game: Option<&GomokuGame>,
    move_numbers: bool,
    text: *mut c_char,
    capacity: usize,
    length: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(text, capacity, length) };
    guard(|| {
        require!(game);
        buffer.text(&Svg::new(&game.0).with_move_numbers(move_numbers).to_string())
    })
}

/// Suggests a move, at full strength whatever the level. Errors: those of a search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_engine_hint(
    engine: *mut GomokuEngine,
    game: Option<&GomokuGame>,
    limits: *const GomokuLimits,
    hint: Option<&mut GomokuHint>,
) -> GomokuStatus {
    guard(|| {
        require!(game, hint);
        // SAFETY: the header's contracts for handles and option structs.
        let (mut engine, limits) = unsafe { (lock(engine)?, read_limits(limits, false)?) };
        let found = engine.hint(&game.0, limits)?;
        let moves = if let Reason::StartsForcedWin { moves } = found.reason() { moves } else { 0 };
        let reason = encode(&reasons(moves), GOMOKU_REASON_WINS_NOW, Some(found.reason()));
        *hint = GomokuHint { point: found.point().into(), reason, moves };
        Ok(())
    })
}

/// Writes a hint's reason in English, such as "blocks a four".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_hint_text(
    hint: GomokuHint,
    text: *mut c_char,
    capacity: usize,
    length: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(text, capacity, length) };
    guard(|| {
        let reason = decode(&reasons(hint.moves), GOMOKU_REASON_WINS_NOW, hint.reason, "a reason")?;
        buffer.text(&reason.to_string())
    })
}
