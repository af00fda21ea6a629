package link

import (
	"errors"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

// ViewFragment returns the address of a screen that shows a view as it stands. It holds that view without its history, and nothing else.
func ViewFragment(view match.View) string {
	basics := view.Common()
	// Rewinding to the end makes a copy that can be changed.
	now := view.Rewind(len(basics.History))
	now.Common().History = nil
	return "#/view/" + pack(viewMark, match.EncodeRecord(match.Meta{}, now))
}

// UnpackView reads what follows "#/view/".
func UnpackView(text string) (match.View, error) {
	_, data, err := unpack(text)
	if err != nil {
		return nil, err
	}
	file, err := rules.Read(data)
	if err != nil {
		return nil, err
	}
	if file.Record == nil {
		return nil, errors.New("the link holds a whole match, not a player's screen")
	}
	return file.Record, nil
}
