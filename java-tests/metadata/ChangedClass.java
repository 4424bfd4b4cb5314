package metadata;

import cts.Agent;
import cts.Scenario;
import cts.Versions;
import java.util.Collections;
import java.util.List;
import java.util.Map;

final class ChangedClass implements Scenario {
  static final class A<T> {
    T kept;

    long act(List<T> before) {
      return "first".length() + 5_000_000_000L;
    }
  }

  static final class B<T> {
    T kept;

    long act(List<T> after) {
      Map<T, String> added = Collections.singletonMap(kept, "second");
      double scale = 2.5;
      return (long) (added.size() * scale) + "first".hashCode();
    }
  }

  @Override
  public void run() {
    new A<String>().act(null);
    Agent.call("retransform", A.class);
    Classes.compare(A.class);
    byte[] changed = Versions.edited(Versions.of(A.class, 'B'), "Class.java", "Other.java");
    Agent.call("redefine", A.class, changed);
    Agent.call("compare", A.class, changed);
  }
}
