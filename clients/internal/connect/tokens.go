package connect

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"
)

// tokenFile is the path of the JSON file that holds the tokens for one dealer, by player name.
type tokenFile string

type savedToken struct {
	Token      string `json:"token"`
	Registered bool   `json:"registered"`
}

// newTokenFile names the file by a hash, since the dealer chooses its id.
func newTokenFile(dataDir, origin, dealerID string) tokenFile {
	sum := sha256.Sum256([]byte(origin + "\n" + dealerID))
	return tokenFile(filepath.Join(dataDir, "tokens", fmt.Sprintf("%x.json", sum[:16])))
}

// update lets change see and alter the tokens, with other processes locked out, and saves them if it returns true.
func (f tokenFile) update(change func(map[string]savedToken) bool) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("saved tokens: %w", err)
		}
	}()
	path := string(f)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), "lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest

	saved := map[string]savedToken{}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// The decoder's own error could quote a token.
	if err == nil && (json.Unmarshal(text, &saved) != nil || saved == nil) {
		return fmt.Errorf("%s is damaged: mend it, or delete it to start as new players", path)
	}
	if !change(saved) {
		return nil
	}
	if text, err = json.MarshalIndent(saved, "", "  "); err != nil {
		return err
	}
	return atomicwriter.WriteFile(path, append(text, '\n'), 0o600)
}
