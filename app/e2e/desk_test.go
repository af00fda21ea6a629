//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mainmatch/app/games/dmer/host/chat"
	"mainmatch/app/host/desk"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestHostingSixteenPlayersOfCycle(t *testing.T) {
	p := hostNewMatch(t, "cycle")
	if got := messagesTo(p, "all"); !strings.Contains(got, fmt.Sprintf("<t:%d:R>", openMatch(p).Desk.Deadline)) {
		t.Errorf("the announcement lacks the deadline: %s", got)
	}
	p.WaitFor(`/^9[56] h.* left/.test(document.querySelector("[role=timer]").textContent)`)
	copyOutbox(p)

	// Everyone cooperates but Ada, who betrays Ben; and Pia is betrayed by all.
	late := skipTime(p, 2*time.Hour)
	stamp := stampLater(p)
	var lines []string
	for a := range match.Seat(16) {
		for b := a + 1; b < 16; b++ {
			choice, first, second := "cooperate", a.DefaultName(), b.DefaultName()
			if b == 15 || a == 0 && b == 1 {
				choice = "betray"
			}
			lines = append(lines, [...]string{
				fmt.Sprintf("%s: duel %s, %s\n@%s agree %s\n%[4]s cooperate %[5]s", first, second, choice, strings.ToLower(second), strings.ToUpper(first)),
				fmt.Sprintf("%s %s vs %s coop", first, choice, second),
				fmt.Sprintf("%s — %[4]s\nI agree to duel %[2]s\nI'll %[3]s %[2]s\n%[2]s — %[4]s\nI accept %[1]s and cooperate", first, second, choice, stamp),
			}[len(lines)%3])
		}
	}
	paste(p, typedFirst(lines[2:60]))
	p.Type("Paste what players sent", "Ada: maybe betray Ben\nDev betray Ada\nnia betray otto")
	p.WaitText("“maybe” is neither")
	p.WaitText("already played")
	p.Audit("desk-cycle")
	p.Click("Clear")
	if got := messagesTo(p, "0"); !strings.Contains(got, "8 points after 4 duels") {
		t.Fatalf("Ada's message is %q", got)
	}
	markSent(p)

	// Ada's duel with Ben was complete an hour before all the others.
	p.Click("Ada and Ben")
	p.Click("css:[aria-label=\"Ada's choice\"] > :nth-child(2)")
	p.Click("css:[aria-label=\"Ben's choice\"] > :nth-child(1)")
	setField(p, "Sent at", late)
	p.Screenshot("desk-duel")
	p.Click("Play the duel")
	p.WaitText("Report: 8 points after 4 duels")
	p.Audit("desk-review")
	p.Click("Make the change")
	if got := messagesTo(p, "0"); !strings.Contains(got, "Correction") || !strings.Contains(got, "9 points after 4 duels") {
		t.Errorf("after the late duel, Ada's message is %q", got)
	}
	markSent(p)

	p.Click("Log")
	p.Choose("Whose entries", "Ada")
	p.Click("Correct Ada: choose Betray against Ben")
	p.Type("It should say", "Ada: insure Ben")
	p.Click("Show what would change")
	p.WaitText("Ada's garnets: 3 → 2")
	p.Click("Make the change")
	p.Click("Undo the correction")
	p.Click("Correct Ada: choose Betray against Ben")
	p.Type("It should say", "Ada: cooperate Ben")
	p.Click("Show what would change")
	p.Click("Make the change")
	p.Click("Desk")
	paste(p, strings.ReplaceAll(typedFirst(append(lines[60:], lines[1])), stamp, stampLater(p)))
	p.WaitText("The Elimination Candidate is Pia")
	if scores := openMatch(p).View(match.NoSeat).(*cycle.View).Result.Scores; scores[0] != 31 || scores[1] != 31 || scores[15] != -30 {
		t.Errorf("the scores are %v", scores)
	}
	p.WaitText("Tokens of Life:")
	markSent(p)

	p.Click("Next in the series")
	p.Click("DMER")
	p.WaitText("3 to 12 players, not 16")
	for seat := match.Seat(11); seat < 16; seat++ {
		p.Click(seat.DefaultName() + " stays")
	}
	p.Click("Add a newcomer")
	p.Type("Name of newcomer 1", "Zoë")
	p.Audit("series")
	p.Click("Start the next match")
	p.Click("I'm the host")
	if seats := openMatch(p).Setup().Seats; len(seats) != 12 || seats[0].Garnets != 9 || !seats[0].Secret || seats[11].Secret {
		t.Errorf("the next match seats %+v", seats)
	}
	p.Click("Menu")
	p.Click("Series standings")
	p.WaitText("Left after match 1")
}

// playersSend returns what the humans of a match would send in its open phase, if they played as bots do,
// and the match after those moves.
func playersSend(t *testing.T, m *match.Match, rng *rand.Rand, stamp string) (string, *match.Match) {
	writer, err := desk.Open(m, desk.Config{Game: chat.Game})
	bot, missing := bots.Find(dmer.Game, bots.Easy)
	if err != nil || missing != nil {
		t.Fatal(err, missing)
	}
	var lines []string
	m = m.Prefix(len(m.Log()))
	for seat := range m.View(match.NoSeat).Common().Deciding.All() {
		from := len(m.Log())
		for passed := false; !passed; {
			view := m.View(seat)
			// People bargain in the chat, not through the host.
			plan := slices.DeleteFunc(slices.Clone(bot(view, rng)), func(move match.Move) bool { return writer.Write(match.Entry{Seat: seat, Move: move}) == "" })
			if passed, err = bots.Follow(m, view, plan, rng); err != nil {
				t.Fatal(err)
			}
		}
		var said []string
		for _, e := range m.Log()[from:] {
			if _, words, _ := strings.Cut(writer.Write(e), ": "); words != "pass" || said == nil {
				said = append(said, words)
			}
		}
		form := [...]string{"%s: %s", "@%s  %s", "%s — " + stamp + "\n%s"}[seat%3]
		lines = append(lines, fmt.Sprintf(form, seat.DefaultName(), strings.Join(said, ", ")))
	}
	return typedFirst(lines), m
}

// skipToLastTurn plays a hosted race on without the browser, and opens it at the desk as its last turn begins.
func skipToLastTurn(t *testing.T, p *Page, rng *rand.Rand) {
	m, turnStart := openMatch(p), 0
	for m.Phase() != match.Over {
		if m.Phase() == dmer.PhaseRoll {
			turnStart = len(m.Log())
		}
		_, m = playersSend(t, m, rng, "")
		mustPlay(t, m, match.NoSeat, match.Close{})
	}
	m.ID = "last-turn"
	p.Go("#/")
	p.Upload("hosted.json", m.Prefix(turnStart).Encode())
	p.Click("I'm the host")
}

func TestHostingTenPlayersOfDMERWithPowers(t *testing.T) {
	p := hostNewMatch(t, "dmer")
	rng := rand.New(rand.NewPCG(1, 2))
	for m := openMatch(p); m.Phase() != match.Over; m = openMatch(p) {
		v := m.View(match.NoSeat).(*dmer.View)
		text, _ := playersSend(t, m, rng, stampLater(p))
		switch {
		case v.Turn == 1 && v.Phase == dmer.PhaseRoll:
			p.WaitText("choose (")
			p.Type("Paste what players sent", text)
			p.Audit("desk-dmer")
			paste(p, text)
			closePhase(p)
		case v.Turn == 1:
			enterLateAndCorrect(p)
		default:
			if text != "" {
				paste(p, text)
			}
			closePhase(p)
		}
		if v.Turn == 2 {
			copyOutbox(p)
		} else {
			markSent(p)
		}
		if v.Turn == 2 && v.Phase == dmer.PhaseBluff {
			skipToLastTurn(t, p, rng)
			checkBoardPicture(p)
		}
	}
	p.WaitText("First and last both lose")
	_, data := p.Download("Download a backup")
	if file, err := rules.Read(data); err != nil || file.Len() != len(openMatch(p).Log()) {
		t.Errorf("the backup is not the whole match: %v", err)
	}
}

// enterLateAndCorrect closes a bluff phase, and then finds a challenge that was sent in time, but gets its target wrong.
func enterLateAndCorrect(p *Page) {
	p.T.Helper()
	racers := openMatch(p).View(match.NoSeat).(*dmer.View).Racers
	claimed := slices.DeleteFunc(match.AllSeats(10).Without(0).Seats(), func(seat match.Seat) bool { return !racers[seat].HasClaim })
	wrong, right := claimed[0].DefaultName(), claimed[1].DefaultName()
	late := skipTime(p, 25*time.Hour)
	p.Click("Close the phase")
	p.WaitText("Challenges nobody")
	p.Screenshot("desk-close")
	p.Click("Close it")
	markSent(p)

	setField(p, "Sent at", late)
	paste(p, "Ada\nI challenge "+wrong)
	p.WaitText("The outbox will hold a correction")
	p.Screenshot("desk-late")
	p.Click("Make the change")
	p.Click("Log")
	p.Screenshot("desk-log")
	p.Click("Correct Ada: challenge " + wrong)
	p.Type("It should say", "Ada: challenge "+right)
	p.Click("Show what would change")
	p.Click("Make the change")
	p.Click("Desk")
	if got := messagesTo(p, "all"); !strings.Contains(got, "Correction") || !strings.Contains(got, "Ada challenges "+right) || strings.Contains(got, "challenges "+wrong) {
		p.T.Errorf("after the correction the announcement is %q", got)
	}
}

func checkBoardPicture(p *Page) {
	p.T.Helper()
	name, data := p.Download("Save as PNG")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || !strings.HasSuffix(name, ".png") {
		p.T.Fatalf("%s: %v", name, err)
	}
	if r, g, b, _ := picture.At(1, 1).RGBA(); r>>8 != 0x0f || g>>8 != 0x3d || b>>8 != 0x36 {
		p.T.Errorf("the picture's corner is not felt: %v", picture.At(1, 1))
	}
	p.Click("Copy the board")
	p.WaitFor(`copied.at(-1) == "image/png"`)
	p.Screenshot("desk-board")
}

const handWrittenHosted = `{"format": "mainmatch", "version": 1, "game": "dmer", "mode": "host", "settings": {"powers": false},
"seats": [{"name": "Ada", "garnets": 777}, {"name": "@everyone"}, {"name": "**Cleo**"}, {"name": "Dev", "bot": "normal"}],
"log": [{"do": "start", "drawn": [2, 0, 1, 3]}]}`

func TestDroppingExportsOnTheDesk(t *testing.T) {
	p := hostNewMatch(t, "cycle")
	Eval[bool](p, `(() => {
		const dataTransfer = new DataTransfer();
		for (const [id, name] of ["Ådà", "frog_99"].entries()) {
			dataTransfer.items.add(new File(["AuthorID,Author,Date,Content\n" + id + "," + name + "," + new Date().toISOString() + ",give 1 to Cleo\n"], id + ".csv"));
		}
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`)
	p.WaitText("Ada: give 1 garnet")
	p.WaitText("Who is")
	p.Audit("desk-stranger")
	p.Click("This is Ben")
	p.Click("Apply 2 lines")
	p.Click("Copy the announcement")
	p.WaitFor(`!!document.querySelector(".desk-copied")`)
	p.Reload()
	p.Click("I'm the host")
	p.Click("Undo the paste")
	if m := openMatch(p); len(m.Log()) != 1 || len(m.Desk.Accounts) != 1 {
		t.Errorf("after the undo the log has %d entries, and the accounts are %v", len(m.Log()), m.Desk.Accounts)
	}
}

func TestTheDeskIsCoveredAndPassesToACoHost(t *testing.T) {
	p := newHostPage(t, "#/")
	p.Upload("hosted.json", []byte(handWrittenHosted))
	covered := func(when string) {
		p.WaitText("The host's desk")
		if html := Eval[string](p, `document.querySelector("main").outerHTML`); strings.Contains(html, "777") || strings.Contains(html, "data-to") {
			t.Errorf("%s, the page holds a secret", when)
		}
	}
	covered("on opening")
	p.Audit("desk-cover")
	p.Click("I'm the host")
	p.Wait(`[data-to="0"]`)
	if got := messagesTo(p, "0"); !strings.Contains(got, "choose (1) (3) (5)") {
		t.Errorf("Ada's message is %q", got)
	}
	if got := messagesTo(p, "all"); strings.Contains(got, "@") || strings.Contains(got, "**Cleo") || strings.Contains(got, "777") {
		t.Errorf("the announcement is %q", got)
	}
	p.Click("Enter for Ada")
	p.Choose("Throw", "Throw the Dice")
	p.Choose("Result 1", "3")
	p.Choose("Claim", "Claim 5")
	p.Audit("desk-orders")
	p.Click("Enter it")
	p.WaitText("Throw the Dice → 3; claim 5")

	p.Click("Players")
	p.Click("Garnets: adjust Ada")
	p.Click("Adjust")
	p.WaitText("needs a reason")
	p.Type("Reason", "a side game")
	p.Click("Adjust")
	p.Audit("desk-players")
	p.Click("Replace **Cleo**")
	p.Type("Name of who takes over", "Robo")
	p.Choose("Played by", "Normal bot")
	p.Click("Hand the seat over")
	p.Click("Desk")
	p.WaitText("WAITING FOR 1")
	p.WaitText("Robo takes over from")
	p.WaitText("a side game")

	skipTime(p, 30*time.Hour)
	p.SetHidden(true)
	p.SetHidden(false)
	covered("after the tab was hidden")
	p.Click("I'm the host")
	p.WaitText("The deadline passed 6 h")
	before := len(openMatch(p).Log())
	p.Click("Close the phase")
	p.WaitText("throws a random roller")
	if m := openMatch(p); m.Phase() != dmer.PhaseRoll || len(m.Log()) != before {
		t.Error("the deadline or the preview changed the match")
	}
	p.Click("Close it")
	p.Click("Copy the announcement")
	p.Wait(".desk-message.sent")
	due := messagesTo(p, "1")
	name, backup := p.Download("Download a backup")

	other := newHostPage(t, "#/")
	other.Upload(name, backup)
	other.Click("I'm the host")
	other.WaitText("Turn 1: bluff phase")
	if got := messagesTo(other, "1"); got != due || due == "" || messagesTo(other, "all") != "" || other.Has("Download a backup") {
		t.Errorf("the co-host's outbox has %q, not %q, or holds what was sent", got, due)
	}
}

func TestLinesLeftInTheBoxOutlastAReload(t *testing.T) {
	p := hostNewMatch(t, "cycle")
	p.Type("Paste what players sent", fmt.Sprintf("Ada — %s\nbetray Ben\nBen — %[1]s\nagree Kit maybe", stampLater(p)))
	p.Screenshot("desk-refusal")
	p.Click("Apply 1 line")
	p.Reload()
	p.Click("I'm the host")
	p.WaitText("Not entered for Ben")
}
