package lab

import (
	"encoding/json"
	"slices"

	"mainmatch/app/store"
	"mainmatch/rules/bots"
)

const memoryKey = "mainmatch/lab"

// memory is what the lab keeps from one visit to the next.
type memory struct {
	Matches int    `json:"matches"`
	Seed    string `json:"seed"`
	// Draft says that powers are drafted rather than dealt.
	Draft bool `json:"draft"`
}

func recall(storage store.Storage) memory {
	m := memory{Seed: "1"}
	text, _ := storage.Get(memoryKey)
	_ = json.Unmarshal([]byte(text), &m) // what can't be read keeps its default
	if !slices.Contains(lengths, m.Matches) {
		m.Matches = 1000
	}
	return m
}

func (m *memory) remember(storage store.Storage) {
	text, _ := json.Marshal(m)
	_ = storage.Set(memoryKey, string(text)) // it is tried again
}

// keptBench is a bench as it is stored.
type keptBench struct {
	Seated map[string]int `json:"bots"`
	Sides  []keptSide     `json:"sides"`
}

type keptSide struct {
	Name     string          `json:"name,omitempty"`
	Settings json.RawMessage `json:"settings"`
	Deal     bool            `json:"deal,omitempty"`
}

func (b *bench) key() string { return memoryKey + "/" + b.parts.Rules.ID }

func (b *bench) remember(storage store.Storage) {
	kept := keptBench{Seated: map[string]int{}}
	for i, name := range bots.Names(b.parts.Rules) {
		kept.Seated[name] = b.seated[i]
	}
	for _, s := range b.sides {
		encoded, _ := json.Marshal(s.plan.Settings) // every game's settings encode
		kept.Sides = append(kept.Sides, keptSide{s.name, encoded, s.dealt()})
	}
	text, _ := json.Marshal(kept)
	_ = storage.Set(b.key(), string(text)) // it is tried again
}

// recall takes up what was remembered, unless any of it can't be used.
func (b *bench) recall(storage store.Storage) {
	var kept keptBench
	text, _ := storage.Get(b.key())
	if json.Unmarshal([]byte(text), &kept) != nil || len(kept.Sides) == 0 || len(kept.Sides) > 2 {
		return
	}
	rules, later := b.parts.Rules, bench{parts: b.parts, memory: b.memory}
	for _, name := range bots.Names(rules) {
		later.seated = append(later.seated, min(max(kept.Seated[name], 0), rules.MaxSeats))
	}
	if rules.CheckSeats(later.seats()) != nil {
		return
	}
	for _, s := range kept.Sides {
		settings, err := rules.ReadSettings(s.Settings, later.seats())
		if err != nil || settings.Check(later.seats()) != nil {
			return
		}
		later.sides = append(later.sides, &side{name: s.Name, plan: b.dealtIf(s.Deal, settings)})
	}
	*b = later
}
