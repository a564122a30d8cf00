package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/getkin/kin-openapi/openapi3"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/solve"
)

func testEngine() api.Engine {
	return api.Engine{Options: solve.Options{Memory: 256 << 20}, Timeout: time.Minute, Solver: &solve.Solver{TableMemory: 8 << 20}}
}

func testHandler(t *testing.T) *handler {
	t.Helper()
	h, err := newHandler(t.Context(), testEngine(), "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func send(h http.Handler, method, path, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, "http://127.0.0.1:7433"+path, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	h.ServeHTTP(w, r)
	return w
}

// closeObjects makes a schema refuse the fields that it does not describe.
func closeObjects(s *openapi3.Schema) {
	if len(s.Properties) > 0 {
		s.AdditionalProperties.Has = new(false)
	}
	for _, p := range s.Properties {
		closeObjects(p.Value)
	}
	if s.Items != nil {
		closeObjects(s.Items.Value)
	}
}

func TestRepliesMatchOpenAPI(t *testing.T) {
	h := testHandler(t)
	doc, err := openapi3.NewLoader().LoadFromData(send(h, "GET", "/api/v1/openapi.yaml", "").Body.Bytes())
	if err == nil {
		err = doc.Validate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	conforms := func(content openapi3.Content, text string) {
		t.Helper()
		var value any
		schema := content.Get("application/json").Schema.Value
		closeObjects(schema)
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Errorf("%.200s: %v", text, err)
		} else if err := schema.VisitJSON(value); err != nil {
			t.Errorf("%.200s: %.300v", text, err)
		}
	}
	tried := map[string]bool{}
	for _, c := range []struct {
		op, body string
		status   int
		want     string
	}{
		{"solve", `{"id":[1],"board":"triangle5","fewest":true}`, 200, `{"id":[1],"status":"solved"`},
		{"solve", `{"id":null,"board":"triangle5"}`, 200, `{"id":null,`},
		{"solve", `{"board":"french","vacate":["d4"]}`, 200, `"kind":"class"`},
		{"solve", `{"board":"6x1","start":["b1","c1","e1"],"finish":["f1"]}`, 200, `"solved"`},
		{"solve", `{"board":"4x1","start":["c1"],"finish":["a1","b1"]}`, 200, `"kind":"pagoda"`},
		{"solve", `{"board":"triangle5","vacate":["b3"],"finish":"a1"}`, 200, `"kind":"exhaustive"`},
		{"solve", `{"board":"wiegleb","fewest":true,"timeout":0.05}`, 200, `"limit":"time"`},
		{"solve", `{"board":"triangle5","at_most":9}`, 200, `"kind":"moves"`},
		{"solve", `{"board":"9x9","vacate":["a1"]}`, 200, `"solved"`},
		{"count", `{"board":"9x9","start":["d5","e5"],"finish":"any"}`, 200, `"solutions":"2"`},
		{"solve", `{"id":"x","vacate":["z9"]}`, 400, `{"id":"x","error":{"code":"bad_request"`},
		{"solve", `{"op":"count"}`, 400, `not the op in the route`},
		{"verify", `{"moves":"Title 1\n5-17 (12-10)"}`, 200, `"remarks"`},
		{"verify", `{"moves":["d2-d4","d2-d4"]}`, 200, `"illegal_move"`},
		{"verify", `{"moves":"` + strings.Repeat(" ", api.MaxBytes) + `"}`, 413, `"too_large"`},
		{"count", `{"diagram":".\no o\no o o\no o o o\no o o o o"}`, 200, `"solutions":"29760"`},
		{"analyze", `{"start":["d2","d3","d5","a3"],"finish":["d6"],"moves":["d2-d4"]}`, 200, `"stranded":["a3"]`},
		{"analyze", `{"board":"triangle5","only":"line"}`, 200, `"line":["`},
		{"analyze", `{"board":"wiegleb","vacate":["e1"],"finish":["e1"],"only":"hint","timeout":0.01}`, 200, `"line":[],"unproved_line":["`},
		{"analyze", `{"moves":"d4-d2"}`, 400, `"illegal_move"`},
		{"analyze", `{"start":["b4","c4","d3","e4"],"finish":["d4"],"moves":["c4-a4"]}`, 200, `"lost_at":0`},
		{"analyze", `{"board":"triangle5","moves":"a3-a1 c5-a3 c3-c5"}`, 200, `"reason":{"kind":"ending"`},
		{"solve", `{"board":"triangle5","aim":"packages"}`, 200, `"kind":"three"`},
		{"solve", `{"board":"french","vacate":["d4"],"aim":"fewest-pegs"}`, 200, `"pegs_left":2`},
		{"solve", `{"aim":"packages","fewest":true}`, 400, `give one aim`},
		{"count", `{"board":"triangle4","only":"levels"}`, 200, `"levels":[{"pegs":9`},
		{"count", `{"board":"triangle5","only":"games"}`, 200, `"games":"568630"`},
		{"count", `{"board":"triangle5","only":"chance"}`, 200, `"win_chance":0.00025449816`},
		{"count", `{"board":"triangle5","only":"shortest"}`, 200, `"shortest_solutions":"1362"`},
		{"solve", `{"board":"triangle5","aim":"longest-sweep"}`, 200, `"sweep":3`},
		{"solve", `{"board":"triangle5","aim":"most-pegs"}`, 200, `"pegs_left":8`},
		{"analyze", `{"board":"triangle5","only":"finishes"}`, 200, `"finishes":["a1","a4","d4","c5"]`},
		{"render", `{"moves":"d2-d4"}`, 200, `"media_type":"image/svg+xml","data":"\u003csvg`},
		{"render", `{"format":"png","size":64,"arrows":["d2-d4"],"highlight":["a3"]}`, 200, `"data":"iVBORw0KGgo`},
		{"render", `{"format":"png","size":99999}`, 400, `from 32 to 4096`},
		{"link", `{"moves":"5-17","site":"https://pegs.example.org"}`, 200, `"link":"https://pegs.example.org/#/link/1/`},
		{"survey", `{"board":"triangle4"}`, 200, `"move_count":5`},
		{"puzzle", `{"daily":"2027-01-04"}`, 200, `"easy"`},
		{"puzzle", `{"series":2,"style":"one-way","seed":1}`, 200, `"style":"one-way","par":`},
		{"puzzle", `{"daily":"2027-01-04","seed":20270104}`, 200, `"easy"`},
		{"puzzle", `{"daily":"2027-01-04","seed":1}`, 400, `not both`},
		{"ladder", `{"rung":60}`, 200, `"vacate":["d4"]`},
		{"ladder", `{"rung":1,"only":"chance"}`, 200, `"win_chance":0.5`},
		{"plan", `{"start":["c3","c4","d4","e4"],"finish":["c3"],"moves":"c3-c5","stages":[]}`, 200, `"made":1`},
		{"plan", `{"stages":[["d4"],["z9"]]}`, 400, `stages, position 2`},
		{"plan", `{"board":"french","vacate":["d4"]}`, 200, `"impossible"`},
		{"puzzle", `{"series":2,"seed":1,"avoid":[["d4"]]}`, 200, `"seed":1`},
		{"puzzle", `{"daily":"2027-01-04","avoid":[["d4"]]}`, 400, `just one puzzle`},
		{"analyze", `{"start":["c3","c4","d4","e4"],"finish":["c3"],"moves":"d4-b4"}`, 200, `"sign":{"kind":"blocked"`},
		{"solve", `{"board":"triangle5","marked":{"a5":"b2"}}`, 200, `"kind":"condition"`},
		{"solve", `{"board":"triangle5","vacate":"any","watch":"a1","final_sweep":2}`, 200, `"watch":"a1","final_sweep":2`},
		{"solve", `{"figure":"soldiers2","aim":"packages"}`, 400, `cannot honour`},
		{"verify", `{"marked":{"d3":"d1"},"moves":"d2-d4"}`, 200, `"breach":"jump 1 takes the marked peg from d3"`},
		{"analyze", `{"watch":"d2","moves":"d2-d4 d5-d3"}`, 200, `"reason":{"kind":"condition"`},
		{"analyze", `{"board":"triangle5","moves":"a3-a1","only":"jumps"}`, 200, `"best_score":34}]}`},
		{"count", `{"start":["d2","d3","a3"],"reach":["d4"],"only":"distinct"}`, 200, `"distinct_solutions":"1"`},
		{"puzzle", `{"style":"unique","seed":1}`, 200, `"series":2`},
		{"puzzle", `{"watch":"d2"}`, 400, `is about a board`},
		{"survey", `{"board":"triangle4","final_sweep":2}`, 400, `is about a board`},
		{"plan", `{"watch":"d2"}`, 400, `cannot honour`},
		{"survey", `{"graph6":"Ch"}`, 200, `"solvable":"some","vacancies":[{"vacate":"0","fewest_pegs":2,"most_pegs":2}`},
		{"survey", `{"graph6":"Cl","only":"moves"}`, 200, `"moves":["2-(`},
		{"survey", `{"board":"triangle4","only":"pegs"}`, 200, `"solvable":"some"`},
		{"survey", `{"diagram":"# pegsol/1 graph6=Bg\n0:o 1:o 2:."}`, 200, `"solvable":"some"`},
		{"survey", `{"only":"holes"}`, 400, `use pegs or moves`},
		{"solve", `{"edges":[["a","b"],["b","c"]],"vacate":"any"}`, 200, `"edges":[["a","b"],["b","c"]]`},
		{"solve", `{"edges":[["a","a"]],"vacate":["a"]}`, 400, `edge 1: this is a loop`},
		{"describe", `{"jump_list":[["p","q","r"]],"places":{"p":[0,0],"q":[1,0],"r":[1,1]},"start":[]}`, 200, `"lines":[[0,1],[1,2]]`},
		{"count", `{"graph6":"F~~~w","vacate":["0"]}`, 200, `more than 48 symmetries`},
		{"solve", `{"graph6":""}`, 400, `is not graph6`},
		{"ladder", `{"rung":61}`, 400, `rungs 1 to 60`},
		{"solve", `{"figure":"cross"}`, 200, `"jump_count":5`},
		{"describe", `{"holes":["a1","b1"],"start":[]}`, 200, `"jumps":[]`},
		{"boards", `{}`, 200, `"fireplace"`},
		{"symbols", `{"diagram":"A A B"}`, 200, `{"symbol":"B","meaning":"empty"}`},
		{"book", `{"count":2,"difficulty":"beginner","seed":1,"rungs":"1","lang":"ru"}`, 200, `"puzzles":3`},
		{"book", `{"positions":[{"start":["d2","d3"],"finish":["d4"]}],"figures":true,"title":"A"}`, 200, `"answers":"`},
		{"book", `{"positions":[{"start":["d2","d5"]}]}`, 400, `refusal.bookImpossible`},
		{"book", `{"count":73}`, 400, `limit of 72`},
		{"lessons", `{}`, 200, `"rescue"`},
		{"prepare", `{"board":"triangle6"}`, 200, `{"ready":true}`},
		{"prepare", `{"board":"5x5","vacate":["c2"],"finish":["c2"]}`, 200, `{"ready":true}`},
		{"prepare", `{"board":"3x9","vacate":["a1"],"finish":["a1"]}`, 200, `{"ready":true,"limit":"memory"}`},
		{"prepare", `{"board":"french"}`, 200, `{"ready":false,"limit":"memory"}`},
		{"prepare", `{"board":"wiegleb"}`, 200, `{"ready":false,"limit":"size"}`},
		{"prepare", `{"board":"4x5","vacate":["a1"],"timeout":1e-10}`, 200, `{"ready":false,"limit":"time"}`},
		{"solve", `{"board":"triangle5","moves":"a3-a1 c5-a3 c3-c5"}`, 200, `"after_moves":3,"after_jumps":3,"suggested_aim":"fewest-pegs","lost_by_moves":true`},
		{"solve", `{"board":"diamond41","vacate":["e5"]}`, 200, `"solvable_starts":["d2","f2","e3","b4","h4","c5","g5","b6","h6","e7","d8","f8"]`},
		{"solve", `{"board":"diamond41","vacate":["e5"],"timeout":0.001}`, 200, `"limit":"time"`},
		{"count", `{"board":"triangle5","moves":"a3-a1"}`, 200, `"after_jumps":1`},
	} {
		tried[c.op] = true
		w, route := send(h, "POST", "/api/v1/"+c.op, c.body), doc.Paths.Value("/api/v1/"+c.op).Post
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s %.60s: %d %.300s", c.op, c.body, w.Code, w.Body)
		}
		response := route.Responses.Default()
		if w.Code == http.StatusOK {
			response = route.Responses.Status(w.Code)
		}
		conforms(route.RequestBody.Value.Content, c.body)
		conforms(response.Value.Content, w.Body.String())
	}
	if len(tried) != len(api.Ops()) || doc.Paths.Len() != len(api.Ops()) {
		t.Errorf("%d ops, %d tried, %d described", len(api.Ops()), len(tried), doc.Paths.Len())
	}
}

func TestGuards(t *testing.T) {
	h := testHandler(t)
	for _, c := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{"GET", "/", nil, 200},
		{"GET", "/", []string{"Host", "localhost:7433"}, 200},
		{"GET", "/", []string{"Host", "[::1]:7433"}, 200},
		{"GET", "/", []string{"Host", "rebound.example:7433"}, 403},
		{"GET", "/embed.go", nil, 404},
		{"GET", "/api/v1/solve", nil, 405},
		{"POST", "/", nil, 405},
		{"POST", "/api/v1/dance", nil, 404},
		{"POST", "/api/v1/verify", []string{"Origin", "http://127.0.0.1:7433"}, 200},
		{"POST", "/api/v1/verify", []string{"Origin", "http://other.example"}, 403},
		{"POST", "/api/v1/verify", []string{"Sec-Fetch-Site", "same-site"}, 403},
	} {
		w := send(h, c.method, c.path, "", c.headers...)
		if w.Code != c.want || !strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%v: %d, %v", c, w.Code, w.Header())
		}
	}
}

func TestBehindAProxy(t *testing.T) {
	origin, _ := parseOrigin("https://Pegs.example:443/")
	h, err := newHandler(t.Context(), testEngine(), "", origin)
	if err != nil {
		t.Fatal(err)
	}
	// A proxy may pass the host name on, or put our own address in its place.
	for _, host := range []string{"pegs.example", "127.0.0.1:7433"} {
		for origin, want := range map[string]int{"https://pegs.example": 200, "https://other.example": 403} {
			if w := send(h, "POST", "/api/v1/verify", "", "Host", host, "Origin", origin); w.Code != want {
				t.Errorf("%s from %s: %d %s", host, origin, w.Code, w.Body)
			}
		}
	}
	for _, bad := range []string{"pegs.example", "https://pegs.example/game", "ftp://pegs.example"} {
		if _, err := parseOrigin(bad); err == nil {
			t.Errorf("%s was taken as an origin", bad)
		}
	}
}

func TestGzipOnlyIfAccepted(t *testing.T) {
	h := testHandler(t)
	for accepted, want := range map[string]string{"br, gzip": "gzip", "GZIP; q=0.5": "gzip", "gzip;q=0": "", "br, gzip; q=0.000": "", "": ""} {
		if got := send(h, "GET", "/", "", "Accept-Encoding", accepted).Header().Get("Content-Encoding"); got != want {
			t.Errorf("%q: got %q", accepted, got)
		}
	}
}

func TestStalledUploadsLeaveRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := testHandler(t)
		for range 100 {
			body, sender := io.Pipe()
			defer sender.Close()
			go h.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://127.0.0.1/api/v1/verify", body))
		}
		synctest.Wait()
		if w := send(h, "POST", "/api/v1/verify", "{}"); w.Code != http.StatusOK {
			t.Errorf("%d %s", w.Code, w.Body)
		}
	})
}

func TestEqualRequestsShareASearchUntilTheLastClientLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fs := &flights{ctx: context.Background()}
		var running atomic.Int32
		run := func(ctx context.Context, _ api.Request) (api.Reply, error) {
			running.Add(1)
			defer running.Add(-1)
			<-ctx.Done()
			return nil, ctx.Err()
		}
		var leave []context.CancelFunc
		for i, op := range []string{"count", "count", "solve"} {
			ctx, cancel := context.WithCancel(t.Context())
			leave = append(leave, cancel)
			go func() { _, _ = fs.do(ctx, api.Request{Op: op, ID: fmt.Append(nil, i)}, run) }()
		}
		for i, want := range []int32{2, 2, 1, 0} {
			if synctest.Wait(); running.Load() != want {
				t.Fatalf("%d searches after %d clients left, want %d", running.Load(), i, want)
			}
			if i < len(leave) {
				leave[i]()
			}
		}
	})
}

func TestAFullSlowLaneRefusesSearchesButNotHints(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := testHandler(t)
		h.lanes.quick.engine.Memory = 1 << 20 // The test's clock stands still, so memory must end the quick try.
		for range slowSlots {
			h.lanes.slow.slots <- struct{}{}
		}
		var waiting sync.WaitGroup
		for i := range slowQueue {
			waiting.Go(func() {
				if w := send(h, "POST", "/api/v1/count", fmt.Sprintf(`{"vacate":["%d"]}`, i+1)); w.Code != http.StatusServiceUnavailable {
					t.Errorf("after waiting too long: %d %s", w.Code, w.Body)
				}
			})
		}
		synctest.Wait()
		if w := send(h, "POST", "/api/v1/count", `{"board":"triangle4"}`); !strings.Contains(w.Body.String(), "complete") {
			t.Errorf("a small count: %d %s", w.Code, w.Body)
		}
		if w := send(h, "POST", "/api/v1/count", "{}"); w.Code != http.StatusTooManyRequests || w.Header().Get("Retry-After") == "" {
			t.Errorf("with the queue full: %d %s", w.Code, w.Body)
		}
		if w := send(h, "POST", "/api/v1/analyze", `{"board":"triangle5","only":"hint"}`); w.Code != http.StatusOK {
			t.Errorf("a hint: %d %s", w.Code, w.Body)
		}
		waiting.Wait()
		began := time.Now()
		if w := send(h, "POST", "/api/v1/count", `{"timeout":1}`); !strings.Contains(w.Body.String(), `"limit":"time"`) || time.Since(began) != time.Second {
			t.Errorf("with a second to wait, after %v: %d %s", time.Since(began), w.Code, w.Body)
		}
	})
}

func TestBusyPorts(t *testing.T) {
	first, err := Listen("", "", testEngine())
	if err != nil {
		t.Fatal(err)
	}
	defer first.listener.Close()
	second, err := Listen("", "", testEngine())
	if err != nil {
		t.Fatal(err)
	}
	defer second.listener.Close()
	if addr, _ := second.listener.Addr().(*net.TCPAddr); !second.Moved || second.URL == first.URL || !addr.IP.IsLoopback() {
		t.Errorf("%+v after %+v", second, first)
	}
	if _, err := Listen(first.listener.Addr().String(), "", testEngine()); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("a busy port, asked for by name: %v", err)
	}
}

func TestShutdownSendsTheBestSoFar(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	engine := testEngine()
	engine.Progress = func(stage string, _, _ int) {
		if strings.Contains(stage, " moves,") {
			stop()
		}
	}
	s, err := Listen("127.0.0.1:0", "", engine)
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- s.Serve(ctx) }()
	response, err := http.Post(s.URL+"api/v1/solve", "application/json", strings.NewReader(`{"board":"wiegleb","fewest":true}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if err := <-served; err != nil || !strings.Contains(string(body), `"status":"solved"`) || !strings.Contains(string(body), `"limit":"interrupted"`) {
		t.Errorf("%s, %v", body, err)
	}
}

func TestALinkLeadsToTheServerThatMadeIt(t *testing.T) {
	got := send(testHandler(t), "POST", "/api/v1/link", "", "Host", "localhost:81").Body.String()
	if !strings.Contains(got, `"http://localhost:81/#/link/`) {
		t.Error(got)
	}
}
