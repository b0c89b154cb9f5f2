// Package memory keeps a person's choices in the data folder, from one visit to the next.
package memory

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Kept is what the file holds.
type Kept struct {
	Language string `json:"language,omitempty"`
	Coach    bool   `json:"coach,omitempty"`
	// Bets holds the last bet in each game.
	Bets map[string]int64 `json:"bet_cents,omitempty"`
	// Friends is the last dealer joined by its address, and Visiting says that the menu opens there.
	Friends  Dealer    `json:"friends,omitzero"`
	Visiting bool      `json:"visiting,omitempty"`
	Waiting  []Waiting `json:"waiting,omitempty"`
}

// Dealer is the flags that lead to a dealer. The zero Dealer is the data folder's own.
type Dealer struct {
	Server   string `json:"server"`
	Invite   string `json:"invite,omitempty"`
	TLSCA    string `json:"tls_ca,omitempty"`
	TLS      bool   `json:"tls,omitempty"`
	Insecure bool   `json:"insecure,omitempty"`
}

// DealerOf returns the dealer that flags name, in a form that holds in any working directory.
func DealerOf(f connect.Flags) Dealer {
	if path, err := filepath.Abs(f.TLSCA); err == nil && f.TLSCA != "" {
		f.TLSCA = path
	}
	return Dealer{f.Server, f.Invite, f.TLSCA, f.TLS, f.Insecure}
}

// Flags lead to the dealer, for the same name and data folder as others do. A token is for its own dealer alone.
func (d Dealer) Flags(others connect.Flags) connect.Flags {
	return connect.Flags{Server: d.Server, Invite: d.Invite, TLSCA: d.TLSCA, TLS: d.TLS, Insecure: d.Insecure, Name: others.Name, Data: others.Data}
}

// Memory is the file, as last read. One goroutine calls it. A nil Memory keeps nothing.
type Memory struct {
	Kept
	path    string
	noted   sighting
	trouble error
	told    bool
}

// Open reads a data folder's memory. If that fails, play goes on without it, and Trouble says why.
func Open(dataDir string) *Memory {
	m := &Memory{path: filepath.Join(dataDir, "preferences.json")}
	m.Change(func(*Kept) {})
	return m
}

// Change reads the file again first, so as to keep what another window has changed.
func (m *Memory) Change(change func(*Kept)) {
	if m == nil {
		return
	}
	if m.trouble == nil {
		m.trouble = m.read()
	}
	before := m.encode()
	change(&m.Kept)
	if after := m.encode(); m.trouble == nil && !bytes.Equal(before, after) {
		if m.trouble = os.MkdirAll(filepath.Dir(m.path), 0o700); m.trouble == nil {
			m.trouble = atomicwriter.WriteFile(m.path, after, 0o600) // a join string holds an invite
		}
	}
}

func (m *Memory) read() error {
	text, err := os.ReadFile(m.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var kept Kept
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &kept); err != nil {
		return fmt.Errorf("mend or delete %s: %w", m.path, err)
	}
	m.Kept = kept
	return nil
}

func (m *Memory) encode() []byte {
	text, _ := json.MarshalIndent(m.Kept, "", "  ") // Kept has nothing that JSON lacks
	return append(text, '\n')
}

// Trouble returns, once, why choices are not being kept.
func (m *Memory) Trouble() error {
	if m == nil || m.trouble == nil || m.told {
		return nil
	}
	m.told = true
	return fmt.Errorf("your choices are not remembered: %w", m.trouble)
}

func (k *Kept) setBet(game string, bet chips.Chips) {
	if k.Bets == nil {
		k.Bets = map[string]int64{}
	}
	k.Bets[game] = int64(bet)
}

// Visit has the menu open at a dealer from now on.
func (m *Memory) Visit(dealer Dealer) {
	m.Change(func(kept *Kept) {
		if kept.Visiting = dealer.Server != ""; kept.Visiting {
			kept.Friends = dealer
		}
	})
}
