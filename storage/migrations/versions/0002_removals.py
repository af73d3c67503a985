"""Keep retired sources retired. Those of earlier releases are found in the log."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    removals = op.create_table(
        "removals",
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("purged", sa.Boolean(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("fingerprint", name=op.f("pk_removals")),
    )
    run = op.get_bind().exec_driver_sql
    in_use = set(run("SELECT fingerprint FROM uploads WHERE conversation IS NULL AND retired_at IS NULL").scalars())
    retired = {}
    for at, actor, details in run(
        "SELECT at, actor, details FROM audit_log WHERE event = 'source_retired' AND actor != 'feed' ORDER BY number"
    ):
        said = json.loads(details)
        if said["conversation"] is None and said["fingerprint"] not in in_use:
            retired[said["fingerprint"]] = {
                "fingerprint": said["fingerprint"],
                "purged": False,
                "actor": actor,
                "reason": said["reason"],
                "at": datetime.fromisoformat(at).astimezone(UTC).replace(tzinfo=None),
            }
    op.bulk_insert(removals, list(retired.values()))
