//! Each card does what it should.

mod census;
mod constructs;
mod descriptions;
mod files;
mod part;
mod reference;
mod scenario;
mod script;
mod side;
mod sweep;
