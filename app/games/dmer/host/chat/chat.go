// Package chat reads and writes DMER's moves as players type them to a host. It is plain Go.
package chat

import (
	"strconv"
	"strings"
	"sync"

	"mainmatch/app/host/desk"
	"mainmatch/app/host/grammar"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

const bust = "bust"

var resultWords = []string{"rolled", "throw"}

// Game is the Doubting Middle Elevator Race at the desk.
var Game = &desk.Game{
	Hours:   func(match.Phase) int { return 24 },
	Words:   sync.OnceValue(vocabulary),
	Values:  []string{bust},
	Results: resultWords,
	Headings: `
author = racer, bidder, challenger
- = roller, power
rolled = roll, rolled, result, throw, face, actual, actual roll, true roll
claim = claim, claims, claimed
challenge = challenge, challenges, challenged
bid = bid, garnets, amount`,
	Columns: map[match.Phase][]string{
		dmer.PhaseDraft: {grammar.Filler, "bid"}, dmer.PhaseRoll: {grammar.Filler, "rolled", "claim"}, dmer.PhaseBluff: {"challenge"},
	},
	Join:   joinResult,
	Throws: throws,
	Awaits: awaits,
	Pools:  pools,
	Truth:  Truth{},
	Overrides: func(later, earlier match.Move) bool {
		return later.Do() == earlier.Do() && (later.Do() == dmer.Claim{}.Do() || later.Do() == dmer.Bid{}.Do())
	},
	Advise:  adviseChoice,
	Read:    read,
	Write:   write,
	Status:  status,
	Figures: figures,
}

func vocabulary() grammar.Vocabulary {
	v := grammar.NewVocabulary(`
- = take, taking, pay, paying, from, is, was, row, one row, grant, remove, opal, clear opal
coin = coin
spinner = spinner
dice = dice, die
lotto = lotto, lottery
bust = bust, busted
throw = throw, throws, throwing, threw, roll, rolls, rolling, flip, flipped, spin, spun, draw, drew
rolled = rolled, got, result, landed
spare = spare
call = call, calls, calling, called
pick = pick, picks, picking, picked
high = high, higher, highest
low = low, lower, lowest
claim = claim, claims, claiming, claimed
truth = truth, true, honest, truthful, tell the truth
challenge = challenge, challenges, challenging, doubt, doubts, call out, calls out
pass = no challenge, no challenges, challenge nobody, challenge no one, not challenging, nobody, no one, no bid
bid = bid, bids, bidding
buy = buy life, buy a life, buys a life, buys life, buy 1 life, buy one life, buying a life, buy_life
life = life, a life, 1 life, one life, lives, 2 lives
convert = convert, converts
up = up
down = down
sniper = snipe, snipes
sniper me = snipe my
return = returns
return me = return my
coin_plus = discard, discards
lotto_plus = put back, put_back, put it back, put the ball back
insurance = reroll, rerolls, rerolled, re-roll, insure
climber = give_life
leap = leaps
loop = loops
skip = skips
silence = silences
teleport = teleports`)
	for p := range dmer.AllPowers.All() {
		id := p.String()
		for _, gap := range [...]string{"_", " ", "-", ""} {
			v[strings.ReplaceAll(id, "_", gap)] = id
		}
		v[strings.Replace(id, "_plus", "+", 1)] = id
	}
	return v
}

// Truth is a claim of whatever was rolled.
type Truth struct{}

// Do implements [match.Move].
func (Truth) Do() string { return dmer.Claim{}.Do() }

// Discreet keeps a roll that the app has yet to make out of the preview.
func (Truth) Discreet() {}

// Resolve returns the claim.
func (Truth) Resolve(view match.View) match.Move {
	return dmer.Claim{Value: view.(*dmer.View).Own.Turn.Roll}
}

// Drawn lists the rollers that a throw draws from, one for each result, in order.
func Drawn(t dmer.Throw) (rollers []dmer.Roller) {
	for _, r := range t.Rollers {
		if r != dmer.Spinner || t.Pick == nil {
			rollers = append(rollers, r)
		}
		if r == dmer.Dice && t.Take != 0 {
			rollers = append(rollers, r)
		}
	}
	return rollers
}

// pools lists what each draw of a legal throw or reroll can show.
func pools(view match.View, move match.Move) (all []desk.Pool) {
	v := view.(*dmer.View)
	if v.Check(move) != nil {
		return nil
	}
	switch m := move.(type) {
	case dmer.Throw:
		for _, r := range Drawn(m) {
			all = append(all, desk.Pool{Faces: draws(v.Own.Pool(v.Me(), r))})
		}
	case dmer.UseInsurance:
		all = append(all, desk.Pool{Faces: draws(v.Own.RerollPool(v.Me())), Void: new(v.Own.Turn.Roll.Draw())})
	}
	return all
}

func draws(faces dmer.Faces) (all []match.Draw) {
	for _, face := range faces.List() {
		all = append(all, face.Draw())
	}
	return all
}

// Command returns what makes the chat's dice bot pick one of some faces.
func Command(faces dmer.Faces) string {
	command := "choose"
	if faces.Len() == 1 {
		faces = dmer.FacesOf(faces.At(0), faces.At(0)) // a bot wants two options
	}
	for _, face := range faces.List() {
		command += " (" + face.String() + ")"
	}
	return command
}

func write(move match.Move, name func(match.Seat) string) string {
	switch m := move.(type) {
	case dmer.Bid:
		return "bid " + strconv.Itoa(m.Garnets) + " for " + m.Power.Name()
	case dmer.Choose:
		text := m.Power.Name() + ":" + rollerWords(m.Rollers)
		for _, face := range m.Faces {
			text += " " + face.String()
		}
		if m.Grant != dmer.NoPower {
			text += " " + m.Grant.Name()
		}
		return text
	case dmer.Throw:
		return writeThrow(m)
	case dmer.Claim:
		return "claim " + m.Value.String()
	case dmer.Challenge:
		return "challenge " + name(m.Target)
	case dmer.BuyLife:
		return "buy a life"
	case dmer.Convert:
		return "convert"
	case dmer.Order:
		return strings.TrimSpace(m.Uses().Name() + " " + writeOrder(m, name))
	}
	return ""
}

func rollerWords(rollers []dmer.Roller) (text string) {
	for _, r := range rollers {
		text += " " + r.String()
	}
	return text
}

func writeThrow(t dmer.Throw) string {
	text := rollerWords(t.Rollers)
	if t.Spare {
		text = "spare" + text
	}
	if t.Call != nil {
		text += " call " + t.Call.String() + ","
	}
	if t.Pick != nil {
		text += " pick " + t.Pick.String() + ","
	}
	if t.Take != 0 {
		text += " " + t.Take.String()
	}
	return strings.Trim(text, " ,")
}

func writeOrder(order dmer.Order, name func(match.Seat) string) string {
	switch o := order.(type) {
	case dmer.UseSingle:
		return o.Roller.String()
	case dmer.UseReturn:
		return name(o.Target) + " " + o.Roller.String()
	case dmer.UseCoinPlus:
		return name(o.Target) + " " + o.Roller.String()
	case dmer.UseSniper:
		return name(o.Target) + " " + o.Roller.String()
	case dmer.UseClimber:
		return name(o.Target)
	case dmer.UseSilence:
		return name(o.Target) + " " + o.Power.Name()
	case dmer.UseSkip:
		return o.Direction.String()
	case dmer.UseTeleport:
		if o.Roller == nil {
			return "with lives"
		}
		return "with " + o.Roller.String()
	}
	return ""
}

func status(view match.View) desk.Status {
	v := view.(*dmer.View)
	turn := &v.Own.Turn
	switch {
	case !v.Deciding.Has(v.Seat):
	case v.Phase == dmer.PhaseDraft && v.Own.Bid.Power == dmer.NoPower:
		return desk.Status{Missing: true, Default: "No bid: gets a random power.", Drawn: true}
	case v.Phase == dmer.PhaseChoices:
		open := v.Me().Choosable(v.Own.Choices)
		for _, made := range v.Own.Choices {
			open = open.Without(made.Power)
		}
		if names := prose.Each(open.List(), dmer.Power.Name); len(names) > 0 {
			return desk.Status{Missing: true, Default: "No choice for " + strings.Join(names, " or ") + ": takes the default."}
		}
	case v.Phase == dmer.PhaseRoll && !turn.Acted():
		return desk.Status{Missing: true, Default: "No throw: throws a random roller and claims the truth.", Drawn: true}
	case v.Phase == dmer.PhaseRoll && turn.Threw() && !turn.Claimed:
		return desk.Status{Missing: len(v.Claims()) > 1, Default: "No claim: claims the truth."}
	case v.Phase == dmer.PhaseBluff && v.Me().Challenging == match.NoSeat && !v.Passed:
		return desk.Status{Missing: true, Default: "Challenges nobody."}
	}
	return desk.Status{}
}

func figures(m *match.Match, seat match.Seat) []desk.Figure {
	v := m.View(seat).(*dmer.View)
	me, own := v.Me(), v.Own
	return []desk.Figure{
		desk.Count("square", me.Square), desk.Count("place", me.Place), desk.Count("lives", me.Lives), desk.Count("garnets", own.Garnets),
		desk.Count("lies", own.Lies), desk.Count("opals", me.Opals), desk.Count("clear opals", me.ClearOpals),
		desk.List("powers", me.Drafted.List(), dmer.Power.Name), desk.List("drum", own.Drum.List(), dmer.Face.String),
		desk.List("hand", own.Hand.List(), dmer.Roller.Name), desk.List("discards", own.Discards.List(), dmer.Roller.Name),
	}
}
