package seat

import (
	"context"
	"reflect"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Contest is what a sitting knows of its match.
type Contest struct {
	club.Match
	// Seated is false while the match has no table for the player.
	Seated bool
	// Bettor is the position that must bet, or nil.
	Bettor *int32

	tag string
}

// enter pays the buy-in, unless the player is in the match already.
func (s *Sitting) enter(ctx context.Context, name string) error {
	player, err := s.player.Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
	if err == nil && s.plan.League { // The name might otherwise be a match's, which has a buy-in.
		_, err = s.player.Dealer().GetLeague(ctx, &dealerv1.GetLeagueRequest{Name: name, PageSize: 1})
	}
	if err == nil {
		_, err = s.player.Dealer().EnterMatch(ctx, &dealerv1.EnterMatchRequest{Name: name, ExpectedBuyInCents: s.plan.BuyInCents})
	}
	if reason := sdk.Reason(err); reason != dealerv1.Reason_REASON_UNSPECIFIED {
		return explain(s.Table.Words, reason, statusMessage(err))
	}
	s.Contest = &Contest{tag: player.GetPlayer().GetTag()}
	return err
}

// followMatch takes the events that mean something else in a match than at another table.
func (s *Sitting) followMatch(event *dealerv1.Event) (notes []narration.Note, taken bool) {
	c := s.Contest
	switch reason := event.GetDetached().GetReason(); {
	case event.GetMatchStarted() != nil:
		return s.tellStart(text.Clean(event.GetMatchStarted().GetName())), true
	case c == nil:
		return nil, false
	case event.GetMatch() != nil:
		return s.tellMatch(club.NewMatch(event.GetMatch(), c.tag)), true
	case event.GetSnapshot() != nil:
		c.Seated, c.Bettor, s.Table.Result = true, event.GetSnapshot().GetPhase().Bettor, nil
	case event.GetPhase() != nil:
		c.Bettor = event.GetPhase().Bettor
		if c.Bettor != nil && *c.Bettor != s.Table.Position {
			s.Table.Prompt = nil // its clock ran out
		}
	case reason == dealerv1.Reason_REASON_MATCH_WAITING:
		c.Seated, s.Reconnecting, s.Table.Prompt = false, true, nil
		return nil, true
	case reason == dealerv1.Reason_REASON_MATCH_OVER:
		c.Seated = false
		s.end(nil)
		return nil, true
	}
	return nil, event.GetVacated() != nil // nobody gets up: the table is closing
}

// tellStart says once that another match of the player's has started, although each Join may repeat it.
func (s *Sitting) tellStart(name string) []narration.Note {
	if name == s.startedMatch {
		return nil
	}
	s.startedMatch = name
	notice := "league.match_started"
	if s.Table.Words.ForModel {
		notice = "league.match_started_tool"
	}
	return []narration.Note{{Event: "match_started", Fields: narration.Fields{"match": name}, Text: s.Table.Words.T(notice, "name", name), Tone: narration.Bad}}
}

// LeavingLoses reports whether the player has a rated match to lose by leaving.
func (s *Sitting) LeavingLoses() bool {
	return s.Contest != nil && s.Contest.League != "" && s.Contest.State == "playing" && !s.Contest.Own().Out && !s.Over
}

// giveUpRatedMatch takes a player who quits out of a league's queue, or out of its match so that nobody waits for them.
func (s *Sitting) giveUpRatedMatch(ctx context.Context) []narration.Note {
	if queued := s.Contest != nil && s.Contest.League != "" && s.Contest.State == "open" && !s.Over; !queued && !s.LeavingLoses() {
		return nil
	}
	answer, err := s.player.Dealer().LeaveMatch(ctx, &dealerv1.LeaveMatchRequest{Name: s.Contest.Name})
	now := club.NewMatch(answer.GetMatch(), s.Contest.tag)
	if err != nil || !now.Own().Left { // After a failure the seat sits out, and so ranks last all the same.
		return nil
	}
	s.Contest.Match = now
	return []narration.Note{{Event: "match", Fields: narration.Fields{"match": now}, Text: now.Headline(s.Table.Words)}}
}

func (s *Sitting) tellMatch(now club.Match) []narration.Note {
	was, words := s.Contest.Match, s.Table.Words
	if reflect.DeepEqual(was, now) { // each Join brings it, and a seat that waits joins again and again
		return nil
	}
	s.Contest.Match = now
	notes := []narration.Note{{Event: "match", Fields: narration.Fields{"match": now}}}
	say := func(sentence string, tone narration.Tone) {
		notes = append(notes, narration.Note{Text: sentence, Tone: tone})
	}
	if was.Name == "" {
		say(now.Terms(words), narration.Narration)
		say(now.Clock(words), narration.Narration)
	}
	switch own := now.Own(); {
	case now.State == "done":
		say(strings.Join(now.Lines(words, now.Players), "\n"), narration.Narration)
	case now.State != was.State || own.Out != was.Own().Out || now.State == "open":
		say(now.Headline(words), narration.Narration)
	case own.Heat != was.Own().Heat:
		say(words.T("match.you_are_through"), narration.Good)
	}
	if now.State == "open" && was.Name == "" {
		say(now.Quitting(words), narration.Narration)
	}
	if wayOut := now.WayOut(words); wayOut != nil && !was.Stalled {
		say(strings.Join(wayOut, " "), narration.Info)
	}
	if rounds := now.Own().Rounds; now.State == "playing" && rounds > 0 && rounds != was.Own().Rounds {
		say(now.Race(words), narration.Info)
	}
	return notes
}
