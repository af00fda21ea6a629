// Package outbox says what each player of a hosted match is to be told, and keeps track of what they have been.
package outbox

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/host/discord"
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

	key      string
	corrects bool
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

// Outbox writes one match's messages. What has been sent is kept in the match's Desk, which the caller saves.
type Outbox struct {
	match   *match.Match
	teller  Teller
	address func(fragment string) string
	// messages is nil when they have to be written afresh, and items keeps each recipient's news until then.
	messages []*Message
	items    map[match.Seat][]Item
}

// New returns a match's outbox. address makes a full address of a fragment; without it, messages have no links.
func New(m *match.Match, teller Teller, address func(fragment string) string) *Outbox {
	o := &Outbox{match: m, teller: teller, address: address, items: map[match.Seat][]Item{}}
	o.noteHoldings()
	return o
}

// Refresh follows every change to the match.
func (o *Outbox) Refresh() {
	o.messages = nil
	clear(o.items)
}

const keyLength = 9

func (o *Outbox) news(to match.Seat) []Item {
	if o.items[to] == nil {
		o.items[to] = o.newsOf(o.match, o.match.Desk.Takeovers, to)
	}
	return o.items[to]
}

func (o *Outbox) newsOf(m *match.Match, takeovers []match.Takeover, to match.Seat) []Item {
	items := o.teller(m.View(to), !o.match.Desk.NoCommands)
	if to == match.NoSeat {
		for _, t := range takeovers {
			items = append(items, Item{About: t, Text: discord.Escape(t.To) + " takes over from " + discord.Escape(t.From) + "."})
		}
	}
	items = append(items, o.recounts(to)...)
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
func (o *Outbox) recipients() []match.Seat {
	return append([]match.Seat{match.NoSeat}, o.match.Setup().Humans().Seats()...)
}

func (o *Outbox) told(to match.Seat) *match.Told {
	notes := o.match.Desk
	i := slices.IndexFunc(notes.Told, func(t match.Told) bool { return t.To == to })
	if i < 0 {
		i = len(notes.Told)
		notes.Told = append(notes.Told, match.Told{To: to})
	}
	return &notes.Told[i]
}

// NoteTyped spares players a message that only repeats the roll which they reported.
func (o *Outbox) NoteTyped(seats match.Group) {
	for seat := range seats.All() {
		told := o.told(seat)
		for _, item := range o.news(seat) {
			if item.Roll && item.Stage == o.match.Stage() && !strings.Contains(told.Known, item.key) {
				told.Known = withKeys(told.Known, []string{item.key}, nil)
			}
		}
	}
}

// Messages lists the messages, the public's first.
func (o *Outbox) Messages() []*Message {
	if o.messages == nil {
		o.messages = []*Message{}
		for _, to := range o.recipients() {
			o.messages = append(o.messages, o.compose(to)...)
		}
	}
	return o.messages
}

// mostWithdrawn bounds the list in a correction. What follows it says how things stand.
const mostWithdrawn = 12

func (o *Outbox) compose(to match.Seat) []*Message {
	told := o.told(to)
	p := packer{to: to}
	if to != match.NoSeat {
		p.heading = "**For " + discord.Escape(o.match.Setup().Seats[to].Name) + "**"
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
		p.last().withdraws = told.Wrong
		p.last().Correction = true
		p.gap = true
	}
	had := keySet(told.Sent + " " + told.Known)
	items := o.news(to)
	for _, item := range items {
		if !had[item.key] && !item.Stale && (item.Cancels == 0 || had[items[item.Cancels-1].key]) {
			if instead != "" {
				item.Text = instead + strings.TrimLeft(item.Text, "\n")
				instead = ""
			}
			p.add(item.Text)
			p.last().keys = append(p.last().keys, item.key)
			p.last().Correction = p.last().Correction || item.corrects
		}
	}
	if o.address != nil && len(p.parts) > 0 {
		label := "Your own screen, for your eyes only: <"
		if to == match.NoSeat {
			label = "The table as it stands: <"
		}
		// The angle brackets keep Discord from adding a preview.
		p.add(label + o.address(link.ViewFragment(o.match.View(to))) + ">")
	}
	if deadline := o.match.Desk.Deadline; deadline != 0 && (len(p.parts) > 0 || to == match.NoSeat && told.Deadline != deadline) {
		p.add("Deadline: " + discord.Countdown(deadline))
		p.last().deadline = deadline
	}
	for i, part := range p.parts {
		part.Part = i + 1
		part.Parts = len(p.parts)
	}
	return p.parts
}

// Mark notes that messages of the outbox have been sent, or that they have not after all.
func (o *Outbox) Mark(sent bool, messages ...*Message) {
	for _, m := range messages {
		if m.Sent == sent || !slices.Contains(o.messages, m) {
			continue
		}
		m.Sent = sent
		told := o.told(m.To)
		withdrawn := prose.Each(m.withdraws, func(wrong match.News) string { return wrong.Key })
		if sent {
			told.Sent = withKeys(told.Sent, m.keys, withdrawn)
		} else {
			told.Sent = withKeys(told.Sent, withdrawn, m.keys)
		}
		if m.withdraws != nil {
			told.Wrong = m.withdraws
			if sent {
				told.Wrong = nil
			}
		}
		if m.deadline != 0 {
			told.Deadline = 0
			if sent {
				told.Deadline = m.deadline
			}
		}
	}
}

// Retell makes everything that a player has been told due again, for one who has lost their messages.
func (o *Outbox) Retell(seat match.Seat) {
	told := o.told(seat)
	*told = match.Told{To: seat, Wrong: told.Wrong}
}

// HandOver notes that a seat has a new holder, who has been told nothing.
func (o *Outbox) HandOver(seat match.Seat) { *o.told(seat) = match.Told{To: seat} }
