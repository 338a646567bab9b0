package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

func (app *program) printCommand() *cobra.Command {
	kinds := paper.Menu(lang.English)
	cmd := &cobra.Command{
		Use:   "print KIND GAME [RULES]",
		Short: "Make rules cards, score sheets, worksheets and lesson plans",
		Long:  "Write a page to open in a browser and print.\n\n" + kindsHelp(kinds),
		Example: "  dicebout print pack judo --output lesson.html\n" +
			"  dicebout print sheet boxing --rounds 12 --paper letter --output cards.html\n" +
			"  dicebout print worksheet fencing --only 2 --seed 7 --output pairs.html",
		Args: func(cmd *cobra.Command, args []string) error {
			if err := checkKind(kinds, args); err != nil {
				return err
			}
			if err := app.checkGame(args[1:]); err != nil {
				return err
			}
			return takes("KIND", "GAME")(cmd, args)
		},
		ValidArgsFunction: completeEach(paper.Names(kinds), app.games.Names()),
	}
	flags, size, version := app.addRules(cmd), addPaper(cmd), paper.FirstVersion
	cmd.Flags().Var((*seedFlag)(&version), "seed", fmt.Sprintf("the version of the worksheets and their answers (default %d)", version))
	only := cmd.Flags().Int("only", 0, "print only worksheet `N`, or its answers")
	addOutput(cmd)
	addLang(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, _ := paper.FindKind(paper.Menu(languageOf(cmd)), args[0]) // Args checked it
		r, err := flags.rules(cmd, args[1])
		if err != nil {
			return err
		}
		d, err := solving(cmd, func(ctx context.Context) (*paper.Document, error) {
			return paper.Make(ctx, languageOf(cmd), paper.Order{Kind: kind, Rules: r, Size: paper.Size(*size), Version: version, Only: *only})
		})
		if err != nil {
			return err
		}
		return d.Write(cmd.Context(), cmd.OutOrStdout())
	}
	return cmd
}

func addPaper(cmd *cobra.Command) *string {
	return addChoice(cmd, "paper", "the size of paper", string(paper.A4), string(paper.Letter))
}

func kindsHelp(kinds []paper.Kind) string {
	var help strings.Builder
	help.WriteString("KIND is one of:")
	for _, kind := range kinds {
		fmt.Fprintf(&help, "\n  %-13s %s", kind.Name, kind.Help)
	}
	return help.String()
}

func checkKind(kinds []paper.Kind, args []string) error {
	if len(args) == 0 {
		return lang.Errorf("name what to print: %s", lang.OneOf(paper.Names(kinds)))
	}
	_, err := paper.FindKind(kinds, args[0])
	return err
}

// completeEach offers one list of words for each argument in turn.
func completeEach(words ...[]string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(words) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return words[len(args)], cobra.ShellCompDirectiveNoFileComp
	}
}
