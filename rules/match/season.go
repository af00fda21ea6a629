package match

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Deed is something that one player of a season did to another, who knows it for certain.
// Here and in a [Plea], a Seat is the one of the first episode, and so an index of [Series.Members].
type Deed struct {
	Kind DeedKind `json:"did"`
	By   Seat     `json:"by"`
	To   Seat     `json:"to"`
	// Episode counts from 1. It is 0 for what release 2 remembered without a date.
	Episode int `json:"episode,omitempty"`
	// Garnets is what was added to a backing.
	Garnets int `json:"garnets,omitempty"`
}

// DeedKind says what was done.
type DeedKind string

// The kinds of deed.
const (
	KeptWord   DeedKind = "kept_word"
	BrokeWord  DeedKind = "broke_word"
	Gave       DeedKind = "gave"
	PlayedFair DeedKind = "played_fair"
	Betrayed   DeedKind = "betrayed"
	Caught     DeedKind = "caught"
	Picked     DeedKind = "picked"
	Backed     DeedKind = "backed"
	// Hunted is to have betrayed one's own target.
	Hunted DeedKind = "hunted"
	// Opposed is to have backed the other one.
	Opposed DeedKind = "opposed"
	// Helped and Wronged are all that release 2 remembered.
	Helped  DeedKind = "helped"
	Wronged DeedKind = "wronged"
)

var deedKinds = []DeedKind{KeptWord, BrokeWord, Gave, PlayedFair, Betrayed, Hunted, Caught, Picked, Backed, Opposed, Helped, Wronged}

// Highlight is a moment that a season's finale may tell.
type Highlight struct {
	Kind    HighlightKind `json:"kind"`
	Episode int           `json:"episode"`
	// Who is its face.
	Who  Seat   `json:"who"`
	Text string `json:"text"`
	// Rank says which of two of a kind is kept: the higher.
	Rank int `json:"rank,omitempty"`
}

// HighlightKind says why a moment is worth telling.
type HighlightKind string

// The kinds of highlight. All but a turned plea and a broken promise are the human's own.
const (
	BestMoment    HighlightKind = "best"
	WorstMoment   HighlightKind = "worst"
	TurnedPlea    HighlightKind = "turned_plea"
	BrokenPromise HighlightKind = "broken_promise"
	GoodTurn      HighlightKind = "good_turn"
)

var highlightKinds = []HighlightKind{BestMoment, WorstMoment, TurnedPlea, BrokenPromise, GoodTurn}

// Plea holds what a season's human chose after an episode. All else about who leaves follows from the match, without chance.
type Plea struct {
	// Opponent is whom they picked as the Candidate, and Appeal whom they turned to when at risk.
	Opponent *Seat `json:"opponent,omitempty"`
	Appeal   *Seat `json:"appeal,omitempty"`
	// Stake is their last choice when at risk, and Backing their only one when safe.
	Stake   Stake    `json:"stake,omitempty"`
	Backing *Backing `json:"backing,omitempty"`
	// At is when they last chose, in Unix seconds.
	At int64 `json:"at,omitempty"`
}

// Stake says what a player at risk puts up.
type Stake string

// The stakes. Prizes are tokens and opals. Enough is the least that makes sure of staying, or else as much as counts.
const (
	StakeNothing Stake = "nothing"
	StakeGarnets Stake = "garnets"
	StakePrizes  Stake = "prizes"
	StakeEnough  Stake = "enough"
)

// Stakes lists them.
var Stakes = []Stake{StakeNothing, StakeGarnets, StakePrizes, StakeEnough}

// Backing is a safe player's stand, with any garnets that they add to it. Seat is NoSeat if they back neither.
type Backing struct {
	Seat    Seat `json:"seat" seat:"optional"`
	Garnets int  `json:"garnets,omitempty"`
}

// progress grows with each choice. It is 0 for a nil Plea.
func (p *Plea) progress() int {
	switch {
	case p == nil:
		return 0
	case p.Stake != "" || p.Backing != nil:
		return 3
	case p.Appeal != nil:
		return 2
	case p.Opponent != nil:
		return 1
	}
	return 0
}

// StandsBefore reports whether a plea counts in place of another for the same episode: it went further, or got as far sooner.
func (p *Plea) StandsBefore(other *Plea) bool {
	if p.progress() == 0 || p.progress() != other.progress() {
		return p.progress() > other.progress()
	}
	// Within one second either would do, but every device must pick the same.
	return cmp.Or(cmp.Compare(p.At, other.At), bytes.Compare(mustJSON(p), mustJSON(other))) < 0
}

func (s *Series) checkSeason() error {
	for i, deed := range s.Deeds {
		switch {
		case !slices.Contains(deedKinds, deed.Kind):
			return fmt.Errorf("deed %d: %.40q is no kind of deed", i, deed.Kind)
		case int(max(deed.By, deed.To)) >= len(s.Members) || deed.By == deed.To:
			return fmt.Errorf("deed %d: it needs two of the members", i)
		case min(deed.Episode, deed.Garnets) < 0 || deed.Episode > len(s.Episodes) || deed.Garnets > MaxGarnets:
			return fmt.Errorf("deed %d: its episode or its garnets are out of range", i)
		}
	}
	for i, h := range s.Highlights {
		if !slices.Contains(highlightKinds, h.Kind) || int(h.Who) >= len(s.Members) || h.Episode < 1 || h.Episode > len(s.Episodes) {
			return fmt.Errorf("highlight %d: it needs a known kind, one of the members and an earlier episode", i)
		}
	}
	if s.Plea != nil && s.Plea.Stake != "" && !slices.Contains(Stakes, s.Plea.Stake) {
		return errors.New(`the plea's "stake" must be "nothing", "garnets", "prizes" or "enough"`)
	}
	return nil
}
