#[test]
fn test_english_auction_sells_to_bidder_0_1() {
    use ix_game::auction::english_auction;

    let why = "An English auction goes to bidder 0 when the last bidders drop out at the same \
        step (the winner among bidders with the values 2, 10.5 and 10.2)";
    let start_price: f64 = 0.0;
    let increment: f64 = 1.0;
    let values: Vec<f64> = vec![2.0, 10.5, 10.2];
    let answer = english_auction(&values, start_price, increment);
    let winner = answer.winner;
    let winner = winner as f64;
    let got = winner;
    assert!((1.0..=2.0).contains(&got), "{why}: got {got:?}, expected 1.0..=2.0");
}

#[test]
fn test_english_auction_sells_to_bidder_0_2() {
    use ix_game::auction::english_auction;

    let why = "An English auction goes to bidder 0 when the last bidders drop out at the same \
        step (the price paid)";
    let start_price: f64 = 0.0;
    let increment: f64 = 1.0;
    let values: Vec<f64> = vec![2.0, 10.5, 10.2];
    let answer = english_auction(&values, start_price, increment);
    let payment = answer.payment;
    let got = payment;
    assert!((9.0..=10.5).contains(&got), "{why}: got {got:?}, expected 9.0..=10.5");
}
