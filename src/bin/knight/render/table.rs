//! The table of all distances, as JSON or as source code.

use std::io::{self, Write};

use super::text::{Or, join, json_sides};
use crate::{notation::size::Size, request::types::Format};

/// `entries` has a row for each cell, with `u32::MAX` for "no way".
pub fn write(
    entries: &[u32],
    size: Size,
    format: Format,
    name: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let (count, known) =
        (entries.len().isqrt(), |&moves: &u32| (moves != u32::MAX).then_some(moves));
    // A shortest path repeats no cell, so within the command's limit 16 bits hold any distance.
    let (bits, most) = if entries.iter().filter_map(known).all(|moves| moves < 255) {
        (8, "255")
    } else {
        (16, "65535")
    };

    let order = if matches!(size, Size::Flat(..)) {
        "y * width + x"
    } else {
        "(z * height + y) * width + x"
    };
    let about =
        format!("The fewest moves on the {size} board, as `[from][to]`. A cell is number {order}.");
    let (upper, entry) = (name.to_ascii_uppercase(), format!("uint{bits}_t"));
    let array = format!("{entry} {upper}_DISTANCES[{count}][{count}]");
    let c_start = format!("#include <stdint.h>\n\n#define {upper}_UNREACHABLE {most}\n\n");
    let (head, tail) = match format {
        // Without `extern`, C++ would keep a constant to its own file.
        Format::C => (
            format!("{c_start}/* {about} */\nextern const {array};\nconst {array} = {{\n"),
            ",\n};".to_owned(),
        ),
        Format::Header => (
            format!(
                include_str!("header_start.h.in"),
                NAME = upper,
                start = c_start,
                about = about,
                array = array
            ),
            format!(include_str!("header_end.h.in"), NAME = upper, name = name, entry = entry)
                .trim_end()
                .to_owned(),
        ),
        Format::Rust => (
            format!(
                "/// The entry for a pair that has no way.\n#[allow(dead_code)]\n\
                 pub const {upper}_UNREACHABLE: u{bits} = {most};\n\n/// {about}\n#[rustfmt::skip]\n\
                 pub static {upper}_DISTANCES: [[u{bits}; {count}]; {count}] = [\n"
            ),
            ",\n];".to_owned(),
        ),
        _ => (format!(r#"{{{},"distances":["#, json_sides(size)), "]}".to_owned()),
    };
    let ([open, close], between_rows, none) = match format {
        Format::C | Format::Header => (["    {", "}"], ",\n", most),
        Format::Rust => (["    [", "]"], ",\n", most),
        _ => (["[", "]"], ",", "null"),
    };
    write!(out, "{head}")?;
    for (i, row) in entries.chunks(count).enumerate() {
        write!(out, "{}{open}", if i == 0 { "" } else { between_rows })?;
        join(out, ",", row.iter().map(|moves| Or(known(moves), none)))?;
        write!(out, "{close}")?;
    }
    writeln!(out, "{tail}")
}
