package cli

import (
	"errors"
	"fmt"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/listen"
	"github.com/dicebout/dicebout/internal/web"
)

func serveCommand() *cobra.Command {
	var where listen.Options
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the web app",
		Long: "Start the web app and open it in the browser. It needs no internet.\n" +
			"Only this computer can reach it, unless you give --lan.",
		Example: "  dicebout serve\n  dicebout serve --lan",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			server, err := listen.Open(where)
			if err != nil {
				return err
			}
			showAddress(cmd, server, server.URL()+"/", !noOpen)
			return server.Serve(cmd.Context(), web.New(web.Config{}))
		},
	}
	cmd.Flags().StringVar(&where.Addr, "addr", "", fmt.Sprintf("listen on `HOST:PORT` instead of port %d or a free one", listen.DefaultPort))
	cmd.Flags().BoolVar(&where.LAN, "lan", false, "let phones and tablets on the local network connect")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	return cmd
}

// showAddress prints the app's address as the command's result, and opens it if asked to.
func showAddress(cmd *cobra.Command, server *listen.Server, address string, open bool) {
	fmt.Fprintln(cmd.OutOrStdout(), "dicebout is at", address)
	for _, other := range server.LANURLs() {
		fmt.Fprintln(cmd.OutOrStdout(), "On other devices:", other)
	}
	if server.LAN() && len(server.LANURLs()) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "This computer is on no network, so other devices cannot reach it yet.")
	}
	if open {
		if err := listen.OpenBrowser(address); err != nil && !errors.Is(err, listen.ErrNoDisplay) {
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
