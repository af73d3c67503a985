# Written for the linker: words that are asked, beside lines that they do and do not mean. All are fictional.
# A line with [brackets] is a sentence and its label. One with a slash is a table's title, row and perhaps column.
# Any other is a metric.
fills:
  part: [Radar, Marine, Turbines, Cloud, Coatings, Dental, Logistics, Footwear, Lasers, Charter, Pumps, Rail, Gaming, Optics]
  whole: [Fleet services, Industrial, Consumer, Aftermarket, Healthcare, Energy, Wholesale, Enterprise, Defense systems]
  place: [Norway, Canada, China, Texas, Brazil, Japan, Germany, Ireland, Mexico, India, Australia, Asia, Europe]
  flow: [revenue, sales, operating income, gross profit, orders, earnings, bookings]
  sites: [factories, warehouses, clinics, hotels, mines, laboratories, vessels, restaurants, offices, aircraft]
  others: [showrooms, depots, kiosks, refineries, schools, trucks, patents, farms, casinos, mills, pharmacies, towers, rigs]
  firm: [Halden, Orlin, Pellam, Nuvo, Vexley, Corvane, Denholm]
  margin: [Vessel Margin, Store Contribution, Cash Margin, Fee Earnings, Site Profit, Network Revenue]
  asset: [berth licenses, spectrum licenses, mining rights, landing slots, water rights, broadcast rights]
  note: [Customer rebates, Product recalls provision, Deferred maintenance, Accrued royalties, Site restoration costs, Dealer incentives]
cases:
  - asked: ["{note}", "total {note}"]
    wrong: ["Other information / {note} | {part}", "Other information / {note} | {whole}", " / {note} | {place}"]
    right: ["Other information / {note} | Total", " / {note}"]
  - asked: ["{part} {note}", "{note} at {part}"]
    wrong: ["Other information / {note} | Total", "Other information / {note} | {whole}"]
    right: ["Other information / {note} | {part}"]
  - asked: ["{part} revenue", "revenue from {part}", "{part} sales"]
    wrong: ["Segment revenue and results / Segment results | {part}", "Segment information / Segment assets | {part}"]
    right: ["Segment revenue and results / External sales | {part}", "Revenue classified by products and services / {part}"]
  - asked: ["{part} {flow}", "{flow} {part}", "{flow} from {part}"]
    wrong: ["[{whole} {flow} driven by {part}] was $77.", "[{whole} {flow}, driven by {part},] was $52.", "[{whole} {flow} excluding {part}] was $31."]
    right: ["[{part} {flow}] was $12.", "[{flow} from {part}] rose to $12."]
  - asked: ["{whole} {flow}"]
    wrong: ["[{part} {flow} within {whole}] was $12."]
    right: ["[{whole} {flow} driven by {part}] was $77.", "[{whole} {flow}, led by {part},] was $77."]
  - asked: ["{place} {flow}", "{flow} in {place}"]
    wrong: ["[{flow} outside of {place}] were $29.", "[{flow} outside {place}] was $29.", "[Non-{place} {flow}] was $29."]
    right: ["[{flow} in {place}] were $8.", "By region / {place} {flow}"]
  - asked: ["{flow} outside {place}", "{flow} excluding {place}"]
    wrong: ["[{flow} in {place}] were $8."]
    right: ["[{flow} outside of {place}] were $29."]
  - asked: ["{margin}"]
    wrong: ["[{firm} {place} {margin}] was $7.", "[{place} {margin}] was $7."]
    right: ["[{margin}] was $40.", "[Total {margin}] was $40."]
  - asked: ["{sites}", "how many {sites}"]
    wrong: ["We [operated] 412 [{others}] at the end of the year.", "We [had] 96 [{others}]."]
    right: ["We [operated] 58 [{sites}] at the end of the year.", "Key figures / Number of {sites}"]
  - asked: ["{others}", "number of {others}"]
    wrong: ["We [operated] 412 [{sites}] at the end of the year."]
    right: ["We [owned] 58 [{others}]."]
  - asked: ["pay for {asset}", "how much did the company pay for {asset}", "spend on {asset}"]
    wrong: ["[We paid for {asset} in connection with this auction] $45.", "The [value of the {asset} won] was $3.", "Intangible assets / {asset}", " / {asset}"]
    right: ["Investing activities / Purchases of {asset}"]
  - asked: ["paid for {asset} in the auction"]
    wrong: ["The [value of the {asset} won] was $3."]
    right: ["[We paid for {asset} in connection with this auction] $45."]
  - asked: ["{part} revenue"]
    wrong: ["Revenue / {whole} {part}-based revenue"]
    right: ["Revenue / {part}-based revenue"]
  - {asked: [dividends received, dividend income, dividends collected], wrong: [dividends_paid], right: ["Investing activities / Dividends received"]}
  - {asked: [interest earned, interest received], wrong: [interest_expense], right: [interest_income]}
  - {asked: [tax refunds received, cash spent], wrong: [taxes_paid, cash], right: []}
  - {asked: ["revenue including the {others}", "{whole} segment total revenue", "revenue including {sites}"], wrong: [revenue], right: []}
  - {asked: ["operating income including the {sites}", "operating income including {part}"], wrong: [operating_income], right: []}
  - asked: ["{flow} from {others}", "{flow} {others} share", "{others} {flow}"]
    wrong: []
    right: ["[{flow} of {others}] were 27% of our {flow}.", "[{flow} of {others}] were $27."]
  - asked: [LT debt repay, long-term debt repaid, how much LT debt repay, repay long term borrowings]
    wrong: ["Financing activities / Repayments of {others}-backed long-term debt", long_term_debt]
    right: [debt_repaid]
  - {asked: [aero revenue, aero sales], wrong: ["Revenue / Aerostats"], right: []}
  - {asked: [auto sales, bio revenue, tele revenue], wrong: ["Revenue / Autoclaves", "Revenue / Biometrics", "Revenue / Telescopes"], right: []}
  - {asked: [unbilled revenue, accrued revenue, contracted revenue, unearned sales], wrong: [revenue], right: []}
  - asked: ["{place} {part} fees"]
    wrong: ["{part} fees / Coastal", "{part} fees / {whole}"]
    right: ["{part} fees / {place}"]
  - {asked: ["Inland {part} fees", "Offshore {part} income"], wrong: ["{part} fees / Coastal", "{part} income / Urban"], right: []}
