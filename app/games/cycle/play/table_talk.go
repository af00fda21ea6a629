package play

import (
	"slices"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// At most shownAloud remarks to the whole table stay on it, each until the viewer has played staleAfter more duels.
const shownAloud, staleAfter = 3, 4

// aloud is one remark to the whole table.
type aloud struct {
	player
	Text  string
	Stale bool
}

// tableTalk lists them all, the oldest first.
func (p *handState) tableTalk() (remarks []aloud) {
	var turns [match.MaxSeats]int
	fresh := freshFrom(p.view)
	for _, said := range p.view.TableTalk(len(p.view.History)) {
		voice := p.voiceOf(said.By)
		if voice.Character.Name != "" {
			voice.Turn = turns[said.By]
		}
		turns[said.By]++
		remarks = append(remarks, aloud{playerOf(p.view, said.By), voice.Say(said.Remark.To(wholeTable)), said.Index < fresh})
	}
	return remarks
}

// freshFrom returns the index of the first event that is not yet stale.
func freshFrom(v *cycle.View) int {
	duels := 0
	for i, e := range slices.Backward(v.History) {
		if _, played := e.Fact.(cycle.Played); played {
			duels++
		}
		if duels == staleAfter {
			return i
		}
	}
	return 0
}

func drawTableTalk(remarks []aloud) h.Node {
	remarks = slices.DeleteFunc(remarks, func(a aloud) bool { return a.Stale })
	return part.List("ul", "table-talk", remarks[max(len(remarks)-shownAloud, 0):], 0, func(a aloud) h.Node {
		return h.Li("", kit.Piece(int(a.Seat)), h.P("grow", "", h.Strong("", kit.Isolate(a.Name)+": "), h.Text(a.Text)))
	})
}
