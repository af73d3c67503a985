"""The JSON API: its routes, the bodies that it takes, the replies that it gives, and its reference page."""
