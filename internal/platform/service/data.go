package service

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// ServiceTokenFile is the file in the data folder that holds the service token, when none is given.
const ServiceTokenFile = "service.token"

// AdminTokenFile is the same for the dealer's admin token.
const AdminTokenFile = "admin.token"

// InviteFile is the same for the invite that new players must give.
const InviteFile = "invite.token"

// pageURLFile holds the address at which the folder's web page was last served.
const pageURLFile = "web.url"

// ErrLocked means that another holder has a lock of the data folder.
var ErrLocked = errors.New("is already running")

// MakeDataDir makes the data folder, for its owner alone, unless it exists.
func MakeDataDir(dir string) error {
	if dir == "" {
		return usage.Errorf("no data folder is given")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("making the data folder: %w", err)
	}
	return nil
}

// Lock takes DIR/NAME.lock without waiting, until unlock is called or the process ends. It makes the folder if need be.
func Lock(dir, name string) (unlock func(), err error) {
	if err := MakeDataDir(dir); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, name+".lock"))
	taken, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("locking the data folder: %w", err)
	}
	if !taken {
		return nil, fmt.Errorf("a %s %w on %s", name, ErrLocked, dir)
	}
	return func() { _ = lock.Close() }, nil // the lock ends with the process at the latest
}

// Secret returns the token in DIR/FILE. The first caller in any process makes it, for its owner alone.
func Secret(dir, file string) (string, error) {
	if err := MakeDataDir(dir); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(dir, "secrets.lock"))
	if err := lock.Lock(); err != nil {
		return "", fmt.Errorf("locking the data folder: %w", err)
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest

	token, err := ReadSecret(dir, file)
	if errors.Is(err, fs.ErrNotExist) {
		token = NewToken()
		err = WriteSecret(dir, file, token)
	}
	return token, err
}

// WriteSecret replaces the token in DIR/FILE.
func WriteSecret(dir, file, token string) error {
	return atomicwriter.WriteFile(filepath.Join(dir, file), []byte(token+"\n"), 0o600)
}

// ReadSecret returns the token in DIR/FILE, and makes nothing. An invite is the operator's to choose, so any will do.
func ReadSecret(dir, file string) (string, error) {
	path := filepath.Join(dir, file)
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	token := strings.TrimSpace(string(text))
	if token == "" {
		err = usage.Errorf("%s is empty", path)
	} else if file != InviteFile {
		err = CheckStrongToken(path, token)
	}
	if err != nil {
		return "", fmt.Errorf("%w; mend the file, or delete it to have a new one made", err)
	}
	return token, nil
}

// FolderToken returns the service token given, or else the data folder's.
func FolderToken(given, dir string) (string, error) {
	if given != "" {
		return given, checkToken("the service token", given)
	}
	return Secret(dir, ServiceTokenFile)
}

// WritePageURL records where players find the folder's web page, for the sign-in links.
func WritePageURL(dir, url string) error { return WriteSecret(dir, pageURLFile, url) }

// ReadPageURL returns what WritePageURL last recorded, or "".
func ReadPageURL(dir string) string {
	text, _ := os.ReadFile(filepath.Join(dir, pageURLFile)) // A folder whose page was never served has none.
	return strings.TrimSpace(string(text))
}

// SignInLink returns the link that signs a browser in with a token. With no page, the link starts at "/". The token is
// in the fragment, which a browser sends to nobody.
func SignInLink(page, token string) string {
	page, _, _ = strings.Cut(page, "#")
	return strings.TrimSuffix(page, "/") + "/#link?token=" + url.QueryEscape(token)
}
