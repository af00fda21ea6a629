package desk

import (
	"cmp"

	"mainmatch/rules/match"
)

// timeline says which phase each moment and each place in the log belongs to.
type timeline struct {
	log []match.Entry
	// stages holds the phase that is open before each entry, and last the one that is open now.
	stages []int
	// phases holds each phase by its number.
	phases []period
}

type period struct {
	phase match.Phase
	title string
	// end is the index of the entry that ended it, or the log's length.
	end int
}

func (d *Desk) timeline() *timeline {
	if d.times != nil {
		return d.times
	}
	t := &timeline{log: d.match.Log()}
	replay := d.match.Prefix(0)
	for i := 0; i <= len(t.log); i++ {
		for len(t.phases) <= replay.Stage() {
			t.phases = append(t.phases, period{phase: replay.Phase(), title: d.title(replay)})
		}
		t.stages = append(t.stages, replay.Stage())
		t.phases[replay.Stage()].end = i
		if i < len(t.log) {
			_ = replay.Apply(t.log[i]) // it was accepted once already
		}
	}
	d.times = t
	return t
}

func (d *Desk) title(m *match.Match) string {
	if d.config.Title == nil || m.Phase() == match.Unstarted {
		return string(m.Phase())
	}
	return d.config.Title(m.View(match.NoSeat))
}

// place returns the index at which an entry sent at a time belongs: after all that were sent no later.
func (d *Desk) place(at int64) int {
	log := d.match.Log()
	i := len(log)
	for at != 0 && i > 1 && log[i-1].At > at {
		i--
	}
	return i
}

// stageAt returns the phase that was open at a time, or for 0 the one that is open now.
func (d *Desk) stageAt(at int64) int {
	if at == 0 {
		return d.match.Stage()
	}
	return d.timeline().stages[d.place(at)]
}

// lastMoment returns the latest time that falls in a closed phase.
func (t *timeline) lastMoment(stage int) int64 {
	end := t.phases[stage].end
	return max(t.log[end].At-1, t.log[end-1].At)
}

// began returns when the match was set up or started, whichever came first, or 0 if neither is known.
func (d *Desk) began() int64 {
	created := d.match.Created
	started := d.match.Log()[0].At
	return min(cmp.Or(created, started), cmp.Or(started, created))
}
