# PostgreSQL, a ledger, two dealers and the web page: see docs/server.md.
# They talk without TLS inside the compose network, and are published on this machine's loopback alone.
name: feltwire

x-environment: &environment
  FELTWIRE_DATABASE: postgres://feltwire@postgres/feltwire?sslmode=disable
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}
  FELTWIRE_SERVICE_TOKEN: ${FELTWIRE_SERVICE_TOKEN:?choose a long random token}

x-dealer: &dealer
  build: .
  restart: unless-stopped
  depends_on: [ledger]
  environment:
    <<: *environment
    FELTWIRE_ADMIN_TOKEN: ${FELTWIRE_ADMIN_TOKEN:?choose another long random token}
    FELTWIRE_INVITE: ${FELTWIRE_INVITE:?choose an invite for new players}
    FELTWIRE_GATEWAY_TOKEN: ${FELTWIRE_GATEWAY_TOKEN:-}

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: feltwire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, since the server that sets up a new cluster answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=feltwire]
      interval: 2s
      retries: 30

  ledger:
    build: .
    restart: unless-stopped
    command: [ledger, --listen=0.0.0.0:2122, --insecure]
    environment: *environment
    depends_on:
      postgres:
        condition: service_healthy

  dealer-1:
    <<: *dealer
    command: [dealer, --listen=0.0.0.0:2121, --insecure, --ledger=ledger:2122, --advertise=dealer-1:2121]
    ports: ["127.0.0.1:2121:2121"]

  dealer-2:
    <<: *dealer
    command: [dealer, --listen=0.0.0.0:2121, --insecure, --ledger=ledger:2122, --advertise=dealer-2:2121]
    ports: ["127.0.0.1:2123:2121"]

  web:
    build: .
    restart: unless-stopped
    depends_on: [dealer-1, dealer-2]
    command: [web, --listen=0.0.0.0:2120, --insecure, "--server=dealer-1:2121,dealer-2:2121"]
    environment:
      FELTWIRE_GATEWAY_TOKEN: ${FELTWIRE_GATEWAY_TOKEN:-}
    ports: ["127.0.0.1:2120:2120"]

volumes:
  postgres:
