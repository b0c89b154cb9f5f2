package operate

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// failing runs a command that must fail, and returns its exit code and its standard error.
func failing(t *testing.T, stdout *os.File, args ...string) (int, string) {
	t.Helper()
	var said strings.Builder
	cmd := exec.CommandContext(t.Context(), testbin.Path(t), args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "FELTWIRE_DATA="+t.TempDir()), stdout, &said
	if err := cmd.Run(); err == nil {
		t.Errorf("feltwire %s succeeded", strings.Join(args, " "))
	}
	return cmd.ProcessState.ExitCode(), said.String()
}

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	t.Parallel()
	full := must(os.OpenFile("/dev/full", os.O_WRONLY, 0))
	t.Cleanup(func() { _ = full.Close() })
	for _, line := range []string{"jokers", "rules --json", "rules", "rules classic", "--help", "--version", "completion bash", "tables", "stats"} {
		if code, said := failing(t, full, strings.Fields(line)...); code != 1 || strings.Count(said, "no space left") != 1 || strings.Contains(said, "Usage") {
			t.Errorf("feltwire %s exits with %d, and says %q", line, code, said)
		}
	}
}

func TestAnEmptyFileIsNeverTakenForTheDefault(t *testing.T) {
	t.Parallel()
	null := must(os.OpenFile(os.DevNull, os.O_WRONLY, 0))
	t.Cleanup(func() { _ = null.Close() })
	for kind, text := range map[string]string{"no bytes": "", "a byte order mark and blank lines": "\ufeff\r\n \r\n"} {
		path := filepath.Join(t.TempDir(), "saved.toml")
		must(0, os.WriteFile(path, []byte(text), 0o600))
		for _, line := range []string{
			"rules FILE", "edge --rules FILE", "sim --game ladder --rules FILE", "serve --listen 127.0.0.1:0 --staked-rules FILE",
			"sim --game summit --jokers FILE", "serve --listen 127.0.0.1:0 --jokers FILE",
			"chart --strategy FILE", "sim --strategy counting --system FILE", "sim --strategy counting --indexes FILE",
		} {
			code, said := failing(t, null, strings.Fields(strings.Replace(line, "FILE", path, 1))...)
			if code != 2 || !strings.Contains(said, "saved.toml") || !strings.Contains(said, "is empty") && !strings.Contains(said, "has no joker") {
				t.Errorf("with %s, feltwire %s exits with %d, and says %q", kind, line, code, said)
			}
		}
	}
}
