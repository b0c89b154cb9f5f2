package seat

import (
	"context"
	"errors"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
)

// Back tells the table that the player is here again, and would like to be dealt in.
func (s *Sitting) Back() {
	if s.session != nil {
		s.session.Back(0) // While the stream is down nothing is sent, and the Join that follows does the same.
	}
}

// SetWaiting returns the job that pauses or resumes the player's own table.
func (s *Sitting) SetWaiting(waiting bool) view.Job {
	return s.control(&dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_Paused{Paused: waiting}})
}

// DealNow returns the job that closes the betting.
func (s *Sitting) DealNow() view.Job {
	return s.control(&dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_DealNow{DealNow: &dealerv1.DealNow{}}})
}

// Remove returns the job that gets a player up.
func (s *Sitting) Remove(tag string) view.Job {
	return s.control(&dealerv1.ControlTableRequest{Action: &dealerv1.ControlTableRequest_RemoveSeat{RemoveSeat: &dealerv1.RemoveSeat{Tag: tag}}})
}

// CloseForAll returns the job that closes the table.
func (s *Sitting) CloseForAll() view.Job {
	request := &dealerv1.CloseTableRequest{Name: s.Table.Info.GetName()}
	return func(ctx context.Context) (narration.Note, error) {
		_, err := s.player.Dealer().CloseTable(ctx, request)
		return narration.Note{}, err
	}
}

// control's job says nothing if it succeeds, because the table's own events do.
func (s *Sitting) control(request *dealerv1.ControlTableRequest) view.Job {
	request.Name = s.Table.Info.GetName()
	return func(ctx context.Context) (narration.Note, error) {
		_, err := s.player.Dealer().ControlTable(ctx, request)
		return narration.Note{}, err
	}
}

// host reads what follows "host" on a line. A line cannot pause the table: lines are read only at a prompt, so a host who
// then bet could not resume it.
func (s *Sitting) host(line string) (view.Job, error) {
	word, name, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); {
	case !s.Table.Info.GetOwned():
		return nil, errors.New(s.Table.Words.T("company.not_host"))
	case word == "resume":
		return s.SetWaiting(false), nil
	case word == "close":
		return s.CloseForAll(), nil
	case word != "remove":
		return nil, errors.New(s.Table.Words.T("company.host_usage"))
	}
	tag, found := s.Table.TagOf(strings.TrimSpace(name))
	if !found {
		return nil, errors.New(s.Table.Words.T("chat.nobody"))
	}
	return s.Remove(tag), nil
}

// evening returns the job that tells the evening's standings.
func (s *Sitting) evening() view.Job {
	lines := s.Table.Evening()
	note := narration.Note{Event: "evening", Fields: narration.Fields{"lines": lines}, Text: s.Table.Words.T("company.standings") + ": " + s.Table.Words.List(lines)}
	return func(context.Context) (narration.Note, error) { return note, nil }
}
