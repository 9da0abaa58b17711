//! Links every library beside a panic handler of its own. If anything pulls in `std`, there are two, and the build
//! fails with E0152. `cargo check` alone would not notice.
#![no_std]

use core::alloc::{GlobalAlloc, Layout};

pub use {baseball, bowling_score, coinflip_tcg, game_bots, game_core, gostop, hanoi, tictactoe};

struct NoMemory;

// SAFETY: a null pointer is how an allocator says that it has failed, and nothing is ever handed out to be freed.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
