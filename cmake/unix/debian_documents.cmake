# CPack runs this on the files of a .deb before it packs them. Debian asks for a changelog in its own form, and for
# that and the man pages to be compressed.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(changelog ${share}/doc/shufflescope/changelog)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "shufflescope (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip --best --no-name ${changelog} ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
