package admin

import "strings"

// details has what a job's summary leaves out, by the job's name.
var details = map[string]string{
	"players":   "A visit is the start of any call, to within ten minutes.",
	"take-back": "A player who has fewer chips than that loses none.",
	"kick":      "Their connected seats leave within five seconds.",
	"ban": `Their tokens are refused, and they are hidden from the boards. Within five seconds their streams end and
their seats at shared tables are freed. A match returns their buy-in in proportion to their stack.
If they registered with the shared invite, it is replaced, and the new one is printed.`,
	"unban": "Their tokens work again, and they return to the boards. Their seats and their invite stay ended.",
	"reset-token": `The player passes the token once to --token, with their --name, or opens the link in a browser.
Both work until the next reset, so send them privately. The link is printed on standard error. It has
the address in --public-url, or else the one at which the data folder's page was last served.`,
	"rotate-invite": `Every dealer on the database then refuses the old invite, even if its --invite still names it.
Players who have already registered need no invite.`,
	"revoke-invite": "If it has been used, ban the player instead.",
	"stopped": `A table stops at a panic, a damaged entry, or books that disagree with it. It is kept as it stood,
and the dealer tries it again each minute. To give up on it, pass the first word of its line to close.`,
	"close": `At a stopped table, a round that had finished is paid as it ended, and every other stake goes back.
The shoe's secret is revealed if it can be read, and a challenge run at the table ends.`,
	"log": "The database keeps them all, and each is in the dealer's log too.",
}

// longHelp returns a job's summary with its details, or nothing if the summary says it all.
func longHelp(use, short string) string {
	name, _, _ := strings.Cut(use, " ")
	if details[name] == "" {
		return ""
	}
	return short + ".\n\n" + details[name]
}
