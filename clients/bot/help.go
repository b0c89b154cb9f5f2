package bot

// These texts are also the command reference, so they are the one place that lists each command's JSON fields.

const botHelp = `Let bots play through the dealer, and add up how they fare.

Each bot is a player of its own, with one stream. The bots play --rounds in all, or --for a time. With neither, they
play 1,000 rounds, or at a --table until interrupted. They finish their open rounds before they exit.
In a --league they play one match after another, and finish the last, since leaving would lose it.

A bot keeps its name, such as basic-3, and its balance from run to run, and refills as often as the dealer allows.
Its seats share that balance, so a large bet plays fewer seats at once. If the dealer goes away, the bots wait a
minute for it. If this command is killed, running it again finishes the open rounds. Staked rounds are kept on disk,
so the command warns when a run will need more than the free space, or more than 1 GiB.

With --seed, the same command gives the same results, and no two seats get the same cards. That does not hold with
--for, or at a shared table with --ramp or other players. If --sit-out-below makes everybody at a table sit out, the
bots bet once the betting window has passed.

--json prints one object, with amounts in chips:
  rounds, commands, seconds  the rounds finished, the answers sent, and the time spent playing
  net, bet                   payouts less stakes, without refills; the sum of the opening bets
  ev_pct, stderr_pct         net over bet, and its standard error, which is too small for seats that share a table
  errors                     the commands refused and the seats lost
  reconnects, refills        how often a seat came back, and how many refills were given
  p50_ms, p99_ms             the time from a command to the seat's next event, which includes other seats' turns.
                             With --think it counts from when the command was due, and leaves out the moves that
                             finish the open rounds after the run
  side_bets                  the figures of each side bet, which the figures above leave out
  challenges_won, challenges_lost     how a challenge's finished runs ended
  rungs, rungs_stderr, runs_by_rungs  the mean of rungs cleared, its standard error, and how many runs cleared
                             0, 1, 2 and so on
  standings                  in a match, each entrant's place, stack and prize
  ratings                    in a league, each bot's name, rating and deviation, and its matches and wins in this run
  table_chips                true if the dealer plays these rules for table chips, so that no balance has changed
  strategies                 the figures of each strategy, with its name, bots and, with --grade, skill`

const leadersHelp = `Rank the players with at least 1,000 graded rounds under one set of blackjack rules, by the value that their
decisions gave up against the best play off the top of the shoe. A good card counter scores below zero.
Practice rounds count, even with stacked cards, so the board compares honest bots and proves nothing.

The games of rungs have no solver, so there it ranks the best 1,000 bots by the rungs of their staked runs.
For the daily run, it ranks today's runs.

With --json, each row has rank, name and rounds, and either accuracy_pct and lost_bets_per_100_rounds, or rungs.`

const arenaHelp = `Compare up to 32 strategies on the same cards, so that most of the luck cancels. Each is measured against the first.

With penetration=0 or an infinite deck, every round starts from the same shuffle. Otherwise only each shoe does, and
less luck cancels. Chips are unlimited, and side bets and a challenge's bankroll are left out. A seed gives the same
results on any number of cores. Where bets vary, the verdict goes by SCORE, unless both entrants lose.
The counting flags apply to every built-in strategy and chart. Flags inside an entrant's quotes apply to it alone.

With --game, a round is a run, and entrants are compared by the rungs that they clear on the same seeds. Each run
counts as a minimum bet, and rungs past the win do not count. The limit is 10 million runs.

With --matches, 2 to 7 entrants sit at one table and play each other in matches of --rounds rounds. The seating is
drawn at random, and the same shoes are dealt again with everybody moved on a seat. Entrants who tie share the win.

exec:COMMAND enters any program that plays over gRPC. It gets FELTWIRE_SERVER, FELTWIRE_TOKEN and FELTWIRE_TABLE, and
plays at that table until it is detached with TABLE_CLOSED. Its output goes to standard error. A program that exits
early, passes --timeout or keeps sitting out is ended, with its child processes. The other entrants finish, and the
exit code is 1 only if none does. With --matches, a program's first seat plays every match, and any failure ends the
contest with exit code 1.

A program can play many shoes at once, and far faster, by opening Play at FELTWIRE_BATCH with the same token and no
TLS. It joins up to 1,024 seats on each of up to 64 streams, and answers all the prompts of a response in one request.
Each seat is told what a prompts_only seat is, and with_tally is the only field of Join that matters. That address
serves only Play and GetInfo, and a command that a dealer would refuse ends the program.

--report writes one self-contained page. It grades about the first 20,000 rounds of each entrant. To be graded, a
program's moves are replayed on the engine, where they must pay what they paid at the table.

--json prints seed, paired_by, shoes, baseline, judged_by and results. A result has name, and then either error, or
verdict, rounds, bet, net, ev_pct, stderr_pct, diff_pct and diff_stderr_pct. A 95% interval is 1.96 standard errors.
Where bets vary, there is a bankroll, and results add score, score_stderr, n0 and risk_of_ruin_pct. With --game, they
add rungs, rungs_stderr, runs_by_rungs, diff_rungs, diff_rungs_stderr, win_pct, ahead and behind.
With --matches, it prints seed, matches, rounds, stack and results, and a result has name, matches, win_pct,
win_stderr_pct, place, place_stderr and final_stack.`

const examHelp = `Ask each entrant the same blackjack decisions, chosen by how often they arise and what a wrong answer costs,
and give the exact cost of its answers by kind of hand. No card is drawn, so there is no luck in it.
Without --rules or --set, the seed also picks one of 256 unusual sets of rules, so that a memorised chart will not do.

No situation is asked twice. Its chance of being asked goes by how often basic strategy meets it in 100,000 rounds,
times the cost of its second-best answer, which is held between 0.01 and 0.1 bets.

An exec:COMMAND is started as in the arena. The exam asks it for no bet, and gives the rules in the Snapshot.
With --mcp, the entrant is the MCP client on standard input and output. The reply to its last answer has its marks.
If it hangs up before then, nothing is marked and the exit code is 1.

--json and --out give seed, rules, questions and results. A result has name, and then either error, or questions,
right, cost_bets, lost_bets_per_100_rounds, the same figures for each of kinds, and mistakes.`
