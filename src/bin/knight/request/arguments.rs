//! The command line, split into options and other words but not yet understood.

use std::ffi::OsString;

use super::names::{FLAGS, Flag};
use crate::failure::{Result, refuse};

#[derive(Default)]
pub struct Arguments {
    pub words: Vec<String>,
    pub options: Vec<(Flag, OsString)>,
}

impl Arguments {
    pub fn split(mut args: impl Iterator<Item = OsString>) -> Result<Arguments> {
        let mut split = Arguments::default();
        while let Some(arg) = args.next() {
            let Some(arg) = arg.to_str() else {
                refuse!("{:?} is not valid Unicode", arg.to_string_lossy())
            };
            if arg == "--" {
                split.words.extend(args.by_ref().map(|arg| arg.to_string_lossy().into_owned()));
            } else if arg
                .strip_prefix('-')
                .is_none_or(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            {
                split.words.push(arg.to_owned());
            } else {
                split.add_option(arg, &mut args)?;
            }
        }
        Ok(split)
    }

    fn add_option(&mut self, arg: &str, rest: &mut impl Iterator<Item = OsString>) -> Result {
        let (name, attached) =
            arg.split_once('=').map_or((arg, None), |(name, value)| (name, Some(value.into())));
        let Some(&(_, flag)) = FLAGS.iter().find(|known| known.0 == name) else {
            refuse!("unknown option {name}; see knight --help");
        };
        let value = match (flag.takes_a_value(), attached) {
            (false, None) => OsString::new(),
            (false, Some(_)) => refuse!("{flag} takes no value"),
            (true, Some(value)) => value,
            (true, None) => {
                match rest.next().filter(|next| !next.as_encoded_bytes().starts_with(b"--")) {
                    Some(value) => value,
                    None => refuse!("{flag} needs a value"),
                }
            }
        };
        if self.has(flag) && !flag.is_repeatable() {
            refuse!("{flag} is given twice");
        }
        self.options.push((flag, value));
        Ok(())
    }

    pub fn values(&self, flag: Flag) -> impl Iterator<Item = &OsString> {
        self.options.iter().filter(move |option| option.0 == flag).map(|option| &option.1)
    }

    pub fn text(&self, flag: Flag) -> Option<String> {
        self.values(flag).next().map(|value| value.to_string_lossy().into_owned())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.values(flag).next().is_some()
    }

    /// The first of `flags` that is given.
    pub fn any_of(&self, flags: &[Flag]) -> Option<Flag> {
        flags.iter().copied().find(|&flag| self.has(flag))
    }

    /// Reads every value of an option, and names the option in an error.
    pub fn read_all<T>(&self, flag: Flag, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let values = self.values(flag).map(|value| value.to_string_lossy());
        values
            .map(|value| read(&value).map_err(|failure| failure.at(format_args!("{flag} {value}"))))
            .collect()
    }

    pub fn read<T>(&self, flag: Flag, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        Ok(self.read_all(flag, read)?.pop())
    }
}
