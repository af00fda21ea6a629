package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A tie is what has passed between a bot and one other player.
type tie struct {
	// wrongs counts their broken promises and favours their kept ones, a season's included.
	wrongs, favours int
	// borneOut and belied count their remarks that a verdict tested.
	borneOut, belied float64
	// warners have spoken ill of them, and told have heard it from the bot.
	warners, told match.Group
	// gift counts the garnets that they have given beyond any deal, less what has been repaid. unthanked says that some are new.
	gift      int
	unthanked bool
	// These are the turns in which each last happened, or 0.
	gave, wronged, obliged, thanked, reproached int
	// granted counts the turns of truce that the bot has promised them, and challenges all that they have made.
	granted, challenges int
	// refused counts the bot's refusals to them in this turn, and pestered those of any turn that were beyond its patience.
	refused, pestered int
	// says is their remark on this turn's claim, and accusers have called it a lie.
	says     dmer.Saying
	accusers match.Group
}

// circle is a bot's memory of the table talk.
type circle struct {
	ties  [dmer.MaxSeats]tie
	deals deal.Ledger
	// began is the index of the event that began this phase, and proposed says that the bot has made a proposal this turn.
	began    int
	proposed bool
}

func recall(v *dmer.View) *circle {
	c := &circle{}
	turn := 0
	dealt := false
	for i, e := range v.History {
		switch f := e.Fact.(type) {
		case match.Began:
			c.began = i
			if f.Phase == dmer.PhaseRoll {
				turn++
				c.proposed = false
				for seat := range c.ties {
					c.ties[seat].says = 0
					c.ties[seat].accusers = match.Nobody
					c.ties[seat].refused = 0
				}
			}
		case dmer.Judged:
			t := &c.ties[f.Seat]
			if t.says != 0 {
				t.test(f.Lied != (t.says == dmer.ClaimTrue), 1)
			}
			for seat := range t.accusers.All() {
				c.ties[seat].test(f.Lied, 0.3) // a suspicion may be wrong in good faith
			}
		case match.Acted:
			if _, proposes := f.Move.(deal.Propose); proposes {
				dealt = true
				c.proposed = c.proposed || f.Seat == v.Seat
			}
			c.note(asHeard(f, v.Seat), f.Seat == v.Seat, turn)
		}
	}
	if dealt {
		c.deals = v.Deals()
	}
	c.struck(v.Seat, func(d *deal.Deal, own, theirs *deal.Promise) {
		t := &c.ties[own.To]
		t.gift += own.Paid - theirs.Paid
		if proposed := own == &d.Promises[0]; proposed && theirs.Kind == deal.Nothing || !proposed && d.Why == deal.Grateful {
			t.gift -= favourPrice(own.Side)
		}
		if own.Kind == deal.Truce {
			t.granted += own.Amount
		}
		switch theirs.Fate {
		case deal.Broken:
			t.wrongs++
			t.wronged = max(t.wronged, theirs.Turn)
		case deal.Kept:
			if own.Kind.Pays() && theirs.Kind.Pays() {
				return // changing garnets proves nothing
			}
			t.favours++
			if own.Fate != deal.Broken && theirs.Kind != deal.PayNow {
				t.obliged = max(t.obliged, theirs.Turn)
			}
		}
	})
	return c
}

// asHeard turns another's remark to the table into one to a listener.
func asHeard(f match.Acted, listener match.Seat) match.Acted {
	if said, ok := f.Move.(dmer.Announce); ok && f.Seat != listener {
		f.Move = said.To(listener)
	}
	return f
}

func (t *tie) test(right bool, weight float64) {
	if right {
		t.borneOut += weight
	} else {
		t.belied += weight
	}
}

func (c *circle) note(f match.Acted, own bool, turn int) {
	switch move := f.Move.(type) {
	case dmer.Challenge:
		c.ties[f.Seat].challenges++
	case deal.Remember:
		c.ties[move.Target].wrongs += move.Wrongs
		c.ties[move.Target].favours += move.Favours
	case deal.Refuse:
		if t := &c.ties[move.Target]; own {
			t.refused++
			if t.refused > manners.patience {
				t.pestered++
			}
		}
	case dmer.Announce: // the bot's own
		if move.Says == dmer.Warn {
			c.ties[move.About].told = match.Everyone
		}
	case match.Give:
		if t := &c.ties[f.Seat]; own {
			c.ties[move.Target].gift -= move.Garnets
		} else {
			t.gift += move.Garnets
			t.gave = turn
			t.unthanked = true
		}
	case dmer.Remark:
		switch t := &c.ties[move.Target]; {
		case own && move.Says == dmer.Thanks:
			t.thanked = turn
			t.unthanked = false
		case own && move.Says == dmer.Reproach:
			t.reproached = turn
		case own && move.Says == dmer.Warn:
			c.ties[move.About].told |= match.GroupOf(move.Target)
		case own:
		case move.Says == dmer.Warn:
			c.ties[move.About].warners |= match.GroupOf(f.Seat)
		case move.Says == dmer.Suspect:
			c.ties[move.About].accusers |= match.GroupOf(f.Seat)
		case move.Says <= dmer.Dare:
			c.ties[f.Seat].says = move.Says
		}
	}
}

// struck visits each deal that has been struck, with the bot's promise and the one made to it.
func (c *circle) struck(me match.Seat, visit func(d *deal.Deal, own, theirs *deal.Promise)) {
	for i := range c.deals {
		if d := &c.deals[i]; d.Answer == deal.Accepted {
			own, theirs := d.With(me)
			visit(d, own, theirs)
		}
	}
}

// covered returns how many turns, counting this one, an open promise between two players has yet to run. It is 0 if there is none.
func (c *circle) covered(turn int, by, to match.Seat, kind deal.Kind) (turns int) {
	for i := range c.deals {
		d := &c.deals[i]
		if p, _ := d.With(by); d.Answer == deal.Accepted && p.By == by && p.To == to && p.Kind == kind && p.Fate == deal.Open {
			turns = max(turns, dmer.Due(d, p)-turn+1, 1)
		}
	}
	return turns
}

// talker is a player with a temperament and a memory.
type talker struct {
	player
	temper
	*circle
}

// record is how far a player's word is to be believed by what the bot has seen itself, from 0 to 1.
func (k talker) record(seat match.Seat) float64 {
	t := &k.ties[seat]
	good := min(float64(t.favours)+t.borneOut, 4) // no run of cheap truths buys a big lie
	bad := float64(t.wrongs) + t.belied + manners.nagging*float64(t.pestered)
	return (2*k.trust + good) / (2 + good + manners.breach*bad*(1+good/2))
}

// hearsay sums the belief that some speakers deserve.
func (k talker) hearsay(speakers match.Group) (sum float64) {
	for seat := range speakers.All() {
		sum += k.record(seat) * k.heed
	}
	return sum
}

// belief is the record, less what others say.
func (k talker) belief(seat match.Seat) float64 {
	return k.record(seat) / (1 + 2*k.hearsay(k.ties[seat].warners))
}

// goodwill is what the bot would give to help a player. Below 0 it is a grudge.
func (k talker) goodwill(seat match.Seat) float64 {
	t := &k.ties[seat]
	fresh := manners.giftFades / (manners.giftFades + float64(k.v.Turn-t.gave))
	return min(float64(max(t.gift, 0)), manners.mostGift)*fresh*k.gratitude*k.garnet - k.heed*k.spite*float64(min(t.wrongs, 2))
}

// scruples is what breaking its word costs the bot. A cool head counts the revenge that it would bring on.
func (k talker) scruples() float64 {
	if k.cool {
		return k.honour + manners.revenge
	}
	return k.honour
}

// bound returns what it would cost the bot to break a promise now. Whoever has been let down, or has not been paid, is free.
func (k talker) bound(d *deal.Deal, own, theirs *deal.Promise) float64 {
	unpaid := theirs.Kind == deal.PayNow && theirs.Fate != deal.Kept
	// A truce can't wait for a payment that may yet come in this phase.
	if own.Fate != deal.Open || theirs.Fate == deal.Broken && theirs.Turn < k.v.Turn || unpaid && (own.Kind != deal.Truce || d.Answered < k.began) {
		return 0
	}
	price := k.scruples()
	if theirs.Kind.Pays() && (!k.sly || theirs.Fate == deal.Open) {
		price += float64(min(theirs.Amount, 2*dmer.LifeCost)) * k.garnetWorth()
	}
	return price
}
