package show

import (
	"cmp"
	"slices"
	"strconv"

	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// faceOff sets the two side by side, each above what under gives.
func faceOff(c *season.Climax, under func(who season.Who) h.Node) h.Node {
	return h.Div("show-pair", h.Range(len(c.Sides), func(i int) h.Node {
		who := c.Sides[i].Who
		return h.Div("show-side", face(who, kit.Calm), h.Strong("", c.Names().Subject(who)), under(who))
	}))
}

// leadWords says what one of the two starts with and why, or is "".
func leadWords(c *season.Climax, who season.Who) string {
	starts := kit.Signed(c.Leads[who]) + " for "
	switch {
	case c.Leads[who] == 0:
		return ""
	case c.Form == season.ByJury:
		return starts + "finishing in the middle"
	}
	return starts + "scoring that much more than " + c.Names().Object(c.Sides[0].Who)
}

// assets shows what one of the two puts up or, for the human, could. What the cast keeps back is not shown.
func assets(c *season.Climax, who season.Who) h.Node {
	stake, verb := c.SideOf(who).Stake, "Puts up "
	switch {
	case who != c.Me:
	case c.Form == season.ByPlea:
		stake = c.Held[who]
		verb = "You hold "
	default:
		verb = "You put up "
	}
	worth := h.If(stake.Counts() != stake.Garnets || stake.Worth() > stake.Counts(), h.Text(", counting "+strconv.Itoa(stake.Counts())))
	return h.Group(h.P("", verb+holdingWords(stake), worth), kit.Text("hint", leadWords(c, who)))
}

func (s *screen) drawBilling() h.Node {
	c := s.climax
	heading, label, next := "You are safe. Two are not.", "Hear the pleas", question
	if c.SideOf(c.Me) != nil {
		heading = "You are at risk"
		label = "Make your plea"
	}
	if c.Form == season.ByJury {
		heading = "The last plea"
	}
	if c.Asks == season.Settled {
		label = "See the count"
		next = verdict
	}
	return h.Div("stack",
		stage(episodeName(c.Episode), heading,
			faceOff(c, func(who season.Who) h.Node { return assets(c, who) }),
			h.P("center label", c.Billing()),
			h.If(c.Asks == season.Settled, h.P("center", "This plea is already decided: nothing that you could say or do would change it.")),
			pleaRules(c)),
		lead(label, func() { s.cutTo(next) }))
}

func (s *screen) drawQuestion() h.Node {
	switch s.climax.Asks {
	case season.AskOpponent:
		return s.askOpponent()
	case season.AskAppeal:
		return s.askAppeal()
	case season.AskStake:
		return s.askStake()
	}
	return s.askBacking()
}

func (s *screen) answer(change func(choices *match.Plea), nodes ...h.Node) h.Node {
	return h.Button("show-row show-answer", func() { s.choose(change) }, nodes...)
}

func (s *screen) askOpponent() h.Node {
	c := s.climax
	return stage(episodeName(c.Episode), "Whom do you face?",
		h.P("", c.Billing()+" You and your opponent will plead for backing, and one leaves. They will remember being picked. "+tieRule(c)),
		h.Div("show-rows", h.Range(len(c.Rivals), func(i int) h.Node {
			rival := c.Rivals[i]
			feels := feelingOf(c.Deeds.Between(c.Me, rival).Warmth())
			member := c.Member(rival)
			name := h.Span("row", "", h.Strong("", "Pick "+member.Name), feels.badge())
			start := cmp.Or(leadWords(c, rival), "Scored the same as you")
			return s.answer(func(choices *match.Plea) { choices.Opponent = &rival },
				person(rival, feels.mood, name, h.Span("hint", start)), drawKnown(member))
		})))
}

func (s *screen) askAppeal() h.Node {
	c := s.climax
	wavering := c.Backers().Where(func(backer season.Who) bool { return c.LeanOf(backer).Wavers() })
	backers := slices.Concat(wavering.Seats(), (c.Backers() &^ wavering).Seats())
	return stage(episodeName(c.Episode), "Whom do you turn to?",
		h.P("", "Each backer counts "+strconv.Itoa(season.BackerWeight)+". You can speak to one, and so can "+c.Names().Object(c.Against(c.Me).Who)+"."),
		h.Div("show-rows", h.Range(len(backers), func(i int) h.Node {
			backer := backers[i]
			a := appealTo(c, backer)
			return s.answer(func(choices *match.Plea) { choices.Appeal = &backer },
				person(backer, a.lean.mood, h.Span("row", "", h.Strong("", a.label), a.lean.badge()), h.Span("hint", a.about), kit.Text("show-effect", a.effect)))
		})))
}

func (s *screen) askStake() h.Node {
	c := s.climax
	rival, stakes := c.Against(c.Me).Who, c.Stakes()
	return stage(episodeName(c.Episode), "What do you put up?",
		h.Div("show-row", s.saying(rival, kit.Sly, cast.Plead)),
		h.P("", "What you put up is gone, even if you stay. "+c.Names().Subject(rival)+" may yet sway one backer. "+tieRule(c)),
		h.Div("show-rows", h.Range(len(stakes), func(i int) h.Node {
			put := c.Part(stakes[i])
			mine, theirs := c.Outlook(stakes[i])
			outlook := "As they lean now: you " + strconv.Itoa(mine) + ", " + c.Names().Object(rival) + " " + strconv.Itoa(theirs) + "."
			return s.answer(func(choices *match.Plea) { choices.Stake = stakes[i] },
				h.Span("show-lines", "", h.Strong("", "Put up "+holdingWords(put)), h.Span("hint", outlook)),
				drawHolding(put, put.Garnets > 0))
		})))
}

func holdingWords(held season.Holding) string {
	var parts []string
	add := func(n int, one, many string) {
		if n > 0 {
			parts = append(parts, kit.Count(n, one, many))
		}
	}
	add(held.Garnets, "garnet", "garnets")
	add(held.Tokens, "token", "tokens")
	add(held.Opals, "opal", "opals")
	add(held.ClearOpals, "clear opal", "clear opals")
	if len(parts) == 0 {
		return "nothing"
	}
	return prose.List(parts, "and")
}

func (s *screen) askBacking() h.Node {
	c := s.climax
	amounts := []string{"0"}
	for n := 1; n <= c.MayAdd(c.Me); n++ {
		amounts = append(amounts, strconv.Itoa(n))
	}
	back := func(backing match.Backing) func() {
		return func() { s.choose(func(choices *match.Plea) { choices.Backing = &backing }) }
	}
	note := "It is close: you can decide it. Both will remember. " + tieRule(c)
	if c.Form == season.ByJury {
		note = "You are on the jury, and it is close: you can decide it. " + tieRule(c)
	} else if c.Decided {
		note = "You can't change who stays, but both will remember, and whoever leaves joins the final's jury."
	}
	return stage(episodeName(c.Episode), "Whom do you back?",
		faceOff(c, func(who season.Who) h.Node {
			return h.Group(h.P("show-quote", s.line(who, cast.Plead)), h.P("hint", c.Case(who)),
				h.P("show-foot", "Has "+strconv.Itoa(c.Own(who))+" before backing"))
		}),
		h.If(len(amounts) > 1, kit.Setting("You count "+strconv.Itoa(season.BackerWeight)+". Add garnets?", kit.Segmented("Garnets to add", amounts, s.added, func(i int) { s.added = i }))),
		h.Div("show-pair", h.Range(len(c.Sides), func(i int) h.Node {
			who := c.Sides[i].Who
			return kit.Button("Back "+c.Names().Object(who), back(match.Backing{Seat: who, Garnets: s.added}), kit.Primary)
		})),
		kit.Button("Back neither", back(match.Backing{Seat: match.NoSeat}), kit.Quiet),
		h.P("hint center", note))
}
