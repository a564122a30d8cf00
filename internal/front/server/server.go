// Package server serves the page and the HTTP API.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.com/pegsol/internal/front/api"
)

// A Server is listening, but not yet answering.
type Server struct {
	URL string
	// Moved reports that the default port was busy.
	Moved bool

	listener net.Listener
	engine   api.Engine
	name     string // the host that the user asked for
	origin   *url.URL
}

// Listen binds an address. Given "", it takes the default or a port near it. The origin, if
// one is given, is where a reverse proxy shows the server.
func Listen(addr, origin string, engine api.Engine) (*Server, error) {
	s := &Server{engine: engine}
	var err error
	if s.origin, err = parseOrigin(origin); err != nil {
		return nil, err
	}
	if addr != "" {
		s.listener, err = net.Listen("tcp", addr)
	} else {
		host, port, _ := net.SplitHostPort(api.LocalAddr)
		first, _ := strconv.Atoi(port)
		for _, port := range []int{first, first + 1, first + 2, first + 3, 0} {
			if s.listener, err = net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
				break
			}
			s.Moved = true
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%w; choose another HOST:PORT with --addr", err)
	}
	s.name, _, _ = net.SplitHostPort(addr)
	host, port, _ := net.SplitHostPort(s.listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	s.URL = "http://" + net.JoinHostPort(host, port) + "/"
	return s, nil
}

// parseOrigin returns an origin as a browser writes it, or nil for "".
func parseOrigin(origin string) (*url.URL, error) {
	if origin == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(origin, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
		return nil, fmt.Errorf("bad --origin %q: give a scheme and a host with no path, such as https://pegs.example.org", origin)
	}
	u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// Serve answers until ctx ends. It then stops the searches, which send what they
// have so far, and waits briefly for those replies to go out.
func (s *Server) Serve(ctx context.Context) error {
	handler, err := newHandler(ctx, s.engine, s.name, s.origin)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 15 * time.Second,
		WriteTimeout: 2*s.engine.Timeout + time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
