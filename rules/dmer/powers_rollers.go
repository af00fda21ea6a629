package dmer

import "slices"

// Powers that shape a player's rollers before the race.

func numbers(from, to Face) []Face { return faceRange(from, to).list() }

var coinEdit = power{
	is: CoinEdit, id: "coin_edit", name: "Coin Edit",
	text:      "Swap the 1 on your Coin for any number from 2 to 8.",
	finePrint: "If you don't choose, it becomes 2.",
	choice: &choice{
		Form:     Form{Prompt: "The number that replaces the Coin's 1", Faces: numbers(2, 8), LeastFaces: 1, MostFaces: 1},
		standard: Choose{Faces: []Face{2}},
		apply:    func(r *Racer, c Choose) { r.Faces[Coin] = FacesOf(0, c.Faces[0]) },
	},
}

var spinnerEdit = power{
	is: SpinnerEdit, id: "spinner_edit", name: "Spinner Edit",
	text:      "Put any three numbers from 1 to 6 on your Spinner.",
	finePrint: "They must be different. If you don't choose, it stays 1, 3, 5.",
	choice: &choice{
		Form:     Form{Prompt: "The Spinner's three numbers", Faces: numbers(1, 6), LeastFaces: 3, MostFaces: 3},
		standard: Choose{Faces: []Face{1, 3, 5}},
		apply:    func(r *Racer, c Choose) { r.Faces[Spinner] = FacesOf(c.Faces...) },
	},
}

var diceEdit = power{
	is: DiceEdit, id: "dice_edit", name: "Dice Edit",
	text:      "Add a fifth face to your Dice: any number from 1 to 8.",
	finePrint: "It may repeat a face. If you don't choose, it is 5.",
	choice: &choice{
		Form:     Form{Prompt: "The Dice's fifth face", Faces: numbers(1, 8), LeastFaces: 1, MostFaces: 1},
		standard: Choose{Faces: []Face{5}},
		apply:    func(r *Racer, c Choose) { r.Faces[Dice] = r.Faces[Dice].with(c.Faces[0]) },
	},
}

var lottoEdit = power{
	is: LottoEdit, id: "lotto_edit", name: "Lotto Edit",
	text:      "Take three balls out of your Lotto for good.",
	finePrint: "Bust may be one of them. If you don't choose, Bust, 2 and 3 go.",
	choice: &choice{
		Form:     Form{Prompt: "The three balls to take out", Faces: Lotto.PlainFaces().List(), LeastFaces: 3, MostFaces: 3},
		standard: Choose{Faces: []Face{Bust, 2, 3}},
		apply: func(r *Racer, c Choose) {
			for _, ball := range c.Faces {
				r.Faces[Lotto] = r.Faces[Lotto].Without(ball)
			}
		},
	},
}

var negative = power{
	is: Negative, id: "negative", name: "Negative",
	text: "Turn numbers on your rollers negative. A negative number walks backward.",
	finePrint: "For each roller, once, name numbers from 1 to 8; they turn wherever they appear on it after any Edit. " +
		"You may always claim -1 to -8. If you don't choose, nothing turns.",
	choice: &choice{
		Form: Form{Prompt: "The numbers to turn negative", Faces: numbers(1, 8), LeastFaces: 1, MostFaces: 8, Rollers: 1, PerRoller: true},
		apply: func(r *Racer, c Choose) {
			r.Faces[c.Rollers[0]] = r.Faces[c.Rollers[0]].mapped(func(f Face) Face {
				if slices.Contains(c.Faces, f) {
					return -f
				}
				return f
			})
		},
	},
	claims: func(_ *Turn, allowed faceSet) faceSet { return allowed | faceRange(-8, -1) },
}

var less = power{
	is: Less, id: "less", name: "Less",
	text:      "Race with one roller fewer, so your sets are shorter.",
	finePrint: "It counts as removed from the game. If you don't choose, the Coin goes.",
	choice: &choice{
		Form:     Form{Prompt: "The roller to give up", Rollers: 1},
		standard: Choose{Rollers: []Roller{Coin}},
		apply: func(r *Racer, c Choose) {
			r.Owned[c.Rollers[0]]--
			r.Removed++
		},
	},
}

var more = power{
	is: More, id: "more", name: "More",
	text:      "Race with a second copy of one roller.",
	finePrint: "Two Lottos share one drum. If you don't choose, you get a second Dice.",
	choice: &choice{
		Form:     Form{Prompt: "The roller to have twice", Rollers: 1},
		standard: Choose{Rollers: []Roller{Dice}},
		apply:    func(r *Racer, c Choose) { r.Owned[c.Rollers[0]]++ },
	},
}

var dash = power{
	is: Dash, id: "dash", name: "Dash",
	text: "Double the numbers on three of your rollers, but every elevator takes you down.",
	finePrint: "Once elevators have flipped, they all take you up. Edits come before the doubling. You may always claim 10 and 12. " +
		"If you don't choose, Coin, Spinner and Dice are doubled.",
	choice: &choice{
		Form:     Form{Prompt: "The three rollers to double", Rollers: 3},
		standard: Choose{Rollers: []Roller{Coin, Spinner, Dice}},
		apply: func(r *Racer, c Choose) {
			for _, roller := range c.Rollers {
				r.Faces[roller] = r.Faces[roller].mapped(func(f Face) Face { return 2 * f })
			}
		},
	},
	claims:   func(_ *Turn, allowed faceSet) faceSet { return allowed | faceBit(10) | faceBit(12) },
	elevator: func(_, flipped bool) (bool, bool) { return flipped, true },
}

func grant(r *Racer, c Choose) { r.Powers = r.Powers.With(c.Grant) }

var plus = power{
	is: Plus, id: "plus", name: "Plus",
	text:      "Also hold Coin Plus, Spinner Plus, Dice Plus or Lotto Plus.",
	finePrint: "Not one that you drafted, but someone else may hold it too. If you don't choose, you get the first that you lack.",
	choice: &choice{
		Form:  Form{Prompt: "The Plus power to hold as well", Grants: PowersOf(CoinPlus, SpinnerPlus, DicePlus, LottoPlus)},
		apply: grant,
	},
}

var edit = power{
	is: Edit, id: "edit", name: "Edit",
	text: "Also hold Coin Edit, Spinner Edit, Dice Edit or Lotto Edit, and make its choice.",
	finePrint: "Not one that you drafted, but someone else may hold it too. It does not change who finishes first. " +
		"If you don't choose, you get the first that you lack.",
	choice: &choice{
		Form:  Form{Prompt: "The Edit power to hold as well", Grants: PowersOf(CoinEdit, SpinnerEdit, DiceEdit, LottoEdit)},
		apply: grant,
	},
}
