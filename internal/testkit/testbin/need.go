package testbin

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of a program other than Go, without which the test is skipped as by Missing.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program+" is not on PATH")
	}
	return path
}

// Missing skips a test for want of a program, so that the tests pass with Go alone. CI sets FELTWIRE_TEST_PROGRAMS to
// "required", and then it fails.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("FELTWIRE_TEST_PROGRAMS") == "required" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// RunsLong reports whether FELTWIRE_TEST_LONG is set, as it is in CI.
func RunsLong() bool { return os.Getenv("FELTWIRE_TEST_LONG") != "" }

// Long skips a test that waits out real leases or plays millions of rounds, so that the everyday test command stays quick.
func Long(t testing.TB) {
	t.Helper()
	if !RunsLong() {
		t.Skip("this is a long test: make test-long runs it")
	}
}
