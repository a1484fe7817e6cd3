verdict_sources = files(
  'alternatives.c',
  'causes.c',
  'fit.c',
  'grounds.c',
  'move_grounds.c',
  'narration.c',
  'notes.c',
  'past.c',
  'run.c',
  'trials.c',
  'verdicts.c',
)
