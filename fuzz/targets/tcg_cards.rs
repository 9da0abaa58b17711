#![no_main]

use coinflip_tcg::position::{Player, Pokemon, Position};
use coinflip_tcg::{Matchup, Pool};
use nori_fuzz::{accepted, battle_on};

const PARTNER: &str = r#"[(ids: ["Z1-001"], name: "Partner", hp: 90, type: Water, retreat: 1,
    attacks: [(name: "Hit", cost: "C", damage: "30")])]"#;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut pool = Pool::new();
    pool.load(PARTNER).unwrap();
    for id in accepted(pool.load(text)).into_iter().flatten() {
        let card = pool.get(id).unwrap();
        card.describe();
        card.attacks().iter().for_each(|attack| drop(attack.describe()));
        // An accepted card must be safe to play, from the Active Spot if it is a Pokémon and from the hand if not.
        let (id, partner) = (id.to_string(), || Pokemon::new("Z1-001").energy("WW"));
        let in_play = Player::new(Pokemon::new(&id).energy("WRGL")).bench(partner());
        let in_hand = Player::new(partner()).bench(partner().damage(20)).hand([&id]);
        for player in [in_play, in_hand] {
            let position = Position::new(player.clone(), player);
            if let Some(matchup) = accepted(Matchup::from_position(&position, &pool)) {
                battle_on(&matchup);
            }
        }
    }
});
