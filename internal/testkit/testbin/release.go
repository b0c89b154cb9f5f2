package testbin

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
)

// Binary is the path of a build of feltwire.
type Binary string

// Released returns the last release, built from the source that `make baseline` keeps in testdata.
// The first build fetches any module that only the release uses.
func Released(t testing.TB) Binary {
	t.Helper()
	path, err := buildReleased()
	if err != nil {
		t.Fatal(err)
	}
	return Binary(path)
}

var buildReleased = sync.OnceValues(func() (string, error) {
	archive, err := os.ReadFile(filepath.Join(Root(), "internal", "testkit", "testbin", "testdata", "release.tar.gz"))
	if err != nil {
		return "", err
	}
	return buildInto(fmt.Sprintf("release-%.8x", sha256.Sum256(archive)), func(dir string) error {
		if _, err := exec.LookPath(filepath.Join(dir, "feltwire")); err == nil {
			return nil
		}
		source, err := os.MkdirTemp("", "feltwire-release")
		if err != nil {
			return err
		}
		defer os.RemoveAll(source) //nolint:errcheck // the system clears what is left
		files, err := untar(archive)
		if err != nil {
			return err
		}
		if err := os.CopyFS(source, files); err != nil {
			return err
		}
		return goBuild(source, dir, "GOWORK=off")
	})
})

func untar(gzipped []byte) (fstest.MapFS, error) {
	plain, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return nil, err
	}
	for files, entries := (fstest.MapFS{}), tar.NewReader(plain); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err == nil && entry.Typeflag == tar.TypeReg {
			files[entry.Name] = &fstest.MapFile{}
			files[entry.Name].Data, err = io.ReadAll(entries)
		}
		if err != nil {
			return nil, err
		}
	}
}
