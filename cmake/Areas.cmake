# Links folders of <root> into <suite>/sources, for reproducers and for vendors' own suites.
function(cts_ship_sources root)
  foreach(folder ${ARGN})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY "${CTS_SUITE_DIR}/sources/${parent}")
    file(CREATE_LINK "${root}/${folder}" "${CTS_SUITE_DIR}/sources/${folder}" SYMBOLIC)
  endforeach()
endfunction()

# Makes the target area_<name> for each folder of <root>/native-tests: its agent and its classes.
# A folder that needs more, such as a second library, says so in a CMakeLists.txt of its own.
function(cts_add_areas root)
  file(MAKE_DIRECTORY "${CTS_SUITE_DIR}")
  file(CREATE_LINK "${root}/expected" "${CTS_SUITE_DIR}/expected" SYMBOLIC)
  cts_ship_sources("${root}" native-tests java-tests)

  file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "${root}/native-tests/*")
  foreach(folder ${folders})
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(NOT sources)
      continue()
    endif()
    cmake_path(GET folder FILENAME area)

    cts_add_agent(agent_${area} agents ${area} ${sources})
    target_compile_definitions(agent_${area} PRIVATE CTS_AREA=${area})
    target_link_libraries(agent_${area} PRIVATE cts_testing cts_recording)

    cts_add_classes(classes_${area} ${area} "${root}/java-tests/${area}"
      CLASS_PATH "${CTS_SUITE_DIR}/classes/cts" "${CTS_SUITE_DIR}/tools/asm.jar" DEPENDS cts_java)

    add_custom_target(area_${area} DEPENDS agent_${area} classes_${area})

    if(EXISTS "${folder}/CMakeLists.txt")
      add_subdirectory("${folder}" "${CMAKE_CURRENT_BINARY_DIR}/areas/${area}")
    endif()
  endforeach()
endfunction()
