# A bare Debian, for Arm or x86, and a user who may run `make setup`.
FROM debian:12

RUN apt-get update && \
    apt-get install -y --no-install-recommends ca-certificates git less make sudo && \
    useradd --create-home --shell /bin/bash reader && \
    echo 'reader ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/reader && \
    chmod 440 /etc/sudoers.d/reader

ENV LANG=C.UTF-8
USER reader
