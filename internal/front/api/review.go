package api

import (
	"example.com/pegsol"
	"example.com/pegsol/internal/common/sequence"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/solve"
)

// A Review is a [solve.Review] with its holes named.
type Review struct {
	LostAt     *int     `json:"lost_at"`
	Instead    []string `json:"instead"`
	Better     string   `json:"better,omitempty"`
	Reason     *Reason  `json:"reason,omitempty"`
	Sign       *Sign    `json:"sign,omitempty"`
	Stranded   []string `json:"stranded,omitempty"`
	StrandedAt *int     `json:"stranded_at,omitempty"`
	Choices    []Choice `json:"choices"`
}

// A Reason is a [solve.Reason] with its holes named, and in words.
type Reason struct {
	Kind    solve.ReasonKind `json:"kind"`
	Text    string           `json:"text"`
	Holes   []string         `json:"holes"`
	Weights map[string]int   `json:"weights,omitempty"`
	Weight  *int             `json:"weight,omitempty"`
	Needed  *int             `json:"needed,omitempty"`
	Line    []string         `json:"line,omitzero"`
}

// A Sign is a [solve.Sign] with its holes named, and in words.
type Sign struct {
	Kind      string   `json:"kind"`
	At        int      `json:"at"`
	First     bool     `json:"first"`
	Plain     bool     `json:"plain"`
	Holes     []string `json:"holes"`
	Text      string   `json:"text"`
	Habit     string   `json:"habit"`
	HabitCode string   `json:"habit_code"`
	Lesson    string   `json:"lesson"`
}

// A Choice is a [solve.Choice]. Keeping is null if it is unsettled.
type Choice struct {
	Legal   int  `json:"legal"`
	Keeping *int `json:"keeping"`
}

// NewReviewReply writes the review of a game.
func NewReviewReply(g pegsol.Game, r solve.Review, notes Notes) *AnalyzeReply {
	reply, b := NewAnalysisReply(g, r.End, notes), g.Problem().Board
	if r.Outlook == solve.Unsettled {
		return reply
	}
	reply.Review = &Review{Instead: sequence.Labels(b, r.Instead), Reason: newReason(b, r.Reason), Stranded: b.Labels(r.Stranded)}
	if r.Outlook == solve.Lost {
		reply.Review.LostAt = &r.LostAt
	}
	if len(r.Instead) > 0 {
		reply.Review.Better = b.MoveLabel(r.Better)
	}
	if s := r.Sign; s != nil {
		text, habit := s.Explain(b)
		reply.Review.Sign = &Sign{
			Kind: s.Kind, At: s.At, First: s.First, Plain: s.Plain, Holes: b.Labels(s.Holes),
			Text: text, Habit: habit, HabitCode: "habit." + s.Kind, Lesson: course.Remedy(s.Kind).ID,
		}
	}
	if r.Stranded.Count() > 0 {
		reply.Review.StrandedAt = &r.StrandedAt
	}
	reply.Review.Choices = make([]Choice, len(r.Choices))
	for i, choice := range r.Choices {
		reply.Review.Choices[i].Legal = choice.Legal
		if choice.Settled {
			reply.Review.Choices[i].Keeping = &choice.Keeping
		}
	}
	return reply
}

func newReason(b *pegsol.Board, r *solve.Reason) *Reason {
	if r == nil {
		return nil
	}
	reason := &Reason{Kind: r.Kind, Text: r.Explain(b), Holes: b.Labels(r.Holes)}
	switch r.Kind {
	case solve.Weighing:
		reason.Weights, reason.Weight, reason.Needed = namedWeights(b, r.Weights), &r.Weight, &r.Needed
	case solve.BestEnding:
		reason.Line = sequence.Labels(b, r.Line)
	}
	return reason
}
