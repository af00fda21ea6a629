//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mainmatch/app/games/dmer/host/chat"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

const fiveHosted = `{"format": "mainmatch", "version": 1, "game": "dmer", "mode": "host", "settings": {"powers": false},
"seats": [{"name": "Mira"}, {"name": "Tobin"}, {"name": "Odile"}, {"name": "Kaz"}, {"name": "Wren"}], "log": []}`

const pasteBox = "Paste what players sent"

// channel is a chat in New York, and the page at which its host pastes it.
type channel struct {
	*Page
	now   time.Time
	posts []chatPost
}

type chatPost struct {
	from, text string
	sent       time.Time
}

func openChannel(t *testing.T, width, height int) *channel {
	c := &channel{Page: New(t, Options{Width: width, Height: height})}
	newYork, err := time.LoadLocation("America/New_York")
	c.check(nil, err)
	c.now = time.Date(2030, 10, 31, 8, 0, 0, 0, newYork)
	c.posts = []chatPost{{"Kaz", "give 3 to Mira", c.now.AddDate(0, 0, -3)}}
	c.SetZone("America/New_York")
	c.Go("#/")
	c.wait(0)
	c.Upload("hosted.json", []byte(fiveHosted))
	c.Click("I'm the host")
	return c
}

func (c *channel) wait(d time.Duration) {
	c.now = c.now.Add(d)
	c.SetClock(c.now.Format(time.RFC3339))
}

func (c *channel) say(from, text string) {
	c.now = c.now.Add(10 * time.Minute)
	c.posts = append(c.posts, chatPost{from, text, c.now})
}

// pasteAll puts the whole channel in the box, as Discord would show it now.
func (c *channel) pasteAll() {
	c.wait(10 * time.Minute)
	var lines []string
	for _, p := range c.posts {
		layout := "1/2/2006 3:04 PM"
		switch c.now.YearDay() - p.sent.YearDay() {
		case 0:
			layout = "3:04 PM"
		case 1:
			layout = "Yesterday at 3:04 PM"
		}
		lines = append(lines, p.from+" — "+p.sent.Format(layout), p.text)
	}
	c.Type(pasteBox, strings.Join(lines, "\n"))
}

func (c *channel) expectReceiptInSight(text string) {
	c.T.Helper()
	c.WaitFor(`(() => {
		const receipt = document.querySelector(".desk-receipt"), box = receipt?.getBoundingClientRect();
		return receipt?.textContent.includes(` + Quote(text) + `) && box.top >= 0 && box.bottom <= innerHeight + 1;
	})()`)
}

// hostTurn plays a turn in which Kaz asks the dice bot and Odile edits her claim, and returns the claims that were meant.
func (c *channel) hostTurn(turn int, shots string) (claims []dmer.Face) {
	m := openMatch(c.Page)
	var edit func()
	for seat, player := range m.Setup().Seats {
		v := m.View(match.Seat(seat)).(*dmer.View)
		roller := v.Own.Hand.List()[0]
		pool := v.Own.Pool(v.Me(), roller)
		face := pool.At(pool.Len() - 1)
		claims = append(claims, face)
		switch words := fmt.Sprintf("%s %s, claim ", roller, face); player.Name {
		case "Kaz":
			c.say("Kaz", fmt.Sprintf("%s\n@Genie %s", roller, chat.Command(pool)))
			c.say("Genie\nAPP\n", fmt.Sprintf("(%s)", face))
			c.say("Kaz", "phew\nclaim the truth")
		case "Odile":
			c.say("Odile", words+"8")
			i := len(c.posts) - 1
			edit = func() { c.posts[i].text = words + face.String() + " (edited)" }
		default:
			c.say(player.Name, words+face.String())
		}
	}
	shoot := func(name string) {
		if turn == 2 {
			c.Screenshot(shots + name)
		}
	}
	c.pasteAll()
	c.WaitText("1 message from before this match is passed over")
	shoot("held")
	confirmSenders(c.Page)
	c.Click("Apply 6 lines")
	c.expectReceiptInSight("Wren: throw")
	shoot("receipt")

	edit()
	c.pasteAll()
	confirmSenders(c.Page)
	c.WaitText("in place of: claim 8")
	shoot("edit")
	c.Click("Apply 1 line")
	c.say("Wren", "give 1 to Mira") // the host finds it only after the close
	c.wait(time.Hour)
	closePhase(c.Page)

	c.say("Mira", "challenge Odile")
	c.pasteAll()
	confirmSenders(c.Page)
	c.WaitText("Late for")
	shoot("late")
	c.Click("Apply 2 lines")
	shoot("review")
	c.Click([...]string{"Make the change", "Leave out what is late"}[turn%2])
	c.wait(20 * time.Hour)
	c.now = time.Date(c.now.Year(), c.now.Month(), c.now.Day(), 9, 0, 0, 0, c.now.Location())
	c.wait(0)
	closePhase(c.Page)
	return claims
}

func TestHostingSixTurnsByPastingTheWholeChannel(t *testing.T) {
	for name, size := range map[string][2]int{"phone": {390, 844}, "desktop": {1280, 800}} {
		t.Run(name, func(t *testing.T) {
			c := openChannel(t, size[0], size[1])
			var meant, claimed []dmer.Face
			for turn := 1; turn <= 6; turn++ {
				meant = append(meant, c.hostTurn(turn, "channel-"+name+"-")...)
			}
			c.pasteAll()
			c.Click("Apply")
			c.expectReceiptInSight("Nothing new")
			counts := map[string]int{}
			for _, e := range openMatch(c.Page).Log() {
				counts[e.Move.Do()]++
				if claim, ok := e.Move.(dmer.Claim); ok {
					claimed = append(claimed, claim.Value)
				}
			}
			if !slices.Equal(claimed, meant) || counts["throw"] != 30 || counts["challenge"] != 6 || counts["give"] != 3 {
				t.Errorf("the log has %v, with the claims %v and not %v", counts, claimed, meant)
			}
		})
	}
}

func TestSentAtIsWholeOrEmptyAndOutlastsItsLines(t *testing.T) {
	c := openChannel(t, 390, 844)
	c.wait(3 * time.Hour)
	c.Type(pasteBox, "Mira: dice 3\nKaz: dice 9")
	c.Run(`e2e.find("Sent at").focus()`)
	c.Press("1")
	c.WaitText("only partly filled in")
	c.Run(`document.querySelector(".desk-paste .btn-primary").click()`)
	c.Settle()
	if n := len(openMatch(c.Page).Log()); n != 1 {
		t.Fatalf("with half a time, the log has %d entries", n)
	}
	setField(c.Page, "Sent at", "2030-10-31T09:30")
	c.Click("Apply 1 line")
	c.WaitText("Line 1: Kaz: dice 9")
	c.Audit("desk-receipt")
	c.Reload()
	c.Click("I'm the host")
	c.Type(pasteBox, "Kaz: dice 2")
	c.Click("Apply 1 line")
	c.WaitFor(`e2e.find("Sent at").value == ""`)
	if log := openMatch(c.Page).Log(); len(log) != 3 || log[1].At != log[2].At {
		t.Errorf("the log is %v", log)
	}
}
