package operate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// A crash exits with 2 and a database that is away with 1, so no code may be excused, and no number of tries be too many.
func TestTheUnitsRestartAfterAnyFailure(t *testing.T) {
	units := must(filepath.Glob(filepath.Join(testbin.Root(), "packaging", "*.service")))
	if len(units) == 0 {
		t.Fatal("found no units")
	}
	for _, unit := range units {
		settings, section := map[string]string{}, ""
		for line := range strings.Lines(string(must(os.ReadFile(unit)))) {
			if key, value, isSetting := strings.Cut(strings.TrimSpace(line), "="); isSetting {
				settings[section+key] = value
			} else if strings.HasPrefix(key, "[") {
				section = key
			}
		}
		for key, want := range map[string]string{
			"[Unit]StartLimitIntervalSec": "0", "[Service]Restart": "on-failure",
			"[Service]RestartPreventExitStatus": "", "[Service]SuccessExitStatus": "",
		} {
			if settings[key] != want {
				t.Errorf("%s has %s=%s, want %q", filepath.Base(unit), key, settings[key], want)
			}
		}
	}
}
