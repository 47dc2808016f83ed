//! Reads records from a file's bytes and writes them as text.

use std::ffi::{c_char, c_void};

use gomoku_core::{Format, Loss, ReadOptions, Record};

use crate::boundary::{self, Buffer, Options, hand_over, require};
use crate::error::{Error, Result, guard};
use crate::record::GomokuRecord;
use crate::status::{GOMOKU_OK, GomokuStatus};
use crate::vocabulary::{GomokuRule, board_size, decode, encode, rule};

/// A `GOMOKU_FORMAT_*`: a format to write.
pub type GomokuFormat = i32;
/// A move list such as "h8i9j10", one game a line.
pub const GOMOKU_FORMAT_POS: GomokuFormat = 0;
/// Piskvork's PSQ, one game a file.
pub const GOMOKU_FORMAT_PSQ: GomokuFormat = 1;
/// Gomoku SGF.
pub const GOMOKU_FORMAT_SGF: GomokuFormat = 2;
/// This library's versioned JSON.
pub const GOMOKU_FORMAT_JSON: GomokuFormat = 3;

/// A `GOMOKU_LOSS_*`: something that writing a record does not keep.
pub type GomokuLoss = i32;
/// A size other than 15.
pub const GOMOKU_LOSS_SIZE: GomokuLoss = 0;
/// A rule other than freestyle.
pub const GOMOKU_LOSS_RULE: GomokuLoss = 1;
/// The setup, whose stones become opening moves.
pub const GOMOKU_LOSS_SETUP: GomokuLoss = 2;
/// Passes, for other programs.
pub const GOMOKU_LOSS_PASSES: GomokuLoss = 3;
/// The players' names.
pub const GOMOKU_LOSS_NAMES: GomokuLoss = 4;
/// The stated result.
pub const GOMOKU_LOSS_RESULT: GomokuLoss = 5;
/// The comments.
pub const GOMOKU_LOSS_COMMENTS: GomokuLoss = 6;
/// The side variations of the file that was read.
pub const GOMOKU_LOSS_VARIATIONS: GomokuLoss = 7;
/// The thinking times of the file that was read.
pub const GOMOKU_LOSS_TIMES: GomokuLoss = 8;
/// Anything else in the file that was read, such as its event or date.
pub const GOMOKU_LOSS_DETAILS: GomokuLoss = 9;

const LOSSES: [Loss; 10] = [
    Loss::Size,
    Loss::Rule,
    Loss::Setup,
    Loss::Passes,
    Loss::Names,
    Loss::Result,
    Loss::Comments,
    Loss::Variations,
    Loss::Times,
    Loss::Details,
];

/// What the caller knows about a record that the record may not say.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GomokuReadOptions {
    /// `sizeof(GomokuReadOptions)`.
    pub struct_size: usize,
    /// The size for a record that states none; 0 for its format's usual size.
    pub size: i32,
    /// Not 0 to judge by `rule`, even if the record names another.
    pub override_rule: i32,
    /// The rule, if `override_rule` is set.
    pub rule: GomokuRule,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: integers alone, the size first, and `reserved` fills the end.
unsafe impl Options for GomokuReadOptions {}

/// Receives a game of a file, or NULL and an error whose detail is in `gomoku_last_error`. The
/// record lasts until the callback returns. Return false to stop reading. It must not throw or jump.
pub type GomokuRecordCallback = Option<
    unsafe extern "C" fn(
        status: GomokuStatus,
        record: *const GomokuRecord,
        user_data: *mut c_void,
    ) -> bool,
>;

/// The arguments that every reader takes, under the header's contracts.
unsafe fn input<'a>(
    bytes: *const c_void,
    length: usize,
    options: *const GomokuReadOptions,
) -> Result<(&'a [u8], ReadOptions)> {
    // SAFETY: the caller vouches for the length.
    let bytes = unsafe { boundary::array(bytes.cast(), length, "bytes") }?;
    // SAFETY: the caller vouches for `struct_size`.
    let options = unsafe { Options::read_or_zeros(options, "options") }?;
    boundary::check_reserved(options.reserved)?;
    let (mut known, rule) = (ReadOptions::new(), rule(options.rule)?);
    if options.size != 0 {
        known = known.with_size(board_size(options.size)?);
    }
    if options.override_rule != 0 {
        known = known.with_rule(rule);
    }
    Ok((bytes, known))
}

fn format(code: GomokuFormat) -> Result<Format> {
    decode(Format::ALL, GOMOKU_FORMAT_POS, code, "a format")
}

/// Reads the first game in a file's bytes, of at most 256 MiB: a move list, PSQ, REC, SGF or JSON,
/// told by content. `options` may be NULL. Free the record with `gomoku_record_free`.
/// Errors: `GOMOKU_ERROR_RECORD`, with the line or move in its detail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_read(
    bytes: *const c_void,
    length: usize,
    options: *const GomokuReadOptions,
    record: Option<&mut *mut GomokuRecord>,
) -> GomokuStatus {
    guard(|| {
        require!(record);
        // SAFETY: the header's contracts for arrays and option structs.
        let (bytes, options) = unsafe { input(bytes, length, options) }?;
        hand_over(GomokuRecord(Record::read(bytes, &options)?), record)
    })
}

/// As `gomoku_record_read`, but lists every game, or fails at the first bad one. Free each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_read_all(
    bytes: *const c_void,
    length: usize,
    options: *const GomokuReadOptions,
    records: *mut *mut GomokuRecord,
    capacity: usize,
    count: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(records, capacity, count) };
    guard(|| {
        // SAFETY: the header's contracts for arrays and option structs.
        let (bytes, options) = unsafe { input(bytes, length, options) }?;
        let to_handle = |record| Box::into_raw(Box::new(GomokuRecord(record)));
        buffer.list_with(Record::read_all(bytes, &options)?, to_handle)
    })
}

/// As `gomoku_record_read`, but gives each game in turn to `callback`, on this thread, and goes on
/// after a game with an illegal move. `user_data` is passed through and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_read_each(
    bytes: *const c_void,
    length: usize,
    options: *const GomokuReadOptions,
    callback: GomokuRecordCallback,
    user_data: *mut c_void,
) -> GomokuStatus {
    guard(|| {
        require!(callback);
        // SAFETY: the header's contracts for arrays and option structs.
        let (bytes, options) = unsafe { input(bytes, length, options) }?;
        for read in Record::read_each(bytes, &options)? {
            let read = read.map(GomokuRecord).map_err(|error| Error::from(error).report());
            let (status, record) = match &read {
                Ok(record) => (GOMOKU_OK, &raw const *record),
                Err(status) => (*status, std::ptr::null()),
            };
            // SAFETY: the caller's own function, with a record that outlives the call.
            if !unsafe { callback(status, record, user_data) } {
                break;
            }
        }
        Ok(())
    })
}

/// Writes the text of a file that holds the record.
/// Errors: `GOMOKU_ERROR_RECORD`, when the format cannot hold the game's setup.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_write(
    record: Option<&GomokuRecord>,
    format: GomokuFormat,
    text: *mut c_char,
    capacity: usize,
    length: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(text, capacity, length) };
    guard(|| {
        require!(record);
        buffer.text(&record.0.write(self::format(format)?)?)
    })
}

/// Writes the text of one file that holds `count` records.
/// Errors: `GOMOKU_ERROR_RECORD`, for none, or for more than the format can hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_write_all(
    records: *const Option<&GomokuRecord>,
    count: usize,
    format: GomokuFormat,
    text: *mut c_char,
    capacity: usize,
    length: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(text, capacity, length) };
    guard(|| {
        // SAFETY: the header's contract for arrays.
        let records = unsafe { boundary::handles(records, count, "records") }?;
        let records: Vec<_> = records.iter().map(|record| record.0.clone()).collect();
        buffer.text(&Record::write_all(&records, self::format(format)?)?)
    })
}

/// Lists what writing the record in a format would not keep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_record_losses(
    record: Option<&GomokuRecord>,
    format: GomokuFormat,
    losses: *mut GomokuLoss,
    capacity: usize,
    count: Option<&mut usize>,
) -> GomokuStatus {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(losses, capacity, count) };
    guard(|| {
        require!(record);
        let code = |loss| encode(&LOSSES, GOMOKU_LOSS_SIZE, Some(loss));
        buffer.list_with(record.0.losses(self::format(format)?), code)
    })
}

/// Gives the format for a file name's extension without its dot: "pos", "txt", "psq", "sgf" or
/// "json". Anything else is `GOMOKU_ERROR_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gomoku_format_from_extension(
    extension: *const c_char,
    format: Option<&mut GomokuFormat>,
) -> GomokuStatus {
    guard(|| {
        require!(format);
        // SAFETY: the header's contract for text.
        let extension = unsafe { boundary::text(extension, "extension") }?;
        let found = Format::from_extension(extension).map_or_else(|| extension.parse(), Ok);
        *format = encode(Format::ALL, GOMOKU_FORMAT_POS, Some(found.map_err(Error::invalid)?));
        Ok(())
    })
}
