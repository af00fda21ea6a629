package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Cycle is Prisoner's Cycle at the desk.
var Cycle = &Game{
	Hours: func(phase match.Phase) int {
		if phase == cycle.PhaseDuels {
			return 96
		}
		return 24
	},
	words: sync.OnceValue(func() vocabulary {
		return vocabulary{}.learn(sharedWords).learn(`
- = pick, picks, our duel, the duel, my duel, a duel, in
agree = agree, agrees, agreed, accept, accepts, offer, offers, duel, duels
decline = decline, declines, refuse, refuses, reject, rejects, cancel, cancels, decline duel, decline to duel, refuse to duel, cancel duel
cooperate = cooperate, cooperates, cooperating, coop, coops, co-op, co-operate, co-operates, ally, allies
betray = betray, betrays, betraying, defect, defects
insure = insure, insures, insurance, insured
vote = vote, votes, voting
vs = vs, vs., versus`)
	}),
	columns:  map[match.Phase][]string{cycle.PhaseVote: {"vote"}},
	initials: map[string]string{"b": "betray", "c": "cooperate", "i": "insure"},
	read:     readCycle,
	write:    writeCycle,
	status:   cycleStatus,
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
			agreements = append(agreements, match.Entry{Seat: side.seat, Move: IfNeeded{cycle.Agree{Target: side.other}}})
		}
	}
	// A choice that replaces one goes first, or the other's would set the duel off with the old one.
	for _, e := range slices.Clone(choices) {
		e.Move = replacing(e.Move.(newChoice))
		choices = slices.Insert(choices, 0, e)
	}
	return append(choices, agreements...)
}

// newChoice is a choice that is left out if the same is sealed already, and replacing one that is made only if another is.
type (
	newChoice cycle.Submit
	replacing cycle.Submit
)

func (newChoice) Do() string { return cycle.Submit{}.Do() }
func (replacing) Do() string { return cycle.Submit{}.Do() }

func (c newChoice) resolve(view match.View) match.Move {
	if view.(*cycle.View).Own.Duels[c.Target].Choice == c.Choice {
		return nil
	}
	return cycle.Submit(c)
}

func (c replacing) resolve(view match.View) match.Move {
	switch duel := view.(*cycle.View).Own.Duels[c.Target]; {
	case duel.Played:
		return cycle.Submit(c) // for the rules to refuse
	case duel.Choice == cycle.NoChoice:
		return nil
	}
	return newChoice(c).resolve(view)
}

func choiceOf(t token) (choice cycle.Choice) {
	_ = choice.UnmarshalText([]byte(t.word)) // any other word is no choice
	return choice
}

// wholeDuel reads "Ada betray vs Ben cooperate" and "Ada vs Ben: betray, cooperate".
func wholeDuel(s *sentence) []match.Entry {
	t := without(s.tokens, pause)
	if len(t) == 4 && t[0].word == "vs" {
		t = []token{t[2], t[0], t[1], t[3]}
	}
	if len(t) != 4 || t[1].word != "vs" || t[2].seat == match.NoSeat || choiceOf(t[0]) == cycle.NoChoice || choiceOf(t[3]) == cycle.NoChoice {
		return nil
	}
	return Duel(s.speaker, t[2].seat, choiceOf(t[0]), choiceOf(t[3]))
}

// clause is some verbs and the players that they are aimed at.
type clause struct {
	verbs   []token
	targets []match.Seat
}

func readCycle(s *sentence) (entries []match.Entry, err error) {
	s.tokens = joinInsurance(s.tokens)
	if duel := wholeDuel(s); duel != nil {
		return duel, nil
	}
	s.tokens = without(s.tokens, "vs")
	for len(s.tokens) > 0 {
		switch {
		case s.take(pause):
		case s.take("pass"):
			entries = append(entries, s.entry(match.Pass{}))
		case s.take("give"):
			gift, err := s.gift()
			if err != nil {
				return nil, err
			}
			entries = append(entries, s.entry(gift))
		default:
			clauses, err := cycleClauses(s)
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
func joinInsurance(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		after := i + 1
		if after < len(tokens)-1 && tokens[after].seat != match.NoSeat && (after+2 == len(tokens) || tokens[after+2].seat == match.NoSeat) {
			after++
		}
		if tokens[i].word == "cooperate" && after < len(tokens) && tokens[after].word == "insure" {
			tokens[i].word = "insure"
			tokens = slices.Delete(tokens, after, after+1)
		}
	}
	return tokens
}

// cycleClauses reads up to the next gift or pass. With one player named, every verb is aimed at them.
// With more, verbs and names must take turns in the order in which they began.
func cycleClauses(s *sentence) ([]clause, error) {
	var whole clause
	var clauses []clause
	namesFirst, wasName, paused, torn := s.peek().word == "", false, false, false
	for len(s.tokens) > 0 && s.peek().word != "give" && s.peek().word != "pass" {
		t := s.next()
		isName := t.seat != match.NoSeat && (t.word == "" || !wasName && len(clauses) > 0)
		switch {
		case t.word == pause:
			paused = true
			continue
		case t.word == number && !isName:
			return nil, misplaced(t)
		case wasName && !paused && !isName && namesFirst && strings.HasSuffix(t.text, "s"):
			return nil, errHearsay
		case len(clauses) == 0 || isName == namesFirst && wasName != isName:
			clauses = append(clauses, clause{})
		case paused && (!isName || !wasName):
			torn = true
		}
		c := &clauses[len(clauses)-1]
		if isName {
			c.targets = append(c.targets, t.seat)
			if !slices.Contains(whole.targets, t.seat) {
				whole.targets = append(whole.targets, t.seat)
			}
		} else {
			c.verbs, whole.verbs = append(c.verbs, t), append(whole.verbs, t)
		}
		wasName, paused = isName, false
	}
	if len(whole.targets) <= 1 {
		return []clause{whole}, nil
	}
	if torn {
		return nil, errors.New("it is unclear which word goes with which player: put each on a line of its own")
	}
	return clauses, nil
}

func (c clause) entries(s *sentence) (entries []match.Entry, err error) {
	var words []string
	choice := cycle.NoChoice
	for _, verb := range c.verbs {
		if chosen := choiceOf(verb); chosen != cycle.NoChoice {
			if choice != cycle.NoChoice && choice != chosen {
				return nil, errors.New("it holds two different choices for one duel")
			}
			choice = chosen
		}
		if !slices.Contains(words, verb.word) {
			words = append(words, verb.word)
		}
	}
	agrees := slices.Contains(words, "agree")
	switch {
	case len(words) == 0:
		return nil, errors.New("it names a player, but does not say what to do")
	case len(c.targets) == 0:
		return nil, fmt.Errorf("“%s” needs the other player's name", c.verbs[0].text)
	case len(words) > 1 && (len(words) > 2 || !agrees || choice == cycle.NoChoice):
		return nil, fmt.Errorf("“%s” and “%s” don't go together", c.verbs[0].text, c.verbs[len(c.verbs)-1].text)
	case words[0] == "vote" && len(c.targets) > 1:
		return nil, errors.New("a vote names one player")
	}
	for _, target := range c.targets {
		switch {
		case choice != cycle.NoChoice:
			entries = append(entries, s.entry(cycle.Submit{Target: target, Choice: choice}))
			if agrees || s.options.ChoiceAgrees {
				entries = append(entries, s.entry(IfNeeded{cycle.Agree{Target: target}}))
			}
		case agrees:
			entries = append(entries, s.entry(cycle.Agree{Target: target}))
		case words[0] == "decline":
			entries = append(entries, s.entry(cycle.Decline{Target: target}))
		case words[0] == "vote":
			entries = append(entries, s.entry(cycle.Vote{Target: target}))
		default:
			return nil, misplaced(c.verbs[0])
		}
	}
	return entries, nil
}

func writeCycle(move match.Move, name func(match.Seat) string) string {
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

func cycleStatus(view match.View) (status Status) {
	v := view.(*cycle.View)
	switch {
	case !v.Deciding.Has(v.Seat):
	case v.Phase == cycle.PhaseVote && v.Own.Vote == match.NoSeat:
		return Status{Missing: true, Default: "No vote is counted."}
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
