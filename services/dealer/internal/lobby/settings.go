package lobby

import (
	"cmp"
	"crypto/rand"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	defaultBettingWindow = 15 * time.Second
	defaultTurnClock     = 20 * time.Second
	shortestClock        = 100 * time.Millisecond
	longestClock         = 7 * 24 * time.Hour
	maxStackedCards      = 10_000
	maxTitleLength       = 40
)

// namePattern takes 2 ms to compile, which a command that opens no table is spared.
var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN._-]{1,40}$`) })

// CheckName returns the name of a table or a match as it is stored.
func CheckName(of, name string) (string, error) {
	if !namePattern().MatchString(name) {
		return "", refusal.BadRequest("the %s name %.48q is not allowed: use 1 to 40 letters, digits, '-', '_' or '.'", of, name)
	}
	return strings.ToLower(name), nil
}

// resolve checks settings, and returns a copy with the defaults filled in.
func (l *Lobby) resolve(asked *dealerv1.Settings, solo bool) (*dealerv1.Settings, games.Kind, error) {
	kind, err := l.kindOf(asked.GetRules())
	if err != nil {
		return nil, kind, err
	}
	if kind.Day != "" && (!solo || asked.GetPractice() != nil) {
		return nil, kind, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "the daily run is played alone, and not at practice: once its day is over, its history gives a seed for that")
	}
	settings := &dealerv1.Settings{Rules: kind.Rules, Seats: 1, NoAdvice: asked.GetNoAdvice()}
	if practice := asked.GetPractice(); practice != nil {
		if _, err := setup(kind, practice); err != nil {
			return nil, kind, err
		}
		// It is copied field by field, so that no unknown one is stored.
		settings.Practice = &dealerv1.Practice{BalanceCents: practice.BalanceCents, Seed: practice.Seed, Cards: practice.Cards}
	}
	if solo {
		return settings, kind, nil
	}
	settings.Title = strings.TrimSpace(asked.GetTitle())
	if utf8.RuneCountInString(settings.Title) > maxTitleLength || !access.Printable(settings.Title) {
		return nil, kind, refusal.BadField("settings.title", "a title is at most %d printable characters", maxTitleLength)
	}
	settings.Seats, settings.Unlisted = cmp.Or(asked.GetSeats(), int32(kind.MaxSeats)), asked.GetUnlisted()
	if settings.Seats < 1 || int(settings.Seats) > kind.MaxSeats {
		return nil, kind, refusal.BadRequest("a table for this game has 1 to %d seats, not %d", kind.MaxSeats, settings.Seats)
	}
	if settings.BettingWindow, err = resolveClock("betting window", asked.GetBettingWindow(), defaultBettingWindow, settings.Seats); err != nil {
		return nil, kind, err
	}
	settings.TurnClock, err = resolveClock("turn clock", asked.GetTurnClock(), defaultTurnClock, settings.Seats)
	return settings, kind, err
}

func resolveClock(name string, asked *durationpb.Duration, usual time.Duration, seats int32) (*durationpb.Duration, error) {
	switch limit := asked.AsDuration(); {
	case asked == nil && seats == 1:
		return nil, nil
	case asked == nil:
		return durationpb.New(usual), nil
	default:
		return durationpb.New(limit), CheckClock(name, limit)
	}
}

// CheckClock refuses a clock that no table may have.
func CheckClock(name string, limit time.Duration) error {
	if limit < shortestClock || limit > longestClock {
		return refusal.BadRequest("the %s is from %s to a week, not %s", name, shortestClock, limit)
	}
	return nil
}

// setup returns a table's cards and chips. Practice is nil at a staked table.
func setup(kind games.Kind, practice *dealerv1.Practice) (table.Setup, error) {
	opening := chips.Chips(practice.GetBalanceCents())
	if opening < 0 || opening > access.MaxGrant {
		return table.Setup{}, refusal.BadRequest("a practice balance is from 0 to %s chips, not %s", access.MaxGrant, opening)
	}
	if n := len(practice.GetCards()); n > maxStackedCards {
		return table.Setup{}, refusal.BadRequest("at most %d cards can be stacked, not %d", maxStackedCards, n)
	}
	stacked, err := wire.ParseCards(practice.GetCards())
	if err != nil {
		return table.Setup{}, refusal.BadRequest("stacked cards: %v", err)
	}
	s := table.Setup{
		Game: kind.New(stacked), Secret: randomSecret, TakesSeeds: len(stacked) == 0,
		Opening: opening, Unlimited: practice != nil && opening == 0,
	}
	if practice != nil && practice.Seed != nil {
		seed := practice.GetSeed()
		s.Secret, s.TakesSeeds = func(n uint64) shoe.Secret { return shoe.PracticeSecret(seed, n) }, false
		if game, ok := s.Game.(games.Replayer); ok {
			game.Replay(seed)
		}
	}
	return s, nil
}

func randomSecret(uint64) (secret shoe.Secret) {
	rand.Read(secret[:])
	return secret
}

// describe returns what clients may know of a table: not a practice table's seed or cards.
func describe(row store.Table) *dealerv1.Table {
	info := &dealerv1.Table{Id: strconv.FormatInt(row.ID, 10), Name: row.Name, Settings: row.Settings, SeatsTaken: int32(row.SeatsTaken)}
	info.Stopped = row.Stopped != ""
	if practice := row.Settings.GetPractice(); practice != nil {
		info.Id = "p" + info.Id + "." + strconv.FormatInt(row.Epoch, 10) // it starts afresh whenever it is taken
		info.Settings = &dealerv1.Settings{}
		row.Settings.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
			info.Settings.ProtoReflect().Set(field, value) // The copy is shallow, so that tables still share their rules.
			return true
		})
		info.Settings.Practice = &dealerv1.Practice{BalanceCents: practice.BalanceCents}
	}
	return info
}

// suits refuses a table that is not what a Join asked for.
func (l *Lobby) suits(row store.Table, asked *dealerv1.Settings) error {
	if asked.GetPractice() != nil && row.Settings.GetPractice() == nil {
		return differs(row, "plays for staked chips, not practice")
	}
	if asked.GetRules() == nil {
		return nil
	}
	wanted, err := l.kindOf(asked.GetRules())
	if err != nil {
		return err
	}
	has, err := l.kindOf(row.Settings.GetRules())
	if err == nil && has.Key != wanted.Key {
		return differs(row, "has other rules: leave the rules out to play by them")
	}
	return err
}

// sameSettings compares rules by how they play: each release writes them its own way, and some keys make others moot.
func sameSettings(stored, asked *dealerv1.Settings) bool {
	has, errStored := all.Resolve(stored.GetRules())
	wanted, errAsked := all.Resolve(asked.GetRules())
	rest := proto.CloneOf(asked)
	rest.Rules = stored.GetRules()
	return errStored == nil && errAsked == nil && has.Key == wanted.Key && proto.Equal(stored, rest)
}

func differs(row store.Table, how string) error {
	return refusal.New(dealerv1.Reason_REASON_TABLE_DIFFERS, "table %q exists, and %s", row.Name, how)
}
