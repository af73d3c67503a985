"""Slack: listeners that store and acknowledge, and a courier that posts what the outbox holds. Start at `app.py`.

in    inbox ─▶ conversation (commands and messages, as jobs); clicks (buttons and forms)
out   courier ─▶ asker_messages, review_messages, watch (what to say) ─▶ blocks ─▶ poster (exactly once)
`workspace.py` says who is who, and `client.py` sorts Slack's errors.
"""
