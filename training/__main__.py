"""The steps are in a module of their own, since a spawned process cannot import a package's `__main__`."""

from training.steps import main

main()
