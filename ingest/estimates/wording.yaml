consensus: {en: Consensus, zh: 一致预期}
house_view: {en: Our estimate, zh: 团队预测}
no_period:
  en: "Estimates with no period were not read, such as “{row}”. Head them with one, such as FY2025 or Q2 2025."
  zh: "没有期间的预测未读取，例如“{row}”。请注明期间，如 2025E 或 2025Q2。"
no_unit:
  en: "Amounts with no currency or scale were not read, such as “{row}”. Write “USD millions” or the like above the table or in a Unit column."
  zh: "没有币种或数量级的金额未读取，例如“{row}”。请在表格上方或“单位”列注明，如“单位：百万元”。"
