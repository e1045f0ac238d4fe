# The licence of Fanfold, and the notices of what is compiled into it.

# fanfold_add_notice(VARIABLE NAME FILE)
function(fanfold_add_notice variable name file)
  if(EXISTS ${file})
    file(READ ${file} notice)
    string(REPEAT = 79 rule)
    set(${variable} "${${variable}}\n${rule}\nFanfold includes part of ${name}, whose notice follows.\n${rule}\n\n${notice}"
        PARENT_SCOPE)
  else()
    message(WARNING "${file} is missing: add the notice of ${name} before sharing this build.")
  endif()
endfunction()

# fanfold_notices(VARIABLE PACKAGE...)
# Our licence, and then each notice as the system's package gives it.
function(fanfold_notices variable)
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../LICENSE text)
  foreach(package IN LISTS ARGN)
    fanfold_add_notice(text ${package} /usr/share/doc/${package}/copyright)
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
