use coinflip_tcg::Pool;

#[test]
fn the_built_in_pool_has_every_card_and_printing() {
    let pool = Pool::builtin();
    assert_eq!(pool.len(), 2316);
    assert_eq!(pool.cards().iter().map(|card| card.ids().len()).sum::<usize>(), 3871);
}
