package desk_test

import (
	"strings"
	"testing"
	"time"

	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/rules/dmer"
)

func hostDraft(t *testing.T, names ...string) *host {
	return hostOf(t, newMatch(t, dmer.DefaultSettings(len(names), dmer.MaxRows), "", names...))
}

// expectWhy checks a part of the reason for which each paste's last line is refused.
func (h *host) expectWhy(cases map[string]string) {
	h.t.Helper()
	for text, want := range cases {
		lines := h.Read(Paste{Text: text}).Lines
		if why := lines[len(lines)-1].Problem; why == nil || !strings.Contains(why.Error(), want) {
			h.t.Errorf("%q is refused with %v, not %q", text, why, want)
		}
	}
}

func TestALineActsOnlyForItsSender(t *testing.T) {
	const zoe, slow, spy = "Zoë — Today at 10:18 AM\nbid 1 for slow\n", "Zoë: bid 1 for Slow; ", "Anna: bid 5 for Spy"
	h := hostDraft(t, "Ann Marie", "Zoë", "Anna", "**Bo**")
	cases := map[string]string{}
	for rest, want := range map[string]string{
		"RandomGuy\nbid 4 for More": "!; !", "Random Guy — 10:19\nbid 4 for More": "!; !", "Spy 2 — Today at 10:19\nbid 4 for More": "!; !",
		"Will\nbid 4 for More": "!", "🦊 — 10:19\nbid 4 for More": "!", "lol\n — 10:19\nbid 4 for More": "!", "thanks Anna\nbid 4 for More": "!",
		"@Anna bid 5 for Spy": "!", "Anna: bid 5 for Spy": "!", "hmm\nAnna: bid 5 for Spy": "!", "@Anna\nbid 5 for Spy": "!",
		"\n@Anna bid 5 for Spy": "!", "@Anna bid 5 for Spy at 10:30": "!", "@Host\nAnna: bid 5 for Spy": "!", "Anna\tSpy\t5": "!",
		"\nAnna: bid 5 for Spy": "!", "Host — Today at 10:20 AM\nAnna: bid 5 for Spy": "!", "elara — 10:20\nAnna: bid 5 for Spy": "!; !",
		"Guy — 10:20\n@Anna bid 5 for Spy": "!; !",
		"[10:20] Anna: bid 5 for Spy":      "!", "\n[10:20] Anna: bid 5 for Spy": spy, "Anna\nbid 5 for Spy": "!", "thanks!\nbid 4 for More": "Zoë: bid 4 for More",
	} {
		cases[zoe+rest] = slow + want
		if again := h.restAs(zoe + rest); strings.Trim(again, "!; ") != "" {
			t.Errorf("what is left of %q is then read as %q", rest, again)
		}
	}
	h.expect(cases)
	h.expectWhy(map[string]string{zoe + "RandomGuy\nbid 4 for More": "follows “RandomGuy”", zoe + "@Anna bid 5 for Spy": "can't act for Anna"})
	hostCycle(t).expect(map[string]string{"Ada — 10:18\nbetray vs Ben cooperate": "!"})
}

func TestAResultJoinsItsThrow(t *testing.T) {
	const ada = "Ada — Today at 10:19 AM\n"
	hostDMER(t, false).expect(map[string]string{
		ada + "Dice\nI rolled a 3": "Ada: dice 3", ada + "Dice\nI rolled a 3 on the dice, claim 5": adaLies,
		ada + "Dice, claim 5\ngot 3": adaLies, ada + "Dice\nclaim 5\nrolled 3": adaLies,
		"Ada: dice\nBen: coin\nAda: rolled 3": "Ada: dice 3; Ben: coin",
		ada + "Dice\n3":                       "!; !", ada + "Dice\nI rolld a 3": "!; !", ada + "Dice\nrolled 7": "!", ada + "Dice\nhmm\nrolled 3": "Ada: dice 3",
		ada + "rolled 3\nDice": "!; !", ada + "Dice 2\nrolled 3": "Ada: dice 2; !", "Ada: dice\nBen: dice 9": "Ada: dice; !",
	})
}

func TestOrdinaryTextIsRead(t *testing.T) {
	h := hostDraft(t, "Ann Marie", "Zoë", "Rene", "**Bo**", "Léa", "Lèa")
	h.expect(map[string]string{
		"zoe: Spy 1": "Zoë: bid 1 for Spy", "Zoe\u0308 Spy 1": "Zoë: bid 1 for Spy", "René: Spy 1": "Rene: bid 1 for Spy", "Bo: Spy 1": "**Bo**: bid 1 for Spy",
		"Lèa: Spy 1": "Lèa: bid 1 for Spy", "Lea: Spy 1": "!", "Bob: Spy 1": "!", "Bo: thanks\nzoe: Spy 1": "Zoë: bid 1 for Spy",
		"Zoë — 10:18\nhey @Host I'll bid 3 on SPY please": "Zoë: bid 3 for Spy",
	})
	h.expectWhy(map[string]string{"Bo: teleprot 1": "Did you mean “teleport”?", "Marie: Spy 1": "Did you mean “Ann Marie”?", "Lea: Spy 1": "several players"})
	hostCycle(t).expect(map[string]string{
		"Name,Opponent,Choice\nAda,Ben,B\nAda,Cleo,c\nAda,Dev,I\nBen,Dev,X": "Ada: betray Ben; Ada: cooperate Cleo; Ada: insure Dev; !",
	})
}

func TestEveryChoiceIsAskedForWithAnExampleThatIsAccepted(t *testing.T) {
	for p := range dmer.AllPowers.All() {
		if _, chooses := new(dmer.Racer).Form(p); !chooses {
			continue
		}
		h := hostDMER(t, true)
		h.send("Ada: bid 0 for " + p.Name())
		for range dmer.Columns {
			h.apply(h.Close())
		}
		ask := dmerchat.Ask(h.Match().View(0).(*dmer.View).Me(), p)
		example := strings.Split(ask, "`")[1]
		h.expectWhy(map[string]string{"Ada: " + p.Name() + " 77": example, "Ada: " + p.Name() + " whatever": example})
		h.send("Ada: " + example)
		if want := map[dmer.Power]string{dmer.Negative: "a roller (Coin", dmer.LottoEdit: "3 different ones of Bust, "}[p]; !strings.Contains(ask, want) {
			t.Errorf("%q lacks %q", ask, want)
		}
	}
}

func TestAChallengeThatMissedItsPhase(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Ben: dice 3, claim 5")
	h.apply(h.Close())
	h.time = noon.Add(time.Hour + 20*time.Second)
	h.apply(h.Close())
	h.time = h.time.Add(time.Hour)
	h.expectWhy(map[string]string{"Ada: challenge Ben": "give “Sent at” a time within “bluff”, which closed on Tue 5 Mar at 13:00"})
	for text, want := range map[string][2]bool{
		"Ada — 1:00 PM\nchallenge Ben": {true, true}, "Ada — 1:01 PM\nchallenge Ben": {}, "Ada — 1:00 PM\ncoin 1": {true, false},
	} {
		if c := h.Read(Paste{Text: text}); [2]bool{c.Problem() == nil, c.Rewrites} != want {
			t.Errorf("%q: the problem is %v, and it goes before the close: %v", text, c.Problem(), c.Rewrites)
		}
	}
}
