// Porthole is a BBS door game server: classic trading games over SSH, telnet, a
// serial line or a browser, or as a door behind a BBS. Run `porthole --help`.
package main

import (
	"os"

	"porthole/cmd"
	"porthole/games/catalogue"
)

func main() { os.Exit(cmd.Main(catalogue.All()...)) }
