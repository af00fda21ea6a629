package play

import (
	"strconv"

	"mainmatch/app/screens/room"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/app/ui/rulebook"
	"mainmatch/rules/match"
)

// sheet names the dialog that is open over the match.
type sheet int

const (
	noSheet sheet = iota
	menuSheet
	exportSheet
	rulesSheet
	hintSheet
	predictSheet
	timeUpSheet
	meSheet
)

func (l *frame) closeSheet() { l.sheet = noSheet }

func (l *frame) meButton() h.Node {
	return kit.Button("Your name and portrait", func() { l.sheet = meSheet }, kit.Icon(kit.IconPerson))
}

func (l *frame) openSheet() h.Node {
	switch l.sheet {
	case timeUpSheet:
		return l.timeUp()
	case meSheet:
		return setup.MeDialog(l.closeSheet)
	case predictSheet:
		return room.Predictor(l.now, l.ask, l.closeSheet)
	case rulesSheet:
		return rulebook.Dialog(l.home().Rulebook, l.closeSheet)
	case hintSheet:
		return kit.Dialog("Hint", l.closeSheet, part.Keyed(strconv.Itoa(l.match.Stage()), &hint{parts: l.home().Review, view: l.now.View}))
	case exportSheet:
		return device.ExportDialog(l.match, l.now.Viewer(), l.closeSheet)
	case menuSheet:
		return kit.Dialog("Menu", l.closeSheet,
			kit.Button("Rules", func() { l.sheet = rulesSheet }, kit.Icon(kit.IconBook)),
			l.lessonsButton(),
			kit.Toggle("Sound and vibration", device.SoundOn(), device.SetSound),
			h.If(l.now.Solo(), l.meButton()),
			h.If(l.now.Solo(), kit.LinkButton("Pick the bots for a new match", "#/solo/"+l.match.Game().ID, kit.Icon(kit.IconBot))),
			l.phones.MenuButton(l.closeSheet),
			l.sender.Button(l.closeSheet),
			h.If(!l.now.Solo() && !l.now.Private() && l.now.Losers != match.Nobody, kit.Button("Predict who loses", func() { l.sheet = predictSheet }, kit.Icon(kit.IconTarget))),
			kit.LinkButton("Look back", saves.Href("replay", l.match.ID), kit.Icon(kit.IconChart)),
			kit.Button("Export", func() { l.sheet = exportSheet }, kit.Icon(kit.IconDownload)),
			h.If(l.match.Series != nil, kit.LinkButton("Series standings", saves.Href("series", l.match.ID), kit.Icon(kit.IconChart))),
			kit.LinkButton("Leave for now", "#/", kit.Icon(kit.IconHome)),
		)
	}
	return h.Text("")
}
