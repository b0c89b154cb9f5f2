package stream

import (
	"errors"
	"io"
	"slices"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// joinMatch seats a link in a match or a league. A seat that must wait for its match hears of the player's other ones.
func (s *session) joinMatch(st *seat) (*table.Table, error) {
	t, err := s.hub.Leagues.Join(s.ctx, s.caller.Named(st.match), &st.link, st.gaveUp)
	if errors.Is(err, match.Waiting) {
		st.announceMatches()
	}
	return t, err
}

// watch adds a spectator to a named table or a match's. If the match has no such table just now, the last event says why.
func (s *session) watch(spectator *seat, request *dealerv1.WatchRequest) (*table.Table, error) {
	if request.Match == "" {
		return s.hub.Lobby.Watch(s.ctx, s.caller, request.Table, &spectator.link)
	}
	spectator.match = request.Match
	t, err := s.hub.Matches.Watch(s.ctx, s.caller.Named(request.Match), request.Heat, &spectator.link)
	if errors.Is(err, match.Waiting) || refusal.Is(err, dealerv1.Reason_REASON_MATCH_OVER) {
		spectator.End(refusal.From(err).Detached())
		return nil, io.EOF
	}
	return t, err
}

// stopWaiting ends the seat's wait in a league's queue, if it is in one. The routing lock must be held.
func (st *seat) stopWaiting() {
	if st.gaveUp != nil && !st.hasGivenUp {
		st.hasGivenUp = true
		close(st.gaveUp)
	}
}

// AnnounceMatches tells the players and spectators at this dealer's tables of their matches that have started.
func (h *Hub) AnnounceMatches() {
	if !h.Matches.AnyPlaying() {
		return
	}
	for _, s := range h.all() {
		for _, st := range s.seated() {
			st.announceMatches()
		}
		if spectator := s.spectator.Load(); spectator != nil {
			spectator.announceMatches()
		}
	}
}

// announceMatches tells a seat once of each match that its player is in, unless they sit in that match at this dealer.
func (st *seat) announceMatches() {
	if st.link.PromptsOnly {
		return
	}
	playerID := st.link.PlayerID
	if st.gone != nil {
		playerID = st.session.caller.ID
	}
	for _, started := range st.session.hub.Matches.Playing(playerID) {
		if st.isNews(started.ID) && !strings.EqualFold(st.match, started.Name.Name) && !st.session.sitsIn(started.Name.Name, playerID) {
			st.Hear([]*dealerv1.Event{{Kind: &dealerv1.Event_MatchStarted{MatchStarted: &dealerv1.MatchStarted{Name: started.Name.Name}}}})
		}
	}
}

// isNews reports whether this is the first call with a match's id.
func (st *seat) isNews(matchID string) bool {
	st.hearing.Lock()
	defer st.hearing.Unlock()
	if slices.Contains(st.announced, matchID) {
		return false
	}
	st.announced = append(st.announced, matchID)
	return true
}

// sitsIn reports whether any of the caller's streams has a player's seat in a match.
func (s *session) sitsIn(matchName, playerID string) bool {
	return slices.ContainsFunc(s.hub.sessionsOf(s.caller.ID), func(other *session) bool {
		return slices.ContainsFunc(other.seated(), func(st *seat) bool {
			return st.link.PlayerID == playerID && strings.EqualFold(st.match, matchName)
		})
	})
}
