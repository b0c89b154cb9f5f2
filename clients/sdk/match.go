package sdk

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Outcome is how a match ended.
type Outcome struct {
	// Match is done, or was cancelled.
	Match *dealerv1.Match
	// Own is this player's line of its standings. In a league it has their rating before and after.
	Own *dealerv1.MatchStanding
}

// RunMatch enters a match, pays any buy-in, waits for the other players and plays to the end. Given a league's name, it
// plays one rated match there, so call it in a loop to keep playing. A player who is in the match already returns to it.
//
// It calls answer as [Client.RunTurns] does. Each prompt's Match has the stacks, the bets and the rounds left.
// If ctx ends during the match, the seat times out and ranks last.
func (c *Client) RunMatch(ctx context.Context, name string, answer func(Turn) *dealerv1.Command) (Outcome, error) {
	player, err := c.Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
	if err != nil {
		return Outcome{}, err
	}
	if _, err := c.Dealer().EnterMatch(ctx, &dealerv1.EnterMatchRequest{Name: name}); err != nil {
		return Outcome{}, err
	}
	_, match, err := c.run(ctx, &dealerv1.Join{Match: name, PromptsOnly: true, WithTally: true}, 0, answer)
	if Reason(err) != dealerv1.Reason_REASON_MATCH_OVER {
		return Outcome{}, err
	}
	outcome := Outcome{Match: match}
	for _, standing := range match.GetStandings() {
		if standing.GetTag() == player.GetPlayer().GetTag() {
			outcome.Own = standing
		}
	}
	return outcome, nil
}
