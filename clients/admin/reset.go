package admin

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// A tokenReset is `admin reset-token`. The token goes to standard output, and the link to standard error.
type tokenReset struct {
	cmd       *cobra.Command
	publicURL string
	// localData returns the dealer's data folder, or "" if the dealer is on another machine.
	localData func() string
}

func (r *tokenReset) addFlags(cmd *cobra.Command) {
	r.cmd = cmd
	cmd.Flags().StringVar(&r.publicURL, "public-url", "", "`URL` of the web page (default: where --data's page was last served)")
	command.FromEnv(cmd.Flags(), "public-url")
}

func (r *tokenReset) run(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	var served string
	if data := r.localData(); data != "" {
		served = service.ReadPageURL(data)
	}
	page := strings.TrimSpace(cmp.Or(r.publicURL, served))
	if parsed, err := url.Parse(page); page != "" && (err != nil || parsed.Host == "" || !strings.HasPrefix(parsed.Scheme, "http")) {
		return "", nil, usage.Errorf("--public-url takes the page's address, such as https://cards.example.com, not %.80q", page)
	}
	reset, err := client.Admin().ResetToken(ctx, &dealerv1.ResetTokenRequest{PlayerId: args[0]})
	if err != nil {
		return "", nil, err
	}
	result, link := fields{"player_id": args[0], "token": reset.Token}, service.SignInLink(page, reset.Token)
	if page == "" {
		fmt.Fprintf(r.cmd.ErrOrStderr(), "For a browser, send the player your page's address followed by %s\n", strings.TrimPrefix(link, "/"))
	} else {
		result["link"] = link
		fmt.Fprintf(r.cmd.ErrOrStderr(), "Send this link to the player alone, since whoever opens it becomes them:\n%s\n", link)
	}
	return reset.Token, result, nil
}
