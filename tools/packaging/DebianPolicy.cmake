# CPack runs this on the staged files. Debian wants manuals and the changelog compressed.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY_FILE ${share}/doc/fanfold/CHANGELOG.md ${share}/doc/fanfold/changelog)
file(GLOB manuals ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${manuals} ${share}/doc/fanfold/changelog COMMAND_ERROR_IS_FATAL ANY)
