package desk_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	cyclechat "mainmatch/app/games/cycle/host/chat"
	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/host/outbox"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// host is a desk with a clock that the test turns.
type host struct {
	*Desk
	t    testing.TB
	time time.Time
}

var noon = time.Date(2030, 3, 5, 12, 0, 0, 0, time.UTC)

// tellEvents words each of a recipient's own events as its JSON.
func tellEvents(view match.View, _ bool) (items []outbox.Item) {
	stage := 0
	for _, e := range view.Common().History {
		if _, began := e.Fact.(match.Began); began {
			stage++
		}
		if (e.Audience == match.Everyone) == (view.Common().Seat == match.NoSeat) {
			text, _ := json.Marshal(e)
			_, roll := e.Fact.(dmer.Threw)
			items = append(items, outbox.Item{Stage: stage, About: e, Text: string(text), Roll: roll})
		}
	}
	return items
}

func hostOf(t testing.TB, m *match.Match) *host { return hostAt(t, m, noon) }

func newYork(t testing.TB) *time.Location {
	location, err := time.LoadLocation("America/New_York")
	apptest.Must(t, err)
	return location
}

// hostAt opens a desk at a time, in that time's zone.
func hostAt(t testing.TB, m *match.Match, now time.Time) *host {
	t.Helper()
	h := &host{t: t, time: now}
	game := map[*match.Game]*Game{cycle.Game: cyclechat.Game, dmer.Game: dmerchat.Game}[m.Game()]
	var err error
	h.Desk, err = Open(m, Config{Thinker: apptest.AtOnce{}, Game: game, Teller: tellEvents, Rand: rand.New(rand.NewPCG(1, 1)), Now: func() time.Time { return h.time }})
	apptest.Must(t, err)
	return h
}

func newMatch(t testing.TB, settings match.Settings, bot string, names ...string) *match.Match {
	t.Helper()
	setup := match.Setup{Settings: settings}
	for _, name := range names {
		setup.Seats = append(setup.Seats, match.Player{Name: name, Garnets: 10, Bot: bot})
	}
	m, err := match.New(setup)
	apptest.Must(t, err)
	m.Created = noon.Add(-4 * time.Hour).Unix() // so that the morning's messages belong to it
	return m
}

var players = []string{"Mira", "Tobin", "Odile", "Kaz", "Wren"}

var five = []string{"Ada", "Ben", "Cleo", "Dev", "Ada Lee"}

func hostCycle(t testing.TB) *host {
	return hostOf(t, newMatch(t, cycle.Game.DefaultSettings(5), "", five...))
}

func hostDMER(t testing.TB, powers bool) *host {
	settings := dmer.DefaultSettings(5, dmer.MaxRows)
	settings.Powers = powers
	return hostOf(t, newMatch(t, settings, "", five...))
}

func (h *host) apply(c *Change) *Change {
	h.t.Helper()
	apptest.Must(h.t, c.Problem())
	apptest.Must(h.t, h.Apply(c))
	return c
}

// send pastes a text ten minutes after the last.
func (h *host) send(text string) {
	h.t.Helper()
	h.time = h.time.Add(10 * time.Minute)
	h.apply(h.Read(Paste{Text: text}))
}

func (h *host) due(to match.Seat) (text string) {
	for _, m := range h.Outbox() {
		if m.To == to && !m.Sent {
			text += m.Text
		}
	}
	return text
}

func (h *host) index(written string) int {
	h.t.Helper()
	i := slices.IndexFunc(h.Match().Log(), func(e match.Entry) bool { return h.Write(e) == written })
	if i < 0 {
		h.t.Fatalf("the log has no %q", written)
	}
	return i
}

func misled(effects Effects) (seats []match.Seat) {
	for _, r := range effects.Recipients {
		if len(r.Wrong) > 0 {
			seats = append(seats, r.To)
		}
	}
	return seats
}

func TestALateDuelTakesItsTruePlace(t *testing.T) {
	h := hostCycle(t)
	h.send("Ada coop vs Ben coop")
	sent := h.time.Add(5 * time.Minute).Unix()
	h.send("Ada coop vs Cleo coop")
	h.Mark(true, h.Outbox()...)
	late := h.Read(Paste{Text: "Ada betray vs Dev coop", SentAt: sent})
	if !late.Rewrites || !h.Effects(late).Harmless() {
		t.Errorf("a late duel that falsifies nothing has the effects %+v", h.Effects(late))
	}
	h.apply(late)
	if got := h.Match().View(0).(*cycle.View).Own.Opponents; !slices.Equal(got, []match.Seat{1, 3, 2}) {
		t.Errorf("Ada's opponents are %v", got)
	}
	if h.due(1) != "" || h.due(3) == "" {
		t.Error("the news did not go to the pair alone")
	}
}

func TestAWholeDuelReplacesWhatWasSealed(t *testing.T) {
	h := hostCycle(t)
	h.send("Ada: agree Ben\nBen: agree Ada, cooperate")
	h.apply(h.Add("the duel", 0, cyclechat.Duel(0, 1, cycle.Cooperate, cycle.Betray)...))
	if duel := h.Match().View(1).(*cycle.View).Own.Duels[0]; !duel.Played || duel.Choice != cycle.Betray {
		t.Errorf("Ben's duel is %+v", duel)
	}
}

func TestACorrectionSaysWhoWasMisledAndCanBeUndone(t *testing.T) {
	h := hostCycle(t)
	h.send("Ada coop vs Ben coop\nAda coop vs Cleo coop\nAda coop vs Dev coop\nAda coop vs Ada Lee coop")
	h.Mark(true, h.Outbox()...)
	before := slices.Clone(h.Match().Log())
	c := h.Correct(h.index("Ben: cooperate Ada"), "Ben: betray Ada", 0)
	effects := h.Effects(c)
	if !slices.Equal(misled(effects), []match.Seat{0, 1}) || !slices.Contains(effects.Standing, Difference{Seat: 0, What: "score", Was: "8", Is: "4"}) {
		t.Errorf("the effects are %+v", effects)
	}
	if !slices.EqualFunc(before, h.Match().Log(), sameEntry) {
		t.Fatal("the preview changed the log")
	}
	h.apply(c)
	if due := h.due(0); !strings.Contains(due, "Correction") || !strings.Contains(due, "}\n\n**Instead:**\n{") || !strings.Contains(due, `"score":8`) || !strings.Contains(due, `"score":4`) {
		t.Errorf("Ada is due %q", due)
	}
	h.apply(h.Undo())
	if !slices.EqualFunc(before, h.Match().Log(), sameEntry) || h.due(0) != "" {
		t.Errorf("after the undo Ada is due %q", h.due(0))
	}

	// Once the correction has gone out, undoing it needs another.
	h.apply(h.Correct(h.index("Ben: cooperate Ada"), "Ben: betray Ada", 0))
	h.Mark(true, h.Outbox()...)
	h.apply(h.Undo())
	if due := h.due(0); !strings.Contains(due, `> {"kind":"reported","audience":[0],"seat":0,"duels":4,"score":4}`) || !strings.Contains(due, `"score":8`) {
		t.Errorf("Ada is due %q", due)
	}
}

func sameEntry(a, b match.Entry) bool { return asJSON(a) == asJSON(b) }

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestARemovalListsWhatBecomesIllegal(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Ada: give 5 to Ben\nBen: give 15 to Cleo\nDev: dice 2")
	c := h.Remove(h.index("Ada: give 5 to Ben"))
	if len(c.Dropped) != 1 || h.Write(c.Dropped[0].Entry) != "Ben: give 15 to Cleo" {
		t.Errorf("dropped: %+v", c.Dropped)
	}
	h.apply(h.Close())
	h.send("Ada: buy a life")
	h.apply(h.Close())
	closed := slices.IndexFunc(h.Match().Log(), func(e match.Entry) bool { return e.Move.Do() == "close" })
	if c := h.apply(h.Remove(closed)); len(c.Dropped) != 2 || h.Match().Stage() != 1 {
		t.Errorf("reopening the phase dropped %+v", c.Dropped)
	}
}

func TestDrawsStayWithTheirPlayers(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Cleo: dice")
	sent := h.time.Add(time.Minute).Unix()
	h.time = h.time.Add(time.Hour)
	h.apply(h.Close())
	turns := func(seats ...match.Seat) (text string) {
		for _, seat := range seats {
			text += asJSON(h.Match().View(seat).(*dmer.View).Own.Turn)
		}
		return text
	}
	before := turns(1, 2, 3, 4)
	if c := h.apply(h.Read(Paste{Text: "Ada: spinner 5, claim 1", SentAt: sent})); len(c.Redrawn) > 0 || turns(1, 2, 3, 4) != before {
		t.Errorf("a late throw changed the others' from %s to %s", before, turns(1, 2, 3, 4))
	}
	if c := h.apply(h.Remove(h.index("Ada: spinner 5"))); len(c.Redrawn) != 1 || turns(1, 2, 3, 4) != before {
		t.Errorf("removing a throw changed the others' to %s", turns(1, 2, 3, 4))
	}
	if h.apply(h.Correct(1, "Cleo: dice, claim 8", 0)); h.Match().Log()[1].Drawn[0] != h.Undo().Next().Log()[1].Drawn[0] {
		t.Error("a corrected throw was rolled again")
	}
}

func TestUndoingACloseDoesNotRollAgain(t *testing.T) {
	h := hostDMER(t, false)
	deadline := h.Deadline()
	h.time = h.time.Add(time.Hour)
	h.apply(h.Close())
	first := h.Match().Log()[1]
	if h.apply(h.Undo()); h.Deadline() != deadline {
		t.Error("the deadline did not come back")
	}
	if h.apply(h.Close()); !sameEntry(first, h.Match().Log()[1]) {
		t.Errorf("%v was drawn, and then %v", first, h.Match().Log()[1])
	}
}

func TestAStaleChangeIsRefused(t *testing.T) {
	h := hostDMER(t, false)
	stale := h.Close()
	if h.send("Ada: dice"); h.Apply(stale) == nil {
		t.Error("a change overwrote a later one")
	}
}

func TestDeadlines(t *testing.T) {
	if h := hostCycle(t); h.Deadline() != noon.Add(96*time.Hour).Unix() {
		t.Errorf("the duels end at %d", h.Deadline())
	}
	h := hostDMER(t, false)
	if h.Deadline() != noon.Add(24*time.Hour).Unix() || !strings.Contains(h.due(match.NoSeat), discord.Countdown(h.Deadline())) {
		t.Errorf("the phase ends at %d, and the announcement is %q", h.Deadline(), h.due(match.NoSeat))
	}
	h.Mark(true, h.Outbox()...)
	h.Adjust(func(options *match.Desk) { options.Deadline, options.Hours = options.Deadline+60, 2 })
	if got := h.due(match.NoSeat); got != "Deadline: "+discord.Countdown(h.Deadline()) {
		t.Errorf("a moved deadline is announced as %q", got)
	}
	h.time = h.time.Add(100 * time.Hour)
	if notes := h.Read(Paste{Text: "Ada: dice 1", SentAt: h.time.Unix()}).Lines[0].Notes; len(notes) != 1 || h.Match().Stage() != 1 {
		t.Errorf("after the deadline a line has the notes %q", notes)
	}
	if h.apply(h.Close()); h.Deadline() != h.time.Add(2*time.Hour).Unix() || !h.BackupDue() {
		t.Errorf("the next phase ends at %d", h.Deadline())
	}
}

func TestOnlyARollByTheAppIsTold(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Ada: dice 3\nBen: dice")
	if h.due(0) != "" || !strings.Contains(h.due(1), "threw") {
		t.Errorf("Ada is due %q, and Ben %q", h.due(0), h.due(1))
	}
}

func TestTheFileKeepsWhatWasSentOutOfRecords(t *testing.T) {
	h := hostCycle(t)
	h.Mark(true, h.Outbox()[:3]...)
	h.Mark(false, h.Outbox()[2])
	m, err := rules.ReadMatch(h.Match().Encode())
	apptest.Must(t, err)
	if other := hostOf(t, m); len(other.Outbox()) != 4 || other.Outbox()[0].To != 1 || other.Deadline() != h.Deadline() {
		t.Errorf("a co-host has %d messages due", len(other.Outbox()))
	}
	if record := string(match.EncodeRecord(m.Meta, m.View(0))); strings.Contains(record, "told") {
		t.Errorf("a record holds the desk: %s", record)
	}
	for _, desk := range []string{`{"hours":-1}`, `{"told":[{"to":5}]}`, `{"told":[{},{}]}`, `{"takeovers":[{"seat":9,"from":"a","to":"b"}]}`} {
		m.Desk = nil
		if _, err := rules.Read([]byte(strings.Replace(string(m.Encode()), `"version":3`, `"version":3,"desk":`+desk, 1))); err == nil {
			t.Errorf("the desk %s was accepted", desk)
		}
	}
}

func TestBotsPlayAHostedMatch(t *testing.T) {
	for _, game := range rules.Games() {
		h := hostOf(t, newMatch(t, game.DefaultSettings(5), bots.Easy, five...))
		for closes := 0; h.Match().Phase() != match.Over; closes++ {
			if h.apply(h.Close()); closes > 100 {
				t.Fatalf("%s does not end", game.ID)
			}
		}
		if !slices.ContainsFunc(h.Match().Log(), func(e match.Entry) bool { return e.Move.Do() == "submit" || e.Move.Do() == "throw" }) {
			t.Errorf("the bots of %s did not move", game.ID)
		}
	}
}

func TestASeatChangesHands(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Ben: dice")
	h.Mark(true, h.Outbox()...)
	for seat, bot := range []string{bots.Easy, ""} {
		c, err := h.Substitute(match.Seat(seat), "New"+bot, bot)
		apptest.Must(t, err)
		h.apply(c)
	}
	if h.Status(0).Missing || !strings.Contains(h.due(1), "threw") || !strings.Contains(h.due(match.NoSeat), "New takes over from Ben") {
		t.Errorf("the newcomer is due %q, and everyone %q", h.due(1), h.due(match.NoSeat))
	}
	if _, err := h.Substitute(2, " dev ", ""); err == nil {
		t.Error("two players share a name")
	}
}
