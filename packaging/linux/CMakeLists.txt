string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(org.rubricator.Rubricator.metainfo.xml.in org.rubricator.Rubricator.metainfo.xml @ONLY)
configure_file(changelog.in changelog @ONLY)
configure_file(rubricator.1 rubricator.1 COPYONLY)

add_custom_command(OUTPUT rubricator.1.gz rubricator-cli.1.gz changelog.gz VERBATIM
    DEPENDS rubricator-cli ${CMAKE_CURRENT_BINARY_DIR}/rubricator.1 ${CMAKE_CURRENT_BINARY_DIR}/changelog
    COMMAND $<TARGET_FILE:rubricator-cli> --man-page > rubricator-cli.1
    COMMAND gzip -9nkf rubricator.1 rubricator-cli.1 changelog)
add_custom_target(manuals ALL DEPENDS rubricator.1.gz)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${made}/rubricator.1.gz ${made}/rubricator-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/changelog.gz DESTINATION ${documents})
install(FILES ${made}/org.rubricator.Rubricator.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES rubricator.desktop DESTINATION ${share}/applications)
install(FILES rubricator.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/rubricator.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
