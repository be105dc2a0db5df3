//! Whether colour and the progress line would be shown, or printed as rubbish.

use std::{
    env,
    io::{self, IsTerminal},
};

/// The value of a variable of the environment, or "" if it has none.
fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn understands_escapes(is_windows: bool, variable: impl Fn(&str) -> String) -> bool {
    // The classic Windows console prints escapes as text. Those that do not say who they are.
    let is_known = ["TERM", "TERM_PROGRAM", "WT_SESSION", "ANSICON"]
        .iter()
        .any(|name| !variable(name).is_empty())
        || variable("ConEmuANSI") == "ON";
    variable("TERM") != "dumb" && (is_known || !is_windows)
}

pub fn stdout_shows_colour() -> bool {
    io::stdout().is_terminal()
        && understands_escapes(cfg!(windows), variable)
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn stderr_shows_progress() -> bool {
    io::stderr().is_terminal() && understands_escapes(cfg!(windows), variable)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_windows_console_must_be_known_to_show_colour() {
        for (name, value, on_windows, elsewhere) in [
            ("", "", false, true),
            ("TERM", "dumb", false, false),
            ("TERM", "xterm", true, true),
            ("WT_SESSION", "7", true, true),
            ("ConEmuANSI", "ON", true, true),
            ("ConEmuANSI", "OFF", false, true),
        ] {
            let variable =
                |asked: &str| if asked == name { value.to_owned() } else { String::new() };
            let found =
                [true, false].map(|is_windows| super::understands_escapes(is_windows, variable));
            assert_eq!(found, [on_windows, elsewhere], "{name}={value}");
        }
    }
}
