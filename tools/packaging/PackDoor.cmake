# Run by the target door-archive. It fails rather than leave out a library's licence.

cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND ${COMPILER} -print-file-name=libstdc++.a OUTPUT_VARIABLE runtime
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${runtime} runtime)
execute_process(COMMAND dpkg-query --search ${runtime} OUTPUT_VARIABLE runtime_package
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ":.*" "" runtime_package "${runtime_package}")

set(packages libcli11-dev libfmt-dev libutf8proc-dev libtelnet-dev zlib1g-dev libc6-dev
             ${runtime_package})

set(FANFOLD_NOTICES_REQUIRED ON)
include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
fanfold_notices(copying ${packages})
foreach(licence LGPL-2.1 GPL-3)
  fanfold_add_legal_text(copying "The notices above refer to this licence, ${licence}."
                         /usr/share/common-licenses/${licence})
endforeach()

# For README.TXT.
execute_process(COMMAND dpkg-query --show "--showformat=    \${Package} \${Version}\n" ${packages}
                OUTPUT_VARIABLE linked_versions COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE_RECURSE ${FOLDER} ${ARCHIVE})
file(WRITE ${FOLDER}/COPYING.TXT "${copying}")
file(COPY_FILE ${DOOR} ${FOLDER}/fanfold-door)
file(COPY ${SOURCE}/docs/door.md ${SOURCE}/docs/mazed.md ${SOURCE}/docs/formats.md
     DESTINATION ${FOLDER})
set(templates ${SOURCE}/tools/door-files)
configure_file(${templates}/FILE_ID.DIZ.in ${FOLDER}/FILE_ID.DIZ @ONLY NEWLINE_STYLE CRLF)
configure_file(${templates}/README.TXT.in ${FOLDER}/README.TXT @ONLY)
configure_file(${templates}/install-xtrn.ini.in ${FOLDER}/install-xtrn.ini @ONLY)

file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${ARCHIVE} --format=zip ${names}
                WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
