package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime/debug"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/host/server"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type serveFlags struct {
	where     server.Options
	data, url string
	noOpen    bool
}

func (app *program) serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the web app",
		Long: "Start the web app and open it in the browser. It needs no internet.\n" +
			"Only this computer can reach it, unless you give --lan or open it from the Events page.",
		Example: "  dicebout serve\n  dicebout serve --lan",
		Args:    takes(),
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.serve(app, cmd) },
	}
	cmd.Flags().StringVar(&f.where.Addr, "addr", "", fmt.Sprintf("listen on `HOST:PORT` instead of port %d or a free one", server.DefaultPort))
	cmd.Flags().BoolVar(&f.where.LAN, "lan", false, "let phones and tablets on the local network connect")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "do not open the browser")
	cmd.Flags().StringVar(&f.data, "data", "", "the `DIR` that holds events (default $DICEBOUT_DATA, else your data folder)")
	cmd.Flags().StringVar(&f.url, "url", "", "the public `ADDRESS` of a reverse proxy in front, such as https://dice.example.org")
	return cmd
}

// tuneCollector has the collector work harder as the server nears 500 MiB. Left alone, it lets the heap
// grow to twice what is in use, and two of the largest solutions can be in use at once.
//
// A school's heap is far smaller, and there it collects a little less often than usual, which spares the rolls.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(120)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(500 << 20)
	}
}

func (f serveFlags) serve(app *program, cmd *cobra.Command) error {
	tuneCollector()
	public, err := publicAddress(f.url)
	if err != nil {
		return err
	}
	site := classroom.WithEvents(components.Site{Catalogue: app.games, Languages: translations.All()})
	v, err := app.openVenue(f.data)
	if err != nil {
		return f.serveWithoutEvents(cmd, site, err)
	}
	// Whatever was acknowledged is on the disk already, so a failure to close loses nothing.
	defer v.Close()
	pages, err := server.NewApp(server.Config{Site: site, Casual: casual.New(site), Venue: v, PublicURL: public})
	if err != nil {
		return f.serveWithoutEvents(cmd, site, err)
	}
	listener, err := pages.Listen(f.where)
	if err != nil {
		return err
	}
	link, err := pages.KeyLink(cmp.Or(public, listener.URL()))
	if err != nil {
		return err
	}
	showAddress(cmd, listener, link, !f.noOpen)
	fmt.Fprintln(cmd.ErrOrStderr(), "The link has the organiser's key in it, so keep it off the projector.")
	return listener.Serve(cmd.Context(), site, pages)
}

// serveWithoutEvents keeps the games and the quick lesson going when the store cannot be used.
func (f serveFlags) serveWithoutEvents(cmd *cobra.Command, site components.Site, cause error) error {
	listener, err := server.Open(f.where)
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Events are off, but everything else works:", text.Clean(cause.Error()))
	showAddress(cmd, listener, listener.URL()+"/", !f.noOpen)
	return listener.Serve(cmd.Context(), site, server.WithoutStore(site, casual.New(site)))
}

func publicAddress(typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || strings.Trim(u.RequestURI(), "/") != "" {
		return "", wrongCallf("--url cannot be %.60q: give the proxy's address without a path, such as https://dice.example.org", typed)
	}
	return u.Scheme + "://" + u.Host, nil
}

// showAddress prints the app's address as the command's result, and opens it if asked to.
func showAddress(cmd *cobra.Command, listener *server.Server, address string, open bool) {
	fmt.Fprintln(cmd.OutOrStdout(), "dicebout is at", address)
	for _, other := range listener.LANURLs() {
		fmt.Fprintln(cmd.OutOrStdout(), "On other devices:", other)
	}
	if listener.LAN() && len(listener.LANURLs()) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "This computer is on no network, so other devices cannot reach it yet.")
	}
	if open {
		if err := server.OpenBrowser(address); err != nil && !errors.Is(err, server.ErrNoDisplay) {
			fmt.Fprintln(cmd.ErrOrStderr(), "The browser did not open: copy the address into it.")
		}
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Keep this window open while you play. Ctrl-C stops it.")
}

// serveOnDoubleClick makes a start from Windows Explorer, which gives no arguments, open the app.
func serveOnDoubleClick(root *cobra.Command, args []string) {
	if len(args) == 0 && mousetrap.StartedByExplorer() {
		root.SetArgs([]string{"serve"})
	}
}
