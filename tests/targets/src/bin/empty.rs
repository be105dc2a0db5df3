//! The firmware whose size is taken from the others.

#![no_std]
#![no_main]

targets::entry!(core::hint::black_box(0));
