# Build from the top of the repository: docker build -f packaging/Dockerfile -t porthole .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags "-s -w -X porthole/cmd.version=${VERSION}" -o /image/bin/porthole ./cmd/porthole \
	&& mkdir -p /state/data/porthole /state/tmp

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=65532:65532 /state /
USER 65532:65532
# Every command then finds /data/porthole with no flag.
ENV XDG_DATA_HOME=/data PATH=/bin
VOLUME /data
EXPOSE 2222 2323
ENTRYPOINT ["porthole"]
CMD ["serve", "--public"]
