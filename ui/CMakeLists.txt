rubricator_target(ui WIDGETS FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} USES core_project PRIVATE Qt6::Svg)
