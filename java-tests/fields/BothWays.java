package fields;

import cts.Scenario;

/** Copies with bytecode and then with JNI, each time to a fresh object. */
final class BothWays implements Scenario {
  private final Copying withBytecode = new BytecodeCopying(Values.patterned());
  private final Copying withJni = new JniCopying(Values.highest());

  @Override
  public void run() {
    withBytecode.run();
    withJni.run();
  }
}
