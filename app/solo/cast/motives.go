package cast

import (
	_ "embed"

	"mainmatch/rules/bots/motive"
)

//go:embed motives.txt
var motiveScript string

// OwnUp returns how the character says what their motive was, to whoever it was aimed at. It is "" for none.
func (c Character) OwnUp(why motive.Motive) string {
	script := readScript(motiveScript)
	for _, speaker := range []string{c.Name, plainVoice} {
		for _, r := range script[speaker] {
			if r.moment == Moment(why) {
				return r.wordings[0]
			}
		}
	}
	return ""
}
