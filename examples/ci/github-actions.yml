# Gates a JDK in three shards. The repository holds ci/jvmti-baseline.toml, and the variable
# JVMTI_CTS_ARCHIVE is the address of an archive that cpack made.
name: JVMTI

on: [push, pull_request]

env:
  ARCHIVE: ${{ vars.JVMTI_CTS_ARCHIVE }}

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      # Replace this step with one that fetches your build and sets JAVA_HOME.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Unpack the suite
        run: mkdir cts && curl -fsSL "$ARCHIVE" | tar -xz --strip-components=1 -C cts
      # Status 1 is left for the merge to report.
      - name: Run a shard
        run: >
          cts/bin/jvmti-cts run --quiet --baseline ci/jvmti-baseline.toml
          --shard ${{ matrix.shard }}/3 --run-id "$GITHUB_RUN_ID"
          --json shard-${{ matrix.shard }}.json || test $? = 1
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  verdict:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - name: Unpack the suite
        run: mkdir cts && curl -fsSL "$ARCHIVE" | tar -xz --strip-components=1 -C cts
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards
        run: cts/bin/jvmti-cts merge shard-*.json --html report.html --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.html
