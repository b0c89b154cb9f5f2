package engine

import "strings"

// builtInJokers are written with the keys of a joker file, so a host can make any of them.
func builtInJokers() []*Joker {
	return []*Joker{
		// Suits.
		joker(Common, 4, "Campfire Tale", "on=card suits=h mult=4"),
		joker(Common, 4, "Quartz Seam", "on=card suits=d chips=15 mult=3"),
		joker(Common, 4, "Ice Axe", "on=card suits=s chips=35"),
		joker(Common, 4, "Pine Grove", "on=card suits=c mult=4"),
		joker(Common, 4, "Ridgeline", "on=play contains=flush chips=30 mult=10"),
		joker(Common, 4, "Patchwork", "on=play per=suit chips=12 mult=2"),
		joker(Uncommon, 7, "Alpenglow", "on=card suits=h,d times_pct=130"),
		joker(Uncommon, 6, "Night March", "on=card suits=s,c again=1"),
		joker(Uncommon, 6, "Prospector", "on=card suits=d coins=1"),
		joker(Rare, 8, "Aurora", "on=play contains=flush times_pct=350"),

		// Ranks.
		joker(Common, 4, "Foothills", "on=card ranks=2,3,4,5 chips=15 mult=4"),
		joker(Common, 4, "Treeline", "on=card ranks=6,7,8,9 chips=10 mult=3"),
		joker(Common, 4, "Royal Party", "on=card ranks=J,Q,K chips=18 mult=2"),
		joker(Common, 4, "Pole Star", "on=card ranks=A chips=30 mult=5"),
		joker(Common, 4, "Milestone", "on=card ranks=T,5 chips=25 mult=4"),
		joker(Uncommon, 6, "Figurehead", "on=card ranks=J,Q,K first=true times_pct=175"),
		joker(Uncommon, 7, "Seven Sisters", "on=card ranks=7 times_pct=200"),
		joker(Rare, 8, "High Court", "on=card ranks=A,K,Q times_pct=135"),

		// Hands.
		joker(Common, 3, "Trail Mix", "on=play chips=20 mult=4"),
		joker(Common, 4, "Two Boots", "on=play contains=pair mult=10"),
		joker(Common, 4, "Four Paws", "on=play contains=two-pair chips=50 mult=6"),
		joker(Common, 4, "Tripod", "on=play contains=three chips=50 mult=10"),
		joker(Common, 4, "Stone Steps", "on=play contains=straight chips=60 mult=10"),
		joker(Uncommon, 6, "Mountain Hut", "on=play contains=two-pair times_pct=200"),
		joker(Uncommon, 7, "Triangulation", "on=play contains=three times_pct=240"),
		joker(Uncommon, 7, "Funicular", "on=play contains=straight times_pct=275"),
		joker(Rare, 8, "Four Winds", "on=play contains=four times_pct=500"),

		// Cards left in hand.
		joker(Common, 4, "Deep Pockets", "on=held chips=20"),
		joker(Common, 4, "Entourage", "on=held ranks=J,Q,K mult=7"),
		joker(Common, 4, "Pebbles", "on=held ranks=2,3,4,5,6 mult=5"),
		joker(Uncommon, 7, "Ballast", "on=held suits=s,c times_pct=130"),
		joker(Uncommon, 6, "Second Look", "on=held mult=1 again=1"),
		joker(Rare, 8, "Ace in the Pack", "on=held ranks=A times_pct=250"),

		// Small hands.
		joker(Common, 4, "Travel Light", "on=play max_cards=3 mult=16"),
		joker(Common, 4, "Hermit's Cave", "on=play hand=high-card chips=90 mult=9"),
		joker(Uncommon, 6, "Tandem", "on=play hand=pair times_pct=250"),
		joker(Rare, 8, "Free Solo", "on=card max_cards=1 times_pct=220 again=1"),

		// Repeats.
		joker(Uncommon, 6, "Yodel", "on=card first=true again=2"),
		joker(Uncommon, 6, "Marmot Choir", "on=card ranks=2,3,4,5,6,7 again=1"),
		joker(Uncommon, 6, "Encore", "on=card contains=three again=1"),
		joker(Uncommon, 6, "Beaten Path", "on=play when=repeat times_pct=225"),
		joker(Common, 5, "Old Habit", "on=play per=earlier-play mult=1"),
		joker(Rare, 9, "Canyon", "on=card again=1"),
		joker(Rare, 10, "Still Lake", "on=always copies=true"),

		// Timing.
		joker(Common, 4, "Early Start", "on=play when=first-play chips=60 mult=12"),
		joker(Common, 4, "Empty Flask", "on=play when=no-discards-left mult=14"),
		joker(Common, 4, "Spare Rope", "on=play per=discard-left chips=35"),
		joker(Uncommon, 6, "Last Gasp", "on=play when=last-play times_pct=325"),
		joker(Uncommon, 6, "On Sight", "on=play when=no-discards-made times_pct=210"),
		joker(Uncommon, 6, "Giant Killer", "on=play when=boss times_pct=300"),
		joker(Common, 3, "Hot Tea", "on=play mult=20 lasts=4"),
		joker(Uncommon, 5, "Oxygen Bottle", "on=play times_pct=250 lasts=4"),

		// Growth over a run.
		joker(Common, 5, "Cairn", "on=play grows=rung mult=2"),
		joker(Common, 5, "Snowball", "on=play grows=card chips=2"),
		joker(Common, 4, "Short Strides", "on=play grows=play max_cards=3 chips=6 mult=1"),
		joker(Uncommon, 6, "Stair Builder", "on=play grows=play contains=straight chips=10 mult=2"),
		joker(Uncommon, 6, "Compost", "on=play grows=discard ranks=J,Q,K times_pct=106"),
		joker(Uncommon, 6, "Matched Socks", "on=play grows=play contains=pair resets=true times_pct=108"),
		joker(Uncommon, 6, "Scholar's Map", "on=play grows=level times_pct=115"),
		joker(Uncommon, 6, "Field Guide", "on=play per=hand-kind chips=8 mult=2"),
		joker(Common, 5, "Logbook", "on=play per=level chips=10 mult=3"),
		joker(Rare, 8, "Glacier", "on=play grows=rung times_pct=125"),

		// Coins.
		joker(Common, 5, "Pack Mule", "on=rung coins=3"),
		joker(Common, 4, "Scrap Dealer", "on=discard ranks=2,3,4 coins=1"),
		joker(Common, 5, "Thrift", "on=rung when=no-discards-made coins=4"),
		joker(Common, 4, "Full Purse", "on=play per=coin chips=3"),
		joker(Uncommon, 5, "Haggler", "on=always prices=-2"),
		joker(Uncommon, 5, "Nest Egg", "on=rung coins=1 interest=5"),
		joker(Uncommon, 6, "Window Shopper", "on=play grows=reroll mult=3"),
		joker(Uncommon, 6, "Rummage Sale", "on=play grows=sale times_pct=135"),
		joker(Rare, 8, "Patron", "on=play per=coin every=5 times_pct=120"),

		// The deck.
		joker(Common, 4, "Long Way Up", "on=play per=undrawn every=4 mult=1"),
		joker(Common, 4, "Whittler", "on=play per=removed chips=10 mult=3"),
		joker(Uncommon, 6, "Bare Bones", "on=play per=removed times_pct=115"),
		joker(Uncommon, 6, "Stowaway", "on=play per=added times_pct=120"),
		joker(Uncommon, 6, "Lapidary", "on=card marked=true times_pct=140"),
		joker(Common, 4, "Trinket Box", "on=play per=marked chips=6 mult=1"),
		joker(Uncommon, 6, "Shrine", "on=play grows=charm times_pct=115"),

		// The rules themselves.
		joker(Common, 4, "Base Camp", "on=play per=joker chips=5 mult=2"),
		joker(Uncommon, 6, "Wide Open", "on=play per=empty-slot times_pct=200"),
		joker(Common, 4, "Whole Team", "on=card chips=8 all_score=true"),
		joker(Uncommon, 6, "Big Rucksack", "on=always hand_size=2"),
		joker(Uncommon, 8, "Second Wind", "on=always plays=1 discards=1"),
		joker(Rare, 8, "Reckless Dash", "on=play times_pct=300 plays=-1"),
	}
}

func joker(rarity Rarity, cost int, name, keys string) *Joker {
	j := &Joker{Name: name, Rarity: rarity, Cost: cost}
	for pair := range strings.FieldsSeq(keys) {
		key, value, _ := strings.Cut(pair, "=")
		if err := j.Set(key, value); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return j
}
