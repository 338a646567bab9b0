package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/text"
)

// addLang gives a command --lang, and has it follow the locale at a terminal. See [languageOf].
func addLang(cmd *cobra.Command) {
	f := &langFlag{offered: translations.All()}
	codes := f.offered.Codes()
	cmd.Flags().Var(f, "lang", "the language: "+lang.English.Or(codes)+" (default: the locale's at a terminal, and English in a pipe)")
	// This fails only for a flag that is missing or has its completion already.
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(codes, cobra.ShellCompDirectiveNoFileComp))
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if _, known := f.offered.Find(f.asked); !known && f.asked != "" {
			cmd.PrintErrf("Note: there is no language %.40q, so this is in English: use %s.\n", text.Clean(f.asked), lang.English.Or(codes))
		}
	}
}

type langFlag struct {
	offered lang.Languages
	asked   string
}

func (f *langFlag) Set(value string) error {
	f.asked = value
	return nil
}

func (*langFlag) String() string { return "" }
func (*langFlag) Type() string   { return "CODE" }

// languageOf is the language that a command speaks to people. That is English if it has no --lang.
func languageOf(cmd *cobra.Command) *lang.Printer {
	flag := cmd.Flags().Lookup("lang")
	if flag == nil {
		return lang.English
	}
	f, ok := flag.Value.(*langFlag)
	if !ok {
		return lang.English
	}
	// The process's own output counts, and not --output: a teacher at a terminal wants the file in
	// their language, and a script wants the same file on every machine.
	return f.choose(onTerminal(os.Stdout), os.Getenv)
}

func (f *langFlag) choose(atTerminal bool, getenv func(string) string) *lang.Printer {
	wanted := []string{f.asked}
	if f.asked == "" && atTerminal {
		wanted = localeLanguages(getenv)
	}
	for _, name := range wanted {
		if p, ok := f.offered.Find(name); ok {
			return p
		}
	}
	return f.offered[0]
}

// localeLanguages lists the user's languages as gettext reads them, best first.
func localeLanguages(getenv func(string) string) []string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if name, _, _ := strings.Cut(locale, "."); name == "C" || name == "POSIX" {
		return nil
	}
	listed := strings.Split(getenv("LANGUAGE"), ":")
	if locale == "" {
		return append(listed, systemLanguages()...)
	}
	return append(listed, locale)
}

// languageFor is [languageOf] for a result in some format. What programs read is always English.
func languageFor(cmd *cobra.Command, format string) *lang.Printer {
	if format != formatText {
		return lang.English
	}
	return languageOf(cmd)
}
