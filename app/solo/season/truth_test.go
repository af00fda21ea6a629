package season_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/season"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// logs is a season's episodes up to one whose sentences are being checked.
type logs struct {
	seed     uint64
	episodes []*match.Match
	climaxes []*season.Climax
	// told is the deed of the sentence just checked.
	told match.Deed
}

type blanks = apptest.Blanks

func (l *logs) String() string { return fmt.Sprintf("seed %d, episode %d", l.seed, len(l.episodes)) }

func (l *logs) last() *match.Match { return l.episodes[len(l.episodes)-1] }

func (l *logs) climax() *season.Climax { return l.climaxes[len(l.climaxes)-1] }

func seatIn(m *match.Match, name string) match.Seat {
	if name == "You" || name == "you" {
		return m.Setup().Humans().First()
	}
	return match.Seat(slices.IndexFunc(m.Setup().Seats, func(p match.Player) bool { return p.Name == name }))
}

func (l *logs) who(name string) season.Who { return seatIn(l.episodes[0], name) }

// choice returns what one seat played against another, if they duelled.
func choice(m *match.Match, by, to match.Seat) (last cycle.Choice) {
	for _, e := range m.Log() {
		if sealed, ok := e.Move.(cycle.Submit); ok && e.Seat == by && sealed.Target == to {
			last = sealed.Choice
		}
	}
	if !m.View(by).(*cycle.View).Own.Duels[to].Played {
		return cycle.NoChoice
	}
	return last
}

// promised judges by all of a match's events, where the season had only one seat's.
func promised(fate deal.Fate) func(m *match.Match, by, to match.Seat) bool {
	return func(m *match.Match, by, to match.Seat) bool {
		var ledger deal.Ledger
		if race, ok := m.View(match.NoSeat).(*dmer.View); ok {
			ledger = race.DealsIn(m.Events())
		} else {
			ledger = cycle.DealsIn(m.Events())
		}
		return slices.ContainsFunc(ledger.Between(by, to), func(p deal.Promise) bool { return p.Fate == fate })
	}
}

func addDeeds(s *apptest.Sentences[*logs]) {
	inMatch := func(text string, kind match.DeedKind, did func(m *match.Match, by, to match.Seat) bool) {
		s.Add(text+" in episode #.", func(l *logs, b blanks) bool {
			l.told = match.Deed{Kind: kind, By: l.who(b[0]), To: l.who(b[1]), Episode: b.Number(2)}
			m := l.episodes[b.Number(2)-1]
			return did(m, seatIn(m, b[0]), seatIn(m, b[1]))
		})
	}
	inMatch("@ kept a promise to @", match.KeptWord, promised(deal.Kept))
	inMatch("@ broke a promise to @", match.BrokeWord, promised(deal.Broken))
	inMatch("@ betrayed @", match.Betrayed, func(m *match.Match, by, to match.Seat) bool { return choice(m, by, to) == cycle.Betray })
	inMatch("@ hunted and betrayed @", match.Hunted, func(m *match.Match, by, to match.Seat) bool {
		return choice(m, by, to) == cycle.Betray && m.View(by).(*cycle.View).Own.Target == to
	})
	inMatch("@ played fair with @", match.PlayedFair, func(m *match.Match, by, to match.Seat) bool {
		return choice(m, by, to) == cycle.Cooperate || choice(m, by, to) == cycle.Insure
	})
	inMatch("@ gave @ a gift", match.Gave, func(m *match.Match, by, to match.Seat) bool {
		return slices.ContainsFunc(m.Log(), func(e match.Entry) bool {
			gift, gives := e.Move.(match.Give)
			return gives && e.Seat == by && gift.Target == to
		})
	})
	inMatch("@ caught @ lying", match.Caught, func(m *match.Match, by, to match.Seat) bool {
		return slices.ContainsFunc(m.Events(), func(e match.Event) bool {
			judged, _ := e.Fact.(dmer.Judged)
			return judged.Lied && judged.Seat == to && judged.Challengers.Has(by)
		})
	})
	inPlea := func(text string, kind match.DeedKind, did func(c *season.Climax, by, to season.Who) bool) {
		s.Add(text+" in episode #.", func(l *logs, b blanks) bool {
			l.told = match.Deed{Kind: kind, By: l.who(b[0]), To: l.who(b[1]), Episode: b.Number(2)}
			return did(l.climaxes[b.Number(2)-1], l.told.By, l.told.To)
		})
	}
	inPlea("@ picked @ for the plea", match.Picked, func(c *season.Climax, by, to season.Who) bool { return c.Sides[0].Who == by && c.Sides[1].Who == to })
	inPlea("@ backed @", match.Backed, func(c *season.Climax, by, to season.Who) bool { return c.BackingOf(by).Seat == to })
	inPlea("@ sided against @", match.Opposed, func(c *season.Climax, by, to season.Who) bool {
		return c.SideOf(to) != nil && c.BackingOf(by).Seat == c.Against(to).Who
	})
}

// place returns where a player finished the last episode's race, or 0 if it was none.
func (l *logs) place(name string) int {
	race, ok := l.last().View(match.NoSeat).(*dmer.View)
	if !ok {
		return 0
	}
	return int(race.Racers[seatIn(l.last(), name)].Place)
}

func (l *logs) result() *cycle.Result { return l.last().View(match.NoSeat).(*cycle.View).Result }

func (l *logs) scoredLowest(name string) bool {
	return l.result().Scores[seatIn(l.last(), name)] == slices.Min(l.result().Scores)
}

func (l *logs) cameToPick(name, how string) bool {
	scores := l.result().Scores
	lowest := match.AllSeats(len(scores)).Where(func(seat match.Seat) bool { return scores[seat] == slices.Min(scores) }).Len()
	return l.scoredLowest(name) && (how == "scored lowest") == (lowest == 1) && strings.Contains(how, "draw") == (lowest == len(scores))
}

func (l *logs) worth(name string) int { return l.climax().Held[l.who(name)].Worth() }

func addBilling(s *apptest.Sentences[*logs]) {
	s.Add("@ came last, and @ came first.", func(l *logs, b blanks) bool {
		return l.place(b[0]) == len(l.last().Setup().Seats) && l.place(b[1]) == 1
	})
	const plight = "@ (scored lowest|lost a tie for the lowest score|lost the draw when all scored the same), and "
	s.Add(plight+"picked @.", func(l *logs, b blanks) bool {
		tokens := l.result().Tokens
		return l.cameToPick(b[0], b[1]) && (!tokens.Has(seatIn(l.last(), b[2])) || tokens.Len() == len(l.result().Ring)-1)
	})
	s.Add(plight+"only @ could be picked.", func(l *logs, b blanks) bool {
		pair := match.GroupOf(seatIn(l.last(), b[0]), seatIn(l.last(), b[2]))
		return l.cameToPick(b[0], b[1]) && match.AllSeats(len(l.result().Ring))&^l.result().Tokens == pair
	})
	s.Add("@ finished in the middle.", func(l *logs, b blanks) bool { return l.place(b[0]) == 2 })
	s.Add("@ held more than @.", func(l *logs, b blanks) bool { return l.worth(b[0]) > l.worth(b[1]) })
	s.Add("@ held as much as @ and finished ahead.", func(l *logs, b blanks) bool { return l.worth(b[0]) == l.worth(b[1]) && l.place(b[0]) == 1 })
}

// counts adds a plea up as its screen shows it, and reports whether one side has beaten the other by that score.
func (l *logs) counts(stays, leaves string, won, lost int) bool {
	c := l.climax()
	totals := map[season.Who]int{c.Stays: c.Own(c.Stays), c.Leaves: c.Own(c.Leaves)}
	for backer := range c.Backers().All() {
		totals[c.BackingOf(backer).Seat] += season.BackerWeight + c.BackingOf(backer).Garnets
	}
	return c.Stays == l.who(stays) && c.Leaves == l.who(leaves) && totals[c.Stays] == won && totals[c.Leaves] == lost && won >= lost
}

// needed reports whether the deed just told was needed.
func (l *logs) needed(_ blanks) bool {
	c := *l.climax()
	others := slices.DeleteFunc(slices.Clone(c.Deeds), func(deed match.Deed) bool {
		deed.Garnets = 0
		return deed == l.told
	})
	told := len(others) < len(c.Deeds)
	c.Deeds = others
	return told && (c.Total(c.Sides[0].Who) > c.Total(c.Sides[1].Who)) != (c.Stays == c.Sides[0].Who)
}

func addOutcomes(s *apptest.Sentences[*logs]) {
	s.Add(`(\pL+(?:, \pL+)*(?: and \pL+)?) backed neither.`, func(l *logs, b blanks) bool {
		return !slices.ContainsFunc(strings.Split(strings.ReplaceAll(b[0], " and ", ", "), ", "), func(name string) bool {
			return l.climax().BackingOf(l.who(name)).Seat != match.NoSeat
		})
	})
	s.Add("@ backed @.", func(l *logs, b blanks) bool { return l.climax().BackingOf(l.who(b[0])).Seat == l.who(b[1]) })
	s.Add("@ appealed to @.", func(l *logs, b blanks) bool { return l.climax().SideOf(l.who(b[0])).Appeal == l.who(b[1]) })
	s.Add("@ apologised to @.", func(l *logs, b blanks) bool {
		c := l.climax()
		return c.SideOf(l.who(b[0])).Appeal == l.who(b[1]) && c.Deeds.Between(l.who(b[0]), l.who(b[1])).Warmth() <= 0
	})
	s.Add("@ stayed, # to #, and @ left.", func(l *logs, b blanks) bool { return l.counts(b[0], b[3], b.Number(1), b.Number(2)) })
	s.Add("@ beat @ in the last plea, # to #.", func(l *logs, b blanks) bool { return l.counts(b[0], b[1], b.Number(2), b.Number(3)) })
	s.Add("@ tied at #, so @ left for the worse result.", func(l *logs, b blanks) bool {
		return l.counts(b[0], b[2], b.Number(1), b.Number(1)) && (l.place(b[0]) == 1 || l.scoredLowest(b[2]))
	})
	s.Add("It was # each, so @ won for the better race.", func(l *logs, b blanks) bool {
		return l.counts(b[1], l.climax().Names().Object(l.climax().Leaves), b.Number(0), b.Number(0)) && l.place(b[1]) == 2
	})
	s.Add("That saved you.", func(l *logs, b blanks) bool { return l.climax().Stays == season.Human && l.needed(b) })
	s.Add("That decided it.", (*logs).needed)
	s.Add("Your backing decided it.", func(l *logs, _ blanks) bool {
		aloof := l.last().Prefix(len(l.last().Log()))
		season.Choose(aloof, match.Plea{Backing: &match.Backing{Seat: match.NoSeat}})
		return show.Climax(aloof).Stays == l.climax().Leaves
	})
	s.Add("A Token of Life decided it.", func(l *logs, _ blanks) bool {
		c := l.climax()
		tokens := c.SideOf(c.Stays).Stake.Tokens
		return tokens > 0 && c.Total(c.Stays)-season.TokenWorth <= c.Total(c.Leaves)
	})
}

// addHighlights has the sentences that only a highlight says.
func addHighlights(s *apptest.Sentences[*logs]) {
	s.Add("You won a Token of Life.", func(l *logs, _ blanks) bool { return l.result().Tokens.Has(seatIn(l.last(), "You")) })
	s.Add("@ trailed @, # to #, until the backers spoke.", func(l *logs, b blanks) bool {
		c := l.climax()
		return c.Stays == l.who(b[0]) && c.Leaves == l.who(b[1]) && c.Own(c.Stays) == b.Number(2) && c.Own(c.Leaves) == b.Number(3) && b.Number(2) < b.Number(3)
	})
}

// dated returns a highlight's text. One that is a bare deed gets its episode back.
func dated(c *season.Climax, h match.Highlight) string {
	deeds := slices.Clone(c.Deeds)
	for backer := range c.Backers().All() {
		deeds = append(deeds, match.Deed{Kind: match.Backed, By: backer, To: c.Stays}, match.Deed{Kind: match.Backed, By: backer, To: c.Leaves},
			match.Deed{Kind: match.Opposed, By: backer, To: c.Stays}, match.Deed{Kind: match.Opposed, By: backer, To: c.Leaves})
	}
	for _, deed := range deeds {
		if c.Names().Tell(match.Deed{Kind: deed.Kind, By: deed.By, To: deed.To}) == h.Text {
			return fmt.Sprintf("%s in episode %d.", strings.TrimSuffix(h.Text, "."), h.Episode)
		}
	}
	return h.Text
}

func TestEverySentenceOfASeasonIsTrue(t *testing.T) {
	var sentences apptest.Sentences[*logs]
	addDeeds(&sentences)
	addBilling(&sentences)
	addOutcomes(&sentences)
	addHighlights(&sentences)
	for seed := range uint64(80) {
		how := anyChoices(seed)
		how.opens = []match.Move{match.Give{Target: 1, Garnets: 1}}
		episodes := how.play(t, seed)
		episodes = append(episodes, playedOn(t, episodes[len(episodes)-1])...)
		l := &logs{seed: seed}
		for i, m := range episodes {
			c := show.Climax(m)
			l.episodes = episodes[:i+1]
			l.climaxes = append(l.climaxes, c)
			texts := []string{c.Billing(), c.Story(), c.Abstentions()}
			for backer := range c.Backers().All() {
				texts = append(texts, c.Stand(backer), c.Reason(backer))
			}
			if c.Me != match.NoSeat {
				texts = append(texts, c.Case(c.Stays), c.Case(c.Leaves))
			}
			for _, deed := range show.Standing(m).Deeds {
				if deed.Episode == i+1 {
					texts = append(texts, c.Names().Tell(deed))
				}
			}
			for _, h := range show.Standing(m).Highlights {
				if h.Episode == i+1 {
					texts = append(texts, dated(c, h))
				}
			}
			for _, text := range texts {
				sentences.Check(t, l, text)
			}
			if i+1 < len(episodes) && seatIn(episodes[i+1], c.Players[c.Leaves].Name) != match.NoSeat {
				t.Errorf("%v: the one who left plays on", l)
			}
		}
	}
	sentences.AllMet(t)
}
