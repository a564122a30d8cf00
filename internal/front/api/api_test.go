package api

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/solve"
)

func TestBadRequests(t *testing.T) {
	for request, want := range map[string]string{
		``:                 "ends too soon",
		`{"op":`:           "ends too soon",
		`{op}`:             "bad JSON at byte 2",
		`null`:             "must be a JSON object",
		`[1]`:              "must be a JSON object",
		`{"op":"solve"} x`: "more after the request",
		`{}`:               `has no \"op\"`,
		`{"op":"sovle"}`:   `unknown op \"sovle\"`,
		`{"op":"solve","diagram":"# pegsol/2\noo."}`:              "start: the text is in format",
		`{"op":"solve","vacate":"d4"}`:                            `vacate must be a list of holes or \"any\"`,
		`{"op":"solve","finish":3}`:                               "finish must be",
		`{"op":"solve","finish":["d4","d4"]}`:                     "finish: hole d4 is listed twice",
		`{"op":"solve","start":[],"vacate":[]}`:                   "one way only",
		`{"op":"solve","board":"english","holes":["a1"]}`:         "not both",
		`{"op":"solve","board":"triangle5","lattice":"diagonal"}`: "has the triangle lattice",
		`{"op":"solve","board":"4x5"}`:                            "give a start",
		`{"op":"solve","board":"french","notation":"letters"}`:    "only for the English board",
		`{"op":"solve","board":"french","diagram":"oo."}`:         "not that of the board",
		`{"op":"render","arrows":"d2-d4"}`:                        `the field \"arrows\"`,
		`{"op":"solve","timeout":-1}`:                             "negative",
		`{"op":"count","only":"all"}`:                             "use winning, solutions, reachable",
		`{"op":"puzzle","daily":"2027-02-30"}`:                    "bad date",
		`{"op":"puzzle","board":"3x1"}`:                           "no medium puzzle",
		`{"op":"verify","moves":"# pegsol/2 x"}`:                  "cannot read",
		`{"op":"verify","moves":["d2-d4","f3-q"]}`:                `"line":2,"column":1`,

		`{"id":7,"vacat":["d4"]}`: `{"id":7,"error":{"code":"bad_request","message":"unknown field \"vacat\"",`,

		// A player can paste each of these, so each has a phrase.
		`{"op":"describe","diagram":"ooo\no.o\nooo\nFinish in the corner"}`: "refusal.unclearFinish",
		`{"op":"describe","diagram":"# pegsol/1 board=french\noo."}`:        "refusal.otherOutline",
		`{"op":"describe","moves":"# pegsol/1 finis=d4"}`:                   "refusal.savedText",
		`{"op":"describe","moves":"# pegsol/9"}`:                            "refusal.savedText",

		`{"op":"book","rungs":"1","board":"french"}`:                        "on the English board",
		`{"op":"book","count":301}`:                                         "limit of 72 puzzles",
		`{"op":"book","board":"triangle5","positions":[{"vacate":["d1"]}]}`: "no hole d1",
	} {
		if got := string(Engine{}.Answer(t.Context(), []byte(request))); !strings.Contains(got, want) || !strings.Contains(got, `"error"`) {
			t.Errorf("%s: got %s, want %s", request, got, want)
		}
	}
}

func TestProblemsSurviveRequests(t *testing.T) {
	for seed := range uint64(plain.Trials) {
		p := plain.Random(seed, 64)
		text, _ := json.Marshal(p.Spec())
		r, err := Decode(text)
		if err != nil {
			t.Fatal(err)
		}
		if read, err := r.input().Read(); err != nil || read.Game.Problem().String() != p.String() {
			t.Fatalf("seed %d: %s: %v, %v", seed, text, read.Game, err)
		}
	}
}

// The two boards differ in one hole, and their names, run together, could be taken for one.
func TestPreparingOneBoardLeavesAnotherAlone(t *testing.T) {
	const holes = `"holes":["a1","b1","c1","d1","e1","f1","g1","h1","a2","b2","c2","d2","e2","f2","g2",`
	engine := Engine{Solver: &solve.Solver{}}
	engine.Answer(t.Context(), []byte(`{"op":"prepare",`+holes+`"h2"],"start":["d1","f1","e1","c1","e2","g2","d2","b2","f2","b1","h1"],"finish":"any"}`))
	got := engine.Answer(t.Context(), []byte(`{"op":"analyze","only":"hint",`+holes+`"h21"],"start":["g2","c2","c1","b1","d2"]}`))
	if !strings.Contains(string(got), `"fewest_pegs":3`) {
		t.Errorf("got %s, want 3 pegs", got)
	}
}

func TestEveryOpThatSearchesOwnsUpToATinyTimeout(t *testing.T) {
	for _, fields := range []string{
		`"op":"solve"`, `"op":"count"`, `"op":"analyze"`, `"op":"analyze","only":"hint"`, `"op":"analyze","moves":"d2-d4"`,
		`"op":"solve","aim":"packages"`, `"op":"solve","aim":"fewest-pegs","board":"french","vacate":["d4"]`, `"op":"survey"`, `"op":"puzzle"`, `"op":"puzzle","series":2`, `"op":"prepare"`,
		`"op":"solve","board":"french","vacate":["d4"]`, // The proof needs no time, but the other starts do.
	} {
		got := Engine{Solver: &solve.Solver{}}.Answer(t.Context(), []byte(`{"timeout":1e-10,`+fields+`}`))
		if !strings.Contains(string(got), `"limit":"time"`) || strings.Contains(string(got), `"ready":true`) {
			t.Errorf("%s: got %.300s", fields, got)
		}
	}
}

func TestOurOwnFaultsAreInternal(t *testing.T) {
	if code := AsError(fmt.Errorf("%w: a bad solution", solve.ErrInternal)).Code; code != Internal {
		t.Errorf("a failed check has the code %q", code)
	}
	// Yield runs on every worker, so it can stand for a bug in any of them.
	var calls atomic.Int64
	engine := Engine{Options: solve.Options{Threads: 4}, Solver: &solve.Solver{Yield: func() {
		if calls.Add(1) == 3000 {
			panic("a bug")
		}
	}}}
	if got := engine.Answer(t.Context(), []byte(`{"op":"prepare"}`)); !strings.Contains(string(got), `"code":"internal"`) {
		t.Errorf("a panic gave %s", got)
	}
	if got := engine.Answer(t.Context(), []byte(`{"op":"count","only":"winning"}`)); !strings.Contains(string(got), `"winning":13428122`) {
		t.Errorf("the next request got %s", got)
	}
}

func FuzzAnswer(f *testing.F) {
	for _, request := range []string{
		`{"id":1,"op":"solve","fewest":true,"board":"triangle4","vacate":["a2"],"finish":"any"}`,
		`{"op":"count","holes":["a1","b1","c1"],"lattice":"diagonal","start":["a1","b1"]}`,
		`{"op":"analyze","moves":"# pegsol/1 board=4x1 start=a1,b1 finish=c1\na1-c1"}`,
		`{"op":"describe","diagram":"oo.","goal":"..o"}`,
	} {
		f.Add([]byte(request))
	}
	engine := Engine{Options: solve.Options{Memory: 8 << 20, Threads: 1}, Timeout: 20 * time.Millisecond}
	f.Fuzz(func(t *testing.T, request []byte) {
		if reply := engine.Answer(t.Context(), request); !json.Valid(reply) || strings.Count(string(reply), "\n") != 1 || strings.Contains(string(reply), `"message":"internal error`) {
			t.Fatalf("the reply is %s", reply)
		}
	})
}

func TestPuzzlesAvoidStartsUntilTheyRunOut(t *testing.T) {
	r := Request{Op: "puzzle", Series: 2, Difficulty: "easy", Style: "symmetric", Seed: new(uint64(1))}
	r.Board = "4x4"
	for {
		reply, err := Engine{}.Do(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		made := reply.(*PuzzleReply)
		isRepeat := slices.ContainsFunc(r.Avoid, func(start []string) bool { return slices.Equal(start, made.Start) })
		if made.RunOut && len(r.Avoid) > 1 {
			return
		} else if made.RunOut || isRepeat {
			t.Fatalf("after %v came %+v", r.Avoid, made)
		}
		r.Avoid = append(r.Avoid, made.Start)
	}
}
