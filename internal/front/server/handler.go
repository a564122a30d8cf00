package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/sync/semaphore"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/internal/front/site"
)

// The codes of the errors that only the server has.
const (
	forbidden   = "forbidden"
	notFound    = "not_found"
	wrongMethod = "method_not_allowed"
	busy        = "busy"
	unavailable = "unavailable"
)

var statuses = map[string]int{
	api.UnknownOp: http.StatusNotFound, api.TooLarge: http.StatusRequestEntityTooLarge, api.Internal: http.StatusInternalServerError,
	forbidden: http.StatusForbidden, notFound: http.StatusNotFound, wrongMethod: http.StatusMethodNotAllowed,
	busy: http.StatusTooManyRequests, unavailable: http.StatusServiceUnavailable,
}

// bodyMemory bounds the bodies of all requests in hand. A body counts only as it arrives, so a
// stalled upload holds next to nothing. A whole one counts as at least leastBody, which bounds
// their number too.
const bodyMemory, leastBody = 16 << 20, 16 << 10

type handler struct {
	names   []string // These are the host names that the server answers to.
	origin  string   // A proxy shows the server here, if there is one.
	origins http.CrossOriginProtection
	files   map[string]file
	bodies  *semaphore.Weighted
	flights flights
	lanes   *lanes
}

func newHandler(ctx context.Context, engine api.Engine, name string, origin *url.URL) (*handler, error) {
	files, err := pageFiles()
	h := &handler{names: []string{"localhost", name}, files: files, bodies: semaphore.NewWeighted(bodyMemory), flights: flights{ctx: ctx}, lanes: newLanes(engine)}
	if origin != nil && err == nil {
		h.names, h.origin = append(h.names, origin.Hostname()), origin.String()
		err = h.origins.AddTrustedOrigin(origin.String())
	}
	return h, err
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", site.Policy+"; frame-ancestors 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	op, isAPI := strings.CutPrefix(r.URL.Path, "/api/v1/")
	f, isFile, err := h.fileAt(r.URL.Path)
	switch {
	case !h.knowsHost(r.Host):
		refuse(w, forbidden, "this server does not answer to that host name; use the address that it printed, or name a proxy with --origin")
	case h.origins.Check(r) != nil:
		refuse(w, forbidden, "requests from other sites are refused; behind a proxy, name it with --origin")
	case err != nil:
		refuse(w, api.Internal, err.Error())
	case isFile && (r.Method == http.MethodGet || r.Method == http.MethodHead):
		f.ServeHTTP(w, r)
	case isFile:
		w.Header().Set("Allow", "GET, HEAD")
		refuse(w, wrongMethod, "use GET")
	case !isAPI:
		refuse(w, notFound, "there is no such page")
	case r.Method != http.MethodPost:
		w.Header().Set("Allow", "POST")
		refuse(w, wrongMethod, "use POST, with the request as the body")
	default:
		h.answer(w, r, op)
	}
}

// knowsHost refuses names that another site could point at this machine. A
// number cannot be made to point elsewhere.
func (h *handler) knowsHost(hostport string) bool {
	host, _, err := net.SplitHostPort(hostport)
	if err != nil {
		host = strings.Trim(hostport, "[]")
	}
	return net.ParseIP(host) != nil || host != "" && slices.ContainsFunc(h.names, func(name string) bool { return strings.EqualFold(host, name) })
}

// A meteredBody charges the memory for bodies with what is written to it.
type meteredBody struct {
	data   bytes.Buffer
	memory *semaphore.Weighted
	held   int64
}

func (b *meteredBody) hold(bytes int64) error {
	if !b.memory.TryAcquire(bytes) {
		return &api.Error{Code: unavailable, Message: "the server has too many requests in hand; try again shortly"}
	}
	b.held += bytes
	return nil
}

func (b *meteredBody) Write(p []byte) (int, error) {
	if err := b.hold(int64(len(p))); err != nil {
		return 0, err
	}
	return b.data.Write(p)
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request, op string) {
	if r.ContentLength > api.MaxBytes {
		refuse(w, api.TooLarge, fmt.Sprintf("the request is longer than the limit of %d bytes", api.MaxBytes))
		return
	}
	metered := &meteredBody{memory: h.bodies}
	defer func() { h.bodies.Release(metered.held) }()
	_, err := io.CopyBuffer(metered, io.LimitReader(r.Body, api.MaxBytes+1), make([]byte, 4<<10))
	if err == nil {
		err = metered.hold(max(0, leastBody-metered.held))
	}
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		refuse(w, refusal.Code, refusal.Message)
		return
	} else if err != nil {
		refuse(w, api.BadRequest, "the request did not arrive whole")
		return
	}
	body := metered.data.Bytes()
	if len(body) == 0 {
		body = []byte("{}")
	}
	request, err := api.Decode(body)
	if err == nil && cmp.Or(request.Op, op) != op {
		err = errors.New("the op in the body is not the op in the route")
	}
	if op == "link" {
		request.Site = cmp.Or(request.Site, h.origin, "http://"+r.Host)
	}
	var reply api.Reply
	if request.Op = op; err == nil {
		reply, err = h.flights.do(r.Context(), request, h.lanes.run)
	}
	respond(w, api.Encode(request.ID, reply, err), err)
}

func refuse(w http.ResponseWriter, code, message string) {
	err := &api.Error{Code: code, Message: message}
	respond(w, api.Encode(nil, nil, err), err)
}

func respond(w http.ResponseWriter, body []byte, err error) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		code := api.AsError(err).Code
		if code == busy || code == unavailable {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(cmp.Or(statuses[code], http.StatusBadRequest))
	}
	_, _ = w.Write(body) // the client may have left
}
