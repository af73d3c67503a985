no_such_date:
  en: "Line {line} has the date {date}, which does not exist. Correct it."
  zh: "第 {line} 行的日期 {date} 不存在。请更正。"
two_date_orders:
  en: "The dates are in two orders: {one} on line {line} and {other} on line {other_line}. Save them all as YYYY-MM-DD."
  zh: "日期的顺序不一致：第 {line} 行是 {one}，第 {other_line} 行是 {other}。请统一保存为 YYYY-MM-DD。"
unclear_date:
  en: "The date {date} on line {line} could have the day or the month first, and no other row settles it. Save the dates as YYYY-MM-DD."
  zh: "第 {line} 行的日期 {date} 分不清日在前还是月在前，其他各行也无从判断。请把日期保存为 YYYY-MM-DD。"
unclear_mark:
  en: "The mark in {number} on line {line} could part thousands or decimals, and no other number settles it. Save the file with commas between columns and a point before decimals."
  zh: "第 {line} 行 {number} 中的符号分不清是千位分隔符还是小数点，其他数字也无从判断。请用逗号分列、用点作小数点，重新保存。"
no_prices:
  en: "The file has dates, but no price or value on any of them. Export it again."
  zh: "文件中有日期，但都没有价格或数值。请重新导出。"
not_a_date:
  en: "Line {line} has a value, but {cell!r} is not a date. Correct it."
  zh: "第 {line} 行有数值，但 {cell!r} 不是日期。请更正。"
whose_prices:
  en: "The file does not say whose prices these are. Put the ticker in its name, as in AAPL.csv, or give its company when you add it."
  zh: "文件没有写明是谁的价格。请把代码写进文件名（如 AAPL.csv），或在添加时指定公司。"
not_a_number:
  en: "Line {line} has {cell!r} under {heading}, which is not a number. Correct it."
  zh: "第 {line} 行“{heading}”列的 {cell!r} 不是数字。请更正。"
negative_price:
  en: "Line {line} has a negative price, as prices adjusted by subtracting dividends can. Export them unadjusted, or adjusted backward (后复权)."
  zh: "第 {line} 行的价格为负，扣减股息的复权方式会出现这种情况。请导出不复权或后复权的价格。"
two_values:
  en: "Lines {line} and {other_line} give different values for {day}. Export one row a day, with a column of tickers if there are several."
  zh: "第 {line} 行和第 {other_line} 行给出的 {day} 的数值不同。请每天导出一行；如有多只证券，请加一列代码。"
no_such_page:
  en: "There is no page {number}: choose one from 1 to {pages}."
  zh: "没有第 {number} 页：请在 1 至 {pages} 之间选择。"
out_of_memory:
  en: "Reading it takes over {megabytes} MB. Split it, or raise COUNTERSIGN_PARSER_MEMORY_MB."
  zh: "读取它需要超过 {megabytes} MB 内存。请拆分文件，或调高 COUNTERSIGN_PARSER_MEMORY_MB。"
parser_fault:
  en: "It could not be read ({fault}). If it opens elsewhere, save it again and add that."
  zh: "无法读取（{fault}）。如果在别处能打开，请另存一份再添加。"
bad_document:
  en: "The document is damaged, has a password or is in Strict Open XML. Save it again as an ordinary .docx with no password, and add that."
  zh: "文档已损坏、设有密码，或是 Strict Open XML 格式。请另存为不带密码的普通 .docx 再添加。"
not_text:
  en: "The file is not readable as text. Save it as UTF-8 and add it again."
  zh: "文件无法作为文本读取。请保存为 UTF-8 后重新添加。"
line:
  en: "Line {line}"
  zh: "第 {line} 行"
cell:
  en: "The text in {address}"
  zh: "单元格 {address} 的文本"
unclear_decimals:
  en: "{where} has {number}, and the file does not show whether its decimal mark is a point or a comma. Save it as .xlsx with its figures as numbers, or with decimal points and no thousands separators."
  zh: "{where}是 {number}，但文件没有表明小数点是点还是逗号。请另存为 .xlsx 并把数字存为数值，或改用点作小数点且不加千位分隔符。"
bad_deck:
  en: "The deck is damaged or has a password. Save it again as .pptx with no password, and add that."
  zh: "演示文稿已损坏或设有密码。请另存为不带密码的 .pptx 再添加。"
large_picture:
  en: "The picture has over {limit} million pixels. Crop it, or save it smaller."
  zh: "图片超过 {limit} 百万像素。请裁剪或缩小后保存。"
bad_picture:
  en: "The picture is damaged, or is not a PNG, JPEG or WebP. Save it again as a PNG."
  zh: "图片已损坏，或不是 PNG、JPEG、WebP 格式。请另存为 PNG。"
bad_json:
  en: "The file is not a complete EDGAR companyfacts file, the one kind of JSON that can be added. Download it again, or save the data as CSV."
  zh: "这不是完整的 EDGAR companyfacts 文件，而 JSON 文件只支持这一种。请重新下载，或把数据保存为 CSV。"
not_an_email:
  en: "This is not an email. Save the message again as .eml, or as a PDF."
  zh: "这不是电子邮件。请把邮件另存为 .eml 或 PDF。"
several_files:
  en: "A zip archive holds several files. Unpack it, and name one of them."
  zh: "zip 压缩包含有多个文件。请解压后指定其中一个。"
no_text:
  en: "The file has no text or figures in it. Check that it is the right file."
  zh: "文件中没有文字或数字。请确认文件是否正确。"
bad_export:
  en: "The workbook is damaged. Open it, save it as .xlsx and add that."
  zh: "工作簿已损坏。请打开后另存为 .xlsx 再添加。"
bad_workbook:
  en: "The workbook is damaged or has a password. Save it again as .xlsx with no password, and add that."
  zh: "工作簿已损坏或设有密码。请另存为不带密码的 .xlsx 再添加。"
damaged:
  en: "The file is damaged. Save it again and add the new copy."
  zh: "文件已损坏。请重新保存后添加新的副本。"
unpacks_large:
  en: "The file unpacks to {megabytes:,.0f} MB, and the limit is {limit:,} MB. Split it, or remove embedded media."
  zh: "文件解压后有 {megabytes:,.0f} MB，上限为 {limit:,} MB。请拆分，或删除其中嵌入的媒体。"
bad_csv:
  en: "The file is not valid CSV ({cause}). Look for a quotation mark that is not closed."
  zh: "文件不是有效的 CSV（{cause}）。请检查是否有未闭合的引号。"
many_cells:
  en: "The file has {cells:,} filled cells, and the limit is {limit:,} for anything but prices. Remove the sheets of raw data, or split it."
  zh: "文件有 {cells:,} 个非空单元格，价格文件以外的上限为 {limit:,}。请删除原始数据工作表，或拆分文件。"
empty:
  en: "The file is empty. Check that it was saved or downloaded completely."
  zh: "文件是空的。请确认已完整保存或下载。"
many_pages:
  en: "The PDF has {pages:,} pages and the limit is {limit:,}. Split it and add the parts."
  zh: "PDF 有 {pages:,} 页，上限为 {limit:,} 页。请拆分后分别添加。"
locked_pdf:
  en: "The PDF is locked with a password. Open it, save a copy without the password and add that."
  zh: "PDF 设有密码。请打开后另存一份不带密码的副本再添加。"
bad_pdf:
  en: "The PDF is damaged or incomplete. Download or export it again and add it."
  zh: "PDF 已损坏或不完整。请重新下载或导出后再添加。"
no_readable_page:
  en: "No page of the PDF could be read: it is damaged, or too dense. Export it again and add that."
  zh: "PDF 的各页都无法读取：文件已损坏，或内容过密。请重新导出后再添加。"
long_scan:
  en: "The PDF has more than {pages} scanned pages, which is the most that are read by OCR. Add the pages that you need, or a copy with a text layer."
  zh: "该 PDF 的扫描页超过 {pages} 页，超出文字识别的上限。请只添加需要的页面，或改用带文字层的版本。"
nested_too_deep:
  en: "Archives and emails are opened only {limit} deep. Unpack it, and add its files."
  zh: "压缩包和邮件最多只打开 {limit} 层。请解压后添加其中的文件。"
bad_archive:
  en: "The archive is damaged or incomplete. Download or make it again."
  zh: "压缩包已损坏或不完整。请重新下载或重新压缩。"
many_members:
  en: "It holds over {limit} files, which is the limit. Split it, or add it as a folder."
  zh: "其中的文件超过 {limit} 个的上限。请拆分，或作为文件夹添加。"
large_archive:
  en: "It unpacks to over {limit:,} MB, which is the limit. Split it, or add it as a folder."
  zh: "解压后超过 {limit:,} MB 的上限。请拆分，或作为文件夹添加。"
too_large:
  en: "It is {megabytes:,.0f} MB and the limit is {limit} MB. Split it, or raise COUNTERSIGN_LARGEST_FILE_MB."
  zh: "文件有 {megabytes:,.0f} MB，上限为 {limit} MB。请拆分，或调高 COUNTERSIGN_LARGEST_FILE_MB。"
empty_archive:
  en: "The archive has no files in it. Check that it is the right one."
  zh: "压缩包中没有文件。请确认文件是否正确。"
locked_member:
  en: "It is locked with a password. Unpack it, and add the file itself."
  zh: "文件设有密码。请解压后添加文件本身。"
unknown_compression:
  en: "It is compressed in a way that cannot be read. Unpack it, and add the file itself."
  zh: "不支持这种压缩方式。请解压后添加文件本身。"
bad_member:
  en: "It is damaged inside the archive. Add the file itself."
  zh: "压缩包中的这个文件已损坏。请添加文件本身。"
unknown_format:
  en: "{format} cannot be read. Save it as {choices}."
  zh: "无法读取 {format}。请另存为 {choices}。"
no_extension: {en: "A file with no extension", zh: "没有扩展名的文件"}
one_of: {en: "one of {suffixes}", zh: "{suffixes} 之一"}
or_pdf: {en: "{suffix} or PDF", zh: "{suffix} 或 PDF"}
