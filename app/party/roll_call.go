package party

import (
	"mainmatch/app/party/codes"
	"mainmatch/rules/match"
)

// RollCall is what everyone may know of the friends on their own phones.
type RollCall struct {
	// Callers lists those who move in this step. It is empty once all their codes are in.
	Callers []Caller `json:"callers"`
	// Sign is the one that phones need, if Signed.
	Sign   codes.Sign `json:"sign"`
	Signed bool       `json:"signed"`
	// ThrewHere holds those who threw at the table in place of their phones this turn.
	ThrewHere match.Group `json:"threw_here"`
}

// Caller is one such friend.
type Caller struct {
	Seat      match.Seat `json:"seat"`
	In        bool       `json:"in"`
	OutOfStep bool       `json:"out_of_step"`
	// Later says that the table takes some other codes first.
	Later bool `json:"later"`
	// News is the number to type into their phone, or 0.
	News codes.Number `json:"news"`
	// Note is what the table can tell them that a phone can't know.
	Note string `json:"note"`
}
