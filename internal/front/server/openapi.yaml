openapi: 3.0.3
info:
  title: pegsol
  version: "1"
  description: >
    An exact peg solitaire engine. Each route takes a Request and answers as `pegsol --json` does.
    A search that meets a limit is a 200 reply with `limit` set. Later releases may add fields.
servers: [{ url: / }]
# No route needs credentials.
security: []
paths:
  /api/v1/solve:
    post:
      summary: One solution, the best for an `aim`, or a proof that there is none
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          { description: The answer, content: { application/json: { schema: { $ref: "#/components/schemas/Solve" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/verify:
    post:
      summary: Replay `moves`
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Verify" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/count:
    post:
      summary: Exact counts; `only` may be solutions, distinct, winning, reachable, levels, games, chance or shortest
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          { description: The answer, content: { application/json: { schema: { $ref: "#/components/schemas/Count" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/analyze:
    post:
      summary: Judge a position and its jumps; `only` may be hint, line, jumps or finishes
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Analyze" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/plan:
    post:
      summary: The coach's plan after `moves`, which finishes a package that is begun, and keeps to any `stages`
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          { description: The answer, content: { application/json: { schema: { $ref: "#/components/schemas/Plan" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/survey:
    post:
      summary: Every problem of a board from one vacancy to one peg; `only` may be moves, or pegs for the pegs left
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Survey" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/puzzle:
    post:
      summary: A solvable problem
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Puzzle" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/ladder:
    post:
      summary: The problem on a `rung` of the ladder, from 1 to 60; `only` may be chance, which adds `win_chance`
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Ladder" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/book:
    post:
      summary: Up to 72 puzzles to print, and their answers, as two HTML files
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          { description: The answer, content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/render:
    post:
      summary: A picture of a problem and its `moves`, of at most 8 MiB
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Render" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/link:
    post:
      summary: The link that opens a problem and its `moves` on a `site`; `moves` may itself be a link
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          { description: The answer, content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/describe:
    post:
      summary: A problem's rules as data
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Description" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/symbols:
    post:
      summary: The symbols of a `diagram`, each with its likeliest meaning, even if the diagram would be refused
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Symbols" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/boards:
    post:
      summary: The named boards, the figures and the problems from the books
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Boards" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/lessons:
    post:
      summary: The lessons
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Lessons" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/prepare:
    post:
      summary: Build the tables that make later analysis of the problem instant; if it is not `ready`, `limit` says why
      requestBody: { $ref: "#/components/requestBodies/Request" }
      responses:
        "200":
          {
            description: The answer,
            content: { application/json: { schema: { $ref: "#/components/schemas/Prepare" } } },
          }
        default: { $ref: "#/components/responses/Refusal" }
components:
  requestBodies:
    Request:
      description: At most 1 MiB. An empty body is the central game.
      content: { application/json: { schema: { $ref: "#/components/schemas/Request" } } }
  responses:
    Refusal:
      description: >
        400 for a bad request, 403 for another site or host name, 404 for an unknown op, 405 for another method,
        413 for a long body, 429 when the queue of searches is full, 503 when the server is overloaded or stopping.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              id: { $ref: "#/components/schemas/ID" }
              error: { $ref: "#/components/schemas/Error" }
  schemas:
    Error:
      type: object
      required: [code, message]
      properties:
        code:
          type: string
          enum: [
              bad_request,
              unknown_op,
              illegal_move,
              too_large,
              board_too_large, # No longer sent.
              internal,
              forbidden,
              not_found,
              method_not_allowed,
              busy,
              unavailable,
            ]
        message: { type: string }
        line: { type: integer }
        column: { type: integer }
        move: { type: integer }
        jump: { type: integer }
        phrases: { $ref: "#/components/schemas/Phrases" }
    Phrases:
      description: The same for a player in any language, as messages of the catalogue
      type: array
      items:
        type: object
        required: [code]
        properties:
          code: { type: string }
          args: { type: object, additionalProperties: true }
    Problem:
      type: object
      properties:
        board: { $ref: "#/components/schemas/BoardName" }
        holes: { $ref: "#/components/schemas/Strings" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        edges: { $ref: "#/components/schemas/Edges" }
        graph6: { $ref: "#/components/schemas/Graph6" }
        jump_list: { $ref: "#/components/schemas/JumpList" }
        places: { $ref: "#/components/schemas/Places" }
        start: { $ref: "#/components/schemas/Strings" }
        vacate: { $ref: "#/components/schemas/Strings" }
        finish: { $ref: "#/components/schemas/Finish" }
        marked: { $ref: "#/components/schemas/Marked" }
        watch: { type: string, description: The peg in this hole stays there until it makes the last move }
        final_sweep: { type: integer, minimum: 0, description: The fewest jumps of the last move }
        reach: { $ref: "#/components/schemas/Reach" }
    Marked:
      description: The peg that starts in each of these holes is never taken, and ends in the hole given for it
      type: object
      additionalProperties: { type: string }
    Reach:
      description: In place of a finish. The game is over as soon as all these holes have pegs
      type: array
      items: { type: string }
    Request:
      type: object
      additionalProperties: false
      properties:
        board: { $ref: "#/components/schemas/BoardName" }
        holes: { $ref: "#/components/schemas/Strings" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        edges: { $ref: "#/components/schemas/Edges" }
        graph6: { $ref: "#/components/schemas/Graph6" }
        jump_list: { $ref: "#/components/schemas/JumpList" }
        places: { $ref: "#/components/schemas/Places" }
        start: { $ref: "#/components/schemas/Strings" }
        vacate:
          description: The empty holes. For solve, "any" searches every start that has one
          oneOf: [{ $ref: "#/components/schemas/Strings" }, { type: string, enum: [any] }]
        finish: { $ref: "#/components/schemas/Finish" }
        marked: { $ref: "#/components/schemas/Marked" }
        watch: { type: string, description: The peg in this hole stays there until it makes the last move }
        final_sweep: { type: integer, minimum: 0, description: The fewest jumps of the last move }
        reach: { $ref: "#/components/schemas/Reach" }
        op: { type: string, description: "If given, the same as the route" }
        id: { $ref: "#/components/schemas/ID" }
        figure: { type: string, description: "A traditional start on the English board, or a problem from the books" }
        diagram: { $ref: "#/components/schemas/Text" }
        goal: { $ref: "#/components/schemas/Text" }
        symbols: { type: string }
        moves: { $ref: "#/components/schemas/Text" }
        notation: { type: string }
        aim: { $ref: "#/components/schemas/Aim" }
        fewest: { type: boolean }
        at_most: { type: integer, minimum: 0, description: The most moves that a solution may have }
        improve: { $ref: "#/components/schemas/Text" }
        only: { type: string }
        timeout: { type: number, minimum: 0, description: Seconds; it can only lower the server's limit }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        seed: { type: integer, minimum: 0, description: Which puzzle to make; for solve it chooses among searches }
        daily: { type: string, format: date }
        series: { $ref: "#/components/schemas/Series" }
        style: { $ref: "#/components/schemas/Style" }
        rung: { type: integer, description: From 1 to 60 }
        stages: { $ref: "#/components/schemas/Positions" }
        avoid: { $ref: "#/components/schemas/Positions" }
        count: { type: integer, description: How many puzzles to make for a book }
        rungs: { type: string, description: "The rungs for a book, such as 3,5,10-12" }
        figures: { type: boolean, description: Whether a book holds the traditional figures }
        positions: { type: array, items: { $ref: "#/components/schemas/Problem" }, description: A book's own puzzles }
        title: { type: string }
        lang: { type: string, description: "A language's tag, such as de" }
        format: { type: string, enum: [svg, png, gif, pdf], description: That of a picture; by default svg }
        size: { type: integer, description: "A picture's longer side in pixels, from 32 to 4096, or to 1200 for a GIF" }
        labels: { type: string, enum: [none, algebraic, dudeney] }
        plan: { type: string, enum: [steps, shapes, none], description: How to draw the moves as packages }
        paper: { type: string, enum: [a4, a3, letter] }
        animate: { type: boolean }
        black_and_white: { type: boolean }
        final: { type: boolean, description: Whether to draw only the position after the moves }
        arrows: { type: array, items: { type: string }, description: Each is some moves to draw on that position }
        highlight: { type: array, items: { type: string }, description: Holes to ring on that position }
        package: { type: array, items: { type: string }, description: Holes to shade as one shape on that position }
        helper: { type: string, description: The hole of that package's helper }
        site: { type: string, description: "The address of the page for a link; by default the server's own" }
        par: { type: integer, description: Ignored }
        win_chance: { type: number, description: Ignored }
    Prepare:
      type: object
      required: [ready]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        ready: { type: boolean }
    Solve:
      type: object
      required: [status, moves, move_count, jump_count, optimal, lower_bound]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        status: { $ref: "#/components/schemas/Outcome" }
        moves: { $ref: "#/components/schemas/Strings" }
        move_count: { type: integer }
        jump_count: { type: integer }
        optimal: { type: boolean }
        lower_bound: { type: integer }
        proof: { $ref: "#/components/schemas/Proof" }
        board: { $ref: "#/components/schemas/BoardName" }
        holes: { $ref: "#/components/schemas/Strings" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        edges: { $ref: "#/components/schemas/Edges" }
        graph6: { $ref: "#/components/schemas/Graph6" }
        jump_list: { $ref: "#/components/schemas/JumpList" }
        places: { $ref: "#/components/schemas/Places" }
        vacate: { $ref: "#/components/schemas/Strings" }
        finish: { $ref: "#/components/schemas/Finish" }
        marked: { $ref: "#/components/schemas/Marked" }
        watch: { type: string, description: The peg in this hole stays there until it makes the last move }
        final_sweep: { type: integer, minimum: 0, description: The fewest jumps of the last move }
        reach: { $ref: "#/components/schemas/Reach" }
        plan: { $ref: "#/components/schemas/Steps" }
        pegs_left: { type: integer }
        sweep: { type: integer }
        suggested_aim: { $ref: "#/components/schemas/Aim" }
        after_moves: { $ref: "#/components/schemas/Given" }
        after_jumps: { $ref: "#/components/schemas/Given" }
        lost_by_moves: { type: boolean, description: Whether the problem could be solved before the moves given }
        solvable_starts: { $ref: "#/components/schemas/Strings" }
        unsettled_starts: { $ref: "#/components/schemas/Strings" }
        solvable_finish: { $ref: "#/components/schemas/Finish" }
    Steps:
      type: array
      items:
        type: object
        required: [kind, name, jumps]
        properties:
          kind: { type: string, description: "move, or a shape: three, block, ell or lozenge" }
          name: { type: string, description: The kind in words }
          jumps: { $ref: "#/components/schemas/Strings" }
          clears: { $ref: "#/components/schemas/Strings" }
          helper: { type: string }
    Plan:
      type: object
      required: [status, plan, made]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        status: { $ref: "#/components/schemas/Outcome" }
        plan: { $ref: "#/components/schemas/Steps" }
        made: { type: integer, description: So many jumps of the first step are among the moves given }
    Proof:
      type: object
      required: [kind, reason]
      properties:
        kind: { type: string, enum: [class, pagoda, exhaustive, moves, vacancies, condition] }
        reason: { type: string }
        phrases: { $ref: "#/components/schemas/Phrases" }
        colourings: { type: array, items: { type: object, additionalProperties: { type: string, enum: [A, B, C] } } }
        weights: { type: object, additionalProperties: { type: integer } }
        positions: { type: integer }
    Verify:
      type: object
      required: [legal, solved, move_count, jump_count, pegs_left, score, moves, position]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        legal: { type: boolean }
        solved: { type: boolean }
        move_count: { type: integer }
        jump_count: { type: integer }
        pegs_left: { type: integer }
        score: { type: integer }
        moves: { $ref: "#/components/schemas/Strings" }
        position: { $ref: "#/components/schemas/Strings" }
        breach: { type: string, description: Which condition the game has broken }
        error: { $ref: "#/components/schemas/Error" }
    Count:
      type: object
      required: [status]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        status: { $ref: "#/components/schemas/Status" }
        solutions: { $ref: "#/components/schemas/Decimal" }
        games: { $ref: "#/components/schemas/Decimal" }
        shortest_solutions: { $ref: "#/components/schemas/Decimal" }
        distinct_solutions: { $ref: "#/components/schemas/Decimal" }
        distinct_solutions_up_to_symmetry: { $ref: "#/components/schemas/Decimal" }
        win_chance: { type: number }
        levels:
          type: array
          items:
            type: object
            properties:
              pegs: { type: integer }
              reachable: { type: integer }
              reachable_up_to_symmetry: { type: integer }
              winning: { type: integer }
              winning_up_to_symmetry: { type: integer }
        reachable_up_to_symmetry: { type: integer }
        winning: { type: integer }
        winning_up_to_symmetry: { type: integer }
        reachable: { type: integer }
        after_moves: { $ref: "#/components/schemas/Given" }
        after_jumps: { $ref: "#/components/schemas/Given" }
    Analyze:
      type: object
      description: With `only` set to finishes, `finishes` takes the place of the verdict
      required: [status, pegs]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        winnable: { type: boolean, nullable: true }
        fewest_pegs: { type: integer, nullable: true }
        best_score: { type: integer, nullable: true }
        finishes: { $ref: "#/components/schemas/Strings" }
        unsettled_finishes: { $ref: "#/components/schemas/Strings" }
        status: { $ref: "#/components/schemas/Status" }
        pegs: { type: integer }
        jumps:
          type: array
          items:
            type: object
            required: [jump, winnable, fewest_pegs, best_score]
            properties:
              {
                jump: { type: string },
                winnable: { type: boolean, nullable: true },
                fewest_pegs: { type: integer, nullable: true },
                best_score: { type: integer, nullable: true },
              }
        line: { $ref: "#/components/schemas/Strings" }
        unproved_line: { $ref: "#/components/schemas/Strings" }
        review:
          type: object
          required: [lost_at, instead, choices]
          properties:
            lost_at: { type: integer, nullable: true }
            instead: { $ref: "#/components/schemas/Strings" }
            better: { type: string }
            reason: { $ref: "#/components/schemas/Reason" }
            sign: { $ref: "#/components/schemas/Sign" }
            stranded: { $ref: "#/components/schemas/Strings" }
            stranded_at: { type: integer }
            choices:
              type: array
              items:
                {
                  type: object,
                  required: [legal, keeping],
                  properties: { legal: { type: integer }, keeping: { type: integer, nullable: true } },
                }
    Sign:
      type: object
      required: [kind, at, first, plain, holes, text, habit, lesson]
      properties:
        kind: { type: string, enum: [stranded, arm, arms, corner, corners, area, blocked, misplaced] }
        at: { type: integer, description: It is true after this many jumps }
        first: { type: boolean, description: "It is proved that no peg, arm or corner shows the loss earlier" }
        plain: { type: boolean, description: It is a simple reason for the losing jump itself }
        holes: { $ref: "#/components/schemas/Strings" }
        text: { type: string }
        habit: { type: string }
        habit_code: { $ref: "#/components/schemas/Code" }
        lesson: { type: string, description: The id of the lesson that helps }
    Reason:
      type: object
      required: [kind, text, holes]
      properties:
        kind: { type: string, enum: [stranded, area, weighing, ending, condition] }
        text: { type: string }
        holes: { $ref: "#/components/schemas/Strings" }
        weights: { type: object, additionalProperties: { type: integer } }
        weight: { type: integer }
        needed: { type: integer }
        line: { $ref: "#/components/schemas/Strings" }
    Survey:
      type: object
      description: It has problems, or else solvable and vacancies
      required: [status]
      properties:
        solvable:
          description: The vacancies from which one peg can be left
          type: string
          enum: [every, some, none, unknown]
        vacancies:
          type: array
          items:
            type: object
            required: [vacate, fewest_pegs, most_pegs]
            properties:
              vacate: { type: string }
              fewest_pegs: { type: integer, nullable: true }
              most_pegs: { type: integer, nullable: true }
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        status: { $ref: "#/components/schemas/Status" }
        problems:
          type: array
          items:
            type: object
            required: [status, moves, move_count, jump_count, optimal, lower_bound]
            properties:
              vacate: { $ref: "#/components/schemas/Strings" }
              finish: { $ref: "#/components/schemas/Strings" }
              status: { $ref: "#/components/schemas/Outcome" }
              moves: { $ref: "#/components/schemas/Strings" }
              move_count: { type: integer }
              jump_count: { type: integer }
              optimal: { type: boolean }
              lower_bound: { type: integer }
              proof: { $ref: "#/components/schemas/Proof" }
    Puzzle:
      type: object
      required: [series, difficulty, win_chance, seed]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        board: { $ref: "#/components/schemas/BoardName" }
        holes: { $ref: "#/components/schemas/Strings" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        edges: { $ref: "#/components/schemas/Edges" }
        graph6: { $ref: "#/components/schemas/Graph6" }
        jump_list: { $ref: "#/components/schemas/JumpList" }
        places: { $ref: "#/components/schemas/Places" }
        start: { $ref: "#/components/schemas/Strings" }
        vacate: { $ref: "#/components/schemas/Strings" }
        finish: { $ref: "#/components/schemas/Finish" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        win_chance: { type: number }
        seed: { type: integer }
        daily: { type: string }
        series: { $ref: "#/components/schemas/Series" }
        style: { $ref: "#/components/schemas/Style" }
        par: { type: integer }
        run_out: { type: boolean, description: No start was found that is not in `avoid` }
    Ladder:
      type: object
      required: [rung]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        board: { $ref: "#/components/schemas/BoardName" }
        holes: { $ref: "#/components/schemas/Strings" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        edges: { $ref: "#/components/schemas/Edges" }
        graph6: { $ref: "#/components/schemas/Graph6" }
        jump_list: { $ref: "#/components/schemas/JumpList" }
        places: { $ref: "#/components/schemas/Places" }
        start: { $ref: "#/components/schemas/Strings" }
        vacate: { $ref: "#/components/schemas/Strings" }
        finish: { $ref: "#/components/schemas/Finish" }
        rung: { type: integer }
        win_chance: { type: number, description: An estimate }
    Book:
      type: object
      required: [puzzles]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        book: { type: string }
        answers: { type: string }
        puzzles: { type: integer }
    Render:
      description: At a limit it has no picture
      type: object
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        media_type: { type: string }
        data: { type: string, description: "The text of an SVG, or any other file in base64" }
    Link:
      type: object
      required: [link]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        link: { type: string }
    Description:
      type: object
      required: [problem, lattice, round, holes, jumps, start, finish, scores, prize, prize_score, moves]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        name: { type: string, description: Only in the list of boards }
        title: { type: string, description: Only for a problem from the books }
        title_code: { $ref: "#/components/schemas/Code" }
        remark_phrases: { $ref: "#/components/schemas/Phrases" }
        tokens:
          description: The marked pegs, and the peg on watch
          type: array
          items:
            type: object
            required: [letter, colour, first, last, watch]
            properties:
              letter: { type: string }
              colour: { type: integer }
              first: { type: integer }
              last: { type: integer, nullable: true }
              watch: { type: boolean }
        problem: { $ref: "#/components/schemas/Problem" }
        lattice: { $ref: "#/components/schemas/Lattice" }
        round: { type: boolean }
        lines:
          description: The pairs of holes to join in a drawing of a board with no lattice
          type: array
          items: { type: array, items: { type: integer } }
        holes:
          type: array
          items: { type: object, properties: { name: { type: string }, x: { type: number }, "y": { type: number } } }
        jumps: { type: array, items: { type: array, items: { type: integer } } }
        start: { type: array, items: { type: integer } }
        finish: { type: array, items: { type: integer }, nullable: true }
        scores: { type: array, items: { type: integer } }
        prize: { type: integer, nullable: true }
        prize_score: { type: integer }
        moves: { $ref: "#/components/schemas/Strings" }
    Boards:
      type: object
      required: [boards, figures, problems]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        boards: { type: array, items: { $ref: "#/components/schemas/Description" } }
        figures: { type: array, items: { $ref: "#/components/schemas/Description" } }
        problems: { type: array, items: { $ref: "#/components/schemas/Description" } }
    Symbols:
      type: object
      required: [symbols]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        symbols:
          type: array
          items:
            type: object
            required: [symbol, meaning]
            properties:
              symbol: { type: string }
              meaning: { type: string, enum: [peg, empty, none, finish] }
    Lessons:
      type: object
      required: [lessons]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        limit: { $ref: "#/components/schemas/Limit" }
        remarks: { $ref: "#/components/schemas/Strings" }
        lessons:
          type: array
          items:
            type: object
            properties:
              id: { type: string }
              title: { type: string }
              title_code: { $ref: "#/components/schemas/Code" }
              method: { type: string }
              method_code: { $ref: "#/components/schemas/Code" }
              optional: { type: boolean }
              steps:
                type: array
                items:
                  type: object
                  properties:
                    text: { type: string }
                    text_code: { $ref: "#/components/schemas/Code" }
                    problem: { $ref: "#/components/schemas/Problem" }
                    clears: { $ref: "#/components/schemas/Strings" }
                    helper: { type: string }
                    from_memory: { type: boolean }
    ID:
      description: Any value, echoed
      anyOf:
        - { type: string, nullable: true }
        - { type: number }
        - { type: boolean }
        - { type: array, items: {} }
        - { type: object }
    Code: { type: string, description: The code of the catalogue's message that says the same in any language }
    BoardName: { type: string, description: A name or a size such as 4x6 }
    Strings: { type: array, items: { type: string } }
    Positions: { type: array, items: { $ref: "#/components/schemas/Strings" }, description: The pegs of each }
    Lattice: { type: string, enum: [square, triangle, diagonal, none] }
    Edges:
      description: A graph, on which a peg jumps along any path of three different vertices. Each edge has two names
      type: array
      items: { $ref: "#/components/schemas/Strings" }
    Graph6: { type: string, description: "A graph in graph6, whose vertices are named from 0" }
    JumpList:
      description: A board by its jumps. Each has the names of from, over and to, and goes both ways
      type: array
      items: { $ref: "#/components/schemas/Strings" }
    Places:
      description: Where to draw each hole of a graph or a list of jumps, to the right and down
      type: object
      additionalProperties: { type: array, items: { type: number } }
    Finish: { oneOf: [{ $ref: "#/components/schemas/Strings" }, { type: string, description: The word any }] }
    Text: { oneOf: [{ type: string }, { $ref: "#/components/schemas/Strings" }] }
    Aim: { type: string, enum: [fewest-moves, packages, fewest-pegs, most-pegs, longest-sweep, longest-final-sweep] }
    Difficulty: { type: string, enum: [beginner, easy, medium, hard, expert] }
    Series: { type: integer, enum: [1, 2] }
    Style: { type: string, enum: [symmetric, one-way, unique] }
    Limit: { type: string, enum: [time, memory, size, interrupted] }
    Outcome: { type: string, enum: [solved, impossible, unknown] }
    Given:
      { type: integer, description: How many the request gave. The answer is only about the games that begin with them }
    Status: { type: string, enum: [complete, unknown] }
    Decimal: { type: string, pattern: "^[0-9]+$" }
