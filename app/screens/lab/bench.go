package lab

import (
	"slices"

	"mainmatch/app/live"
	"mainmatch/app/store"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// bench is what is to be tried in one game, and what came of the last try.
type bench struct {
	parts  *game.Setup
	memory *memory
	// seated counts the seats of each of the game's bots.
	seated []int
	// sides holds the settings, and any others to compare them with.
	sides []*side
	run   *run
}

// side is one of the settings to try.
type side struct {
	// name is that of the preset which the settings still equal, or "".
	name string
	plan live.Plan
	// edited is what the plan was before the table changed size, or empty. Fitting starts from it, so that there and back loses nothing.
	edited live.Plan
}

func newBench(parts *game.Setup, m *memory) *bench {
	names := bots.Names(parts.Rules)
	b := &bench{parts: parts, memory: m, seated: make([]int, len(names))}
	for _, bot := range parts.Lineup {
		b.seated[slices.Index(names, bot)]++
	}
	b.sides = []*side{{plan: b.dealtIf(!m.Draft, parts.Plan(match.OriginalTable, b.seats()).Settings)}}
	return b
}

// dealtIf returns the plan for some settings, which deals their powers if that is wished.
func (b *bench) dealtIf(wished bool, settings match.Settings) live.Plan {
	if deal := b.parts.Deal; deal != nil && wished {
		return deal(settings)
	}
	return live.Plan{Settings: settings}
}

// powers says how a side's powers are given out.
func (b *bench) powers(s *side) store.Powers {
	switch {
	case s.dealt():
		return store.Dealt
	case match.DealCloses(s.plan.Settings) > 0:
		return store.Drafted
	}
	return store.Unsaid
}

// edit changes a side's settings, and notes whether their powers, if any, are drafted.
func (b *bench) edit(s *side, edited live.Plan) {
	*s = side{plan: edited}
	if powers := b.powers(s); powers != store.Unsaid {
		b.memory.Draft = powers == store.Drafted
	}
}

func (s *side) dealt() bool { return s.plan.HeadStart.Any() }

func (b *bench) lineup() (lineup []string) {
	for i, name := range bots.Names(b.parts.Rules) {
		lineup = append(lineup, slices.Repeat([]string{name}, b.seated[i])...)
	}
	return lineup
}

func (b *bench) seats() int { return len(b.lineup()) }

// seat sets how many seats a bot has, and fits the settings to the table.
func (b *bench) seat(bot, count int) {
	b.seated[bot] = count
	if b.parts.Resize != nil {
		for _, s := range b.sides {
			if s.edited.Settings == nil {
				s.edited = s.plan
			}
			s.name = ""
			s.plan = b.parts.Resize(s.edited, b.seats())
		}
	}
}
