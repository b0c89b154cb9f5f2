// Package solver works out the exact value of every blackjack action, for any rules and any cards left in the
// shoe. It takes totals, legality, the dealer's play and payouts from the engine's own functions.
//
// # Conventions
//
// Off the top of a shoe, each split hand plays as the same cards would unsplit (CDZ-, as published figures do),
// and the value of that play is exact. The pair is split again up to the number of hands that is worth most. Later
// in a shoe, a split hand's play also allows for the pair's other card, but not for cards that the first hand has
// yet to draw.
//
// Under the Spanish bonuses, the solver knows the suits of the hand and of the dealer's face-up cards. A tally has
// no suits, so the other cards seen count by value alone. Whether to split again does not depend on suits.
//
// If the shoe runs out during a round, the solver goes on into the discards as the engine does, and takes every
// card seen outside the hand for a discard. Split values are then approximate, and so is insurance with no hole
// card.
//
// # Checks
//
// The tests in this folder's parent and its packages compare the results with these sources:
//
//   - Eric Farmer's analyser (possibly-wrong/blackjack at a1f7dbb): returns for 16 rule sets and for fixed charts within
//     1e-8 points, action values and the dealer's totals within 1e-11, and the distribution of a round's result.
//   - hhoppe/blackjack at 2108a04: the european chart's return, and that of classic with a cut card.
//   - Wizard of Odds' rule variations at eight decks: within 0.02 points, or 0.15 for a five-card Charlie and a dealer 22
//     that pushes.
//   - A separate enumeration of the side bets, and separate infinite-deck models of the variants.
//   - The variants' published returns, from copies of Wizard of Odds' and Wikipedia's tables, which do not state every
//     condition. Free Bet and Spanish 21 agree within 0.05 points. Double Exposure is 0.06 below the published range.
//   - Brute force, which deals every order of a small shoe to the engine under random rules: each action's value within
//     1e-11, and a split's under a fixed policy.
package solver
