package play

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// shownAloud is how many remarks to the whole table stay on it.
const shownAloud = 3

// aloud is one remark to the whole table.
type aloud struct {
	player
	Text string
}

// tableTalk lists them all, the oldest first.
func (p *handState) tableTalk() (remarks []aloud) {
	var turns [match.MaxSeats]int
	for _, said := range p.view.TableTalk(len(p.view.History)) {
		voice := p.voiceOf(said.By)
		if voice.Character.Name != "" {
			voice.Turn = turns[said.By]
		}
		turns[said.By]++
		remarks = append(remarks, aloud{playerOf(p.view, said.By), voice.Say(said.Remark.To(wholeTable))})
	}
	return remarks
}

func drawTableTalk(remarks []aloud) h.Node {
	return part.List("ul", "table-talk", remarks[max(len(remarks)-shownAloud, 0):], 0, func(a aloud) h.Node {
		return h.Li("", kit.Piece(int(a.Seat)), h.P("grow", "", h.Strong("", kit.Isolate(a.Name)+": "), h.Text(a.Text)))
	})
}
