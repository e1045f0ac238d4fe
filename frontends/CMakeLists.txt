# The front ends, lowest first. Those above the line need neither SDL nor cairo.

fanfold_layer(files USES fanfold_devices)
fanfold_layer(ansi USES fanfold_machines)
fanfold_layer(door USES fanfold_programs fanfold_files fanfold_ansi CLI11::CLI11 PkgConfig::telnet
              EXCLUDE main.cpp)
add_executable(fanfold-door door/main.cpp)
target_link_libraries(fanfold-door PRIVATE fanfold_door)
install(TARGETS fanfold-door)

if(FANFOLD_DOOR_ONLY)
  return()
endif()
