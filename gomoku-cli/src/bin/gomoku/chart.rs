//! A small chart of a winning chance over the moves of a game.

use crate::output::{FAINT, paint};

const ROWS: usize = 6;
const MAX_WIDTH: usize = 70;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A bar for each chance from 0 to 1, over an axis that numbers them from 1.
/// When there are too many, a bar stands for several and shows the last.
pub fn lines(chances: &[f64]) -> Vec<String> {
    let per_bar = chances.len().div_ceil(MAX_WIDTH).max(1);
    let bar_width = (MAX_WIDTH / chances.len().max(1)).clamp(1, 3);
    let eighths: Vec<_> = chances
        .chunks(per_bar)
        .map(|chunk| (chunk[chunk.len() - 1] * (8 * ROWS) as f64).round() as usize)
        .flat_map(|height| std::iter::repeat_n(height, bar_width))
        .collect();
    let row = |row: usize| {
        let label = match row + 1 {
            ROWS => "100% ┐",
            top if top == ROWS / 2 => " 50% ┤",
            _ => "     │",
        };
        let block = |height: &usize| BLOCKS[height.saturating_sub(8 * row).min(8)];
        paint(FAINT, label) + eighths.iter().map(block).collect::<String>().trim_end()
    };
    let mut numbers = String::from("move");
    let step = if bar_width > 1 { 5 } else { 10 * per_bar };
    for number in std::iter::once(1).chain((step..=chances.len()).step_by(step)) {
        let column = "100% ┐".chars().count() + (number - 1) / per_bar * bar_width;
        numbers = format!("{numbers:column$}{number}");
    }
    let axis = [format!("  0% └{}", "─".repeat(eighths.len())), numbers];
    (0..ROWS).rev().map(row).chain(axis.map(|line| paint(FAINT, line))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(chances: &[f64]) -> Vec<String> {
        lines(chances).iter().map(|line| anstream::adapter::strip_str(line).to_string()).collect()
    }

    #[test]
    fn bars_are_as_high_as_their_chances() {
        let expected = [
            "100% ┐            ███",
            "     │         ▄▄▄███",
            "     │         ██████",
            " 50% ┤      █████████",
            "     │   ▄▄▄█████████",
            "     │   ████████████",
            "  0% └───────────────",
            "move  1           5",
        ];
        assert_eq!(plain(&[0.0, 0.25, 0.5, 0.75, 1.0]), expected);
    }

    #[test]
    fn a_game_of_any_length_fits_eighty_columns() {
        for length in 1..=500 {
            assert!(plain(&vec![1.0; length]).iter().all(|line| line.chars().count() <= 80));
        }
    }
}
