package door

import (
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"

	"porthole/config"
	"porthole/door/internal/rlogin"
	"porthole/internal/accounts"
)

func checkBoardNames(settings *config.Settings) error {
	for _, name := range slices.Sorted(maps.Keys(settings.Boards)) {
		if err := accounts.CheckBoardName(name); err != nil {
			return fmt.Errorf("%s: boards.%q: %w", settings.File, name, err)
		}
	}
	return nil
}

func (s *server) openRLogin() error {
	if s.Settings().Listen.RLogin == "" {
		return nil
	}
	if err := checkBoardNames(s.Settings()); err != nil {
		return err
	}
	boards := slices.Sorted(maps.Keys(s.Settings().Boards))
	if len(boards) == 0 {
		if bound, err := net.ResolveTCPAddr("tcp", s.Settings().Listen.RLogin.Resolve(s.Settings().Listen.Public)); err == nil && !bound.IP.IsLoopback() {
			return fmt.Errorf("RLogin on the network takes only the boards that you name; add a [boards.NAME] table to %s, or use --rlogin 127.0.0.1:PORT", s.Settings().File)
		}
		boards = []string{rlogin.LocalBoard}
	}
	listener, err := s.listen("rlogin", s.Settings().Listen.RLogin, "--rlogin")
	if err != nil {
		return err
	}
	go s.Answer(listener, rlogin.Way{Door: s.Server})
	host, port := reachedAt(listener)
	s.Ways = append(s.Ways, fmt.Sprintf("RLogin to %s port %s, from a BBS (boards: %s)", host, port, strings.Join(boards, ", ")))
	return nil
}
