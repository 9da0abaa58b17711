#![doc = include_str!("../README.md")]

#[cfg(doctest)]
#[doc = include_str!("../docs/property-testing.md")]
mod property_testing {}
