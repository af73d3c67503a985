read_as:
  en: "A language model read the request as asking for {what}. Check that this is what was meant."
  zh: "语言模型将问题理解为：{what}。请确认是否符合原意。"
not_planned:
  en: "The language model gave no usable plan, so the built-in planner's stands."
  zh: "语言模型未给出可用的计划，已采用内置规划。"
failed_trial:
  en: "The language model misread the trial requests, so the built-in planner's plan stands."
  zh: "语言模型未通过试题，已采用内置规划。"
reworded:
  en: "A language model worded {count} of the sentences. Code printed their figures, and each passed the verifier."
  zh: "其中{count}句由语言模型措辞，数字由程序填入，且均已通过核验。"
not_reworded:
  en: "Some of the language model's wording was unusable, so the built-in writer's stands in its place."
  zh: "语言模型的部分措辞不可用，相应内容由内置模板撰写。"
outage:
  en: "The language model was unavailable ({cause}), so the built-in steps took over."
  zh: "语言模型不可用（{cause}），已改用内置步骤。"
only_in_reports:
  en: "No formula covers this. Request a report, in which a language model may compute it for a reviewer to check."
  zh: "现有公式无法计算此项。请发起报告，由语言模型计算并交复核人检查。"
no_sandbox:
  en: "No formula covers the calculation, and a model's program cannot run without a sandbox: {cause}."
  zh: "现有公式无法完成该计算，且本机没有沙箱，无法运行模型编写的程序（{cause}）。"
no_inputs:
  en: "The calculation was not made: it needs all of its inputs, in one currency."
  zh: "未进行计算：所需数据必须齐全，且币种一致。"
not_computed:
  en: "No formula covers the calculation, and the language model wrote no usable program. Add it to `formulas.yaml`."
  zh: "现有公式无法完成该计算，语言模型也未写出可用的程序。可在 `formulas.yaml` 中添加公式。"
computed_heading: {en: "Model-computed, not verified", zh: "模型计算，未经核验"}
computed:
  en: "Model-computed, not verified: {name} is {value}. Constants in the program: {constants}."
  zh: "模型计算，未经核验：{name}为{value}。程序中的常数：{constants}。"
computed_chart: {en: "Model-computed, not verified: {name}", zh: "模型计算，未经核验：{name}"}
computed_reason:
  en: "A language model wrote the program. Its inputs are verified and its method is not: read it in the trace."
  zh: "程序由语言模型编写。输入已核验，方法未经核验，请在运行记录中查看。"
no_constants: {en: none, zh: 无}
