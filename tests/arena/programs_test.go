//go:build unix

package arena_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestProgramAndBuiltInThatPlayAlikeGetTheSameResults(t *testing.T) {
	for rules, name := range map[string]string{"vegas": "hilo", "high-roller": "basic", "european": "dealer"} {
		t.Run(rules, func(t *testing.T) {
			program := "exec:'" + testbin.Path(t) + "' bot --for 1h --strategy " + name
			got := arena(t, "--rules", rules, "--rounds", "1000", "--timeout", "2m", "--strategy", name, "--strategy", program).Results
			if got[1].Name = name; got[0] != got[1] || got[0].Rounds < 800 {
				t.Errorf("built in: %+v\nprogram:  %+v", got[0], got[1])
			}
		})
	}
}

// start runs the arena with a pipe as its standard error, which its programs inherit.
// The pipe ends only when every process that they started has.
func start(t *testing.T, stdout io.Writer, args ...string) (*exec.Cmd, *bufio.Reader) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testbin.Path(t), append([]string{"arena", "--json", "--data", t.TempDir()}, args...)...)
	cmd.Stdout = stdout
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return cmd, bufio.NewReader(stderr)
}

// An orphan says so, if it is left to live.
const orphan = `(trap '' TERM HUP; sleep 60; echo survived) & `

func TestFailuresAreReportedAndTheRestFinish(t *testing.T) {
	var stdout strings.Builder
	cmd, stderr := start(t, &stdout, "--rules", "plain", "--rounds", "500", "--timeout", "4s",
		"--strategy", "exec:"+orphan+"exit 3", "--strategy", "exec:"+orphan+"wait", "--strategy", "basic", "--strategy", "stand")
	log, _ := io.ReadAll(stderr)
	if err := cmd.Wait(); err != nil || strings.Contains(string(log), "survived\n") {
		t.Fatalf("%v\n%s", err, log)
	}
	got := decode[summary](t, stdout.String())
	for i, want := range []string{"ended early with exit status 3", "hung"} {
		if !strings.Contains(got.Results[i].Error, want) || !strings.Contains(string(log), want) {
			t.Errorf("want %q in the result %+v and the log:\n%s", want, got.Results[i], log)
		}
	}
	if got.Baseline != "basic" || got.Results[3].Rounds != 500 || got.Results[3].DiffStderrPct == 0 {
		t.Errorf("stand should be compared with basic: %+v", got)
	}
}

func TestProgramThatStopsShortHasNotFinished(t *testing.T) {
	var stdout strings.Builder
	// Sixty rounds stop midway through the second and last shoe. Leaving retires it, as the cut card would.
	cmd, stderr := start(t, &stdout, "--rounds", "2", "--timeout", "2m", "--strategy", "exec:'"+testbin.Path(t)+"' bot --rounds 60")
	log, _ := io.ReadAll(stderr)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stdout.String(), "left before the end") {
		t.Errorf("%v\n%s%s", cmd.ProcessState, &stdout, log)
	}
}

func TestInterruptEndsPrograms(t *testing.T) {
	cmd, stderr := start(t, nil, "--rules", "plain", "--timeout", "1h", "--strategy", "exec:"+orphan+"echo started; wait")
	if line, err := stderr.ReadString('\n'); line != "started\n" {
		t.Fatal(line, err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	log, _ := io.ReadAll(stderr)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || strings.Contains(string(log), "survived\n") || !strings.Contains(string(log), "stopped before the end") {
		t.Errorf("%v\n%s", cmd.ProcessState, log)
	}
}
