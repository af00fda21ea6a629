package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Dossier is what the viewer knows of one other player, and has been told by and about them.
type Dossier struct {
	// Verdict is what the reports prove, and Mark the viewer's own opinion.
	Verdict Verdict
	Mark    Mark
	// Owes lists their promises to the viewer that are still open, and Owed the viewer's to them.
	Owes, Owed []deal.Promise
	// BrokeWord says that they are known to have broken a deal with the viewer.
	BrokeWord bool
	// Promised is what they said that they would choose against the viewer: in a deal, a remark or to the table.
	Promised Choice
	// Plea is their last word on whether they betrayed the viewer.
	Plea Plea
	// Blames is whom they last accused in the viewer's hearing, or NoSeat. Accusers holds the others who accuse them.
	Blames   match.Seat
	Accusers match.Group
}

// Plea is what a player says to a charge of betrayal. It may be a lie.
type Plea int8

// The pleas.
const (
	NoPlea Plea = iota
	Denied
	Confessed
)

// Cleared reports whether a report shows that they did not betray the viewer.
func (d Dossier) Cleared() bool { return d.Verdict == Cooperated }

// Proved reports whether a report shows that they did.
func (d Dossier) Proved() bool { return d.Verdict == Betrayed }

// Suspected reports whether a report leaves them under suspicion, or the viewer does while none has settled it.
func (d Dossier) Suspected() bool {
	return d.Verdict == Unclear || d.Mark == Suspected && !d.Cleared() && !d.Proved()
}

// Debt returns the garnets that they have yet to pay the viewer.
func (d Dossier) Debt() (garnets int) {
	for _, p := range d.Owes {
		if p.Kind.Pays() {
			garnets += p.Amount - p.Paid
		}
	}
	return garnets
}

// Dossiers returns one for each seat. The viewer's own holds only their accusers, as do all in the public's view.
func (v *View) Dossiers() []Dossier {
	dossiers := make([]Dossier, len(v.Players))
	for seat, verdict := range v.Notebook().Verdicts {
		dossiers[seat] = Dossier{Verdict: verdict, Blames: match.NoSeat}
		if v.Own != nil {
			dossiers[seat].Mark = v.Own.Marks[seat]
		}
	}
	v.fileRemarks(dossiers)
	for _, p := range v.Deals().Between(match.NoSeat, match.NoSeat) {
		if p.By != v.Seat {
			dossiers[p.By].filePromise(p)
		} else if p.Fate == deal.Open {
			dossiers[p.To].Owed = append(dossiers[p.To].Owed, p)
		}
	}
	return dossiers
}

func (d *Dossier) filePromise(p deal.Promise) {
	switch p.Fate {
	case deal.Open:
		d.Owes = append(d.Owes, p)
	case deal.Broken:
		d.BrokeWord = true
	}
	if p.Kind == deal.Cooperate && d.Promised == NoChoice {
		d.Promised = Cooperate
	}
}

func (v *View) fileRemarks(dossiers []Dossier) {
	var met match.Group
	for _, e := range v.History {
		if played, ok := e.Fact.(Played); ok {
			met |= match.GroupOf(played.Pair[:]...)
		}
		acted, ok := e.Fact.(match.Acted)
		if !ok || acted.Seat == v.Seat || !v.HasSeat(acted.Seat) {
			continue
		}
		speaker := &dossiers[acted.Seat]
		switch remark := v.Heard(acted.Move).(type) {
		case Accuse:
			speaker.Blames = remark.About
			dossiers[remark.About].Accusers = dossiers[remark.About].Accusers.With(acted.Seat)
		case Vouch:
			dossiers[remark.About].Accusers = dossiers[remark.About].Accusers.Without(acted.Seat)
		case Promise:
			if v.Own != nil && !met.Has(acted.Seat) {
				speaker.Promised = remark.Choice
			}
		}
		if plea := v.pleaIn(acted.Move); plea != NoPlea {
			speaker.Plea = plea
		}
	}
}

// Heard returns another player's remark as it reaches the viewer, in private or aloud. It is nil for any other move.
func (v *View) Heard(move match.Move) Talk {
	if announce, ok := move.(Announce); ok {
		return announce.To(v.Seat)
	}
	talk, _ := move.(Talk)
	return talk
}

// pleaIn reads a move as a plea to the viewer. A bare denial or confession aloud may be about anyone's duel, so it is none.
func (v *View) pleaIn(move match.Move) Plea {
	switch move.(type) {
	case Deny:
		return Denied
	case Confess:
		return Confessed
	}
	told, ok := v.Heard(move).(TellChoice)
	switch {
	case !ok || told.About != v.Seat:
		return NoPlea
	case told.Choice == Betray:
		return Confessed
	}
	return Denied
}
