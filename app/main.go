// Command app is Main Match as it runs in the browser, compiled to WebAssembly.
package main

import "mainmatch/app/screens"

func main() { screens.Run() }
