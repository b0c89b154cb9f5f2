package screen

import (
	"cmp"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	maxBetDigits = 10
	// openingBet is a hundredth of a new player's chips: enough to matter, and to last.
	openingBet = 10 * chips.One
)

// betBox is the amount that Enter would bet. Left alone, it is the last bet, or if that cannot be made openingBet.
type betBox struct {
	typed string
	// stepped says that an arrow set the amount, or it was refused, so that a digit starts a new one.
	stepped bool
}

// reviewing reports whether a finished round is on show, and the bet for the next waits until the player asks for it.
func (p *tablePage) reviewing() bool { return p.movedByEnter && p.table.CanBet() }

func (p *tablePage) mayPlayFree() bool { return p.table.Prompt.GetBet().GetMayPlayFree() }

func (p *tablePage) betLimits() (least, most chips.Chips) {
	bet := p.table.Prompt.GetBet()
	if p.mayPlayFree() && bet.GetMaxCents() < bet.GetMinCents() {
		return 0, 0
	}
	return chips.Chips(bet.GetMinCents()), chips.Chips(bet.GetMaxCents())
}

func (p *tablePage) betAmount() chips.Chips {
	if typed, err := chips.Parse(p.bet.typed); err == nil {
		return typed
	}
	least, most := p.betLimits()
	last := p.lastBet()
	switch {
	case p.mayPlayFree() && p.table.Result != nil && p.table.LastBet == 0:
		return 0
	case last > 0 && last <= most:
		return max(last, least)
	case openingBet < most:
		return max(openingBet, least)
	default: // not the whole balance, unless the player asks for it
		return least
	}
}

func (p *tablePage) lastBet() chips.Chips { return cmp.Or(p.table.LastBet, p.Memory.LastBet(p.table)) }

// beyondMeans reports a bet above the balance. At practice, a balance that is below the most allowed has no limit.
func (p *tablePage) beyondMeans(bet chips.Chips) bool {
	_, most := p.betLimits()
	return bet > most && bet > p.table.Balance()
}

// pressAtBet reports whether it used the key.
func (p *tablePage) pressAtBet(key string) bool {
	least, most := p.betLimits()
	switch legal := p.table.Legal(); {
	case key == "f" && slices.Contains(legal, "refill"):
		p.do("refill")
	case key == "o" && slices.Contains(legal, "sit-out"):
		p.do("sit-out")
	case !p.table.CanBet():
		return false
	case key == "enter" && p.beyondMeans(p.betAmount()):
		p.remarks = []narration.Note{{Event: "refused", Text: p.Words.T("stake.too_much", "bet", p.betAmount(), "balance", p.table.Balance()), Tone: narration.Bad}}
		p.bet.stepped = true
	case key == "enter":
		p.do(p.table.BetLine(p.betAmount()))
		p.bet = betBox{}
	case (key == "down" || key == "left") && p.mayPlayFree() && p.betAmount() <= least:
		p.bet = betBox{"0", true}
	case key == "up" || key == "right" || key == "down" || key == "left":
		p.bet = betBox{view.StepBet(p.betAmount(), least, most, key == "up" || key == "right").String(), true}
	default:
		typed := p.bet.typed
		if p.bet.stepped {
			typed = ""
		}
		if !edit(&typed, key, digits, maxBetDigits) {
			return false
		}
		p.bet = betBox{typed: typed}
	}
	return true
}

func (p *tablePage) drawBet() string {
	least, most := p.betLimits()
	amount, style := p.betAmount(), p.theme.Faint
	aside := p.Words.T("screen.limits", "min", least, "max", most)
	switch {
	case amount == 0 && p.mayPlayFree():
		aside = p.Words.T("screen.no_bet")
	case amount < least || amount > most:
		style = p.theme.Bad
	case amount == most && p.table.Balance()-amount < chips.One && amount > 0 && amount <= p.table.Balance():
		style, aside = p.theme.Accent, p.Words.T("stake.all_in")
	case p.bet.typed == "" && most > 0 && p.beyondMeans(p.lastBet()):
		style, aside = p.theme.Accent, p.Words.T("stake.lowered", "bet", p.lastBet())
	case p.mayPlayFree():
		aside += p.theme.Dot + "0: " + p.Words.T("screen.no_bet")
	}
	return p.field(p.Words.T("screen.bet"), text.Chips(amount)) + " " + style.Render(aside)
}

func (p *tablePage) betKeys() (keys []view.Key) {
	for _, word := range p.table.Legal() {
		switch word {
		case "bet":
			keys = append(keys, p.key("enter", "deal"), p.key("up", "change"), view.Key{Cap: "0-9", Label: p.Words.T("key.type")})
		case "refill":
			keys = append(keys, p.key("f", "refill"))
		case "sit-out":
			keys = append(keys, p.key("o", "sit_out"))
		}
	}
	return keys
}
