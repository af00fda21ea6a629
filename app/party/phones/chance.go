package phones

import (
	"mainmatch/app/party/codes"
	"mainmatch/rules/match"
)

// Sign returns the one that phones need for this step's roll, and whether the step has any.
func (k *Keyring) Sign() (sign codes.Sign, needed bool) {
	step := k.Step()
	return k.signOf(step), step > 0 && hasChance(k.kept.Friends[0].hand)
}

// signOf draws from all the keys together, so that no phone can foresee it. It never draws the step before's.
func (k *Keyring) signOf(step int) codes.Sign {
	first := k.kept.Friends[0]
	if !hasChance(first.hand) {
		return 0
	}
	var secret codes.Key
	for _, f := range k.kept.Friends {
		secret = append(secret, f.Key...)
	}
	luck := secret.Luck("signs", first.Match)
	sign := luck.IntN(int(codes.Signs))
	for range step {
		sign += 1 + luck.IntN(int(codes.Signs)-1)
	}
	return codes.Sign(sign) % codes.Signs
}

// Draw returns the chance of a move that a friend is making, as their phone would draw it.
//
// So one roller shows one roll on both devices. The table can't know whether the phone has thrown another roller,
// and can't prevent that second throw. It notes the throw for [Keyring.ThrewHere] instead.
func (k *Keyring) Draw(seat match.Seat, move match.Move) []match.Draw {
	f := k.friend(seat)
	if f == nil {
		return nil
	}
	draws := k.draws(f, move)
	byCode := f.hand.Step() > k.Step()
	leftEarlier := f.AtTable && f.hand.Step() < k.Step()
	if draws != nil && f.Joined && !byCode && !leftEarlier {
		f.ThrewHere = k.match.Stage()
		k.save()
	}
	return draws
}

func (k *Keyring) draws(f *friend, move match.Move) []match.Draw {
	return k.game.Draws(k.match.View(f.Place.Seat), move, f.luck(k.signOf(k.Step())))
}

// ThrewHere returns those who threw at the table in place of their phones, in this phase or the one before.
func (k *Keyring) ThrewHere() match.Group {
	return k.match.Setup().Humans().Where(func(seat match.Seat) bool {
		stage := k.friend(seat).ThrewHere
		return stage > 0 && k.match.Stage() <= stage+1
	})
}
