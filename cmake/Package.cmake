# Installs a tree that can be moved, and packs it as an archive and as a Debian package.

# The libraries that a bare system lacks go along with the runner.
set(runtime_folder lib/jvmti-cts/runtime)
set_target_properties(jvmti-cts PROPERTIES INSTALL_RPATH "$ORIGIN/../${runtime_folder}")
install(TARGETS jvmti-cts RUNTIME_DEPENDENCY_SET runtime DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET runtime DESTINATION ${runtime_folder}
        PRE_EXCLUDE_REGEXES "^ld" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")

# The built suite has links into the checkout, so each file is installed from its real path.
install(CODE "set(suite [[${CTS_SUITE_DIR}]])" CODE [[
  cmake_policy(SET CMP0009 NEW)
  file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE "${suite}" "${suite}/*")
  list(FILTER files EXCLUDE REGEX "\\.trace\\.new$")
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH "${suite}/${file}" source)
    file(INSTALL "${source}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/jvmti-cts/${folder}"
         RENAME "${name}" MESSAGE_NEVER)
  endforeach()
]])

install(FILES harness/cli/completion.bash DESTINATION share/bash-completion/completions
        RENAME jvmti-cts)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/jvmti-cts)
install(DIRECTORY docs examples DESTINATION share/doc/jvmti-cts)
foreach(package openjdk-17-jdk-headless libasm-java libboost1.81-dev libcli11-dev libfmt-dev libpugixml-dev
        libtomlplusplus-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/jvmti-cts/third-party
          RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME "jvmti-cts-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The jvmti-cts project")
set(CPACK_PACKAGE_DESCRIPTION "Runs native agents in a JVM and compares the events that they get
with traces written from the specification.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION java)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
