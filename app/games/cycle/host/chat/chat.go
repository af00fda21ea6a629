// Package chat reads and writes the moves of Prisoner's Cycle as players type them to a host. It is plain Go.
package chat

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mainmatch/app/host/desk"
	"mainmatch/app/host/grammar"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Game is Prisoner's Cycle at the desk.
var Game = &desk.Game{
	Hours: func(phase match.Phase) int {
		if phase == cycle.PhaseDuels {
			return 96
		}
		return 24
	},
	Words: sync.OnceValue(func() grammar.Vocabulary {
		return grammar.NewVocabulary(`
- = pick, picks, our duel, the duel, my duel, a duel, in
agree = agree, agrees, agreed, accept, accepts, offer, offers, duel, duels
decline = decline, declines, refuse, refuses, reject, rejects, cancel, cancels, decline duel, decline to duel, refuse to duel, cancel duel
cooperate = cooperate, cooperates, cooperating, coop, coops, co-op, co-operate, co-operates, ally, allies
betray = betray, betrays, betraying, defect, defects
insure = insure, insures, insurance, insured
vote = vote, votes, voting
vs = vs, vs., versus`)
	}),
	Headings: `
author = voter
vote = vote, votes`,
	Joint:     "put a whole duel after a blank line, as “Name: betray vs Name cooperate”",
	Columns:   map[match.Phase][]string{cycle.PhaseVote: {"vote"}},
	Initials:  map[string]string{"b": "betray", "c": "cooperate", "i": "insure"},
	Overrides: overrides,
	Remind:    remind,
	Read:      read,
	Write:     write,
	Status:    status,
	Figures:   figures,
}

func overrides(later, earlier match.Move) bool {
	a, chooses := later.(cycle.Submit)
	b, chose := earlier.(cycle.Submit)
	return chooses && chose && a.Target == b.Target
}

// remind says that a choice alone sets no duel off.
func remind(view match.View, move match.Move) string {
	choice, chooses := move.(cycle.Submit)
	if !chooses {
		return ""
	}
	v := view.(*cycle.View)
	if duel := v.Own.Duels[choice.Target]; duel.Played || duel.Agreed || v.Phase != cycle.PhaseDuels {
		return ""
	}
	return "The duel with " + v.Name(choice.Target) + " still waits: " + v.Name(v.Seat) + " has chosen, but has not agreed to it."
}

// Duel returns the entries that play a whole duel, whatever part of it is already in. NoChoice leaves a player's part as it is.
func Duel(a, b match.Seat, byA, byB cycle.Choice) []match.Entry {
	var choices, agreements []match.Entry
	for _, side := range [...]struct {
		seat, other match.Seat
		choice      cycle.Choice
	}{{a, b, byA}, {b, a, byB}} {
		if side.choice != cycle.NoChoice {
			choices = append(choices, match.Entry{Seat: side.seat, Move: newChoice{Target: side.other, Choice: side.choice}})
			agreements = append(agreements, match.Entry{Seat: side.seat, Move: desk.IfNeeded{Move: cycle.Agree{Target: side.other}}})
		}
	}
	// A choice that replaces one goes first, or the other's would set the duel off with the old one.
	for _, e := range slices.Clone(choices) {
		e.Move = replacing(e.Move.(newChoice))
		choices = slices.Insert(choices, 0, e)
	}
	return append(choices, agreements...)
}

type (
	// newChoice is left out if the same choice is sealed already.
	newChoice cycle.Submit
	// replacing is made only if a different choice is sealed already.
	replacing cycle.Submit
)

func (newChoice) Do() string { return cycle.Submit{}.Do() }
func (replacing) Do() string { return cycle.Submit{}.Do() }

func (c newChoice) Resolve(view match.View) match.Move {
	if view.(*cycle.View).Own.Duels[c.Target].Choice == c.Choice {
		return nil
	}
	return cycle.Submit(c)
}

func (c replacing) Resolve(view match.View) match.Move {
	switch duel := view.(*cycle.View).Own.Duels[c.Target]; {
	case duel.Played:
		return cycle.Submit(c) // for the rules to refuse
	case duel.Choice == cycle.NoChoice:
		return nil
	}
	return newChoice(c).Resolve(view)
}

// choiceOf is asked of every word in a paste, for which UnmarshalText would word an error each time.
func choiceOf(t grammar.Token) cycle.Choice {
	for _, choice := range [...]cycle.Choice{cycle.Cooperate, cycle.Betray, cycle.Insure} {
		if t.Word == choice.String() {
			return choice
		}
	}
	return cycle.NoChoice
}

// wholeDuel reads "Ada betray vs Ben cooperate" and "Ada vs Ben: betray, cooperate".
func wholeDuel(s *grammar.Sentence) []match.Entry {
	t := grammar.Without(s.Tokens, grammar.Pause)
	if len(t) == 4 && t[0].Word == "vs" {
		t = []grammar.Token{t[2], t[0], t[1], t[3]}
	}
	if len(t) != 4 || t[1].Word != "vs" || t[2].Seat == match.NoSeat || choiceOf(t[0]) == cycle.NoChoice || choiceOf(t[3]) == cycle.NoChoice {
		return nil
	}
	return Duel(s.Speaker, t[2].Seat, choiceOf(t[0]), choiceOf(t[3]))
}

// clause is some verbs and the players that they are aimed at.
type clause struct {
	verbs   []grammar.Token
	targets []match.Seat
}

func read(s *grammar.Sentence) (entries []match.Entry, err error) {
	s.Tokens = joinInsurance(s.Tokens)
	if duel := wholeDuel(s); duel != nil {
		return duel, nil
	}
	s.Tokens = grammar.Without(s.Tokens, "vs")
	for len(s.Tokens) > 0 {
		switch {
		case s.Take(grammar.Pause):
		case s.Take("pass"):
			entries = append(entries, s.Entry(match.Pass{}))
		case s.Answers():
			answer, err := s.Answer()
			if err != nil {
				return nil, err
			}
			entries = append(entries, s.Entry(answer))
		case s.Take("give"):
			gift, err := s.Gift()
			if err != nil {
				return nil, err
			}
			entries = append(entries, s.Entry(gift))
		default:
			clauses, err := readClauses(s)
			if err != nil {
				return nil, err
			}
			for _, c := range clauses {
				more, err := c.entries(s)
				if err != nil {
					return nil, err
				}
				entries = append(entries, more...)
			}
		}
	}
	return entries, nil
}

// joinInsurance makes one word of "cooperate with insurance", and of "cooperate with Ben with insurance".
func joinInsurance(tokens []grammar.Token) []grammar.Token {
	for i := 0; i < len(tokens); i++ {
		after := i + 1
		if after < len(tokens)-1 && tokens[after].Seat != match.NoSeat && (after+2 == len(tokens) || tokens[after+2].Seat == match.NoSeat) {
			after++
		}
		if tokens[i].Word == "cooperate" && after < len(tokens) && tokens[after].Word == "insure" {
			tokens[i].Word = "insure"
			tokens = slices.Delete(tokens, after, after+1)
		}
	}
	return tokens
}

// readClauses reads up to the next gift or pass. With one player named, every verb is aimed at them.
// With more, verbs and names must take turns in the order in which they began.
func readClauses(s *grammar.Sentence) ([]clause, error) {
	var whole clause
	var clauses []clause
	namesFirst := s.Peek().Word == ""
	wasName := false
	paused := false
	torn := false
	for len(s.Tokens) > 0 && s.Peek().Word != "give" && s.Peek().Word != "pass" {
		t := s.Next()
		isName := t.Seat != match.NoSeat && (t.Word == "" || !wasName && len(clauses) > 0)
		switch {
		case t.Word == grammar.Pause:
			paused = true
			continue
		case t.Word == grammar.Number && !isName:
			return nil, grammar.Misplaced(t)
		case wasName && !paused && !isName && namesFirst && strings.HasSuffix(t.Text, "s"):
			return nil, grammar.ErrHearsay
		case len(clauses) == 0 || isName == namesFirst && wasName != isName:
			clauses = append(clauses, clause{})
		case paused && (!isName || !wasName):
			torn = true
		}
		c := &clauses[len(clauses)-1]
		if isName {
			c.targets = append(c.targets, t.Seat)
			if !slices.Contains(whole.targets, t.Seat) {
				whole.targets = append(whole.targets, t.Seat)
			}
		} else {
			c.verbs = append(c.verbs, t)
			whole.verbs = append(whole.verbs, t)
		}
		wasName = isName
		paused = false
	}
	if len(whole.targets) <= 1 {
		return []clause{whole}, nil
	}
	if torn {
		return nil, errors.New("it is unclear which word goes with which player: put each on a line of its own")
	}
	return clauses, nil
}

func (c clause) entries(s *grammar.Sentence) (entries []match.Entry, err error) {
	var words []string
	choice := cycle.NoChoice
	for _, verb := range c.verbs {
		if chosen := choiceOf(verb); chosen != cycle.NoChoice {
			if choice != cycle.NoChoice && choice != chosen {
				return nil, errors.New("it holds two different choices for one duel")
			}
			choice = chosen
		}
		if !slices.Contains(words, verb.Word) {
			words = append(words, verb.Word)
		}
	}
	agrees := slices.Contains(words, "agree")
	switch {
	case len(words) == 0:
		return nil, errors.New("it names a player, but does not say what to do")
	case len(c.targets) == 0:
		return nil, fmt.Errorf("“%s” needs the other player's name", c.verbs[0].Text)
	case len(words) > 1 && (len(words) > 2 || !agrees || choice == cycle.NoChoice):
		return nil, fmt.Errorf("“%s” and “%s” don't go together", c.verbs[0].Text, c.verbs[len(c.verbs)-1].Text)
	case words[0] == "vote" && len(c.targets) > 1:
		return nil, errors.New("a vote names one player")
	}
	for _, target := range c.targets {
		switch {
		case choice != cycle.NoChoice:
			entries = append(entries, s.Entry(cycle.Submit{Target: target, Choice: choice}))
			if agrees || s.Options.ChoiceAgrees {
				entries = append(entries, s.Entry(desk.IfNeeded{Move: cycle.Agree{Target: target}}))
			}
		case agrees:
			entries = append(entries, s.Entry(cycle.Agree{Target: target}))
		case words[0] == "decline":
			entries = append(entries, s.Entry(cycle.Decline{Target: target}))
		case words[0] == "vote":
			entries = append(entries, s.Entry(cycle.Vote{Target: target}))
		default:
			return nil, grammar.Misplaced(c.verbs[0])
		}
	}
	return entries, nil
}

func write(move match.Move, name func(match.Seat) string) string {
	switch m := move.(type) {
	case cycle.Agree:
		return "agree " + name(m.Target)
	case cycle.Decline:
		return "decline " + name(m.Target)
	case cycle.Submit:
		return m.Choice.String() + " " + name(m.Target)
	case cycle.Vote:
		return "vote " + name(m.Target)
	}
	return ""
}

func status(view match.View) (status desk.Status) {
	v := view.(*cycle.View)
	switch {
	case !v.Deciding.Has(v.Seat):
	case v.Phase == cycle.PhaseVote && v.Own.Vote == match.NoSeat:
		return desk.Status{Missing: true, Default: "No vote is counted."}
	case v.Phase == cycle.PhaseDuels:
		for other, duel := range v.Own.Duels {
			status.Missing = status.Missing || other != int(v.Seat) && (!duel.Agreed || duel.Choice == cycle.NoChoice)
		}
		if left := len(v.Players) - 1 - len(v.Own.Opponents); left > 0 {
			status.Default = fmt.Sprintf("Each of these has yet to play %d of their own %d duels:", left, len(v.Players)-1)
		}
	}
	return status
}

// Scores returns every seat's points so far, and how many duels have been played.
func Scores(m *match.Match) (scores []int, played int) {
	scores = make([]int, len(m.Setup().Seats))
	for _, e := range m.Events() {
		if scored, ok := e.Fact.(cycle.Scored); ok {
			played++
			scores[scored.Pair[0]] += scored.Points[0]
			scores[scored.Pair[1]] += scored.Points[1]
		}
	}
	return scores, played
}

func figures(m *match.Match, seat match.Seat) []desk.Figure {
	v, tokens := m.View(seat).(*cycle.View), 0
	if v.Result != nil && v.Result.Tokens.Has(seat) {
		tokens = 1
	}
	scores, _ := Scores(m)
	return []desk.Figure{
		desk.Count("duels", len(v.Own.Opponents)), desk.Count("garnets", v.Own.Garnets), desk.Count("score", scores[seat]), desk.Count("tokens", tokens),
		desk.List("reports", v.Own.Reports, func(r cycle.Report) string { return strconv.Itoa(r.Score) }),
	}
}
