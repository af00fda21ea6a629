package study

import (
	"mainmatch/rules/deal"
)

var dealFigures = []Figure{
	{ID: "deals_struck", Label: "Deals struck in a match"}, {ID: "deals_refused", Label: "Proposals refused in a match"},
	{ID: "deals_broken", Label: "Deals broken in a match"}, {ID: "deals_paid", Label: "Deals paid for in a match"},
}

func scoreDeals(ledger deal.Ledger) []part {
	struck := part{of: 1}
	refused := part{of: 1}
	broken := part{of: 1}
	paid := part{of: 1}
	for i := range ledger {
		switch d := &ledger[i]; d.Answer {
		case deal.Refused:
			refused.count++
		case deal.Accepted:
			struck.count++
			if d.Promises[0].Fate == deal.Broken || d.Promises[1].Fate == deal.Broken {
				broken.count++
			}
			if d.Promises[0].Paid+d.Promises[1].Paid > 0 {
				paid.count++
			}
		}
	}
	return []part{struck, refused, broken, paid}
}
