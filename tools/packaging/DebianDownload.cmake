# The .deb that is offered for download. Debian 12 and 13 share no version of these three libraries,
# so they are compiled into it, and one package suits both.

set_property(TARGET fmt::fmt PROPERTY INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY=1)
set_property(TARGET fmt::fmt APPEND PROPERTY INTERFACE_LINK_OPTIONS LINKER:--as-needed)
foreach(library gumbo utf8proc)
  set_property(TARGET PkgConfig::${library} PROPERTY INTERFACE_LINK_LIBRARIES -l:lib${library}.a)
  list(APPEND static_packages lib${library}-dev)
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
