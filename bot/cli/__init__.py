"""The command line. Anything slow to import is imported by the command that needs it.

`main` starts a command. It is run inside `serve` if it can be (`relay`), and otherwise by `app`, which lists the
modules of commands. They print and reach the library through `terminal`.
"""
