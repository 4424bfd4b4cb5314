#!/bin/sh
# @test@BUG_TAG@
# @summary @RULE@
# @requires os.family == "linux"
# @run shell/timeout=600 run.sh

# Usage: sh run.sh [JDK [JVM_OPTION...]]
# Exits with 0 if the JVM is right, 1 if it is wrong, and 2 if the test cannot run. Options replace
# those that the bug was found with, and a lone -- removes them. CXX names the C++ compiler, and
# COMPILEJAVA the JDK to compile with, if the JVM under test is a bare JRE.
set -eu

here=$(cd "${TESTSRC:-$(dirname "$0")}" && pwd)
test_name=@QUOTED_TEST@
area=${test_name%/*}

give_up() {
  echo "Cannot run $test_name: $1" >&2
  exit 2
}

jvm=${1:-${TESTJAVA:-${JAVA_HOME:-}}}
[ -n "$jvm" ] || jvm=$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")
[ -x "$jvm/bin/java" ] || give_up "$jvm has no bin/java"
jvm=$(cd "$jvm" && pwd)
jdk=$(cd "${COMPILEJAVA:-$jvm}" && pwd)
[ -x "$jdk/bin/javac" ] || give_up "$jdk has no bin/javac; set COMPILEJAVA to a JDK"

[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- @JVM_OPTIONS@
[ "${1:-}" != -- ] || shift
# shellcheck disable=SC2086 # jtreg gives each list of options as one string
set -- "$@" ${TESTVMOPTS:-} ${TESTJAVAOPTS:-}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/agents" "$work/classes" "$work/run" "$work/tools"
export LC_ALL=C.UTF-8

# Each folder is one translation unit, and all are compiled at once.
compile_native() {
  compilers=
  for folder in harness/* "native-tests/$area"; do
    unit=$work/$(echo "$folder" | tr / -)
    for source in "$folder"/*.cpp; do
      [ ! -f "$source" ] || echo "#include \"$source\""
    done >"$unit.cpp"
    "${CXX:-c++}" -std=c++20 -fPIC -fvisibility=hidden -DCTS_AREA="$area" -I. -Iharness -Iinclude \
      -c "$unit.cpp" -o "$unit.o" &
    compilers="$compilers $!"
  done
  for compiler in $compilers; do
    wait "$compiler" || return
  done
  "${CXX:-c++}" -shared -static-libstdc++ -static-libgcc -Wl,--exclude-libs,libstdc++.a \
    "$work"/*.o -o "$work/agents/$area.so" || return
  # A folder inside the area is a second agent that the test loads.
  for source in native-tests/*/*/*.cpp; do
    [ ! -f "$source" ] || "${CXX:-c++}" -std=c++20 -shared -fPIC -Iharness -Iinclude "$source" \
      -o "$work/tools/$(basename "$source" .cpp).so" || return
  done
}

# Compiles for a release what the suite compiles for it, unless javac is older than that.
compile_java() {
  release=$1
  shift
  [ -f "$1" ] && [ "$release" -le "$javac_release" ] || return 0
  [ "$javac_release" -eq 8 ] || set -- --release "$release" "$@"
  "$jdk/bin/javac" -g -nowarn -Xlint:-options -encoding UTF-8 -cp "$work/classes:lib/*" \
    -d "$work/classes" "$@"
}

cd "$here"
javac_release=$("$jdk/bin/javac" -version 2>&1 | sed -nE 's/^javac (1\.)?([0-9]+).*/\2/p')
[ ! -d assembled ] || cp -R assembled/. "$work/classes"
{
  compile_native &&
    compile_java 8 Check.java harness/java/*.java &&
    compile_java 8 java-tests/*/*.java &&
    compile_java 11 java-tests/*/java11/*.java &&
    compile_java 17 java-tests/*/java17/*.java
} || give_up "it does not compile"
[ ! -d lib ] || cp -R lib "$work"

cd "$work/run"
status=0
timeout -s KILL 120 "$jvm/bin/java" "$@" @TEST_OPTIONS@ \
  "-agentpath:$work/agents/$area.so=$test_name,$work/trace" -cp "$work/classes:$work/lib/*" \
  @MAIN@ || status=$?
verdict=0
"$jvm/bin/java" -cp "$work/classes" Check "$here/expected.trace" "$work/trace" @SINCE@ \
  @EXIT_STATUS@ "$status" || verdict=$?
if [ "$verdict" -eq 1 ]; then
  trap - EXIT
  echo "The trace, and any error log, are in $work"
fi
exit "$verdict"
