//! One HTML file that holds its own style, script and data, and fetches nothing.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
};

use crate::notation::spelling::Spelling;

/// The digits of base 64. None needs an escape in JSON or HTML.
const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+_";

/// The modules of the script, each after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("page/data.js"),
    include_str!("page/colours.js"),
    include_str!("page/scenes.js"),
    include_str!("page/view.js"),
    include_str!("page/paint.js"),
    include_str!("page/gestures.js"),
    include_str!("page/legend.js"),
    include_str!("page/page.js"),
];

/// The members of the JSON object that `data.js` describes as `Data`.
pub struct Page(String);

impl Page {
    pub fn new(
        kind: &str,
        title: &str,
        [width, height, _]: [i32; 3],
        Spelling { letters, origin }: Spelling,
        is_map: bool,
    ) -> Page {
        // The title may hold a file's name. With these escaped, it can end neither string nor script.
        let escape = |unit: u16| match char::from_u32(unit.into()) {
            Some(symbol) if symbol.is_ascii_alphanumeric() || symbol == ' ' => symbol.to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        let title: String = title.encode_utf16().map(escape).collect();
        Page(format!(
            r#""kind":"{kind}","title":"{title}","width":{width},"height":{height},"letters":{letters},"origin":{origin},"isMap":{is_map}"#
        ))
    }

    pub fn member(&mut self, name: &str, json: impl Display) {
        // Writing to a string cannot fail.
        _ = write!(self.0, r#","{name}":{json}"#);
    }

    /// Adds a list as one string: a digit for how many digits each number has, and then the numbers.
    pub fn numbers(&mut self, name: &str, numbers: impl IntoIterator<Item = u64>) {
        let numbers: Vec<_> = numbers.into_iter().collect();
        let width = numbers.iter().max().and_then(|most| most.checked_ilog2()).unwrap_or(0) / 6 + 1;
        let digit = |number: u64, place: u32| {
            char::from(DIGITS[usize::from((number >> (6 * place)).to_le_bytes()[0] % 64)])
        };
        let digits: String = numbers
            .iter()
            .flat_map(|&number| (0..width).rev().map(move |place| digit(number, place)))
            .collect();
        self.member(name, format_args!("\"{}{digits}\"", digit(width.into(), 0)));
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        // Joined into one module, they share their names and need no imports.
        let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
        let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
        write!(
            out,
            include_str!("page/page.html"),
            style = include_str!("page/page.css"),
            data = self.0,
            script = script
        )
    }
}
