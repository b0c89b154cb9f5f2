# Prometheus alert rules. They expect the names of the scrape jobs to begin with "feltwire".
groups:
  - name: feltwire
    rules:
      - alert: FeltwireDown
        expr: up{job=~"feltwire.*"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
          description: Read its log. A service that exits with "wrong ledger" or "damaged" needs more than a restart.
      - alert: FeltwireDealerUnhealthy
        expr: feltwire_dealer_healthy == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot use its database or the ledger."
          description: Its log says which. Free space or restore the connection. Nothing is lost, and no restart is needed.
      - alert: FeltwireGatewayCutOff
        expr: rate(feltwire_gateway_dealer_failures_total[2m]) > 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach a dealer, so its visitors cannot play."
          description: Its log says why. Bring a dealer back, or check --server. The gateway needs no restart.
      - alert: FeltwireTableStopped
        expr: feltwire_dealer_stopped_tables > 0
        labels: {severity: critical}
        annotations:
          summary: A fault has stopped a table, and its stakes wait.
          description: Run `feltwire admin stopped` and `feltwire audit`. Mend the cause, or close the table.
      - alert: FeltwireLedgerSilent
        expr: feltwire_dealer_ledger_unanswered_seconds > 5
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: Staked tables wait for the ledger, with their clocks stopped.
          description: Bring a ledger or its database back. Play resumes by itself.
      - alert: FeltwireLedgerCannotCommit
        expr: rate(feltwire_ledger_failed_batches_total[2m]) > 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: The ledger's database is away, or its disk is full.
          description: Free space or restore the connection. Nothing is lost, and no restart is needed.
      - alert: FeltwireCommandsSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(feltwire_dealer_command_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One command in a hundred at {{ $labels.instance }} takes over 250 ms."
          description: The disk or the processors are saturated. Compare with the ledger's commits, and take a profile.
      - alert: FeltwireLimitsReached
        expr: rate(feltwire_dealer_refusals_total{reason="limit_reached"}[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A client floods {{ $labels.instance }}, or it is full."
          description: Ban the player, or add a dealer.
