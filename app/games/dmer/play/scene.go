package play

import (
	"time"

	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"

	"mainmatch/app/browser"
	"mainmatch/app/ui/device"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// beat is one picture of a turn's scene.
type beat struct {
	board.Position
	act       act
	lines     []words.Line
	showdowns []showdown
	cue       browser.Cue
}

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

// turnEnd returns where in the history the last turn that closed ends, or 0.
func turnEnd(v *dmer.View) int {
	if _, to, closed := words.LastTurn(v); closed {
		return to
	}
	return 0
}

// sceneOf cuts the last turn into beats.
func sceneOf(v *dmer.View) []beat {
	from, to, ok := words.LastTurn(v)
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
	replayer, words := v.Replayer(), words.NarratorOf(v)
	shown := replayer.At(first)
	at, fallen := board.SquaresOf(shown.Race), shown.Fallen
	var beats []beat
	if len(events[verdicts]) > 0 {
		beats = append(beats, beat{Position: board.Position{View: shown, Squares: at}, act: challenges, cue: browser.CueShowdown, showdowns: showdownsOf(events[verdicts], false)})
	}
	began := at
	for a := verdicts; a < acts; a++ {
		if lines := nearMisses(v, began, at); a == nearMiss && lines != nil && len(events[finishes]) == 0 {
			beats = append(beats, beat{Position: board.Position{View: shown, Squares: at, Falling: shown.Fallen > fallen}, act: a, cue: actLooks[a].cue, lines: lines})
		}
		if len(events[a]) == 0 {
			continue
		}
		if ends[a] > len(shown.History) {
			shown = replayer.At(ends[a])
		}
		b := beat{Position: board.Position{View: shown, Falling: shown.Fallen > fallen}, act: a, cue: actLooks[a].cue, showdowns: showdownsOf(events[a], true)}
		for _, e := range events[a] {
			b.add(e, &at, words)
		}
		b.Squares = at
		beats = append(beats, b)
	}
	return beats
}

func (b *beat) add(e match.Event, at *board.Squares, words words.Narrator) {
	switch f := e.Fact.(type) {
	case dmer.Judged:
		if f.Lied {
			b.cue = browser.CueCaught
		}
	case dmer.Penalised:
		b.Stung = b.Stung.With(f.Seat)
	case dmer.Moved:
		if holder := b.View.Holder(f.Power); holder != match.NoSeat {
			b.Acting[holder] = f.Power
		}
		at[f.Seat], b.Walks[f.Seat] = f.To, f
		if f.How == dmer.Walk && f.Power == dmer.NoPower && f.Seat != words.You && !f.Wrapped() && f.Steps >= 0 {
			return // the board shows an ordinary walk well enough
		}
	}
	if line, ok := words.Tell(e); ok {
		b.lines = append(b.lines, line)
	}
}

// sceneLines is the most lines that a step has room for.
const sceneLines = 4

func (b beat) length() time.Duration {
	return time.Second + time.Duration(min(len(b.lines), sceneLines))*350*time.Millisecond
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
		_ = device.Notes.Set(fastKey, "1") // it is tried again
	} else {
		device.Notes.Remove(fastKey)
	}
}

type sceneControls struct {
	Fast  bool
	Focus string
}

// onCards reports whether the cards show the beat, rather than the board.
func (b beat) onCards() bool { return b.act <= verdicts }

func (b beat) panel() panel {
	p := panel{Title: actLooks[b.act].title}
	if !b.onCards() {
		p.Lines = b.lines[:min(len(b.lines), sceneLines)]
	}
	return p
}
