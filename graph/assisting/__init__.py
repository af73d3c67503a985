"""What a language model adds to the built-in draft. Whatever it gets wrong, that draft still stands."""
