//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// settings switch everything on. A lone caller is not slowed, so that the server's own speed shows.
const settings = `
[listen]
web = "0"
rlogin = "0"
telnet_tls = "0"

[ports.commodore]
address = "0"
charset = "petscii"

[bulletins]
ansi = "scores.ans"
text = "scores.txt"

[limits]
lines_per_second = 0
`

// process is a server under measurement.
type process struct {
	*exec.Cmd
	address map[string]string
}

func (b *bench) serve(data string) *process {
	check(os.WriteFile(filepath.Join(data, "porthole.toml"), []byte(settings), 0o600))
	return b.start(exec.Command(b.binary, "serve", "--data", data, "--ssh", "0", "--telnet", "0"))
}

func (b *bench) serveBaseline(kind string) *process {
	return b.start(exec.Command(must(os.Executable()), "-baseline", kind))
}

var listening = regexp.MustCompile(`listening way=(\S+) address=(\S+)`)

const opened = "Ctrl-C closes it"

// start runs a server until the part ends, and returns once it is open.
func (b *bench) start(command *exec.Cmd) *process {
	p := &process{command, map[string]string{}}
	output := must(command.StdoutPipe())
	command.Stderr, command.SysProcAttr = command.Stdout, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	check(command.Start())
	b.cleanUps = append(b.cleanUps, p.stop)
	var said string
	for lines := bufio.NewReader(output); !strings.Contains(said, opened); {
		line, err := lines.ReadString('\n')
		if said += line; err != nil {
			log.Panicf("the server did not open:\n%s", said)
		}
	}
	for _, match := range listening.FindAllStringSubmatch(said, -1) {
		p.address[match[1]] = match[2]
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return p
}

func (p *process) stop() {
	_ = p.Process.Signal(syscall.SIGTERM)
	_ = p.Wait()
}

// residentKiB counts all that is in memory, mapped files too.
func (p *process) residentKiB() float64 {
	pages := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.Process.Pid)))))[1]
	return must(strconv.ParseFloat(pages, 64)) * float64(os.Getpagesize()) / 1024
}

// cpuTime is user and system time together, which Linux counts in hundredths of a second.
func (p *process) cpuTime() time.Duration {
	_, stat, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid)))), ") ")
	fields := strings.Fields(stat)
	return time.Duration(must(strconv.Atoi(fields[11]))+must(strconv.Atoi(fields[12]))) * 10 * time.Millisecond
}
