package desk

import (
	"strconv"
	"strings"
	"sync"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

const bust = "bust"

// DMER is the Doubting Middle Elevator Race at the desk.
var DMER = &Game{
	Hours: func(match.Phase) int { return 24 },
	words: sync.OnceValue(dmerWords),
	columns: map[match.Phase][]string{
		dmer.PhaseDraft: {filler, "bid"}, dmer.PhaseRoll: {filler, "rolled", "claim"}, dmer.PhaseBluff: {"challenge"},
	},
	join:   joinResult,
	advise: adviseChoice,
	read:   readDMER,
	write:  writeDMER,
	status: dmerStatus,
}

func dmerWords() vocabulary {
	v := vocabulary{}.learn(sharedWords).learn(`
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

func (Truth) resolve(view match.View) match.Move {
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

// Command returns what makes the chat's dice bot pick one of some faces.
func Command(faces dmer.Faces) string {
	command := "choose"
	for _, face := range faces.List() {
		command += " (" + face.String() + ")"
	}
	return command
}

func writeDMER(move match.Move, name func(match.Seat) string) string {
	switch m := move.(type) {
	case dmer.Bid:
		return "bid " + strconv.Itoa(m.Garnets) + " for " + m.Power.Name()
	case dmer.Choose:
		words := m.Power.Name() + ":" + rollerWords(m.Rollers)
		for _, face := range m.Faces {
			words += " " + face.String()
		}
		if m.Grant != dmer.NoPower {
			words += " " + m.Grant.Name()
		}
		return words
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

func rollerWords(rollers []dmer.Roller) (words string) {
	for _, r := range rollers {
		words += " " + r.String()
	}
	return words
}

func writeThrow(t dmer.Throw) string {
	words := rollerWords(t.Rollers)
	if t.Spare {
		words = "spare" + words
	}
	if t.Call != nil {
		words += " call " + t.Call.String() + ","
	}
	if t.Pick != nil {
		words += " pick " + t.Pick.String() + ","
	}
	if t.Take != 0 {
		words += " " + t.Take.String()
	}
	return strings.TrimSpace(words)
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

func dmerStatus(view match.View) Status {
	v := view.(*dmer.View)
	turn := &v.Own.Turn
	switch {
	case !v.Deciding.Has(v.Seat):
	case v.Phase == dmer.PhaseDraft && v.Own.Bid.Power == dmer.NoPower:
		return Status{true, "No bid: gets a random power.", true}
	case v.Phase == dmer.PhaseChoices:
		open := v.Me().Choosable(v.Own.Choices)
		for _, made := range v.Own.Choices {
			open = open.Without(made.Power)
		}
		var names []string
		for p := range open.All() {
			names = append(names, p.Name())
		}
		if names != nil {
			return Status{Missing: true, Default: "No choice for " + strings.Join(names, " or ") + ": takes the default."}
		}
	case v.Phase == dmer.PhaseRoll && !turn.Acted():
		return Status{true, "No throw: throws a random roller and claims the truth.", true}
	case v.Phase == dmer.PhaseRoll && turn.Threw() && !turn.Claimed:
		return Status{Missing: len(v.Claims()) > 1, Default: "No claim: claims the truth."}
	case v.Phase == dmer.PhaseBluff && v.Me().Challenging == match.NoSeat && !v.Passed:
		return Status{Missing: true, Default: "Challenges nobody."}
	}
	return Status{}
}
