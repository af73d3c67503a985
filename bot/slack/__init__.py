"""Slack: listeners that store and acknowledge, and a courier that posts what the outbox holds."""
