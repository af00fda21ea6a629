package words

import (
	"fmt"
	"strings"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Line is one event in words.
type Line struct {
	Text string
	// Seat is whom it is about, or NoSeat.
	Seat match.Seat
	Tone kit.Tone
	// Secret says that not everyone was told.
	Secret bool
}

// Narrator puts events into words. Every fine, penalty and forced move says why it happened.
type Narrator struct {
	// Table is the table at the time of the events or later. It names the powers' holders.
	Race *dmer.Race
	Name func(match.Seat) string
	// You is the seat that is spoken to, or NoSeat.
	You match.Seat
	// Quote makes any other text of a user safe where the words are going. It may be nil.
	Quote func(string) string
	// Before holds the events before those that are told, so that a refusal can name a broken promise. It may be nil.
	Before []match.Event
}

// NarratorOf returns the one that speaks to a view's seat.
func NarratorOf(v *dmer.View) Narrator {
	return Narrator{Race: v.Race, Name: func(seat match.Seat) string { return kit.Isolate(v.Name(seat)) }, You: v.Seat}
}

// NarratorAt is the narrator of the history's event with an index.
func NarratorAt(v *dmer.View, index int) Narrator {
	n := NarratorOf(v)
	n.Before = v.History[:index]
	return n
}

// Does joins a subject to words that start with a verb in its plain form.
func (n Narrator) Does(seat match.Seat, words string, values ...any) string {
	verb, rest, spaced := strings.Cut(fmt.Sprintf(words, values...), " ")
	subject := "You"
	if seat != n.You {
		subject = n.Name(seat)
		switch {
		case verb == "are":
			verb = "is"
		case verb == "have":
			verb = "has"
		case strings.HasSuffix(verb, "sh"), strings.HasSuffix(verb, "ss"):
			verb += "es"
		default:
			verb += "s"
		}
	}
	if spaced {
		verb += " " + rest
	}
	return subject + " " + verb
}

func (n Narrator) whom(seat match.Seat) string {
	if seat == n.You {
		return "you"
	}
	return n.Name(seat)
}

// Whose returns "your", or a name as an owner.
func (n Narrator) Whose(seat match.Seat) string {
	if seat == n.You {
		return "your"
	}
	return n.Name(seat) + "'s"
}

func (n Narrator) cause(p dmer.Power) string {
	if holder := n.Race.Holder(p); holder != match.NoSeat {
		return n.Whose(holder) + " " + p.Name()
	}
	return p.Name()
}

func (n Narrator) square(q dmer.Square) string {
	if q == n.Race.Finish() {
		return "the finish"
	}
	return "square " + Number(q)
}

// List names a group.
func (n Narrator) List(group match.Group) string {
	return AndList(prose.Each(group.Seats(), n.whom))
}

// Tell returns an event in words, unless it is not worth a line.
func (n Narrator) Tell(e match.Event) (Line, bool) {
	seat, tone, text := n.told(e.Fact)
	if !strings.HasSuffix(text, "”") && text != "" {
		text += "."
	}
	return Line{text, seat, tone, e.Audience != match.Everyone}, text != ""
}

func (n Narrator) told(fact match.Fact) (match.Seat, kit.Tone, string) {
	switch f := fact.(type) {
	case match.Acted:
		return f.Seat, kit.Neutral, n.acted(f.Seat, f.Move)
	case dmer.Drafted:
		return f.Seat, kit.Neutral, n.drafted(f)
	case dmer.Chose:
		return f.Seat, kit.Neutral, n.Does(f.Seat, "have %s for %s", Chosen(f.Choice), f.Choice.Power.Name())
	case dmer.Threw:
		return f.Seat, kit.Neutral, n.threw(f)
	case dmer.Rerolled:
		return f.Seat, kit.Info, n.Does(f.Seat, "reroll and will walk the result: %s", Face(f.Result))
	case dmer.Claimed:
		return f.Seat, kit.Neutral, n.Does(f.Seat, "claim %s", Face(f.Value))
	case dmer.Spied:
		return f.Seat, kit.Info, spied(f.Coins)
	case dmer.Judged:
		if f.Lied {
			return f.Seat, kit.Bad, n.Does(f.Seat, "are caught lying by %s", n.List(f.Challengers))
		}
		tone := kit.Good
		if f.Challengers.Has(n.You) {
			tone = kit.Bad
		}
		return f.Seat, tone, n.Does(f.Seat, "have told the truth, so %s challenged in vain", n.List(f.Challengers))
	case dmer.Moved:
		return f.Seat, kit.Neutral, n.moved(f)
	case dmer.LivesChanged:
		return f.Seat, ToneOf(int(f.Change)), n.lives(f)
	case dmer.Paid:
		return f.Seat, ToneOf(f.Garnets), n.paid(f)
	case dmer.Restocked:
		return f.Seat, kit.Info, n.restocked(f)
	case dmer.Reset:
		return f.Seat, kit.Info, n.Does(f.Seat, "get every roller back, after a set with %s", kit.Count(int(f.Lies), "lie", "lies"))
	case dmer.Removed:
		return f.Seat, kit.Warn, n.removed(f)
	case dmer.Unsilenced:
		return f.Seat, kit.Info, n.Does(f.Seat, "get %s back, since Silence has worn off", f.Power.Name())
	case dmer.Finished:
		return n.finished(f)
	case dmer.Collapsed:
		return match.NoSeat, kit.Warn, "The bottom row falls away, as it does every " + Number(n.Race.Settings.RowTurns()) + " turns"
	case dmer.Flipped:
		return match.NoSeat, kit.Warn, "Someone has finished, so every elevator now runs the other way and a penalty jumps down"
	}
	return match.NoSeat, kit.Neutral, ""
}

// ToneOf colours a gain or a loss.
func ToneOf(change int) kit.Tone {
	if change < 0 {
		return kit.Bad
	}
	return kit.Good
}

func (n Narrator) drafted(f dmer.Drafted) string {
	switch f.Wanted {
	case dmer.NoPower:
		return n.Does(f.Seat, "are dealt %s", f.Power.Name())
	case f.Power:
		return n.Does(f.Seat, "win %s", f.Power.Name())
	}
	return n.Does(f.Seat, "are outbid for %s, and must take %s", f.Wanted.Name(), f.Power.Name())
}

func (n Narrator) threw(f dmer.Threw) string {
	what := "the " + f.First.Roller.Name()
	switch {
	case f.Doubled:
		what += " and the " + f.Second.Roller.Name()
	case f.Spare:
		what = "the spare " + f.First.Roller.Name()
	case f.Forced:
		what += ", picked at random since no throw was made in time"
	}
	return n.Does(f.Seat, "throw %s: %s", what, Face(f.Roll()))
}

func spied(coins []dmer.Face) string {
	if len(coins) == 0 {
		return "Spy: nobody threw a Coin this turn"
	}
	return "Spy: this turn's Coins showed " + FaceList(coins)
}

func (n Narrator) moved(f dmer.Moved) string {
	to, forward := Number(f.To), f.To > f.From
	if f.How == dmer.Walk || f.To == n.Race.Finish() {
		to = n.square(f.To)
	}
	switch {
	case f.How == dmer.Ride:
		return n.Does(f.Seat, "ride the elevator %s from %d to %s", UpOrDown(forward), f.From, to)
	case f.How == dmer.Lift:
		return n.Does(f.Seat, "are lifted to %s by the collapse", to)
	case f.How == dmer.Push && forward:
		return n.Does(f.Seat, "are pushed on to %s by %s", to, n.cause(f.Power))
	case f.How == dmer.Push:
		return n.Does(f.Seat, "are pushed back to %s by %s", to, n.cause(f.Power))
	case f.How == dmer.Jump && f.Power != dmer.NoPower:
		return n.Does(f.Seat, "jump to %s with %s", to, f.Power.Name())
	case f.How == dmer.Jump && f.To == f.From:
		return n.Does(f.Seat, "have no life to lose for the penalty, and no row to fall to")
	case f.How == dmer.Jump:
		return n.Does(f.Seat, "have no life to lose, so the penalty is a jump %s to %s", UpOrDown(forward), to)
	case f.Steps == 0:
		return n.Does(f.Seat, "stay on %s", to)
	}
	text := n.Does(f.Seat, "walk %d, to %s", f.Steps, to)
	if f.Steps < 0 {
		text = n.Does(f.Seat, "walk %d back, to %s", -f.Steps, to)
	}
	if f.Wrapped() {
		text += ", looping round the row"
	}
	if f.Power != dmer.NoPower {
		text += ", a step short because of " + n.cause(f.Power)
	}
	return text
}

func (n Narrator) lives(f dmer.LivesChanged) string {
	count := kit.Count(int(max(f.Change, -f.Change)), "life", "lives")
	switch {
	case f.Why == dmer.ForPenalty:
		return n.Does(f.Seat, "lose a life as the penalty, and can't move")
	case f.Why == dmer.ForPurchase:
		return n.Does(f.Seat, "buy a life")
	case f.Why == dmer.ForBorder && f.Change == 0:
		return n.Does(f.Seat, "pass a purple border, but can hold no more lives")
	case f.Why == dmer.ForBorder:
		return n.Does(f.Seat, "gain a life for passing a purple border")
	case f.Change < 0:
		return n.Does(f.Seat, "pay %s for %s", count, f.Power.Name())
	}
	return n.Does(f.Seat, "gain %s from %s", count, n.cause(f.Power))
}

func (n Narrator) paid(f dmer.Paid) string {
	amount := Garnets(max(f.Garnets, -f.Garnets))
	switch f.Why {
	case dmer.ForBust:
		return n.Does(f.Seat, "are fined %s for a Bust", amount)
	case dmer.ForLies:
		return n.Does(f.Seat, "are fined %s, since the set held the wrong number of lies", amount)
	case dmer.ForLift:
		return n.Does(f.Seat, "are fined %s for being on the row that fell", amount)
	case dmer.ForPurchase:
		return n.Does(f.Seat, "pay %s for a life", amount)
	case dmer.ForPrize:
		return n.Does(f.Seat, "win a prize of %s", amount)
	case dmer.ForDebt:
		return n.Does(f.Seat, "have a debt of %s written off", amount)
	case dmer.ForBid:
		return n.Does(f.Seat, "pay the bid of %s, since someone else wanted %s too", amount, f.Power.Name())
	}
	return n.Does(f.Seat, "pay %s for %s", amount, f.Power.Name())
}

func (n Narrator) restocked(f dmer.Restocked) string {
	var changes []string
	if gained := f.After.Hand.Minus(f.Before.Hand); gained.Len() > 0 {
		changes = append(changes, "adds "+RollerList(gained.List())+" to "+n.Whose(f.Seat)+" hand")
	}
	if lost := f.Before.Hand.Minus(f.After.Hand); lost.Len() > 0 {
		changes = append(changes, "takes "+RollerList(lost.List())+" from "+n.Whose(f.Seat)+" hand")
	}
	if f.After.Drum != f.Before.Drum {
		changes = append(changes, "leaves "+FaceList(f.After.Drum.List())+" in "+n.Whose(f.Seat)+" drum")
	}
	if len(changes) == 0 {
		return ""
	}
	return "A power " + AndList(changes)
}

func (n Narrator) removed(f dmer.Removed) string {
	text := n.Does(f.Seat, "lose a %s for good to %s", f.Roller.Name(), n.cause(f.Power))
	if f.Replaced {
		text += "; a replacement Dice comes with the next reset"
	}
	return text
}

func (n Narrator) finished(f dmer.Finished) (match.Seat, kit.Tone, string) {
	switch int(f.Place) {
	case 1:
		return f.Seat, kit.Bad, n.Does(f.Seat, "finish first, which loses")
	case len(n.Race.Racers):
		return f.Seat, kit.Bad, n.Does(f.Seat, "are last, which loses")
	}
	return f.Seat, kit.Good, n.Does(f.Seat, "finish %s, safe", Ordinal(int(f.Place)))
}

func (n Narrator) acted(seat match.Seat, move match.Move) string {
	switch m := move.(type) {
	case match.Adjust:
		return "The host changes " + n.Whose(m.Target) + " garnets by " + kit.Signed(m.Garnets) + ": " + n.quote(m.Reason)
	case dmer.Remark, deal.Move:
		return n.Does(seat, "tell %s: “%s”", n.whom(Listener(move)), n.Say(seat, move))
	case dmer.Announce:
		return n.Does(seat, "tell the table: “%s”", n.Say(seat, m.To(match.NoSeat)))
	case dmer.Choose:
		return "" // it is told when it is published
	case dmer.Claim:
		return n.Does(seat, "seal a claim of %s", Face(m.Value))
	}
	if deed := n.Deed(move); deed != "" {
		return n.Does(seat, "%s", deed)
	}
	return ""
}

func (n Narrator) quote(text string) string {
	if n.Quote == nil {
		return kit.Isolate(text)
	}
	return n.Quote(text)
}
