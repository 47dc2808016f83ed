//! Level 7 plays level 3 on a Cortex-M4 with no operating system. Run it with `cargo run --release`.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;
use core::error::Error;

use cortex_m_rt::{STACK_PAINT_VALUE, entry};
use cortex_m_semihosting::{debug, hprintln};
use embedded_alloc::LlffHeap;
use gomoku_core::{Engine, Game, Level, Limits};
use panic_semihosting as _;

const HEAP_BYTES: usize = 384 << 10;
const TABLE_BYTES: usize = 16 << 10;

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

#[entry]
fn main() -> ! {
    // SAFETY: this runs once, before anything is allocated.
    unsafe {
        embedded_alloc::init!(HEAP, HEAP_BYTES);
    }
    play().expect("the game is played");
    hprintln!("stack: {} KiB", stack_used().div_ceil(1024));
    debug::exit(debug::EXIT_SUCCESS);
    loop {
        cortex_m::asm::wfi();
    }
}

fn play() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new();
    let mut engine = Engine::builder().memory(TABLE_BYTES).build()?;
    let mut most_heap = 0;
    for level in [7, 3].into_iter().cycle() {
        engine.set_level(Some(Level::new(level)?));
        // In slices, so that a device could serve its screen and buttons in between.
        engine.start_sliced(&game, Limits::none())?;
        let found = loop {
            most_heap = most_heap.max(HEAP.used());
            if let Some(found) = engine.advance(100)? {
                break found;
            }
        };
        game.play(found.best_move())?;
        if game.is_over() {
            break;
        }
    }
    hprintln!("{}\nwinner: {:?}\nheap: {} KiB", game, game.winner(), most_heap.div_ceil(1024));
    Ok(())
}

/// The bytes of stack that no longer hold the paint which start-up gave them.
fn stack_used() -> usize {
    unsafe extern "C" {
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let mut lowest = &raw const _stack_end;
    // SAFETY: the stack lies between these two symbols, and its top is in use.
    while unsafe { lowest.read_volatile() } == STACK_PAINT_VALUE {
        lowest = lowest.wrapping_add(1);
    }
    (&raw const _stack_start).addr() - lowest.addr()
}
