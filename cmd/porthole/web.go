package main

import (
	"net"

	"porthole/internal/door/web"
)

func (s *server) openWeb() error {
	if s.Settings.Listen.Web == "" {
		return nil
	}
	listener, err := s.listen("web", s.Settings.Listen.Web, "--web")
	if err != nil {
		return err
	}
	if err := web.Answer(s.Door, listener); err != nil {
		return err
	}
	s.advice = append(s.advice, "http://"+net.JoinHostPort(reachedAt(listener))+"/")
	return nil
}
