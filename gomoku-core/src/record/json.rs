//! JSON files: one record, an array of records, or a record on each line.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use serde::Deserialize;
use serde_json::Deserializer;

use super::error::{Fault, Locate};
use super::serial::{Stored, Version};
use super::text::is_blank;
use super::{ReadOptions, Record, RecordError};

/// Reads the next record. `in_array` carries over from one call to the next.
pub(super) fn read(
    text: &str,
    at: &mut usize,
    in_array: &mut bool,
    options: &ReadOptions,
) -> Result<Record, Fault> {
    let mut rest = text[core::mem::replace(at, text.len())..].trim_start_matches(is_blank);
    if let (false, Some(inside)) = (*in_array, rest.strip_prefix('[')) {
        (*in_array, rest) = (true, inside.trim_start());
    }
    let start = text.len() - rest.len();
    let mut values = Deserializer::from_str(rest).into_iter::<Stored>();
    let stored = match values.next() {
        Some(Ok(stored)) => stored,
        Some(Err(error)) => return Err(explain(rest, start, &error)),
        None => return Err(Fault::malformed(start, "the JSON is cut short")),
    };
    rest = rest[values.byte_offset()..].trim_start();
    if *in_array {
        rest = match rest.split_at_checked(1) {
            Some((",", more)) if !more.chars().all(is_blank) => more,
            Some(("]", more)) => {
                *in_array = false;
                more
            }
            _ => {
                let problem = "the JSON array is cut short: expected another game or ]";
                return Err(Fault::malformed(text.len() - rest.len(), problem));
            }
        };
    }
    *at = text.len() - rest.len();
    stored.open(options).at(start)
}

/// The fault in `json`, which starts at byte `start` of its file.
fn explain(json: &str, start: usize, error: &serde_json::Error) -> Fault {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if is_too_deep(json) {
        return Fault::new(start, RecordError::TooDeep);
    }
    // A later version explains any field that is not understood, wherever it is written.
    let versioned = Versioned::deserialize(&mut Deserializer::from_str(json));
    if let Ok(Err(later)) = versioned.map(|it| Version::try_from(it.version)) {
        return Fault::new(start, later);
    }
    let above = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    // Serde's own place counts from this record, not from the top of the file.
    let message = error.to_string();
    let problem = message.rsplit_once(" at line ").map_or(message.as_str(), |(problem, _)| problem);
    let problem: String = problem.chars().filter(|c| !c.is_control()).take(200).collect();
    Fault::malformed(start + above.map(str::len).sum::<usize>(), format!("JSON: {problem}"))
}

fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            b'"' if !escaped => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
        depth > Record::MAX_DEPTH
    })
}

/// One record is an object; several are an array, with a record on each line.
pub(super) fn write(records: &[Record]) -> String {
    let object = |record| serde_json::to_string(record).expect("every field has a JSON form");
    match records {
        [record] => object(record) + "\n",
        _ => format!("[\n{}\n]\n", records.iter().map(object).collect::<Vec<_>>().join(",\n")),
    }
}
