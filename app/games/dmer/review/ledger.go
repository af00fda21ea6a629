package review

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// posting is one line of a ledger.
type posting struct {
	// end counts the story's events up to and including its cause.
	end, turn       int
	why             string
	change, balance int
}

// ledgersOf explains each seat's garnets. Only those whose secrets the story knows are complete.
func ledgersOf(story game.Story, table *dmer.Race) [][]posting {
	v := story.View.(*dmer.View)
	words := words.Narrator{Race: table, Name: func(seat match.Seat) string { return kit.Isolate(v.Name(seat)) }, You: v.Seat}
	ledgers := make([][]posting, len(v.Players))
	for seat := range ledgers {
		start := v.StartingGarnets(match.Seat(seat))
		if story.Open() {
			start = story.Seats[seat].Garnets
		}
		ledgers[seat] = []posting{{why: "Starting garnets.", change: start, balance: start}}
	}
	turn := 0
	for i, e := range story.Events {
		post := func(seat match.Seat, change int) {
			line, _ := words.Tell(e)
			ledgers[seat] = append(ledgers[seat], posting{i + 1, turn, line.Text, change, balanceAt(ledgers[seat], i) + change})
		}
		switch f := e.Fact.(type) {
		case match.Began:
			if f.Phase == dmer.PhaseRoll {
				turn++
			}
		case dmer.Paid:
			post(f.Seat, f.Garnets)
		case match.Acted:
			switch move := f.Move.(type) {
			case match.Give:
				post(f.Seat, -move.Garnets)
				post(move.Target, move.Garnets)
			case match.Adjust:
				post(move.Target, move.Garnets)
			case dmer.Convert:
				post(f.Seat, -dmer.OpalCost)
			}
		}
	}
	return ledgers
}

// balanceAt returns the balance after so many events.
func balanceAt(ledger []posting, events int) (balance int) {
	for _, p := range ledger {
		if p.end <= events {
			balance = p.balance
		}
	}
	return balance
}

func (r *reel) ledgerPanel(step int, _ func(int)) h.Node {
	if !r.story.Knows(r.account) {
		return kit.Notice(kit.Info, "Garnets are secret. Look through a seat for its ledger, or open all secrets for everyone's.")
	}
	names := prose.Each(r.final.Players, func(p match.Profile) string { return p.Name })
	ledger := r.ledgers[r.account]
	return h.Group(
		h.If(r.story.Open(), kit.Setting("Ledger of", kit.Select("Ledger of", names, int(r.account), func(i int) { r.account = match.Seat(i) }))),
		h.Table("data-table ledger",
			h.El("thead", "", h.Tr("", h.Th("", "Turn"), h.Th("", "Why"), h.Th("", "Change"), h.Th("", "Left"))),
			h.El("tbody", "", h.Range(len(ledger), func(i int) h.Node {
				p, turn := ledger[i], "–"
				if p.turn > 0 {
					turn = words.Number(p.turn)
				}
				return h.Tr("", h.ClassIf(p.end > r.steps[step].End, "muted"),
					h.Td("", h.Text(turn)), h.Td("", h.Text(p.why)),
					h.Td("toned label "+string(words.ToneOf(p.change)), h.Text(kit.Signed(p.change))), h.Td("", kit.Garnets(p.balance)))
			}))))
}
