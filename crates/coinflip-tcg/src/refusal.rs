use core::fmt;

use crate::language::{Condition, Count, Target, Zone};
use crate::{CardId, Energy, Rules, Spot, Status, Type};

/// Why an [`Action`](crate::Action) is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum ActionError {
    #[error("the battle is over")]
    Over,
    #[error("only Basic Pokémon are played in set-up")]
    SettingUp,
    #[error("place an Active Pokémon first")]
    NoActive,
    #[error("that is not one of the answers to the open question")]
    NotOffered,
    #[error("no question is open")]
    NoQuestion,
    #[error("after {} actions, a turn can only end or attack", Rules::ACTIONS_PER_TURN)]
    OutOfTime,

    #[error("{0} is not in your hand")]
    NotInHand(CardId),
    #[error("there is no Pokémon at {0}")]
    Empty(Spot),
    #[error("this card is played on a Pokémon, with `evolve` or `equip`")]
    NeedsSpot,
    #[error("your Bench is full")]
    BenchFull,
    #[error("an effect keeps you from playing this card")]
    Banned,
    #[error("you have played a Supporter this turn")]
    SecondSupporter,
    #[error("you have played a Stadium this turn")]
    SecondStadium,
    #[error("a Stadium of that name is in play")]
    SameStadium,
    #[error("this card is not a Tool")]
    NotATool,
    #[error("this Pokémon can hold no more Tools")]
    ToolHeld,
    #[error(transparent)]
    Unmet(Unmet),

    #[error("this card does not evolve from that Pokémon")]
    WrongEvolution,
    #[error("nothing evolves on your first turn")]
    FirstTurn,
    #[error("this Pokémon came into play or evolved this turn")]
    TooNew,
    #[error("an effect keeps this Pokémon from evolving")]
    CannotEvolve,

    #[error("your Energy Zone has no Energy to attach")]
    NoEnergy,
    #[error("an effect keeps Energy from this Pokémon")]
    CannotAttach,
    #[error("there is no Ability or Stadium there that can be used")]
    NothingToUse,
    #[error("an effect has taken this Pokémon's Ability away")]
    AbilityLost,
    #[error("that has been used this turn")]
    AlreadyUsed,
    #[error("only a Fossil can be discarded from play")]
    NotAFossil,

    #[error("you have retreated this turn")]
    SecondRetreat,
    #[error("a Pokémon retreats for one on the Bench")]
    NotBenched,
    #[error("a Fossil cannot retreat")]
    FossilRetreat,
    #[error("an effect keeps this Pokémon from retreating")]
    CannotRetreat,
    #[error("your Active Pokémon is {0}")]
    Status(Status),
    #[error("needs {}", Shortfall(*.0))]
    Needs(Energy),
    #[error("your Active Pokémon has no such attack")]
    NoSuchAttack,
    #[error("an effect keeps this Pokémon from using that attack")]
    CannotAttack,
}

/// What a card, an Ability or an attack is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum Unmet {
    #[error("there is no Pokémon that it would work on")]
    NoPokemon,
    #[error("there is no card that it would work on")]
    NoCard,
    #[error("there is no Energy that it would work on")]
    NoEnergy,
    #[error("the deck is empty")]
    EmptyDeck,
    #[error("the hand is full")]
    HandFull,
    #[error("the Bench is full")]
    BenchFull,
    #[error("it cannot be used on your first turn")]
    FirstTurn,
    #[error("its condition is not met")]
    Condition,
}

impl Unmet {
    pub(crate) fn of(failed: &Condition) -> Self {
        match failed {
            Condition::Is(..) => Self::NoPokemon,
            Condition::Holds(Zone::Deck | Zone::TheirDeck, _) => Self::EmptyDeck,
            Condition::Holds(..) => Self::NoCard,
            Condition::DiscardedEnergy(_) | Condition::EnergyWaiting => Self::NoEnergy,
            Condition::AtMost(Count::Cards(Zone::Hand, _), most)
                if usize::from(*most) + 1 == Rules::HAND_LIMIT =>
            {
                Self::HandFull
            }
            Condition::AtMost(Count::Pokemon(Target::Bench | Target::TheirBench), most)
                if usize::from(*most) + 1 == Rules::BENCH_SIZE =>
            {
                Self::BenchFull
            }
            Condition::Not(inner) if **inner == Condition::FirstTurn => Self::FirstTurn,
            Condition::Opponent(inner) => Self::of(inner),
            Condition::Either(ways) => ways.first().map_or(Self::Condition, Self::of),
            _ => Self::Condition,
        }
    }
}

/// Words missing Energy, as in "one more Fire Energy and two more Energy of any type".
struct Shortfall(Energy);

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WORDS: [&str; 5] = ["one", "two", "three", "four", "five"];
        for (index, kind) in self.0.types().iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " and " })?;
            let count = self.0.count(kind);
            match WORDS.get(count as usize - 1) {
                Some(word) => f.write_str(word)?,
                None => write!(f, "{count}")?,
            }
            match kind {
                Type::Colorless => f.write_str(" more Energy of any type")?,
                kind => write!(f, " more {kind} Energy")?,
            }
        }
        Ok(())
    }
}
