package upgrade

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// flagsFile has a line for each command of the last release: its words, a colon, and its flags.
const flagsFile = "testdata/flags.txt"

var listedFlag = regexp.MustCompile(`(?m)^  (?:(-\w),|   ) (--[\w-]+)`)

// flagsOf reads the help, since completion offers only the required flags of a command that has any.
func flagsOf(t *testing.T, binary testbin.Binary, command []string) (names []string) {
	for _, found := range listedFlag.FindAllStringSubmatch(binary.Run(t, "", append(slices.Clone(command), "--help")...), -1) {
		names = append(names, found[1:]...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// subcommands reads shell completion, which lists each as NAME<tab>HELP.
func subcommands(t *testing.T, binary testbin.Binary, command []string) (names []string) {
	for line := range strings.Lines(binary.Run(t, "", slices.Concat([]string{"__complete"}, command, []string{""})...)) {
		if name, _, described := strings.Cut(line, "\t"); described && name[0] != '-' && name != "help" && name != "completion" {
			names = append(names, name)
		}
	}
	return names
}

// listFlags returns the lines of flagsFile for a command and all those under it.
func listFlags(t *testing.T, binary testbin.Binary, command []string) string {
	lines := []string{strings.Join(command, " ") + ": " + strings.Join(flagsOf(t, binary, command), " ") + "\n"}
	for _, name := range subcommands(t, binary, command) {
		lines = append(lines, listFlags(t, binary, append(slices.Clone(command), name)))
	}
	return strings.Join(lines, "")
}

func TestEveryReleasedCommandAndFlagIsStillThere(t *testing.T) {
	t.Parallel()
	released, err := os.ReadFile(flagsFile)
	check(t, err)
	today := map[string][]string{}
	for line := range strings.Lines(listFlags(t, testbin.Current(t), nil)) {
		command, flags, _ := strings.Cut(line, ":")
		today[command] = strings.Fields(flags)
	}
	count := 0
	for line := range strings.Lines(string(released)) {
		command, flags, _ := strings.Cut(line, ":")
		for flag := range strings.FieldsSeq(flags) {
			if count++; !slices.Contains(today[command], flag) {
				t.Errorf("feltwire %s has lost %s", command, flag)
			}
		}
	}
	if count < 300 {
		t.Errorf("found only %d flags", count)
	}
}
