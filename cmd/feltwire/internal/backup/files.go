package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

func makeEmpty(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return usage.Mark(err)
	}
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return usage.Errorf("%s is not empty: each backup needs a folder of its own", dir)
	}
	return err
}

// empty leaves the folder itself, which may be the user's own, or a mount.
func empty(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return err
}

// copyFile makes a file for its owner alone, and fails if it exists.
func copyFile(fromDir, toDir, name string) error {
	from, err := os.Open(filepath.Join(fromDir, name))
	if err != nil {
		return err
	}
	defer from.Close() //nolint:errcheck // it only read
	path := filepath.Join(toDir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	to, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Sync(), to.Close())
}

func checksum(dir, name string) (string, error) {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // it only read
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
