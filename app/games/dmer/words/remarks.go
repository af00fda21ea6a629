package words

import (
	"mainmatch/app/ui/deals"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Listener returns whom a move speaks to, or NoSeat if it is no talk.
func Listener(move match.Move) match.Seat {
	switch move := move.(type) {
	case dmer.Remark:
		return move.Target
	case deal.Move:
		return move.Listener()
	}
	return match.NoSeat
}

// DealWords words the sides of a deal.
func (n Narrator) DealWords() deals.Words {
	return deals.Words{Name: n.Name, You: n.You, BrokeIn: func(by, to match.Seat) (turn int) {
		for _, p := range n.Race.DealsIn(n.Before).Between(by, to) {
			if p.Fate == deal.Broken {
				turn = max(turn, p.Turn)
			}
		}
		return turn
	}}
}

// Say words a remark, or a move of a deal, as its maker says it.
func (n Narrator) Say(speaker match.Seat, move match.Move) string {
	r, remarks := move.(dmer.Remark)
	if !remarks {
		return n.DealWords().Quote(speaker, move.(deal.Move))
	}
	return [...]string{
		dmer.ClaimTrue: "My claim is true.", dmer.LeaveIt: "My claim is a lie. Leave it.", dmer.Dare: "Go on, challenge me.",
		dmer.Suspect: "I think " + n.Name(r.About) + " is lying.", dmer.Warn: "Don't trust " + n.Name(r.About) + "'s word.",
		dmer.Thanks: "Thank you. I won't forget it.", dmer.Reproach: "You broke your word.",
	}[r.Says]
}
