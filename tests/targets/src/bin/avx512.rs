//! Tries the AVX-512 kernel in the Bochs emulator. The program is the machine's whole ROM: it goes
//! from reset straight to 64-bit mode, prints the outcome on Bochs's debug port, and switches off.

#![no_std]
#![no_main]

use core::arch::{asm, global_asm};

use knight_distance::batch::{Kernel, kernel};

global_asm!(include_str!("avx512.s"), options(att_syntax, raw));

fn send(port: u16, text: &[u8]) {
    for &byte in text {
        // SAFETY: both ports are the emulator's own, and touch no memory.
        unsafe { asm!("out dx, al", in("dx") port, in("al") byte) };
    }
}

fn finish(outcome: &[u8]) -> ! {
    send(0xe9, outcome);
    loop {
        send(0x8900, b"Shutdown");
    }
}

#[unsafe(no_mangle)]
extern "C" fn run() -> ! {
    let passes = kernel() == Kernel::Avx512Vbmi && targets::batch::check().is_ok();
    finish(if passes { b"AVX-512 passes\n" } else { b"AVX-512 fails\n" })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    finish(b"AVX-512 panics\n")
}
