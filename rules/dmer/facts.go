package dmer

import (
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Besides the facts below and those beside the powers, a history holds [match.Began] for each phase
// and [match.Acted] for each move that the viewer may know of, other than a throw or the purchase of a life.

// fact is the one way in which a state changes.
type fact interface {
	match.Fact
	apply(s *State)
}

// Seated tells everyone the tie order.
type Seated struct {
	TieOrder []match.Seat `json:"tie_order"`
}

func (f Seated) apply(s *State) { s.race.TieOrder = f.TieOrder }

// Drafted tells everyone which power a player got, and which they bid for, if any.
type Drafted struct {
	Seat   match.Seat `json:"seat"`
	Power  Power      `json:"power"`
	Wanted Power      `json:"wanted,omitempty"`
}

func (f Drafted) apply(s *State) {
	r := &s.racers[f.Seat]
	r.Drafted = r.Drafted.With(f.Power)
	r.Powers = r.Powers.With(f.Power)
}

// Chose tells everyone a player's choice for a power, be it their own or the default.
type Chose struct {
	Seat   match.Seat `json:"seat"`
	Choice Choose     `json:"choice"`
}

func (f Chose) apply(s *State) { registry[f.Choice.Power].choice.apply(&s.racers[f.Seat], f.Choice) }

// Threw tells a player what they threw.
type Threw struct {
	Seat match.Seat `json:"seat"`
	// First is the roller thrown, and Second the other one of a Double, if Doubled.
	First   Shown `json:"first"`
	Second  Shown `json:"second,omitzero"`
	Doubled bool  `json:"doubled,omitempty"`
	Spare   bool  `json:"spare,omitempty"`
	// Called says that a Coin showed the face called, and Forced that the throw was made for the player at the close.
	Called bool `json:"called,omitempty"`
	Forced bool `json:"forced,omitempty"`
}

// Shown is a roller and the face that counts.
type Shown struct {
	Roller Roller `json:"roller"`
	Face   Face   `json:"face"`
}

// Roll returns the face shown, or for a Double the sum, which is Bust if either is.
func (f Threw) Roll() Face {
	switch {
	case !f.Doubled:
		return f.First.Face
	case f.First.Face == Bust || f.Second.Face == Bust:
		return Bust
	}
	return f.First.Face + f.Second.Face
}

func (f Threw) apply(s *State) {
	r, own := &s.racers[f.Seat], &s.owns[f.Seat]
	f.land(r, own, f.First)
	if f.Doubled {
		f.land(r, own, f.Second)
	}
	roll := f.Roll()
	own.Turn.Roll = roll
	own.Turn.Claim = roll
	own.Turn.Number = roll
	own.Turn.Called = f.Called
}

func (f Threw) land(r *Racer, own *Own, shown Shown) {
	turn, faces := &own.Turn, &r.Faces[shown.Roller]
	if f.Spare {
		own.Spares[shown.Roller]--
	} else {
		own.Hand.moveOne(shown.Roller, &own.Discards)
	}
	turn.Thrown[shown.Roller]++
	turn.Results = turn.Results.with(shown.Face)
	turn.Highest = turn.Highest || faces.Len() > 0 && shown.Face == faces.At(faces.Len()-1)
	switch shown.Roller {
	case Coin:
		turn.Coins = turn.Coins.with(shown.Face)
	case Lotto:
		own.take(r, shown.Face)
		turn.LastBall = shown.Face
	default:
	}
}

// Claimed publishes a claim.
type Claimed struct {
	Seat  match.Seat `json:"seat"`
	Value Face       `json:"value"`
}

func (f Claimed) apply(s *State) {
	s.racers[f.Seat].Claim, s.racers[f.Seat].HasClaim = f.Value, true
	if own := &s.owns[f.Seat]; own.Turn.Lying() {
		own.Lies++
	}
}

// Judged tells everyone whether a challenged claim was a lie. It never tells the roll.
type Judged struct {
	Seat        match.Seat  `json:"seat"`
	Lied        bool        `json:"lied"`
	Challengers match.Group `json:"challengers"`
}

func (Judged) apply(*State) {}

// Penalised tells everyone that a player takes a penalty: for being caught if Caught, else for a wrong challenge.
type Penalised struct {
	Seat   match.Seat `json:"seat"`
	Caught bool       `json:"caught"`
}

func (Penalised) apply(*State) {}

// Motion is a way for a piece to move.
type Motion int8

// The motions. A Lift is a collapse's.
const (
	Walk Motion = iota
	Jump
	Push
	Ride
	Lift
)

var motionWords = enum.Words{"walk", "jump", "push", "ride", "lift"}

// MarshalText implements [encoding.TextMarshaler].
func (m Motion) MarshalText() ([]byte, error) { return []byte(motionWords.Of(int8(m))), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Motion) UnmarshalText(text []byte) error { return motionWords.Parse(text, (*int8)(m)) }

// Moved tells everyone one leg of a piece's path. A racer who stays put has a walk of no steps.
type Moved struct {
	Seat match.Seat `json:"seat"`
	How  Motion     `json:"how"`
	From Square     `json:"from"`
	To   Square     `json:"to"`
	// Steps counts the steps of a walk, and is negative for one backward.
	Steps int8 `json:"steps,omitempty"`
	// Power is the open cause: the one behind a jump or push, or the one that slowed a walk. See [Race.Holder].
	Power Power `json:"power,omitempty"`
}

// Wrapped reports whether a walk went round its row.
func (f Moved) Wrapped() bool { return f.How == Walk && f.From+Square(f.Steps) != f.To }

// Path lists the squares stepped on, the last one included.
func (f Moved) Path() []Square {
	if f.How != Walk {
		return []Square{f.To}
	}
	var path []Square
	step := max(min(f.Steps, 1), -1)
	for q, left := f.From, f.Steps; left != 0; left -= step {
		q = q.next(step, f.Wrapped())
		path = append(path, q)
	}
	return path
}

func (f Moved) apply(s *State) {
	r := &s.racers[f.Seat]
	r.Square = f.To
	r.Farthest = max(r.Farthest, f.To)
	if f.Wrapped() {
		r.Farthest = max(r.Farthest, Square((f.From.Row()+1)*RowLength))
	}
	if f.How == Lift {
		r.Lifts++
	}
}

// Reason says why lives or garnets changed.
type Reason int8

// The reasons. ForPower comes with the power's name.
const (
	ForPower Reason = iota
	ForPenalty
	ForBorder
	ForPurchase
	ForBid
	ForBust
	ForLies
	ForLift
	ForPrize
	ForDebt
)

var reasonWords = enum.Words{"power", "penalty", "border", "purchase", "bid", "bust", "lies", "lift", "prize", "debt"}

// MarshalText implements [encoding.TextMarshaler].
func (r Reason) MarshalText() ([]byte, error) { return []byte(reasonWords.Of(int8(r))), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Reason) UnmarshalText(text []byte) error { return reasonWords.Parse(text, (*int8)(r)) }

// LivesChanged tells everyone of lives gained or lost. Change is 0 for a border's life that was lost to the limit.
type LivesChanged struct {
	Seat   match.Seat `json:"seat"`
	Change int8       `json:"change"`
	Why    Reason     `json:"why"`
	Power  Power      `json:"power,omitempty"`
}

func (f LivesChanged) apply(s *State) { s.racers[f.Seat].Lives += f.Change }

// Paid tells a player of a change to their balance, which is negative for a fine or a cost.
// Gifts, a host's adjustments and converting an opal show as [match.Acted] instead.
type Paid struct {
	Seat    match.Seat `json:"seat"`
	Why     Reason     `json:"why"`
	Power   Power      `json:"power,omitempty"`
	Garnets int        `json:"garnets"`
}

func (f Paid) apply(s *State) { s.owns[f.Seat].Garnets += f.Garnets }

// Finished tells everyone a player's place. The last player may get theirs without reaching the finish.
type Finished struct {
	Seat  match.Seat `json:"seat"`
	Place int8       `json:"place"`
}

func (f Finished) apply(s *State) { s.racers[f.Seat].Place = f.Place }

// Restocked tells a player that their hand, spares or drum changed by something other than a throw or a reset.
// It never says who did it.
type Restocked struct {
	Seat   match.Seat `json:"seat"`
	Before Stock      `json:"before"`
	After  Stock      `json:"after"`
}

func (f Restocked) apply(s *State) { s.owns[f.Seat].Stock = f.After }

// Reset tells a player that their rollers came back, after a set that held so many lies.
type Reset struct {
	Seat match.Seat `json:"seat"`
	Lies int8       `json:"lies"`
}

func (f Reset) apply(s *State) {
	own := &s.owns[f.Seat]
	own.Hand = s.racers[f.Seat].Owned
	own.Discards = Rollers{}
	own.Lies = 0
	own.UsedThisSet = 0
	own.Single, own.LastSingle = Rollers{}, own.Single
	s.reset = s.reset.With(f.Seat)
}

// Collapsed tells everyone that the bottom row fell.
type Collapsed struct{}

func (Collapsed) apply(s *State) {
	s.race.Shafts = standingAfter(s.race.Shafts, s.race.Fallen)
	s.race.Fallen++
}

// Flipped tells everyone that the elevators run the other way from now on.
type Flipped struct{}

func (Flipped) apply(s *State) { s.race.Flipped = true }

// Settled tells everyone how a player leaves the match.
type Settled struct {
	Seat       match.Seat `json:"seat"`
	ClearOpals int8       `json:"clear_opals"`
	Garnets    int        `json:"garnets"`
}

func (f Settled) apply(s *State) {
	s.racers[f.Seat].ClearOpals, s.racers[f.Seat].FinalGarnets = f.ClearOpals, f.Garnets
}

// Removed tells everyone that a power removed one of a player's rollers from the game.
type Removed struct {
	Seat   match.Seat `json:"seat"`
	Roller Roller     `json:"roller"`
	Power  Power      `json:"power"`
	// Replaced says that it was their last, so they get a replacement Dice.
	Replaced bool `json:"replaced,omitempty"`
}

func (f Removed) apply(s *State) {
	r, own := &s.racers[f.Seat], &s.owns[f.Seat]
	r.Owned[f.Roller]--
	r.Removed++
	loseCopy(f.Roller, &own.Hand, &own.Discards)
	if f.Replaced {
		r.Owned[Dice] = 1
		r.Faces[Dice] = Dice.PlainFaces()
		r.Replacement = true
	}
}
