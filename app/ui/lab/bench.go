package lab

import (
	"slices"

	"mainmatch/app/presets"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// bench is what is to be tried in one game, and what came of the last try.
type bench struct {
	front  *game.Front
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
	plan table.Plan
	// edited is what the plan was before the table changed size, or empty. Fitting starts from it, so that there and back loses nothing.
	edited table.Plan
}

func newBench(front *game.Front, m *memory) *bench {
	names := bots.Names(front.Rules)
	b := &bench{front: front, memory: m, seated: make([]int, len(names))}
	for _, bot := range front.Study.Lineup {
		b.seated[slices.Index(names, bot)]++
	}
	b.sides = []*side{{plan: b.dealtIf(!m.Draft, front.Plan(match.OriginalTable, b.seats()).Settings)}}
	return b
}

// dealtIf returns the plan for some settings, which deals their powers if that is wished.
func (b *bench) dealtIf(wished bool, settings match.Settings) table.Plan {
	if deal := b.front.Study.Deal; deal != nil && wished {
		return deal(settings)
	}
	return table.Plan{Settings: settings}
}

// powers says how a side's powers are given out.
func (b *bench) powers(s *side) presets.Powers {
	switch {
	case s.dealt():
		return presets.Dealt
	case match.DealCloses(s.plan.Settings) > 0:
		return presets.Drafted
	}
	return presets.Unsaid
}

// edit changes a side's settings, and notes whether their powers, if any, are drafted.
func (b *bench) edit(s *side, edited table.Plan) {
	*s = side{plan: edited}
	if powers := b.powers(s); powers != presets.Unsaid {
		b.memory.Draft = powers == presets.Drafted
	}
}

func (s *side) dealt() bool { return s.plan.HeadStart.Any() }

func (b *bench) lineup() (lineup []string) {
	for i, name := range bots.Names(b.front.Rules) {
		lineup = append(lineup, slices.Repeat([]string{name}, b.seated[i])...)
	}
	return lineup
}

func (b *bench) seats() int { return len(b.lineup()) }

// seat sets how many seats a bot has, and fits the settings to the table.
func (b *bench) seat(bot, count int) {
	b.seated[bot] = count
	if b.front.Resize != nil {
		for _, s := range b.sides {
			if s.edited.Settings == nil {
				s.edited = s.plan
			}
			s.name = ""
			s.plan = b.front.Resize(s.edited, b.seats())
		}
	}
}
