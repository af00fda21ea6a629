// Package dmer is the rule engine of the Doubting Middle Elevator Race, designed by Zero: players race up a board
// on rolls that they may lie about, and first and last both lose.
//
// The rules decide what happens and say it as facts; only a fact changes the state. So the events in a view
// are enough to redraw every earlier moment. A turn is in turn.go, and each power is in one of the powers_ files.
package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

const id = "dmer"

// MaxSeats is the largest table: a column of the draft has no more powers.
const MaxSeats = 12

// Game describes DMER to code that knows no game.
var Game = &match.Game{
	ID: id, Title: "DMER", Designer: "Zero",
	MinSeats: 3, UsualSeats: usualSeats, MaxSeats: MaxSeats, Garnets: 10,
	Moves: []match.Move{
		Bid{}, Choose{}, Throw{}, Claim{}, Challenge{}, BuyLife{}, Convert{},
		UseSingle{}, UseReturn{}, UseCoinPlus{}, UseLottoPlus{}, UseLeap{}, UseClimber{},
		UseSniper{}, UseTeleport{}, UseLoop{}, UseSilence{}, UseInsurance{}, UseSkip{},
		Remark{}, Announce{}, deal.Temper{}, deal.Propose{}, deal.Accept{}, deal.Refuse{}, deal.Remember{},
	},
	Facts: []match.Fact{
		Seated{}, Drafted{}, Chose{}, Threw{}, Claimed{}, Judged{}, Penalised{}, Moved{}, LivesChanged{}, Finished{},
		Restocked{}, Reset{}, Paid{}, Collapsed{}, Flipped{}, Settled{}, Removed{}, Spied{}, Rerolled{}, Unsilenced{}, Unmasked{},
	},
	Settings:    readSettings,
	Tables:      tables,
	DraftPhases: draftPhases,
	Upgrade:     upgrade,
	EmptyView:   func() match.View { return &View{} },
}

// The phases between [match.Unstarted] and [match.Over].
const (
	PhaseDraft   match.Phase = "draft"
	PhaseChoices match.Phase = "choices"
	PhaseRoll    match.Phase = "roll"
	PhaseBluff   match.Phase = "bluff"
)

// Figures that are no settings. Costs and fines are in garnets.
const (
	startingLives    = 1
	MaxLives         = 3
	LifeCost         = 5
	OpalCost         = 8
	BustFine         = 1
	LiesFine         = 3
	LiftFine         = 5
	FinedLifts       = 3
	TurnsPerCollapse = 5
	PenaltyJump      = 2 * RowLength
)
