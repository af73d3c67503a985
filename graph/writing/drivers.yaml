# The figures from which a result's move comes.
gross_profit: [revenue, gross_margin]
operating_income: [revenue, gross_margin, selling_general_administrative, selling_expense, research_and_development,
  net_interest_income, noninterest_expense]
operating_margin: [gross_margin, selling_general_administrative, selling_expense, research_and_development]
ebitda: [operating_income]
ebitda_margin: [operating_margin]
net_income: [operating_income, interest_expense, effective_tax_rate, credit_loss_provision]
net_income_attributable: &profit [net_income]
net_income_recurring: *profit
eps: *profit
eps_basic: *profit
eps_diluted: *profit
net_margin: [operating_margin, interest_expense, effective_tax_rate]
free_cash_flow: [operating_cash_flow, capex]
