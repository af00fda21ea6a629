package play

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// status is the viewer's target, garnets and last report, and how far away the next one is.
type status struct {
	Goal, Focus           string
	Target                player
	AsOf, Score, Progress string
	Garnets               int
	Track                 []trackStep
}

// trackStep is one duel. Report says that a report comes after it.
type trackStep struct{ Done, Report bool }

func statusOf(s situation) status {
	v, own := s.view, s.view.Own
	done, all := len(own.Opponents), len(v.Players)-1
	st := status{
		Goal: words.NameOf(v, v.Seat) + ", outscore your target", Target: playerOf(v, own.Target), AsOf: "Your points", Score: "?",
		Garnets: own.Garnets, Progress: strconv.Itoa(done) + " of " + words.Duels(all) + " played. ",
	}
	if !s.readOnly {
		st.Focus = st.Goal + strconv.Itoa(v.Stage)
	}
	if n := len(own.Reports); n > 0 {
		st.Score, st.AsOf = kit.Number(own.Reports[n-1].Score)+" pts", "You, at duel "+strconv.Itoa(own.Reports[n-1].Duels)
	}
	if due := v.Settings.NextReport(done, len(v.Players)); due > 0 {
		st.Progress += "Next report in " + words.Duels(due-done) + "."
	} else {
		st.Progress += "You have met everyone."
	}
	for i := range all {
		st.Track = append(st.Track, trackStep{i < done, v.Settings.NextReport(i, len(v.Players)) == i+1})
	}
	return st
}

func drawStatus(s status) h.Node {
	return h.Section("felt stack hand-status", h.Aria("label", "Your secrets"),
		h.Div("hand-facts",
			h.H2("eyebrow", s.Goal, kit.Landing(s.Focus)),
			h.When(s.Target.Name != "", func() h.Node { return drawPlayer(s.Target, h.Class("figure hand-target")) }),
			h.Div("", h.P("hint", s.AsOf), h.P("figure", s.Score)),
			h.Div("", h.P("hint", "You hold"), h.P("figure", "", kit.Garnets(s.Garnets)))),
		h.Div("track", h.Picture, h.Range(len(s.Track), func(i int) h.Node {
			return h.Span("", "", h.ClassIf(s.Track[i].Done, "track-done"), h.ClassIf(s.Track[i].Report, "track-report"))
		})),
		h.P("hint", s.Progress))
}
