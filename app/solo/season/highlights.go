package season

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/rules/match"
)

// The ranks of highlights within a kind. A deed's rank is its weight, which is lower than these.
const (
	rankMinor = 10 * (iota + 1)
	rankMajor
	rankTop
)

// withHighlights adds a settled climax's to those so far. It keeps the highest of each kind, and of equals the latest.
func (c *Climax) withHighlights(earlier []match.Highlight) []match.Highlight {
	all := slices.Clone(earlier)
	offer := func(kind match.HighlightKind, rank int, who Who, text string) {
		sameKind := func(h match.Highlight) bool { return h.Kind == kind }
		if !slices.ContainsFunc(all, func(h match.Highlight) bool { return sameKind(h) && h.Rank > rank }) {
			all = append(slices.DeleteFunc(all, sameKind), match.Highlight{Kind: kind, Episode: c.Episode, Who: who, Text: text, Rank: rank})
		}
	}
	if c.Me != match.NoSeat {
		c.offerDeeds(offer)
		c.offerFortunes(offer)
	}
	return all
}

type offering func(kind match.HighlightKind, rank int, who Who, text string)

func (c *Climax) offerDeeds(offer offering) {
	for _, deed := range c.deedsAfter() {
		if deed.Episode != c.Episode {
			continue
		}
		deed.Episode = 0 // the highlight has the date
		text, weight := c.Names().Tell(deed), Weight(deed)
		switch {
		case deed.Kind == match.BrokeWord && (deed.By == c.Me || deed.To == c.Me):
			offer(match.BrokenPromise, rankMajor, deed.By, text)
		case deed.Kind == match.BrokeWord:
			offer(match.BrokenPromise, rankMinor, deed.By, text)
		case deed.To == c.Me && weight > 0:
			offer(match.GoodTurn, weight, deed.By, text)
		case deed.To == c.Me:
			offer(match.WorstMoment, -weight, deed.By, text)
		case deed.By == c.Me && weight > 0:
			offer(match.BestMoment, weight, c.Me, text)
		}
	}
}

func (c *Climax) offerFortunes(offer offering) {
	if c.table[c.Me].Tokens > c.memberBefore(c.Me).Tokens {
		offer(match.BestMoment, rankMinor, c.Me, "You won a Token of Life.")
	}
	switch {
	case c.Form == ByWealth:
		return
	case c.Form == ByJury:
		if c.Sides[1].Who == c.Me {
			offer(match.BestMoment, rankMajor, c.Me, "You finished in the middle.")
		}
		return // its verdict heads the finale
	case c.SideOf(c.Me) != nil:
		offer(match.WorstMoment, rankMinor, c.Me, c.Billing())
	}
	switch behind := c.Own(c.Leaves) - c.Own(c.Stays); {
	case c.Stays == c.Me:
		offer(match.BestMoment, rankTop, c.Me, c.Verdict())
	case c.Leaves != c.Me && behind > 0:
		score := strconv.Itoa(c.Own(c.Stays)) + " to " + strconv.Itoa(c.Own(c.Leaves))
		comeback := c.Names().Subject(c.Stays) + " trailed " + c.Names().Object(c.Leaves) + ", " + score + ", until the backers spoke. "
		offer(match.TurnedPlea, behind, c.Stays, strings.TrimSpace(comeback+c.cause()))
	}
}
