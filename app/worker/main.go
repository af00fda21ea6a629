// Worker is the program that runs in the page's Web Worker, away from the screen. It does what app/jobs lists.
package main

import (
	"mainmatch/app/browser"
	"mainmatch/app/worker/jobs"
)

func main() {
	server := jobs.NewServer(jobs.Kinds(), browser.PostToPage)
	browser.OnPageMessage(func(message string) {
		if err := server.Serve(message); err != nil {
			panic(err) // the page hears of the crash, and starts another worker
		}
	})
	select {} // the page ends the worker
}
