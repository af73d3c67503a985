"""Frameworks: how an expert splits one kind of request into sub-questions. Each is a YAML file."""
