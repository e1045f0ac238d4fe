# Each benchmarks/NAME.cpp is the executable bench-NAME, which the script tools/bench NAME runs.

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(bench-${name} ${source})
  target_link_libraries(bench-${name} PRIVATE fanfold_window)
  target_precompile_headers(bench-${name} REUSE_FROM fanfold_headers)
endforeach()
target_sources(bench-make-wordsearch PRIVATE ../tests/support/wordsearch_check.cpp)
target_sources(bench-make-crossword PRIVATE ../tests/support/crisscross_check.cpp)

# The frames of the README's animation, for tools/make-picture.
add_executable(film EXCLUDE_FROM_ALL film.cpp)
target_link_libraries(film PRIVATE fanfold_window)
target_precompile_headers(film REUSE_FROM fanfold_headers)
