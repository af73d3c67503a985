"""Say what happens, in order: the use cases and their durable jobs. Start at `intake.py`.

a report    intake ─▶ drafting (running, researching) ─▶ deciding ─▶ exporting
a look-up   intake ─▶ lookups, check
the library add/, sources, curating, corrections, disputes, rereading, purging
the desk    access, signing_in, overview, evidence, statements, desk_library
the service services (what each use case is given), worker (the jobs by name), notices, operations
watch/, workbook/ and paper/ are features of their own.
"""
