# The licence of Fanfold, and the notices of what is compiled into it. A notice that is missing is
# a warning, or an error where FANFOLD_NOTICES_REQUIRED is set.

# fanfold_add_legal_text(VARIABLE HEADING FILE)
function(fanfold_add_legal_text variable heading file)
  if(EXISTS ${file})
    file(READ ${file} addition)
    string(REPEAT = 79 rule)
    set(${variable} "${${variable}}\n${rule}\n${heading}\n${rule}\n\n${addition}" PARENT_SCOPE)
  elseif(FANFOLD_NOTICES_REQUIRED)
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
