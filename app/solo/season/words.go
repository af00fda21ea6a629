package season

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Names words sentences for one reader, who is "you".
type Names struct {
	Players []match.Profile
	Me      Who
}

// Names returns those of the season.
func (c *Climax) Names() Names { return Names{c.Players, c.Me} }

// Subject names a player at the start of a sentence.
func (n Names) Subject(who Who) string {
	if who == n.Me {
		return "You"
	}
	return n.Players[who].Name
}

// Object names a player within a sentence.
func (n Names) Object(who Who) string {
	if who == n.Me {
		return "you"
	}
	return n.Players[who].Name
}

var deedWords = map[match.DeedKind]string{
	match.KeptWord:   "kept a promise to _",
	match.BrokeWord:  "broke a promise to _",
	match.Gave:       "gave _ a gift",
	match.PlayedFair: "played fair with _",
	match.Betrayed:   "betrayed _",
	match.Hunted:     "hunted and betrayed _",
	match.Caught:     "caught _ lying",
	match.Picked:     "picked _ for the plea",
	match.Backed:     "backed _",
	match.Opposed:    "sided against _",
	match.Helped:     "did _ a good turn",
	match.Wronged:    "wronged _",
}

// Tell puts a deed in a sentence. The zero Deed has none.
func (n Names) Tell(deed match.Deed) string {
	if deed.Kind == "" {
		return ""
	}
	text := n.Subject(deed.By) + " " + strings.Replace(deedWords[deed.Kind], "_", n.Object(deed.To), 1)
	if deed.Episode > 0 {
		text += " in episode " + strconv.Itoa(deed.Episode)
	}
	return text + "."
}

// Billing says how the two came to plead.
func (c *Climax) Billing() string {
	n, first, second := c.Names(), c.Sides[0].Who, c.Sides[1].Who
	switch {
	case c.Form == ByJury && c.Held[first].Worth() == c.Held[c.Third].Worth():
		return n.Subject(second) + " finished in the middle. " + n.Subject(first) + " held as much as " + n.Object(c.Third) + " and finished ahead."
	case c.Form == ByJury:
		return n.Subject(second) + " finished in the middle. " + n.Subject(first) + " held more than " + n.Object(c.Third) + "."
	case second == match.NoSeat:
		return c.plight() + "."
	case len(c.Rivals) > 1:
		return c.plight() + ", and picked " + n.Object(second) + "."
	}
	return c.plight() + ", and " + strings.Replace(c.game.Rival, "_", n.Object(second), 1) + "."
}

// plight says what put the first of the two at risk.
func (c *Climax) plight() string {
	name := c.Names().Subject(c.Sides[0].Who)
	switch {
	case c.tied == c.table.in().Len()-1:
		return name + " lost the draw when all scored the same"
	case c.tied > 0:
		return name + " lost a tie for the lowest score"
	}
	return name + " " + c.game.Worst
}

// Case tells the human the chief thing that they know one of the two to have done to them, or is "".
func (c *Climax) Case(who Who) string {
	deed, _ := c.Deeds.Between(who, c.Me).Chief()
	return c.Names().Tell(deed)
}

// Stand says whom a backer backed in a settled plea, or is "" if they backed neither.
func (c *Climax) Stand(backer Who) string {
	if backed := c.BackingOf(backer).Seat; backed != match.NoSeat {
		return c.Names().Subject(backer) + " backed " + c.Names().Object(backed) + "."
	}
	return ""
}

// Abstentions names those who backed neither in a settled plea, or is "".
func (c *Climax) Abstentions() string {
	aloof := c.Backers().Where(func(backer Who) bool { return c.BackingOf(backer).Seat == match.NoSeat })
	if aloof == match.Nobody {
		return ""
	}
	return prose.List(prose.Each(aloof.Seats(), c.Names().Subject), "and") + " backed neither."
}

// Reason tells why one of the cast backed as they did in a settled plea, or is "" if they backed neither.
func (c *Climax) Reason(backer Who) string {
	n, backed := c.Names(), c.BackingOf(backer).Seat
	if backed == match.NoSeat || backer == c.Me {
		return ""
	}
	own, others := c.Deeds.Between(backed, backer), c.Deeds.Between(c.Against(backed).Who, backer)
	about, _ := c.Appeal(backed, backer)
	switch onlyByAppeal := own.Warmth() <= others.Warmth(); {
	case onlyByAppeal && Weight(about) < 0:
		return n.Subject(backed) + " apologised to " + n.Object(backer) + "."
	case onlyByAppeal:
		return n.Subject(backed) + " appealed to " + n.Object(backer) + "."
	case own.Warmth() >= -others.Warmth():
		return n.Tell(about)
	}
	wrong, _ := others.Chief()
	return n.Tell(wrong)
}

func (c *Climax) outcome() string {
	n := c.Names()
	if c.Form == ByWealth {
		return c.outcomeByWealth()
	}
	won, lost := strconv.Itoa(c.Total(c.Stays)), strconv.Itoa(c.Total(c.Leaves))
	switch {
	case c.Form == ByJury && won == lost:
		return "It was " + won + " each, so " + n.Object(c.Stays) + " won for the better race."
	case c.Form == ByJury:
		return n.Subject(c.Stays) + " beat " + n.Object(c.Leaves) + " in the last plea, " + won + " to " + lost + "."
	case won == lost:
		return n.Subject(c.Stays) + " tied at " + won + ", so " + n.Object(c.Leaves) + " left for the worse result."
	}
	return n.Subject(c.Stays) + " stayed, " + won + " to " + lost + ", and " + n.Object(c.Leaves) + " left."
}

func (c *Climax) outcomeByWealth() string {
	stays, leaves := c.Names().Subject(c.Stays), c.Names().Object(c.Leaves)
	switch {
	case c.SideOf(c.Stays).Stake.Tokens > 0:
		return stays + " spent a Token of Life to stay, so " + leaves + " left."
	case c.Held[c.Stays].Worth() != c.Held[c.Leaves].Worth():
		return stays + " held more, so " + leaves + " left."
	}
	return stays + " and " + leaves + " held the same, so " + leaves + " left for the worse result."
}

// cause names one thing without which a settled plea would have gone the other way, or is "".
func (c *Climax) cause() string {
	if c.Form == ByWealth {
		return ""
	}
	if c.Backers().Has(c.Me) && c.overturnedBy(func(other *Climax) { other.choices.Backing = &match.Backing{Seat: match.NoSeat} }) {
		return "Your backing decided it."
	}
	if deed, found := c.DecidingDeed(); found {
		if c.Stays == c.Me && c.Form == ByPlea {
			return c.Names().Tell(deed) + " That saved you."
		}
		return c.Names().Tell(deed) + " That decided it."
	}
	if c.overturnedBy(func(other *Climax) { other.SideOf(c.Stays).Stake.Tokens = max(c.SideOf(c.Stays).Stake.Tokens-1, 0) }) {
		return "A Token of Life decided it."
	}
	return ""
}

// DecidingDeed returns a favour of the one who stays, or a wrong of the one who leaves, without which the same choices
// would have settled the plea the other way. Of several it is the human's own, then the weightiest, then the oldest.
func (c *Climax) DecidingDeed() (deciding match.Deed, found bool) {
	most := 0
	for i, deed := range c.Deeds {
		rank := max(Weight(deed), -Weight(deed))
		if deed.By == c.Me {
			rank += 10
		}
		tells := deed.By == c.Stays && Weight(deed) > 0 || deed.By == c.Leaves && Weight(deed) < 0 && c.Stays != c.Me
		without := func(other *Climax) {
			other.Deeds = slices.Concat(c.Deeds[:i], c.Deeds[i+1:])
			if c.Stays != c.Me || c.Decided || c.choices.Stake == match.StakeEnough { // they would have put up more
				other.SideOf(c.Stays).Stake = c.Held[c.Stays]
			}
		}
		if tells && rank > most && c.overturnedBy(without) {
			deciding = deed
			most = rank
		}
	}
	return deciding, most > 0
}

func (c *Climax) overturnedBy(change func(other *Climax)) bool {
	return c.supposing(change).stronger() != c.stronger()
}

// Verdict says how a settled climax ended, and what decided it.
func (c *Climax) Verdict() string { return strings.TrimSpace(c.outcome() + " " + c.cause()) }

// Story tells a settled climax later on. Where no one thing decided it, it says how the two came to plead.
func (c *Climax) Story() string {
	if c.Form == ByWealth || c.cause() != "" {
		return c.Verdict()
	}
	return c.Billing() + " " + c.outcome()
}
