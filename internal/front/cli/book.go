package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/render"
	"example.com/pegsol/solve"
)

type bookFlags struct {
	puzzleFlags
	output, answers, format, paper, title, lang, rungs string
	count                                              int
	figures                                            bool
}

// html is a format for books alone.
const html render.Format = "html"

func (a *app) bookCommand() *cobra.Command {
	var flags bookFlags
	cmd := &cobra.Command{
		Use:   "book -o FILE [POSITION...]",
		Short: "Write a book of puzzles to print, with the rules and the solutions",
		Long: `Write a book of puzzles to print, as a PDF or as HTML. It can hold new puzzles, rungs of the ladder, the
figures, and your own positions. Each POSITION is a file with one, as --start reads it.`,
		Example: "  pegsol book -o puzzles.pdf\n" +
			"  pegsol book --difficulty beginner --count 12 --lang de -o class.pdf --answers key.pdf\n" +
			"  pegsol book --rungs 1-12 --lang ja -o ladder.html\n  pegsol book --finish any -o mine.pdf one.txt two.txt",
		RunE: func(cmd *cobra.Command, files []string) error { return a.book(cmd, &flags, files) },
	}
	flags.add(cmd, "from easy upwards")
	set := cmd.Flags()
	set.StringVarP(&flags.output, "output", "o", "",
		"the `FILE` to write, which ends in .pdf or .html; - is standard output")
	set.StringVar(&flags.format, "format", "", "the `FORMAT`, whatever the file's name: pdf or html")
	set.StringVar(&flags.answers, "answers", "", "put the solutions in a `FILE` of their own, with a picture of each move")
	set.IntVar(&flags.count, "count", api.UsualBookCount,
		fmt.Sprintf("the number `N` of new puzzles, at most %d", puzzle.MaxCollection))
	set.StringVar(&flags.rungs, "rungs", "", "take these `RUNGS` of the ladder, such as 1-12")
	set.BoolVar(&flags.figures, "figures", false, "take the traditional figures")
	set.StringVar(&a.finish, "finish", "", "the `HOLES` in which your own positions end, or \"any\"")
	set.StringVar(&flags.paper, "paper", "", "the `SIZE` of the pages: a4, a3 or letter (default a4)")
	set.StringVar(&flags.title, "title", "", "a `TITLE` for the first page")
	addLanguageFlag(cmd, &flags.lang)
	a.addBoardFlags(cmd)
	a.addLimitFlags(cmd)
	return cmd
}

func addLanguageFlag(cmd *cobra.Command, lang *string) {
	tags := catalogue.Tags()
	cmd.Flags().StringVar(lang, "lang", "", "the `TAG` of the language: "+strings.Join(tags, ", ")+" (default en)")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(tags, cobra.ShellCompDirectiveNoFileComp))
}

// A volume is one file of a book.
type volume struct {
	name   string
	format render.Format
	render.BookOptions
}

// volumes returns the files to write, and refuses before any work what could not be.
func (f *bookFlags) volumes() ([]volume, error) {
	opt := render.BookOptions{Paper: paperOf(f.paper), Title: f.title, Lang: f.lang}
	all := []volume{{name: f.output, BookOptions: opt}}
	switch {
	case f.output == "":
		return nil, errors.New("name the book with -o, such as -o puzzles.pdf")
	case f.answers == f.output || f.answers != "" && sameFile(f.answers, f.output):
		return nil, errors.New("the book and its answers need a file each")
	case f.answers != "":
		all = append(all, volume{name: f.answers, BookOptions: opt})
		all[0].Part, all[1].Part = render.PuzzlesOnly, render.AnswerKey
	}
	for i, v := range all {
		if err := checkWritable(v.name); err != nil {
			return nil, err
		}
		all[i].format = cmp.Or(render.Format(strings.ToLower(f.format)), formatOf(v.name))
		if v.name == standardOutput {
			all[i].format = cmp.Or(all[i].format, render.PDF)
		}
		switch all[i].format {
		case html, "htm":
			all[i].format = html
		case render.PDF:
			if err := v.Validate(); err != nil {
				return nil, err
			}
		default:
			return nil, errors.New("a book is a PDF or HTML: end its name in .pdf or .html")
		}
	}
	return all, nil
}

// contents reads what the book is to hold.
func (a *app) contents(cmd *cobra.Command, flags *bookFlags, files []string) (c api.Contents, err error) {
	c = api.Contents{Options: flags.options(cmd), Rungs: flags.rungs, Figures: flags.figures, Lang: flags.lang}
	if cmd.Flags().Changed("count") {
		c.Count = &flags.count
	}
	if cmd.Flags().Changed("finish") && len(files) == 0 {
		return c, errors.New("--finish is for your own positions: name their files after the flags")
	}
	if c.Board, err = a.readBoard(cmd); err != nil {
		return c, err
	}
	for _, name := range files {
		if name == "" {
			return c, errors.New("the name of a position's file is empty")
		}
		own := a.problemFlags
		own.start = name
		read, err := own.readGame(cmd)
		if err != nil {
			return c, fmt.Errorf("%s: %w", name, err)
		}
		for _, text := range read.Remarks {
			remark("%s: %s", name, strings.TrimPrefix(text, "start: "))
		}
		a.filesRead, a.stdinRead = own.filesRead, own.stdinRead
		c.Own = append(c.Own, api.OwnPosition{Source: name, Problem: read.Game.Rest()})
	}
	return c, nil
}

func (a *app) book(cmd *cobra.Command, flags *bookFlags, files []string) error {
	volumes, err := flags.volumes()
	if err != nil {
		return err
	}
	c, err := a.contents(cmd, flags, files)
	if err != nil {
		return err
	}
	for _, v := range volumes {
		if slices.ContainsFunc(a.filesRead, func(name string) bool { return sameFile(name, v.name) }) {
			return fmt.Errorf("%s is read for the book, and cannot also be written", v.name)
		}
	}
	// The seed is chosen here, so that the book can say how to make it again.
	if c.Seed == nil {
		c.Seed = new(puzzle.RandomSeed())
	}
	var puzzles []puzzle.Puzzle
	notes, err := a.ask(cmd, nil, func(ctx context.Context, solver *solve.Solver, opt *solve.Options) (err error) {
		puzzles, err = c.Gather(ctx, solver, opt, puzzle.MaxCollection)
		return err
	})
	if err != nil {
		return err
	}
	if notes.Limit != "" {
		return a.print(&notes, func(io.Writer) {})
	}
	// Neither file is written unless both can be made.
	texts := make([][]byte, len(volumes))
	for i, v := range volumes {
		set := render.Book
		if v.format == html {
			set = render.BookHTML
		}
		v.Colophon = a.colophon(c, volumes[0].format)
		if texts[i], err = set(puzzles, v.BookOptions); err != nil {
			return err
		}
	}
	for i, v := range volumes {
		if err := writeOutput(cmd, v.name, v.format, texts[i]); err != nil {
			return err
		}
	}
	return nil
}

// colophon gives the command that makes a book's new puzzles again, if it has any.
func (a *app) colophon(c api.Contents, format render.Format) string {
	count, makes := c.MakesPuzzles()
	words, err := catalogue.Open(c.Lang)
	if !makes || err != nil {
		return ""
	}
	flags := a.repeatFlags(c.Difficulty, c.Style, *c.Seed)
	command := fmt.Sprintf("pegsol book --count %d%s -o puzzles.%s", count, flags, format)
	return words.Say("book.again", "command", command)
}
