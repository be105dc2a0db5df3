//! The figures of `knight stats`.

use std::io::{self, Write};

use knight_distance::{grid::Stats, invariants::Property};

use super::text::{Or, join, json_sides};
use crate::{notation::size::Size, request::types::Format};

/// Each invariant comes with whether it holds.
pub fn write(
    stats: &Stats,
    invariants: &[(Property, bool)],
    size: Size,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let cells = stats.histogram.first().map_or(0, |&cells| cells);
    if format == Format::Json {
        write!(out, r#"{{{},"cells":{cells},"histogram":["#, json_sides(size))?;
        join(out, ",", &stats.histogram)?;
        let (diameter, mean) = (Or(stats.diameter(), "null"), Or(stats.mean(), "null"));
        write!(
            out,
            r#"],"unreachable":{},"diameter":{diameter},"mean":{mean},"invariants":{{"#,
            stats.unreachable
        )?;
        let member = |(property, holds): &(Property, bool)| {
            format!(r#""{}":{holds}"#, property.to_string().replace(' ', "_"))
        };
        join(out, ",", invariants.iter().map(member))?;
        return writeln!(out, "}}}}");
    }
    writeln!(out, "open cells: {cells}")?;
    for (moves, pairs) in stats.histogram.iter().enumerate() {
        writeln!(out, "pairs at distance {moves}: {pairs}")?;
    }
    writeln!(out, "pairs with no way: {}", stats.unreachable)?;
    writeln!(out, "diameter: {}", Or(stats.diameter(), "-1"))?;
    let (sum, pairs) = stats.mean_fraction();
    writeln!(
        out,
        "mean: {}",
        Or(stats.mean().map(|mean| format!("{mean:.3} ({sum}/{pairs})")), "-1")
    )?;
    for &(property, holds) in invariants {
        writeln!(out, "{property}: {}", if holds { "holds" } else { "fails" })?;
    }
    Ok(())
}
