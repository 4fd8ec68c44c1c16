turns:
  - say: [多少钱, how much is it?]
    state: {stage: collect_info, task: {flow: quote, state: COLLECTING_SLOTS}}
  - say: [Ｍ７, the m7]
    reply: M7
    never: M9
    state: {stage: quote, task: null, slots: {model: M7}}
