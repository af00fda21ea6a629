package desk

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// Effects is what a change would do to the standing and to what has been said.
type Effects struct {
	Standing []Difference
	// Recipients has one item for the public and for each human.
	Recipients []Effect
}

// Difference is one figure of the match that would change. Seat is NoSeat for one of the whole table.
type Difference struct {
	Seat          match.Seat
	What, Was, Is string
}

// Effect is what a change means for one recipient.
type Effect struct {
	To match.Seat
	// Wrong holds what they were sent, and would no longer be true.
	Wrong []string
	// wrong and known are what the recipient's fields of those names would become.
	wrong []match.News
	known string
}

// Harmless reports whether nobody has been told anything that would be wrong.
func (e Effects) Harmless() bool {
	return !slices.ContainsFunc(e.Recipients, func(r Effect) bool { return len(r.Wrong) > 0 })
}

// Effects works out what a change would do.
func (d *Desk) Effects(c *Change) Effects {
	effects := Effects{Standing: differences(d.match, c.next)}
	for _, to := range d.recipients() {
		told, effect, holds := d.told(to), Effect{To: to}, map[string]bool{}
		for _, item := range d.newsOf(c.next, cmp.Or(c.restores, d.match.Desk).Takeovers, to) {
			holds[item.key] = true
		}
		// What was wrong before may be right again.
		effect.wrong = slices.DeleteFunc(slices.Clone(told.Wrong), func(n match.News) bool { return holds[n.Key] })
		effect.known = strings.Join(slices.DeleteFunc(strings.Fields(told.Known), func(key string) bool { return !holds[key] }), " ")
		sent := keySet(told.Sent)
		for _, item := range d.news(to) {
			if sent[item.key] && !holds[item.key] {
				effect.Wrong, effect.wrong = append(effect.Wrong, item.Text), append(effect.wrong, match.News{Key: item.key, Text: item.Text})
			}
		}
		effects.Recipients = append(effects.Recipients, effect)
	}
	return effects
}

func differences(was, is *match.Match) (found []Difference) {
	if was.Phase() != is.Phase() {
		found = append(found, Difference{match.NoSeat, "phase", string(was.Phase()), string(is.Phase())})
	}
	var before, after struct {
		Seats []map[string]json.RawMessage `json:"seats"`
	}
	_ = json.Unmarshal(was.Summary(), &before) // the engine wrote both
	_ = json.Unmarshal(is.Summary(), &after)
	plain := strings.NewReplacer(`[]`, "none", `null`, "none", `"`, "", "[", "", "]", "", ",", ", ", "_", " ", "true", "yes", "false", "no")
	for seat, figures := range before.Seats {
		for _, key := range slices.Sorted(maps.Keys(figures)) {
			if a, b := string(figures[key]), string(after.Seats[seat][key]); a != b && key != "name" {
				found = append(found, Difference{match.Seat(seat), plain.Replace(key), plain.Replace(a), plain.Replace(b)})
			}
		}
	}
	return found
}
