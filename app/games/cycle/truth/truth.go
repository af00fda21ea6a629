// Package truth turns an ended match of Prisoner's Cycle over: who hunted whom, who betrayed, and what they had said.
package truth

import (
	"slices"

	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// teller tells one match.
type teller struct {
	game.Telling
	record
	match  *match.Match
	view   *cycle.View
	humans match.Group
}

// Tell is [game.Play.Truth].
func Tell(m *match.Match, me match.Seat) game.Truth {
	view := m.View(me).(*cycle.View)
	t := teller{game.Telling{Basics: &view.Basics, Me: me}, recordOf(m), m, view, m.Setup().Humans()}
	hunt := t.hunt()
	truth := game.Truth{Beats: []game.Beat{t.ringBeat(hunt)}, Poster: t.poster()}
	switch {
	case me == match.NoSeat && t.count(played) > 0:
		truth.Beats = append(truth.Beats, t.tableBeat())
	case me != match.NoSeat && t.by(me, played) != match.Nobody:
		truth.Beats = append(truth.Beats, t.duelsBeat())
	}
	if suspects := t.suspicions(); suspects != nil {
		truth.Beats = append(truth.Beats, t.suspectsBeat(suspects))
	}
	if worst, found := t.best(func(p pair) int { return t.treachery(p, hunt) }); found {
		truth.Beats = append(truth.Beats, t.betrayalBeat(worst))
	}
	return truth
}

func (t teller) side(p pair) *side { return &t.record[p.by][p.to] }

func (t teller) player(seat match.Seat) player { return player{seat, t.view.Name(seat)} }

// deed returns a bot's betrayal, or nil.
func (t teller) deed(p pair) *bots.Deed {
	if !t.side(p).betrayed {
		return nil
	}
	return game.DeedAt(t.match, p.by, t.side(p).known, cycle.Submit{Target: p.to, Choice: cycle.Betray})
}

// hunt returns the listener and their hunter or, for a table, the Candidate and theirs.
func (t teller) hunt() pair {
	quarry := t.Me
	if quarry == match.NoSeat {
		quarry = t.view.Result.Candidate
	}
	ring := t.view.Result.Ring
	return pair{ring[(slices.Index(ring, quarry)+len(ring)-1)%len(ring)], quarry}
}

func (t teller) ringBeat(hunt pair) game.Beat {
	hunter, quarry, s := t.Subject(hunt.by), t.Object(hunt.to), t.side(hunt)
	stage := ring{Links: play.LinksOf(t.view), Hunter: t.player(hunt.by)}
	says := hunter + " hunted " + quarry
	switch {
	case !s.played:
		says += ", but there was no duel."
	case s.brokeWord():
		says += ", promised not to betray, and did."
	case s.betrayed:
		says += ", and chose to betray."
	default:
		says += ", and yet played fair."
	}
	if t.view.Result.Tokens.Has(hunt.by) {
		says += " The hunt won " + hunter + " a token."
	} else {
		says += " The hunt failed."
	}
	if t.record[hunt.to][hunt.by].mark == cycle.Hunter {
		says += " " + t.Subject(hunt.to) + " had guessed who it was."
	}
	return game.Beat{Title: "Who hunted " + quarry + "?", Stage: stage, Says: says, Deed: t.deed(hunt)}
}

func (t teller) duelsBeat() game.Beat {
	var stage tiles
	for _, other := range t.view.Own.Opponents {
		s := &t.record[other][t.Me]
		did := outcomeOf(s)
		if s.hitBack {
			did = outcome{"Insured", kit.IconInsure, kit.Info}
		}
		stage = append(stage, tile{
			player: t.player(other), Said: promiseWords[s.promised], Did: did,
			Note: "You " + words.ChoiceLooks[t.view.Own.Duels[other].Choice].Past,
		})
	}
	duels, betrayals, broken := t.by(t.Me, played).Len(), t.by(t.Me, betrayed).Len(), t.by(t.Me, (*side).brokeWord).Len()
	says := "Nobody betrayed you in " + words.Duels(duels) + "."
	if betrayals > 0 {
		says = "You were betrayed in " + kit.Number(betrayals) + " of " + words.Duels(duels) + "." + brokenPromises(broken)
	}
	return game.Beat{Title: "What they did to you", Stage: stage, Says: says}
}

// brokenPromises begins with a space.
func brokenPromises(n int) string {
	if n == 0 {
		return ""
	}
	return " That broke " + kit.Count(n, "promise", "promises") + "."
}

func (t teller) tableBeat() game.Beat {
	var stage victims
	for _, seat := range t.byScore() {
		row := betrayer{player: t.player(seat), Played: t.toward(seat, played) != match.Nobody}
		for to := range t.toward(seat, betrayed).All() {
			row.Victims = append(row.Victims, t.player(to))
		}
		stage = append(stage, row)
	}
	duels, betrayals := words.Duels(t.count(played)/2), t.count(betrayed)
	says := "Nobody betrayed anyone in " + duels + "."
	if betrayals > 0 {
		says = "The table chose to betray " + kit.Count(betrayals, "time", "times") + " in " + duels + "." + brokenPromises(t.count((*side).brokeWord))
	}
	return game.Beat{Title: "Who betrayed whom", Stage: stage, Says: says}
}

// mostSuspects is how many fit the stage.
const mostSuspects = 16

// suspicions lists the suspects' sides toward the humans who suspected them: those marked, or else those confronted or accused.
func (t teller) suspicions() (pairs []pair) {
	for human := range t.humans.All() {
		suspects := t.toward(human, func(s *side) bool { return s.played && s.mark == cycle.Suspected })
		if suspects == match.Nobody {
			suspects = t.toward(human, func(s *side) bool { return s.played && s.asked })
		}
		for suspect := range suspects.All() {
			pairs = append(pairs, pair{suspect, human})
		}
	}
	return pairs
}

var pleaWords = [...]string{silent: "Said nothing", denied: "Denied it", confessed: "Confessed"}

func (t teller) suspectsBeat(pairs []pair) game.Beat {
	var stage tiles
	guilty := 0
	for _, p := range pairs {
		s := t.side(p)
		suspect := tile{player: t.player(p.by), Said: pleaWords[s.plea], Did: outcome{"Innocent", kit.IconCooperate, kit.Good}}
		if s.betrayed {
			guilty++
			suspect.Did = outcome{"Guilty", kit.IconBetray, kit.Bad}
		}
		if t.Me == match.NoSeat {
			suspect.Note = t.Subject(p.to) + "'s suspect"
		}
		stage = append(stage, suspect)
	}
	beat := game.Beat{Title: "Did your suspects do it?", Stage: stage[:min(len(stage), mostSuspects)]}
	only := pairs[0]
	switch {
	case len(pairs) > 1:
		beat.Says = kit.Number(guilty) + " of " + kit.Number(len(pairs)) + " suspicions proved right."
		return beat
	case guilty == 1:
		beat.Says = t.Subject(only.to) + " suspected " + t.Object(only.by) + ", and rightly."
	default:
		beat.Says = t.Subject(only.to) + " suspected " + t.Object(only.by) + ", who had played fair."
	}
	beat.Title = "Did the suspect do it?"
	return beat
}

// treachery rates a betrayal of the listener, or any at a table. The hunter's has been told already.
func (t teller) treachery(p, hunt pair) int {
	s := t.side(p)
	if !s.betrayed || p == hunt || t.Me != match.NoSeat && p.to != t.Me {
		return 0
	}
	rating := 1
	if s.brokeWord() {
		rating += 3
	}
	for _, worse := range []bool{
		s.plea == denied, !t.record[p.to][p.by].betrayed, t.record[p.to][p.by].mark == cycle.Trusted,
		t.humans.Has(p.by), t.humans.Has(p.to), p.to == t.view.Result.Candidate,
	} {
		if worse {
			rating++
		}
	}
	return rating
}

func (t teller) betrayalBeat(p pair) game.Beat {
	s, look := t.side(p), words.ChoiceLooks[cycle.Betray]
	promise := words.ChoiceLooks[s.promised]
	stage := recap.Showdown{
		Seat: p.by, Name: t.view.Name(p.by), Mood: kit.Sly, Tone: kit.Bad,
		Said: recap.Side{Above: "Promised", Face: promise.Label, Icon: promise.Icon}, Did: recap.Side{Above: "Chose", Face: look.Label, Icon: look.Icon},
	}
	if s.promised == cycle.NoChoice { // friends promise aloud, where the log can't hear them
		victim := t.record[p.to][p.by]
		stage.Said = recap.Side{Above: t.Subject(p.to) + " chose", Face: "Fair play", Icon: kit.IconCooperate}
		if victim.betrayed {
			stage.Said.Face = look.Label
			stage.Said.Icon = look.Icon
		}
		stage.Did.Above = t.Subject(p.by) + " chose"
	}
	if s.brokeWord() {
		stage.Stamp = "Liar"
	}
	says := t.Subject(p.by) + " betrayed " + t.Object(p.to)
	if s.plea == denied {
		says += ", and then denied it"
	}
	says += "."
	if t.record[p.to][p.by].betrayed {
		says += " " + t.Subject(p.to) + " did the same."
	}
	return game.Beat{Title: "The coldest betrayal", Stage: stage, Says: says, Deed: t.deed(p)}
}

func (t teller) byScore() []match.Seat {
	seats, scores := t.everyone().Seats(), t.view.Result.Scores
	slices.SortStableFunc(seats, func(a, b match.Seat) int { return scores[b] - scores[a] })
	return seats
}

func (t teller) poster() game.Poster {
	result := t.view.Result
	p := game.Poster{
		Headline: words.NameOf(t.view, result.Candidate) + " is the Elimination Candidate.",
		Key:      []game.PosterKey{{Tone: kit.Good, Meaning: "Played fair"}, {Tone: kit.Warn, Meaning: "Betrayed"}, {Tone: kit.Bad, Meaning: "Broke a promise"}},
	}
	for _, seat := range t.byScore() {
		row := game.PosterRow{Seat: seat, Lost: seat == result.Candidate, Note: words.Points(result.Scores[seat])}
		if result.Tokens.Has(seat) {
			row.Note += ", a token"
		}
		for to := range t.toward(seat, played).All() {
			row.Marks = append(row.Marks, markOf(&t.record[seat][to]))
		}
		slices.Sort(row.Marks) // so that a mark does not say whom it was against
		p.Rows = append(p.Rows, row)
	}
	switch {
	case t.Me == match.NoSeat:
	case t.Me == result.Candidate:
		p.Headline = "I am the Elimination Candidate."
	case result.Tokens.Has(t.Me):
		p.Headline = "I won a Token of Life, with " + kit.Count(t.toward(t.Me, betrayed).Len(), "betrayal", "betrayals") + "."
	default:
		p.Headline = "I survived, with " + kit.Count(t.toward(t.Me, betrayed).Len(), "betrayal", "betrayals") + "."
	}
	return p
}

func markOf(s *side) kit.Tone {
	switch {
	case s.brokeWord():
		return kit.Bad
	case s.betrayed:
		return kit.Warn
	}
	return kit.Good
}
