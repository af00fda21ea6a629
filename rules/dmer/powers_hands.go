package dmer

import "mainmatch/rules/match"

// Powers that move rollers and balls about during the race.

const singleCopies = 4

var single = power{
	is: Single, id: "single", name: "Single",
	text: "Right after a reset, you may swap your whole hand for four copies of one roller.",
	finePrint: "Sealed, before you throw, teleport or skip. It must be a roller that you own, and not the one that you picked " +
		"for the set before. The next reset brings your own rollers back.",
	order: &orderRule{
		Usage: Usage{Phase: PhaseRoll},
		all:   only(UseSingle{Coin}, UseSingle{Spinner}, UseSingle{Dice}, UseSingle{Lotto}),
	},
}

// UseSingle swaps the hand for four copies of a roller.
type UseSingle struct {
	Roller Roller `json:"roller"`
}

// Do implements [match.Move].
func (UseSingle) Do() string { return "single" }

// Uses implements [Order].
func (UseSingle) Uses() Power { return Single }

const (
	errNotFresh match.Refusal = "it works only in the turn right after a reset"
	errNotOwned match.Refusal = "the player does not own that roller"
)

func (o UseSingle) check(a actor) error {
	switch err := o.Roller.check(); {
	case err != nil:
		return err
	case !a.own.Fresh:
		return errNotFresh
	case a.own.Turn.Acted():
		return errActed
	case !a.racer().Owned.Has(o.Roller):
		return errNotOwned
	case a.own.LastSingle.Has(o.Roller):
		return match.Refusal("that roller was picked for the set before")
	}
	return nil
}

func (o UseSingle) note(_ *Race, _ match.Seat, own *Own) {
	own.Hand = Rollers{}
	own.Single = Rollers{}
	own.Hand[o.Roller] = singleCopies
	own.Single[o.Roller] = 1
}

var returnPower = power{
	is: Return, id: "return", name: "Return",
	text: "When you roll a roller's highest number, secretly send one discarded roller back to any racer's hand.",
	finePrint: "Sealed, in the bluff phase. A reroll, or the throw that Dice Plus drops, does not count. You may name yourself, " +
		"but not with a kind that you threw this turn. It happens after the moves, if the roller is in their discards.",
	order: &orderRule{Usage: Usage{Phase: PhaseBluff}, all: aimed(func(aim Aim) Order { return UseReturn(aim) })},
	at:    handsGain,
	effect: func(s *State, holder match.Seat) {
		if turn := &s.owns[holder].Turn; turn.Used.Has(Return) {
			target := &s.owns[turn.Returning.Target]
			target.Discards.moveOne(turn.Returning.Roller, &target.Hand)
		}
	},
}

// UseReturn sends a roller from a racer's discards back to their hand.
type UseReturn Aim

// Do implements [match.Move].
func (UseReturn) Do() string { return "return" }

// Uses implements [Order].
func (UseReturn) Uses() Power { return Return }

func (o UseReturn) check(a actor) error {
	if !a.own.Turn.Highest {
		return match.Refusal("it needs a roller to have shown its highest number this turn")
	}
	if err := Aim(o).check(a); err != nil {
		return err
	}
	if o.Target == a.seat && a.own.Turn.Thrown.Has(o.Roller) {
		return match.Refusal("a roller thrown this turn can't come back to its own thrower")
	}
	return nil
}

func (o UseReturn) note(_ *Race, _ match.Seat, own *Own) { own.Turn.Returning = Aim(o) }

func (aim Aim) check(a actor) error {
	if err := a.checkRacer(aim.Target); err != nil {
		return err
	}
	return aim.Roller.check()
}

var coinPlus = power{
	is: CoinPlus, id: "coin_plus", name: "Coin Plus",
	text:      "Call your Coin as you throw it. If you are right, secretly make another racer discard a roller.",
	finePrint: "Name the racer and the roller in the bluff phase. It happens after the moves, if the roller is in their hand.",
	throw:     onFace(Coin, func(t *Throw) **Face { return &t.Call }),
	order:     &orderRule{Usage: Usage{Phase: PhaseBluff}, all: aimed(func(aim Aim) Order { return UseCoinPlus(aim) })},
	at:        handsLose,
	effect: func(s *State, holder match.Seat) {
		if turn := &s.owns[holder].Turn; turn.Used.Has(CoinPlus) {
			target := &s.owns[turn.Discarding.Target]
			target.Hand.moveOne(turn.Discarding.Roller, &target.Discards)
		}
	},
}

// UseCoinPlus sends a roller from another racer's hand to their discards.
type UseCoinPlus Aim

// Do implements [match.Move].
func (UseCoinPlus) Do() string { return "discard" }

// Uses implements [Order].
func (UseCoinPlus) Uses() Power { return CoinPlus }

func (o UseCoinPlus) check(a actor) error {
	switch {
	case !a.own.Turn.Called:
		return match.Refusal("it needs a Coin that was called right this turn")
	case o.Target == a.seat:
		return match.ErrOwnSeat
	}
	return Aim(o).check(a)
}

func (o UseCoinPlus) note(_ *Race, _ match.Seat, own *Own) { own.Turn.Discarding = Aim(o) }

var lottoPlus = power{
	is: LottoPlus, id: "lotto_plus", name: "Lotto Plus",
	text:      "After drawing from your Lotto, you may put the ball back in the drum.",
	finePrint: "Sealed, in the bluff phase. The last ball that you drew this turn goes back after the moves.",
	order:     &orderRule{Usage: Usage{Phase: PhaseBluff}, all: only(UseLottoPlus{})},
	at:        handsGain,
	effect: func(s *State, holder match.Seat) {
		if own := &s.owns[holder]; own.Turn.Used.Has(LottoPlus) {
			own.Drum = own.Drum.with(own.Turn.LastBall)
		}
	},
}

// UseLottoPlus puts the last ball drawn this turn back.
type UseLottoPlus struct{}

// Do implements [match.Move].
func (UseLottoPlus) Do() string { return "put_back" }

// Uses implements [Order].
func (UseLottoPlus) Uses() Power { return LottoPlus }

func (UseLottoPlus) check(a actor) error {
	if !a.own.Turn.Thrown.Has(Lotto) {
		return match.Refusal("it needs a draw from the Lotto this turn")
	}
	return nil
}

const sniperLives = 3

var sniper = power{
	is: Sniper, id: "sniper", name: "Sniper", purple: true,
	text: "Pay 3 lives to remove one racer's roller from the game.",
	finePrint: "Open, at any time in the roll phase, once a turn; you may name yourself. " +
		"It goes when the phase closes, after missing throws are made, if they still own it.",
	order: &orderRule{
		Usage: Usage{Phase: PhaseRoll, Open: true, Cost: "3 lives"},
		all:   aimed(func(aim Aim) Order { return UseSniper(aim) }),
	},
	at: afterThrows,
	effect: func(s *State, holder match.Seat) {
		r := &s.racers[holder]
		if aim := r.Sniping; r.Used.Has(Sniper) && s.racers[aim.Target].Owned.Has(aim.Roller) {
			s.remove(aim.Target, aim.Roller, Sniper)
		}
	},
}

// UseSniper removes a racer's roller from the game when the roll phase closes.
type UseSniper Aim

// Do implements [match.Move].
func (UseSniper) Do() string { return "snipe" }

// Uses implements [Order].
func (UseSniper) Uses() Power { return Sniper }

func (o UseSniper) check(a actor) error {
	switch err := Aim(o).check(a); {
	case a.racer().Lives < sniperLives:
		return match.Refusal("it costs 3 lives")
	case err != nil:
		return err
	case !a.race.Racers[o.Target].Owned.Has(o.Roller):
		return match.Refusal("the target does not own that roller")
	}
	return nil
}

func (o UseSniper) note(t *Race, holder match.Seat, _ *Own) { t.Racers[holder].Sniping = Aim(o) }

func (UseSniper) now(s *State, holder match.Seat, _ *match.Chance) {
	s.changeLives(holder, -sniperLives, ForPower, Sniper)
}

var waste = power{
	is: Waste, id: "waste", name: "Waste",
	text:      "Start with 3 lives. Your hand resets a roller early.",
	finePrint: "It resets whenever it holds one roller or none.",
	lives:     3,
	sets: func(rule SetRule) SetRule {
		rule.ResetAt = 1
		return rule
	},
}
