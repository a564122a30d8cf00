/**
 * The engine's requests and replies, as far as the page uses them. The file
 * internal/front/server/openapi.yaml has them in full.
 *
 * @typedef {object} Problem
 * @property {string} [board]
 * @property {string[]} [holes]
 * @property {string} [lattice]
 * @property {string[][]} [edges]
 * @property {string} [graph6]
 * @property {string[][]} [jump_list]
 * @property {Record<string, number[]>} [places]
 * @property {string[]} [start]
 * @property {string[]} [vacate]
 * @property {string[] | "any"} [finish]
 * @property {Record<string, string>} [marked]
 * @property {string} [watch]
 * @property {number} [final_sweep]
 * @property {string[]} [reach]
 */

/** @import { Phrase } from "./language.js" */

/** @typedef {{letter: string, colour: number, first: number, last: number | null, watch: boolean}} Token */

/** @typedef {[from: number, over: number, to: number]} Jump */

/** @typedef {{name: string, x: number, y: number}} Hole */

/**
 * A problem's rules as data. Holes are given by their places in `holes`.
 *
 * @typedef {object} Rules
 * @property {Problem} problem
 * @property {string} lattice
 * @property {boolean} round
 * @property {Hole[]} holes
 * @property {Jump[]} jumps
 * @property {number[][]} [lines] A board with no lattice is drawn with these.
 * @property {number[]} start
 * @property {number[] | null} finish
 * @property {Token[]} [tokens]
 * @property {(game: import("./game.js").Game) => import("./conditions.js").Ruling} [judge] The page adds this.
 * @property {number[]} scores
 * @property {number | null} prize
 * @property {number} prize_score
 * @property {string[]} moves
 * @property {Phrase[]} [remark_phrases]
 */

/** @typedef {{winnable: boolean | null, fewest_pegs: number | null, best_score: number | null}} Verdict */

/**
 * @typedef {object} Reason
 * @property {"stranded" | "area" | "weighing" | "ending" | "condition"} kind
 * @property {string[]} holes
 * @property {Record<string, number>} [weights]
 * @property {number} [weight]
 * @property {number} [needed]
 * @property {string[]} [line]
 */

/**
 * @typedef {object} Sign
 * @property {"stranded" | "arm" | "arms" | "corner" | "corners" | "area" | "blocked" | "misplaced"} kind
 * @property {number} at
 * @property {boolean} plain
 * @property {string[]} holes
 * @property {string} habit_code
 * @property {string} lesson
 */

/**
 * @typedef {object} Review
 * @property {number | null} lost_at
 * @property {string[]} instead
 * @property {string} [better]
 * @property {Sign} [sign]
 * @property {Reason} [reason]
 * @property {{legal: number, keeping: number | null}[]} choices
 * @property {string[]} [stranded]
 * @property {number} [stranded_at]
 */

/**
 * @typedef {object} Findings
 * @property {(Verdict & {jump: string})[]} [jumps]
 * @property {string[]} [line]
 * @property {string[]} [unproved_line]
 * @property {Review} [review]
 * @property {string[]} [finishes] A request for only the finishes gets these, and no verdict.
 * @property {string} [limit]
 */

/** @typedef {Verdict & Findings} Analysis */

/**
 * @typedef {object} Solution
 * @property {"solved" | "impossible" | "unknown"} status
 * @property {string[]} moves
 * @property {number} move_count
 * @property {boolean} optimal
 * @property {number} lower_bound
 * @property {{phrases: Phrase[], colourings?: Record<string, string>[], weights?: Record<string, number>}} [proof]
 * @property {string} [limit]
 * @property {string[]} [solvable_starts]
 * @property {string[] | "any"} [solvable_finish]
 */

/** @typedef {{kind: string, jumps: string[], clears?: string[], helper?: string}} PlanStep */

/**
 * @typedef {object} LessonStep
 * @property {string} text_code
 * @property {Problem} problem
 * @property {string[]} [clears]
 * @property {string} [helper]
 * @property {boolean} [from_memory]
 */

/** @typedef {{id: string, title_code: string, method_code?: string, optional?: boolean, steps: LessonStep[]}} Lesson */

/**
 * @typedef {object} PuzzleFacts
 * @property {string} difficulty
 * @property {number} seed
 * @property {number} win_chance
 * @property {number} [par]
 * @property {string} [style]
 * @property {boolean} [run_out]
 */

/** @typedef {Problem & PuzzleFacts} Puzzle */

/** @typedef {"peg" | "empty" | "none" | "finish"} Meaning */
/** @typedef {{symbol: string, meaning: Meaning}} DiagramSymbol */

/**
 * @typedef {object} Replies
 * @property {Solution} solve
 * @property {Analysis} analyze
 * @property {Rules} describe
 * @property {{symbols: DiagramSymbol[]}} symbols
 * @property {{ready: boolean}} prepare
 * @property {{status: Solution["status"], plan: PlanStep[], made: number}} plan
 * @property {Puzzle} puzzle
 * @property {Problem & {win_chance?: number}} ladder
 * @property {Record<"boards" | "figures" | "problems", (Rules & {name: string})[]>} boards
 * @property {{lessons: Lesson[]}} lessons
 * @property {{book?: string, answers?: string, puzzles: number}} book
 */

export {};
