package cycle

import (
	"math/rand/v2"

	"mainmatch/rules/deal"
)

// character holds a bot's leanings. Most are chances or weights from 0 to 1.
type character struct {
	// guilt is the share of an innocent opponent's loss that the bot feels as its own when it betrays.
	guilt float64
	// repute is the same share for its good name, while all its duels lie ahead.
	repute float64
	// rivalry is how much each point of its target's counts against it.
	rivalry float64
	// spite is the same for a player whom it takes for a betrayer.
	spite float64
	// caution is how good a duel must look to be accepted, as a share of what mutual cooperation brings.
	caution float64
	// thrift scales the price that it puts on a garnet spent on Insurance.
	thrift float64
	// honour is how far a deal binds it, and mercy how many broken promises it overlooks.
	honour float64
	mercy  int
	// slip is the chance that it acts on a whim instead of its judgement.
	slip float64
	// shrewd says that it reads from a player's timing and words whether they insure, tells tales only to those who
	// can't check them yet, and puts off its target until the news of a betrayal can do little harm.
	shrewd bool

	// worry scales how likely it thinks a stranger is to betray, and credulity how far gossip moves it.
	worry, credulity float64
	// proof is how sure it must be before it accuses anyone.
	proof float64

	// talk is how ready it is to speak unasked, and curiosity to put a question.
	talk, curiosity float64
	// candour is the chance that it tells the truth, or keeps quiet, where a lie would serve.
	candour float64
	// bluff is the chance that it claims Insurance which it has not bought.
	bluff float64
	// reach is how many players it warns of a betrayer, and slander how many it turns against its target.
	reach, slander int
	// outspoken says that it will name a betrayer, or stand up for a friend, before the whole table.
	outspoken bool
}

// temperaments has each one as often as it should sit at a table.
var temperaments = [...]deal.Temperament{
	deal.Trusting, deal.Trusting, deal.Wary, deal.Wary, deal.Wary, deal.Vengeful, deal.Vengeful,
	deal.Chatty, deal.Chatty, deal.Chatty, deal.Scheming, deal.Scheming,
}

func drawTemperament(rng *rand.Rand) deal.Temperament {
	return temperaments[rng.IntN(len(temperaments))]
}

func characterOf(temperament deal.Temperament, level Level) character {
	c := normalCharacter(temperament)
	c.repute = 0.12
	switch level {
	case Easy:
		// It forgets that the game is to beat its target, spends garnets on nothing, and learns little from talk.
		c.rivalry = 0
		c.thrift = 0
		c.slip = 0.1
		c.caution = 0
		c.credulity /= 4
		c.candour = 1
		c.bluff = 0
		c.slander = 0
	case Expert:
		// It betrays its target, and whoever else looks uninsured once its name matters little. It gives nothing away.
		c.guilt = 0.1
		c.repute = 0.2
		c.rivalry = 1
		c.spite = 0
		c.caution = 0
		c.thrift = 1
		c.honour = 0.1
		c.worry = 1
		c.credulity = 1
		c.talk = 1
		c.candour = 0
		c.bluff = 1
		c.slander = 15
		c.reach = 3
		c.outspoken = false
		c.shrewd = true
	}
	return c
}

func normalCharacter(temperament deal.Temperament) character {
	switch temperament {
	case deal.Trusting: // keeps its word, even to its target, and thinks the best of everyone
		return character{
			guilt: 2, rivalry: 0.3, thrift: 1, honour: 1, mercy: 1, worry: 0.7, credulity: 0.7, proof: 0.6,
			talk: 0.85, curiosity: 0.05, candour: 1, reach: 3,
		}
	case deal.Wary: // asks first, insures readily, and turns suspects down
		return character{
			guilt: 1, rivalry: 1, caution: 0.25, thrift: 0.9, honour: 0.8, worry: 1.3, credulity: 1, proof: 0.4,
			talk: 0.7, curiosity: 0.4, candour: 0.6, bluff: 0.3, reach: 4, outspoken: true,
		}
	case deal.Vengeful: // betrays suspects, and tells everyone who wronged it
		return character{
			guilt: 0.6, rivalry: 1, spite: 0.5, thrift: 1, honour: 0.9, worry: 1, credulity: 1, proof: 0.3,
			talk: 0.75, curiosity: 0.1, candour: 0.6, bluff: 0.1, reach: 6, outspoken: true,
		}
	case deal.Chatty: // trades targets and reports, and passes rumours on
		return character{
			guilt: 0.8, rivalry: 1, caution: 0.1, thrift: 1, honour: 0.6, worry: 1, credulity: 1.2, proof: 0.35,
			talk: 1, curiosity: 0.35, candour: 0.5, bluff: 0.1, reach: 6, outspoken: true,
		}
	}
	// A schemer promises anything, betrays when it looks safe, and smears its target.
	return character{
		guilt: 0.1, rivalry: 1, thrift: 1, worry: 1, credulity: 0.8, proof: 0.5,
		talk: 0.95, curiosity: 0.15, bluff: 0.3, reach: 2, slander: 3,
	}
}
