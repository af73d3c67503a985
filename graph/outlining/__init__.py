"""Turn a plan into sub-questions, with what was said before and what reviewers ask for."""
