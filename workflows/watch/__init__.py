"""Follow companies: feeds, alerts, stale conclusions, scheduled reviews and the digest."""
