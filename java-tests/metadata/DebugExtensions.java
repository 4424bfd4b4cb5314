package metadata;

import cts.Agent;
import cts.Scenario;

final class DebugExtensions implements Scenario {
  private static Class<?> with(String extension) {
    Fixture fixture = new Fixture("Made");
    fixture.visitSource("Made.java", extension);
    return fixture.define();
  }

  @Override
  public void run() {
    Class<?>[] types = {
      with("SMAP\nPage.java\nJSP\r\n*E\n"), with(" \0\u00e9\u20ac\ud835\udc65 "), with("x"),
      DebugExtensions.class, DebugExtensions[].class, int[].class, int.class
    };
    for (Class<?> type : types) {
      Agent.call("ask", type);
    }
    String huge = new String(new char[7000]).replace("\0", "123456789\n");
    Agent.call("compare", with(huge), huge);
  }
}
