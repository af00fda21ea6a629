package phone

import (
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// mostOverheard is how many remarks to the whole table stay on its screen.
const mostOverheard = 3

func overheard(public match.View) h.Node {
	v := public.(*cycle.View)
	remarks := v.TableTalk(mostOverheard)
	return h.Ul("lines", h.Shown(len(remarks) > 0), h.Range(len(remarks), func(i int) h.Node {
		by := remarks[i].By
		voice := words.Voice{View: v, Speaker: by, Character: cast.Find(v.Name(by))}
		return kit.Line(int(by), kit.Neutral, words.NameOf(v, by)+": "+voice.Say(remarks[i].Remark.To(match.NoSeat)))
	}))
}
