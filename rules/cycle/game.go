// Package cycle is the rule engine of Prisoner's Cycle, designed by elara: players in a secret ring meet in
// one-shot prisoner's dilemmas, and each tries to outscore the one who follows them.
//
// What a player knows is kept as a fold over the events told to them, so a view can hold nothing else.
package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

const id = "cycle"

// Game describes Prisoner's Cycle to code that knows no game.
var Game = &match.Game{
	ID: id, Title: "Prisoner's Cycle", Designer: "elara",
	MinSeats: 3, UsualSeats: usualSeats, MaxSeats: 32, Garnets: 3,
	Moves: []match.Move{
		Agree{}, Decline{}, Submit{}, Vote{},
		Promise{}, AskChoice{}, AskTarget{}, TellTarget{}, ShareReport{}, Accuse{}, Vouch{}, OfferGarnets{},
		Note{}, deal.Temper{},
		Deny{}, TellChoice{}, deal.Propose{}, deal.Accept{}, deal.Refuse{}, deal.Remember{},
		AskBetrayal{}, Confess{}, Announce{},
	},
	Facts:     []match.Fact{Targeted{}, Played{}, Scored{}, Reported{}, Revealed{}, LotDrawn{}, Named{}, RoundEnded{}},
	Settings:  readSettings,
	Tables:    tables,
	EmptyView: func() match.View { return &View{} },
}

// The phases between [match.Unstarted] and [match.Over].
const (
	PhaseDuels match.Phase = "duels"
	PhaseVote  match.Phase = "vote"
)

// Figures that are no settings.
const (
	InsuranceCost   = 1
	pointsPerGarnet = 5
	DuelsPerReport  = 4
)
