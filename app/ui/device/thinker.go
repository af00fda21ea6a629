package device

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
)

// Thinker answers for the bots of a mounted component's match, and says so when it can't.
type Thinker struct {
	*jobs.Thinker
	stall error
}

// NewThinker returns one that draws ctx's component again when the bots stall.
func NewThinker(ctx app.Context) *Thinker {
	t := &Thinker{}
	t.Thinker = jobs.NewThinker(Page(ctx), func(cause error) {
		ctx.Dispatch(func(app.Context) { t.stall = cause })
	})
	return t
}

// Notice is empty unless the bots have stalled.
func (t *Thinker) Notice() h.Node {
	return h.When(t.stall != nil, func() h.Node {
		return kit.Notice(kit.Bad, "The bots can't move, because their background worker has failed: "+t.stall.Error()+
			". The match waits for them, and no move is lost. If trying again does not help, check the connection and reload.",
			kit.Button("Try again", func() {
				t.stall = nil
				t.Retry()
			}, kit.Primary))
	})
}
