package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// panel says what happens next, and holds the controls for it. Every step fills some of the same fields,
// which are drawn in this order, and an empty one is not shown.
type panel struct {
	Rolled []dmer.Roller
	Title  string
	// Focus changes whenever the heading is to take the focus.
	Focus string
	// Challenging says that a tap on a card leads to a challenge.
	Challenging bool

	Lead, Alarm string
	// Rescue offers a life to someone who is about to need it.
	Rescue  string
	Powers  []ownPower
	Rollers []rollerKey
	Claims  []claimKey
	SetLine tonedText
	// Ready holds the powers that can be used now or have just been. Idle holds the rest, for the viewer's own sheet.
	Ready, Idle []powerRow
	Lines       []words.Line
	Other, Next button
	Footnote    string
	// Looks lists the friends who may ask for the device, so that buying a life or giving garnets never happens in public.
	Looks   []look
	Results *results
}

type button struct {
	Label string
	Does  action
}

type tonedText struct {
	Tone kit.Tone
	Text string
}

// panelRoom counts the controls that a viewer's later steps will need, so that they are made just once.
type panelRoom struct {
	Powers, Rollers, Claims, Orders, Lines int
	Looks                                  bool
}

// publicRoom is for the end of a turn, which is on the shared screen or a lone player's.
var publicRoom = panelRoom{Lines: sceneLines, Looks: true}

func roomFor(s situation) (room panelRoom) {
	v := s.view
	if s.Solo() {
		room = publicRoom
	}
	if s.Private() && !s.readOnly {
		room.Rollers, room.Claims = int(dmer.RollerKinds), len(v.Claimable(v.Seat))
	}
	if s.Solo() && v.Settings.Powers {
		room.Powers, room.Orders = dmer.Columns, 2
	}
	return room
}

func panelOf(s situation) panel {
	v := s.view
	switch {
	case v.Phase == match.Over:
		return resultPanel(s)
	case v.Phase == dmer.PhaseChoices:
		return panel{Title: "The choices", Lead: "Those whose powers come with a choice are making it."}
	case v.Phase == dmer.PhaseBluff:
		return bluffPanel(s)
	case s.Looking:
		return sealedPanel(s)
	case !s.deciding():
		return waitingPanel(s)
	case !v.Own.Turn.Acted():
		return throwPanel(s)
	case !v.Own.Turn.Threw(): // a power took the place of the throw
		return withOrders(s, panel{Title: "You will land " + words.Landing(v.Race, v.Course()), Focus: s.focus("jump"), Next: button{"Done", finish()}})
	}
	return claimPanel(s)
}

func waitingPanel(s situation) panel {
	p := panel{Title: "The racers are rolling", Looks: lookers(s)}
	if s.Skipping {
		p.Title = "The bots are racing on…"
	}
	if own := s.view.Own; own == nil {
		p.Lines = lastOf(words.Headlines(s.view), sceneLines)
	} else if own.Turn.Threw() {
		p.Lead = words.OwnThrow(s.view)
	}
	if s.live() && s.Private() && !s.Solo() {
		p.Next = button{"Done", finish()}
	}
	return p
}

// sealedPanel shows a friend whose turn is over what stands for them.
func sealedPanel(s situation) panel {
	v, turn := s.view, &s.view.Own.Turn
	p := panel{Title: "Your turn is sealed", Focus: s.focus("sealed"), Next: button{"Done", ask(table.EndLook{})}}
	switch {
	case !v.Deciding.Has(v.Seat):
		p.Title = "Your private look"
	case !turn.Acted():
		p.Lead = "You made no throw in time, so a random roller is thrown for you, and its result is your claim."
	case !turn.Threw():
		p.Lead = "You will land " + words.Landing(v.Race, v.Course()) + "."
	case !turn.Claimed:
		p.Rolled = turn.Thrown.List()
		p.Lead = words.OwnThrow(v) + " No claim came in time, so the truth stands."
	default:
		p.Rolled = turn.Thrown.List()
		p.Lead = words.OwnThrow(v)
	}
	return p
}

// look is a friend who may ask for the device. Waived says that they have given up their second looks.
type look struct {
	player
	Waived bool
}

func lookers(s situation) (friends []look) {
	if s.live() && !s.Private() {
		for seat := range s.Humans.All() {
			friends = append(friends, look{s.player(seat), s.Party.Waived.Has(seat)})
		}
	}
	return friends
}

// lastOf returns the last n lines. The story has the rest.
func lastOf(lines []words.Line, n int) []words.Line { return lines[max(len(lines)-n, 0):] }

func call(friend look) action { return ask(table.Call{Seat: friend.Seat}) }
