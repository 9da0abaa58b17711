/// Text that is not in the notation that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// Not a [`CardId`](crate::CardId).
    #[error("a card id is a set code of up to four characters and a number up to 999, like A1-094")]
    CardId,
    /// Not a [`Type`](crate::Type).
    #[error(
        "a type is Grass, Fire, Water, Lightning, Psychic, Fighting, Darkness, Metal, Colorless or Dragon"
    )]
    Type,
    /// Not [`Energy`](crate::Energy) or [`Symbols`](crate::Symbols).
    #[error("Energy is written with the letters GRWLPFDMC, at most eight in a cost, like RRC")]
    Energy,
    /// Not a [`PrintedDamage`](crate::PrintedDamage).
    #[error("damage is a multiple of 10 up to 990, which +, x or - may follow, like 40+")]
    Damage,
    /// Not a [`Spot`](crate::Spot) or a [`Place`](crate::Place).
    #[error("a spot is active, bench1, bench2 or bench3; with its seat, like 2:bench1")]
    Spot,
    /// Not an [`Action`](crate::Action).
    #[error(
        "not an action; examples are \"play A1-094\", \"attach active\", \"attack 1\" and \"end\""
    )]
    Action,
}
