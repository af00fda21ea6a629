package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// choices takes all of the viewer's choices, shows the rollers that they lead to, and seals them together.
type choices struct {
	Focus   string
	Cards   []choiceCard
	Rollers []ownedRoller
	Problem string
	Confirm action
}

type choiceCard struct {
	Power        dmer.Power
	Prompt, Note string
	Rows         []chipRow
}

// chipRow is the chips of one choice. Roller names the roller, if there is a choice for each.
type chipRow struct {
	Key    pickKey
	Roller string
	Sealed bool
	Chips  []choiceChip
}

// choiceChip makes Pick its row's choice.
type choiceChip struct {
	Label   string
	Icon    kit.IconName
	Pressed bool
	Pick    dmer.Choose
}

// pickKey names one choice. roller is set only for a choice that is made for each roller.
type pickKey struct {
	power  dmer.Power
	roller dmer.Roller
}

// choicesOf takes what the viewer has touched. The rest stands at its default.
func choicesOf(s situation, touched map[pickKey]dmer.Choose) choices {
	v, me := s.view, s.view.Me()
	c, made := choices{Focus: s.focus("choices")}, slices.Clone(v.Own.Choices)
	var moves []match.Move
	// Each pick may make another power choosable, so the next power is found afresh each time.
	for done := dmer.PowerSet(0); me.Choosable(made)&^done != 0; {
		p := nextToChoose(me, me.Choosable(made)&^done)
		done = done.With(p)
		form, _ := me.Form(p)
		card := choiceCard{Power: p, Prompt: form.Prompt}
		var picks []dmer.Choose
		if form.PerRoller {
			picks = card.fillPerRoller(v, form, touched, me.Equipped(made))
		} else {
			picks = card.fill(v, form, touched)
		}
		for _, pick := range picks {
			if err := form.Check(pick); err != nil {
				c.Problem = kit.Sentence(err.Error())
			} else {
				made, moves = append(made, pick), append(moves, pick)
			}
		}
		c.Cards = append(c.Cards, card)
	}
	c.Rollers, c.Confirm = ownedRollers(new(me.Equipped(made))), finish(moves...)
	return c
}

// nextToChoose leaves a per-roller choice for last, since it works on the faces that the others leave.
func nextToChoose(me *dmer.Racer, left dmer.PowerSet) dmer.Power {
	for p := range left.All() {
		if form, _ := me.Form(p); !form.PerRoller {
			return p
		}
	}
	return left.First()
}

// fill gives a card its chips, and returns the choice that they now stand for, unless one is sealed.
func (card *choiceCard) fill(v *dmer.View, form dmer.Form, touched map[pickKey]dmer.Choose) []dmer.Choose {
	p := card.Power
	if i := slices.IndexFunc(v.Own.Choices, func(made dmer.Choose) bool { return made.Power == p }); i >= 0 {
		card.Note = "Sealed: " + words.Chosen(v.Own.Choices[i])
		return nil
	}
	pick, ok := touched[pickKey{power: p}]
	if !ok {
		pick, _ = v.Me().DefaultChoice(p)
	}
	chips := faceChips(pick, form.Faces, form.MostFaces)
	for roller := range dmer.RollerKinds {
		if form.Rollers > 0 {
			chips = append(chips, choiceChip{roller.Name(), kit.IconName(roller.String()), slices.Contains(pick.Rollers, roller),
				dmer.Choose{Power: p, Rollers: toggled(pick.Rollers, roller, form.Rollers)}})
		}
	}
	for grant := range form.Grants.All() {
		chips = append(chips, choiceChip{Label: grant.Name(), Pressed: pick.Grant == grant, Pick: dmer.Choose{Power: p, Grant: grant}})
	}
	card.Rows, card.Note = []chipRow{{Key: pickKey{power: p}, Chips: chips}}, pick.Grant.Text()
	return []dmer.Choose{pick}
}

func (card *choiceCard) fillPerRoller(v *dmer.View, form dmer.Form, touched map[pickKey]dmer.Choose, edited dmer.Racer) (picks []dmer.Choose) {
	for roller := range dmer.RollerKinds {
		row := chipRow{Key: pickKey{card.Power, roller}, Roller: roller.Name()}
		faces := slices.DeleteFunc(slices.Clone(form.Faces), func(f dmer.Face) bool { return !edited.Faces[roller].Has(f) })
		pick := dmer.Choose{Power: card.Power, Rollers: []dmer.Roller{roller}}
		pick.Faces = slices.DeleteFunc(slices.Clone(touched[row.Key].Faces), func(f dmer.Face) bool { return !slices.Contains(faces, f) })
		if row.Sealed = v.Check(dmer.Choose{Power: card.Power, Rollers: pick.Rollers, Faces: form.Faces[:1]}) != nil; !row.Sealed {
			row.Chips = faceChips(pick, faces, form.MostFaces)
			if len(pick.Faces) > 0 {
				picks = append(picks, pick)
			}
		}
		card.Rows = append(card.Rows, row)
	}
	return picks
}

func faceChips(pick dmer.Choose, faces []dmer.Face, most int) (chips []choiceChip) {
	for _, f := range faces {
		next := dmer.Choose{Power: pick.Power, Rollers: pick.Rollers, Faces: toggled(pick.Faces, f, most)}
		chips = append(chips, choiceChip{Label: words.Face(f), Pressed: slices.Contains(pick.Faces, f), Pick: next})
	}
	return chips
}

// toggled takes an item out of a list, or puts it in, dropping the oldest if the list is full.
// A list of one is never emptied.
func toggled[T comparable](list []T, item T, most int) []T {
	if i := slices.Index(list, item); i >= 0 && most > 1 {
		return slices.Delete(slices.Clone(list), i, i+1)
	}
	list = append(slices.Clone(list), item)
	return list[max(len(list)-most, 0):]
}

func (c *screen) drawChoices(all choices) h.Node {
	return h.Div("stack", h.H2("panel-title", "Make your choices", kit.Landing(all.Focus)),
		h.Range(len(all.Cards), func(i int) h.Node {
			card, p := all.Cards[i], all.Cards[i].Power
			return h.Section("power-card", words.PowerColour(p), h.Aria("label", p.Name()), words.PowerName(p), h.P("", p.Text()), h.P("label", card.Prompt),
				h.Range(len(card.Rows), func(j int) h.Node { return c.drawChipRow(card.Rows[j]) }), kit.Text("hint", card.Note))
		}),
		kit.Card("Your rollers will be", h.Div("", h.Aria("live", "polite"), drawRollers(all.Rollers))),
		h.If(all.Problem != "", kit.Notice(kit.Warn, all.Problem)),
		h.Div("dock", kit.Button("Confirm my choices", c.does(all.Confirm), kit.Primary, h.Disabled(all.Problem != ""))))
}

func (c *screen) drawChipRow(row chipRow) h.Node {
	return h.Div("row",
		h.If(row.Roller != "", h.Role("group"), h.Aria("label", row.Roller), h.Span("choice-roller", "", rollerIcon(row.Key.roller), h.Text(row.Roller))),
		h.If(row.Sealed, h.Span("hint", "sealed")),
		h.Range(len(row.Chips), func(i int) h.Node {
			chip := row.Chips[i]
			return kit.Chip(chip.Pressed, func() { c.picks[row.Key] = chip.Pick }, h.If(chip.Icon != "", kit.Icon(chip.Icon)), h.Text(chip.Label))
		}))
}
