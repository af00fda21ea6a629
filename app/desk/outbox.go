package desk

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/store/link"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Teller lists all that a view's holder is to be told, oldest first: for a seat, only what is not public.
// It gets one view and nothing else of the match, so a message can hold no other secret.
// commands asks for the dice bot's commands too.
type Teller func(view match.View, commands bool) []Item

// Item is one piece of news.
type Item struct {
	// Stage and the JSON of About identify it, so that neither a new wording nor a new name makes it due again.
	Stage int
	About any
	Text  string
	// Stale says that it is no longer worth sending, though it was true.
	Stale bool
	// Cancels counts from 1 the item that this one takes back, if any. It is then due only if that one was sent.
	Cancels int
	// Roll says that it is the recipient's own roll, which they know if the chat's dice bot made it.
	Roll bool
	key  string
}

// Message is one chat message that is due, or that has been sent since the match last changed.
type Message struct {
	// To is NoSeat for the public.
	To   match.Seat
	Text string
	// Part counts from 1 to Parts, for news that takes several messages.
	Part, Parts int
	Correction  bool
	Sent        bool

	keys      []string
	withdraws []match.News
	deadline  int64
}

const keyLength = 9

func (d *Desk) news(to match.Seat) []Item {
	if d.items[to] == nil {
		d.items[to] = d.newsOf(d.match, d.match.Desk.Takeovers, to)
	}
	return d.items[to]
}

func (d *Desk) newsOf(m *match.Match, takeovers []match.Takeover, to match.Seat) []Item {
	items := d.config.Teller(m.View(to), !d.match.Desk.NoCommands)
	if to == match.NoSeat {
		for _, t := range takeovers {
			items = append(items, Item{About: t, Text: Escape(t.To) + " takes over from " + Escape(t.From) + "."})
		}
	}
	seen := map[string]int{}
	for i, item := range items {
		about, _ := json.Marshal(item.About) // it is one of the engine's values
		id := strconv.Itoa(item.Stage) + string(about)
		seen[id]++
		sum := fnv.New64a()
		sum.Write([]byte(strconv.Itoa(seen[id]) + "/" + id))
		key := strconv.FormatUint(sum.Sum64()|1<<63, 36)
		items[i].key = key[len(key)-keyLength:]
	}
	return items
}

func keySet(keys string) map[string]bool {
	set := map[string]bool{}
	for key := range strings.FieldsSeq(keys) {
		set[key] = true
	}
	return set
}

func withKeys(keys string, add, remove []string) string {
	kept := slices.DeleteFunc(strings.Fields(keys), func(key string) bool { return slices.Contains(remove, key) })
	return strings.Join(append(kept, add...), " ")
}

// recipients lists the public and every human.
func (d *Desk) recipients() []match.Seat {
	return append([]match.Seat{match.NoSeat}, d.match.Setup().Humans().Seats()...)
}

func (d *Desk) told(to match.Seat) *match.Told {
	notes := d.match.Desk
	i := slices.IndexFunc(notes.Told, func(t match.Told) bool { return t.To == to })
	if i < 0 {
		i, notes.Told = len(notes.Told), append(notes.Told, match.Told{To: to})
	}
	return &notes.Told[i]
}

// noteTyped spares players a message that only repeats the roll which they reported.
func (d *Desk) noteTyped(seats match.Group) {
	for seat := range seats.All() {
		told := d.told(seat)
		for _, item := range d.news(seat) {
			if item.Roll && item.Stage == d.match.Stage() && !strings.Contains(told.Known, item.key) {
				told.Known = withKeys(told.Known, []string{item.key}, nil)
			}
		}
	}
}

// Outbox lists the messages, the public's first.
func (d *Desk) Outbox() []*Message {
	if d.outbox == nil {
		d.outbox = []*Message{}
		for _, to := range d.recipients() {
			d.outbox = append(d.outbox, d.compose(to)...)
		}
	}
	return d.outbox
}

// mostWithdrawn bounds the list in a correction. What follows it says how things stand.
const mostWithdrawn = 12

func (d *Desk) compose(to match.Seat) []*Message {
	told := d.told(to)
	p := packer{to: to}
	if to != match.NoSeat {
		p.heading = "**For " + Escape(d.match.Setup().Seats[to].Name) + "**"
	}
	instead := ""
	if len(told.Wrong) > 0 {
		instead = "**Instead:**\n"
		p.add("**Correction.** Please disregard this, from an earlier message:")
		for _, wrong := range told.Wrong[:min(len(told.Wrong), mostWithdrawn)] {
			p.add("> " + strings.ReplaceAll(strings.TrimSpace(wrong.Text), "\n", "\n> "))
		}
		if more := len(told.Wrong) - mostWithdrawn; more > 0 {
			p.add("> …and " + strconv.Itoa(more) + " more, which followed from it.")
		}
		p.last().withdraws, p.last().Correction = told.Wrong, true
		p.gap = true
	}
	had := keySet(told.Sent + " " + told.Known)
	items := d.news(to)
	for _, item := range items {
		if !had[item.key] && !item.Stale && (item.Cancels == 0 || had[items[item.Cancels-1].key]) {
			if instead != "" {
				item.Text, instead = instead+strings.TrimLeft(item.Text, "\n"), ""
			}
			p.add(item.Text)
			p.last().keys = append(p.last().keys, item.key)
		}
	}
	if d.config.Address != nil && len(p.parts) > 0 {
		label := "Your own screen, for your eyes only: <"
		if to == match.NoSeat {
			label = "The table as it stands: <"
		}
		// The angle brackets keep Discord from adding a preview.
		p.add(label + d.config.Address(link.ViewFragment(d.match.View(to))) + ">")
	}
	if deadline := d.Deadline(); deadline != 0 && (len(p.parts) > 0 || to == match.NoSeat && told.Deadline != deadline) {
		p.add("Deadline: " + countdown(deadline))
		p.last().deadline = deadline
	}
	for i, part := range p.parts {
		part.Part, part.Parts = i+1, len(p.parts)
	}
	return p.parts
}

// packer fills messages with whole pieces of news, and cuts one only if it is too long by itself.
type packer struct {
	to      match.Seat
	heading string
	parts   []*Message
	// gap asks for an empty line before the next piece.
	gap bool
}

func (p *packer) last() *Message { return p.parts[len(p.parts)-1] }

func (p *packer) add(text string) {
	if p.gap {
		text, p.gap = "\n"+strings.TrimLeft(text, "\n"), false
	}
	for _, piece := range pieces(text, MaxMessage-length(p.heading)-1) {
		if len(p.parts) > 0 && length(p.last().Text)+1+length(piece) <= MaxMessage {
			p.last().Text += "\n" + piece
		} else {
			p.parts = append(p.parts, &Message{To: p.to, Text: strings.TrimLeft(p.heading+"\n"+strings.TrimLeft(piece, "\n"), "\n")})
		}
	}
}

// Mark notes that messages of the outbox have been sent, or that they have not after all.
func (d *Desk) Mark(sent bool, messages ...*Message) {
	for _, m := range messages {
		if m.Sent == sent || !slices.Contains(d.outbox, m) {
			continue
		}
		m.Sent = sent
		told := d.told(m.To)
		withdrawn := prose.Each(m.withdraws, func(wrong match.News) string { return wrong.Key })
		if sent {
			told.Sent = withKeys(told.Sent, m.keys, withdrawn)
		} else {
			told.Sent = withKeys(told.Sent, withdrawn, m.keys)
		}
		if m.Correction {
			if told.Wrong = m.withdraws; sent {
				told.Wrong = nil
			}
		}
		if m.deadline != 0 {
			if told.Deadline = 0; sent {
				told.Deadline = m.deadline
			}
		}
	}
	d.save()
}

// Retell makes everything that a player has been told due again, for one who has lost their messages.
func (d *Desk) Retell(seat match.Seat) {
	d.Adjust(func(*match.Desk) { *d.told(seat) = match.Told{To: seat, Wrong: d.told(seat).Wrong} })
}
