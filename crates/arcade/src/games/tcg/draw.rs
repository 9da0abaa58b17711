//! The table: a row of four card frames for each side.

use anstyle::{AnsiColor, Style};
use coinflip_tcg::{Board, Card, InPlay, Place, Rules, Seat, Spot, Type, View};

use super::card_face::attack_title;
use super::news::Narrator;
use super::words::{counted, symbols, type_style};
use crate::lang::{Lang, Words, tr};
use crate::layout::{Align, DIM, clip, flow, pad, paint, seat_style, width};

/// The columns inside the frames of the Active Spot and the Bench; with the frames they fill the screen.
const INSIDE: [usize; 4] = [21, 17, 17, 17];
const WARNING: Style = AnsiColor::Magenta.on_default().bold();

/// All that is shown of a battle.
pub struct Scene<'a> {
    pub boards: [Board<'a>; 2],
    pub stadium: Option<&'a Card>,
}

impl<'a> Scene<'a> {
    pub fn of_view(view: &View<'a>) -> Self {
        Self {
            boards: [Seat::FIRST, Seat::SECOND].map(|seat| view.board(seat)),
            stadium: view.stadium(),
        }
    }

    pub fn at(&self, place: Place) -> Option<&InPlay<'a>> {
        self.boards[place.seat().index()].at(place.spot())
    }

    /// Every card that can be seen, the first seat's first.
    pub fn cards(&self) -> impl Iterator<Item = &'a Card> {
        let of_board = |board: &Board<'a>| {
            let in_play =
                board.pokemon.iter().flat_map(|it| [&[it.card], &it.under[..], &it.tools].concat());
            let piles = [&board.hand, &board.deck, &board.discard].into_iter().flatten().copied();
            in_play.chain(piles).collect::<Vec<_>>()
        };
        self.boards.iter().flat_map(of_board).chain(self.stadium)
    }

    /// The second seat above and the first below, with the attacks of the two Active Pokémon facing each other.
    pub fn table(&self, narrator: &Narrator<'_>) -> String {
        let lang = narrator.lang;
        let [mut near, far] = [Seat::FIRST, Seat::SECOND].map(|seat| self.half(seat, narrator));
        let stadium = self
            .stadium
            .map(|card| tr!(lang, ko: "스타디움: {}", en: "Stadium: {}", card.words(lang)));
        near.reverse();
        far.into_iter().chain(stadium).chain(near).collect::<Vec<_>>().join("\n")
    }

    /// A side's parts, from its edge of the table to the middle.
    fn half(&self, seat: Seat, narrator: &Narrator<'_>) -> Vec<String> {
        let (lang, board) = (narrator.lang, &self.boards[seat.index()]);
        let mut parts = Vec::new();
        if !board.hand.is_empty() {
            let label = tr!(lang, ko: "패: ", en: "Hand: ");
            parts.push(flow(&label, counted(board.hand.iter().copied(), lang), ", "));
        }
        parts.extend([standing(board, narrator.name(seat), lang), self.frames(seat, lang)]);
        let on_player = board.effects.iter().filter(|effect| effect.on.is_none());
        let effects: Vec<_> = on_player.map(|effect| effect.card.words(lang)).collect();
        if !effects.is_empty() {
            parts.push(flow(&tr!(lang, ko: "효과: ", en: "In effect: "), effects, ", "));
        }
        parts.extend(board.at(Spot::Active).map(|active| attacks(active, lang)));
        parts
    }

    fn frames(&self, seat: Seat, lang: Lang) -> String {
        let insides = Spot::ALL.map(|spot| self.inside(Place::new(seat, spot), lang));
        let height = insides.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let mut lines = vec![String::new(); height + 2];
        for (spot, inside) in Spot::ALL.into_iter().zip(insides) {
            let (columns, is_active) = (INSIDE[spot as usize], spot == Spot::Active);
            let [top_left, top_right, bottom_left, bottom_right, bar, side] = if is_active {
                ["╔", "╗", "╚", "╝", "═", "║"]
            } else {
                ["┌", "┐", "└", "┘", "─", "│"]
            };
            let style =
                if inside.is_empty() { DIM } else { seat_style(seat).effects(<_>::default()) };
            let title = format!("{bar} {} ", spot.words(lang));
            let rest = bar.repeat(columns - width(&title));
            lines[0] += &paint(style, format!("{top_left}{title}{rest}{top_right}"));
            for (row, line) in lines[1..=height].iter_mut().enumerate() {
                let text =
                    pad(inside.get(row).map_or("", String::as_str), columns - 1, Align::Left);
                *line += &format!("{0} {text}{0}", paint(style, side));
            }
            lines[height + 1] +=
                &paint(style, format!("{bottom_left}{}{bottom_right}", bar.repeat(columns)));
        }
        lines.join("\n")
    }

    /// The name, HP and Energy, then a line for each condition, Tool and lasting effect.
    fn inside(&self, place: Place, lang: Lang) -> Vec<String> {
        let Some(pokemon) = self.at(place) else { return Vec::new() };
        let room = INSIDE[place.spot() as usize] - 1;
        let style = type_style(pokemon.card.pokemon_type().unwrap_or(Type::Colorless)).bold();
        let name = paint(style, clip(&pokemon.card.words(lang), room));
        let mut lines = vec![name, health(pokemon, room - 1)];
        lines.extend(energy(pokemon, room, lang));
        lines.extend(pokemon.statuses.iter().map(|status| paint(WARNING, status.words(lang))));
        let tools = pokemon.tools.iter().map(|tool| format!("+ {}", tool.words(lang)));
        let effects = self.boards.iter().flat_map(|board| &board.effects);
        let effects = effects
            .filter(|it| it.on == Some(place))
            .map(|it| format!("* {}", it.card.words(lang)));
        lines.extend(tools.chain(effects).map(|line| clip(&line, room)));
        lines
    }
}

fn standing(board: &Board<'_>, name: String, lang: Lang) -> String {
    let won = usize::from(board.points.min(Rules::POINTS_TO_WIN));
    let points = "●".repeat(won) + &"○".repeat(usize::from(Rules::POINTS_TO_WIN) - won);
    let kind = |kind: Type| paint(type_style(kind), kind.words(lang));
    let (now, next) = (board.energy.map_or("-".into(), kind), kind(board.next_energy));
    let (hand, deck, discard) = (board.hand_size, board.deck_size, board.discard.len());
    let parts = [
        format!("{name} {points}"),
        tr!(lang, ko: "패 {hand}  덱 {deck}  트래쉬 {discard}", en: "Hand {hand}  Deck {deck}  Discard {discard}"),
        tr!(lang, ko: "에너지 {now} (다음 {next})", en: "Energy {now} (next {next})"),
    ];
    flow("", parts, "   ")
}

fn health(pokemon: &InPlay<'_>, room: usize) -> String {
    let (hp, most) = (usize::from(pokemon.hp), usize::from(pokemon.max_hp).max(1));
    let figures = format!("{:>7}", format!("{hp}/{most}"));
    let cells = room - 1 - figures.len();
    let full = (hp * cells).div_ceil(most).min(cells - usize::from(hp < most));
    let colour = match hp * 4 / most {
        0 => AnsiColor::BrightRed,
        1 => AnsiColor::Yellow,
        _ => AnsiColor::Green,
    };
    let bar = paint(colour.on_default(), "█".repeat(full)) + &paint(DIM, "░".repeat(cells - full));
    format!("{bar} {figures}")
}

/// A symbol for each Energy, or where that is too long a line for each type.
fn energy(pokemon: &InPlay<'_>, room: usize, lang: Lang) -> Vec<String> {
    let energy = pokemon.energy;
    match symbols(energy.iter(), lang) {
        all if width(&all) <= room => vec![all],
        _ => {
            let line = |kind| format!("{} ×{}", symbols([kind], lang), energy.count(kind));
            energy.types().iter().map(line).collect()
        }
    }
}

fn attacks(active: &InPlay<'_>, lang: Lang) -> String {
    let attacks = active.attacks.iter().map(|it| {
        format!("{} {}", symbols(it.cost.iter(), lang), attack_title(it.attack)).trim().to_owned()
    });
    let weakness = active
        .card
        .weakness()
        .map(|kind| tr!(lang, ko: "약점 {}", en: "Weak to {}", kind.words(lang)));
    let retreat = tr!(lang, ko: "후퇴 {}", en: "Retreat {}", active.retreat_cost);
    flow("  ", attacks.chain(weakness).chain([retreat]), &paint(DIM, " · "))
}
