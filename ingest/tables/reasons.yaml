sum:
  en: "“{label}” under “{column}” is printed as {printed}, but its lines add up to {expected}; the other columns do add up."
  zh: "“{column}”列的“{label}”为 {printed}，但各项之和为 {expected}；其他列的合计无误。"
balance:
  en: "The balance sheet does not balance under “{column}”: assets are {assets}, and liabilities and equity {claims}."
  zh: "资产负债表“{column}”列不平衡：资产为 {assets}，负债和所有者权益为 {claims}。"
twins:
  en: The columns “{one}” and “{other}” read as the same period, but their amounts differ.
  zh: “{one}”与“{other}”两列被读作同一期间，但金额不同。
