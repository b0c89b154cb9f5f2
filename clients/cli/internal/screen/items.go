package screen

import (
	"math/rand/v2"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// shownPresets fit the first page, with the challenge. The rest have one of their own.
const shownPresets = 4

// mainItems is the menu's first page, which has 19 lines in the smallest window.
func (m *menuPage) mainItems() []menuItem {
	words, classic := m.Words, blackjack.Classic()
	var shown, more []blackjack.Named
	for i, preset := range blackjack.Presets() {
		if i < shownPresets || preset.Rules.Goal > 0 {
			shown = append(shown, preset)
		} else {
			more = append(more, preset)
		}
	}
	practise := func(topic quiz.Topic) func() {
		return func() {
			m.openDrill(drill.Options{Topic: topic, Counting: m.coaching.Counting, Rules: classic, Seed: rand.Uint64()})
		}
	}
	return slices.Concat(m.waitingItem(), []menuItem{
		{name: words.T("menu.quick"), line: words.T("menu.quick_line"), open: func() { m.playBlackjack(classic) }},
	}, m.presetItems(shown, m.playBlackjack), []menuItem{
		{name: words.T("menu.more"), line: words.T("lobby.more_line"), open: m.opener(words.T("menu.more"), func(page *menuPage) []menuItem {
			return page.presetItems(more, m.playBlackjack)
		})},
		{name: words.T("summit.title"), line: words.T("menu.summit_line"), parted: true, open: m.opener(words.T("summit.title"), summitItems())},
		{name: words.T("ladder.title"), line: words.T("menu.ladder_line"), open: func() { m.openTable(m.plan("", ladderRules())) }},
		{name: words.T("tables.title"), line: words.T("menu.tables_line"), open: m.openTables},
		{name: words.T("key.invite"), line: words.T("lobby.invite_line"), open: m.openInvite},
		{name: words.T("menu.strategy"), line: words.T("menu.strategy_line"), open: practise(quiz.Strategy)},
		{name: words.T("menu.counting"), line: words.T("menu.counting_line"), open: practise(quiz.Running)},
		{name: words.T("lobby.record"), line: words.T("lobby.record_line"), open: m.opener(words.T("lobby.record"), (*menuPage).recordItems)},
		{name: words.T("lobby.settings"), line: words.T("lobby.settings_line"), open: m.opener(words.T("lobby.settings"), (*menuPage).settingsItems)},
	})
}

// waitingItem leads to the round that the player left last. Once that is over, it leads to the one before.
func (m *menuPage) waitingItem() []menuItem {
	for _, waiting := range slices.Backward(m.Memory.Waiting) {
		if rules := waiting.Parse(); rules != nil && m.player != nil && waiting.Tag == m.player.GetPlayer().GetTag() {
			return []menuItem{{
				name: m.Words.T("lobby.waiting"), line: m.Words.T("lobby.waiting_line", "title", text.Clean(waiting.Title)),
				open: func() { m.openTable(m.plan("", rules)) },
			}}
		}
	}
	return nil
}

func (m *menuPage) presetItems(presets []blackjack.Named, play func(blackjack.Rules)) []menuItem {
	items := make([]menuItem, len(presets))
	for i, preset := range presets {
		items[i] = menuItem{name: preset.Name, rules: &preset.Rules, open: func() { play(preset.Rules) }, parted: i == 0}
		if preset.Rules.Goal > 0 {
			items[i].name, items[i].line = m.Words.T("menu.challenge"), m.Words.T("rules.challenge", "bankroll", preset.Rules.Bankroll, "goal", preset.Rules.Goal)
		} else {
			items[i].line = m.Words.T("preset." + preset.Name)
		}
	}
	return items
}

func (m *menuPage) playBlackjack(rules blackjack.Rules) {
	m.openTable(m.plan("", blackjackRules(rules)).WithBots(m.bots))
}

func blackjackRules(rules blackjack.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(rules)}}
}

func ladderRules() *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}
}
