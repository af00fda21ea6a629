package cast

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// Moment is what a character has to say, or is reacting to.
type Moment string

// The moments of either game.
const (
	Hello    Moment = "hello"
	Yes      Moment = "yes"
	No       Moment = "no"
	Propose  Moment = "propose" // it leads in to the terms
	Thanks   Moment = "thanks"
	Reproach Moment = "reproach"
)

// The moments of a season.
const (
	Entrance Moment = "entrance"
	Plead    Moment = "plead" // for backing, when at risk
	Back     Moment = "back"  // the listener, who is at risk
	Farewell Moment = "farewell"
	Parting  Moment = "parting" // from the listener, a friend who leaves
	Triumph  Moment = "triumph"
)

// The moments of a duel.
const (
	Offer      Moment = "offer"
	Promise    Moment = "promise" // to cooperate
	Insure     Moment = "insure"  // a promise to
	AskChoice  Moment = "ask_choice"
	AskTarget  Moment = "ask_target"
	TellTarget Moment = "tell_target" // Other is the target
	Accuse     Moment = "accuse"      // Other betrays
	Blame      Moment = "blame"       // the listener has betrayed the speaker
	Vouch      Moment = "vouch"       // Other plays fair
	WasItYou   Moment = "was_it_you"
	Deny       Moment = "deny"
	Confess    Moment = "confess"
)

// The moments of a race.
const (
	ClaimTrue Moment = "claim_true"
	Dare      Moment = "dare"
	LeaveIt   Moment = "leave_it"
	Suspect   Moment = "suspect" // Other is lying
	Caught    Moment = "caught"
	Wronged   Moment = "wronged"   // challenged on a true claim
	Spared    Moment = "spared"    // not challenged
	Overtaken Moment = "overtaken" // by Other
	Last      Moment = "last"
)

// Fact is something that holds between a speaker and a listener. It must be known to both, so that a wording is no tell.
type Fact string

// The facts.
const (
	Friendly Fact = "friendly"
	Grudge   Fact = "grudge"
	Aloud    Fact = "aloud"
)

// Cue is all that a line is chosen by. It has no field for whether the line is true.
type Cue struct {
	Moment Moment
	Facts  []Fact
	// Other names whoever the line is about.
	Other string
	// Turn counts the speaker's earlier lines, so that none comes twice in a row.
	Turn int
}

// row is the wordings of one moment, for when some facts hold.
type row struct {
	moment   Moment
	needs    []Fact
	wordings []string
}

//go:embed voices.txt
var script string

// plainVoice speaks for humans, and wherever a character has no line of their own.
const plainVoice = "plain"

var voices = sync.OnceValue(func() map[string][]row { return readScript(script) })

// readScript returns each speaker's rows.
func readScript(script string) map[string][]row {
	rows, speaker := map[string][]row{}, ""
	for line := range strings.Lines(script) {
		line = strings.TrimSpace(line)
		head, wordings, isRow := strings.Cut(line, ": ")
		switch {
		case strings.HasPrefix(line, "["):
			speaker = strings.Trim(line, "[]")
		case isRow && !strings.HasPrefix(line, "#"):
			words := strings.Fields(head)
			r := row{moment: Moment(words[0]), wordings: strings.Split(wordings, " | ")}
			for _, fact := range words[1:] {
				r.needs = append(r.needs, Fact(fact))
			}
			rows[speaker] = append(rows[speaker], r)
		}
	}
	return rows
}

func (r row) fits(cue Cue) bool {
	return r.moment == cue.Moment && !slices.ContainsFunc(r.needs, func(need Fact) bool { return !slices.Contains(cue.Facts, need) })
}

// Say returns the most specific line that fits: the character's own before the plain one, and then the one that needs most facts.
func (c Character) Say(cue Cue) string {
	for _, speaker := range []string{c.Name, plainVoice} {
		var best *row
		for _, r := range voices()[speaker] {
			if r.fits(cue) && (best == nil || len(r.needs) > len(best.needs)) {
				best = &r
			}
		}
		if best != nil {
			return strings.ReplaceAll(best.wordings[cue.Turn%len(best.wordings)], "_", cue.Other)
		}
	}
	return ""
}
