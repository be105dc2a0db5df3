//! Levels that are drawn with characters: mazes, roguelike rooms, Sokoban levels and chess
//! diagrams.

use super::{Body, Duty, Names};
use crate::seeded::Random;

pub fn new(random: &mut Random) -> Body {
    let (width, height) = (random.pick(&[5, 6, 7, 9, 14]), random.pick(&[3, 4, 5, 7, 12]));
    let (mut rows, names, mut duty) = match random.below(7) {
        0 | 1 => {
            let names = random.pick(&[Names::NONE, Names::walls("#"), Names::open(" ")]);
            (maze(width, height, random), names, Duty::Read)
        }
        2 | 3 => (roguelike(width, height, random), Names::walls("#"), Duty::ReadOrRefuse),
        4 | 5 => (sokoban(width, height, random), Names::walls("#"), Duty::Read),
        _ => return diagram(random),
    };
    let walls = rows.iter().map(|row| row.iter().map(|&cell| cell == b'#').collect()).collect();
    let style = random.below(16);
    // The gaps look like the floor, or the frame stands on a side that no option skips.
    let is_beyond_options = style < 4;
    match style {
        // Editors trim the ends of lines. The first row stays, or the board would be another.
        0 | 1 => rows[1..].iter_mut().for_each(|row| row.truncate(row.trim_ascii_end().len())),
        2 if names.open.is_none() && rows[0][0] != b',' => {
            for row in &mut rows {
                *row = row.chunks(1).collect::<Vec<_>>().join(&b' ');
            }
        }
        3 if names.open.is_none() => rows = framed(&rows),
        _ => {}
    }
    if is_beyond_options {
        duty = Duty::ReadOrRefuse;
    }
    let mut lines: Vec<_> = rows.into_iter().map(|row| String::from_utf8(row).unwrap()).collect();

    let may_have_labels = !matches!(style, 2 | 3);
    let margin =
        if may_have_labels && random.below(8) == 0 { number_rows(&mut lines, random) } else { 0 };
    let has_ruler = may_have_labels && random.below(8) == 0;
    if has_ruler {
        let digits = "0123456789".chars().cycle().take(width);
        lines.insert(0, " ".repeat(margin) + &digits.collect::<String>());
    }
    Body {
        lines,
        names,
        walls,
        duty,
        gap: "",
        full_width: width + margin,
        has_heading: has_ruler,
        is_array: false,
        needs_size: margin > 0,
        is_beyond_options,
        lines_below: 0,
        added_troubles: 0,
    }
}

fn framed(rows: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let line = [b"+", &*vec![b'-'; rows[0].len()], b"+"].concat();
    let inside = rows.iter().map(|row| [b"|", &**row, b"|"].concat());
    [line.clone()].into_iter().chain(inside).chain([line]).collect()
}

/// A position with both armies at home or on their way, perhaps with its ranks and its files.
fn diagram(random: &mut Random) -> Body {
    let height = random.pick(&[8, 8, 10]);
    let mut rows = vec![b"........".to_vec(); height];
    for (y, army) in
        [(0, b"rnbqkbnr"), (1, b"pppppppp"), (height - 2, b"PPPPPPPP"), (height - 1, b"RNBQKBNR")]
    {
        rows[y] = army.map(|piece| if random.below(5) == 0 { b'.' } else { piece }).into();
    }
    let (gap, has_labels) = random.pick(&[("", false), (" ", false), (" ", true)]);
    let join =
        |row: &[u8]| row.iter().map(|&it| char::from(it).to_string()).collect::<Vec<_>>().join(gap);
    let mut lines: Vec<_> = rows.iter().map(|row| join(row)).collect();
    if has_labels {
        let room = if height < 10 { random.pick(&[1, 2]) } else { 2 };
        for (rank, line) in (1..=height).rev().zip(&mut lines) {
            *line = format!("{rank:room$} {line}");
        }
        lines.push(format!("{:room$} {}", "", join(b"abcdefgh")));
    }
    Body {
        lines,
        names: Names::open("."),
        walls: rows.iter().map(|row| row.iter().map(|&cell| cell != b'.').collect()).collect(),
        duty: if has_labels { Duty::Refuse } else { Duty::Read },
        gap,
        full_width: 8 + usize::from(has_labels),
        has_heading: false,
        is_array: false,
        needs_size: false,
        is_beyond_options: false,
        lines_below: has_labels.into(),
        added_troubles: 0,
    }
}

/// Puts its number before each row, and returns how many characters that takes.
fn number_rows(lines: &mut [String], random: &mut Random) -> usize {
    let (first, gap) = (random.below(2), random.pick(&[" ", ": ", "|", ""]));
    for (number, line) in (first..).zip(lines) {
        *line = format!("{number:2}{gap}{line}");
    }
    2 + gap.len()
}

/// Walls all round, and random cells of `inside` within them.
fn room(width: usize, height: usize, inside: &[u8], random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'#'; width]; height];
    for row in &mut rows[1..height - 1] {
        row[1..width - 1].fill_with(|| random.pick(inside));
    }
    rows
}

/// A maze has spaces as its floor, and may have doors at the top and the bottom, or open sides.
fn maze(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"  #", random);
    rows[1][1] = b' ';
    if random.below(4) == 0 {
        rows[height / 2].fill(b' ');
    }
    if random.below(2) == 0 {
        rows[0][1] = b' ';
        rows[height - 1][width - 2] = b' ';
    }
    rows
}

/// A room has monsters and items, and its top row may be grass or bear a word.
fn roguelike(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"............###,,\"@kdD!?%$<>[)+", random);
    match random.below(8) {
        0 => rows[0][random.pick(&[0, 1])..][..3].copy_from_slice(b"key"),
        1 => rows[0].fill(b','),
        2 => rows[0].fill(b'T'),
        _ => {}
    }
    rows
}

/// A level has boxes and goals, and its outline may be notched at the corners.
fn sokoban(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"      ##$.*", random);
    rows[1][1] = b'@';
    for y in [0, height - 1] {
        rows[y][..random.pick(&[0, 0, 1, 2])].fill(b' ');
        rows[y][width - random.pick(&[0, 0, 1, 2])..].fill(b' ');
    }
    rows
}
