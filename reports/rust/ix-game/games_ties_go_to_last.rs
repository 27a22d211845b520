#[test]
fn test_games_ties_go_to_last_1() {
    use ix_game::auction::AuctionResult;
    use ix_game::auction::Bid;
    use ix_game::auction::first_price_auction;

    let why = "Auctions, the \u{3b5}-greedy bandit and Q-learning give a tie to the last \
        candidate (the winner of two equal bids)";
    let amounts: Vec<f64> = vec![5.0, 5.0];
    // The bidders' numbers start at 1, so that they differ from their places.
    let bids: Vec<_> = (1..).zip(&amounts).map(|(bidder, &amount)| Bid { bidder, amount }).collect();
    let sale = first_price_auction(&bids);
    let answer: AuctionResult = sale.expect("a sale");
    let winner: usize = answer.winner - 1;
    let winner = winner;
    assert_eq!(winner, 0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_games_ties_go_to_last_2() {
    use ix_game::auction::Bid;
    use ix_game::auction::all_pay_auction;

    let why = "Auctions, the \u{3b5}-greedy bandit and Q-learning give a tie to the last \
        candidate";
    let amounts: Vec<f64> = vec![5.0, 5.0];
    // The bidders' numbers start at 1, so that they differ from their places.
    let bids: Vec<_> = (1..).zip(&amounts).map(|(bidder, &amount)| Bid { bidder, amount }).collect();
    let sale = all_pay_auction(&bids);
    let (bidder, paid) = sale.expect("a sale");
    let winner: usize = bidder - 1;
    let payments: Vec<f64> = paid[1..].to_vec();
    let winner = winner;
    assert_eq!(winner, 0, "{why}");
}

#[test]
fn test_games_ties_go_to_last_control_1() {
    use ix_game::auction::AuctionResult;
    use ix_game::auction::Bid;
    use ix_game::auction::first_price_auction;

    let why = "This was right before the fix";
    let amounts: Vec<f64> = vec![4.0, 5.0];
    // The bidders' numbers start at 1, so that they differ from their places.
    let bids: Vec<_> = (1..).zip(&amounts).map(|(bidder, &amount)| Bid { bidder, amount }).collect();
    let sale = first_price_auction(&bids);
    let answer: AuctionResult = sale.expect("a sale");
    let winner: usize = answer.winner - 1;
    let winner = winner;
    assert_eq!(winner, 1, "{why}");
}
