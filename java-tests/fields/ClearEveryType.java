package fields;

import cts.Agent;
import cts.Scenario;

final class ClearEveryType implements Scenario {
  private final Copying withBytecode = new BytecodeCopying();
  private final Copying withJni = new JniCopying();

  @Override
  public void run() {
    for (int round = 0; round < 3; round++) {
      withBytecode.run();
      withJni.run();
      Agent.call("clear one kind");
    }
  }
}
