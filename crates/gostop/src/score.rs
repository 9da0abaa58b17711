use crate::keyword::keywords;
use crate::{Card, Cards, Kind, Rules};

keywords! {
    /// Where the September cup is counted.
    CupAs {
        /// As one animal.
        Animal = "animal",
        /// As two pi.
        Pi = "pi",
    }
}

keywords! {
    /// A way to score.
    Combination {
        /// Three gwang or more: 3 (2 with the rain gwang), 4 or 15.
        Gwang = "gwang",
        /// Five animals score 1, and each further one adds 1.
        Animals = "animals",
        /// The three birds: 5.
        Godori = "godori",
        /// Five ribbons score 1, and each further one adds 1.
        Ribbons = "ribbons",
        /// The three red ribbons: 3.
        RedRibbons = "red_ribbons",
        /// The three grass ribbons: 3.
        GrassRibbons = "grass_ribbons",
        /// The three blue ribbons: 3.
        BlueRibbons = "blue_ribbons",
        /// Ten pi score 1, and each further one adds 1.
        Pi = "pi",
    }
}

impl Combination {
    /// The cards that count towards it, the cup being an animal.
    pub const fn cards(self) -> Cards {
        match self {
            Self::Gwang => Cards::GWANG,
            Self::Animals => Cards::ANIMALS,
            Self::Godori => Cards::GODORI,
            Self::Ribbons => Cards::RIBBONS,
            Self::RedRibbons => Cards::RED_RIBBONS,
            Self::GrassRibbons => Cards::GRASS_RIBBONS,
            Self::BlueRibbons => Cards::BLUE_RIBBONS,
            Self::Pi => Cards::PI,
        }
    }

    /// Where a [`Score`] keeps this count: the first bit, and how many bits.
    #[inline]
    const fn field(self) -> (u32, u32) {
        match self {
            Self::Pi => (0, 6),
            Self::Animals => (6, 4),
            Self::Godori => (10, 2),
            Self::Ribbons => (13, 4),
            Self::RedRibbons => (17, 2),
            Self::GrassRibbons => (19, 2),
            Self::BlueRibbons => (21, 2),
            Self::Gwang => (23, 3),
        }
    }

    #[inline]
    const fn unit(self) -> u32 {
        1 << self.field().0
    }
}

/// One line of a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Line {
    /// What scores.
    pub combination: Combination,
    /// How many cards count towards it; for pi, their value.
    pub count: u8,
    /// What it adds to the base score.
    pub points: u8,
}

/// The base score of a captured pile, line by line.
///
/// ```
/// use gostop::{Combination, CupAs, Score};
///
/// let score = Score::best("2A 4A 8A 5A 9A 1P".parse()?);
/// assert_eq!(score.total(), 6);
/// assert_eq!(score.cup(), Some(CupAs::Animal));
/// let lines: Vec<_> = score.lines().map(|line| (line.combination, line.points)).collect();
/// assert_eq!(lines, [(Combination::Animals, 1), (Combination::Godori, 5)]);
/// # Ok::<(), gostop::ParseError>(())
/// ```
// All the counts are packed in one word, so that a pile is tallied by adding up a table entry for each of its bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Score(u32);

const RAIN_GWANG: u32 = 1 << 26;
const CUP_AS_PI: u32 = 1 << 27;
/// It lies above the pi and the animals, so that one look-up can weigh the cup between them.
const HAS_CUP: u32 = 1 << 12;
/// Added to a tally, it moves the cup from the animals to the pi.
const CUP_TO_PI: u32 = CUP_AS_PI + 2 * Combination::Pi.unit() - Combination::Animals.unit();

static BYTE_TALLIES: [[u32; 256]; 7] = {
    let mut tallies = [[0; 256]; 7];
    let mut index = 0;
    while index < Card::COUNT {
        let tally = card_tally(Card::from_index(index));
        let mut byte = 0;
        while byte < 256 {
            tallies[index / 8][byte] += tally * (byte as u32 >> (index % 8) & 1);
            byte += 1;
        }
        index += 1;
    }
    tallies
};

const fn card_tally(card: Card) -> u32 {
    let weight = if matches!(card.kind(), Kind::Pi) { card.pi_value() as u32 } else { 1 };
    let mut tally = RAIN_GWANG * Cards::of(Card::RAIN_GWANG).contains(card) as u32
        + HAS_CUP * Cards::of(Card::CUP).contains(card) as u32;
    let mut combinations = Combination::ALL;
    while let [combination, rest @ ..] = combinations {
        tally += weight * combination.unit() * combination.cards().contains(card) as u32;
        combinations = rest;
    }
    tally
}

/// The points for every value of the `log2(N)` bits of a tally that begin with the count of `first`.
const fn points_table<const N: usize>(first: Combination) -> [u8; N] {
    let mut table = [0; N];
    let mut index = 0;
    while index < N {
        let mut combinations = Combination::ALL;
        while let [combination, rest @ ..] = combinations {
            table[index] += Score(index as u32 * first.unit()).points(*combination);
            combinations = rest;
        }
        index += 1;
    }
    table
}

static PI_AND_ANIMAL_POINTS: [u8; 1 << 12] = points_table(Combination::Pi);
static BEST_PI_AND_ANIMAL_POINTS: [u8; 1 << 13] = {
    let mut table = [0; 1 << 13];
    let mut index = 0;
    while index < table.len() {
        let moved = Score(index as u32).with_cup(CupAs::Pi).0 as usize;
        let (animal, pi) =
            (PI_AND_ANIMAL_POINTS[index % (1 << 12)], PI_AND_ANIMAL_POINTS[moved % (1 << 12)]);
        table[index] = if pi > animal { pi } else { animal };
        index += 1;
    }
    table
};
static RIBBON_POINTS: [u8; 1 << 10] = points_table(Combination::Ribbons);
static GWANG_POINTS: [u8; 1 << 4] = points_table(Combination::Gwang);

impl Score {
    /// Scores `captured` with the cup, if it is there, counted as `cup`.
    #[inline]
    pub fn new(captured: Cards, cup: CupAs) -> Self {
        let bytes = captured.bits().to_le_bytes();
        let tallies = BYTE_TALLIES.iter().zip(bytes).map(|(table, byte)| table[usize::from(byte)]);
        Self(tallies.sum()).with_cup(cup)
    }

    /// Scores `captured` with the cup wherever it gives more; on a tie, as an animal.
    #[inline]
    pub fn best(captured: Cards) -> Self {
        let animal = Self::new(captured, CupAs::Animal);
        let pi = animal.with_cup(CupAs::Pi);
        if pi.total() > animal.total() { pi } else { animal }
    }

    /// Scores `captured` as `rules` do during play. A cup that is yet to be declared counts at its best.
    pub fn under(rules: &Rules, captured: Cards) -> Self {
        Self::placed(captured, rules.fixed_cup())
    }

    /// The base score: the sum of the lines.
    #[inline]
    pub fn total(self) -> u8 {
        self.total_with(&PI_AND_ANIMAL_POINTS)
    }

    /// The total of [`best`](Self::best), without finding out where the cup goes.
    #[inline]
    pub(crate) fn best_total(captured: Cards) -> u8 {
        Self::new(captured, CupAs::Animal).total_with(&BEST_PI_AND_ANIMAL_POINTS)
    }

    #[inline]
    fn total_with(self, pi_and_animal_points: &[u8]) -> u8 {
        let look_up = |table: &[u8], first: Combination| {
            table[(self.0 >> first.field().0) as usize % table.len()]
        };
        look_up(pi_and_animal_points, Combination::Pi)
            + look_up(&RIBBON_POINTS, Combination::Ribbons)
            + look_up(&GWANG_POINTS, Combination::Gwang)
    }

    /// How many cards count towards `combination`; for pi, their value.
    #[inline]
    pub const fn count(self, combination: Combination) -> u8 {
        let (shift, width) = combination.field();
        (self.0 >> shift & ((1 << width) - 1)) as u8
    }

    /// What `combination` adds to the base score.
    pub const fn points(self, combination: Combination) -> u8 {
        use Combination::*;
        match (combination, self.count(combination)) {
            (Gwang, 3) if self.0 & RAIN_GWANG != 0 => 2,
            (Gwang, count @ (3 | 4)) => count,
            (Gwang, 5) => 15,
            (Animals | Ribbons, count @ 5..) => count - 4,
            (Godori, 3) => 5,
            (RedRibbons | GrassRibbons | BlueRibbons, 3) => 3,
            (Pi, value @ 10..) => value - 9,
            _ => 0,
        }
    }

    /// The lines that score.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let line = move |&combination| Line {
            combination,
            count: self.count(combination),
            points: self.points(combination),
        };
        Combination::ALL.iter().map(line).filter(|line| line.points > 0)
    }

    /// Where the cup is counted, if the pile has it.
    #[inline]
    pub const fn cup(self) -> Option<CupAs> {
        match (self.0 & HAS_CUP, self.0 & CUP_AS_PI) {
            (0, _) => None,
            (_, 0) => Some(CupAs::Animal),
            _ => Some(CupAs::Pi),
        }
    }

    /// Scores `captured` with the cup where it was put, or else at its best.
    #[inline]
    pub(crate) fn placed(captured: Cards, cup: Option<CupAs>) -> Self {
        cup.map_or_else(|| Self::best(captured), |cup| Self::new(captured, cup))
    }

    /// The same pile with `cards` added, which are all of `card`'s month. A cup among them is an animal.
    #[cfg(feature = "bots")]
    #[inline]
    pub(crate) fn with_more_of_month(self, card: Card, cards: Cards) -> Self {
        let byte = card.index() / 8;
        Self(self.0 + BYTE_TALLIES[byte][(cards.bits() >> (8 * byte)) as usize % 256])
    }

    /// The same pile with the cup, so far an animal, counted as `cup`.
    #[inline]
    pub(crate) const fn with_cup(self, cup: CupAs) -> Self {
        match cup {
            CupAs::Animal => self,
            CupAs::Pi => Self(self.0 + (self.0 & HAS_CUP) / HAS_CUP * CUP_TO_PI),
        }
    }
}

impl core::fmt::Debug for Score {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.lines()).finish()
    }
}

#[cfg(all(test, feature = "bots"))]
mod tests {
    use super::*;

    #[test]
    fn adding_cards_of_a_month_is_the_same_as_counting_afresh() {
        let score = |cards| Score::new(cards, CupAs::Animal);
        for card in Cards::PLAIN_DECK {
            let pile = (Cards::GWANG | Cards::RIBBONS) - card.suit();
            for more in [card.into(), card.suit()] {
                assert_eq!(score(pile).with_more_of_month(card, more), score(pile | more));
            }
        }
    }
}
