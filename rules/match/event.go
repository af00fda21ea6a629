package match

import "strconv"

// Fact is something that happened. Each kind is a struct.
type Fact interface {
	// Kind returns the event's "kind" word.
	Kind() string
}

// Event is a fact together with those who may know it.
type Event struct {
	Audience Group
	Fact     Fact
}

// MarshalJSON implements [json.Marshaler]. [Game.ReadView] reads the result.
func (e Event) MarshalJSON() ([]byte, error) {
	out := strconv.AppendQuote([]byte(`{"kind":`), e.Fact.Kind())
	out = append(append(out, `,"audience":`...), mustJSON(e.Audience)...)
	return append(appendFields(out, mustJSON(e.Fact)), '}'), nil
}

// Began says that a phase began.
type Began struct {
	Phase Phase `json:"phase"`
}

// Acted says that a seat made a move. Seat is NoSeat for the host's [Adjust].
type Acted struct {
	Seat Seat `json:"seat" seat:"optional"`
	Move Move `json:"move"`
}

// Kind implements [Fact].
func (Began) Kind() string { return "began" }

// Kind implements [Fact].
func (Acted) Kind() string { return "acted" }

// MarshalJSON implements [json.Marshaler].
func (a Acted) MarshalJSON() ([]byte, error) {
	return mustJSON(struct {
		Seat Seat  `json:"seat"`
		Move Entry `json:"move"`
	}{a.Seat, Entry{Seat: NoSeat, Move: a.Move}}), nil
}

var sharedFacts = []Fact{Began{}, Acted{}}
