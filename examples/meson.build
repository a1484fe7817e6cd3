example_programs = []
foreach name : ['whole_game', 'save_and_resume', 'animate_move', 'server']
  example_programs += executable(name, name + '.c', dependencies: pachisi_dep)
endforeach

# The command needs POSIX.
has_command = host_machine.system() != 'windows'
if has_command
  subdir('cli')
endif
