package host

import (
	"mainmatch/app/games/dmer/host/chat"
	"mainmatch/app/games/dmer/play"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/host/discord"
	"mainmatch/app/host/outbox"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

func deskPhase(public match.View) string {
	switch v := public.(*dmer.View); v.Phase {
	case dmer.PhaseDraft:
		return "Draft, round " + words.Number(v.Cycle) + " of " + words.Number(v.Settings.PowersEach)
	case dmer.PhaseChoices:
		return "Choices"
	case match.Over:
		return "The race is over"
	default:
		return "Turn " + words.Number(v.Turn) + ": " + string(v.Phase) + " phase"
	}
}

func deskNews(view match.View, commands bool) []outbox.Item {
	v := view.(*dmer.View)
	n, replay := &game.News{Basics: &v.Basics}, v.Replayer()
	narrator := words.Narrator{Race: v.Race, Name: n.Name, You: v.Seat, Quote: discord.Escape}
	for i, e := range v.History {
		switch f := e.Fact.(type) {
		case match.Began:
			if n.Stage++; v.Own == nil {
				announcePhase(n, replay.At(i+1))
			} else {
				briefPlayer(n, replay.At(i+1), commands)
			}
			continue
		case match.Acted:
			if text := n.Payment(f); text != "" {
				n.Add(f, text)
			}
			if words.Listener(f.Move) == v.Seat && v.Own != nil {
				narrator.Before = v.History[:i]
				n.Talk(f, narrator.Say(f.Seat, f.Move)).Stale = n.Stage < v.Stage-1
			}
			if e.Audience != match.Everyone {
				continue // a sealed submission needs no telling to the one who made it
			}
		}
		if !n.Mine(e) {
			continue
		}
		if line, ok := narrator.Tell(e); ok {
			threw, throws := e.Fact.(dmer.Threw)
			_, rerolls := e.Fact.(dmer.Rerolled)
			n.Add(e, line.Text).Roll = throws && !threw.Forced || rerolls
		}
	}
	return n.Items
}

// announcePhase opens a phase for everyone, from the public view at its start.
func announcePhase(n *game.News, v *dmer.View) {
	first := len(n.Items)
	heading := "\n**" + deskPhase(v) + "**\n"
	switch v.Phase {
	case dmer.PhaseDraft:
		text := heading + "Send me `bid 2 for POWER` in private: 0 or more garnets, for a power from a column that you lack. " +
			"You pay only if you win a power that someone else bid for too: an uncontested bid is free."
		for column := range dmer.Columns {
			text += "\nColumn " + words.Number(column+1) + ": " + powerNames(v.Untaken()&dmer.Column(column))
		}
		n.Add(v.Untaken(), text)
	case dmer.PhaseChoices:
		n.Add(v.Phase, heading+"If a power of yours comes with a choice, send it to me in private. The powers:")
		for seat := range match.Seat(len(v.Racers)) {
			n.Add([]any{seat, v.Racers[seat].Drafted}, n.Name(seat)+": "+powerNames(v.Racers[seat].Drafted))
		}
	case dmer.PhaseRoll:
		n.Add(v.Phase, heading+"Send me your roller and your claim in private, as `dice 3, claim 5` if you rolled a 3, or `dice` alone to have me roll. The bottom row falls after turn "+words.Number(v.NextCollapse())+".")
		for _, seat := range v.Standings() {
			r := &v.Racers[seat]
			n.Add([]any{seat, r.Square, r.Lives, r.Place}, n.Name(seat)+": "+positionWords(r))
		}
	case dmer.PhaseBluff:
		n.Add(v.Phase, heading+"Each racer may challenge one claim: `challenge NAME`, or `pass`.")
	case match.Over:
		n.Add(v.Phase, heading+"First and last both lose.")
		for _, seat := range v.Standings() {
			r := &v.Racers[seat]
			text := "Place " + words.Number(r.Place) + ": " + n.Name(seat) + ", with " + words.Garnets(r.FinalGarnets)
			if r.ClearOpals > 0 {
				text += " and a clear opal (send `convert` to make it an opal for " + words.Garnets(dmer.OpalCost) + ")"
			}
			if v.Lost(seat) {
				text += ". **Loses.**"
			}
			n.Add([]any{seat, r.Place, r.FinalGarnets}, text)
		}
	}
	for i := first; i < len(n.Items); i++ {
		n.Items[i].Stale = v.Stage != n.Basics.Stage
	}
}

// briefPlayer gives a player what they need for a phase, from their view at its start.
func briefPlayer(n *game.News, v *dmer.View, commands bool) {
	if !v.Deciding.Has(v.Seat) {
		return
	}
	own, me := v.Own, v.Me()
	text := "**" + deskPhase(v) + ".** "
	var about any
	switch v.Phase {
	case dmer.PhaseDraft:
		if v.Cycle > 1 {
			return // a payment is told when it is made
		}
		about = own.Garnets
		text = text + "You have " + words.Garnets(own.Garnets) + " to bid with."
	case dmer.PhaseChoices:
		about = me.Drafted
		text += "Send me each of these:"
		for p := range me.Choosable(nil).All() {
			text += "\n" + chat.Ask(me, p)
		}
	case dmer.PhaseRoll:
		about = []any{own.Stock, own.Garnets, own.Lies, me.Faces}
		text += "You have " + words.Garnets(own.Garnets) + ", and have told " + kit.Count(int(own.Lies), "lie", "lies") + " in this set. Your hand:"
		for _, r := range throwableKinds(own) {
			faces := prose.Join(own.Pool(me, r).List(), dmer.Face.String)
			if commands {
				faces = "`" + chat.Command(own.Pool(me, r)) + "`"
			}
			text += "\n" + rollerCopies(own, r) + ": " + faces
		}
		if commands {
			text += "\nEach `choose` is the command for the chat's dice bot: run the one for your roller, and send me the roller's name, the result and your claim."
		}
	default:
		ways := chat.BluffOrders(v, commands)
		if ways == "" {
			return
		}
		about = me.Powers
		text = text + "You may also send me, in private:" + ways
	}
	n.Add(about, text).Stale = v.Stage != n.Basics.Stage
}

// throwableKinds lists the kinds of roller in a hand or among the spares.
func throwableKinds(own *dmer.Own) (rollers []dmer.Roller) {
	for r := range dmer.RollerKinds {
		if own.Hand.Has(r) || own.Spares.Has(r) {
			rollers = append(rollers, r)
		}
	}
	return rollers
}

// rollerCopies names a roller with how many of it can be thrown.
func rollerCopies(own *dmer.Own, r dmer.Roller) string {
	text := play.RollerCount(r, own.Hand)
	switch {
	case !own.Hand.Has(r):
		return "Spare " + text
	case own.Spares.Has(r):
		return text + " and a spare"
	}
	return text
}

func positionWords(r *dmer.Racer) string {
	if !r.Racing() {
		return "place " + words.Number(r.Place)
	}
	return "square " + words.Number(r.Square) + ", " + kit.Count(int(r.Lives), "life", "lives")
}

func powerNames(powers dmer.PowerSet) string { return prose.Join(powers.List(), dmer.Power.Name) }
