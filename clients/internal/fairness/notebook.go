// Package fairness checks a dealer's shuffles from the player's side. A Witness notes what a seat was promised before
// it bet and what it then saw, and checks each shoe as it is retired. An Inspection replays a player's history,
// and holds it to those notes. docs/fairness.md says what that proves.
package fairness

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// place names one seat's round.
type place struct {
	Table    string `json:"table"`
	Round    uint64 `json:"round"`
	Position int32  `json:"position"`
}

// note is a line of the notebook, with one of Bet, Refused and Result set.
type note struct {
	place
	Bet     *betNote    `json:"bet,omitempty"`
	Refused bool        `json:"refused,omitempty"` // the last Bet noted for this place
	Result  *resultNote `json:"result,omitempty"`
}

// betNote is written before the bet is sent. Its bytes are in hex.
type betNote struct {
	Cents      int64            `json:"cents"`
	Rules      string           `json:"rules"`
	Shoe       string           `json:"shoe"`
	Commitment string           `json:"commitment"`
	Seed       string           `json:"seed,omitempty"`
	SideBets   map[string]int64 `json:"side_bets,omitempty"`
}

type resultNote struct {
	StakedCents int64    `json:"staked_cents"`
	PayoutCents int64    `json:"payout_cents"`
	Cards       []string `json:"cards,omitempty"` // see games.Module.Cards; empty if the seat missed part of the round
}

// noted is all the notes on one place. It has several bets if one was sent and never answered, and several results
// if the dealer was restored from a backup. The dealer's record must agree with one of each.
type noted struct {
	Bets    []betNote    `json:"bets,omitempty"`
	Results []resultNote `json:"results,omitempty"`
}

func (n noted) with(next note) noted {
	switch {
	case next.Bet != nil:
		n.Bets = append(n.Bets, *next.Bet)
	case next.Result != nil:
		n.Results = append(n.Results, *next.Result)
	case next.Refused && len(n.Bets) > 0:
		n.Bets = n.Bets[:len(n.Bets)-1]
	}
	return n
}

// notebook is the path of a file of notes, one JSON object to a line.
type notebook string

// notebookOf finds a player's notebook by their token, since a dealer could change any id that it chose itself.
func notebookOf(dataDir, token string) notebook {
	sum := sha256.Sum256([]byte("feltwire-notebook\n" + token))
	return notebook(filepath.Join(dataDir, "fairness", fmt.Sprintf("%x.jsonl", sum[:16])))
}

// add appends in one write, so that two games can share the file.
// The line break comes first, so that a line which a crash cut short spoils no other.
func (b notebook) add(n note) error {
	line, err := json.Marshal(n)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(b)), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(string(b), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(append([]byte{'\n'}, line...))
	return errors.Join(err, file.Close())
}

// read returns the notes by place, and how many lines it could not read.
func (b notebook) read() (notes map[place]noted, damaged int, err error) {
	text, err := os.ReadFile(string(b))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, 0, err
	}
	notes = map[place]noted{}
	for line := range bytes.Lines(text) {
		var n note
		if json.Unmarshal(line, &n) == nil {
			notes[n.place] = notes[n.place].with(n)
		} else if len(bytes.TrimSpace(line)) > 0 {
			damaged++
		}
	}
	return notes, damaged, nil
}
