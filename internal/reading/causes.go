package reading

// These are the slips in moves.
var (
	incomplete = &cause{
		"a move needs a hole to land in, such as d2-d4 or 5-17: write it as the others are, or delete it",
		"refusal.incomplete",
	}
	unfinished = &cause{
		"this move goes on to a hole that is missing: complete it, or end it here",
		"refusal.incomplete",
	}
	missingNumber = &cause{
		"a number is missing from the column after the moves",
		"refusal.missingNumber",
	}
	mistyped = &cause{
		"this seems to be a mistyped hole: correct it, or delete it",
		"refusal.mistyped",
	}
	doubtful = &cause{
		"cannot tell whether this is a move: write it as the others are, on a line of its own, or delete it",
		"refusal.doubtful",
	}
)

// These are faults of a whole text.
var (
	unknownNotation = &cause{
		"these are not this board's jumps in any notation that is known: name the right board, " +
			"or write moves like d2-d4, with a letter for the column and the row counted from the top",
		"refusal.unknownNotation",
	}
	tooLarge = &cause{
		"the diagram is too large: a board has at most 256 holes",
		"refusal.largeDiagram",
	}
	severalBoards = &cause{
		"the text seems to hold several boards: give one, or number the rows and letter the columns if it is one",
		"refusal.severalBoards",
	}
)
