// Package chat carries talk among those at one table. It runs beside the table: nothing here waits for a turn, the
// journal or the ledger, or makes them wait, and nothing is kept.
package chat

import (
	"context"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxLength = 200
	burst     = 5
	interval  = 2 * time.Second
)

// Listener is a seat or a spectator. Hear must not wait.
type Listener interface {
	Hear(events []*dealerv1.Event)
}

// Rooms knows who listens at each of this dealer's tables. A relayed seat listens at the dealer that holds its table.
type Rooms struct {
	gate     *access.Gate
	speakers *access.Limiter[string]

	mu        sync.Mutex
	listeners map[*table.Table]map[Listener]bool
	rooms     map[Listener]*table.Table
}

// New returns rooms with nobody in them.
func New(gate *access.Gate) *Rooms {
	return &Rooms{
		gate: gate, speakers: access.NewLimiter[string](burst, interval),
		listeners: map[*table.Table]map[Listener]bool{}, rooms: map[Listener]*table.Table{},
	}
}

// Enter lets a listener hear a table's talk, until Leave.
func (r *Rooms) Enter(t *table.Table, l Listener) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.listeners[t] == nil {
		r.listeners[t] = map[Listener]bool{}
	}
	r.listeners[t][l], r.rooms[l] = true, t
}

// Leave forgets a listener, whether or not it has entered.
func (r *Rooms) Leave(l Listener) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.rooms[l]
	delete(r.rooms, l)
	if delete(r.listeners[t], l); len(r.listeners[t]) == 0 {
		delete(r.listeners, t)
	}
}

// Admit checks what a player would say, and counts it against their rate. It returns it as it is to be heard.
func (r *Rooms) Admit(playerID string, say *dealerv1.Say) (*dealerv1.Say, *refusal.Error) {
	said := &dealerv1.Say{} // afresh, so that no unknown field is passed on
	if reaction := say.GetReaction(); reaction != dealerv1.Reaction_REACTION_UNSPECIFIED && dealerv1.Reaction_name[int32(reaction)] != "" {
		said.What = &dealerv1.Say_Reaction{Reaction: reaction}
	} else if text := strings.TrimSpace(say.GetText()); text != "" && utf8.RuneCountInString(text) <= maxLength && printable.Is(text) {
		said.What = &dealerv1.Say_Text{Text: text}
	} else {
		return nil, refusal.BadRequest("say a reaction, or 1 to %d printable characters", maxLength)
	}
	if !r.speakers.Allow(playerID) {
		return nil, refusal.Limit("a player may say %d things at once, and then one every %s", burst, interval)
	}
	return said, nil
}

// Say tells a table what Admit returned. It reads the player first, so a mute or a new name holds at once at every dealer.
func (r *Rooms) Say(ctx context.Context, t *table.Table, playerID string, said *dealerv1.Say) error {
	player, err := r.gate.Find(ctx, playerID)
	if err != nil {
		return err
	}
	if player.Muted || player.Banned {
		return refusal.New(dealerv1.Reason_REASON_MUTED, "the operator has muted this player")
	}
	chat := &dealerv1.Chat{Name: player.Name, Tag: table.Tag(playerID), Said: said}
	events := []*dealerv1.Event{{Kind: &dealerv1.Event_Chat{Chat: chat}}}
	for _, l := range r.at(t) {
		l.Hear(events)
	}
	return nil
}

func (r *Rooms) at(t *table.Table) (listeners []Listener) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for l := range r.listeners[t] {
		listeners = append(listeners, l)
	}
	return listeners
}
