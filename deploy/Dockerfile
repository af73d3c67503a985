# Build from the repository's root: docker build -f deploy/Dockerfile -t countersign .
FROM python:3.11-slim-bookworm

# pg_dump is for `backup`. Docker's default seccomp profile stops bubblewrap, so it is left out: code that a
# model writes is never run here, and a draft that needed some says so.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 countersign \
    && install -d -o countersign -m 700 /data /models

COPY constraints.txt /tmp/
RUN pip install --no-cache-dir -c /tmp/constraints.txt torch
COPY . /src
RUN pip install --no-cache-dir -c /tmp/constraints.txt /src

USER countersign
ENV COUNTERSIGN_HOME=/data HF_HOME=/models
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["countersign"]
CMD ["serve", "--host", "0.0.0.0"]
