by_segment: {en: "{metric} by segment", zh: "分部{metric}"}
by_region: {en: "{metric} by region", zh: "分地区{metric}"}
by_product: {en: "{metric} by product", zh: "分产品{metric}"}
by_part: {en: "{metric} by line", zh: "{metric}构成"}
as_printed: {en: Table as printed, zh: 原文表格}
share_column: {en: Share, zh: 占比}
growth_column: {en: Change on the year, zh: 同比}
no_table:
  en: "No stored table{of} gives “{metric}”. If a document prints one, ask for it by its title."
  zh: "{of}已入库的表格中没有“{metric}”。如果文件中有该表，请按原文标题提问。"
table_period:
  en: "The table{of} has no column for {period}. Add the filing that covers {period}."
  zh: "{of}该表没有{period}的数据。请添加覆盖该期间的财报。"
