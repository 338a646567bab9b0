package sport

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/filegame"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// FileName is the name of every game that was read from a file, other than the starters. Such a game is
// identified by its content, which links and stored events carry whole in the field FileField.
const FileName, FileField = "file", "game-file"

// A gameFile is what a [Sport] keeps of the file that it was read from.
type gameFile struct {
	read  *gamefile.Rules
	rules *Rules
	// packed is the text as a link carries it.
	packed func() string
}

// File is the game file that the sport was read from. It is nil for the three built-in games.
func (s *Sport) File() *gamefile.Rules {
	if s.file == nil {
		return nil
	}
	return s.file.read
}

// Draft is a copy of the sport's [Sport.File] to make another game from, after [Sport.Translate].
func (s *Sport) Draft(p *lang.Printer) gamefile.File {
	f := s.file.read.File()
	s.Translate(p, &f)
	return f
}

// Translate puts a copy of a starter's file into a language. Once it is changed it is a user's own
// game, and so it would stay English. A copy of any other file is left alone.
func (s *Sport) Translate(p *lang.Printer, copied *gamefile.File) {
	filegame.Reword(copied, func(_, text string) string { return s.fileText(p, text) })
}

func (s *Sport) fileText(p *lang.Printer, text string) string {
	if s.file == nil || s.Name == FileName {
		return text
	}
	return p.Shipped(s.Name, text)
}

// FileLabel is the name of one of a game file's counters, calls or throws, for people.
func (w *Words) FileLabel(name string) string { return w.r.Sport.fileText(w.p, style.Words(name)) }

func (c *Catalogue) newFileSport(name string, read *gamefile.Rules) *Sport {
	options := filegame.NewOptions(read, style.If(name != FileName, name))
	s := newSport(c, name, func() *filegame.Options { return options }, filegame.Style(), nil)
	s.file = &gameFile{read: read, packed: sync.OnceValue(func() string { return pack(read.Text()) })}
	s.file.rules = must(s.build(nil))
	return s
}

func (c *Catalogue) addStarters() {
	for _, name := range filegame.StarterNames() {
		c.starters[name] = sync.OnceValue(func() *Sport {
			read, err := filegame.Starter(name)
			if err != nil {
				panic("sport: a starter is refused: " + err.Error())
			}
			return c.newFileSport(name, read)
		})
	}
}

// Starters lists the game files that come with the program.
func (c *Catalogue) Starters() []*Sport {
	var starters []*Sport
	for _, name := range filegame.StarterNames() {
		starters = append(starters, c.starters[name]())
	}
	return starters
}

// ReadGame makes a sport of a game file in any common encoding. A fault in the game is a [*GameFileError].
func (c *Catalogue) ReadGame(data []byte) (*Sport, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	return c.readText(source)
}

// FromFile is [Catalogue.ReadGame] for a file that is being edited, whose problems have no lines.
func (c *Catalogue) FromFile(f gamefile.File) (*Sport, error) {
	defer c.takeTurn(f)()
	rules, err := gamefile.New(f)
	if err != nil {
		return nil, fileRefusal(err)
	}
	return c.sportOf(f.Title, rules), nil
}

func (c *Catalogue) readText(source string) (*Sport, error) {
	if s, ok := c.recentFiles.find(source); ok {
		return s, nil
	}
	f, err := gamefile.Parse(source)
	if err != nil {
		return nil, fileRefusal(err)
	}
	defer c.takeTurn(f)()
	// A whole class may have been waiting to read the same file.
	if s, ok := c.recentFiles.find(source); ok {
		return s, nil
	}
	rules, err := gamefile.Read(source)
	if err != nil {
		return nil, fileRefusal(err)
	}
	s := c.sportOf(f.Title, rules)
	c.recentFiles.keep(source, s, weigh(f))
	return s, nil
}

// takeTurn lets one large file be read at a time. Each takes tenths of a second and tens of megabytes,
// so many at once would stall a server.
func (c *Catalogue) takeTurn(f gamefile.File) (done func()) {
	if weigh(f) == 1 {
		return func() {}
	}
	c.largeFile.Lock()
	return c.largeFile.Unlock
}

// sportOf is the starter that has these very rules, or else a new sport.
func (c *Catalogue) sportOf(title string, rules *gamefile.Rules) *Sport {
	if starter := c.starters[strings.TrimPrefix(title, "Dice ")]; starter != nil && starter().File().Text() == rules.Text() {
		return starter()
	}
	return c.newFileSport(FileName, rules)
}

// weigh is 1 for an ordinary file, and more for one whose dice can fall in thousands of ways.
func weigh(f gamefile.File) int {
	const ordinaryWays = 4096
	all := 0
	for _, throw := range append([]gamefile.Throw{{Dice: f.Dice}}, f.Throws...) {
		ways := 1
		for _, faces := range throw.Dice {
			ways = min(ways*min(len(faces), gamefile.MaxFaces), gamefile.MaxWays)
		}
		all += ways
	}
	return 1 + all/ordinaryWays
}

// withSettings is the file's one set of rules. Its only setting is itself, as [Rules.Resolved] gives it.
func (f *gameFile) withSettings(settings []Setting) (*Rules, error) {
	for _, setting := range settings {
		if setting != (Setting{Name: FileField, Value: f.read.Text()}) {
			title := titleOf{f.rules}
			return nil, &SettingError{setting.Name, refusal{lang.Errorf("%s has no option %.40q: to change its rules, edit its game file", title, setting.Name)}}
		}
	}
	return f.rules, nil
}

type titleOf struct{ rules *Rules }

func (t titleOf) Say(p *lang.Printer) string { return t.rules.Words(p).About().Title }

// id names the file by its content.
func (f *gameFile) id() string {
	sum := sha256.Sum256([]byte(f.read.Text()))
	return FileName + ":" + hex.EncodeToString(sum[:16])
}

// Restore makes the rules that were stored as their sport's name and [Rules.Resolved].
func (c *Catalogue) Restore(name string, settings []Setting) (*Rules, error) {
	if len(settings) == 1 && settings[0].Name == FileField {
		s, err := c.readText(settings[0].Value)
		if err != nil {
			return nil, err
		}
		return s.Rules()
	}
	s, err := c.Find(name)
	if err != nil {
		return nil, err
	}
	return s.Rules(settings...)
}
