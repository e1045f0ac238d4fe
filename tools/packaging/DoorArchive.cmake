# The ZIP file for sysops, with the door linked statically.

target_compile_definitions(fanfold_system PRIVATE FANFOLD_STATIC)
target_link_options(fanfold-door PRIVATE -static -s LINKER:--gc-sections)

set(CPACK_PACKAGE_FILE_NAME mazed-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
include(${CMAKE_CURRENT_LIST_DIR}/Archive.cmake)

fanfold_packages_holding(runtime libc.a libstdc++.a)
fanfold_notices(notices ${runtime})
fanfold_add_pinned_notices(notices cli11 fmt utf8proc libtelnet)
fanfold_archive_text(COPYING.TXT "${notices}")
fanfold_archive_template(door/FILE_ID.DIZ.in)
fanfold_archive_template(door/README.TXT.in)
install(FILES docs/door.md docs/mazed.md docs/formats.md DESTINATION . ${in_archive})
