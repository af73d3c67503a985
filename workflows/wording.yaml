empty_request:
  en: "Say what you want to know, for example: How did Acme's revenue and operating margin develop from 2022 to 2024?"
  zh: "请说明你想了解什么，例如：某公司 2022 至 2024 年的营收和毛利率如何变化？"
too_long:
  en: "A request is at most {limit:,} characters. Attach longer material as a file."
  zh: "请求最多 {limit:,} 个字符。更长的材料请作为文件附上。"
too_long_to_check:
  en: "Nothing was checked: this has {length:,} characters, and the limit is {limit:,}. Check one part at a time."
  zh: "未作核对：这段文字有 {length:,} 个字符，上限为 {limit:,}。请分段核对。"
too_many:
  en: "You have made {limit} requests in the last minute, which is the limit. Try again shortly."
  zh: "你在一分钟内已提出 {limit} 个请求，达到上限。请稍后再试。"
switched_off:
  en: "Countersign is switched off in this channel. Ask in a direct message, or in another channel."
  zh: "Countersign 在本频道已关闭。请私信提问，或换一个频道。"
look_ups_only:
  en: "This channel allows only look-ups. Use `/research ask`, or request the report in another channel."
  zh: "本频道只允许查询。请使用 `/research ask`，或在其他频道请求报告。"
shared_channel:
  en: "This channel is shared with another organisation, so Countersign gives nothing here. Ask in an internal channel or a direct message."
  zh: "本频道与其他组织共享，Countersign 不在这里提供任何内容。请在内部频道或私信中提问。"
not_in_channel:
  en: "I am not in this channel, so I could not post here. Run `/invite @Countersign` and ask again."
  zh: "我不在本频道，无法在这里发布。请先运行 `/invite @Countersign`，再重新提问。"
no_review_channel:
  en: "No review channel is set, so nobody could approve a report. An operator must set COUNTERSIGN_REVIEW_CHANNEL."
  zh: "尚未设置审核频道，没有人能批准报告。请管理员设置 COUNTERSIGN_REVIEW_CHANNEL。"
review_channel_closed:
  en: "I am not in the review channel ({channel}), so nobody could approve a report. A reviewer must run `/invite @Countersign` there."
  zh: "我不在审核频道（{channel}），没有人能批准报告。请审核人在该频道运行 `/invite @Countersign`。"
review_channel_shared:
  en: "The review channel ({channel}) is shared with another organisation, so no draft can go there. An operator must choose an internal one."
  zh: "审核频道（{channel}）与其他组织共享，草稿不能发到那里。请管理员改用内部频道。"
not_yours:
  en: "Only the person who asked can do that."
  zh: "只有提问的人可以这样做。"
nothing_to_cancel:
  en: "Nothing was cancelled: {id} has already ended."
  zh: "没有可取消的内容：{id} 已经结束。"
run_failed:
  en: "Something went wrong inside Countersign, and nothing stored was lost. Ask again; if it recurs, give an operator the id {id}."
  zh: "Countersign 内部出错，已存档的内容没有丢失。请重新提问；如再次出现，请把编号 {id} 告诉管理员。"
no_file_read:
  en: "None of the attached files could be read, so I did not answer without them."
  zh: "附件都无法读取，因此没有作答。"
nothing_found:
  en: "Nothing in the library matches. Try other words, or attach the document."
  zh: "资料库中没有匹配的内容。请换个说法，或附上相关文件。"
nothing_to_check:
  en: "I found no assertion to check in that."
  zh: "其中没有可核对的论断。"
curators_only:
  en: "{name} is in the firm's library, which only reviewers may change from here. Ask one of them."
  zh: "{name} 属于公司资料库，只有审核人可以在这里修改。请联系审核人。"
unsure_of_company:
  en: "I could not tell whose file this is, so it is filed under no company."
  zh: "无法确定这份文件属于哪家公司，因此没有归入任何公司。"
unsure_of_period:
  en: "I could not tell on which day its period ends, so figures under bare years may be misdated."
  zh: "无法确定报告期的截止日，只标年份的数字可能日期有误。"
period_overruled:
  en: "Check the period: this file reads as {stated}, but was corrected to {given}, and is filed so. If that was a slip, correct it again."
  zh: "请核对报告期：从文件内容看是{stated}，但已被更正为{given}，并按此归档。如属误改，请再次更正。"
may_be: {en: " Is it {choices}?", zh: "是{choices}吗？"}
or: {en: " or ", zh: "或"}
reviewers_reinstate:
  en: "Only a reviewer can reinstate {name}. Ask one of them."
  zh: "只有审核人可以恢复 {name}。请联系审核人。"
reinstated: {en: "Reinstated {name}, as it was.", zh: "已按原样恢复 {name}。"}
may_be_added: {en: "The purged file {name} may be added again.", zh: "已清除的文件 {name} 现在可以重新添加。"}
purge_needs_reason:
  en: "A purge needs a reason, of at most {limit:,} characters. The log keeps it, so leave the secret out."
  zh: "彻底清除需要填写理由，最多 {limit:,} 个字符。理由会留在日志中，请勿写入机密内容。"
not_your_upload:
  en: "Only a reviewer, or the person who added {name}, can purge it."
  zh: "只有审核人或添加 {name} 的人可以彻底清除它。"
purge_needs_reviewer:
  en: "Nothing was purged: a released report rests on {name}, so a reviewer must confirm. Ask one of them."
  zh: "未作清除：有已发布的报告依据 {name}，须由审核人确认。请联系审核人。"
purge_needs_confirming:
  en: "Nothing was purged: released reports rest on {name} ({ids}). They would keep their text, its fingerprint, and what they and their traces quote from it. They would lack the file: its pages could not be shown, its figures could not be replayed, and their bundles would not hold it. To go ahead, purge it again and confirm."
  zh: "未作清除：已发布的报告（{ids}）依据 {name}。清除后，报告的正文、该文件的指纹，以及报告和运行记录中引用的内容仍会保留，但记录中将缺少文件本身：无法显示其页面，无法重算其数字，证据包中也不再包含它。如需继续，请再次清除并确认。"
purged:
  en: "Purged {name} [{fingerprint}]: its bytes, text, facts, index entries, vectors and cached model replies are gone."
  zh: "已彻底清除 {name}［{fingerprint}］：文件、文本、数据、索引、向量和模型回复缓存均已删除。"
purged_drafts:
  en: "These unreleased drafts held its material, and were erased: {ids}."
  zh: "以下未发布的草稿含有其内容，已一并清除：{ids}。"
purged_reports:
  en: "These released reports keep their text, and what they and their traces quote from it, but can no longer show its pages or replay its figures: {ids}."
  zh: "以下已发布的报告仍保留正文及报告和运行记录中引用的内容，但无法再显示其页面或重算其数字：{ids}。"
purged_elsewhere:
  en: "Older backups still hold it, as do exported bundles and whatever was posted in Slack. The log keeps its name, its fingerprint and your reason."
  zh: "此前的备份、已导出的证据包和 Slack 中已发出的内容仍含有它。日志保留其文件名、指纹和你填写的理由。"
purged_told: {en: "The file behind this notice was purged.", zh: "这条提示所依据的文件已被彻底清除。"}
retracted:
  en: "Your upload of {name} is retracted. Someone else added the same file, so it was not erased. A reviewer can purge every copy."
  zh: "已撤回你上传的 {name}。其他人也添加过同一文件，因此没有清除。审核人可以彻底清除所有副本。"
bad_correction:
  en: "Write a date as published=2024-03-31, and a kind as one of: {kinds}."
  zh: "日期请写成 published=2024-03-31，kind 只能是：{kinds}。"
no_such_source:
  en: "No stored file is called {name}. Check its name in the list of sources."
  zh: "没有名为 {name} 的文件。请在资料列表中核对文件名。"
parser_stalled:
  en: "Reading it stalled for {seconds} seconds. Save it again and add that, or raise COUNTERSIGN_PARSER_STALL_SECONDS."
  zh: "读取停滞了 {seconds} 秒。请另存一份再添加，或调高 COUNTERSIGN_PARSER_STALL_SECONDS。"
parser_crashed:
  en: "The parser crashed on it (status {status}), or needed over {megabytes} MB. Save it again and add that, or raise COUNTERSIGN_PARSER_MEMORY_MB."
  zh: "解析程序崩溃（状态 {status}），或需要超过 {megabytes} MB 内存。请另存一份再添加，或调高 COUNTERSIGN_PARSER_MEMORY_MB。"
not_unpacked:
  en: "It could not be unpacked. Unpack it yourself, and add its files."
  zh: "无法解压。请自行解压后添加其中的文件。"
which_company:
  en: "{name} could be {choices}. Give its full name."
  zh: "{name} 可能指 {choices}。请给出全称。"
not_your_file:
  en: "Only the person who shared {name} can add it to the library. Ask them to."
  zh: "只有分享 {name} 的人可以把它加入资料库。请联系对方。"
not_a_period:
  en: "{text} is not one period. Write it as FY2023, Q2 2024 or 2025年前三季度."
  zh: "{text} 不是一个期间。请写成 FY2023、Q2 2024 或 2025年前三季度。"
named: {en: "{name}: {cause}", zh: "{name}：{cause}"}
odd_name:
  en: "This name cannot be used. Give the file an ordinary one, such as acme-2024.pdf."
  zh: "无法使用这个文件名。请改成普通的名称，如 acme-2024.pdf。"
stays_theirs:
  en: "{name} is already in the library as {company}'s, and stays so. A reviewer can correct it to {given}."
  zh: "{name} 已在资料库中，归属于 {company}，保持不变。审核人可以把它更正为 {given}。"
stays_nobodys:
  en: "{name} is already in the library with no company, and stays so. A reviewer can correct it to {given}."
  zh: "{name} 已在资料库中，未归入任何公司，保持不变。审核人可以把它更正为 {given}。"
no_such_company:
  en: "The library has no company called {name}. Add one of its filings first."
  zh: "资料库中没有名为 {name} 的公司。请先添加它的一份报告。"
no_such_reference:
  en: "This draft cites nothing under that reference. Open it again and choose a figure."
  zh: "这份草稿中没有这条引用。请重新打开，再选择一个数字。"
source_altered:
  en: "The stored copy of this source was altered or lost. An operator should run `countersign audit`."
  zh: "这份资料的存档被改动或丢失。请管理员运行 `countersign audit`。"
page_not_drawn:
  en: "This page could not be drawn. Try again, or open the source file."
  zh: "无法显示这一页。请重试，或打开原文件。"
word_for_word: {en: "Quoted word for word from the source.", zh: "逐字引自原文。"}
searched_web:
  en: "The library had no answer, so the web was searched. Pages added, as news: {count}."
  zh: "资料库中没有答案，因此进行了网页搜索，{count}个网页已作为新闻入库。"
web_failed: {en: "The web search failed. {cause}", zh: "网页搜索失败。{cause}"}
feedback_private:
  en: "This answer rests on a private file, so it is not kept as a test case for the firm."
  zh: "这条回答依据私有资料，因此不会留作公司的测试用例。"
feedback_one_figure:
  en: "Give one figure with its unit, such as $2,741 million or 18.7%."
  zh: "请给出一个带单位的数字，例如 31.81亿元 或 18.7%。"
too_much_to_check:
  en: "Its prose has over {characters:,} characters or {figures:,} figures. Check one part at a time."
  zh: "正文超过 {characters:,} 个字符或 {figures:,} 个数字。请分段核对。"
none_so_called: {en: "No source is called {name}. List the sources to see their names.", zh: "没有名为 {name} 的资料。请先查看资料列表。"}
several_so_called:
  en: "{count} sources are called {name}. Name one by its fingerprint: {choices}."
  zh: "有 {count} 份资料名为 {name}。请用指纹指定其中一份：{choices}。"
hidden:
  en: "There is nothing here that you may see. Check the id, or ask whoever requested it."
  zh: "这里没有你可以查看的内容。请检查编号，或询问请求人。"
# Corrections of facts
corrected:
  en: "[{misread} was corrected to {value} by {proposer}, and confirmed by {confirmer}]"
  zh: "［{misread} 已由 {proposer} 更正为 {value}，经 {confirmer} 确认］"
no_such_fact:
  en: "There is no fact {id}, or it has been replaced. Ask for the figure again."
  zh: "数据 {id} 不存在，或已被替换。请重新查询这个数字。"
needs_reason:
  en: "A correction needs a reason, of at most {limit:,} characters. Say what the source shows."
  zh: "更正需要填写理由，最多 {limit:,} 个字符。请说明原文是怎么写的。"
just_replaced:
  en: "The fact of correction {id} has just been replaced. Ask for the figure again."
  zh: "更正 {id} 所针对的数据刚刚已被替换。请重新查询这个数字。"
not_a_number:
  en: "{text} is not one number. Write it in the scale of its table, such as 1,577 or (22.5)."
  zh: "{text} 不是一个数字。请按所在表格的单位填写，如 1,577 或 (22.5)。"
other_unit:
  en: "{text} is not in the unit of {printed}. Give the number alone, or retire the fact."
  zh: "{text} 与 {printed} 的单位不同。请只填数字，或停用这条数据。"
same_value:
  en: "The fact is already {text}. Give the value that the source shows."
  zh: "这条数据已经是 {text}。请填写原文中的数值。"
not_waiting:
  en: "Correction {id} is not waiting for a decision. List the ones that are."
  zh: "更正 {id} 不在待处理之列。请查看待处理的更正。"
own_correction:
  en: "You proposed this correction, so another person has to decide on it."
  zh: "这项更正由你提出，须由另一个人处理。"
just_decided:
  en: "Someone else has just decided on correction {id}."
  zh: "刚刚已有人处理了更正 {id}。"
not_read:
  en: "Only a figure that was read from a source can be corrected. Choose one of its inputs."
  zh: "只有从资料中读取的数字可以更正。请选择计算它所用的某个数字。"
