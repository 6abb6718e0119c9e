FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs ./
COPY levels levels
COPY locales locales
COPY src src
RUN cargo build --release --locked

# SQLite and the TLS root certificates are built into the binary.
FROM debian:bookworm-slim
RUN useradd --uid 10001 recess && install -d -o recess /data
COPY --from=build /src/target/release/recess /usr/local/bin/recess
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=1m CMD ["recess", "status"]
ENTRYPOINT ["recess"]
