package show

import (
	"strconv"

	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// stage is a scene's felt, under its heading.
func stage(eyebrow, heading string, nodes ...h.Node) h.Node {
	return h.Section("felt stack show-stage", h.Header("", h.P("eyebrow", eyebrow), h.H2("", heading, kit.Landing(heading))), h.Group(nodes...))
}

// lead is a scene's one strong button.
func lead(label string, onClick func(), nodes ...h.Node) h.Node {
	return h.Div("dock", kit.Button(label, onClick, kit.Primary, kit.Big, h.Group(nodes...)))
}

func leadLink(label, href string) h.Node {
	return h.Div("dock", kit.LinkButton(label, href, kit.Primary, kit.Big))
}

func episodeName(number int) string {
	if number == season.Episodes {
		return "The final"
	}
	return "Episode " + strconv.Itoa(number) + " of " + strconv.Itoa(season.Episodes)
}

// beat makes something appear after so many others.
func beat(n int) h.Node { return h.Group(h.Class("show-beat"), h.Style("--beat", strconv.Itoa(n))) }

func face(who season.Who, mood kit.Mood) h.Node { return kit.Piece(int(who), mood.Face()) }

// person is the inside of a row: a face, and some lines beside it.
func person(who season.Who, mood kit.Mood, lines ...h.Node) h.Node {
	return h.Group(face(who, mood), h.Span("show-lines", "", lines...))
}

// line returns what a character says at a moment. The season picks the wording, so a reload does not.
func (s *screen) line(who season.Who, moment cast.Moment) string {
	turn := season.Number(s.episode) + int(who)
	for _, letter := range []byte(s.episode.Series.Season) {
		turn += int(letter)
	}
	return "“" + cast.Find(s.standing.Players[who].Name).Say(cast.Cue{Moment: moment, Turn: turn}) + "”"
}

// saying is a row in which one of the cast speaks.
func (s *screen) saying(who season.Who, mood kit.Mood, moment cast.Moment) h.Node {
	return person(who, mood, h.Strong("", s.standing.Subject(who)), h.Span("show-quote", s.line(who, moment)))
}

func drawHolding(held season.Holding, showGarnets bool) h.Node {
	prize := func(n int, icon kit.IconName, one, many string) h.Node {
		return h.If(n > 0, h.Span("amount", "", kit.Icon(icon), h.Span("", strconv.Itoa(n), h.AriaBool("hidden", true)), kit.Hidden(kit.Count(n, one, many))))
	}
	return h.Span("show-holding", "", h.If(showGarnets, kit.Garnets(held.Garnets)),
		prize(held.Tokens, kit.IconToken, "token", "tokens"), prize(held.Opals, kit.IconOpal, "opal", "opals"),
		prize(held.ClearOpals, kit.IconClearOpal, "clear opal", "clear opals"))
}

// drawKnown shows what a member is known to hold.
func drawKnown(member match.Member) h.Node {
	held := season.PrizesOf(member)
	if member.Garnets != nil {
		held.Garnets = *member.Garnets
	}
	return drawHolding(held, member.Garnets != nil)
}

// feeling is how one of the cast looks on the human.
type feeling struct {
	word string
	tone kit.Tone
	mood kit.Mood
}

func feelingOf(warmth int) feeling {
	switch {
	case warmth >= 3:
		return feeling{"Loyal", kit.Good, kit.Pleased}
	case warmth > 0:
		return feeling{"Friendly", kit.Good, kit.Calm}
	case warmth == 0:
		return feeling{"Neutral", kit.Neutral, kit.Calm}
	case warmth > -3:
		return feeling{"Cold", kit.Warn, kit.Sly}
	}
	return feeling{"Hostile", kit.Bad, kit.Cross}
}

func (f feeling) badge() h.Node { return kit.Badge(f.tone, f.word) }
