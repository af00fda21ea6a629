package outbox

import (
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// Effect is what a change means for one recipient.
type Effect struct {
	To match.Seat
	// Wrong holds what they were sent, and would no longer be true.
	Wrong []string
	// wrong and known would replace Wrong and Known in the recipient's [match.Told].
	wrong []match.News
	known string
}

// Effects says what it would mean for the public and for each human if the match became another.
func (o *Outbox) Effects(next *match.Match, takeovers []match.Takeover) (effects []Effect) {
	for _, to := range o.recipients() {
		holds := map[string]bool{}
		for _, item := range o.newsOf(next, takeovers, to) {
			holds[item.key] = true
		}
		told := o.told(to)
		effect := Effect{To: to}
		// What was wrong before may be right again.
		effect.wrong = slices.DeleteFunc(slices.Clone(told.Wrong), func(n match.News) bool { return holds[n.Key] })
		effect.known = strings.Join(slices.DeleteFunc(strings.Fields(told.Known), func(key string) bool { return !holds[key] }), " ")
		sent := keySet(told.Sent)
		for _, item := range o.news(to) {
			if sent[item.key] && !holds[item.key] {
				effect.Wrong = append(effect.Wrong, item.Text)
				effect.wrong = append(effect.wrong, match.News{Key: item.key, Text: item.Text})
			}
		}
		effects = append(effects, effect)
	}
	return effects
}

// Correct makes the corrections due that some effects call for.
func (o *Outbox) Correct(effects []Effect) {
	for _, effect := range effects {
		told := o.told(effect.To)
		told.Wrong = effect.wrong
		told.Known = effect.known
	}
}

// noteHoldings notices that a series has carried holdings over again since the desk was last open.
func (o *Outbox) noteHoldings() {
	if o.match.Series == nil {
		return
	}
	seats := o.match.Setup().Seats
	holdings := make([]match.Holding, len(seats))
	for _, m := range o.match.Series.Members {
		if m.Seat != match.NoSeat {
			holdings[m.Seat] = match.Holding{Tokens: m.Tokens, Opals: m.Opals, ClearOpals: m.ClearOpals}
		}
	}
	notes := o.match.Desk
	for seat, p := range seats {
		holdings[seat].Garnets = p.Garnets
		if seat < len(notes.Holdings) && notes.Holdings[seat] != holdings[seat] {
			notes.Recounts = append(slices.Clip(notes.Recounts), match.Recount{Seat: match.Seat(seat), Was: notes.Holdings[seat], Is: holdings[seat]})
		}
	}
	notes.Holdings = holdings
}

// recounts tells a player of each change to what they brought.
func (o *Outbox) recounts(to match.Seat) (items []Item) {
	for _, r := range o.match.Desk.Recounts {
		if r.Seat != to {
			continue
		}
		text := "**Correction.** The match before this one has been corrected, and so has what you brought from it:"
		list := func(what string, was, is int) {
			if was != is {
				text += fmt.Sprintf("\n%s: %d, not %d.", what, is, was)
			}
		}
		list("Garnets", r.Was.Garnets, r.Is.Garnets)
		list("Tokens of Life", r.Was.Tokens, r.Is.Tokens)
		list("Opals", r.Was.Opals, r.Is.Opals)
		list("Clear opals", r.Was.ClearOpals, r.Is.ClearOpals)
		items = append(items, Item{About: r, Text: text, corrects: true})
	}
	return items
}
