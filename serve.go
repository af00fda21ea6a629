// Command serve shows the built site on this computer only.
package main

import (
	"flag"
	"fmt"
	"os"

	"mainmatch/build/preview"
)

func main() {
	dir := flag.String("dir", "dist", "folder to serve")
	port := flag.Int("port", 8000, "port to listen on; 0 takes any free one")
	flag.Parse()
	if err := preview.Serve(*dir, *port); err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}
