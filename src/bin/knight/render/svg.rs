//! `--format svg`: a heat map with walls, a legend and the numbered path.
//!
//! Distances are put into a few bands, and each band is one path of horizontal runs. So the size
//! of the file follows the outlines in the picture, not its number of cells.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::{picture::Picture, text::join};

const HEAT: [&str; 10] = [
    "#fffbd6", "#f3f3ae", "#d9eda3", "#b4e2a8", "#8ad3b8", "#68c0cb", "#5aa6d8", "#6489d8",
    "#7a6dcb", "#8e55ad",
];
const WALL: &str = "#2b2d33";
const NO_WAY: &str = "#c4c4c4";
const PATH: &str = "#d81b3c";

/// A longer side is sampled, one cell for each block.
const MOST_BLOCKS: i32 = 512;
/// The room for the axis labels and the title, and the height of a line of the legend.
const LEFT: i32 = 56;
const TOP: i32 = 44;
const LINE: i32 = 22;

struct Canvas<'a, P> {
    picture: &'a Picture<'a, P>,
    /// The cells along a block's side, the pixels along it, and the blocks across and down.
    stride: i32,
    pixels: i32,
    columns: i32,
    rows: i32,
    /// How many distances share a colour, and how many colours there are.
    band: u32,
    bands: u32,
    farthest: u32,
}

pub fn draw<P: Cell>(picture: &Picture<'_, P>, out: &mut impl Write) -> io::Result<()> {
    let [width, height, _] = picture.sides;
    let stride = (width.max(height) - 1) / MOST_BLOCKS + 1;
    let (columns, rows) = ((width - 1) / stride + 1, (height - 1) / stride + 1);
    let pixels =
        (2 * MOST_BLOCKS / columns.max(rows)).min(if columns.max(rows) > 16 { 24 } else { 40 });
    let farthest = picture.largest();
    let band = farthest / 10 + 1;
    let canvas = Canvas {
        picture,
        stride,
        pixels,
        columns,
        rows,
        band,
        bands: farthest / band + 1,
        farthest,
    };

    let (right, bottom) =
        ((LEFT + columns * pixels + 190).max(480), TOP + (rows * pixels + 32).max(14 * LINE));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{bottom}" viewBox="0 0 {right} {bottom}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(out, r##"<rect width="{right}" height="{bottom}" fill="#fff"/>"##)?;
    let from = picture.spelling.of(picture.from);
    let title = match picture.path.last() {
        Some(&to) => {
            format!("From {from} to {}, moves: {}", picture.spelling.of(to), picture.path.len() - 1)
        }
        None => format!("Moves from {from}"),
    };
    writeln!(out, r#"<text x="{LEFT}" y="26" font-size="17">{title}</text>"#)?;
    canvas.cells(out)?;
    canvas.axes(out)?;
    canvas.numbers(out)?;
    canvas.path(out)?;
    canvas.legend(out)?;
    writeln!(out, "</svg>")
}

impl<P: Cell> Canvas<'_, P> {
    fn cell(&self, column: i32, row: i32) -> P {
        P::from_coordinates([column * self.stride, self.picture.flip(row * self.stride), 0])
    }

    fn centre(&self, cell: P) -> (i32, i32) {
        let along = |cells: i32| cells / self.stride * self.pixels + self.pixels / 2;
        (LEFT + along(cell.coordinates()[0]), TOP + along(self.picture.flip(cell.coordinates()[1])))
    }

    fn colour(&self, band: u32) -> &'static str {
        HEAT[(band * 9 / (self.bands - 1).max(1)) as usize]
    }

    fn cells(&self, out: &mut impl Write) -> io::Result<()> {
        let (pixels, columns, rows) = (self.pixels, self.columns, self.rows);
        writeln!(
            out,
            r#"<g transform="translate({LEFT} {TOP}) scale({pixels})" shape-rendering="crispEdges">"#
        )?;
        writeln!(out, r#"<rect width="{columns}" height="{rows}" fill="{NO_WAY}"/>"#)?;
        let is_wall = self.picture.is_wall;
        for band in 0..self.bands {
            // A run goes on under walls, which are drawn over it.
            let inside =
                |cell| self.picture.number(cell).is_some_and(|moves| moves / self.band == band);
            self.runs(self.colour(band), inside, is_wall, out)?;
        }
        self.runs(WALL, is_wall, |_| false, out)?;
        writeln!(out, "</g>")
    }

    /// Strokes each row's runs of blocks that start `inside`, and go on while inside or `hidden`.
    fn runs(
        &self,
        colour: &str,
        inside: impl Fn(P) -> bool,
        hidden: impl Fn(P) -> bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        write!(out, r#"<path stroke="{colour}" d="M0 .5"#)?;
        let mut pen = (0, 0);
        for row in 0..self.rows {
            let find = |from, wanted: &dyn Fn(P) -> bool| {
                (from..self.columns).find(|&column| wanted(self.cell(column, row)))
            };
            let mut end = 0;
            while let Some(start) = find(end, &inside) {
                end = find(start, &|cell| !inside(cell) && !hidden(cell)).unwrap_or(self.columns);
                write!(out, "m{} {}h{}", start - pen.0, row - pen.1, end - start)?;
                pen = (end, row);
            }
        }
        writeln!(out, r#""/>"#)
    }

    fn axes(&self, out: &mut impl Write) -> io::Result<()> {
        let ([width, height, _], spelling) = (self.picture.sides, self.picture.spelling);
        // The first round number of cells that leaves a label enough room.
        let step = |room: i32| {
            let mut round =
                (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
            round
                .find(|cells| cells * self.pixels >= room * self.stride)
                .unwrap_or(1)
                .unsigned_abs() as usize
        };
        let longest = i32::try_from(spelling.column(width - 1).len()).unwrap_or(8);
        writeln!(out, r##"<g fill="#555" font-size="12" text-anchor="middle">"##)?;
        for x in (0..width).step_by(step(10 * longest + 12)) {
            let (at, below) =
                (self.centre(P::from_coordinates([x, 0, 0])).0, TOP + self.rows * self.pixels + 17);
            write!(out, r#"<text x="{at}" y="{below}">{}</text>"#, spelling.column(x))?;
        }
        for y in (0..height).step_by(step(32)) {
            let (beside, at) = (LEFT - 6, self.centre(P::from_coordinates([0, y, 0])).1 + 4);
            write!(
                out,
                r#"<text x="{beside}" y="{at}" text-anchor="end">{}</text>"#,
                spelling.number(y)
            )?;
        }
        writeln!(out, "</g>")
    }

    /// Each cell's distance, where it fits and no path's numbers could be taken for it.
    fn numbers(&self, out: &mut impl Write) -> io::Result<()> {
        if self.pixels < 24 || self.picture.path.len() > 1 {
            return Ok(());
        }
        write!(out, r#"<g font-size="12" text-anchor="middle">"#)?;
        for cell in (0..self.rows)
            .flat_map(|row| (0..self.columns).map(move |column| self.cell(column, row)))
        {
            if let (Some(moves), (x, y)) = (self.picture.number(cell), self.centre(cell)) {
                write!(out, r#"<text x="{x}" y="{}">{moves}</text>"#, y + 4)?;
            }
        }
        writeln!(out, "</g>")
    }

    fn path(&self, out: &mut impl Write) -> io::Result<()> {
        // A path may have millions of cells, so its points are made again for each use.
        let path =
            if self.picture.path.is_empty() { &[self.picture.from] } else { self.picture.path };
        for (colour, width) in [("#fff", 5), (PATH, 3)] {
            write!(
                out,
                r#"<polyline fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" points=""#
            )?;
            let points = path
                .chunk_by(|&a, &b| self.centre(a) == self.centre(b))
                .map(|block| self.centre(block[0]));
            join(out, " ", points.map(|(x, y)| format!("{x},{y}")))?;
            writeln!(out, r#""/>"#)?;
        }

        // The ends get their numbers first; then each step that has room, so that the line shows.
        let last = path.len() - 1;
        let radius = 7 + 2 * i32::try_from(last.to_string().len()).unwrap_or(8);
        let room = if self.pixels >= radius { radius * 2 } else { radius * 5 };
        let mut taken: Vec<(i32, i32)> = Vec::new();
        writeln!(out, r#"<g font-size="11" text-anchor="middle">"#)?;
        for step in [0, last].into_iter().chain(1..last) {
            let (x, y) = self.centre(path[step]);
            if taken
                .iter()
                .rev()
                .all(|other| (x - other.0).pow(2) + (y - other.1).pow(2) >= room * room)
            {
                taken.push((x, y));
                write!(
                    out,
                    r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{PATH}" stroke-width="2"/>"##
                )?;
                writeln!(out, r#"<text x="{x}" y="{}">{step}</text>"#, y + 4)?;
            }
        }
        writeln!(out, "</g>")
    }

    fn legend(&self, out: &mut impl Write) -> io::Result<()> {
        let x = LEFT + self.columns * self.pixels + 24;
        let range = |band: u32| match (
            band * self.band,
            (band * self.band + self.band - 1).min(self.farthest),
        ) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first} to {last}"),
        };
        let bands = (0..self.bands).map(|band| (self.colour(band), range(band)));
        let others =
            [(WALL, "wall"), (NO_WAY, "no way")].map(|(colour, text)| (colour, text.to_owned()));
        writeln!(out, r#"<text x="{x}" y="{}">Moves</text>"#, TOP + 12)?;
        let mut y = TOP + LINE;
        for (colour, text) in bands.chain(others) {
            write!(
                out,
                r##"<rect x="{x}" y="{y}" width="16" height="16" fill="{colour}" stroke="#888"/>"##
            )?;
            writeln!(out, r#"<text x="{}" y="{}">{text}</text>"#, x + 24, y + 13)?;
            y += LINE;
        }
        if self.stride > 1 {
            writeln!(
                out,
                r#"<text x="{x}" y="{}">1 cell in {1}×{1} shown</text>"#,
                y + 13,
                self.stride
            )?;
        }
        Ok(())
    }
}
