package line

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"
)

// Confirm reads one line from a terminal, and reports whether it says yes in any of the client's languages.
func Confirm(ctx context.Context, from io.Reader) (bool, error) {
	answer := make(chan string, 1)
	go func() {
		typed, _ := bufio.NewReader(from).ReadString('\n') // The end of input is a no.
		answer <- strings.ToLower(strings.TrimSpace(typed))
	}()
	select {
	case typed := <-answer:
		return slices.Contains([]string{"y", "yes", "ｙ", "はい", "ㅛ", "네", "예"}, typed), nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}
