"""Research frameworks: YAML files in shipped/ that list the questions a kind of report answers.

applying.py     from a request to an outline; start here
catalogue.py    loads the frameworks, and finds those that a request calls for
schema.py       what the YAML may say
subject.py      the companies, periods and sources that a framework is applied to
industry.py     chooses the industry framework that fits a company
questions.py    turns each kind of question into tasks, with the help of:
quotes.py         questions that want quotations
filings.py        year-on-year figures with their reasons, and unusual lines
indicators.py     the company's own key figures
"""
