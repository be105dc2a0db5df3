//! The command line, parsed once into a typed request.

mod arguments;
mod help;
mod names;
pub mod parse;
mod rules;
pub mod types;
mod values;
