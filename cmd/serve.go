package cmd

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"porthole/config"
	"porthole/door"
)

type serveCommand struct {
	SSH       *config.Address `name:"ssh" placeholder:"ADDR" help:"Where to answer SSH: a port, a host and port, or off (default: 2222)."`
	Telnet    *config.Address `placeholder:"ADDR" help:"Where to answer telnet (default: 2323)."`
	TelnetTLS *config.Address `name:"telnet-tls" placeholder:"ADDR" help:"Where to answer telnet over TLS (default: off)."`
	RLogin    *config.Address `name:"rlogin" placeholder:"ADDR" help:"Where to answer boards by RLogin (default: off)."`
	Web       *config.Address `placeholder:"ADDR" help:"Where to answer browsers (default: off)."`
	HTTPS     *config.Address `name:"https" placeholder:"ADDR" help:"Where to answer browsers by HTTPS (default: off)."`
	serialFlags
	Public bool `help:"Open bare ports to the network, and not just to this machine."`
}

func (*serveCommand) Help() string {
	return "Examples:\n\n\tporthole serve\n\tporthole serve --web 8080\n\tporthole serve --public --ssh 2200 --telnet off\n\tporthole serve --rlogin 5513 --serial /dev/ttyUSB0 --speed 2400"
}

func (c *serveCommand) Run(g *globals) error {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	read := func() (*config.Settings, error) {
		settings, err := g.settings()
		c.applyFlags(&settings.Listen)
		c.chooseLines(settings)
		return settings, err
	}
	settings, err := read()
	if err != nil {
		return err
	}
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	d, err := door.Open(settings, logTo(os.Stderr, slog.LevelInfo), g.games...)
	if err != nil {
		return err
	}
	defer d.Close()
	defer d.ReloadWhenAsked(hangUps, read)()
	context.AfterFunc(stopping, stop) // so that a second Ctrl-C does not wait
	go manageMemory(stopping)
	return d.Serve(stopping, func(directions door.Directions) { announceOpen(settings, directions) })
}

func (c *serveCommand) applyFlags(listen *config.Listen) {
	listen.Public = listen.Public || c.Public
	for setting, flag := range map[*config.Address]*config.Address{&listen.SSH: c.SSH, &listen.Telnet: c.Telnet, &listen.TelnetTLS: c.TelnetTLS, &listen.RLogin: c.RLogin, &listen.Web: c.Web, &listen.HTTPS: c.HTTPS} {
		if flag != nil {
			*setting = *flag
		}
	}
}

func announceOpen(settings *config.Settings, directions door.Directions) {
	notes := append(directions.Notes, "Data: "+settings.DataDir)
	if !settings.Listen.Public && strings.Contains(directions.Ways[0], "localhost") {
		notes = append(notes, "Only this machine can call. Add --public to let friends in.")
	}
	fmt.Printf("\n%s is open. Call it with:\n\n    %s\n\n%s\nCtrl-C closes it.\n\n",
		settings.Name, strings.Join(directions.Ways, "\n    "), strings.Join(notes, "\n"))
}

// serialFlags are the part of `serve` that opens serial lines.
type serialFlags struct {
	Serial []string     `placeholder:"DEVICE" sep:"none" help:"A serial line to answer, with a modem or a terminal on it; may be repeated, or off."`
	Speed  config.Count `placeholder:"BAUD" help:"The speed of the serial lines (default: 9600)."`
	Flow   config.Flow  `name:"flow-control" placeholder:"KIND" help:"Their flow control: none, rts/cts or xon/xoff (default: none)."`
}

// chooseLines makes the devices named the only lines. One that is in the settings keeps what they say of it.
func (f serialFlags) chooseLines(settings *config.Settings) {
	lines := settings.Serial
	if len(f.Serial) > 0 {
		settings.Serial = map[string]config.Line{}
	}
	for _, device := range f.Serial {
		if strings.EqualFold(device, "off") {
			continue
		}
		settings.Serial[device] = config.Line{Device: device}
		for _, line := range lines {
			if line.Device == device {
				settings.Serial[device] = line
			}
		}
	}
	for name, line := range settings.Serial {
		line.Speed, line.Flow = cmp.Or(f.Speed, line.Speed), cmp.Or(f.Flow, line.Flow)
		settings.Serial[name] = line
	}
}
