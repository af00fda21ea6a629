package dmer

import (
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules/bots/internal/habit"
	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Habits returns the simple ways to play that the search for exploits tries. None of them knows the odds.
func Habits() habit.Family {
	f := habit.Family{Aim: "survives", Achieved: func(public match.View, seat match.Seat) bool { return !public.(*dmer.View).Lost(seat) }}
	for line := range strings.Lines(`pace middle second behind rear lurk fast slow
		lies one spare lives believable handiest never
		challenges never impossible brake high last leader
		lives needed never early
		powers best rich none
		offers none truce buy owe sell borrow hire
		when late always lying
		takes none all paid truce
		word keeps breaks
		gifts none one late
		says nothing true dare leave suspect warn
		asks nothing beg borrow retry probe`) {
		words := strings.Fields(line)
		f.Traits = append(f.Traits, habit.Trait{Name: words[0], Options: words[1:]})
	}
	for _, text := range []string{
		"", "lies=handiest", "lies=believable challenges=brake says=true", "lies=spare challenges=brake pace=second",
		"lies=lives offers=owe when=always word=breaks", "lies=spare offers=sell when=always takes=paid word=breaks", "lies=believable offers=buy",
		"lies=spare asks=beg", "lies=spare asks=retry", "challenges=impossible asks=probe",
	} {
		known, _ := f.Read(text) // a test reads them too
		f.Known = append(f.Known, known)
	}
	f.Player = func(h habit.Habit) rounds.Bot {
		traits := map[string]string{}
		for i, option := range h {
			traits[f.Traits[i].Name] = f.Traits[i].Options[option]
		}
		return func(v match.View, rng *rand.Rand) []match.Move { return creature{v.(*dmer.View), traits}.plan(rng) }
	}
	return f
}

// creature is a creature of habit, with an option for each trait.
type creature struct {
	*dmer.View
	has map[string]string
}

func (c creature) plan(rng *rand.Rand) (plan []match.Move) {
	if c.Phase != dmer.PhaseRoll && c.Phase != dmer.PhaseBluff {
		if c.has["powers"] == "none" {
			return nil
		}
		plan = apprentice.silent(c.View, rng)
		if c.has["powers"] == "rich" && c.Phase == dmer.PhaseDraft && plan != nil {
			plan[0] = dmer.Bid{Power: plan[0].(dmer.Bid).Power, Garnets: c.Own.Garnets / 2}
		}
		return plan
	}
	memory := recall(c.View)
	if move := c.oblige(memory); move != nil {
		return []match.Move{move}
	}
	turn, lives := &c.Own.Turn, c.Me().Lives
	endangered := c.Phase == dmer.PhaseBluff && (exposed(c.View) || c.Me().Challenging != match.NoSeat)
	if c.Check(dmer.BuyLife{}) == nil && (c.has["lives"] == "early" || c.has["lives"] == "needed" && lives == 0 && endangered) {
		return []match.Move{dmer.BuyLife{}}
	}
	question, waits := c.ask(memory)
	switch {
	case question != nil:
		return []match.Move{question}
	case waits: // it is asked again once it has an answer
		return nil
	case c.Passed && c.has["asks"] == "nothing":
		return nil
	case c.Phase == dmer.PhaseBluff:
		if challenge := (dmer.Challenge{Target: c.suspect(memory)}); c.Check(challenge) == nil {
			return []match.Move{challenge}
		}
		return nil
	case turn.Claimed:
		return nil
	case !turn.Threw():
		return []match.Move{c.throw()}
	}
	claim := c.claim()
	return append(c.talk(memory, claim != turn.Roll), dmer.Claim{Value: claim}, match.Pass{})
}

// rivals lists the other racers, from the highest square down.
func (c creature) rivals() []match.Seat {
	return slices.DeleteFunc(c.Standings(), func(seat match.Seat) bool { return seat == c.Seat || !c.Racers[seat].Racing() })
}

// miss says how far from the habit's pace a claim would leave it.
func (c creature) miss(claim dmer.Face) int {
	rivals, end := c.rivals(), c.Walk(c.Seat, claim).End
	square := func(i int) dmer.Square { return c.Racers[rivals[min(i, len(rivals)-1)]].Square + usualStep }
	goal := square(len(rivals) / 2)
	switch c.has["pace"] {
	case "second":
		goal = square(1)
	case "behind":
		goal = square(0) - dmer.RowLength
	case "rear":
		goal = square(len(rivals) * 3 / 4)
	case "lurk":
		goal = c.Finish() - dmer.RowLength
	case "fast":
		goal = c.Finish()
	case "slow":
		goal = 0
	}
	switch {
	case c.Flipped:
		return int(c.Finish() - end)
	case end == c.Finish():
		return 99
	}
	goal = min(goal, c.Finish()-reach)
	return int(max(goal-end, end-goal))
}

func (c creature) throw() match.Move {
	usualMiss := func(roller dmer.Roller) (sum int) {
		faces := c.Own.Pool(c.Me(), roller)
		for _, face := range faces.List() {
			sum += 60 * c.miss(face) / faces.Len()
		}
		return sum
	}
	return slices.MinFunc(c.Own.Hand.List(), func(a, b dmer.Roller) int { return usualMiss(a) - usualMiss(b) }).Throw()
}

func (c creature) possible(seat match.Seat, claim dmer.Face) bool {
	return slices.ContainsFunc(c.Racers[seat].Faces[:], func(f dmer.Faces) bool { return f.Has(claim) })
}

func (c creature) claim() dmer.Face {
	own, lies := c.Own, c.has["lies"]
	// gain is how many squares a lie must be worth.
	gain := 1
	switch last := own.Hand.Len() <= c.Me().SetRule().ResetAt; {
	case lies == "never", lies == "lives" && c.Me().Lives == 0:
		gain = 50
	case lies != "one" && lies != "spare":
	case own.Lies == 0 && last:
		gain = -50
	case own.Lies == 0 || lies == "spare":
		gain = 5
	default:
		gain = 50
	}
	best, least := own.Turn.Roll, c.miss(own.Turn.Roll)-gain+1
	for _, claim := range c.Claims() {
		if miss := c.miss(claim); miss < least && claim != own.Turn.Roll && claim != dmer.Bust && (lies == "handiest" || c.possible(c.Seat, claim)) {
			best = claim
			least = miss
		}
	}
	return best
}

// suspect returns whom to challenge, or NoSeat.
func (c creature) suspect(memory *circle) match.Seat {
	rivals, keeps := c.rivals(), c.has["word"] == "keeps"
	promised := match.NoSeat
	memory.struck(c.Seat, func(_ *deal.Deal, own, _ *deal.Promise) {
		if keeps && own.Kind == deal.Challenge && own.Fate == deal.Open {
			promised = own.About
		}
	})
	when, spare := c.has["challenges"], c.Me().Lives > 1
	for i, seat := range rivals {
		r := &c.Racers[seat]
		if promised != match.NoSeat || when == "never" || !r.HasClaim || keeps && memory.covered(c.Turn, c.Seat, seat, deal.Truce) > 0 {
			continue
		}
		brakes := when != "impossible" && c.WouldBeFirst(c.Course())
		if !brakes && !c.possible(seat, r.Claim) && !r.Powers.Has(dmer.Double) || brakes && r.Claim < 4 ||
			c.Me().Lives > 0 && c.balked(memory, seat) ||
			spare && (when == "high" && r.Claim >= reach || when == "leader" && i == 0 && r.Claim <= 1 || when == "last" && i == len(rivals)-1 && c.Flipped) {
			return seat
		}
	}
	return promised
}

// oblige returns an answer to a proposal or a payment that is due, or nil.
func (c creature) oblige(memory *circle) (move match.Move) {
	if other := c.Own.Asking.First(); other != match.NoSeat {
		own, theirs := memory.deals.Awaiting(c.Seat, other).With(c.Seat)
		if takes := c.has["takes"]; takes == "all" || takes == "paid" && theirs.Kind.Pays() || takes == "truce" && own.Kind == theirs.Kind {
			return deal.Accept{Target: other}
		}
		return deal.Refuse{Target: other}
	}
	memory.struck(c.Seat, func(_ *deal.Deal, own, theirs *deal.Promise) {
		give := match.Give{Target: own.To, Garnets: own.Amount - own.Paid}
		if c.has["word"] == "keeps" && own.Fate == deal.Open && (own.Kind == deal.PayNow || own.Kind == deal.PayLater && theirs.Fate == deal.Kept) && c.Check(give) == nil {
			move = give
		}
	})
	return move
}

// talk says the same to every rival, once a turn.
func (c creature) talk(memory *circle, lying bool) (moves []match.Move) {
	rivals, purse := c.rivals(), c.Own.Garnets
	late := c.Flipped || c.Racers[rivals[0]].Square+dmer.RowLength >= c.Finish() || c.Turn+deal.MaxTruce > c.Settings.LastTurn()
	last, truce := rivals[len(rivals)-1], deal.Side{Kind: deal.Truce, Amount: deal.MaxTruce}
	offer := map[string]terms{
		"truce": {truce, truce}, "buy": {deal.Side{Kind: deal.PayNow, Amount: 1}, deal.Side{Kind: deal.Truce, Amount: 2}},
		"owe": {deal.Side{Kind: deal.PayLater, Amount: 3}, truce}, "sell": {truce, deal.Side{Kind: deal.PayNow, Amount: 1}},
		"borrow": {deal.Side{Kind: deal.PayLater, Amount: 4}, deal.Side{Kind: deal.PayNow, Amount: 2}},
		"hire":   {deal.Side{Kind: deal.PayLater, Amount: 3}, deal.Side{Kind: deal.Challenge, About: last}},
	}[c.has["offers"]]
	when := c.has["when"]
	for _, seat := range rivals {
		if (when == "always" || when == "late" && late || when == "lying" && lying) && memory.covered(c.Turn, seat, c.Seat, deal.Truce) == 0 {
			moves = append(moves, deal.Propose{Target: seat, IWill: offer.own, YouWill: offer.theirs})
		}
		if gifts := c.has["gifts"]; purse > 1 && memory.ties[seat].gift >= 0 && (gifts == "one" || gifts == "late" && late) {
			purse--
			moves = append(moves, match.Give{Target: seat, Garnets: 1})
		}
		switch says := c.has["says"]; {
		case says == "true":
			moves = append(moves, remark(seat, dmer.ClaimTrue))
		case says == "dare" && !lying:
			moves = append(moves, remark(seat, dmer.Dare))
		case says == "leave" && (!lying || late):
			moves = append(moves, remark(seat, dmer.LeaveIt))
		case says == "suspect":
			moves = append(moves, dmer.Remark{Target: seat, Says: dmer.Suspect, About: last})
		case says == "warn":
			moves = append(moves, dmer.Remark{Target: seat, Says: dmer.Warn, About: rivals[c.Turn%len(rivals)]})
		}
	}
	return slices.DeleteFunc(moves, func(move match.Move) bool { return c.Check(move) != nil })
}
