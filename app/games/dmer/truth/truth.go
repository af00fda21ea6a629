// Package truth turns an ended race over: every roll behind every claim, and the few that mattered most.
package truth

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// teller tells one race.
type teller struct {
	game.Telling
	record
	match  *match.Match
	view   *dmer.View
	humans match.Group
}

// Tell is [game.Play.Truth].
func Tell(m *match.Match, me match.Seat) game.Truth {
	view := m.View(match.NoSeat).(*dmer.View)
	t := teller{game.Telling{Basics: &view.Basics, Me: me}, recordOf(m), m, view, m.Setup().Humans()}
	truth := game.Truth{Poster: t.poster()}
	if len(t.claims) > 0 {
		truth.Beats = append(truth.Beats, game.Beat{Title: "What everyone really rolled", Stage: t.strips(), Says: t.tally()})
	}
	point := t.decidingLie()
	told := point.lie
	if told != nil {
		truth.Beats = append(truth.Beats, t.lieBeat("The lie that decided the race", told, t.consequence(point)))
	} else {
		told = t.best(t.boldness)
		if told != nil {
			truth.Beats = append(truth.Beats, t.lieBeat("The lie that went furthest", told, ""))
		}
	}
	if missed := t.missedLie(told); missed != nil {
		truth.Beats = append(truth.Beats, t.lieBeat(t.either("The lie you let pass", "The lie that nobody called"), missed, ""))
	}
	if doubted := t.best(t.injustice); doubted != nil {
		truth.Beats = append(truth.Beats, t.doubtBeat(doubted))
	}
	return truth
}

// either picks the words for a lone player, or those for a table.
func (t teller) either(alone, together string) string {
	if t.Me == match.NoSeat {
		return together
	}
	return alone
}

func (t teller) tally() string {
	lies, caught := t.count((*claim).lie), t.count((*claim).caught)
	if lies == 0 {
		return "Nobody told a lie."
	}
	text := "The table told " + kit.Count(lies, "lie", "lies") + " in " + kit.Count(len(t.claims), "claim", "claims") + ", and caught " + kit.Number(caught) + "."
	if t.Me != match.NoSeat {
		others := t.count(func(c *claim) bool { return c.lie() && c.rivals.Has(t.Me) })
		if others > 0 {
			text += " You called " + kit.Number(t.count(func(c *claim) bool { return c.lie() && c.doubters.Has(t.Me) })) + " of the " + kit.Number(others) + " told to you."
		}
	}
	return text
}

// boldness rates a lie by how far from the truth it took its teller, unless a power or a wrong challenge did that.
func (t teller) boldness(c *claim) int {
	if !c.lie() || c.to != c.claimed && !c.caught() {
		return 0
	}
	return c.swing()
}

// missedLie returns the boldest lie that nobody called, among those that the listener could have. A friend's counts for more.
func (t teller) missedLie(except *claim) *claim {
	return t.best(func(c *claim) int {
		switch {
		case c == except || !c.lie() || c.caught() || t.Me != match.NoSeat && !c.rivals.Has(t.Me):
			return 0
		case t.humans.Has(c.seat):
			return 10 + t.boldness(c)
		}
		return 1 + t.boldness(c)
	})
}

// injustice rates a true claim that the listener challenged, by what that cost.
func (t teller) injustice(c *claim) (rating int) {
	if c.lie() || t.Me != match.NoSeat && !c.doubters.Has(t.Me) {
		return 0
	}
	for seat := range c.doubters.All() {
		rating++
		if t.humans.Has(seat) {
			rating += 4
		}
		if p := t.wrongCalls[seatTurn{seat, c.turn}]; p != nil && p.jumped {
			rating += 2
		}
	}
	return rating
}

func (t teller) showdown(c *claim) recap.Showdown {
	return recap.Showdown{
		Seat: c.seat, Name: t.view.Name(c.seat),
		Said: recap.Side{Above: "Said", Face: words.Face(c.said)}, Did: recap.Side{Above: "Rolled", Face: words.Face(c.rolled)},
	}
}

func (t teller) lieBeat(title string, c *claim, consequence string) game.Beat {
	stage := t.showdown(c)
	stage.Mood = kit.Sly
	stage.Tone = kit.Warn
	stage.Stamp = "Got away"
	stage.Said.Below = "Went to " + t.square(c.to)
	if c.to == c.from {
		stage.Said.Below = "Stayed on " + t.square(c.to)
	} else if c.caught() {
		stage.Said.Below = "Sent to " + t.square(c.to)
	}
	stage.Did.Below = "Leads to " + t.square(c.honest)
	says := "In turn " + kit.Number(c.turn) + " " + t.Object(c.seat) + " lied on " + t.square(c.from) + ", and " + t.callers(c) + " called it."
	if c.caught() {
		stage.Mood = kit.Cross
		stage.Tone = kit.Bad
		stage.Stamp = "Caught"
	}
	return game.Beat{Title: title, Stage: stage, Says: says + consequence, Deed: game.DeedAt(t.match, c.seat, c.known, dmer.Claim{Value: c.said})}
}

func (t teller) square(q dmer.Square) string {
	switch q {
	case 0:
		return "the start"
	case t.view.Finish():
		return "the finish"
	}
	return "square " + words.Number(q)
}

func (t teller) callers(c *claim) string {
	const mostNamed = 3
	switch n := c.doubters.Len(); {
	case n == 0:
		return "nobody"
	case n > mostNamed:
		return kit.Number(n) + " racers"
	}
	return prose.List(prose.Each(c.doubters.Seats(), t.Object), "and")
}

// consequence says what the truth would have changed, after a space.
func (t teller) consequence(p turningPoint) string {
	if p.spared == match.NoSeat {
		return " " + t.Subject(p.loser) + " came " + p.place + " in that turn, and lost. With the truth, that place would have stayed open."
	}
	return " With the truth, " + t.Object(p.spared) + " would have come " + p.place + " and lost. In the end " + t.Object(p.loser) + " did."
}

func (t teller) doubtBeat(c *claim) game.Beat {
	stage := t.showdown(c)
	stage.Mood = kit.Pleased
	stage.Tone = kit.Good
	stage.Stamp = "True"
	says := "In turn " + kit.Number(c.turn) + " " + t.Object(c.seat) + " told the truth, and " + t.callers(c) + " cried liar."
	doubter := t.Me
	if doubter == match.NoSeat {
		doubter = max((c.doubters & t.humans).First(), c.doubters.First())
	}
	if p := t.wrongCalls[seatTurn{doubter, c.turn}]; p != nil && !p.jumped {
		says += " It cost " + t.Object(doubter) + " a life."
	} else if p != nil && p.from != p.to {
		says += " The penalty threw " + t.Object(doubter) + " from " + t.square(p.from) + " to " + t.square(p.to) + "."
	}
	return game.Beat{Title: t.either("The truth you doubted", "The truth that was doubted"), Stage: stage, Says: says}
}

func (t teller) poster() game.Poster {
	l, n := losersOf(t.view), len(t.view.Racers)
	name := func(seat match.Seat) string { return kit.Isolate(t.view.Name(seat)) }
	p := game.Poster{
		Headline: name(l.first) + " was too fast, and " + name(l.last) + " too slow.",
		Key:      []game.PosterKey{{Tone: kit.Good, Meaning: "The truth"}, {Tone: kit.Warn, Meaning: "A lie"}, {Tone: kit.Bad, Meaning: "A lie, caught"}},
	}
	for _, strip := range t.strips().Rows {
		place := int(t.view.Racers[strip.Seat].Place)
		row := game.PosterRow{Seat: strip.Seat, Lost: t.view.Lost(strip.Seat), Note: kit.Ordinal(place) + ", " + kit.Count(strip.Lies, "lie", "lies")}
		for _, c := range strip.Cards {
			row.Marks = append(row.Marks, c.Tone)
		}
		p.Rows = append(p.Rows, row)
		if strip.Seat == t.Me {
			p.Headline = "I came " + kit.Ordinal(place) + " of " + kit.Number(n) + ", and got away with " + kit.Count(strip.Lies-strip.Caught, "lie", "lies") + "."
		}
	}
	return p
}
