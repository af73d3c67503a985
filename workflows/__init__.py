"""Say what happens, in order: the use cases and their durable jobs."""
