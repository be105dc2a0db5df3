//! Runs every check. Its link fails if any of them can panic.

#![no_std]
#![no_main]

targets::entry!(targets::check_core().err().unwrap_or(0));
