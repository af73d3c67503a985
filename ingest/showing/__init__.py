"""A place in a stored file, shown to a person. This opens the file, so it runs in a child process."""
