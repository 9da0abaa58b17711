//! The parts of a card, and the same card without one of them. A part took effect if its absence shows.

use coinflip_tcg::language::{Rule, Step};
use coinflip_tcg::{Card, Definition, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The Ability, or all of a Trainer.
    Text,
    /// An attack's effect or, if it has none, its damage.
    Attack(usize),
}

impl Part {
    pub fn all_of(card: &Card) -> impl Iterator<Item = Self> + use<> {
        let has_text = !card.is_pokemon() || card.ability().is_some();
        has_text
            .then_some(Self::Text)
            .into_iter()
            .chain((0..card.attacks().len()).map(Self::Attack))
    }

    /// The card with this part doing nothing.
    pub fn blanked(self, card: &Card) -> Definition {
        let mut card = card.definition().clone();
        match (self, card.kind) {
            (Self::Attack(index), _) => {
                let attack = &mut card.attacks[index];
                if attack.effect.is_empty() && attack.cost_if.is_none() {
                    attack.damage = None;
                }
                (attack.effect, attack.cost_if) = (vec![], None);
            }
            (_, Kind::Pokemon) => {
                card.ability.iter_mut().for_each(|ability| blank(&mut ability.rules))
            }
            (_, Kind::Tool | Kind::Stadium) => blank(&mut card.rules),
            (_, Kind::Item | Kind::Supporter | Kind::Fossil) => {
                (card.effect, card.hp) = (vec![Step::Flip(0)], 0);
                card.kind = if card.kind == Kind::Fossil { Kind::Item } else { card.kind };
            }
        }
        card
    }

    /// The part as written, without names or costs: equal for reprints and for cards that share it.
    pub fn text(self, card: &Card) -> impl serde::Serialize + std::fmt::Debug {
        let own = card.definition();
        match self {
            Self::Text => (own.kind, own.effect.clone(), card.rules().to_vec(), None),
            Self::Attack(index) => (
                own.kind,
                own.attacks[index].effect.clone(),
                vec![],
                own.attacks[index].cost_if.clone(),
            ),
        }
    }
}

/// What could be used still can, so that being offered does not pass for taking effect.
fn blank(rules: &mut Vec<Rule>) {
    fn usable(rule: &Rule) -> Option<Rule> {
        match rule {
            Rule::Use(_) | Rule::UseOften(_) => Some(Rule::UseOften(vec![Step::Flip(0)])),
            Rule::While(_, rules) => rules.iter().find_map(usable),
            _ => None,
        }
    }
    *rules = vec![rules.iter().find_map(usable).unwrap_or(Rule::Hp(0))];
}
