<?xml version="1.0" encoding="UTF-8"?>
<!-- For a folder such as functional/jvmti-cts of Adoptium's aqa-tests, on machines that have the
     Debian package installed. The folder's build.xml copies baseline.toml to TEST_RESROOT. -->
<playlist>
  <test>
    <testCaseName>jvmti_cts</testCaseName>
    <variations>
      <variation>NoOptions</variation>
      <variation>-Xint</variation>
    </variations>
    <command>jvmti-cts run --quiet --jvm $(Q)$(TEST_JDK_HOME)$(Q) \
      $(addprefix --jvm-option=,$(JVM_OPTIONS)) \
      --baseline $(Q)$(TEST_RESROOT)$(D)baseline.toml$(Q) \
      --junit $(Q)$(REPORTDIR)$(D)results.xml$(Q) --html $(Q)$(REPORTDIR)$(D)report.html$(Q); \
      $(TEST_STATUS)</command>
    <platformRequirements>os.linux</platformRequirements>
    <levels>
      <level>sanity</level>
    </levels>
    <groups>
      <group>functional</group>
    </groups>
  </test>
</playlist>
