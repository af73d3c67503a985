"""Remember and find: the database, the stored files and search. Read `library`, which writes, and then `shelf`.

Foundations     `database`, `tables/`, `migrations/`, `files`, and `store`, which opens them
Adding a file   `uploads` notes it, `packing` turns what was read into rows, and `contents` writes those
Reading         `shelf` applies `visibility` to every read; `search/`, `companies/` and `series` serve it
Later changes   `corrections`, `resaves`, `rereading`, `removals` and `erasing`; `staleness` finds what they change
Work            `jobs` is the queue, `outbox` holds posts until they are sent, and `heartbeat` finds dead workers
The record      `audit` is the hash-chained log, and `backup` copies everything

A source is a file's bytes. An upload is one person's adding of it. A reading is one set of rows extracted from it.
"""

import os

# Both libraries read these as they load, and child processes inherit them.
os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
