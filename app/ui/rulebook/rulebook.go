// Package rulebook shows the rules of each game, as a screen and as a dialog over a match.
package rulebook

import (
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Dialog shows the rules over whatever is on screen, which keeps its place.
func Dialog(book *game.Rulebook, onClose func()) h.Node {
	return kit.Dialog(book.Rules.Title+": the rules", onClose, kit.WideDialog, Body(book))
}

// Body draws the rules with their pictures.
func Body(b *game.Rulebook) h.Node {
	return h.Div("prose stack",
		h.P("hint", b.Credit),
		prose(b.Text, b.Figures),
		h.H2("card-title", "Whose rules are these?"),
		h.P("", "Unmarked rules are the designer's, retold in our words."),
		h.P("", "", kit.HouseRuling(), h.Text(" starts a ruling of ours, made where the published rules are silent or their pictures are lost.")),
		h.P("", "", kit.Reported(), h.Text(" starts something that we know only second-hand, from one fan-made port.")))
}
