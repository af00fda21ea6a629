package cycle

import "mainmatch/rules/match"

// Verdict is what a player's reports prove about one opponent.
type Verdict int8

// The verdicts.
const (
	// Unplayed is the verdict on the player's own seat too.
	Unplayed Verdict = iota
	// Unreported says that no report covers the duel yet.
	Unreported
	// Unclear says that the report fits either way.
	Unclear
	// Cooperated says that they did not betray. Unless the player betrayed, they may have insured.
	Cooperated
	// Betrayed says that they chose Betray.
	Betrayed
	// BetrayedOrInsured is all that a player who betrayed can learn, since both choices score alike against Betray.
	BetrayedOrInsured
)

// Notebook is what follows for certain from one player's reports and own choices.
type Notebook struct {
	// Pages has one item per report, oldest first, and one more if the published score covers further duels.
	Pages []Page
	// Pending lists the opponents whose duels no page covers yet, in the order played.
	Pending []match.Seat
	// Verdicts has one item per seat.
	Verdicts []Verdict
}

// Page is one report, and what it says of the duels since the one before.
type Page struct {
	Report
	// Final says that the score is the published one rather than a report.
	Final bool
	// Points is what these duels brought together.
	Points int
	// Opponents lists them in the order played.
	Opponents []match.Seat
	// Outcomes lists every way to come by Points. Each is the group of opponents whose choice counted as Betray;
	// that of the others counted as Cooperate.
	Outcomes []match.Group
}

// Betrayals returns the fewest and the most choices on the page that can have counted as Betray.
func (p Page) Betrayals() (fewest, most int) {
	for i, outcome := range p.Outcomes {
		if n := outcome.Len(); i == 0 {
			fewest = n
			most = n
		} else {
			fewest = min(fewest, n)
			most = max(most, n)
		}
	}
	return fewest, most
}

// Against returns in how many of the page's outcomes an opponent's choice counted as Betray.
func (p Page) Against(opponent match.Seat) int {
	count := 0
	for _, outcome := range p.Outcomes {
		if outcome.Has(opponent) {
			count++
		}
	}
	return count
}

// Notebook works out what the viewer's reports prove. The public's is empty.
func (v *View) Notebook() Notebook {
	book := Notebook{Verdicts: make([]Verdict, len(v.Players))}
	if v.Own == nil {
		return book
	}
	book.Pending = v.Own.Opponents
	var last Report
	turn := func(report Report, final bool) {
		// A record from outside may hold reports that fit no match.
		if n := report.Duels - last.Duels; n > 0 && n <= min(DuelsPerReport, len(book.Pending)) {
			page := Page{Report: report, Final: final, Points: report.Score - last.Score, Opponents: book.Pending[:n:n]}
			page.Outcomes = v.outcomes(page.Opponents, page.Points)
			book.Pages = append(book.Pages, page)
			book.Pending = book.Pending[n:]
			last = report
		}
	}
	for _, report := range v.Own.Reports {
		turn(report, false)
	}
	if v.Result != nil {
		turn(Report{len(v.Own.Opponents), v.Result.Scores[v.Seat]}, true)
	}
	for _, opponent := range book.Pending {
		book.Verdicts[opponent] = Unreported
	}
	for _, page := range book.Pages {
		for _, opponent := range page.Opponents {
			book.Verdicts[opponent] = page.verdict(opponent, v.Own.Duels[opponent].Choice)
		}
	}
	return book
}

// outcomes tries every way that some duels can have gone, and keeps those that bring the given points.
func (v *View) outcomes(opponents []match.Seat, points int) []match.Group {
	var kept, lost [DuelsPerReport]int
	for i, opponent := range opponents {
		mine := v.Own.Duels[opponent].Choice
		kept[i] = v.Settings.Payoff.Points(mine, Cooperate)
		lost[i] = v.Settings.Payoff.Points(mine, Betray)
	}
	var fits []match.Group
	for way := range 1 << len(opponents) {
		var betrayers match.Group
		sum := 0
		for i, opponent := range opponents {
			if way>>i&1 == 0 {
				sum += kept[i]
			} else {
				sum += lost[i]
				betrayers = betrayers.With(opponent)
			}
		}
		if sum == points {
			fits = append(fits, betrayers)
		}
	}
	return fits
}

func (p Page) verdict(opponent match.Seat, mine Choice) Verdict {
	switch against := p.Against(opponent); {
	case len(p.Outcomes) == 0, against > 0 && against < len(p.Outcomes):
		return Unclear
	case against == 0:
		return Cooperated
	case mine == Betray:
		return BetrayedOrInsured
	}
	return Betrayed
}
