rubricator_target(rubricator EXECUTABLE WIDGETS FOLDERS window USES ui)
set_target_properties(rubricator PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)
rubricator_target(rubricator-cli EXECUTABLE FOLDERS cli USES core_project)

install(TARGETS rubricator rubricator-cli BUNDLE DESTINATION .)
