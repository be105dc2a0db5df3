//! Leaving QEMU, and the guard against panics.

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

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere, so the link fails if any code can reach this handler.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
