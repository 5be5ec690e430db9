# rubricator_en.ts holds only the English plural forms.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rubricator_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_custom_target(compile_translations DEPENDS ${compiled})
add_dependencies(rubricator_resources compile_translations)

add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND Qt6::lupdate -silent -I . -locations none -no-obsolete -pluralonly app core ui -ts translations/rubricator_en.ts)
