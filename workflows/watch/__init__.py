"""Follow companies, and tell channels what is new. Start at `schedule.py`.

feeds ─▶ the library's log ─▶ detecting ─▶ events ─▶ arrivals   an alert, from results, guidance and news
                                                  ├▶ released   reports that have gone stale
                                                  ├▶ reviews    reports that are requested for an analyst
                                                  └▶ digest     all of those, and prices, once a day
`watchlists.py` says which channel follows what, and `bulletins.py` is the form of every post.
"""
