# Finds the JDK that supplies the headers and javac: CTS_JDK, else JAVA_HOME, else javac on PATH.

if(NOT CTS_JDK)
  find_program(javac_found javac HINTS ENV JAVA_HOME PATH_SUFFIXES bin NO_CACHE REQUIRED)
  file(REAL_PATH "${javac_found}" javac_found)
  cmake_path(SET jdk_found NORMALIZE "${javac_found}/../..")
  set(CTS_JDK "${jdk_found}" CACHE PATH "The JDK (17 or newer) that builds the suite")
endif()

set(CTS_JAVA "${CTS_JDK}/bin/java")
set(CTS_JAVAC "${CTS_JDK}/bin/javac")
set(CTS_JNI_INCLUDE_DIRS "${CTS_JDK}/include" "${CTS_JDK}/include/linux")

execute_process(COMMAND "${CTS_JAVAC}" -version OUTPUT_VARIABLE javac_says ERROR_VARIABLE javac_says)
if(NOT javac_says MATCHES "javac ([0-9]+)" OR CMAKE_MATCH_1 LESS 17)
  message(FATAL_ERROR "Building needs JDK 17 or newer, which ${CTS_JDK} is not. Set CTS_JDK.")
endif()

find_file(CTS_ASM_JAR asm-all.jar PATHS /usr/share/java REQUIRED)
find_file(CTS_ASMTOOLS_JAR asmtools.jar PATHS /usr/share/java REQUIRED)
