package match

import "fmt"

// Game describes one game to code that knows none.
type Game struct {
	// ID is the file's "game" word.
	ID       string
	Title    string
	Designer string
	// UsualSeats is the original table size.
	MinSeats, UsualSeats, MaxSeats int
	// Garnets is the default starting balance.
	Garnets int
	// Moves and Facts hold one zero value of each kind that the game adds to the shared ones.
	Moves []Move
	Facts []Fact
	// Settings returns the settings for a table of the given size: the defaults, changed by whatever read fills in.
	// read takes a pointer to a struct and leaves alone the optional fields that its source lacks.
	Settings func(seats int, read func(into any) error) (Settings, error)
	// Tables holds one for each of the [TableNames].
	Tables map[TableName]Table
	// DraftPhases returns how many phases the draft has that opens a match. Closing them without a bid deals its powers.
	// It is nil in a game without powers.
	DraftPhases func(Settings) int
	// Upgrade rewrites the parsed JSON of a file of some version to say the same in this one. It may be nil.
	Upgrade func(version int, file map[string]any)
	// EmptyView returns a view to decode into.
	EmptyView func() View
}

// DefaultSettings returns the default settings for a table of the given size.
func (g *Game) DefaultSettings(seats int) Settings {
	settings, _ := g.Settings(seats, func(any) error { return nil }) // only read can fail
	return settings
}

// CheckSeats says whether the game can be played by n.
func (g *Game) CheckSeats(n int) error {
	if n < g.MinSeats || n > g.MaxSeats {
		return fmt.Errorf("%s takes %d to %d players, not %d", g.Title, g.MinSeats, g.MaxSeats, n)
	}
	return nil
}

// Settings are one game's adjustable rules. Their JSON is the file's "settings", with every one written out.
type Settings interface {
	// Game returns the game that they are for.
	Game() *Game
	// Check says what is wrong with them at a table of the given size, if anything.
	Check(seats int) error
	// NewState returns the state before the start entry. The settings and the players have been checked.
	NewState(players []Player) State
}

// State is a game in progress, with every secret. Screens and bots get a [View] instead.
type State interface {
	// Apply makes a move, or returns the reason why not and changes nothing.
	Apply(seat Seat, move Move, chance *Chance) error
	// View returns what a seat knows, or what everyone knows for NoSeat. Later moves leave it as it is.
	View(seat Seat) View
	// Clerk returns the keeper of the phase and the events.
	Clerk() *Clerk
	// Summary returns the standing of every seat, secrets included, as JSON.
	Summary() []byte
}

// Phase names a stretch of a match that ends for everyone at once.
type Phase string

// Phases that every game has.
const (
	// Unstarted is the phase before the start entry.
	Unstarted Phase = "unstarted"
	Over      Phase = "over"
)

// View is all that one seat, or the public, knows. It shares memory with other views, so it must not be changed.
type View interface {
	// Common returns the part that every game has.
	Common() *Basics
	// Check says why the viewer may not make a move now, or nil if they may.
	Check(move Move) error
	// Options lists the viewer's legal moves. A move with an amount of garnets is listed once, with the least.
	// Moves that change no rule (a pass, table talk, notes) are left out.
	Options() []Move
	// Rewind returns the view as it stood after the first n events of its history.
	Rewind(n int) View
	// Validate says whether a view that came from outside is whole enough to draw.
	Validate() error
}

// Basics is the part of a view that every game has.
type Basics struct {
	Game string `json:"game"`
	// Seat is the viewer, or NoSeat for the public.
	Seat    Seat      `json:"seat" seat:"optional"`
	Players []Profile `json:"players"`
	Phase   Phase     `json:"phase"`
	// Stage counts the phases begun so far, and so tells one roll phase from the next.
	Stage int `json:"stage"`
	// Deciding holds the seats that have a part in this phase. It rests on public facts alone.
	Deciding Group `json:"deciding"`
	// Passed says whether the viewer has passed in this phase.
	Passed bool `json:"passed"`
	// Seen is how long History was at the viewer's last pass, so History[Seen:] is their news.
	Seen int `json:"seen"`
	// History holds every event that the viewer has been told, oldest first. It only ever grows.
	History []Event `json:"history"`
}

// Common implements part of [View].
func (b *Basics) Common() *Basics { return b }

// Name returns a seat's name, or "" for NoSeat.
func (b *Basics) Name(s Seat) string {
	if !b.HasSeat(s) {
		return ""
	}
	return b.Players[s].Name
}

// HasSeat reports whether s is a seat at this table.
func (b *Basics) HasSeat(s Seat) bool { return s >= 0 && int(s) < len(b.Players) }

// StartingGarnets returns a seat's balance at the start, or 0 if the viewer does not know it.
func (b *Basics) StartingGarnets(s Seat) int {
	if !b.HasSeat(s) || b.Players[s].Garnets == nil {
		return 0
	}
	return *b.Players[s].Garnets
}

// Rewound returns the basics as they stood after the first n events. The caller fills in Deciding.
func (b *Basics) Rewound(n int) Basics {
	then := Basics{Game: b.Game, Seat: b.Seat, Players: b.Players, Phase: Unstarted, History: b.History[:n:n]}
	for _, e := range then.History {
		if began, ok := e.Fact.(Began); ok {
			then.Phase = began.Phase
			then.Stage++
		}
	}
	return then
}

// CheckShared applies the rules that hold in every game, for a move by seat at a table of the given size:
// who may make which kind of move, and that nothing comes before the start.
func CheckShared(phase Phase, seats int, seat Seat, move Move) error {
	_, starts := move.(Start)
	switch {
	case phase == Unstarted && !starts:
		return Refusal("the first entry must be \"start\"")
	case phase != Unstarted && starts:
		return Refusal("the match has already started")
	}
	switch move.(type) {
	case Start, Close, Adjust:
		if seat != NoSeat {
			return Refusal("\"" + move.Do() + "\" belongs to no seat")
		}
	default:
		if seat == NoSeat {
			return Refusal("the move needs a \"seat\"")
		}
		if seat < 0 || int(seat) >= seats {
			return fmt.Errorf("there is no seat %d: this table has seats 0 to %d", seat, seats-1)
		}
	}
	switch move := move.(type) {
	case Close, Pass:
		if phase == Over {
			return ErrOver
		}
	case Adjust:
		return move.check(seats)
	case Give:
		if move.Garnets < 1 {
			return Refusal("a gift is 1 garnet or more")
		}
		return CheckOther(seats, seat, move.Target)
	}
	return nil
}

// CheckOther says whether target is another player than seat, at a table of the given size.
func CheckOther(seats int, seat, target Seat) error {
	switch {
	case target < 0 || int(target) >= seats:
		return ErrNoSuchTarget
	case target == seat:
		return ErrOwnSeat
	}
	return nil
}
