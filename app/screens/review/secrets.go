package review

import (
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// ask takes a viewpoint at once if the viewer has a right to it, and otherwise asks who they are, or whether to open the secrets.
func (s *screen) ask(from viewpoint) {
	if from == public || from == viewpoint(s.source.own) || s.opened {
		s.look(from)
		return
	}
	if !s.source.whole() {
		s.resetViewpoint() // the device is about to change hands
	}
	s.sheet = func() h.Node { return s.secretsDialog(from) }
}

func (s *screen) secretsDialog(from viewpoint) h.Node {
	seat := from.seat()
	identify := h.If(seat != match.NoSeat && s.source.humans.Has(seat),
		kit.Button("I'm "+s.name(seat), func() { s.look(from) }, kit.Primary, kit.Icon(kit.IconPerson)))
	if !s.source.whole() {
		return kit.Dialog("Pass to "+s.name(seat), s.closeSheet,
			h.P("", "The match is still running, so this is for "+s.name(seat)+"'s eyes only. Everyone else, look away."),
			kit.Actions(kit.Button("Cancel", s.closeSheet), identify))
	}
	meaning := "You will see all that the players kept from each other, even what the rules never publish."
	if seat != match.NoSeat {
		meaning = "Looking through another player's seat shows what they kept from the table, so it counts as opening the secrets."
	}
	return kit.Dialog("Open the secrets?", s.closeSheet,
		h.P("", meaning), h.P("hint", s.askFirst()+"What has been seen can't be unseen."),
		kit.Actions(kit.Button("Keep them closed", s.closeSheet), identify,
			kit.Button("Open all secrets", func() {
				s.openSecrets()
				s.look(from)
			}, kit.Danger, kit.Icon(kit.IconEye))))
}

// recordCover stands before one player's record of a running match.
func (s *screen) recordCover() h.Node {
	seat := s.source.basics().Seat
	return kit.Notice(kit.Info, "This is "+s.name(seat)+"'s record of a match that was still running.",
		kit.Button("I'm "+s.name(seat), func() { s.look(viewpoint(seat)) }, kit.Primary, kit.Icon(kit.IconEye)))
}

// askFirst is advice for a match in which other people have secrets too.
func (s *screen) askFirst() string {
	if s.source.own != match.NoSeat {
		return ""
	}
	return "Ask the others first. "
}

// openSecrets also spares the truth of a saved match its question.
func (s *screen) openSecrets() {
	s.opened = true
	if s.id != "" {
		saves.OpenSecrets(s.source.Meta.ID)
	}
}
