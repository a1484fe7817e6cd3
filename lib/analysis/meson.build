analysis_sources = files(
  'agent.c',
  'bots.c',
  'capture.c',
  'estimates.c',
  'greedy.c',
  'inputs.c',
  'interval.c',
  'leads.c',
  'ledger.c',
  'network.c',
  'perft.c',
  'playout.c',
  'prospects.c',
  'search.c',
  'weights.c',
  'wish.c',
)

# Not part of the library. It is built beside the measurements, in tests/analysis.
trainer_sources = files(
  'trainer/main.c',
  'trainer/model.c',
  'trainer/syllabus.c',
  'trainer/write.c',
)
trained_weights = files('weights.c')
