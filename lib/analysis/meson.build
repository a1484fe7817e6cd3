analysis_sources = files(
  'agent.c',
  'bots.c',
  'capture.c',
  'capture_cache.c',
  'capture_moves.c',
  'casual.c',
  'chances.c',
  'greedy.c',
  'inputs.c',
  'interval.c',
  'network.c',
  'patience.c',
  'perft.c',
  'playout.c',
  'progress.c',
  'review.c',
  'review_text.c',
  'search.c',
  'throw_stats.c',
  'weights.c',
)

# Not part of the library. It is built beside the measurements, in tests/analysis.
trainer_sources = files(
  'trainer/descent.c',
  'trainer/main.c',
  'trainer/model.c',
  'trainer/selfplay.c',
  'trainer/syllabus.c',
  'trainer/write.c',
)
trained_weights = files('weights.c')
