package dmer

import (
	"slices"
	"time"

	"mainmatch/app/browser"
	"mainmatch/app/ui/local"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// beat is one picture of a turn's scene.
type beat struct {
	view      *dmer.View
	squares   squares
	walks     [dmer.MaxSeats]dmer.Moved
	stung     match.Group
	falling   bool // whether a row has fallen in this scene
	act       act
	lines     []Line
	showdowns []showdown
	// acting holds the power that each player is seen to use.
	acting [dmer.MaxSeats]dmer.Power
	cue    browser.Cue
}

// still is the picture of a view outside any scene.
func still(v *dmer.View) beat { return beat{view: v, squares: squaresOf(v.Table)} }

// act groups the events of a turn that play at once.
type act int

const (
	noAct act = iota
	challenges
	verdicts
	walks
	rides
	pushes
	collapse
	nearMiss
	finishes
	flip
	acts
)

// actLooks have titles that fit on one line of a phone, or Skip would move from under a finger.
var actLooks = [acts]struct {
	name, title string
	cue         browser.Cue
}{
	challenges: {"showdown", "Showdown", browser.CueShowdown}, verdicts: {"verdicts", "The verdicts", browser.CueUpheld},
	walks: {"walks", "Everyone moves", browser.CueWalk}, rides: {"rides", "Elevators", browser.CueRide}, pushes: {"pushes", "Pushed", browser.CueWalk},
	collapse: {"collapse", "The collapse", browser.CueCollapse}, nearMiss: {"near-miss", "A near miss", browser.CueNearMiss},
	finishes: {"finishes", "At the finish", browser.CueFinish}, flip: {"flip", "The flip", browser.CueFlip},
}

// actOf says in which act an event plays, given the latest act begun.
func actOf(fact match.Fact, latest act) act {
	switch f := fact.(type) {
	case dmer.Judged, dmer.Penalised:
		return verdicts
	case dmer.Collapsed:
		return collapse
	case dmer.Finished:
		return finishes
	case dmer.Flipped:
		return flip
	case dmer.Moved:
		switch {
		case f.How == dmer.Lift:
			return collapse
		case f.How == dmer.Push, f.How == dmer.Ride && latest == pushes:
			return pushes
		case f.How == dmer.Ride:
			return rides
		}
		return walks
	}
	return noAct
}

// lastTurn returns the span of the history in which the last bluff phase closed, and whether one has.
func lastTurn(v *dmer.View) (from, to int, ok bool) {
	to = -1
	for i, e := range slices.Backward(v.History) {
		began, isBegan := e.Fact.(match.Began)
		switch {
		case !isBegan:
		case to < 0 && began.Phase != dmer.PhaseBluff:
			to = i
		case to >= 0:
			return i + 1, to, began.Phase == dmer.PhaseBluff
		}
	}
	return 0, 0, false
}

// turnEnd returns where in the history the last turn that closed ends, or 0.
func turnEnd(v *dmer.View) int {
	if _, to, closed := lastTurn(v); closed {
		return to
	}
	return 0
}

// sceneOf cuts the last turn into beats.
func sceneOf(v *dmer.View) []beat {
	from, to, ok := lastTurn(v)
	if !ok {
		return nil
	}
	var events [acts][]match.Event
	var ends [acts]int
	latest, first := noAct, to
	for i := from; i < to; i++ {
		if a := actOf(v.History[i].Fact, latest); a != noAct {
			latest, first, ends[a] = a, min(first, i), i+1
			events[a] = append(events[a], v.History[i])
		}
	}
	replayer, words := v.Replayer(), narrator(v)
	shown := replayer.At(first)
	at, fallen := squaresOf(shown.Table), shown.Fallen
	var beats []beat
	if len(events[verdicts]) > 0 {
		beats = append(beats, beat{view: shown, squares: at, act: challenges, cue: browser.CueShowdown, showdowns: showdownsOf(shown, events[verdicts], false)})
	}
	began := at
	for a := verdicts; a < acts; a++ {
		if lines := nearMisses(v, began, at); a == nearMiss && lines != nil && len(events[finishes]) == 0 {
			beats = append(beats, beat{view: shown, squares: at, falling: shown.Fallen > fallen, act: a, cue: actLooks[a].cue, lines: lines})
		}
		if len(events[a]) == 0 {
			continue
		}
		if ends[a] > len(shown.History) {
			shown = replayer.At(ends[a])
		}
		b := beat{view: shown, falling: shown.Fallen > fallen, act: a, cue: actLooks[a].cue, showdowns: showdownsOf(shown, events[a], true)}
		for _, e := range events[a] {
			b.add(e, &at, words)
		}
		b.squares = at
		beats = append(beats, b)
	}
	return beats
}

func (b *beat) add(e match.Event, at *squares, words Narrator) {
	switch f := e.Fact.(type) {
	case dmer.Judged:
		if f.Lied {
			b.cue = browser.CueCaught
		}
	case dmer.Penalised:
		b.stung = b.stung.With(f.Seat)
	case dmer.Moved:
		if holder := b.view.Holder(f.Power); holder != match.NoSeat {
			b.acting[holder] = f.Power
		}
		at[f.Seat], b.walks[f.Seat] = f.To, f
		if f.How == dmer.Walk && f.Power == dmer.NoPower && f.Seat != words.You && !f.Wrapped() && f.Steps >= 0 {
			return // the board shows an ordinary walk well enough
		}
	}
	if line, ok := words.Tell(e); ok {
		b.lines = append(b.lines, line)
	}
}

func (b beat) length() time.Duration {
	return time.Second + time.Duration(min(len(b.lines), 5))*350*time.Millisecond
}

const fastKey = "mainmatch/fast-scenes"

// scenePlayer shows a turn's beats one after another.
type scenePlayer struct {
	after func(time.Duration, func())
	sound func(browser.Cue)
	fast  bool
	beats []beat // the first is showing
	timer int    // counts timers, so that one overtaken by a tap does nothing
}

func (p *scenePlayer) playing() bool { return len(p.beats) > 0 }

func (p *scenePlayer) start(beats []beat) {
	browser.ScrollToTop()
	p.play(beats)
}

func (p *scenePlayer) play(beats []beat) {
	p.timer++
	if p.beats = beats; !p.playing() {
		return
	}
	p.sound(beats[0].cue)
	timer, length := p.timer, beats[0].length()
	if p.fast {
		length /= 2
	}
	p.after(length, func() {
		if timer == p.timer {
			p.play(beats[1:])
		}
	})
}

func (p *scenePlayer) stop() { p.play(nil) }

func (p *scenePlayer) toggleFast() {
	if p.fast = !p.fast; p.fast {
		_ = local.Notes.Set(fastKey, "1") // it is tried again
	} else {
		local.Notes.Remove(fastKey)
	}
}

type sceneControls struct {
	Fast  bool
	Focus string
}

func (p *scenePlayer) panel(stage int) panel {
	b := &p.beats[0]
	return panel{Title: actLooks[b.act].title, Lines: b.lines, Showdowns: b.showdowns, Scene: &sceneControls{p.fast, number(stage)}}
}
