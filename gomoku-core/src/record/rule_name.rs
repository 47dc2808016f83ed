//! The rule that a record's free text names.

use crate::Rule;

/// Words that settle the rule, the more telling first: "Renju, standard opening" is Renju.
const WORDS: [(Rule, &[&str]); 4] = [
    (Rule::Freestyle, &["freestyle", "free", "无禁", "無禁"]),
    (
        Rule::Renju,
        &[
            "renju",
            "rif",
            "soosyrv",
            "soosõrv",
            "soosorv",
            "taraguchi",
            "yamaguchi",
            "tarannikov",
            "sakata",
            "jonsson",
            "连珠",
            "連珠",
            "有禁",
            "рэндзю",
            "рендзю",
        ],
    ),
    (Rule::Caro, &["caro"]),
    (Rule::Standard, &["standard", "exact", "exactly", "swap2"]),
];

/// The rule meant by a name, an opening rule's name or a protocol number.
/// A bare `Gomoku` says nothing about overlines, so it names none.
pub(super) fn rule_named(text: &str) -> Option<Rule> {
    let text = text.trim().to_lowercase();
    match text.as_str() {
        "0" => return Some(Rule::Freestyle),
        "1" => return Some(Rule::Standard),
        "2" | "4" | "5" => return Some(Rule::Renju),
        "8" => return Some(Rule::CaroOverline),
        "9" => return Some(Rule::Caro),
        _ => {}
    }
    // Free Renju is Renju without an opening rule.
    let text = text.replace("free renju", "renju").replace("swap 2", "swap2");
    let names = |word: &&str| {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        text.match_indices(*word).any(|(at, _)| {
            !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
        })
    };
    let &(rule, _) = WORDS.iter().find(|(_, words)| words.iter().any(names))?;
    Some(if rule == Rule::Caro && names(&"overline") { Rule::CaroOverline } else { rule })
}
