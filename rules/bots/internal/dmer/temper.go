package dmer

import "mainmatch/rules/deal"

// temper is what sets the temperaments apart. Honour, spite, mercy and margin are chances of losing, as in [style].
type temper struct {
	// trust is how far it believes a stranger.
	trust float64
	// honour is what breaking its word costs it, and spite what it would give to get even.
	honour, spite float64
	// mercy is what it would give to do as it is asked, and margin what a deal must gain it.
	mercy, margin float64
	// gratitude is what it would give for a garnet's gift, in garnets.
	gratitude float64
	// chatter scales its chance to speak up, and warnings counts the turns for which it tells others of a wrong.
	chatter  float64
	warnings int
	// sly says that it promises what it does not mean to do, and lies in its remarks.
	sly bool
	// loud says that it warns and dares the whole table.
	loud bool
}

var tempers = [...]temper{
	deal.Trusting: {trust: 0.85, honour: 0.25, spite: 0.01, mercy: 0.03, margin: -0.002, gratitude: 2, chatter: 1, warnings: 1},
	deal.Wary:     {trust: 0.5, honour: 0.05, spite: 0.015, margin: 0.004, gratitude: 1, chatter: 0.6, warnings: 2},
	deal.Vengeful: {trust: 0.65, honour: 0.1, spite: 0.04, mercy: 0.005, margin: 0.001, gratitude: 1.5, chatter: 0.8, warnings: 5},
	deal.Chatty:   {trust: 0.75, honour: 0.03, spite: 0.015, mercy: 0.015, gratitude: 1.5, chatter: 1.5, warnings: 4, loud: true},
	deal.Scheming: {trust: 0.6, honour: 0.004, spite: 0.01, gratitude: 0.6, chatter: 1.3, warnings: 2, sly: true},
}

// manners holds the numbers of the table talk that all temperaments share.
var manners = struct {
	// These are chances, before chatter: to propose when it matters, to remark on a claim, and to smear a rival.
	propose, remark, smear float64
	// A gift counts up to mostGift garnets, and for half after giftFades turns.
	mostGift, giftFades float64
	// A broken word or a false remark weighs as much as so many good ones.
	breach float64
	// Full belief takes calming off the odds of a lie, adds alarming to them, or removes confessing of the chance of a truth.
	calming, alarming, confessing float64
	// Each turn of a truce costs its giver idle, with shares of what a catch would gain them and of their zeal for it.
	idle, forgone, unpoliced float64
	// A truce costs wearing more for each turn that has been granted before.
	wearing float64
	// spare is the worth of being spared, and risky the cost from which an offer is too risky rather than too little.
	spare, risky float64
	// revenge is what a cool head expects a broken word to cost it.
	revenge float64
	// credit is the most garnets to come that it counts on.
	credit int
	// patience is how many refusals in a turn are haggling. Each further one is pestering, which weighs
	// as nagging of a false remark, and adds wearying to the price of any deal.
	patience          int
	nagging, wearying float64
}{
	propose: 0.4, remark: 0.1, smear: 0.03,
	mostGift: 5, giftFades: 5, breach: 4,
	calming: 0.6, alarming: 1.5, confessing: 0.9,
	idle: 0.001, forgone: 0.12, unpoliced: 0.04, wearing: 0.15,
	spare: 0.008, risky: 0.05, revenge: 0.02, credit: 3,
	patience: 3, nagging: 0.15, wearying: 0.002,
}
