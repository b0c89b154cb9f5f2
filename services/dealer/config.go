package dealer

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Config sets up a dealer. Data, Listen and Ledger are needed.
type Config struct {
	// Data is the folder for dealer.db, and for the tokens that are not given here.
	Data string
	// Database is a postgres:// URL, which several dealers can share. Empty is SQLite in Data.
	Database string
	// Retain is how long finished rounds and retired shoes are kept. 0 is for ever.
	Retain time.Duration
	// RetainPlayers is how long a player who stays away is kept, and the chips of a challenge run that is over. A player
	// who never played is kept for a tenth of it. It is a day or more, or 0 for ever.
	RetainPlayers time.Duration

	// Listen is HOST:PORT. Any address but loopback needs TLS or Insecure, and Invite or OpenRegistration.
	Listen string
	// Advertise is the HOST:PORT at which other dealers reach this one. Empty is the address that it listens on.
	Advertise string
	// TLSCert and TLSKey are PEM files: both or neither.
	TLSCert, TLSKey string
	// TLSCA is a PEM file of the certificates to trust in the ledger and in other dealers.
	TLSCA string
	// Insecure allows listening on, and dialling, addresses other than loopback without TLS.
	Insecure bool

	// Ledger holds the HOST:PORT of each ledger. They must share one database.
	Ledger []string
	// AdoptLedger lets a dealer with a new database start on books that have entries. It knows none of their players.
	AdoptLedger bool
	// ServiceToken is the dealer's token at the ledger, with all scopes. Empty is service.token in Data.
	ServiceToken string
	// AdminToken is the operator's token here. Empty is admin.token in Data, which is made if need be.
	AdminToken string
	// GatewayToken is what a gateway shows to be believed about its visitors' addresses. Empty is gateway.token in Data,
	// which is made if need be.
	GatewayToken string

	// Public treats a dealer on loopback as one that other machines reach, as they do through a gateway.
	Public bool
	// Invite, if set, is what a new player must give.
	Invite string
	// OpenRegistration lets anyone register on an address other than loopback.
	OpenRegistration bool
	// StakedRules are the only rules that play for the players' own chips. Others play for table chips. Empty is any
	// rules on loopback, and elsewhere the blackjack rules that favour the house and leave a card counter little to gain.
	StakedRules []*dealerv1.Rules
	// HouseEdgeOnly leaves out those of StakedRules that favour the player. With none, loopback is treated as elsewhere.
	HouseEdgeOnly bool
	// Jokers join the built-in ones in every Summit run that starts here.
	Jokers []*summitv1.Joker
	// StartingChips is what a new player gets, and RefillChips what one who is broke may ask for, in whole chips.
	// Nil is 1,000.
	StartingChips, RefillChips *int64
	// RefillsPerDay is how many refills a player may have in a day, in UTC. Below 0 there is no limit. Nil is no limit on
	// loopback, and 3 elsewhere.
	RefillsPerDay *int64

	// Logger may be nil, for no log.
	Logger *slog.Logger
	// Metrics may be nil, for none.
	Metrics prometheus.Registerer
	// Ready, if set, is told the address once the dealer listens.
	Ready func(addr string)
}

const (
	usualChips       = 1000
	sharedRefills    = 3 // a day
	minRetainPlayers = 24 * time.Hour
)

// settings is a Config, checked and with its defaults filled in.
type settings struct {
	Config
	starting, refill chips.Chips
	stakes           *stakes
	house            all.House
}

func (c Config) resolve() (s settings, err error) {
	public := c.Public || !service.IsLoopback(c.Listen)
	switch {
	case c.Data == "" || len(c.Ledger) == 0:
		return s, errors.New("a dealer needs a data folder and a ledger's address")
	case public && c.Invite == "" && !c.OpenRegistration:
		return s, usage.Errorf("a dealer on %s needs an invite, or open registration", c.Listen)
	case c.RetainPlayers != 0 && c.RetainPlayers < minRetainPlayers:
		return s, usage.Errorf("players must be retained for a day or more, not %s", c.RetainPlayers)
	}
	s = settings{Config: c}
	s.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	if s.starting, err = wholeChips("starting chips", c.StartingChips); err != nil {
		return s, err
	}
	if s.refill, err = wholeChips("a refill", c.RefillChips); err != nil {
		return s, err
	}
	if public {
		s.RefillsPerDay = cmp.Or(c.RefillsPerDay, new(int64(sharedRefills)))
	}
	if s.house, err = all.NewHouse(c.Jokers); err != nil {
		return s, usage.Mark(err)
	}
	if s.stakes, err = c.newStakes(public, s.house); err != nil {
		return s, err
	}
	if s.ServiceToken, err = service.FolderToken(c.ServiceToken, c.Data); err != nil {
		return s, err
	}
	if s.GatewayToken == "" {
		if s.GatewayToken, err = service.Secret(c.Data, service.GatewayTokenFile); err != nil {
			return s, err
		}
	}
	if s.AdminToken == "" {
		s.AdminToken, err = service.Secret(c.Data, service.AdminTokenFile)
	}
	return s, err
}

func (s settings) refills(players store.Identities) table.Refills {
	if s.RefillsPerDay == nil || *s.RefillsPerDay < 0 {
		return nil
	}
	return access.DailyRefills{Players: players, Limit: *s.RefillsPerDay}
}

func wholeChips(what string, given *int64) (chips.Chips, error) {
	whole := *cmp.Or(given, new(int64(usualChips)))
	if whole < 0 || whole > int64(access.MaxGrant/chips.One) {
		return 0, usage.Errorf("%s must be from 0 to %s, not %d", what, access.MaxGrant, whole)
	}
	return chips.Whole(whole), nil
}
