# Prominent companies, indexes and series. This only supplements what documents say: it gives a stored company its
# other names, and lets a well-known company that is not stored be told from one that resembles it.
#
#   Legal name: [short names with the best known first, EXCHANGE:TICKER, formerly Old Name, brand Product, year-end 6]
united_states:
  Apple Inc.: [Apple, 苹果, NASDAQ:AAPL, year-end 9, brand iPhone, brand iPad]
