package saves

import (
	"mainmatch/app/games"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// followCorrection notices that the match before this one in its series has been corrected since.
func (o *opened) followCorrection() {
	o.corrected = nil
	o.misfit = nil
	m := o.content.Match
	if m == nil || m.Series == nil || m.Series.Season != "" || len(m.Series.Episodes) == 0 {
		return
	}
	if before, err := device.Library.Load(m.Series.Episodes[len(m.Series.Episodes)-1].Match); err == nil && before.Match != nil {
		o.corrected, o.misfit = games.Find(before.Match.Game().ID).Play.Series.Corrected(before.Match, m)
	}
}

func (o *opened) correctionNotice() h.Node {
	const news = "The match before this one in the series has been corrected. "
	notice := kit.Notice(kit.Warn, news+"Its new garnets, tokens and opals are not in this one yet.", kit.Button("Carry them over", o.carryOver, kit.Primary))
	if o.misfit != nil {
		notice = kit.Notice(kit.Warn, news+"Its garnets can't be carried over, because of "+o.misfit.Error()+". Correct that entry, or adjust the garnets by hand.",
			kit.Button("OK", func() { o.misfit = nil }))
	}
	return h.El("aside", "page", h.Aria("label", "Series"), notice)
}

func (o *opened) carryOver() {
	o.followCorrection()
	if o.corrected != nil { // afresh, since the match may have moved on
		_ = Saver.Save(o.corrected) // a failure shows in the notice for unsaved matches
		o.load()
	}
}
