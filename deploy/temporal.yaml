# Temporal's dynamic config. docs/guides/deploying.md says what each key is for.
system.enableActivityEagerExecution:
  - value: true
history.timerProcessorMaxTimeShift:
  - value: 10ms
