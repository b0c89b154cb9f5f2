package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const referencePage = "../../docs/reference/commands.md"

var update = flag.Bool("update", false, "rewrite the command reference")

func TestTheCommandReferenceIsFresh(t *testing.T) {
	var page strings.Builder
	root := newRoot()
	page.WriteString("This page is generated from the commands' help by `make docs`.\n\n# Command reference\n\n| Command | What it does |\n|---|---|\n")
	for _, group := range root.Groups() {
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				fmt.Fprintf(&page, "| [`%[1]s`](#feltwire-%[1]s) | %s |\n", cmd.Name(), cmd.Short)
			}
		}
	}
	describe(&page, root)
	if *update {
		if err := os.WriteFile(referencePage, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if kept, err := os.ReadFile(referencePage); err != nil || string(kept) != page.String() {
		t.Errorf("the command reference is stale: run make docs (%v)", err)
	}
}

// describe writes a section for a command, and for each command under it.
func describe(page *strings.Builder, cmd *cobra.Command) {
	fmt.Fprintf(page, "\n## %s\n\n%s.\n\n```text\n%s\n", cmd.CommandPath(), cmd.Short, cmd.UseLine())
	if cmd.Long != "" {
		fmt.Fprintf(page, "\n%s\n", cmd.Long)
	}
	if cmd.Example != "" {
		fmt.Fprintf(page, "\nExamples:\n%s\n", cmd.Example)
	}
	page.WriteString("```\n")
	if flags := cmd.LocalFlags(); flags.HasAvailableFlags() {
		page.WriteString("\n| Flag | Default | Meaning |\n|---|---|---|\n")
		flags.VisitAll(func(flag *pflag.Flag) { describeFlag(page, flag) })
	}
	for _, under := range cmd.Commands() {
		if under.IsAvailableCommand() {
			describe(page, under)
		}
	}
}

func describeFlag(page *strings.Builder, flag *pflag.Flag) {
	if flag.Hidden {
		return
	}
	value, meaning := pflag.UnquoteUsage(flag)
	byDefault := "`" + flag.DefValue + "`"
	if flag.Name == "data" { // its default depends on the machine
		byDefault = "your user's data folder"
	} else if slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
		byDefault = ""
	}
	row := []string{"`" + strings.TrimSpace("--"+flag.Name+" "+value) + "`", byDefault, meaning}
	for i, cell := range row {
		row[i] = strings.NewReplacer("|", `\|`, "\n", " ", "$", `\$`).Replace(cell)
	}
	fmt.Fprintf(page, "| %s |\n", strings.Join(row, " | "))
}
