package service

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

func TestWindowsPortInUseIsKnown(t *testing.T) {
	for errno, want := range map[syscall.Errno]bool{10048: true, syscall.EADDRINUSE: true, syscall.EACCES: false} {
		if got := isAddrInUse(&net.OpError{Op: "listen", Err: os.NewSyscallError("bind", errno)}); got != want {
			t.Errorf("error %d gives %v", errno, got)
		}
	}
}

func TestATokenFileIsReadAsSavedOrNamed(t *testing.T) {
	const token = "sixteen-letters!"
	dir := t.TempDir()
	read := func(file, text string) (string, error) {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Secret(dir, file)
	}
	powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(token + "\r\n")
	for _, file := range []string{AdminTokenFile, ServiceTokenFile} {
		for _, text := range []string{token, "\ufeff" + token + "\r\n", powerShell} {
			if got, err := read(file, text); got != token || err != nil {
				t.Errorf("%q gave %q, %v", text, got, err)
			}
		}
		for text, want := range map[string]string{
			"\n": "empty", "x": "at least 16", token[1:]: "at least 16", token + "\n" + token: "one line", token + "é": "ASCII",
		} {
			_, err := read(file, text)
			if !usage.Is(err) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), filepath.Join(dir, file)) {
				t.Errorf("%q gave %v", text, err)
			}
		}
	}
	if got, err := read(InviteFile, "pizza night\n"); got != "pizza night" || err != nil {
		t.Errorf("an invite gave %q, %v", got, err)
	}
}
