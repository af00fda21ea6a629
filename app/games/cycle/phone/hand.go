// Package phone is Prisoner's Cycle on a player's own phone: the target, each round's choices and report, and the vote.
package phone

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/setup"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/game"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Parts is the game's part on a phone.
var Parts = &game.Phone{Game: ring{}, Brief: brief, Ask: ask, Recap: recap, Onward: onward, Overheard: overheard}

// ring implements [phones.Game]. Its steps are the rounds, and then the vote.
type ring struct{}

func (ring) Party(friends []match.Player) match.Setup {
	plan, seats := setup.Parts.SeatParty(friends)
	return match.Setup{Settings: plan.Settings, Seats: seats}
}

// mostOpponents is how many choices one code holds.
const mostOpponents = 4

func (ring) Unfit(settings match.Settings, seats int) error {
	own := hand{place: phones.Place{Settings: settings, Players: make([]phones.Player, seats)}}
	if own.rounds() == 0 {
		return errors.New("own phones play the duels in rounds")
	}
	for own.Round = 1; own.Round <= own.rounds(); own.Round++ {
		if len(own.opponents()) > mostOpponents {
			return errors.New("own phones need more rounds at a table of this size")
		}
	}
	if len(own.reports()) > codes.MaxNews {
		return errors.New("with these points and reports, a score is too much for a phone's number")
	}
	return nil
}

func (ring) Step(view match.View) int {
	if v := view.Common(); v.Phase != match.Over {
		return v.Stage
	}
	return 0
}

func (ring) Note(match.View, match.Seat) string { return "" }

func (ring) Dealt(view match.View) int { return int(view.(*cycle.View).Own.Target) }

func (ring) Open(place phones.Place, dealt int) phones.Hand {
	return hand{Round: 1, Target: dealt, Garnets: place.Garnets, place: place}
}

func (ring) HandOf(place phones.Place, view match.View) phones.Hand {
	v := view.(*cycle.View)
	own := hand{Round: v.Stage, Target: int(v.Own.Target), place: place}
	own.Garnets = own.garnetsIn(v)
	own.Report = lastReport(v)
	for _, seat := range v.Own.Opponents {
		own.Chose = append(own.Chose, duel{int(seat), v.Own.Duels[seat].Choice})
	}
	return own
}

func (ring) ReadHand(place phones.Place, data []byte) (phones.Hand, error) {
	read := hand{place: place}
	err := json.Unmarshal(data, &read)
	noSeat := func(seat int) bool { return seat < 0 || seat >= len(place.Players) }
	strange := slices.ContainsFunc(read.Chose, func(d duel) bool { return noSeat(d.With) || d.Choice == cycle.NoChoice })
	strange = strange || read.Squared.Duels < 0 || read.Squared.Duels > len(read.Chose)
	if err != nil || read.Round < 1 || noSeat(read.Target) || strange || !slices.Contains(read.reports(), read.Report) {
		return nil, errors.New("there is no such hand")
	}
	return read, nil
}

func (ring) Draws(match.View, match.Move, phones.Luck) []match.Draw { return nil }

// hand implements [phones.Hand] and [phones.Listener].
// A round's picks are the index of a choice for each opponent. The vote's one pick is a seat.
type hand struct {
	Round   int `json:"round"`
	Target  int `json:"target"`
	Garnets int `json:"garnets"`
	// Chose lists the choices of earlier rounds.
	Chose []duel `json:"chose,omitempty"`
	// Report is the latest. Unheard says that the last round may have brought a newer one.
	Report  cycle.Report `json:"report,omitzero"`
	Unheard bool         `json:"unheard,omitempty"`
	// Squared is the last earlier report that covered every choice made by then.
	Squared cycle.Report `json:"squared,omitzero"`

	place phones.Place
}

var _ phones.Listener = hand{}

type duel struct {
	With   int          `json:"with"`
	Choice cycle.Choice `json:"choice"`
}

func (h hand) settings() cycle.Settings { return h.place.Settings.(cycle.Settings) }

func (h hand) seats() int { return len(h.place.Players) }

func (h hand) rounds() int { return h.settings().RoundsAt(h.seats()) }

func (h hand) voting() bool { return h.Round == h.rounds()+1 }

// opponents lists those whom this round names.
func (h hand) opponents() []match.Seat {
	public := cycle.View{Basics: match.Basics{Players: h.place.Profiles()}, Settings: h.settings()}
	others := match.AllSeats(h.seats()).Without(h.place.Seat)
	return others.Where(func(other match.Seat) bool { return public.RoundOf(h.place.Seat, other) == h.Round }).Seats()
}

// reports lists every report that there could be, after the zero one that stands for none.
func (h hand) reports() []cycle.Report {
	s, reports := h.settings(), []cycle.Report{{}}
	points := []int{s.Payoff.BothCooperate, s.Payoff.BothBetray, s.Payoff.Betrayer, s.Payoff.Betrayed}
	for duels := s.NextReport(0, h.seats()); duels > 0; duels = s.NextReport(duels, h.seats()) {
		for score := duels * slices.Min(points); score <= duels*slices.Max(points); score++ {
			reports = append(reports, cycle.Report{Duels: duels, Score: score})
		}
	}
	return reports
}

func lastReport(v *cycle.View) cycle.Report {
	if len(v.Own.Reports) == 0 {
		return cycle.Report{}
	}
	return v.Own.Reports[len(v.Own.Reports)-1]
}

// garnetsIn returns a view's balance before any of this round's choices.
func (h hand) garnetsIn(v *cycle.View) int {
	garnets := v.Own.Garnets
	for _, other := range h.opponents() {
		if v.Own.Duels[other].Choice == cycle.Insure {
			garnets += cycle.InsuranceCost
		}
	}
	return garnets
}

// duels returns what a round's picks so far stand for.
func (h hand) duels(picks []int) (duels []duel) {
	for i, other := range h.opponents() {
		if i < len(picks) {
			duels = append(duels, duel{int(other), words.Choices[picks[i]]})
		}
	}
	return duels
}

func (h hand) garnetsAfter(picks []int) int {
	garnets := h.Garnets
	for _, d := range h.duels(picks) {
		if d.Choice == cycle.Insure {
			garnets -= cycle.InsuranceCost
		}
	}
	return garnets
}

func (h hand) Step() int { return h.Round }

func (h hand) Title() string {
	if h.Round > h.rounds() {
		return "The end"
	}
	return "Round " + strconv.Itoa(h.Round)
}

func (h hand) Questions() []int {
	switch {
	case h.voting():
		return []int{h.seats()}
	case h.Round > h.rounds():
		return nil
	}
	return slices.Repeat([]int{len(words.Choices)}, len(h.opponents()))
}

func (h hand) Allows(picks []int) bool { return h.garnetsAfter(picks) >= 0 }

func (hand) Binding() int { return 0 }

func (h hand) After(picks []int, _ phones.Luck) phones.Hand {
	if h.Report.Duels == len(h.Chose) {
		h.Squared = h.Report
	}
	h.Chose = slices.Concat(h.Chose, h.duels(picks))
	h.Garnets = h.garnetsAfter(picks)
	h.Round++
	h.Unheard = h.Round <= h.rounds() // after the last round every score is public
	return h
}

func (h hand) Awaits() int {
	if !h.Unheard {
		return 0
	}
	return len(h.reports())
}

func (h hand) NewsIn(view match.View) int {
	return slices.Index(h.reports(), lastReport(view.(*cycle.View)))
}

func (h hand) Hear(news int) phones.Hand {
	h.Report = h.reports()[news]
	h.Unheard = false
	return h
}

// Fits lets a balance differ unless the phone could offer Insurance that can't be paid, since asking for a link tells of a gift.
func (h hand) Fits(view match.View) bool {
	return min(h.Garnets, len(h.opponents())*cycle.InsuranceCost) <= h.garnetsIn(view.(*cycle.View))
}

func (h hand) Moves(view match.View, picks []int) (moves []match.Move) {
	if h.voting() {
		return []match.Move{cycle.Vote{Target: match.Seat(picks[0])}}
	}
	var insured []match.Move // they go last, when any Insurance that they replace has been paid back
	for _, d := range h.duels(picks) {
		other := match.Seat(d.With)
		if agree := (cycle.Agree{Target: other}); view.Check(agree) == nil {
			moves = append(moves, agree)
		}
		if submit := (cycle.Submit{Target: other, Choice: d.Choice}); d.Choice == cycle.Insure {
			insured = append(insured, submit)
		} else {
			moves = append(moves, submit)
		}
	}
	return append(moves, insured...)
}
