use crate::{Card, Cards};

/// What a card does when it lands on the floor.
#[derive(Clone, Copy)]
pub(crate) struct Landing(u8);

const PILE: u8 = 0x10;

/// By the card, and by which of its month's four cards lie on the floor. The low four bits are the cards captured.
static LANDINGS: [[Landing; 16]; 64] = {
    let mut landings = [[Landing(0); 16]; 64];
    let mut index = 0;
    while index < 48 * 16 {
        let (card, lying) = (Card::from_index(index / 16), index as u8 % 16);
        let unlike = Cards::from_bits((lying as u64) << card.suit_shift()).without_twins();
        let itself = 1 << (card.index() % 4);
        landings[card.index()][lying as usize] =
            Landing(match (lying.count_ones(), unlike.len()) {
                (0, _) | (2, 2) => 0,
                (1 | 2, 1) => itself | (unlike.bits() >> card.suit_shift()) as u8,
                _ => itself | lying | PILE,
            });
        index += 1;
    }
    landings
};

impl Landing {
    /// Looked up rather than worked out, because whether a card matches is a branch that no processor can predict.
    #[inline]
    pub fn of(card: Card, floor: Cards) -> Self {
        LANDINGS[card.index() % 64][floor.within_month_of(card)]
    }

    /// What `card` captures, itself included. Nothing if it stays, or if there is a choice to make.
    #[inline]
    pub fn captures(self, card: Card) -> Cards {
        Cards::from_bits(u64::from(self.0 % 16) << card.suit_shift())
    }

    #[inline]
    pub fn is_pile(self) -> bool {
        self.0 & PILE != 0
    }
}
