//! The text of the game's QR codes: base64 of three counted runs, the Trainers, the Pokémon and the Energy types.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use crate::{Card, Pool, Type, Types};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const ID_BYTES: usize = 3;
/// The characters in a whole deck's code.
const LENGTH: usize = 88;

/// Why a share code cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareCodeError {
    /// The text is not a whole share code.
    #[error("this share code is cut short or damaged; a whole one has {LENGTH} characters")]
    Damaged,
    /// The code holds a number that no card in the pool has.
    #[error("the share code holds card number {0}, which is not a known card")]
    UnknownCard(u32),
    /// A card's number in share codes is not known.
    #[error("the share code number of {0} is not known")]
    NoNumber(Arc<Card>),
}

fn is_base64(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
}

/// No name runs this long without a space. A path may, but a code opens with a count of 20 at most: `A` to `F`.
pub(super) fn starts_code(line: &str) -> bool {
    line.len() >= 32 && line.starts_with(|c| matches!(c, 'A'..='F')) && is_base64(line)
}

pub(super) fn continues_code(start: &str, line: &str) -> bool {
    start.len() + line.len() <= LENGTH && is_base64(line)
}

pub(super) fn encode(cards: &[Arc<Card>], energy: Types) -> Result<String, ShareCodeError> {
    let mut bytes = Vec::new();
    for pokemon in [false, true] {
        let run = cards.iter().filter(|card| card.is_pokemon() == pokemon);
        bytes.push(run.clone().count() as u8);
        for card in run {
            match card.game_id().map(u32::to_be_bytes) {
                Some([0, id @ ..]) => bytes.extend(id),
                _ => return Err(ShareCodeError::NoNumber(card.clone())),
            }
        }
    }
    bytes.push(energy.len() as u8);
    bytes.extend(energy.iter().map(|kind| kind as u8 + 1));
    Ok(BASE64.encode(bytes))
}

pub(super) fn decode<'a>(
    code: &str,
    pool: &'a Pool,
) -> Result<(Vec<&'a Arc<Card>>, Types), ShareCodeError> {
    let bytes = BASE64.decode(code).map_err(|_| ShareCodeError::Damaged)?;
    let [trainers, pokemon, types] = runs(&bytes).ok_or(ShareCodeError::Damaged)?;
    let card = |id: &[u8]| {
        let id = id.iter().fold(0, |id, &byte| id << 8 | u32::from(byte));
        let found = pool.cards().iter().find(|card| card.game_id() == Some(id));
        found.ok_or(ShareCodeError::UnknownCard(id))
    };
    let cards = pokemon.chunks(ID_BYTES).chain(trainers.chunks(ID_BYTES)).map(card);
    let kind = |&number: &u8| Type::ALL.get(usize::from(number).checked_sub(1)?).copied();
    let energy = types.iter().map(kind).collect::<Option<_>>().ok_or(ShareCodeError::Damaged)?;
    Ok((cards.collect::<Result<_, _>>()?, energy))
}

fn runs(mut bytes: &[u8]) -> Option<[&[u8]; 3]> {
    let mut run = |item_bytes: usize| {
        let count = usize::from(*bytes.split_off_first()?);
        bytes.split_off(..count * item_bytes)
    };
    let runs = [run(ID_BYTES)?, run(ID_BYTES)?, run(1)?];
    bytes.is_empty().then_some(runs)
}
