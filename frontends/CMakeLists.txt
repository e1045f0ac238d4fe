# The front ends, lowest first. Those above the line need neither SDL nor cairo.

fanfold_layer(files USES fanfold_devices)
fanfold_layer(ansi USES fanfold_machines)

if(FANFOLD_DOOR_ONLY)
  return()
endif()
