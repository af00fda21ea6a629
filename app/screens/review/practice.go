package review

import (
	"slices"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// offerPractice asks who plays on from the step that is shown.
func (s *screen) offerPractice() {
	s.playing = false
	m, players := s.source.Match, s.source.basics().Players
	var seats []match.Seat
	var names []string
	if s.source.humans.Len() > 1 {
		seats = []match.Seat{match.NoSeat}
		names = []string{"The same players"}
	}
	for i, p := range players {
		seats = append(seats, match.Seat(i))
		names = append(names, "I play "+p.Name+", against bots")
	}
	picked := max(slices.Index(seats, s.viewpoint.seat()), slices.Index(seats, s.source.own), 0)
	var problem error
	s.sheet = func() h.Node {
		seat, label := seats[picked], "Start the practice"
		opens := !s.opened && seat != match.NoSeat && seat != s.source.own && seat != s.viewpoint.seat()
		if opens {
			label = "Open secrets and start"
		}
		return kit.Dialog("Play on from here", s.closeSheet,
			h.P("", "A practice copy goes on after “"+s.line.steps[s.step].Title+"”, with fresh chance. The match itself stays as it is."),
			kit.Field("Who plays", kit.Select("Who plays", names, picked, func(i int) { picked = i })),
			h.If(opens, kit.Notice(kit.Warn, "You will know all that "+s.name(seat)+" knew, which counts as opening the secrets.")),
			h.When(problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(problem.Error())) }),
			kit.Actions(kit.Button("Cancel", s.closeSheet), kit.Button(label, func() {
				var practice *match.Match
				practice, problem = solo.PracticeCopy(m, s.moment(), seat)
				if problem == nil {
					saves.Start(practice)
				}
			}, kit.Primary, kit.Icon(kit.IconPlay))))
	}
}
