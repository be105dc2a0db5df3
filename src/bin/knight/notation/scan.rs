//! Finds the squares in a piece of text, in one pass over its bytes. It knows nothing of the board.

/// Longer numbers are cut down to this, which is off every board, so that none can overflow.
const HUGE: i64 = 1 << 59;

/// A square as it was typed.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    /// For a square like `e4`, the file and the rank, both counted from 0.
    pub numbers: [i64; 3],
    pub is_lettered: bool,
    /// The text from its first byte on.
    text: &'a [u8],
}

/// A place in a text. It always stands at the start of a word, or at the end.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '(' | ')' | '[' | ']' | '\u{feff}')
}

/// The length of the separator that `text` starts with, or 0.
#[cold]
fn separator_length(text: &[u8]) -> usize {
    let first = text[..text.len().min(4)]
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    first.filter(|&symbol| is_separator(symbol)).map_or(0, char::len_utf8)
}

/// A whole number with a sign or a point, such as `-7`, `7.0` or `7.0e+00`, and its length.
#[expect(clippy::cast_possible_truncation, reason = "the number is whole, and is cut down")]
fn written_out(text: &[u8]) -> Option<(i64, usize)> {
    let length = text
        .iter()
        .take_while(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E'))
        .count();
    let word = std::str::from_utf8(&text[..length]).ok()?;
    // Without a point or a plus, `1e4` is more likely a square and a stray digit.
    let is_plain = word.contains(['.', '+']) || !word.contains(['e', 'E']);
    let value = word
        .parse::<f64>()
        .ok()
        .filter(|value| value.fract() == 0.0 && is_plain && !may_be_thousands(word))?;
    Some(((value as i64).clamp(-HUGE, HUGE), length))
}

/// `1.000` is one in some countries, and a thousand in others.
pub fn may_be_thousands(word: &str) -> bool {
    word.trim_start_matches(['+', '-'])
        .strip_suffix(".000")
        .is_some_and(|whole| is_digits(whole) && whole.len() <= 3 && !whole.starts_with('0'))
}

#[expect(clippy::inline_always, reason = "a call would cost as much as reading a short line")]
impl<'a> Scanner<'a> {
    #[inline(always)]
    pub fn new(text: &'a [u8]) -> Self {
        let mut scanner = Scanner { text, at: 0 };
        scanner.skip_separators();
        scanner
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.at >= self.text.len()
    }

    /// Whether there was a separator, or the end of the text.
    #[inline(always)]
    fn skip_separators(&mut self) -> bool {
        let start = self.at;
        while let Some(&byte) = self.text.get(self.at) {
            if byte.is_ascii_alphanumeric() {
                return self.at > start;
            } else if matches!(byte, b' ' | b'\t' | b'"' | b',' | b';') {
                self.at += 1;
            } else {
                match separator_length(&self.text[self.at..]) {
                    0 => return self.at > start,
                    length => self.at += length,
                }
            }
        }
        true
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<i64> {
        let digit = self.text.get(self.at)?.wrapping_sub(b'0');
        (digit < 10).then(|| self.at += 1).map(|()| digit.into())
    }

    #[inline(always)]
    fn digits(&mut self) -> Option<i64> {
        let mut value = self.digit()?;
        while let Some(digit) = self.digit() {
            value = (10 * value + digit).min(HUGE);
        }
        Some(value)
    }

    /// A word that is a whole number.
    #[inline(always)]
    pub fn integer(&mut self) -> Option<i64> {
        let start = self.at;
        if let Some(value) = self.digits().filter(|_| self.skip_separators()) {
            return Some(value);
        }
        let (value, length) = written_out(&self.text[start..])?;
        self.at = start + length;
        self.skip_separators().then_some(value)
    }

    /// A letter and digits, or one integer for each of the `dimensions`.
    #[inline(always)]
    pub fn square(&mut self, dimensions: usize) -> Option<Typed<'a>> {
        // The N of chess notation names the knight.
        self.at += usize::from(matches!(self.text[self.at..], [b'N', b'a'..=b'z', ..]));
        let (text, mut numbers) = (&self.text[self.at..], [0; 3]);
        let file = (text.first()? | 0x20).wrapping_sub(b'a');
        let is_lettered = file < 26;
        if is_lettered {
            self.at += 1;
            numbers = [file.into(), self.digits()? - 1, 0];
            // Another such square may follow at once, as in `e2e4`, but no number may.
            if !self.skip_separators()
                && matches!(self.text[self.at..], [b'-' | b'+', b'0'..=b'9', ..])
            {
                return None;
            }
        } else {
            for number in &mut numbers[..dimensions] {
                *number = self.integer()?;
            }
        }
        Some(Typed { numbers, is_lettered, text })
    }

    /// Passes the dash of `e2-e4`, and says whether there was one.
    #[inline(always)]
    pub fn dash(&mut self) -> bool {
        let is_dash = match self.text[self.at..] {
            [b'-', next, ..] => !next.is_ascii_digit(),
            _ => false,
        };
        if is_dash {
            self.at += 1;
            self.skip_separators();
        }
        is_dash
    }
}

impl Typed<'_> {
    /// The square alone, with commas between its numbers, for a message.
    pub fn quote(&self, dimensions: usize) -> String {
        let text = String::from_utf8_lossy(self.text);
        if self.is_lettered {
            return text[..=text.bytes().skip(1).take_while(u8::is_ascii_digit).count()].to_owned();
        }
        words(&text).take(dimensions).collect::<Vec<_>>().join(",")
    }
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` starts with a square like `e4`.
pub fn is_lettered(word: &str) -> bool {
    Scanner::new(word.as_bytes()).square(2).is_some_and(|square| square.is_lettered)
}
