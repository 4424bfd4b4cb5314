# Compiles a folder of Java programs into <suite>/classes/<name>.
#
#   *.java          for release 8, so that every JVM runs them
#   java<N>/*.java  for release N (at most 17), for tests that need its language or library
#   *.jasm          assembled, where a test needs exact bytecode
function(cts_add_classes target name folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "CLASS_PATH;DEPENDS")
  set(output "${CTS_SUITE_DIR}/classes/${name}")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.stamp")
  set(quick_start -XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
  list(TRANSFORM quick_start PREPEND -J OUTPUT_VARIABLE javac_quick_start)
  list(JOIN arg_CLASS_PATH : class_path)

  set(commands)
  file(GLOB inputs CONFIGURE_DEPENDS "${folder}/*.jasm")
  if(inputs)
    list(APPEND commands COMMAND "${CTS_JAVA}" ${quick_start} -Dfile.encoding=UTF-8
         -jar "${CTS_ASMTOOLS_JAR}" jasm -d "${output}" ${inputs})
  endif()
  foreach(release 8 11 17)
    set(release_folder "${folder}/java${release}")
    if(release EQUAL 8)
      set(release_folder "${folder}")
    endif()
    file(GLOB sources CONFIGURE_DEPENDS "${release_folder}/*.java")
    if(sources)
      list(APPEND inputs ${sources})
      list(APPEND commands COMMAND "${CTS_JAVAC}" ${javac_quick_start} --release ${release} -g
           -encoding UTF-8 -proc:none -Xlint:all,-options $<$<BOOL:${CTS_WERROR}>:-Werror>
           -cp "${output}:${class_path}" -d "${output}" ${sources})
    endif()
  endforeach()

  set(dependency_stamps)
  foreach(dependency ${arg_DEPENDS})
    get_target_property(dependency_stamp ${dependency} STAMP)
    list(APPEND dependency_stamps "${dependency_stamp}")
  endforeach()

  add_custom_command(OUTPUT "${stamp}" DEPENDS ${inputs} ${arg_DEPENDS} ${dependency_stamps}
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output}"
    ${commands}
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    COMMENT "Compiling the Java classes of ${name}" COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${stamp}")
  set_target_properties(${target} PROPERTIES STAMP "${stamp}")
endfunction()
