# rubricator_en.ts holds only the English plural forms. "./run translate" brings both catalogues up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rubricator_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_custom_target(compile_translations DEPENDS ${compiled})
add_dependencies(rubricator_resources compile_translations)

find_package(Python3 COMPONENTS Interpreter QUIET)
if(Python3_FOUND)
    foreach(task update check)
        add_custom_target(${task}_translations VERBATIM
            COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/catalogues.py ${task} $<TARGET_FILE:Qt6::lupdate>)
    endforeach()
endif()
