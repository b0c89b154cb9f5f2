FROM golang:1.26 AS build
WORKDIR /src
ENV CGO_ENABLED=0 GOWORK=off
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=devel
RUN go build -trimpath -ldflags "-s -w -X github.com/feltwire/feltwire/internal/platform/version.release=$VERSION" \
    -o /image/usr/bin/feltwire ./cmd/feltwire \
    && mkdir /empty

FROM scratch
COPY --from=build /image /
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /empty /data
COPY --from=build --chown=65532:65532 /empty /tmp
USER 65532:65532
ENV FELTWIRE_DATA=/data
VOLUME /data
EXPOSE 2120 2121 2122
ENTRYPOINT ["/usr/bin/feltwire"]
# Loopback is of no use in a container. --share listens everywhere with TLS, and prints a join string.
CMD ["serve", "--share"]
