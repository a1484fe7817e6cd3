test(
  'analysis',
  executable(
    'analysis',
    'agents.c',
    'bots.c',
    'capture.c',
    'chances.c',
    'counts.c',
    'matches.c',
    'patience.c',
    'playouts.c',
    'review.c',
    'strength.c',
    'suites.c',
    dependencies: support_dep,
  ),
  timeout: 600,
)

libm = cc.find_library('m', required: false)

measure = executable(
  'measure',
  'matches.c',
  'measure.c',
  dependencies: [pachisi_dep, libm],
)
foreach subject : ['strength', 'ladder', 'length', 'waiting', 'calibration', 'review', 'capture']
  benchmark(subject, measure, args: subject, suite: 'bots', timeout: 1800)
endforeach

# The trainer's results do not depend on the processor, as long as no multiplication is fused.
trainer_args = ['-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math']
if not meson.is_cross_build()
  trainer_args += '-march=native'
endif
trainer = executable(
  'trainer',
  trainer_sources,
  objects: pachisi_library.extract_all_objects(recursive: false),
  include_directories: library_include,
  c_args: cc.get_supported_arguments(trainer_args),
  dependencies: libm,
  build_by_default: false,
)
run_target('train', command: [trainer, trained_weights])
