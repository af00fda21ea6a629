package dmer

import "mainmatch/rules/match"

// seenTurn is what everyone saw of one racer's turn.
type seenTurn struct {
	number int8
	// racer is the racer as the turn began, and owned their rollers after its removals.
	racer   Racer
	owned   Rollers
	removed []Removed

	claim    Face
	hasClaim bool
	verdict  Verdict
	// truth is what a verdict or a power showed of the claim, and rolledOne that One's push showed the roll.
	truth     Answer
	rolledOne bool

	// fresh says that Silence showed a reset just before the turn, and received that Receiver's discards came back.
	fresh, received bool
	// discarders and returners count those who may have aimed Coin Plus or Return at the racer.
	discarders, returners int
}

// blurs returns the powers that may have changed the hand unseen in this turn.
func (t *seenTurn) blurs() PowerSet {
	blurs := t.racer.Powers & PowersOf(Reserve, Single, Double)
	for _, removal := range t.removed {
		blurs = blurs.With(removal.Power) // nobody sees whether the copy left the hand or the discards
	}
	if t.discarders > 0 {
		blurs = blurs.With(CoinPlus)
	}
	if t.returners > 0 {
		blurs = blurs.With(Return)
	}
	return blurs
}

// witness follows one racer through a history. It reads only the race and the facts that everyone is told.
type witness struct {
	seat  match.Seat
	race  *Race
	turns []seenTurn
	// proved holds those whose claims were proved this turn, and resets says that Silence showed the racer's reset.
	proved match.Group
	resets bool
}

// seenTurns lists the turns that a player began as a racer.
func (v *View) seenTurns(seat match.Seat) []seenTurn {
	s := newState(v.Settings, len(v.Players))
	w := witness{seat: seat, race: &s.race, turns: make([]seenTurn, 0, v.Turn)}
	for _, e := range v.History {
		if began, ok := e.Fact.(match.Began); ok && began.Phase == PhaseRoll {
			w.noteMeddlers()
			s.replay(e.Fact)
			if !s.racers[seat].Racing() {
				return w.turns
			}
			w.beginTurn()
			continue
		}
		s.replay(e.Fact)
		if len(w.turns) > 0 {
			w.note(e.Fact)
		}
	}
	w.noteMeddlers()
	return w.turns
}

func (w *witness) beginTurn() {
	r := &w.race.Racers[w.seat]
	w.turns = append(w.turns, seenTurn{number: int8(w.race.Turn), racer: *r, owned: r.Owned, fresh: w.resets})
	w.proved = match.Nobody
	w.resets = false
}

func (w *witness) note(fact match.Fact) {
	turn, r := &w.turns[len(w.turns)-1], &w.race.Racers[w.seat]
	switch f := fact.(type) {
	case Claimed:
		turn.claim = r.Claim
		turn.hasClaim = r.HasClaim
	case Removed:
		if f.Seat == w.seat {
			turn.removed = append(turn.removed, f)
			turn.owned = r.Owned
		}
	case match.Began:
		if f.Phase == PhaseBluff && r.Active().Has(Receiver) {
			teleporter := w.race.Holder(Teleport)
			turn.received = teleporter != match.NoSeat && w.race.Racers[teleporter].Used.Has(Teleport)
		}
	case match.Acted:
		if _, silences := f.Move.(UseSilence); silences && f.Seat == w.seat {
			turn.fresh = true
		}
	case Unsilenced:
		w.resets = r.Powers.Has(Silence)
	case Judged:
		w.noteVerdict(turn, f)
	case Penalised:
		turn.settle()
	case Moved:
		turn.settle()
		w.noteMove(turn, f)
	}
}

// settle notes that all verdicts have been given.
func (t *seenTurn) settle() {
	if t.verdict == Open {
		t.verdict = Unchallenged
	}
}

func (w *witness) noteVerdict(turn *seenTurn, f Judged) {
	if !f.Lied {
		w.proved = w.proved.With(f.Seat)
	}
	if f.Seat != w.seat {
		return
	}
	turn.truth = answer(!f.Lied, f.Lied)
	turn.verdict = Proved
	if f.Lied {
		turn.verdict = Caught
	}
}

func (w *witness) noteMove(turn *seenTurn, f Moved) {
	switch {
	case f.How == Push && f.Power == One && (f.Seat == w.seat || turn.racer.Powers.Has(One)):
		turn.rolledOne = true
		turn.truth = answer(turn.claim == 1, turn.claim != 1)
	case f.How == Walk && f.Seat == w.seat && turn.hasClaim:
		// Only Leap and Insurance walk farther than the claim or against it, and both need a true one.
		claimed := int8(turn.claim)
		if turn.claim == Bust {
			claimed = 0
		}
		if f.Steps > max(claimed, 0) || f.Steps < min(claimed, 0) {
			turn.truth = Yes
		}
	}
}

// noteMeddlers counts who could have used Coin Plus or Return in the turn that is ending.
func (w *witness) noteMeddlers() {
	if len(w.turns) == 0 {
		return
	}
	turn := &w.turns[len(w.turns)-1]
	for other := range match.Seat(len(w.race.Racers)) {
		r := &w.race.Racers[other]
		if !r.HasClaim {
			continue
		}
		rollHidden := !w.proved.Has(other) || r.Powers.Has(Double)
		if r.Powers.Has(CoinPlus) && other != w.seat && (rollHidden || r.Faces[Coin].Has(r.Claim)) {
			turn.discarders++
		}
		// A replacement Dice has other faces than the Dice that was thrown.
		if r.Powers.Has(Return) && (rollHidden || r.Replacement || r.claimsAHighestFace()) {
			turn.returners++
		}
	}
}

func (r *Racer) claimsAHighestFace() bool {
	for _, faces := range r.Faces {
		if faces.At(faces.Len()-1) == r.Claim {
			return true
		}
	}
	return false
}
