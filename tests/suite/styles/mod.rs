//! Known pairs and maps, written in a random mix of the styles that people and programs use.

pub mod map;
#[cfg(feature = "std")]
pub mod pairs;

use crate::seeded::Random;

/// Joins lines with one kind of line end, perhaps with a byte-order mark and a last line end.
fn save(lines: &[String], random: &mut Random) -> String {
    let end = random.pick(&["\n", "\n", "\r\n", "\r"]);
    [random.pick(&["", "", "\u{feff}"]), &lines.join(end), random.pick(&[end, end, ""])].concat()
}

/// A whole number as itself, or as pandas or numpy writes a float.
fn number(value: i32, style: i32) -> String {
    match style {
        0 => format!("{value}.0"),
        1 => format!("{:.18e}", f64::from(value)).replace('e', "e+0"),
        _ => value.to_string(),
    }
}
