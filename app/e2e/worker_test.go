//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

const workerNotice = "background worker has failed"

// watchWorkers counts the workers that the page starts and ends, and the plans that they send back.
const watchWorkers = `
	globalThis.workers = { started: 0, ended: 0, plans: 0 };
	globalThis.Worker = class extends Worker {
		constructor(url) {
			super(url);
			workers.started++;
			this.addEventListener("message", ({ data }) => (workers.plans += JSON.parse(data).done ? 1 : 0));
		}
		terminate() {
			workers.ended++;
			super.terminate();
		}
	};`

// playAmongExperts plays a small Cycle to its end, which it reaches only if the bots answer.
func playAmongExperts(p *Page, midway func()) {
	p.T.Helper()
	importCycle(p, 5, map[match.Seat]string{1: bots.Expert, 2: bots.Expert, 3: bots.Expert, 4: bots.Expert})
	p.WaitText("Wants to duel")
	forAll(p, "Cooperate with all")
	midway()
	endSoloCycle(p)
}

func isWorkerFile(name, extension string) bool {
	return strings.HasPrefix(name, "worker-") && strings.HasSuffix(name, extension)
}

func TestBotsThinkInAWorkerThatLoadsOnlyForThem(t *testing.T) {
	p := New(t, Options{Base: "/repo/", Script: watchWorkers})
	importCycle(p, 3, nil)
	p.Click("I'm Ada")
	p.Click("Cooperate: Ben")
	if slices.ContainsFunc(p.Server.Requests(), func(name string) bool { return isWorkerFile(name, "") }) {
		t.Error("a match without bots loaded the worker")
	}
	playAmongExperts(p, func() {})
	if plans := Eval[int](p, "workers.plans"); plans < 12 || strings.Contains(p.Text(), workerNotice) {
		t.Errorf("the worker sent %d plans, and the page says:\n%s", plans, p.Text())
	}
	p.Go("#/")
	p.WaitFor("workers.started === 1 && workers.ended === 1")
}

func TestAWorkerThatDiesIsReplacedWithoutAWord(t *testing.T) {
	p := New(t, Options{Script: watchWorkers})
	p.Go("#/")
	p.AllowErrors("panic", "exit code")
	crashWorkerAtItsSixthMessage(p)
	playAmongExperts(p, func() {})
	if started := Eval[int](p, "workers.started"); started != 2 || strings.Contains(p.Text(), workerNotice) {
		t.Errorf("%d workers were started, and the page says:\n%s", started, p.Text())
	}
}

func TestWithoutAWorkerTheMatchWaitsAndIsKept(t *testing.T) {
	for _, extension := range []string{".js", ".wasm"} {
		t.Run(extension, func(t *testing.T) {
			p := Open(t, "#/")
			p.AllowErrors("net::ERR", "Failed to fetch")
			p.Server.Refuse(func(name string) bool { return isWorkerFile(name, extension) })
			importCycle(p, 3, map[match.Seat]string{1: bots.Expert, 2: bots.Expert})
			p.WaitText(workerNotice)
			forAll(p, "Cooperate with all")
			p.Screenshot("worker-lost")
			if choices := choicesIn(t, openMatch(p).Encode()); choices != 2 {
				t.Errorf("%d choices are stored, want the player's two", choices)
			}
			p.Server.Refuse(func(string) bool { return false })
			p.Click("Try again")
			endSoloCycle(p)
		})
	}
}

// crashWorkerAtItsSixthMessage garbles that message, which ends the worker's program.
func crashWorkerAtItsSixthMessage(p *Page) {
	p.Run(`const post = Worker.prototype.postMessage;
		let posted = 0;
		Worker.prototype.postMessage = function (message) { post.call(this, ++posted === 6 ? "garbled" : message); }`)
}
