//! `--format board`: a labelled board of distances, or of the steps of a path.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::picture::Picture;

/// Backgrounds from the terminal's 256 colours, from near to far, all light enough for black text.
const HEAT: [u8; 7] = [231, 229, 192, 157, 116, 111, 141];

pub fn draw<P: Cell>(
    picture: &Picture<'_, P>,
    colour: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let ([width, height, depth], spelling) = (picture.sides, picture.spelling);
    let (largest, blank) = (picture.largest(), if picture.path.is_empty() { '-' } else { '.' });
    let cell_width = largest.to_string().len().max(spelling.column(width - 1).len());
    let margin = spelling.number(height - 1).to_string().len();

    for z in 0..depth {
        if P::DIMENSIONS == 3 {
            writeln!(out, "{}z = {}", if z == 0 { "" } else { "\n" }, spelling.number(z))?;
        }
        for y in (0..height).map(|row| picture.flip(row)) {
            write!(out, "{:margin$} |", spelling.number(y))?;
            for cell in (0..width).map(|x| P::from_coordinates([x, y, z])) {
                match picture.number(cell) {
                    Some(moves) if colour => {
                        let heat = HEAT[usize::try_from(moves * 6 / largest.max(1)).unwrap_or(6)];
                        write!(out, "\x1b[30;48;5;{heat}m {moves:cell_width$}\x1b[0m")?;
                    }
                    Some(moves) => write!(out, " {moves:cell_width$}")?,
                    None => write!(
                        out,
                        " {:>cell_width$}",
                        if (picture.is_wall)(cell) { '#' } else { blank }
                    )?,
                }
            }
            writeln!(out)?;
        }
        write!(out, "{:margin$} +", "")?;
        (0..width).try_for_each(|_| write!(out, "-{:-<cell_width$}", ""))?;
        write!(out, "\n{:margin$}  ", "")?;
        (0..width).try_for_each(|x| write!(out, " {:>cell_width$}", spelling.column(x)))?;
        writeln!(out)?;
    }
    Ok(())
}
