//! One HTML file that holds its own style, script and data, and fetches nothing.

use std::{
    collections::TryReserveError,
    fmt::{self, Display},
    io::{self, Write},
};

use crate::notation::spelling::Spelling;

/// The digits of base 64. None needs an escape in JSON or HTML.
const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+_";

/// The modules of the script, each after those that it imports.
const MODULES: [&str; 10] = [
    include_str!("page/data.js"),
    include_str!("page/colours.js"),
    include_str!("page/search.js"),
    include_str!("page/scenes.js"),
    include_str!("page/view.js"),
    include_str!("page/paint.js"),
    include_str!("page/pointers.js"),
    include_str!("page/keys.js"),
    include_str!("page/legend.js"),
    include_str!("page/page.js"),
];

/// The modules as one, in which they share their names and need no imports. It is written line by
/// line, since the page's data may have taken the last of the memory.
struct Script;

impl Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
        lines.filter(|line| !line.starts_with("import ")).try_for_each(|line| out.write_str(line))
    }
}

/// The members of the JSON object that `data.js` describes as `Data`.
pub struct Page(String);

impl Page {
    pub fn new(
        kind: &str,
        [title, choices]: [&str; 2],
        [width, height, _]: [i32; 3],
        Spelling { letters, origin }: Spelling,
        is_map: bool,
    ) -> Page {
        // The title may hold a file's name. With these escaped, it can end neither string nor script.
        let escape = |unit: u16| match char::from_u32(unit.into()) {
            Some(symbol) if symbol.is_ascii_alphanumeric() || symbol == ' ' => symbol.to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        let [title, choices] =
            [title, choices].map(|it| it.encode_utf16().map(escape).collect::<String>());
        Page(format!(
            r#""kind":"{kind}","title":"{title}","choices":"{choices}","width":{width},"height":{height},"letters":{letters},"origin":{origin},"isMap":{is_map}"#
        ))
    }

    pub fn member(&mut self, name: &str, json: impl Display) -> Result<(), TryReserveError> {
        let text = format!(r#","{name}":{json}"#);
        self.0.try_reserve_exact(text.len()).map(|()| self.0.push_str(&text))
    }

    /// Adds a list as one string: a digit for how many digits each number has, and then the numbers.
    pub fn numbers(
        &mut self,
        name: &str,
        numbers: impl Iterator<Item = u64> + Clone,
    ) -> Result<(), TryReserveError> {
        let (count, most) =
            numbers.clone().fold((0, 1), |(count, most), it| (count + 1, it.max(most)));
        let width = most.ilog2() / 6 + 1;
        let digit = |number: u64, place: u32| {
            char::from(DIGITS[usize::from((number >> (6 * place)).to_le_bytes()[0] % 64)])
        };
        self.member(name, format_args!("\"{}", digit(width.into(), 0)))?;
        self.0.try_reserve_exact(count * width as usize + 1)?;
        self.0.extend(numbers.flat_map(|it| (0..width).rev().map(move |place| digit(it, place))));
        self.0.push('"');
        Ok(())
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        write!(
            out,
            include_str!("page/page.html"),
            style = include_str!("page/page.css"),
            data = self.0,
            script = Script
        )
    }
}
