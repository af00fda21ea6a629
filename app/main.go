// Command app is Main Match as it runs in the browser, compiled to WebAssembly.
package main

import (
	"runtime/debug"

	"mainmatch/app/ui/shell"
)

func main() {
	// The heap is a few megabytes, and by default nearly every redraw would set off a collection.
	debug.SetGCPercent(500)
	shell.Run()
}
