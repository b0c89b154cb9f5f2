package screen

import (
	"slices"
	"strconv"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration"
)

// hasPeople reports whether the table has the evening's standings and a host. A match's table has neither.
func (p *tablePage) hasPeople() bool { return p.hasCompany() && p.table.Info.GetName() != "" }

// mayComeBack reports whether the seat is away, or sits out a round that is still being bet on.
func (p *tablePage) mayComeBack() bool {
	own := p.table.Occupants[p.table.Position]
	return p.hasPeople() && p.table.Prompt == nil && (own.GetAway() || own.GetSittingOut() && p.table.Turn == narration.Nobody)
}

// pressInPeople handles a key while the standings or one of the host's questions is open. Any key closes them.
func (p *tablePage) pressInPeople(key string) {
	mode := p.talk.mode
	number, _ := strconv.Atoi(key) // Any other key is 0.
	switch p.talk.mode = silent; {
	case !p.table.Info.GetOwned():
	case mode == removing && slices.Contains(p.others(), int32(number-1)):
		p.run(p.sitting.Remove(p.table.Occupants[int32(number-1)].GetTag()))
	case mode == closing && key == "y":
		p.run(p.sitting.CloseForAll())
	case mode != viewingPeople:
	case key == "w":
		p.run(p.sitting.SetWaiting(!p.table.Company.Waiting))
	case key == "d":
		p.run(p.sitting.DealNow())
	case key == "r":
		p.talk.mode = removing
	case key == "c":
		p.talk.mode = closing
	}
}

func (p *tablePage) peopleKeys() (keys []view.Key) {
	key := func(name, id string, blanks ...any) {
		keys = append(keys, view.Key{Name: name, Label: p.Words.T(id, blanks...)})
	}
	switch {
	case !p.table.Info.GetOwned():
	case p.talk.mode == closing:
		key("y", "company.close_sure")
	case p.talk.mode == removing:
		for _, position := range p.others() {
			key(strconv.Itoa(int(position)+1), "company.remove", "name", p.theme.Cut(p.table.Name(position), mutedNameRoom))
		}
	default:
		if p.table.Company.Waiting {
			key("w", "company.resume")
		} else {
			key("w", "company.pause")
		}
		key("d", "company.deal_now")
		key("r", "company.remove_one")
		key("c", "company.close")
	}
	return keys
}
