// Worker is the program that runs in the page's Web Worker, away from the screen. It does what app/jobs lists.
package main

import (
	"time"

	"mainmatch/app/browser"
	"mainmatch/app/jobs"
)

func main() {
	server := jobs.NewServer(jobs.Kinds(), browser.PostToPage)
	work := make(chan struct{}, 1)
	browser.OnPageMessage(func(message string) {
		if err := server.Receive(message); err != nil {
			panic(err) // the page hears of the crash, and carries on without a worker
		}
		select {
		case work <- struct{}{}:
		default:
		}
	})
	for range work {
		for server.Work() {
			time.Sleep(time.Millisecond) // messages arrive only while the program waits
		}
	}
}
