//! The pages of `docs/` that hold Rust, so that their examples are tested. It is a package of its own to keep
//! `proptest` out of the demos' build.

#[doc = include_str!("../../../docs/property-testing.md")]
#[cfg(doctest)]
mod property_testing {}
