package seat

import (
	"errors"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Say talks to the table. What was said comes back as a note, as anybody's does.
func (s *Sitting) Say(say *dealerv1.Say) error {
	if s.session == nil || !s.session.Say(0, say) {
		return errors.New(s.Table.Words.T("chat.not_seated"))
	}
	return nil
}

// talk carries out a line if it is about the other people, and so does not answer the prompt.
func (s *Sitting) talk(line string) (reply Reply, ok bool) {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	var err error
	switch word, rest = strings.ToLower(word), strings.TrimSpace(rest); word {
	case "say":
		err = s.Say(view.ReadSay(rest))
	case "mute", "unmute":
		reply.Job, err = s.Table.MuteByName(rest, word == "mute")
	case "host":
		reply.Job, err = s.host(rest)
	case "evening":
		reply.Job = s.evening()
	default:
		return reply, false
	}
	if err != nil {
		reply.Refusal = new(s.Table.Refuse(err))
	}
	return reply, true
}
