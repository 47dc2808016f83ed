//! The numbers by which the Gomocup protocol, and some records, name a rule.

use super::Rule;

/// The first number of each rule is the one to send. 2 is Yixin-Board's for Renju, and 5 adds the
/// flag for exactly five, which Renju has for Black anyway.
const NUMBERS: [(u8, Rule); 7] = [
    (0, Rule::Freestyle),
    (1, Rule::Standard),
    (4, Rule::Renju),
    (2, Rule::Renju),
    (5, Rule::Renju),
    (8, Rule::CaroOverline),
    (9, Rule::Caro),
];

impl Rule {
    /// Its number in the Gomocup protocol's `INFO rule`: 0 freestyle, 1 standard, 4 Renju,
    /// 8 caro-overline and 9 caro.
    pub fn protocol_number(self) -> u8 {
        NUMBERS.iter().find(|&&(_, rule)| rule == self).expect("every rule has a number").0
    }

    /// The rule of a [protocol number](Rule::protocol_number). 2, as Yixin-Board sends, and 5 are
    /// Renju too.
    pub fn from_protocol_number(number: u8) -> Option<Rule> {
        NUMBERS.iter().find(|&&(known, _)| known == number).map(|&(_, rule)| rule)
    }
}
