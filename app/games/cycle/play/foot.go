package play

import (
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// foot is what stands under the table: the lesser tools, and the way to end the turn.
type foot struct {
	CanSpeak bool
	// Wait offers to let time pass while a bot owes an answer, since bots move only between the viewer's moves.
	Wait, Finishing bool
	Exit            exit
	// Unchosen warns of the duels that a round would go without.
	Unchosen string
}

// exit hands the device on among friends, and ends the duels for someone alone. Without a Move it asks first.
type exit struct {
	Label string
	Icon  kit.IconName
	Move  match.Move
	// Due makes it the strong button. It is false while the player still has opponents to approach or answer.
	Due bool
}

func (p *handState) foot() foot {
	if !p.live() {
		return foot{Finishing: p.Busy}
	}
	f := foot{CanSpeak: !p.Relayed, Exit: exit{Label: "End the duels", Icon: kit.IconFlag, Due: true}}
	for _, seat := range p.order {
		t := &p.threads[seat]
		if _, tone := t.status(); tone == kit.Warn || t.Standing() == Untouched {
			f.Exit.Due = false
		}
		f.Wait = f.Wait || !inRounds(p.view) && p.Bots[seat] != "" && t.Standing() == waiting && (p.waited || !p.Thinking)
	}
	if rest := p.unsealed(); inRounds(p.view) && rest != nil {
		f.Unchosen = "No choice yet for " + words.ListOf(p.view, rest, "or") + ", so no duel."
	}
	switch {
	case p.Relayed:
		f.Exit = exit{"Tell the host I'm done", kit.IconFlag, match.Pass{}, false}
	case !p.Solo():
		f.Exit = exit{"Done: pass it on", kit.IconLock, match.Pass{}, f.Exit.Due || !inRounds(p.view)}
	case inRounds(p.view):
		f.Exit = exit{"Play the round", kit.IconDuel, match.Pass{}, f.Unchosen == ""}
	case len(p.view.Own.Opponents) == len(p.order):
		f.Exit = exit{"Reveal the ring", kit.IconEye, match.Close{}, true}
	}
	return f
}

func (p *handState) wait() {
	p.newsFrom = len(p.view.History)
	p.waited = true
	p.ask(table.Wait{})
}

func (c *screen) leave() {
	if move := c.hand.foot().Exit.Move; move != nil {
		c.frame.Send(move)
	} else {
		c.ending = true
	}
}

func (c *screen) drawFoot(f foot) h.Node {
	p := &c.hand
	return h.Div("hand-foot",
		h.Div("hand-tools",
			kit.Button("Say to all", func() { p.openTalk(wholeTable) }, kit.Quiet, kit.Icon(kit.IconPeople), h.Shown(f.CanSpeak)),
			kit.Button("Notebook", p.openNotebook, kit.Quiet, kit.Icon(kit.IconBook)),
			kit.Button("More", func() { p.sheet = moreSheet }, kit.Quiet, h.Aria("label", "More: payoffs and shortcuts"), kit.Icon(kit.IconMenu))),
		kit.Text("hint center", f.Unchosen),
		h.If(f.Finishing, finishing()),
		h.Div("dock hand-dock",
			kit.Button("Wait", p.wait, h.Aria("label", "Wait for answers"), kit.Icon(kit.IconClock), h.Shown(f.Wait)),
			kit.Button(f.Exit.Label, c.leave, h.Class("hand-exit"), h.If(f.Exit.Due, kit.Primary), h.When(f.Exit.Icon != "", func() h.Node { return kit.Icon(f.Exit.Icon) }),
				h.Shown(f.Exit.Label != ""))))
}

// sheet names the dialog that is open over the hand.
type sheet int

const (
	noSheet sheet = iota
	notebookSheet
	moreSheet
)

func (p *handState) closeSheet() { p.sheet = noSheet }

func (p *handState) openNotebook() { p.sheet = notebookSheet }

func (p *handState) drawSheet() h.Node {
	switch p.sheet {
	case notebookSheet:
		return kit.Dialog("Notebook", p.closeSheet, part.Of(p.notebook(), p.drawNotebook))
	case moreSheet:
		return kit.Dialog("Payoffs and shortcuts", p.closeSheet, board.PayoffCard(p.view.Settings.Payoff), p.drawShortcuts())
	}
	return h.Text("")
}

func (p *handState) drawShortcuts() h.Node {
	left, everyone := len(p.unsealed()), "all"
	if left > 2 {
		everyone += " " + strconv.Itoa(left)
	}
	forAll := func(label string, choice cycle.Choice) h.Node {
		return kit.Button(label+everyone, func() { p.sealAll(choice) }, kit.Icon(words.ChoiceLooks[choice].Icon))
	}
	return h.If(p.live() && left > 0, h.P("label", "The same for everyone left, without a word:"),
		kit.Actions(forAll("Cooperate with ", cycle.Cooperate), forAll("Betray ", cycle.Betray)))
}
