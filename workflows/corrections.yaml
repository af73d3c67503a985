corrected:
  en: "[{misread} was corrected to {value} by {proposer}, and confirmed by {confirmer}]"
  zh: "［{misread} 已由 {proposer} 更正为 {value}，经 {confirmer} 确认］"
