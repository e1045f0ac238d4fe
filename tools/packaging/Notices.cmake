# The licence of Fanfold, and the notices of what is compiled into it. A notice that is missing is
# an error in a build from the pinned sources, which is made to be shared, and otherwise a warning.

# fanfold_add_legal_text(VARIABLE HEADING FILE)
function(fanfold_add_legal_text variable heading file)
  if(EXISTS ${file})
    file(READ ${file} addition)
    string(REPEAT = 79 rule)
    set(${variable} "${${variable}}\n${rule}\n${heading}\n${rule}\n\n${addition}" PARENT_SCOPE)
  elseif(FANFOLD_SOURCES)
    message(FATAL_ERROR "${file} is missing, and this build may not be shared without it.")
  else()
    message(WARNING "${file} is missing: add that notice before sharing this build.")
  endif()
endfunction()

# fanfold_add_notice(VARIABLE NAME FILE)
macro(fanfold_add_notice variable name file)
  fanfold_add_legal_text(${variable} "Fanfold includes part of ${name}, whose notice follows." ${file})
endmacro()

# fanfold_notices(VARIABLE PACKAGE...)
# Our licence, and then each notice as the system's package gives it.
function(fanfold_notices variable)
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../LICENSE text)
  foreach(package IN LISTS ARGN)
    fanfold_add_notice(text ${package} /usr/share/doc/${package}/copyright)
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# fanfold_add_pinned_notices(VARIABLE NAME...)
# For rows of `sources`, and then the texts that those and the fonts' notices refer to.
function(fanfold_add_pinned_notices variable)
  set(text "${${variable}}")
  foreach(name IN LISTS ARGN)
    file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sources row REGEX "^${name} ")
    string(REGEX MATCH "^[^ ]+ +([^ ]+) +[^ ]+/([^ /]+)\\.orig" matched "${row}")
    fanfold_add_notice(text ${CMAKE_MATCH_2} ${FANFOLD_SOURCES}/${name}/${CMAKE_MATCH_1})
  endforeach()
  foreach(licence LGPL-2.1 GPL-3)
    fanfold_add_legal_text(text "Notices above may refer to this licence, ${licence}."
                           /usr/share/common-licenses/${licence})
  endforeach()
  set(${variable} "${text}
You may link Fanfold with your own versions of the libraries that are under the LGPL. Their source
and Fanfold's are in fanfold-${PROJECT_VERSION}-sources.tar, which is offered beside this download.
" PARENT_SCOPE)
endfunction()

# fanfold_packages_holding(VARIABLE LIBRARY...)
# The Debian packages that those of the compiler's own libraries came in.
function(fanfold_packages_holding variable)
  foreach(library IN LISTS ARGN)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    execute_process(COMMAND dpkg-query --search ${path} OUTPUT_VARIABLE package
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ":.*" "" package "${package}")
    list(APPEND packages ${package})
  endforeach()
  set(${variable} ${packages} PARENT_SCOPE)
endfunction()
