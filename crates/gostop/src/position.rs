use alloc::vec::Vec;

use crate::options::CupRule;
use crate::stock::Stock;
use crate::{Board, Card, Cards, CupAs, Deal, Month, Rules, Seat, Tally};

/// A deal laid out by hand at the start of a turn, to study or to test. It becomes a [`Deal`] only by validation.
///
/// Every card that is not named is in the stock. The sizes of the hands say whose turn it is.
///
/// ```
/// use gostop::{Place, Position, Rules, Seed};
///
/// let place = |hand: &str| hand.parse().map(|hand| Place { hand, ..Place::default() });
/// let position = Position {
///     places: vec![place("1G 2A 3G 4A 5A 6A 7A 8G 9A 10A")?, place("1R 2R 3R 4R 5R 6R 7R 8A 9R 10R")?],
///     floor: "2P 3P 4P 5P 6P 7P 8P 9P".parse()?,
///     top: vec!["1P".parse()?],
///     ..Position::new(Rules::MATGO)
/// };
/// let mut deal = position.deal()?;
/// deal.play("1G".parse()?, &mut Seed::new(0).chance())?;
/// assert_eq!(deal.board().captured(gostop::Seat::FIRST).to_string(), "1G 1P");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The rules.
    pub rules: Rules,
    /// The seat that played first.
    pub dealer: Seat,
    /// How many deals in a row were drawn before this one.
    pub replays: u8,
    /// One for each seat.
    pub places: Vec<Place>,
    /// The floor. Three of a month are a pile, which has no owner unless a place lists it.
    pub floor: Cards,
    /// The top of the stock, in the order in which it will be drawn.
    pub top: Vec<Card>,
    /// How a captured cup was declared, under [`CupRule::Declare`].
    pub cup: Option<CupAs>,
}

/// One seat of a [`Position`]. Where two have called go, the one who plays later in the round did so later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The hand.
    pub hand: Cards,
    /// The captured cards.
    pub captured: Cards,
    /// The goes, shakes, dummy turns and so on.
    pub tally: Tally,
    /// The months of the seat's ppeok piles that are still on the floor.
    pub piles: Vec<Month>,
}

/// Why a [`Position`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The places, or the dealer, do not fit the rules.
    #[error("these rules need {0} places, the dealer's among them")]
    Seats(usize),
    /// A card is named twice.
    #[error("{0} is in two places")]
    SharedCard(Card),
    /// A card is a bonus card that the rules leave out.
    #[error("{0} is not in the deck of these rules")]
    NotInDeck(Card),
    /// A bonus card, or the fourth of a month, lies on the floor.
    #[error("{0} cannot lie on the floor")]
    OnFloor(Card),
    /// The hands and dummy turns fit no turn of a deal.
    #[error("the hands and dummy turns do not leave each seat its turns, in order from the dealer")]
    Turns,
    /// The stock has too many cards or too few.
    #[error("the stock has {found} cards, but the turns that are left need {needed}")]
    Stock {
        /// How many cards are not named, or are named as the top.
        found: usize,
        /// One for each turn, and one for each bonus card in a hand or the stock.
        needed: usize,
    },
    /// A seat's tally cannot have come about in the turns that it has had.
    #[error("{0} cannot have that tally after the turns that it has had")]
    Tally(Seat),
    /// A place lists a pile that is not on the floor, or that another lists too.
    #[error("there is no pile of month {0} to own")]
    NoPile(Month),
    /// The declaration of the cup is missing, or is not called for.
    #[error("a cup has a declaration if, and only if, the rules ask for one and it is captured")]
    Cup,
}

impl Position {
    /// An empty table, to be filled in.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            dealer: Seat::FIRST,
            replays: 0,
            places: Vec::new(),
            floor: Cards::NONE,
            top: Vec::new(),
            cup: None,
        }
    }

    /// The deal that goes on from here, if one can.
    pub fn deal(&self) -> Result<Deal, PositionError> {
        let seats = self.rules.seats();
        if self.places.len() != seats || self.dealer.index() >= seats {
            return Err(PositionError::Seats(seats));
        }
        let unnamed = self.unnamed_cards()?;
        let mut board = Board::new(&self.rules, self.dealer, self.replays, self.floor);
        board.find_choices();
        self.find_turn(&mut board)?;
        let mut hands = [Cards::NONE; 3];
        for (seat, place) in Seat::all(seats).zip(&self.places) {
            hands[seat.index()] = place.hand;
            place.sit(seat, &mut board)?;
        }
        let cup_captured = !(board.face_down() | self.floor).contains(Card::CUP);
        if self.cup.is_some() != (self.rules.cup == CupRule::Declare && cup_captured) {
            return Err(PositionError::Cup);
        }
        board.cup = board.cup.or(self.cup);

        let turns_left = usize::from(self.rules.players.turns() - board.turns_played);
        let (found, needed) =
            (unnamed.len() + self.top.len(), turns_left + (board.face_down() & Cards::BONUS).len());
        if found != needed {
            return Err(PositionError::Stock { found, needed });
        }
        let mut stock = Stock::new(unnamed);
        self.top.iter().rev().for_each(|&card| stock.stack(card));
        Ok(Deal { board, hands, stock })
    }

    fn unnamed_cards(&self) -> Result<Cards, PositionError> {
        let places = self.places.iter().flat_map(|place| [place.hand, place.captured]);
        let sets = places.chain([self.floor]).chain(self.top.iter().copied().map(Cards::of));
        let named = Cards::disjoint_union(sets).map_err(PositionError::SharedCard)?;
        if let Some(card) = (named - self.rules.deck()).first() {
            return Err(PositionError::NotInDeck(card));
        }
        match (self.floor & Cards::BONUS | self.floor.months_with_four()).iter().last() {
            Some(card) => Err(PositionError::OnFloor(card)),
            None => Ok(self.rules.deck() - named),
        }
    }

    fn find_turn(&self, board: &mut Board) -> Result<(), PositionError> {
        let turns_left = |place: &Place| place.hand.len() + usize::from(place.tally.dummy_turns);
        let left: usize = self.places.iter().map(turns_left).sum();
        let played = usize::from(self.rules.players.turns()).checked_sub(left).filter(|_| left > 0);
        let played = played.ok_or(PositionError::Turns)?;
        board.turns_played = played as u8;
        board.actor = Seat::new(((self.dealer.index() + played) % board.seats()) as u8);
        let fits = |(seat, place)| usize::from(board.turns_left(seat)) == turns_left(place);
        Seat::all(board.seats())
            .zip(&self.places)
            .all(fits)
            .then_some(())
            .ok_or(PositionError::Turns)
    }
}

impl Place {
    fn sit(&self, seat: Seat, board: &mut Board) -> Result<(), PositionError> {
        const HIGHEST_SCORE: u8 = 65;
        let tally = self.tally;
        let turns = board.rules.players.hand_size() - board.turns_left(seat);
        let sound = tally.goes <= turns
            && (tally.goes == 0) == (tally.score_at_go == 0)
            && tally.score_at_go <= HIGHEST_SCORE
            && tally.shakes.saturating_add(tally.bombs) <= turns
            && tally.ppeoks <= turns.min(2)
            && usize::from(tally.draws) <= board.rules.bonus_cards.cards().len()
            && tally.side_points <= 3 * board.rules.players.side_payment();
        if !sound {
            return Err(PositionError::Tally(seat));
        }
        for &month in &self.piles {
            if board.floor_of(month).len() != 3 || board.pile_owner(month).is_some() {
                return Err(PositionError::NoPile(month));
            }
            board.pile_owners.set(month, Some(seat));
        }
        board.captured[seat.index()] = self.captured;
        board.tallies[seat.index()] = tally;
        if tally.goes > 0 {
            let after_dealer =
                (seat.index() + board.seats() - board.dealer.index()) % board.seats();
            board.go_turns[seat.index()] = after_dealer as u8 + 1;
        }
        Ok(())
    }
}
