package lab

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/setup"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

const pickerID = "import-preset"

var shelf = store.Shelf{Storage: device.Notes}

func (b *bench) presetOf(s *side, name string) store.Preset {
	return store.Preset{Name: name, Seats: b.seats(), Settings: s.plan.Settings, Powers: b.powers(s)}
}

func (l *lab) closeSheet() { l.sheet = nil }

func (l *lab) askName(s *side) {
	name := s.name
	var problem error
	l.sheet = func() h.Node {
		return kit.Dialog("Save as a preset", l.closeSheet, h.El("form", "stack",
			h.OnSubmit(func() {
				var saved store.Preset
				saved, problem = shelf.Add(l.bench().presetOf(s, name))
				if problem == nil {
					s.name = saved.Name
					l.sheet = nil
					l.save()
					l.say(kit.Good, "Saved as “"+kit.Isolate(saved.Name)+"”. Set-up offers it too.")
				}
			}),
			kit.TextField("Name", name, func(text string) { name = text }, h.Int("maxlength", store.MaxPresetName), h.Focus("name")),
			h.When(problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(problem.Error())) }),
			kit.Actions(kit.Button("Cancel", l.closeSheet),
				h.If(problem != nil && name != "", kit.Button("Export it instead", func() { exportPreset(l.bench().presetOf(s, name)) })),
				h.El("button", "btn", kit.Primary, h.Text("Save")))))
	}
}

func (l *lab) say(tone kit.Tone, text string) {
	l.notice = func() h.Node { return kit.Notice(tone, text) }
}

func exportPreset(p store.Preset) { device.Download(p.Encode(), p.Name, "preset") }

// load puts a preset on one side of the bench, and seats as many bots as it is for.
func (l *lab) load(p store.Preset, i int) {
	b := l.bench()
	for b.seats() != p.Seats {
		most := slices.Index(b.seated, slices.Max(b.seated))
		b.seat(most, max(b.seated[most]+p.Seats-b.seats(), 0))
	}
	if i == len(b.sides) {
		b.sides = append(b.sides, nil)
	}
	deal := p.Powers == store.Dealt || p.Powers == store.Unsaid && !l.Draft
	b.sides[i] = &side{name: p.Name, plan: b.dealtIf(deal, p.Settings)}
	l.save()
}

func (l *lab) presetsCard() h.Node {
	b := l.bench()
	saved := shelf.List(b.parts.Rules)
	return kit.Card("Presets",
		h.When(l.notice != nil, l.notice),
		h.If(len(saved) > 0, h.Ul("presets", h.Range(len(saved), func(i int) h.Node {
			p := saved[i]
			named := func(verb string) h.Node { return h.Aria("label", verb+" "+p.Name) }
			return h.Li("row", h.Div("row preset-name", kit.Name(p.Name, h.Class("label")), h.Span("hint", kit.Count(p.Seats, "seat", "seats"))),
				h.Div("row preset-actions",
					kit.Button("Load", func() { l.load(p, 0) }, named("Load"), kit.Quiet),
					kit.Button("Compare", func() { l.load(p, 1) }, named("Compare"), kit.Quiet),
					kit.IconButton(kit.IconPlay, "Play "+p.Name, func() { setup.Play(p) }),
					kit.IconButton(kit.IconDownload, "Export "+p.Name, func() { exportPreset(p) }),
					kit.IconButton(kit.IconTrash, "Delete "+p.Name, func() { l.remove(p) })))
		}))),
		h.Div("row spread",
			h.P("hint preset-name", "The pictures of the original board, prizes and payoff table are lost. If you have them, enter them above and export the preset for others."),
			h.Label("btn home-picker", h.Span("", "Import a preset"), kit.Icon(kit.IconUpload),
				h.Input("", h.ID(pickerID), h.Attr("type", "file"), h.On("change", func(ctx app.Context, _ app.Event) {
					browser.ReadPicked(pickerID, store.MaxPresetSize, func(file browser.File) {
						ctx.Dispatch(func(app.Context) { l.receive(file) })
					})
				})))))
}

func (l *lab) remove(p store.Preset) {
	shelf.Remove(p)
	l.notice = func() h.Node {
		return kit.Notice(kit.Neutral, "Deleted “"+kit.Isolate(p.Name)+"”.", kit.Button("Undo", func() { l.keep(p, "Restored") }, kit.Icon(kit.IconUndo)))
	}
}

func (l *lab) keep(p store.Preset, done string) {
	if saved, err := shelf.Add(p); err != nil {
		l.say(kit.Bad, "“"+kit.Isolate(p.Name)+"” is not saved: "+err.Error()+".")
	} else {
		l.say(kit.Good, done+" “"+kit.Isolate(saved.Name)+"”.")
	}
}

func (l *lab) receive(file browser.File) {
	p, err := store.ReadPreset(file.Data)
	err = cmp.Or(file.Err, err)
	if err != nil {
		l.say(kit.Bad, "“"+kit.Isolate(file.Name)+"” was not imported: "+err.Error()+".")
		return
	}
	l.picked = slices.IndexFunc(l.benches, func(b *bench) bool { return b.parts.Rules == p.Settings.Game() })
	l.load(p, 0)
	l.keep(p, "Imported")
}
