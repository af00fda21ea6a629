package cycle

import "mainmatch/rules/match"

// Finding is what one report proves about its own duels.
type Finding struct {
	Page
	// Index is that of the event that brought the report, or the published score.
	Index int
	// These four share out the page's opponents. Cleared did not betray, Proved did, and Suspects may have.
	// Parried met the viewer's own betrayal with Betray or Insurance, which score alike.
	Cleared, Proved, Suspects, Parried match.Group
	// Fewest and Most bound how many of the Suspects betrayed: 1 and 1 say "one of these betrayed you".
	Fewest, Most int
}

// Findings returns those of the reports that came after the history's first n events, the oldest first.
func (v *View) Findings(n int) (findings []Finding) {
	book := v.Notebook()
	for _, page := range book.Pages {
		if index := v.arrival(page); index >= n {
			findings = append(findings, v.finding(page, index, book.Verdicts))
		}
	}
	return findings
}

// arrival returns the index of the event that brought a page.
func (v *View) arrival(page Page) int {
	for i, e := range v.History {
		switch fact := e.Fact.(type) {
		case Reported:
			if fact.Report == page.Report {
				return i
			}
		case Revealed:
			return i
		}
	}
	return 0
}

func (v *View) finding(page Page, index int, verdicts []Verdict) Finding {
	covered := match.GroupOf(page.Opponents...)
	found := func(verdict Verdict) match.Group {
		return covered.Where(func(seat match.Seat) bool { return verdicts[seat] == verdict })
	}
	f := Finding{
		Page: page, Index: index,
		Cleared: found(Cooperated), Proved: found(Betrayed), Suspects: found(Unclear), Parried: found(BetrayedOrInsured),
	}
	// Whoever the viewer betrayed may only have insured.
	spared := f.Suspects.Where(func(seat match.Seat) bool { return v.Own.Duels[seat].Choice != Betray })
	for i, outcome := range page.Outcomes {
		if sure := (outcome & spared).Len(); i == 0 || sure < f.Fewest {
			f.Fewest = sure
		}
		f.Most = max(f.Most, (outcome & f.Suspects).Len())
	}
	return f
}
