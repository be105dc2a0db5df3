//! `--format svg`: a heat map with walls, a legend and the numbered path.
//!
//! Distances are put into a few bands, and each band is one path of horizontal runs. So the size
//! of the file follows the outlines in the picture, not its number of cells.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::{
    blocks::{Block, Blocks, MOST_BLOCKS},
    picture::{Picture, Subject},
    text::join,
};

const HEAT: [&str; 10] = [
    "#fffbd6", "#f3f3ae", "#d9eda3", "#b4e2a8", "#8ad3b8", "#68c0cb", "#5aa6d8", "#6489d8",
    "#7a6dcb", "#8e55ad",
];
const WALL: &str = "#2b2d33";
/// Over the colour of a block, some walls are a shade, and some cells with no way are a stripe.
const SOME_WALLS: &str = r#"stroke-opacity=".5" "#;
const STRIPE: &str = "#777";
const NO_WAY: &str = "#c4c4c4";
const PATH: &str = "#d81b3c";
/// A tour ends among the darkest colours, where red does not show.
const TOUR: &str = "#000";
const END: &str = "#6a1fc2";

/// The room for the axis labels and the title, and the height of a line of the legend.
const LEFT: i32 = 80;
const TOP: i32 = 56;
const LINE: i32 = 22;
/// A long, thin board is stretched to this many pixels.
const THINNEST_BOARD: i32 = 40;

struct Canvas<'a, P> {
    picture: &'a Picture<'a, P>,
    blocks: Blocks,
    /// The pixels across and down a block, and those of the whole board.
    pixels: [i32; 2],
    size: [i32; 2],
    /// How many distances share a colour, and how many colours there are.
    band: u32,
    bands: u32,
    is_numbered: bool,
    /// The cells that the line joins.
    line: &'a [P],
}

/// An entry of the legend.
struct Swatch {
    colour: &'static str,
    text: String,
    /// What is drawn over the colour.
    over: String,
}

fn digits(number: impl ToString + Copy) -> i32 {
    i32::try_from(number.to_string().len()).unwrap_or(8)
}

/// A title may hold a file's name, which has to stay text. XML allows no control characters.
fn escape(text: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn draw<P: Cell>(
    picture: &Picture<'_, P>,
    blocks: Blocks,
    out: &mut impl Write,
) -> io::Result<()> {
    let farthest = blocks.all().filter_map(|block| block.number).max().unwrap_or(0);
    let rows = (picture.sides[1] - 1) / blocks.side + 1;
    let (longer, number_width) = (blocks.columns.max(rows), (10 * digits(farthest) + 4).max(24));
    let pixels = (2 * MOST_BLOCKS / longer).min(if longer > 16 { number_width } else { 40 });
    // Beside a path, the cells' numbers could be taken for its steps.
    let is_numbered = pixels >= number_width && !matches!(picture.subject, Subject::Path(_));
    let pixels = [blocks.columns, rows].map(|count| pixels.max(THINNEST_BOARD / count));
    let size @ [width, height] = [blocks.columns * pixels[0], rows * pixels[1]];
    // The whole line of a large tour would hide the board.
    let is_cut = picture.subject == Subject::Tour && !is_numbered;
    let most = if is_cut { 2 * longer.unsigned_abs() as usize + 1 } else { usize::MAX };
    let line = &picture.path[picture.path.len().saturating_sub(most)..];
    let band = farthest / 10 + 1;
    let bands = farthest / band + 1;
    let canvas = Canvas { picture, blocks, pixels, size, band, bands, is_numbered, line };

    let title = picture.title();
    let right = LEFT + (width + 220).max(10 * i32::try_from(title.len()).unwrap_or(0));
    let (title, bottom) = (escape(&title), TOP + (height + 48).max(21 * LINE));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{bottom}" viewBox="0 0 {right} {bottom}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, r##"<rect width="{right}" height="{bottom}" fill="#fff"/>"##)?;
    writeln!(out, r#"<text x="{LEFT}" y="26" font-size="17">{title}</text>"#)?;
    if let Some(summary) = canvas.blocks.cells_with_no_way() {
        writeln!(out, r#"<text x="{LEFT}" y="44">{summary}</text>"#)?;
    }
    canvas.cells(out)?;
    canvas.axes(out)?;
    canvas.line(out)?;
    canvas.ends(out)?;
    if is_numbered {
        canvas.numbers(out)?;
    } else if !is_cut {
        canvas.steps(out)?;
    }
    canvas.legend(out)?;
    writeln!(out, "</svg>")
}

/// A ring for the start, or a diamond for the other end. Both are hollow, so the cell shows.
fn end(is_goal: bool, (x, y): (i32, i32), radius: i32, out: &mut impl Write) -> io::Result<()> {
    let r = radius * 7 / 5;
    let shape = if is_goal {
        format!(r#"polygon points="{x},{} {},{y} {x},{} {},{y}""#, y - r, x + r, y + r, x - r)
    } else {
        format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
    };
    write!(out, r##"<{shape} fill="none" stroke="#fff" stroke-width="5"/>"##)?;
    write!(out, r#"<{shape} fill="none" stroke="{END}" stroke-width="3"/>"#)
}

impl<P: Cell> Canvas<'_, P> {
    fn centre(&self, cell: P) -> (i32, i32) {
        let along = |cells: i32, pixels: i32| cells / self.blocks.side * pixels + pixels / 2;
        let ([x, y, _], [across, down]) = (cell.coordinates(), self.pixels);
        (LEFT + along(x, across), TOP + along(self.picture.flip(y), down))
    }

    /// The pixels along a block's shorter side.
    fn least_pixels(&self) -> i32 {
        self.pixels[0].min(self.pixels[1])
    }

    fn colour(&self, band: u32) -> &'static str {
        HEAT[(band * 9 / (self.bands - 1).max(1)) as usize]
    }

    fn cells(&self, out: &mut impl Write) -> io::Result<()> {
        let ([across, down], columns, rows) =
            (self.pixels, self.blocks.columns, self.blocks.rows.len());
        writeln!(
            out,
            r#"<g transform="translate({LEFT} {TOP}) scale({across} {down})" shape-rendering="crispEdges">"#
        )?;
        writeln!(out, r#"<rect width="{columns}" height="{rows}" fill="{NO_WAY}"/>"#)?;
        let is_wall = |block: &Block| !block.has_floor;
        for band in 0..self.bands {
            // A run goes on under walls, which are drawn over it.
            let inside =
                |block: &Block| block.number.is_some_and(|moves| moves / self.band == band);
            self.runs((self.colour(band), ""), inside, is_wall, out)?;
        }
        if self.blocks.side > 1 {
            self.runs((STRIPE, r#"stroke-width=".5" "#), Block::is_partly_reached, is_wall, out)?;
            self.runs((WALL, SOME_WALLS), Block::has_some_walls, is_wall, out)?;
        }
        self.runs((WALL, ""), is_wall, |_| false, out)?;
        writeln!(out, "</g>")
    }

    /// Strokes each row's runs of blocks that start `inside`, and go on while inside or `hidden`.
    fn runs(
        &self,
        (colour, style): (&str, &str),
        inside: impl Fn(&Block) -> bool,
        hidden: impl Fn(&Block) -> bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        write!(out, r#"<path stroke="{colour}" {style}d="M0 .5"#)?;
        let mut pen = (0, 0);
        for (y, row) in (0..).zip(&self.blocks.rows) {
            let mut blocks = (0..).zip(row);
            while let Some((start, _)) = blocks.find(|(_, block)| inside(block)) {
                let after = blocks.find(|(_, block)| !inside(block) && !hidden(block));
                let end = after.map_or(self.blocks.columns, |after| after.0);
                write!(out, "m{} {}h{}", start - pen.0, y - pen.1, end - start)?;
                pen = (end, y);
            }
        }
        writeln!(out, r#""/>"#)
    }

    fn axes(&self, out: &mut impl Write) -> io::Result<()> {
        let ([width, height, _], spelling) = (self.picture.sides, self.picture.spelling);
        // The first round number of cells that leaves a label enough room.
        let step = |room: i32, pixels: i32| {
            let mut round =
                (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
            round
                .find(|cells| cells * pixels >= room * self.blocks.side)
                .unwrap_or(1)
                .unsigned_abs() as usize
        };
        // The marks on a small cell stick out over the edge.
        let gap = |pixels: i32| (self.radius() + 5 - pixels / 2).max(6);
        let longest = i32::try_from(spelling.column(width - 1).len()).unwrap_or(8);
        writeln!(out, r##"<g fill="#555" font-size="12" text-anchor="middle">"##)?;
        for x in (0..width).step_by(step(10 * longest + 12, self.pixels[0])) {
            let (at, below) = (
                self.centre(P::from_coordinates([x, 0, 0])).0,
                TOP + self.size[1] + gap(self.pixels[1]) + 11,
            );
            write!(out, r#"<text x="{at}" y="{below}">{}</text>"#, spelling.column(x))?;
        }
        for y in (0..height).step_by(step(32, self.pixels[1])) {
            let (beside, at) =
                (LEFT - gap(self.pixels[0]), self.centre(P::from_coordinates([0, y, 0])).1 + 4);
            write!(
                out,
                r#"<text x="{beside}" y="{at}" text-anchor="end">{}</text>"#,
                spelling.number(y)
            )?;
        }
        writeln!(out, "</g>")
    }

    fn numbers(&self, out: &mut impl Write) -> io::Result<()> {
        // A white rim keeps a tour's line off the digits. SVG 1.1 draws a stroke over its fill, so the
        // rims are a copy of the numbers, under them.
        if self.picture.subject == Subject::Tour {
            let rim = r##" fill="#fff" stroke="#fff" stroke-width="3" stroke-linejoin="round""##;
            self.write_numbers(rim, out)?;
        }
        self.write_numbers("", out)
    }

    fn write_numbers(&self, style: &str, out: &mut impl Write) -> io::Result<()> {
        write!(out, r#"<g font-size="12" text-anchor="middle"{style}>"#)?;
        for (y, row) in (0..).zip(&self.blocks.rows) {
            for (x, block) in (0..).zip(row).filter(|(_, block)| block.has_floor) {
                let (x, y) = self.centre(P::from_coordinates([x, self.picture.flip(y), 0]));
                if let Some(moves) = block.number {
                    write!(out, r#"<text x="{x}" y="{}">{moves}</text>"#, y + 4)?;
                }
            }
        }
        writeln!(out, "</g>")
    }

    /// The path, with a dot on each landing if the cells are large enough to part them.
    fn line(&self, out: &mut impl Write) -> io::Result<()> {
        let (path, is_tour) = (self.line, self.picture.subject == Subject::Tour);
        if path.len() < 2 {
            return Ok(());
        }
        let dots = if is_tour || self.least_pixels() < 3 { "none" } else { "url(#dot)" };
        writeln!(
            out,
            r##"<marker id="dot" markerUnits="userSpaceOnUse" overflow="visible"><circle r="2.5" fill="#fff" stroke="{PATH}" stroke-width="1.5"/></marker>"##
        )?;
        let (colour, width) =
            if is_tour { (TOUR, 2 - i32::from(self.is_numbered)) } else { (PATH, 3) };
        // The white rim shows the line where it crosses a wall.
        for (colour, width, dots) in [("#fff", width + 2, "none"), (colour, width, dots)] {
            write!(
                out,
                r#"<polyline fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" marker-mid="{dots}" points=""#
            )?;
            // A path may have millions of cells, so its points are made again for each use.
            let points = path
                .chunk_by(|&a, &b| self.centre(a) == self.centre(b))
                .map(|block| self.centre(block[0]));
            join(out, " ", points.map(|(x, y)| format!("{x},{y}")))?;
            writeln!(out, r#""/>"#)?;
        }
        Ok(())
    }

    /// The radius of the disc that holds a step's number.
    fn radius(&self) -> i32 {
        7 + 2 * digits(self.picture.path.len().saturating_sub(1))
    }

    fn goal(&self) -> Option<P> {
        self.picture.path.last().copied().filter(|&last| last != self.picture.from)
    }

    fn ends(&self, out: &mut impl Write) -> io::Result<()> {
        end(false, self.centre(self.picture.from), self.radius() + 2, out)?;
        if let Some(goal) = self.goal() {
            end(true, self.centre(goal), self.radius() + 3, out)?;
        }
        writeln!(out)
    }

    /// Numbers the last step, and then each that has room, so that the line shows.
    fn steps(&self, out: &mut impl Write) -> io::Result<()> {
        let (path, radius) = (self.picture.path, self.radius());
        let room = if self.least_pixels() >= radius { radius * 2 } else { radius * 5 };
        let mut taken = vec![self.centre(self.picture.from)];
        writeln!(out, r#"<g font-size="11" text-anchor="middle">"#)?;
        for step in (1..path.len()).next_back().into_iter().chain(1..path.len()) {
            let (x, y) = self.centre(path[step]);
            let is_clear =
                |other: &(i32, i32)| (x - other.0).pow(2) + (y - other.1).pow(2) >= room * room;
            if taken.iter().rev().all(is_clear) {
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

    /// The colours that the board shows, and no others.
    fn swatches(&self) -> Vec<Swatch> {
        let shows = |test: &dyn Fn(&Block) -> bool| self.blocks.all().any(test);
        let mut swatches = Vec::new();
        let mut add = |colour, text: &str, over: String| {
            swatches.push(Swatch { colour, text: text.into(), over });
        };
        for band in 0..self.bands {
            let numbers =
                self.blocks.all().filter(|block| block.has_floor).filter_map(|block| block.number);
            let numbers = numbers.filter(|moves| moves / self.band == band);
            let text = match numbers.clone().min().zip(numbers.max()) {
                None => continue,
                Some((first, last)) if first == last => first.to_string(),
                Some((first, last)) => format!("{first} to {last}"),
            };
            add(self.colour(band), &text, String::new());
        }
        if shows(&|block| block.has_floor && block.number.is_none()) {
            add(NO_WAY, "no way", String::new());
        }
        if shows(&|block| !block.has_floor) {
            add(WALL, "wall", String::new());
        }
        // These two are drawn over a colour of the scale, as on the board.
        let over = |style: String| format!(r#"<line x1="0" y1="8" x2="16" y2="8" {style}/>"#);
        if shows(&Block::has_some_walls) {
            add(
                HEAT[4],
                "shaded: some walls",
                over(format!(r#"stroke="{WALL}" {SOME_WALLS}stroke-width="16""#)),
            );
        }
        if shows(&Block::is_partly_reached) {
            add(
                HEAT[4],
                "striped: partly reached",
                over(format!(r#"stroke="{STRIPE}" stroke-width="8""#)),
            );
        }
        swatches
    }

    /// What to call the ring, and the diamond if there is one.
    fn names_of_ends(&self) -> &'static [&'static str] {
        match (self.picture.subject, self.goal()) {
            (Subject::Tour, Some(_)) => &["start", "end"],
            (Subject::Tour, None) => &["start and end"],
            (_, Some(_)) => &["start", "goal"],
            (_, None) => &["start"],
        }
    }

    fn legend(&self, out: &mut impl Write) -> io::Result<()> {
        let (x, side) = (LEFT + self.size[0] + 32, self.blocks.side);
        writeln!(out, r#"<text x="{x}" y="{}">Moves</text>"#, TOP + 12)?;
        let mut y = TOP + LINE;
        for Swatch { colour, text, over } in self.swatches() {
            write!(
                out,
                r##"<rect x="{x}" y="{y}" width="16" height="16" fill="{colour}" stroke="#888"/>"##
            )?;
            if !over.is_empty() {
                write!(out, r#"<g transform="translate({x} {y})">{over}</g>"#)?;
            }
            writeln!(out, r#"<text x="{}" y="{}">{text}</text>"#, x + 24, y + 13)?;
            y += LINE;
        }
        for (name, is_goal) in self.names_of_ends().iter().zip([false, true]) {
            end(is_goal, (x + 8, y + 8), 6, out)?;
            writeln!(out, r#"<text x="{}" y="{}">{name}</text>"#, x + 24, y + 13)?;
            y += LINE;
        }
        if self.line.len() < self.picture.path.len() {
            let moves = self.line.len() - 1;
            writeln!(out, r#"<text x="{x}" y="{}">Line: the last {moves} moves</text>"#, y + 13)?;
            y += LINE;
        }
        if side > 1 {
            writeln!(out, r#"<text x="{x}" y="{}">Blocks of {side}×{side} cells</text>"#, y + 13)?;
            writeln!(out, r#"<text x="{x}" y="{}">show their fewest moves</text>"#, y + 29)?;
        }
        Ok(())
    }
}
