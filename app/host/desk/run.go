package desk

import "mainmatch/rules/match"

// keeper is a desk as its running match sees it.
type keeper struct{ *Desk }

func (d keeper) Stamp() int64 { return d.now() }

func (keeper) Due(restless match.Group) match.Group { return restless }

func (d keeper) BotMoved(_ match.Seat, added []match.Entry) {
	if len(added) > 0 && len(added[len(added)-1].Drawn) > 0 {
		d.save() // at once, so that a reload can't draw it again
	}
	d.changed()
}

// AtRest changes nothing, since only the host closes a phase.
func (keeper) AtRest() bool { return false }

// Waiting saves the bots' moves once all of them have moved.
func (d keeper) Waiting() {
	if d.Thinking() {
		return
	}
	if d.running.Unsaved() {
		d.save()
	}
	if d.config.Changed != nil {
		d.config.Changed()
	}
}

// Thinking reports whether the bots are still moving.
func (d *Desk) Thinking() bool { return d.running.Thinking() }

// Stop leaves the desk: the bots' answers that are still on their way are dropped.
func (d *Desk) Stop() {
	d.running.Stop()
	if d.running.Unsaved() {
		d.save()
	}
}

func (d *Desk) save() {
	d.match.Desk.Revision++
	d.running.Save()
}
