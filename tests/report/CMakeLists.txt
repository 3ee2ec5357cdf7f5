add_executable(report_scenes scenes.c)
target_link_libraries(report_scenes PRIVATE test_objects)
add_dependencies(report_scenes veneer_cli veneer-demo)

foreach(name contents page)
    add_test(NAME report.${name} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py")
    set_property(TEST report.${name} PROPERTY ENVIRONMENT
                 "VENEER=$<TARGET_FILE:veneer_cli>" "SCENES=$<TARGET_FILE:report_scenes>")
endforeach()
