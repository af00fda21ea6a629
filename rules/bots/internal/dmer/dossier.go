package dmer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A dossier is what the public record suggests about one racer. Each past claim is put down to the rollers that
// could have shown it, so whoever has claimed a 5 and a 6 this set has probably no way left to roll another 5.
type dossier struct {
	// hand holds the copies of each roller that are likely left, and drawn each ball's chance of being out of the drum.
	hand  [dmer.RollerKinds]float64
	drawn [6]float64
	// left counts the throws until the next reset, and lied is the chance that this set has had its lie.
	left int
	lied float64
	// caught and cleared count the verdicts on their claims.
	caught, cleared int
	// heard counts their claims, and unlikely sums how unlikely each was to be true.
	heard, unlikely float64
	garnets         int
}

// usualLying is the share of claims that are lies, before anything is known of the claimant.
const usualLying = 0.3

// usualDoubting is the share of claims that normal bots challenge.
const usualDoubting = 0.1

// handChangingPowers change a hand in secret, so that counting throws tells little.
var handChangingPowers = dmer.PowersOf(dmer.Reserve, dmer.Single, dmer.Double)

// readHistory fills in the dossiers up to the start of this turn, in full for some seats.
// It returns the table's vigilance:
// near 1 where claims are challenged as often as normal bots do it, and near 0 where nobody ever does.
func readHistory(v *dmer.View, of match.Group, dossiers *[dmer.MaxSeats]dossier) (vigilance float64) {
	racing := v.Racing()
	for seat := range racing.All() {
		d := &dossiers[seat]
		d.reset(&v.Racers[seat])
		d.garnets = v.StartingGarnets(seat)
		if v.Players[seat].Garnets == nil {
			d.garnets = dmer.Game.Garnets
		}
		d.garnets -= dmer.LiftFine*int(min(v.Racers[seat].Lifts, dmer.FinedLifts)) + v.Turn/4
	}
	var claimed, caught, cleared match.Group
	var claims [dmer.MaxSeats]dmer.Face
	var heard, doubted int
	for _, e := range v.History {
		switch f := e.Fact.(type) {
		case dmer.Claimed:
			claimed = claimed.With(f.Seat)
			claims[f.Seat] = f.Value
		case dmer.Judged:
			if f.Challengers.Without(v.Seat) != match.Nobody {
				doubted++
			}
			if f.Lied {
				caught = caught.With(f.Seat)
			} else {
				cleared = cleared.With(f.Seat)
			}
		case dmer.LivesChanged:
			if f.Why == dmer.ForPurchase {
				dossiers[f.Seat].garnets -= dmer.LifeCost
			}
		case match.Began:
			if f.Phase != dmer.PhaseRoll {
				continue
			}
			for seat := range (claimed & racing & of).All() {
				dossiers[seat].note(&v.Racers[seat], claims[seat], caught.Has(seat), cleared.Has(seat))
			}
			heard += claimed.Len()
			claimed = match.Nobody
			caught = match.Nobody
			cleared = match.Nobody
		}
	}
	const benefit = 1.5
	return min((float64(doubted)+benefit)/(usualDoubting*float64(heard)+benefit), 1)
}

func (d *dossier) reset(r *dmer.Racer) {
	for roller, copies := range r.Owned {
		d.hand[roller] = float64(copies)
	}
	d.left = max(r.Owned.Len()-r.SetRule().ResetAt, 1)
	d.lied = 0
}

// note takes in one past claim and its verdict, if it had one.
func (d *dossier) note(r *dmer.Racer, claim dmer.Face, caught, cleared bool) {
	var shows [dmer.RollerKinds]float64
	truth, size := 0.0, 1e-9
	for roller := range dmer.RollerKinds {
		if d.hand[roller] > 0 && r.Faces[roller].Has(claim) {
			shows[roller] = d.hand[roller] * d.shows(r, roller, claim)
		}
		truth += shows[roller]
		size += d.hand[roller]
	}
	const anyOneLie = usualLying / 5
	lie := anyOneLie / (anyOneLie + (1-usualLying)*truth/size)
	switch {
	case caught:
		d.caught++
		lie = 1
	case cleared:
		d.cleared++
		lie = 0
	}
	perTruth, perCopy := (1-lie)/(truth+1e-9), lie/size
	for roller := range dmer.RollerKinds {
		honest := shows[roller] * perTruth
		d.hand[roller] -= honest + d.hand[roller]*perCopy
		if d.hand[roller] < 0 {
			d.hand[roller] = 0
		}
		if roller == dmer.Lotto && honest > 0 && !r.Powers.Has(dmer.LottoPlus) {
			d.draw(r.Faces[roller], claim, honest)
		}
	}
	d.heard++
	d.unlikely += lie
	d.lied += (1 - d.lied) * lie
	d.left--
	if d.left == 0 {
		d.reset(r)
	}
}

func (d *dossier) draw(balls dmer.Faces, ball dmer.Face, chance float64) {
	out := 0.0
	for i := range balls.Len() {
		if balls.At(i) == ball {
			d.drawn[i] += (1 - d.drawn[i]) * chance
		}
		out += d.drawn[i]
	}
	if out > float64(balls.Len())/2 { // with the draws that lies have hidden, the drum has probably been refilled
		d.drawn = [6]float64{}
	}
}

// shows returns the chance that one roller would show a face.
func (d *dossier) shows(r *dmer.Racer, roller dmer.Roller, face dmer.Face) float64 {
	faces := &r.Faces[roller]
	var fitting, all float64
	for i := range faces.Len() {
		weight := 1.0
		if roller == dmer.Lotto {
			weight -= d.drawn[i]
		}
		all += weight
		if faces.At(i) == face {
			fitting += weight
		}
	}
	if fitting > 0 && roller == dmer.Spinner && r.Powers.Has(dmer.SpinnerPlus) {
		return pickedSpin
	}
	return fitting / max(all, 1e-9)
}

// chance returns how likely the racer's next throw is to show a face. It leaves the Coin out if that is known not to.
func (d *dossier) chance(j *judgement, r *dmer.Racer, face dmer.Face, notByCoin bool) float64 {
	trust := j.HandTrust
	if r.Powers&handChangingPowers != 0 {
		trust = j.ChangedHandTrust
	}
	var fitting, all float64
	for roller := range dmer.RollerKinds {
		copies := trust*d.hand[roller] + (1-trust)*float64(r.Owned[roller])
		all += copies
		if (roller != dmer.Coin || !notByCoin) && r.Faces[roller].Has(face) {
			fitting += copies * d.shows(r, roller, face)
		}
	}
	if r.Powers.Has(dmer.Double) {
		return (1-doubledShare)*fitting/all + doubledShare*pairChance(r, face)
	}
	return fitting / all
}

// pairChance returns how likely two different rollers are to add up to a number.
func pairChance(r *dmer.Racer, sum dmer.Face) float64 {
	const pairs = 6
	chance := 0.0
	for a := range dmer.RollerKinds {
		for b := range a {
			one, other := &r.Faces[a], &r.Faces[b]
			for i := range one.Len() {
				if one.At(i) != dmer.Bust && other.Has(sum-one.At(i)) {
					chance += 1 / float64(pairs*one.Len()*other.Len())
				}
			}
		}
	}
	return chance
}

// leaning returns the odds of a lie now against the usual odds, by the racer's record and by what their set still needs.
func (d *dossier) leaning(j *judgement, r *dmer.Racer) float64 {
	const benefit = 8 // of the doubt: so many claims of the usual kind
	rate := (d.unlikely + benefit*usualLying) / (d.heard + benefit)
	record := rate / (1 - rate) * (1 - usualLying) / usualLying
	record *= (j.UsualVerdicts + float64(d.caught)) / (j.UsualVerdicts + float64(d.cleared))
	if rule := r.SetRule(); !rule.Judged || rule.MostLies > 1 {
		return record * j.FreeLying
	}
	owing := 1.0
	if d.left == 1 && r.Powers&handChangingPowers == 0 {
		owing = j.OwedLying
	}
	return record * (j.SecondLying*d.lied + owing*(1-d.lied))
}
