//! Playouts must not allocate. This is a test program of its own, as it replaces the allocator.

use std::alloc::System;

use hoshi_engine::{Config, search_empty_board};
use hoshi_rules::Size;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_longer_search_allocates_only_for_its_tree() {
    let allocations = |playouts| {
        let region = Region::new(ALLOCATOR);
        search_empty_board(Size::NINE, playouts, Config { threads: 1, seed: 1 });
        region.change().allocations + region.change().reallocations
    };
    allocations(1);
    let (short, long) = (allocations(10), allocations(2010));
    assert!(long < short + 10, "{short} allocations, then {long}");
}
