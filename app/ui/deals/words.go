// Package deals words and draws the deals of either game.
package deals

import (
	"strconv"
	"strings"

	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Words puts deals into words for one reader.
type Words struct {
	// Name spells a name for where the words are going.
	Name func(match.Seat) string
	// You is the reader, or NoSeat.
	You match.Seat
	// Turn counts the speaker's earlier lines, which varies their wording.
	Turn int
	// BrokeIn returns the turn in which one player last broke their word to another, or 0. It may be nil.
	BrokeIn func(by, to match.Seat) int
	// Cannot says why a deal can't be done, in a game where there is only one reason.
	Cannot string
}

// deed says what a side is to do for whom, starting with a verb. whose goes before the target of the one who owes it.
func (w Words) deed(s deal.Side, whom, whose string) string {
	switch garnets := kit.Count(s.Amount, "garnet", "garnets"); s.Kind {
	case deal.PayNow:
		return "give " + whom + " " + garnets + " now"
	case deal.PayLater:
		return "give " + whom + " " + garnets + " afterwards"
	case deal.Truce:
		if s.Amount == 1 {
			return "not challenge " + whom + " this turn"
		}
		return "not challenge " + whom + " for " + strconv.Itoa(s.Amount) + " turns"
	case deal.Challenge:
		return "challenge " + w.Name(s.About) + " this turn"
	case deal.Spare:
		return "aim no power at " + whom
	case deal.GiveLife:
		return "give " + whom + " a life"
	case deal.Cooperate:
		return "cooperate with " + whom
	case deal.Betray:
		return "betray " + w.Name(s.About)
	case deal.Shun:
		return "not duel " + w.Name(s.About)
	case deal.TellTarget:
		return "tell " + whom + " " + whose + " target"
	}
	return "do nothing"
}

// Terms words a proposal as its maker says it.
func (w Words) Terms(p deal.Propose) string {
	mine, yours := "I will "+w.deed(p.IWill, "you", "my"), "you will "+w.deed(p.YouWill, "me", "your")
	switch {
	case p.IWill.Kind == deal.Nothing:
		return "Will you " + w.deed(p.YouWill, "me", "your") + "?"
	case p.YouWill.Kind == deal.Nothing:
		return mine + "."
	case p.IWill == p.YouWill && p.IWill.Kind == deal.Cooperate:
		return "I'll cooperate if you do."
	case p.IWill.Kind == deal.PayNow && p.YouWill.Kind == deal.Betray:
		return kit.Count(p.IWill.Amount, "garnet", "garnets") + " now, if you betray " + w.Name(p.YouWill.About) + "."
	case p.IWill == p.YouWill:
		return mine + ", if you do the same."
	}
	return mine + ", if " + yours + "."
}

var reasons = [...]string{
	deal.Trusts: "Your word has been good.", deal.Grateful: "I owe you one.",
	deal.BrokeWord: "I remember what you did.", deal.BadName: "I've heard about you.", deal.TooLittle: "That isn't worth it to me.",
	deal.TooRisky: "That could lose me the match.", deal.Cannot: "I can't do that.", deal.Promised: "I've given my word elsewhere.",
}

// Quote words a move in its maker's voice.
func (w Words) Quote(speaker match.Seat, move deal.Move) string {
	voice := cast.Find(w.Name(speaker))
	if speaker == w.You {
		voice = cast.Find("")
	}
	say := func(moment cast.Moment) string { return voice.Say(cast.Cue{Moment: moment, Turn: w.Turn}) }
	var parts []string
	switch move := move.(type) {
	case deal.Propose:
		parts = []string{say(cast.Propose), w.Terms(move)}
		if voice.Name == "" {
			parts = parts[1:]
		}
	case deal.Accept:
		parts = []string{say(cast.Yes), reasons[move.Why]}
	case deal.Refuse:
		parts = []string{say(cast.No), reasons[move.Why]}
		if move.Why == deal.Cannot && w.Cannot != "" {
			parts[1] = w.Cannot
		}
		if move.Why == deal.BrokeWord && w.BrokeIn != nil {
			if turn := w.BrokeIn(move.Target, speaker); turn > 0 {
				parts[1] = "You broke your word in turn " + strconv.Itoa(turn) + "."
			}
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// Promise says who promised what to whom.
func (w Words) Promise(p deal.Promise) string {
	by, to, whose := w.Name(p.By), w.Name(p.To), "their"
	if p.By == w.You {
		by = "You"
		whose = "your"
	} else if p.To == w.You {
		to = "you"
	}
	deed := w.deed(p.Side, to, whose)
	if p.Kind.NamesPlayer() {
		by += " promised " + to
	} else {
		by += " promised"
	}
	if rest, negative := strings.CutPrefix(deed, "not "); negative {
		return by + " not to " + rest + "."
	}
	return by + " to " + deed + "."
}
