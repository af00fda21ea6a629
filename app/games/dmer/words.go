package dmer

import (
	"strings"

	"mainmatch/app/ui/kit"
	"mainmatch/app/words"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Deed names a move, starting with a verb in its plain form: "challenge Ben".
func (n Narrator) Deed(move match.Move) string {
	switch m := move.(type) {
	case match.Pass:
		return "pass"
	case match.Give:
		return "give " + garnets(m.Garnets) + " to " + n.whom(m.Target)
	case dmer.Bid:
		return "bid " + garnets(m.Garnets) + " for " + m.Power.Name()
	case dmer.Choose:
		return "choose " + chosen(m) + " for " + m.Power.Name()
	case dmer.Throw:
		return "throw " + thrown(m)
	case dmer.Claim:
		return "claim " + face(m.Value)
	case dmer.Challenge:
		return "challenge " + n.whom(m.Target)
	case dmer.Remark, deal.Move:
		return "tell " + n.whom(listener(move)) + " “" + n.say(match.NoSeat, move) + "”"
	case deal.Temper:
		return "take the temperament " + m.Temperament.String()
	case deal.Remember:
		return "remember " + n.whom(m.Target) + " from earlier matches"
	case dmer.BuyLife:
		return "buy a life"
	case dmer.Convert:
		return "pay " + garnets(dmer.OpalCost) + " to make a clear opal a regular one"
	case dmer.Order:
		return "use " + m.Uses().Name() + " to " + n.order(m)
	}
	return ""
}

// order says what an order does, starting with a verb.
func (n Narrator) order(order dmer.Order) string {
	switch o := order.(type) {
	case dmer.UseSingle:
		return "take four of the " + o.Roller.Name()
	case dmer.UseReturn:
		return "return " + n.whose(o.Target) + " " + o.Roller.Name()
	case dmer.UseCoinPlus:
		return "discard " + n.whose(o.Target) + " " + o.Roller.Name()
	case dmer.UseSniper:
		return "snipe " + n.whose(o.Target) + " " + o.Roller.Name()
	case dmer.UseLottoPlus:
		return "put the ball back"
	case dmer.UseLeap:
		return "walk backward"
	case dmer.UseLoop:
		return "stay in the row"
	case dmer.UseInsurance:
		return "throw again"
	case dmer.UseClimber:
		return "give a life to " + n.whom(o.Target)
	case dmer.UseSilence:
		return "switch off " + n.whose(o.Target) + " " + o.Power.Name()
	case dmer.UseSkip:
		return "jump a row " + o.Direction.String()
	case dmer.UseTeleport:
		if o.Roller == nil {
			return "jump to Receiver, paying with lives"
		}
		return "jump to Receiver, paying with the " + o.Roller.Name()
	}
	return "act"
}

func thrown(t dmer.Throw) string {
	text := rollerList(t.Rollers)
	if t.Spare {
		text = "the spare " + t.Rollers[0].Name()
	}
	if t.Call != nil {
		text += ", calling " + face(*t.Call)
	}
	if t.Pick != nil {
		text += ", picking " + face(*t.Pick)
	}
	if t.Take != 0 {
		text += ", taking the " + t.Take.String() + "er of two"
	}
	return text
}

func chosen(c dmer.Choose) string {
	switch {
	case c.Grant != dmer.NoPower:
		return c.Grant.Name()
	case len(c.Rollers) == 0:
		return faceList(c.Faces)
	case len(c.Faces) == 0:
		return rollerList(c.Rollers)
	}
	return faceList(c.Faces) + " on " + rollerList(c.Rollers)
}

// ownThrow says what the viewer rolled and claims.
func ownThrow(v *dmer.View) string {
	turn := &v.Own.Turn
	text := "You rolled " + face(turn.Roll)
	switch {
	case !turn.Threw():
		return "You make no claim this turn."
	case turn.Lying():
		return text + " and claimed " + face(turn.Claim) + ": a lie."
	case turn.Number != turn.Claim:
		return text + ", said so, and rerolled " + face(turn.Number) + "."
	case turn.Claimed:
		return text + " and said so."
	case v.Phase == dmer.PhaseBluff:
		return "Your roll was " + face(turn.Roll) + ". No claim came in time, so the truth stands."
	}
	return text + "."
}

// landing says where a trip ends: "on 12", or "on 20, then up to 36".
func landing(t *dmer.Table, trip dmer.Trip) string {
	switch {
	case trip.End == t.Finish():
		return "on the finish"
	case trip.End != trip.Stop:
		return "on " + number(trip.Stop) + ", then " + upOrDown(trip.End > trip.Stop) + " to " + number(trip.End)
	}
	return "on " + number(trip.End)
}

// penalty says what a penalty would do to a racer now, starting with a verb.
func penalty(t *dmer.Table, seat match.Seat) string {
	if r := &t.Racers[seat]; r.Lives > 0 {
		return "lose a life and stay on " + number(r.Square)
	}
	return "jump " + upOrDown(!t.Flipped) + ", landing " + landing(t, t.Penalty(seat))
}

func face(f dmer.Face) string {
	if f == dmer.Bust {
		return f.String()
	}
	return number(f)
}

func faceList(faces []dmer.Face) string { return words.Join(faces, face) }

func rollerList(rollers []dmer.Roller) string {
	return andList(words.Each(rollers, func(r dmer.Roller) string { return "the " + r.Name() }))
}

func andList(items []string) string { return words.Prose(items, "and") }

func garnets(n int) string { return kit.Count(n, "garnet", "garnets") }

func capital(text string) string { return strings.TrimSuffix(kit.Sentence(text), ".") }

// oneOf words what a throw may show.
func oneOf(faces []dmer.Face) string {
	if len(faces) == 1 {
		return faceList(faces)
	}
	return "one of " + faceList(faces)
}

func ordinal(place int) string { return kit.Ordinal(place) }
