package mcp_test

import "testing"

func TestAModelIsToldOfFreeBetsAShownHoleCardAndARescue(t *testing.T) {
	m := start(t, "mcp", "--data", t.TempDir())
	m.call("sit", args{"rules": "free-bet hole_card=shown rescue=true", "cards": "8s Td 8h 9c 3d 2s Ks"}).says("Both dealer cards face up")
	m.call("rules", nil).says("A free double or split places a free bet", "the double comes back")
	m.act("bet 10").says("Dealer also shows 9c: 19.", "16 against the dealer's 19. A split is free.")
	if m.act("split").says("Split (free)", "A double is free."); m.Balance != 990 {
		t.Errorf("after a free split the balance is %v", m.Balance)
	}
	m.act("double").says("You doubled to 13", "Legal: stand | rescue.")
	m.act("rescue")
	m.act("stand").says("Rescued, lost 10.", "Loses to 19, free bet taken back.", "You lose 10.")
}
