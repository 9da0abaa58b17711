//! Finds the relabellings of digits and places that leave a set as it is. Guesses that they turn into each other cost
//! the same, so the lowest of each kind is enough.
//!
//! They are read from the set and not from the clues that led to it, which also catches digits that have dropped out.

use alloc::vec::Vec;

use super::book::{Book, Key, Set};
use crate::{Code, MAX_LENGTH};

/// How often each digit stands in each place.
type Census = [[u32; MAX_LENGTH]; 10];

#[derive(Clone, Copy)]
struct Relabelling {
    /// Where each place takes its digit from.
    places: [u8; MAX_LENGTH],
    /// What each digit becomes.
    digits: [u8; 10],
}

impl Relabelling {
    const NONE: Self = Self { places: [0, 1, 2, 3, 4], digits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

    #[inline]
    fn apply(&self, code: Code) -> Code {
        let source = |place: usize| code.digits()[usize::from(self.places[place])];
        Code::from_fn(code.length(), |place| self.digits[usize::from(source(place))])
    }

    fn keeps(&self, book: &Book, set: Set<'_>) -> bool {
        let images = set.ids.iter().map(|&id| Key::of(self.apply(book.code(id))));
        set.len() == book.codes.len() || images.fold(Key::default(), Key::plus) == set.key
    }
}

pub(super) struct Symmetry {
    /// For each digit, as bits, the digits that it can be exchanged with, itself included.
    twins: [u16; 10],
    /// The relabellings that move places.
    shuffles: Vec<Relabelling>,
}

impl Symmetry {
    /// The symmetry of `set`, if it has any.
    pub fn of(book: &Book, set: Set<'_>) -> Option<Self> {
        let mut census: Census = Default::default();
        for &id in set.ids {
            for (place, &digit) in book.code(id).digits().iter().enumerate() {
                census[usize::from(digit)][place] += 1;
            }
        }
        // A relabelling must turn legal guesses into legal guesses, so a banned leading zero pins both.
        let pinned = usize::from(book.rules.bans_leading_zero());
        let range = book.rules.digits();
        let digits = usize::from(range.lowest()) + pinned..usize::from(range.highest()) + 1;

        let mut twins: [u16; 10] = core::array::from_fn(|digit| 1 << digit);
        for high in digits.clone() {
            let is_twin = |&low: &usize| {
                let mut exchange = Relabelling::NONE;
                exchange.digits.swap(low, high);
                census[low] == census[high] && exchange.keeps(book, set)
            };
            if let Some(low) = (digits.start..high).find(is_twin) {
                let class = twins[low] | (1 << high);
                (0..10)
                    .filter(|digit| class & (1 << digit) != 0)
                    .for_each(|digit| twins[digit] = class);
            }
        }

        let mut shuffles = Vec::new();
        let mut places = Relabelling::NONE.places;
        while next_permutation(&mut places[pinned..book.rules.length()]) {
            shuffles.extend(
                matching(places, &census, digits.clone()).filter(|found| found.keeps(book, set)),
            );
        }
        let has_twins = twins.iter().any(|class| !class.is_power_of_two());
        (has_twins || !shuffles.is_empty()).then_some(Self { twins, shuffles })
    }

    /// Whether no known relabelling turns `guess` into a lower code.
    #[inline]
    pub fn is_lowest(&self, guess: Code) -> bool {
        self.lowest_twin(guess) == guess
            && self.shuffles.iter().all(|shuffle| self.lowest_twin(shuffle.apply(guess)) >= guess)
    }

    /// Gives each digit, from the left, the lowest of its twins that is still free.
    #[inline]
    fn lowest_twin(&self, code: Code) -> Code {
        let (mut renamed, mut taken) = ([None; 10], 0);
        Code::from_fn(code.length(), |place| {
            let digit = usize::from(code.digits()[place]);
            *renamed[digit].get_or_insert_with(|| {
                let twin = (self.twins[digit] & !taken).trailing_zeros();
                taken |= 1 << twin;
                twin as u8
            })
        })
    }
}

/// A relabelling with these `places` that at least keeps the census.
fn matching(
    places: [u8; MAX_LENGTH],
    census: &Census,
    digits: core::ops::Range<usize>,
) -> Option<Relabelling> {
    let mut found = Relabelling { places, ..Relabelling::NONE };
    let mut taken = [false; 10];
    for digit in digits.clone() {
        let moved = places.map(|place| census[digit][usize::from(place)]);
        let image = digits.clone().find(|&image| !taken[image] && census[image] == moved)?;
        taken[image] = true;
        found.digits[digit] = image as u8;
    }
    Some(found)
}

/// Steps to the next order in the dictionary; `false` after the last.
fn next_permutation(items: &mut [u8]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    items[pivot + 1..].reverse();
    let next = pivot + 1 + items[pivot + 1..].partition_point(|&item| item < items[pivot]);
    items.swap(pivot, next);
    true
}
