// Package words puts DMER into words, for every other part of its home.
package words

import (
	"slices"
	"strings"

	"mainmatch/app/ui/h"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Deed names a move, starting with a verb in its plain form: "challenge Ben".
func (n Narrator) Deed(move match.Move) string {
	switch m := move.(type) {
	case match.Pass:
		return "pass"
	case match.Give:
		return "give " + Garnets(m.Garnets) + " to " + n.whom(m.Target)
	case dmer.Bid:
		return "bid " + Garnets(m.Garnets) + " for " + m.Power.Name()
	case dmer.Choose:
		return "choose " + Chosen(m) + " for " + m.Power.Name()
	case dmer.Throw:
		return "throw " + Thrown(m)
	case dmer.Claim:
		return "claim " + Face(m.Value)
	case dmer.Challenge:
		return "challenge " + n.whom(m.Target)
	case dmer.Remark, deal.Move:
		return "tell " + n.whom(Listener(move)) + " “" + n.Say(match.NoSeat, move) + "”"
	case dmer.Announce:
		return "tell the table “" + n.Say(match.NoSeat, m.To(match.NoSeat)) + "”"
	case deal.Temper:
		return "take the temperament " + m.Temperament.String()
	case deal.Remember:
		return "remember " + n.whom(m.Target) + " from earlier matches"
	case dmer.BuyLife:
		return "buy a life"
	case dmer.Convert:
		return "pay " + Garnets(dmer.OpalCost) + " to make a clear opal a regular one"
	case dmer.Order:
		return "use " + m.Uses().Name() + " to " + n.Order(m)
	}
	return ""
}

// Order says what an order does, starting with a verb.
func (n Narrator) Order(order dmer.Order) string {
	switch o := order.(type) {
	case dmer.UseSingle:
		return "take four of the " + o.Roller.Name()
	case dmer.UseReturn:
		return "return " + n.Whose(o.Target) + " " + o.Roller.Name()
	case dmer.UseCoinPlus:
		return "discard " + n.Whose(o.Target) + " " + o.Roller.Name()
	case dmer.UseSniper:
		return "snipe " + n.Whose(o.Target) + " " + o.Roller.Name()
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
		return "switch off " + n.Whose(o.Target) + " " + o.Power.Name()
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

// Thrown words a throw.
func Thrown(t dmer.Throw) string {
	text := RollerList(t.Rollers)
	if t.Spare {
		text = "the spare " + t.Rollers[0].Name()
	}
	if t.Call != nil {
		text += ", calling " + Face(*t.Call)
	}
	if t.Pick != nil {
		text += ", picking " + Face(*t.Pick)
	}
	if t.Take != 0 {
		text += ", taking the " + t.Take.String() + "er of two"
	}
	return text
}

// Chosen words a power's choice.
func Chosen(c dmer.Choose) string {
	switch {
	case c.Grant != dmer.NoPower:
		return c.Grant.Name()
	case len(c.Rollers) == 0:
		return FaceList(c.Faces)
	case len(c.Faces) == 0:
		return RollerList(c.Rollers)
	}
	return FaceList(c.Faces) + " on " + RollerList(c.Rollers)
}

// OwnThrow says what the viewer rolled and claims.
func OwnThrow(v *dmer.View) string {
	turn := &v.Own.Turn
	text := "You rolled " + Face(turn.Roll)
	switch {
	case !turn.Threw():
		return "You make no claim this turn."
	case turn.Lying():
		return text + " and claimed " + Face(turn.Claim) + ": a lie."
	case turn.Number != turn.Claim:
		return text + ", said so, and rerolled " + Face(turn.Number) + "."
	case turn.Claimed:
		return text + " and said so."
	case v.Phase == dmer.PhaseBluff:
		return "Your roll was " + Face(turn.Roll) + ". No claim came in time, so the truth stands."
	}
	return text + "."
}

// Landing says where a trip ends: "on 12", or "on 20, then up to 36".
func Landing(t *dmer.Race, trip dmer.Trip) string {
	switch {
	case trip.End == t.Finish():
		return "on the finish"
	case trip.End != trip.Stop:
		return "on " + Number(trip.Stop) + ", then " + UpOrDown(trip.End > trip.Stop) + " to " + Number(trip.End)
	}
	return "on " + Number(trip.End)
}

// Penalty says what a penalty would do to a racer now, starting with a verb.
func Penalty(t *dmer.Race, seat match.Seat) string {
	if r := &t.Racers[seat]; r.Lives > 0 {
		return "lose a life and stay on " + Number(r.Square)
	}
	return "jump " + UpOrDown(!t.Flipped) + ", landing " + Landing(t, t.Penalty(seat))
}

// Face words a result.
func Face(f dmer.Face) string {
	if f == dmer.Bust {
		return f.String()
	}
	return Number(f)
}

// FaceList lists results.
func FaceList(faces []dmer.Face) string { return prose.Join(faces, Face) }

// RollerList lists rollers.
func RollerList(rollers []dmer.Roller) string {
	return AndList(prose.Each(rollers, func(r dmer.Roller) string { return "the " + r.Name() }))
}

// AndList joins items with "and".
func AndList(items []string) string { return prose.List(items, "and") }

// Garnets words a number of them.
func Garnets(n int) string { return kit.Count(n, "garnet", "garnets") }

// Capital starts a text with a capital.
func Capital(text string) string { return strings.TrimSuffix(kit.Sentence(text), ".") }

// OneOf words what a throw may show.
func OneOf(faces []dmer.Face) string {
	if len(faces) == 1 {
		return FaceList(faces)
	}
	return "one of " + FaceList(faces)
}

// Ordinal words a place.
func Ordinal(place int) string { return kit.Ordinal(place) }

// Number words any whole number.
func Number[N ~int | ~int8](n N) string { return kit.Number(int(n)) }

// UpOrDown words a direction.
func UpOrDown(up bool) string {
	if up {
		return "up"
	}
	return "down"
}

// IsShort reports whether a race is too short to spend a pass each on the powers' choices.
func IsShort(s dmer.Settings) bool { return s.LastTurn() <= 12 }

// PrizeSource marks whose the prizes are.
func PrizeSource(s dmer.Settings) h.Node {
	if slices.Equal(s.Prizes, dmer.DefaultPrizes(dmer.Game.UsualSeats)) {
		return kit.Reported()
	}
	return kit.HouseRuling()
}
