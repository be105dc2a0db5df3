//! Leaving QEMU, measuring the stack, and the guard against panics.

/// Makes `$main`, which returns the exit code, the firmware's entry point.
#[macro_export]
macro_rules! entry {
    ($main:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn reset() -> ! {
            $crate::runtime::exit($main)
        }
    };
}

/// Ends the emulation through the semihosting call `SYS_EXIT_EXTENDED`. Exit codes have eight
/// bits, so larger ones become 255 and not, by chance, 0.
pub fn exit(code: u32) -> ! {
    let application_exit = [0x2_0026, code.min(255)];
    // SAFETY: the host only reads the two words, and does not return.
    unsafe {
        core::arch::asm!("bkpt 0xAB", in("r0") 0x20, in("r1") &raw const application_exit, options(noreturn));
    }
}

/// The bytes of stack that `call` uses, or `None` if it returns false. It paints the free stack
/// first, and then finds the deepest word that has changed.
#[inline(never)]
pub fn stack_used(call: fn() -> bool) -> Option<u32> {
    const PAINT: u32 = 0x5afe_57ac;
    const WORDS: u32 = 1000;
    let top: *mut u32;
    // SAFETY: the words below the stack pointer are RAM that nothing else uses, as the firmware
    // has no statics and no interrupts. The closures are inlined, so they use none of it.
    unsafe {
        core::arch::asm!("mov {}, sp", out(reg) top);
        (1..=WORDS).for_each(|depth| top.sub(depth as usize).write_volatile(PAINT));
        let is_right = core::hint::black_box(call)();
        let deepest = (1..=WORDS).rfind(|&depth| top.sub(depth as usize).read_volatile() != PAINT);
        is_right.then_some(4 * deepest.unwrap_or(0))
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere, so the link fails if any code can reach this handler.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
