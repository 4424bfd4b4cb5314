package fields;

import cts.Agent;
import cts.Scenario;

final class RepeatedAccess implements Scenario {
  static final class Triple {
    int count;
    float single;
    Object reference;

    /** Each getfield follows an aload_0, a pair that interpreters like to fuse. */
    void read() {
      use(count, single, reference);
    }

    private static void use(int count, float single, Object reference) {}
  }

  @Override
  public void run() {
    Triple triple = Agent.name("triple", new Triple());
    for (int call = 1; call <= 4; call++) {
      Agent.say("call", call);
      triple.read();
    }
  }
}
