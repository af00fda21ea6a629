package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Claim says what a racer's throw showed. It may be a lie, and may be changed until the roll phase closes.
type Claim struct {
	Value Face `json:"value"`
}

// Challenge says that another racer's claim is a lie.
type Challenge struct {
	Target match.Seat `json:"target"`
}

// BuyLife buys one life.
type BuyLife struct{}

// Convert turns a clear opal into a regular one, once the match is over.
type Convert struct{}

// Do implements [match.Move].
func (Claim) Do() string { return "claim" }

// Do implements [match.Move].
func (Challenge) Do() string { return "challenge" }

// Do implements [match.Move].
func (BuyLife) Do() string { return "buy_life" }

// Do implements [match.Move].
func (Convert) Do() string { return "convert" }

// actor is a player about to move. Legality rests only on what they know, so the state and a view share it.
type actor struct {
	race  *Race
	own   *Own
	seat  match.Seat
	phase match.Phase
}

func (a actor) racer() *Racer { return &a.race.Racers[a.seat] }

const (
	errNotRacing match.Refusal = "a player who has finished can't do that"
	errActed     match.Refusal = "this turn's throw has already been made or given up"
	errNoThrow   match.Refusal = "it needs a throw this turn"
)

func (a actor) check(move match.Move) error {
	if err := match.CheckShared(a.phase, len(a.race.Racers), a.seat, move); err != nil {
		return err
	}
	switch move := move.(type) {
	case match.Start, match.Close, match.Pass:
		return nil
	case Throw:
		return a.checkThrow(move)
	case Claim:
		return a.checkClaim(move)
	case Challenge:
		return a.checkChallenge(move)
	case BuyLife:
		return a.checkBuyLife()
	case match.Give:
		return a.checkGive(move)
	case match.Adjust:
		if a.phase == match.Over {
			return match.ErrOver
		}
		return nil
	case Bid:
		return a.checkBid(move)
	case Choose:
		return a.checkChoose(move)
	case Convert:
		return a.checkConvert()
	case Order:
		return a.checkOrder(move)
	case Remark:
		return a.checkRemark(move)
	case Announce:
		return a.checkAnnounce(move)
	case deal.Temper:
		return a.checkTemper(move)
	case deal.Propose, deal.Accept, deal.Refuse:
		return a.checkDeal(move.(deal.Move))
	case deal.Remember:
		return move.Check(len(a.race.Racers), a.seat)
	}
	return match.ErrOtherGame
}

// racingIn checks that the actor is a racer in a phase, or in either phase of a turn if that is empty.
func (a actor) racingIn(phase match.Phase) error {
	switch {
	case a.phase == match.Over:
		return match.ErrOver
	case !a.racer().Racing():
		return errNotRacing
	case a.phase == phase, phase == "" && (a.phase == PhaseRoll || a.phase == PhaseBluff):
		return nil
	case phase == PhaseRoll:
		return match.Refusal("that belongs in a roll phase")
	case phase == PhaseBluff:
		return match.Refusal("that belongs in a bluff phase")
	}
	return match.Refusal("the race has not begun")
}

// checkRacer checks that a target is a racer, who may be the actor.
func (a actor) checkRacer(target match.Seat) error {
	switch {
	case target < 0 || int(target) >= len(a.race.Racers):
		return match.ErrNoSuchTarget
	case !a.race.Racers[target].Racing():
		return match.Refusal("the target has finished")
	}
	return nil
}

func (a actor) checkOtherRacer(target match.Seat) error {
	if target == a.seat {
		return match.ErrOwnSeat
	}
	return a.checkRacer(target)
}

var plainClaims = faceRange(0, 8) | faceBit(Bust)

func (a actor) claims() faceSet { return a.racer().claims(&a.own.Turn) }

func (r *Racer) claims(turn *Turn) faceSet {
	claims := plainClaims
	if r.Powers == 0 {
		return claims
	}
	for i := range r.Faces {
		for _, f := range r.Faces[i].faces[:r.Faces[i].count] {
			claims |= faceBit(f)
		}
	}
	for p := range (r.Powers & hooked.claims).All() {
		claims = registry[p].claims(turn, claims)
	}
	return claims
}

func (a actor) checkClaim(move Claim) error {
	if err := a.racingIn(PhaseRoll); err != nil {
		return err
	}
	switch claims := a.claims(); {
	case !a.own.Turn.Threw():
		return match.Refusal("a claim needs a throw first")
	case claims.has(move.Value):
		return nil
	case claims == faceBit(a.own.Turn.Roll):
		return match.Refusal("after this throw the claim must be the truth")
	}
	return match.Refusal("a claim is 0 to 8, Bust, or a number that the player's own rollers or powers allow")
}

func (a actor) checkChallenge(move Challenge) error {
	if err := a.racingIn(PhaseBluff); err != nil {
		return err
	}
	if err := a.checkOtherRacer(move.Target); err != nil {
		return err
	}
	switch {
	case a.racer().Challenging != match.NoSeat:
		return match.Refusal("a racer challenges only once a turn, and it is final")
	case !a.race.Racers[move.Target].HasClaim:
		return match.Refusal("the target has made no claim this turn")
	}
	return nil
}

func (a actor) checkBuyLife() error {
	switch err := a.racingIn(""); {
	case err != nil:
		return err
	case a.racer().Lives >= MaxLives:
		return match.Refusal("nobody holds more than 3 lives")
	case a.own.Garnets < LifeCost:
		return match.Refusal("a life costs 5 garnets")
	}
	return nil
}

func (a actor) checkGive(move match.Give) error {
	switch {
	case a.phase == match.Over:
		return match.ErrOver
	case a.racer().Racing() != a.race.Racers[move.Target].Racing():
		return match.Refusal("no garnets pass between a racer and someone who has finished")
	case move.Garnets > a.own.Garnets:
		return match.Refusal("the gift is more garnets than the giver has")
	case move.Garnets > a.own.Garnets-a.own.Bid.Garnets:
		return match.Refusal("garnets that are bid can't be given away")
	}
	return nil
}

func (a actor) checkConvert() error {
	switch {
	case a.racer().ClearOpals == 0:
		return match.Refusal("there is no clear opal to convert")
	case !a.racer().CanConvert():
		return match.Refusal("converting an opal costs 8 garnets")
	}
	return nil
}
